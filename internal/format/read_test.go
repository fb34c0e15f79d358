package format_test

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

func TestAFlawHasItsLineValueAndBound(t *testing.T) {
	for _, c := range [][3]string{
		{"array", "2 3\n1 2\n", "line 1: k = 3 (n = 2) breaks the bound 1 <= k <= n <= 2*10^5"},
		{"array", "3 1\n1 1000000001 -1000000001\n", "line 2: a[2] = 1000000001 breaks the bound -10^9 <= a <= 10^9"},
		{"array", "999999999999 1\n1\n", "line 1: n = 999999999999 breaks the bound 1 <= k <= n <= 2*10^5"},
		{"array", "3 1\n1 2\n3\n", "line 2: the line ends before a[3]"},
		{"array", "1 1\n1 2\n", "line 2: the line should end before “2”"},
		{"array", "1 1\n", "line 2: the input ends before a[1]"},
		{"array", "1 1\n1\n\n7", "line 4: the input should end before “7”"},
		{"array", "1 1\n1.0\n", "line 2: a[1] must be an integer, and is “1.0”"},
		{"array", "1 1\n007\n", "line 2: a[1] is written as “007”, and not as 7"},
		{"array", "1 1\n99999999999999999999\n", "line 2: a[1] = 99999999999999999999 doesn't fit a 64-bit integer"},
		{"empty array", "2\n1 9\n8\n", "line 3: a[2] = 9 (x = 8) breaks the bound 1 <= a <= x <= 100"},
		{"empty array", "0\n0\n", "line 2: x = 0 breaks the bound 1 <= a <= x <= 100"},
		{"twin arrays", "2\n1 5\n2 5\n", "line 3: l[2] = 5 (r[2] = 5) breaks the bound 1 <= l < r <= 10^9"},
		{"exact sum", "2 4\n1 2\n", "line 2: sum(a) = 3 (s = 4) breaks the bound sum(a) = s"},
		{"parents", "3\n1 3\n", "line 2: p[2] = 3 (index = 2) breaks the bound 1 <= p <= index(p)"},
		{"permutation", "3\n1 3 1\n", "line 2: p[3] = 1 has come before, against “p is permutation”"},
		{"permutation", "2\n1 3\n", "line 2: p[2] = 3 (n = 2) breaks the bound p is permutation"},
		{"increasing", "9 2\n3 1\n3 1\n", "line 3: x = 3 is out of order, against “x is increasing”"},
		{"points", "3\n1 2\n2 1\n1 2\n", "line 4: x = 1, y = 2 has come before, against “x y is distinct”"},
		{"tree", "3 1\n1 2 1\n2 1 1\n", "line 3: the edge u = 2, v = 1 closes a cycle, against “u v is tree”"},
		{"simple graph", "3 2\n1 2\n2 1\n", "line 3: u = 2, v = 1 has come before, against “u v is simple”"},
		{"simple graph", "3 1\n2 2\n", "line 2: the edge u = 2, v = 2 is a loop, against “u v is simple”"},
		{"connected graph", "4 3\n1 2\n1 3\n2 3\n",
			"line 4: the edges don't connect all the vertices from 1 to 4, against “u v is simple, connected”"},
		{"queries", "2 1\nmax 1 2\n", "line 2: the line starts with “max”, and not with one of: 1, sum, ?, -1"},
		{"queries", "2 2\n-1\nsum 2 1\n", "line 3: l = 2 (r = 1) breaks the bound 1 <= l <= r <= n"},
		{"area", "2 2\n.#\n.o\n", "line 3: row = “.o”, of length 2, doesn't fit the pattern [.#]{m} (m = 2)"},
		{"words", "1\na bb\na\n", "line 2: len(t) = 2 (len(s) = 1) breaks the bound len(t) <= |s| <= 10^5"},
		{"sets", "1\n0\nL 0\n", "line 2: a[1] = 0 breaks the bound a ∈ {−1, 1, 10^9}"},
		{"walks in cases", "1\n3 1\n0 2 0\n",
			"line 3: a[1] = 0 (a[2] = 2, k = 1) breaks the bound |a_i - a_{i+1}| <= k"},
		{"walks in cases", "1\n2 1\n0 1\n", "line 3: a[1] = 0 (a[n] = 1) breaks the bound a_1 = a_n = 0"},
		{"maze", "2 2\n#S\nG.\n", `line 3: row[1][1] = “#” breaks the bound row[1][1] != "#"`},
		{"letters in cases", "1\n1\na\na\n", "line 4: u = “a” breaks the bound s != u"},
		{"reals", "1 0.50\n1.25\n", "line 2: x[1] = 1.25 (n = 1) breaks the bound -0.5 <= x <= n"},
		{"reals", "1 0.5\n", "line 1: p = 0.5 must have exactly 2 digits after the point"},
		{"until", "1 1\n2 -1\n", "line 3: the input ends before 0"},
		{"acyclic graph", "3 3\n1 2\n2 3\n3 1\n",
			"line 4: the edge u = 3, v = 1 closes a cycle, against “u v is acyclic, distinct”"},
		{"brackets", "1\n([)]\n", "line 2: s = “([)]” goes wrong at letter 3, against “s is balanced”"},
		{"wide power", "3 9\n", "line 1: k = 9 (n = 3) breaks the bound 1 <= k <= min(2^n, 10^18)"},
	} {
		if _, err := read.Read(example(t, c[0]), []byte(c[1])); err == nil || err.Error() != c[2] {
			t.Errorf("%s, %q: %v", c[0], c[1], err)
		}
	}
}

