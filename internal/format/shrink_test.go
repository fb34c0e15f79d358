package format_test

import (
	"slices"
	"strings"
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/shrink"
)

// shrunk finds a failure of about that length, and shrinks it.
func shrunk(t *testing.T, f *model.Format, seed uint64, length int, fails func(*read.Input) bool) string {
	t.Helper()
	g := generate.New(f, seed, generate.Hints{})
	for range 5000 {
		if in := random(t, g, generate.Size{Length: length, Values: 20 * length}); in.Longest > length/2 && fails(in) {
			s := shrink.Shrinker{Seed: seed, IsOver: func() bool { return false }, Fails: func(in *read.Input) bool {
				if err := read.Validate(f, in.Text); err != nil {
					t.Fatalf("%q: %v", in.Text, err)
				}
				return fails(in)
			}}
			return string(s.Shrink(in).Text)
		}
	}
	t.Fatal("nothing fails")
	return ""
}

func TestShrinkingEndsAtTheSmallest(t *testing.T) {
	for _, c := range []struct {
		format, want string
		fails        func(n []int) bool
	}{
		{"array", "2 1\n0 -1000\n", func(n []int) bool { return n[0] > 1 && n[len(n)-1] <= -1000 }},
		{"array", "5 4\n0 0 0 0 0\n", func(n []int) bool { return n[0] > 4 && n[1] == n[0]-1 }},
		{"array", "3 1\n147483648 1000000000 1000000000\n",
			func(n []int) bool { return n[0] > 2 && n[2]+n[3]+n[4] >= 1<<31 }},
		{"cases", "2\n1\n1\n1\n1\n", func(n []int) bool { return n[0] > 1 }},
		{"permutation", "5\n2 3 4 5 1\n", func(n []int) bool { return n[0] > 4 && slices.Index(n[1:], 1) > 3 }},
		{"exact sum", "4 10\n1 1 1 7\n", func(n []int) bool { return n[0] > 3 && slices.Max(n[2:]) > 6 }},
		{"parents", "6\n1 1 1 1 5\n", func(n []int) bool { return slices.Max(n[1:]) > 4 }},
		{"simple graph", "5 4\n1 2\n1 3\n1 4\n1 5\n", func(n []int) bool {
			return slices.ContainsFunc(n[2:], func(v int) bool {
				return len(slices.DeleteFunc(slices.Clone(n[2:]), func(u int) bool { return u != v })) > 3
			})
		}},
	} {
		for seed := range uint64(4) {
			fails := func(in *read.Input) bool { return c.fails(numbersOf(in)) }
			got := shrunk(t, example(t, c.format), seed, 40, fails)
			if len(strings.Fields(got)) != len(strings.Fields(c.want)) || len(got) > len(c.want)+2 {
				t.Errorf("%s, seed %d: %q, and not like %q", c.format, seed, got, c.want)
			}
		}
	}
}

func TestShrinkingWordsAndQueries(t *testing.T) {
	text := parse(t, "n\ns\n1 <= n <= 1000\ns: [a-z]{n}")
	hasThreeLetters := func(in *read.Input) bool {
		return len(slices.Compact(slices.Sorted(slices.Values([]byte(strings.Fields(string(in.Text))[1]))))) > 3
	}
	if got := shrunk(t, text, 1, 200, hasThreeLetters); len(got) != 7 || strings.Trim(got, "abcdef4\n") != "" {
		t.Errorf("%q", got)
	}
	asksAfterUpdate := func(in *read.Input) bool {
		_, after, _ := strings.Cut(string(in.Text), "\n1 ")
		return strings.Count(after, "sum") > 2
	}
	got := shrunk(t, example(t, "queries"), 1, 50, asksAfterUpdate)
	if got != "1 4\n1 1 0\nsum 1 1\nsum 1 1\nsum 1 1\n" {
		t.Errorf("%q", got)
	}
}

func TestShrinkingContractsATree(t *testing.T) {
	hasTwoForks := func(in *read.Input) bool {
		d := degrees(numbersOf(in))
		return len(d) > 1 && d[len(d)-2] > 3
	}
	for seed := range uint64(8) {
		if got := shrunk(t, example(t, "tree"), seed, 300, hasTwoForks); !strings.HasPrefix(got, "8 1\n") {
			t.Errorf("seed %d: %q", seed, got)
		}
	}
}

func TestWhatAlwaysFailsShrinksToTheSimplest(t *testing.T) {
	eachExample(t, func(t *testing.T, f *model.Format) {
		always := func(*read.Input) bool { return true }
		sizes := map[int]bool{}
		for seed := range uint64(3) {
			s := shrink.Shrinker{Fails: always, IsOver: func() bool { return false }}
			in := random(t, generate.New(f, seed, generate.Hints{}), generate.Size{Length: 30, Values: 300})
			sizes[s.Shrink(in).Size] = true
		}
		if len(sizes) > 1 {
			t.Error(sizes)
		}
	})
}
