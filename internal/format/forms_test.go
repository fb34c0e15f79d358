package format_test

import (
	"slices"
	"strings"
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
)

const (
	numbers   = "n\na[n]\n0 <= n <= 9\n-99 <= a <= 99\n"
	grid      = "h w\nrepeat h\n  s\n1 <= h, w <= 9\ns: [.#S]{w}\n"
	table     = "h w\nrepeat h\n  a[w]\n1 <= h, w <= 9\n0 <= a <= 9\n"
	wordCases = "t\nrepeat t\n  n\n  s\n1 <= t, n <= 9\ns: [ab]{n}\n"
	edges     = "n m\nrepeat m\n  u v\n0 <= m <= 9\n1 <= u, v <= n <= 9\n"
)

// In the inputs a "/" ends a line, and a "|" parts two inputs.
var meanings = []struct{ format, valid, invalid string }{
	{numbers + `a_i \in \{-1, 1\}`, "2/-1 1", "1/0|1/2"},
	{numbers + "a in {1, 2, ..., n}", "2/2 1", "2/1 3|1/0"},
	{numbers + "a in {0, n}, n in {1, 2}", "2/0 2", "2/0 1|3/0 0 0"},
	{numbers + "a % 3 = 2", "2/-1 5", "1/-2|1/3"},
	{numbers + "a % -3 = 2; sum(a) % 2 != 0", "2/-1 2", "1/2"},
	{numbers + "n is even\na is odd", "2/-3 7", "1/1|2/1 2"},
	{numbers + "a is prime", "3/2 61 97", "1/1|1/-2|1/91"},
	{numbers + "a[1] = 1", "0/|2/1 5", "2/5 1"},
	{numbers + "a_1 < a_n", "3/1 0 2", "1/1|2/2 1"},
	{numbers + "a[3] = n; a_{n-1} != 7", "1/7|3/0 0 3", "3/0 0 0|2/7 0"},
	{numbers + "a[i] != a[i+1]", "3/1 2 1", "3/1 2 2"},
	{numbers + "a[i-1] + a[i] = a[i+1]", "2/5 9|4/1 1 2 3", "4/1 1 2 4"},
	{numbers + "1 <= a_i < a_{i+1} <= 5", "2/1 2", "2/2 2|1/0|1/6"},
	{numbers + "a[i] >= a[i+1]", "3/2 2 1", "2/1 2"},
	{numbers + "a is decreasing", "2/2 1", "2/2 2"},
	{numbers + "sum(|a[i] - a[i+1]|) <= 3", "1/50|3/1 3 2", "3/1 3 1"},
	{numbers + "0 = a_1 ≤ a_2 ≤ … ≤ a_n < 9", "3/0 0 8", "2/1 2|3/0 2 1|2/0 9"},
	{numbers + "1 <= a_1, a_2, ..., a_n <= 5", "3/5 1 5", "3/1 6 1"},
	{numbers + "count(a, 0) >= 1", "2/1 0", "0/|1/1"},
	{"c[3]\nc in {\"L\", \"R\"}\nc[1] = \"L\"\nc[i] != c[i+1]", "L R L", "R L R|L L R|L X L"},
	{"s[2]\ns: [a-z]{1,3}\ncount(s, \"ab\") = 1", "ab abc", "ab ab|a b"},
	{"s t\ns, t: [ab]{1,3}\ns != t; t != \"b\"", "a ab", "ab ab|a b"},
	{"s[2]\ns: [ab]{1,3}\nlen(s[i]) < len(s[i+1])", "b aa", "a b"},
	{"s[2]\ns: [ab]{1,3}\ns[i] < s[i+1]", "aa b", "b aa"},
	{"s t\ns, t: [ab]{1,3}\ns = t", "ab ab", "a ab"},
	{"s\ns: [а-я]{1,9}\nlen(s) % 2 = 0\ns[len(s)] in {\"а\", \"я\"}", "моря", "моя|море"},
	{"s\ns: [a-c]{1,9}\ns[i] <= s[i+1]", "aac", "aca"},
	{"s\ns: [01]{1,9}\ncount(s, \"0\") = count(s, \"1\")", "0110", "011"},
	{"s\ns: [()\\[\\]x]{0,9}\ns is balanced", "|x|(x[])()", ")(|(|([)]"},
	{grid + `count(s, "S") = 1`, "2 1/./S", "2 1/S/S|1 1/."},
	{grid + `s[1][1] = s[h][w] = "."`, "2 2/.#/#.", "2 2/#./..|2 2/../.#"},
	{grid + `s[1] = "#"`, "2 2/#./#.", "2 2/#./.#"},
	{table + "a[1][1] = 1; a[i][w+0] = 0", "2 2/1 0/5 0", "2 2/5 0/1 0|2 2/1 0/5 5"},
	{table + "a[i][j] < a[i][j+1]; count(a, 1) = 1", "2 2/1 2/1 3", "2 2/1 2/3 1|2 1/1/2"},
	{table + "a is all-distinct", "2 2/1 2/3 4", "2 2/1 2/3 1|1 2/1 1"},
	{"repeat 2\n  repeat 2\n    a[1]\n1 <= a <= 2\na is all-distinct", "1/2/2/1", "1/2/1/1"},
	{wordCases + `count(s[i], "a") = 1`, "2/1/a/2/ba", "2/1/b/2/ba"},
	{wordCases + `count(s, "a") = 1`, "2/1/b/2/ba", "2/1/a/2/ba"},
	{wordCases + "s[i] != s[i+1]", "2/2/ab/2/ab", "1/2/aa"},
	{edges + "u v is acyclic", "3 3/3 1/1 2/3 2|2 2/1 2/1 2", "1 1/1 1|3 3/1 2/2 3/3 1"},
	{edges + "u v is forest", "4 2/1 2/4 3", "2 2/1 2/2 1|1 1/1 1"},
	{"x\nx is real(2)\n-2.5 <= x < 10.755", "-2.5|-2.50|0|10.75|-0.0", "-2.51|10.76|1.234|.5|5.|01.5|1e1|+1|1,5|-"},
	{"x\nx is fixed(2)\n1e-2 <= x <= 10^-1", "0.01|0.10", "0.1|0.00|0.11"},
	{"n x y\nx is real(1)\ny is real\n1 <= n <= 9\n0 <= x, y <= n/2\nx*y + 1/3 < 1", "3 1.5 0.444444",
		"3 1.5 0.444445|3 1.6 0"},
	{"x[3]\nx is real(1)\nx in {0.1, 0.2, 0.7, 1}\nsum(x) = 1", "0.1 0.2 0.7", "0.1 0.1 0.8|1 1 1"},
	{"repeat t until end\n  a b\n1 <= t, a, b <= 2", "1 2|1 2/2 2", "|1 2/1|1 1/1 1/1 1"},
	{"repeat t until 0 0\n  a b\n0 <= t, a, b <= 2", "0 0|0 1/0 0", "1 1|0 0/0 0"},
	{"repeat t until \"END\"\n  s\n1 <= t <= 9\ns: [A-Z ]{1,4}", "EN D/END", "END|A"},
	{"a[n] until 0\nb[n]\n1 <= n <= 2\n0 <= a, b <= 9", "1 2 0/0 0", "1 2/1 2|0/|1 0/1 2|1 0 1/1"},
	{"repeat t until 0\n  x\n1 <= t <= 9\nx is fixed(2)\n0 <= x <= 1", "0.10/0", "0.00/0|0.10/0.00"},
	{"repeat t until 0.0 -1.0\n  x y\n1 <= t <= 9\nx y is real\n|x|, |y| <= 1", "0 1/0.0 -1.0", "0 -1/0.0 -1.0"},
	{"x[n] until -0.50\n1 <= n <= 9\nx is real(1)\n|x| <= 1", "0.5 -0.50", "-0.5 -0.50"},
	{"a[n] until end\nk\n0 <= n, k, a <= 2", "/1|1 2/1", "1 1 1/1"},
	{"repeat 2\n  one of\n    1 a[n] until 0\n    2 s\n0 <= n, a <= 9\ns: [a ]{1,3}", "1 5 0/2 a a", "1 5/2 a|2/2 a"},
	{"n\n\"\"\ns\n1 <= n <= 9\ns: [a ]{n}", "3// a |1// ", "2//a"},
	{"s\ns: [a-z]+( [a-z]+)*\n|s| <= 20", "to be", "to  be"},
	{"n\nrepeat n\n  s\n1 <= n <= 9\ns: [01]{index}", "2/0/11", "2/0/1"},

	// No word is reserved, and these subscripts pick nothing.
	{"n\na[n] until end\n1 <= n, a, until, end <= 9", "2/1 2 3 4", "2/1 2"},
	{"count in e\n1 <= count, in, e <= 9\ncount(in-1) = 2e-2", "2 3 3", "1 1 2"},
	{"a_1 a1 a[2]\n1 <= a_1 < a1 < a[i] <= 9", "1 2 3 3", "1 2 3 2"},
	{table + "a[h][w] = 0", "1 2/0 0", "1 2/1 0"},
}