func TestNothingOverflows(t *testing.T) {
	f := parse(t, "n\na[n]\n1 <= n <= 30\n0 <= a <= 10^18\nsum(a*a) <= 10^37")
	mustRead(t, f, "10\n"+strings.Repeat("1000000000000000000 ", 10))
	if _, err := read.Read(f, []byte("11\n1 "+strings.Repeat("1000000000000000000 ", 10))); err == nil {
		t.Error("10^37 + 1 passed")
	}
}

func TestReadForgivesWhatValidateNames(t *testing.T) {
	f := example(t, "array")
	for text, cause := range map[string]string{
		"2 1\r\n3 4\r\n":   "line 1: the line ends with a carriage return, as on Windows",
		"\uFEFF2 1\n3 4\n": "line 1: the file starts with a byte-order mark",
		"2 1\n3 4":         "line 2: the last line has no line break",
		"2 1\n3  4\n":      "line 2: an extra space",
		"2 1 \n3 4\n":      "line 1: an extra space",
		"2 1\n\n3 4\n":     "line 2: an extra empty line",
		"2 1\n3 4\n\n":     "line 3: an extra empty line",
		"2\t1\n3 4\n":      "line 1: a tab, where only one space may part values",
		"2\u00a01\n3 4\n":  "line 1: an invisible character, <U+00A0>",
	} {
		in, err := mustRead(t, f, text), read.Validate(f, []byte(text))
		if string(in.Text) != "2 1\n3 4\n" || err == nil || err.Error() != cause {
			t.Errorf("%q: %q, %v", text, in.Text, err)
		}
	}
}

func TestAnEmptyLineMayBeLeftOut(t *testing.T) {
	for name, texts := range map[string][]string{
		"empty array": {"0\n\n5\n", "0\n5\n"}, "empty word": {"0\n\n0\n", "0\n0\n"},
	} {
		for _, text := range texts {
			f := example(t, name)
			if read.Validate(f, []byte(text)) != nil || string(mustRead(t, f, text).Text) != texts[0] {
				t.Errorf("%s: %q", name, text)
			}
		}
	}
}

func TestTheLimitsOfATest(t *testing.T) {
	for text, input := range map[string]string{
		"n\nrepeat n\n  a[0]\n1 <= n <= 10^18\n0 <= a <= 1": "1000000000000000000\n",
		"s\ns: a{1,10^7}": strings.Repeat("a", model.MaxValues+1),
	} {
		_, err := read.Read(parse(t, text), []byte(input))
		if err == nil || !strings.Contains(err.Error(), "at most 5000000 values") {
			t.Errorf("%q: %v", text, err)
		}
	}
}

func patterns(depth int) *rapid.Generator[string] {
	return rapid.Custom(func(t *rapid.T) string {
		unit := rapid.SampledFrom([]string{"a", "b", "[ab]", "[bc]"}).Draw(t, "class")
		if depth > 0 && rapid.Bool().Draw(t, "isGroup") {
			first, joint := patterns(depth-1).Draw(t, "first"), rapid.SampledFrom([]string{"", "|"}).Draw(t, "joint")
			unit = "(" + first + joint + patterns(depth-1).Draw(t, "second") + ")"
		}
		least := rapid.IntRange(0, 2).Draw(t, "least")
		counts := "{" + strconv.Itoa(least) + "," + strconv.Itoa(least+rapid.IntRange(0, 2).Draw(t, "more")) + "}"
		return unit + rapid.SampledFrom([]string{"", "", "?", "*", "+", counts}).Draw(t, "count")
	})
}

func TestPatternsMatchAsRegularExpressionsDo(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pattern := patterns(2).Draw(t, "pattern") + patterns(2).Draw(t, "more")
		f, err := format.Compile([]byte("s\ns: c" + pattern + "\nlen(s) <= 200"))
		if err != nil {
			t.Fatal(err)
		}
		twin := regexp.MustCompile("^c" + pattern + "$")
		for _, word := range rapid.SliceOfN(rapid.StringMatching("c[abc]{0,6}"), 30, 30).Draw(t, "words") {
			if _, err := read.Read(f, []byte(word)); (err == nil) != twin.MatchString(word) {
				t.Fatalf("%s: %v", word, err)
			}
		}
		in, err := generate.New(f, 1, generate.Hints{}).Random(generate.Size{Length: 9, Values: 99})
		if err != nil || !twin.Match(in.Text[:len(in.Text)-1]) {
			t.Fatal(in, err)
		}
	})
}
