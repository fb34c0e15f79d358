package guess_test

import (
	"fmt"
	"strings"
	"testing"

	"upsolve/internal/format/syntax"
	"upsolve/internal/guess"
)

func treeOf(t *testing.T, samples string, rename func([]guess.Value) []string) *guess.Tree {
	t.Helper()
	var all [][]byte
	for sample := range strings.SplitSeq(samples, ";") {
		all = append(all, []byte(inLines(sample)))
	}
	tree, err := guess.FromAll(all, rename)
	if err != nil {
		t.Fatalf("%s: %v", samples, err)
	}
	return tree
}

func printed(lines ...syntax.Line) string {
	return strings.ReplaceAll(strings.TrimSpace((&syntax.File{Lines: lines}).String()), "\n", "/")
}

func TestSeveralSamplesSettleALayout(t *testing.T) {
	for samples, want := range map[string]string{
		"2 2/7 8;5 3/7 8 9":                       "x n/a[n]",
		"4 3/1 2/1 3/3 4;3 9/1 2/2 3":             "n x/repeat n-1/  u v",
		"2/1 15/1 16;3/2 7 8/1 9/3":               "q/repeat q/  one of/    1 x/    2 y z/    3",
		"2 3/7 8/9 6/5 5/4 9/6 6;1 1/8 7/6 9":     "n m/repeat n/  x y/repeat m/  z p",
		"17 18 19;14 15 16 17 18":                 "a[n] until end",
		"10 20/30 40/50 60;70 80":                 "repeat n until end/  x y",
		"7 8/9 7/8 8/9 9;9 8/7 7/8 9/7 9":         "repeat 4/  x y",
		"hello world;good morning to you;goodbye": "s",
	} {
		if got := printed(treeOf(t, samples, nil).Layout...); got != want {
			t.Errorf("%s: %s", samples, got)
		}
	}
}

func TestValuesAreRenamedEverywhere(t *testing.T) {
	rename := func([]guess.Value) []string { return []string{"u", "", "A"} }
	tree := treeOf(t, "4/abcd/1 2/1 3/3 4;3/xyz/1 2/3 2", rename)
	got := printed(tree.Layout...) + "; " + printed(tree.Properties...)
	for _, v := range tree.Values {
		got += fmt.Sprintf("; %s %d %d %v %s", v.Name, v.Line, v.Depth, v.IsWord, printed(v.Constraints...))
	}
	const want = "u/s/repeat u-1/  A v; A v is tree; u 0 0 false 1 <= u <= 100; s 1 0 true s: [a-z]{u}; " +
		"A 2 1 false 1 <= A <= u; v 2 1 false 1 <= v <= u"
	if got != want {
		t.Error(got)
	}
}

func TestSamplesThatShareNoLayoutAreRefused(t *testing.T) {
	for _, samples := range [][][]byte{nil, {[]byte("7\n"), []byte("7 8\n9 x y\n")}} {
		if tree, err := guess.FromAll(samples, nil); err == nil {
			t.Errorf("%q: %s", samples, printed(tree.Layout...))
		}
	}
}

func TestBoundsAndPatternsOfSingleValues(t *testing.T) {
	for values, want := range map[string]string{"": "1 100", "0 250": "0 10^3", "-0.5 100.5": "-10^3 10^3"} {
		low, high := guess.Bounds(strings.Fields(values))
		if got := syntax.ExprString(low) + " " + syntax.ExprString(high); got != want {
			t.Errorf("%s: %s", values, got)
		}
	}
	pattern := guess.Pattern([]string{"Hello", "", "to"})
	words := &syntax.Words{Names: []*syntax.Name{syntax.Ident("s")}, Pattern: pattern}
	if got := printed(words); got != "s: [A-Za-z]{1,100}" {
		t.Error(got)
	}
}