func TestFormsMeanWhatTheySay(t *testing.T) {
	for _, c := range meanings {
		f := parse(t, c.format)
		for inputs, isValid := range map[string]bool{c.valid: true, c.invalid: false} {
			for input := range strings.SplitSeq(inputs, "|") {
				text := strings.ReplaceAll(input, "/", "\n") + "\n"
				if err := read.Validate(f, []byte(text)); (err == nil) != isValid {
					t.Errorf("%q, on %q: %v", c.format, text, err)
				}
			}
		}
	}
}

func TestFormsAreGeneratedAndShrunk(t *testing.T) {
	for _, c := range meanings {
		f := parse(t, c.format)
		if _, err := generate.New(f, 1, generate.Hints{}).Random(generate.Size{Length: 6, Values: 100}); err != nil {
			t.Errorf("%q: %v", c.format, err)
		}
		exercise(t, f, 1)
	}
}

func TestALineOfTextLosesOnlyWhatAPasteAdds(t *testing.T) {
	f := parse(t, "s\nt\ns: [a ]{1,9}\nt: a[a ]*a\n|t| <= 9")
	const pasted = "\r\n a \r\n\r\n a\u00a0 a \r\n\r\n"
	in := mustRead(t, f, pasted)
	if given := string(in.AsGiven([]byte(pasted))); string(in.Text) != " a \na  a\n" || given != string(in.Text) {
		t.Errorf("%q, given as %q", in.Text, given)
	}
}

