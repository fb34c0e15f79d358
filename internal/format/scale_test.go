package format_test

import (
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

func TestAScaledInputKeepsTheBeginning(t *testing.T) {
	for _, c := range [][3]string{
		{"n k\na[n]\n1 <= k <= n <= 99\n1 <= a <= 99", "12 9\n9 8 7 6 5 4 3 2 1 50 60 70", "3 3\n9 8 7\n"},
		{"s\ns: [a-z]{1,99}", "abcdefghijklm", "abc\n"},
		{"a b\n|a|, |b| <= 10^18", "-1000 2", "-3 2\n"},
	} {
		if got := generate.Scaled(mustRead(t, parse(t, c[0]), c[1]), 3); string(got.Text) != c[2] {
			t.Errorf("%q: %q", c[0], got.Text)
		}
	}
}

func TestAScaledInputIsValid(t *testing.T) {
	eachExample(t, func(t *testing.T, f *model.Format) {
		g := generate.New(f, 1, generate.Hints{})
		full := random(t, g, generate.Size{Length: 500, Values: 20_000, Reach: generate.Near})
		scaled := generate.Scaled(full, 20)
		if scaled != nil && (read.Validate(f, scaled.Text) != nil || scaled.Size > full.Size) {
			t.Errorf("%q", scaled.Text)
		}
	})
}
