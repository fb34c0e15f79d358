package drafts

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/app/internal/text"
)

func describe(previews func([]Draft) []Preview, texts ...string) string {
	var drafts []Draft
	for _, content := range texts {
		drafts = append(drafts, Draft{Content: Content{Text: text.Of(content)}})
	}
	return fmt.Sprint(previews(drafts))
}

func TestCodeIsToldApartByItsOwnLines(t *testing.T) {
	const start = "#include <bits/stdc++.h>\nint main() {\n"
	for name, c := range map[string]struct {
		bodies []string
		want   string
	}{
		"one line changed": {[]string{"  a = 1;\n}\n", "  a = 2;\n}\n"}, "[{[{3 a = 1;}] 4} {[{3 a = 2;}] 4}]"},
		"two lines vary":   {[]string{"a\nb", "A\nb", "a\nB"}, "[{[{3 a} {4 b}] 4} {[{3 A}] 4} {[{4 B}] 4}]"},
		"a line removed":   {[]string{"a\nb\nc", "a\nc"}, "[{[{4 b}] 5} {[{4 c}] 4}]"},
		"lines swapped":    {[]string{"a\nb", "b\na"}, "[{[{3 a}] 4} {[{3 b}] 4}]"},
	} {
		for i := range c.bodies {
			c.bodies[i] = start + c.bodies[i]
		}
		if got := describe(tellingLines, c.bodies...); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestInputsThatStartAlikeShowWhereTheyPart(t *testing.T) {
	start := "200 1\n" + strings.Repeat("5 ", 199)
	got := describe(beginnings, start+"7\n", start+"8\n", "1 1\n6\n")
	want := "[{[{0 200 1 / 5 5 5 5 5 5 5} {0 5 5 5 5 5 7}] 0} {[{0 200 1 / 5 5 5 5 5 5 5} {0 5 5 5 5 5 8}] 0} {[{0 1 1 / 6}] 0}]"
	if got != want {
		t.Errorf("got %s", got)
	}
}