func TestBlankLinesAtTheEndAreNoRows(t *testing.T) {
	f := parse(t, "repeat t until end\n  a\n1 <= t, a <= 2")
	followed := read.WithBlankLines(f, []byte("1\n\n2\n"))
	if in := mustRead(t, followed, "1\n2\n \n\n"); string(in.Text) != "1\n\n2\n" {
		t.Errorf("%q", in.Text)
	}
}

func TestWhatABoundForcesIsSpreadOut(t *testing.T) {
	for text, want := range map[string]string{
		grid + `count(s, "S") = 1`:             "S",
		numbers + "a >= 0\ncount(a, 77) = 1":   "77",
		numbers + "a in {-99, 55, 56, 57, 99}": "56",
	} {
		g, thirds := generate.New(parse(t, text), 1, generate.Hints{}), [3]int{}
		for range 150 {
			in := random(t, g, generate.Size{Length: 9, Values: 200, Reach: generate.Fully})
			values := strings.Fields(string(in.Text))
			values = values[len(values)-9:]
			if i := slices.IndexFunc(values, func(v string) bool { return strings.Contains(v, want) }); i >= 0 {
				thirds[i/3]++
			}
		}
		if slices.Min(thirds[:]) < 5 {
			t.Errorf("%q: %s comes first in each third so often: %v", text, want, thirds)
		}
	}
}

func TestAFullInputIsShorterIfTheLongestCannotBe(t *testing.T) {
	f := parse(t, "n\na[n]\n1 <= n <= 99\na in {-1, 1}\nsum(a) = 0")
	if in := random(t, generate.New(f, 1, generate.Hints{}), fullest(1000)); in.Longest < 50 {
		t.Errorf("%q", in.Text)
	}
}

func TestShrinkingKeepsOnlyTheSpacesThatMatter(t *testing.T) {
	hasTwoSpaces := func(in *read.Input) bool { return strings.Contains(string(in.Text), "  ") }
	got := shrunk(t, parse(t, "s\ns: [a-z ]{4,80}"), 1, 40, hasTwoSpaces)
	if len(got) != len("a  a\n") || strings.Count(got, "a") != 2 {
		t.Errorf("%q", got)
	}
}
