package format_test

import (
	"testing"

	"upsolve/internal/format/read"
)

const (
	cases = "t\nrepeat t\n  n\n  a[n]\n1 <= t <= 9\n0 <= n, a <= 9"
	grids = "n\nrepeat n\n  a\nrepeat n\n  b\n1 <= n, a, b <= 9"
)

func TestAFormatFollowsTheSamplesBlankLines(t *testing.T) {
	const two = "2\n1\n5\n1\n6\n"
	for _, c := range []struct {
		name, format string
		samples      []string
		other, want  string
	}{
		{"before each case", cases, []string{"2\n\n1\n1\n\n2\n1 2\n"}, two, "2\n\n1\n5\n\n1\n6\n"},
		{"before the only case", cases, []string{"\n1\r\n \r\n1\r\n1"}, two, "2\n\n1\n5\n\n1\n6\n"},
		{"between cases", cases, []string{"2\n1\n1\n\n2\n1 2\n"}, two, "2\n1\n5\n\n1\n6\n"},
		{"after each case", cases, []string{"2\n1\n1\n\n2\n1 2\n\n"}, two, "2\n1\n5\n\n1\n6\n\n"},
		{"between lists", grids, []string{"2\n1\n2\n\n3\n4\n"}, "1\n5\n6\n", "1\n5\n\n6\n"},
		{"an empty array", cases, []string{"2\n0\n\n1\n1\n"}, two, two},
		{"at the end", cases, []string{"1\n1\n1\n\n\n"}, two, two},
		{"here and there", cases, []string{"3\n1\n1\n\n1\n1\n1\n1\n"}, two, two},
		{"in one sample of two", cases, []string{"1\n\n1\n1\n", "1\n1\n1\n"}, two, two},
		{"written", "a\n\"\"\nb\n1 <= a, b <= 9", []string{"1\n\n2\n"}, "3\n4", "3\n\n4\n"},
	} {
		var samples [][]byte
		for _, sample := range c.samples {
			samples = append(samples, []byte(sample))
		}
		f := read.WithBlankLines(parse(t, c.format), samples...)
		if got := mustRead(t, f, c.other).Text; string(got) != c.want || read.Validate(f, got) != nil {
			t.Errorf("%s: %q", c.name, got)
		}
	}
}

func TestASampleKeepsItsOwnSpaces(t *testing.T) {
	for sample, want := range map[string]string{
		"1\n2\n 1  2":                         "1\n2\n 1  2\n",
		"\uFEFF\n1 \r\n2\r\n1\u00A02\r\n\r\n": "1\n2\n1 2\n",
		"1\n2\n1\u200B2\n":                    "1\n2\n1 2\n",
		"2\n0\n1\n1\n":                        "2\n0\n1\n1\n",
		"1\n0":                                "1\n0\n\n",
	} {
		if got := mustRead(t, parse(t, cases), sample).AsGiven([]byte(sample)); string(got) != want {
			t.Errorf("%q: %q", sample, got)
		}
	}
}
