package why

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func TestADifferenceLeadsFromTheCodeToTheEditedCode(t *testing.T) {
	for _, c := range []struct{ code, edited, rows string }{
		{"a b c ", "a x c ", "2-b 0+x"},
		{"a b", "a x", "2-b 0+x"},
		{"a b c ", "a c ", "1=a 2-b"},
		{"a b ", "b ", "1-a 2=b"},
		{"a b ", "x a b ", "0+x 1=a"},
		{"a a ", "a a a ", "2=a 0+a"},
		{"a b c ", "a c b ", "2-b 3=c 0+b"},
		{"a b c d e f g ", "x b c d e f y ", "1-a 0+x 2=b 6=f 7-g 0+y"},
	} {
		code, edited := strings.ReplaceAll(c.code, " ", "\n"), strings.ReplaceAll(c.edited, " ", "\n")
		r := difference(code, edited)
		lines, before := strings.Split(code, "\n"), strings.Split(r.Before, "\n")
		isThere := slices.Equal(lines[r.Line-1:][:len(before)], before)
		applied := strings.Join(slices.Replace(lines, r.Line-1, r.Line-1+len(before), r.After), "\n")
		var rows []string
		for _, row := range Rows(&r) {
			rows = append(rows, fmt.Sprintf("%d%c%s", row.Line, cmp.Or(row.Sign, '='), row.Text))
		}
		if !isThere || applied != edited || strings.Join(rows, " ") != c.rows {
			t.Errorf("%q to %q: got %+v, %v", c.code, c.edited, r, rows)
		}
	}
}
