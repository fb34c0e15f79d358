package format_test

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/format"
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/shrink"
	"upsolve/internal/format/syntax"
	"upsolve/internal/wording"
)

const array = "n\na[n]\n1 <= n <= 9\n1 <= a <= 9\n"

var mistakes = []struct {
	format string
	line   int
	says   string
}{
	{"", 0, "no layout"},
	{"1 <= n <= 5", 0, "no layout"},
	{"n\n1 <= N <= 5", 2, "no name “N”. Did you mean “n”?"},
	{"a\n1 <= а <= 5", 2, "Cyrillic"},
	{"total\n1 <= totl <= 5", 2, "Did you mean “total”?"},
	{"n m\n1 <= q <= 5", 2, "It has: m, n"},
	{"n", 1, "“n” has no bounds"},
	{"n\n1 <= n", 1, "“n” has no upper bound"},
	{"n\na[n]\nn <= 5\n1 <= a <= 5", 1, "“n” has no lower bound"},
	{"k\nn\n1 <= k <= n - 1", 2, "“n” has no upper bound"},
	{"n\n1 <= n <= 10^19", 1, "64-bit"},
	{"n\n1 <= n <= 10^100000", 1, "64-bit"},
	{"s\ns: [a-z]+", 2, "length of “s” has no upper bound"},
	{"n\n5 <= n <= 1", 2, "nothing satisfies “5 <= n <= 1”"},
	{"a b\n1 <= a, b <= 10^18\na < b\nb < a", -1, "nothing satisfies"},
	{"n\n2 <= n <= 3\nn != 2\nn != 3", -1, "nothing satisfies"},
	{"n\n1 <= n <= 9\nn*n = 50", 3, "nothing satisfies"},
	{"n\na[n]\n0 <= n <= 9\n5 <= a <= 3", 4, "nothing satisfies"},
	{array + "sum(a) > 81", -1, "nothing satisfies"},
	{"n\na[n]\n5 <= n <= 9\n1 <= a <= 4\na is distinct", 5, "nothing satisfies “a is distinct”"},
	{"n\nrepeat n\n  u v\n1 <= u, v <= n <= 9\nu v is tree", -1, "nothing satisfies"},
	{"n\na[2*n]\n1 <= a <= n <= 100\na is permutation", -1, "nothing satisfies"},
	{"a[n]\nn", 1, "“n” is used before it is read"},
	{"repeat m\n  x\nm", 1, "“m” is used before it is read"},
	{"s\nn\ns: [ab]{n}", 3, "“n” is used before it is read"},
	{"n\nrepeat n\n  x a[sum(x)]", 3, "used before it is read"},
	{"n\na[n]\nb[a]", 3, "“a” has many values"},
	{"one of\n  1 k\n  2\na[k]", 4, "only some lines"},
	{"n n", 1, "already declared on line 1"},
	{"n, m", 1, "Separate the names with spaces"},
	{"n\na_1 a_2 ... a_n", 2, "a[n]"},
	{"n m\na[n][m]", 2, "repeat n"},
	{"n # the count", 1, "line of its own"},
	{"? x", 1, `write "?"`},
	{"sum", 1, "word of the format language"},
	{"n\nrepeat n", 2, "no lines under it"},
	{"n\n  m", 2, "is indented"},
	{"n\nrepeat n\n    a\n  b", 4, "matches no line"},
	{"one of\n  add x\n  del x", 2, `write "add"`},
	{"one of\n  1 x\n  1 y", 3, "two lines"},
	{"one of\n  1 x\n  2 x[3]", 3, "another count"},
	{"n\n1 <= n <= 200,000", 2, "split into groups"},
	{"n\n1 <= n <= 2,500", 2, "split into groups"},
	{"n k a b\n1 <= n, k <= 9\n1 <= a <= n, k <= b <= n", 3, "which comma"},
	{"n\na[n]\nb[n]\n1 <= n, a_i, b_j <= 9\na_i != b_j", 5, "one position only"},
	{"n\nrepeat n-1\n  u v\n2 <= n <= 9\n1 <= u <= index(u)\nv = index(v)+1\nu v is tree", 7, "which vertices"},
	{"n\n1 <= n <= 200 000", 2, "split into groups"},
	{"x\n0 <= x <= 1.5", 2, "x is real(2)"},
	{"n\n1 <= n <=", 2, "line ends"},
	{"n\n1 <= (n <= 5", 2, "expected “)”"},
	{"n\n1 <= n <= 5/0", 2, "division by zero"},
	{"n\n1 <= n <= 5\nsum(n) <= 5", 3, "not in an array"},
	{"n m\n1 <= n, m <= 10^5\n2^n <= 3^m", 3, "too large"},
	{array + "a_i != a_j", 5, "a is distinct"},
	{array + "a[0] = 1", 5, "counted from 1"},
	{array + "a[i+1] > 2", 5, "two places of one list"},
	{array + "a[i] = a[n-i]", 5, "can't be a place"},
	{array + "a[1] is even", 5, "can't pick one"},
	{array + "a_2 < ... < a_n", 5, "what “...” stands for"},
	{array + "a_1 < ... <= a_n", 5, "what “...” stands for"},
	{array + "a in {1, 3, ..., 9}", 5, "what “...” stands for"},
	{array + "a in {10, 20}", 5, "nothing satisfies"},
	{array + "a % 0 = 0", 5, "division by zero"},
	{array + "a % 2 = 2", 5, "nothing satisfies"},
	{array + `a = "1"`, 5, "is a word, not a number"},
	{array + "count(n, 1) = 1", 5, "“n” is not in an array"},
	{array + "a <= index", 5, "index(a)"},
	{array + "a is balanced", 5, "pair of brackets"},
	{array + "n is real", 2, "can't be a count"},
	{array + "a is real(0)", 5, "1 to 18 digits"},
	{array + "a is real, prime", 5, "not of real numbers"},
	{array + "a is real\nn / a <= 2", 6, "only by a constant"},
	{"x\nx is real\n0 <= x <= 10^18", 1, "fewer digits"},
	{"x\nx is real\nx: a", 3, "can't have a pattern"},
	{"p\n24 <= p <= 28\np is prime", 3, "nothing satisfies"},
	{"p\np is prime", 1, "no upper bound"},
	{"repeat 2\n  one of\n    1 x\n    2\n0 <= x <= 9\nx[1] = 0", 6, "has no places"},
	{table + "a[i][j] != a[i+1][j]", 6, "whole rows"},
	{table + "a[1][j] = 0", 6, "whole rows"},
	{grid + "s[i] != s[i+1]", 6, "s[i][j+1]"},
	{grid + "s[1][1] != 0", 6, "a letter is not a number"},
	{grid + `s[i][j] != "#"`, 6, "A pattern says"},
	{grid + `count(s, "s") = 1`, 6, "no letter “s”"},
	{grid + `count(s, "##") = 0`, 6, "one letter"},
	{"s\ns: yes | no", 2, "write [ ]"},
	{"s n\ns: [a ]{3}\nn = 1", 2, "takes the rest of its line"},
	{"repeat until end\n  a", 1, "a new name"},
	{"t\nrepeat t until 0\n  a", 2, "leave “until” out"},
	{"repeat t until\n  a", 1, "must be followed"},
	{"repeat t until end\n  a[t]", 2, "“t” is used before it is read"},
	{"repeat t until end\n  a\nb", 1, "nothing can come after"},
	{"a[n] until end b", 1, "nothing can come after"},
	{"repeat t until end\n  a\n1 <= a <= 9", 1, "“t” has no upper bound"},
	{array + "1 <= a_i <= 9 (1 <= i <= n)", 5, "Leave it out"},
	{array + "1 <= i <= n", 5, "leave out the range of i"},
	{array + "a is distnct", 5, "Did you mean “distinct”?"},
	{array + "a is tree", 5, "two names"},
	{array + "n is sorted", 5, "not in an array"},
	{array + "len(a) <= 5", 5, "not a word"},
	{"n m\na[n]\nb[m]\na < b", 4, "never in one row"},
	{"s\ns: [a-z]{1,5}\ns <= 5", 3, "len(s)"},
	{"s\ns: [a-z", 2, "“]” is missing"},
	{"s\ns: [z-a]", 2, "backwards"},
	{"s\ns: *a", 2, `write \*`},
	{"s\ns: \\d{3}", 2, "[0-9]"},
	{"s\ns: a\ns: b", 3, "two patterns"},
	{"a[10^7]\n0 <= a <= 1", 0, "more than 5000000 values"},
	{strings.Repeat("#\n", 9000), 0, "16 kB"},
	{"n\n1 <= n <= " + strings.Repeat("(", 50) + "5" + strings.Repeat(")", 50), 2, "32 deep"},
	{"s\ns: " + strings.Repeat("(", 20) + "a" + strings.Repeat(")", 20), 2, "8 deep"},
	{"n\n1 <= n" + strings.Repeat(" <= n", 90), 2, "1000 comparisons"},
	{nested(9), 9, "8 deep"},
	{"x\nx is real\n0 <= x <= 1,5", 3, "not a comma"},
	{"n m x\nx is real\n1 <= n <= 9\n0 <= x <= 9, m = n/2", 4, "a line of its own"},
	{table + "a[i][i] = a[1][1]", 6, "can't be a place"},
	{"n\nrepeat n\n  s\n1 <= n <= 9\ns: [ab]{1,9}\ns[1] != s[n]", 6, "can't compare words"},
	{array + "sum(a) is even", 5, "sum(a) % 2 = 0"},
	{grid + "s[1][1] = '.'", 6, "double quotes"},
	// Of two mistakes, that of the layout comes first, and on one line the leftmost.
	{"1 <= (n\nn n", 2, "already declared"},
	{"n\n1 <= (q <= 5", 2, "no name “q”"},
	{"n\n1 <= (n <= q", 2, "expected “)”"},
	{"a[k]\nx, k", 1, "“k” is used before it is read"},
	{"s\ns: a{q}[", 2, "no name “q”"},
	{"s\ns: a\n|s+1| = 2", 3, "expected “|”, found “+”"},
}

func nested(depth int) (text string) {
	for i := range depth {
		text += strings.Repeat(" ", i) + "repeat 2\n"
	}
	return text + strings.Repeat(" ", depth) + "0"
}

func TestAMistakeHasItsLineAndCause(t *testing.T) {
	for _, c := range mistakes {
		_, err := format.Compile([]byte(c.format))
		m, isMistake := errors.AsType[*syntax.Mistake](err)
		if !isMistake || !strings.Contains(m.Error(), c.says) || m.Line != c.line && (c.line >= 0 || m.Line == 0) {
			t.Errorf("%.80q: %v", c.format, err)
		} else if russian := m.In(wording.Russian); !regexp.MustCompile(`\p{Cyrillic}`).MatchString(russian) {
			t.Errorf("%.80q: %s", c.format, russian)
		}
	}
}

func TestBoundsAsStatementsWriteThem(t *testing.T) {
	for _, bound := range []string{
		"-5 <= a <= 200000", "−5 ≤ a ≤ 2·10^5", "-5≦a≦2×10⁵", "-5 <= a_i <= 2e5",
		"-5 <= a[i] <= 2*10^{5}", "-5 ≤ aᵢ ≤ 2⋅10^5.",
		`$-5 \le a_{i} \le 2 \cdot 10^5$`, "2*10**5 ≥ ai > -6", "-5 <= a, a <= 0.2e6", "-5 <= a; a < 200001; a ≠ 10^6",
		"-5\u00a0≤\u200b a ≤\u2009200000", "-11/2 < a <= max(2, min(10^6, 2(10^5)))",
		"-abs(-5) <= a <= |0-200000|", "-2^2-1 <= a <= 2^2^2*12500",
	} {
		f := parse(t, "n\na[n]\n1 <= n <= 9\n"+bound)
		for text, isValid := range map[string]bool{"2\n-5 200000": true, "1\n-6": false, "1\n200001": false} {
			if _, err := read.Read(f, []byte(text)); (err == nil) != isValid || len(f.Warnings) > 0 {
				t.Errorf("%s, on %q: %v, %v", bound, text, err, f.Warnings)
			}
		}
	}
}

func TestTwoBoundsOnALine(t *testing.T) {
	for text, want := range map[string]int{
		"n m\n1 <= n <= 3, 2 <= m <= 3":                              6,
		"n u v\nn = 3\n1 ≤ u, v ≤ n, u ≠ v":                          6,
		"n l r\nn = 3\n1<=l<=n, l<=r<=n":                             6,
		"n l r\nn = 3\nr <= n\n1 <= l <= n, r >= l":                  6,
		"k n m\n1 <= k <= n, m <= 2":                                 5,
		"n\nrepeat n-1\n u v\n2<=n<=3\n1<=u<=v-1\nv<=n\nu v is tree": 7,
	} {
		if every, _ := generate.Every(parse(t, text), 1000); len(every) != want {
			t.Errorf("%q: %d inputs", text, len(every))
		}
	}
}

func TestACommaBetweenTwoNumbersMayBeMeant(t *testing.T) {
	mustRead(t, parse(t, "n s\n1 <= n <= max(2,500)\ns: [a-z]{1,100}"), "500 abc")
}

func TestAFormatAsEditorsSaveIt(t *testing.T) {
	const text = "# cases\nt\nrepeat t\n\tn\n    a[n]\n\n1 ≤ t, n, a ≤ 2\n"
	utf16 := []byte{0xFF, 0xFE}
	for _, r := range text {
		utf16 = append(utf16, byte(r), byte(r>>8))
	}
	for _, saved := range []string{text, "\uFEFF" + strings.ReplaceAll(text, "\n", " \r\n"), string(utf16)} {
		if every, _ := generate.Every(parse(t, saved), 100); len(every) != 6+6*6 {
			t.Errorf("%q: %d inputs", saved, len(every))
		}
	}
}

func TestWarnings(t *testing.T) {
	for text, want := range map[string]string{
		"n\n1 <= n <= 2⋅105": "line 2: 105 may be a power that lost its exponent in copying. If so, write 10^5",

		"s\ns: ^[ab]{3}$":                            "plain characters",
		table + "a[h][w] = 0":                        "every value",
		table + "a_{i,i} = 0":                        "diagonal",
		numbers + "a_N = 0":                          "Did you mean “a[n]”?",
		wordCases + `count(s, "a") = 1`:              "all the cases together",
		"s\ns: [ab]{1,1018}":                         "10^18",
		"a b\n2 <= a, b <= 10^9\na*b = 1000000007\n": "no input was found",
	} {
		if f := parse(t, text); len(f.Warnings) != 1 || !strings.Contains(f.Warnings[0].Error(), want) {
			t.Errorf("%q: %v", text, f.Warnings)
		}
	}
}

// FuzzParse also uses each format that parses, since a format that is let in must not break what follows.
func FuzzParse(f *testing.F) {
	for _, file := range examples(f) {
		f.Add(file.Data, []byte("2 1\n1 2\n"))
	}
	for _, c := range meanings {
		f.Add([]byte(c.format), []byte(strings.ReplaceAll(c.valid, "/", "\n")))
	}
	for _, c := range mistakes {
		f.Add([]byte(c.format), []byte("1\n"))
	}
	f.Fuzz(func(t *testing.T, text, input []byte) {
		parsed, err := format.Compile(text)
		if err != nil {
			return
		}
		_ = read.Validate(parsed, input)
		exercise(t, parsed, 1)
	})
}

// exercise generates, changes and shrinks inputs, and validates them all.
func exercise(t interface{ Fatalf(string, ...any) }, f *model.Format, seed uint64) {
	g := generate.New(f, seed, generate.Hints{Numbers: []int64{0, 7, math.MaxInt64}, Words: []string{"ab"}})
	for _, size := range []generate.Size{
		{}, {Largest: 1}, {Corner: generate.AllHigh}, {Corner: generate.ListsLow + 1},
		{Reach: generate.Near}, {Reach: generate.Fully},
	} {
		size.Length, size.Values = 6, 100
		in, err := g.Random(size)
		if err != nil || in.Size > 1000 {
			return
		}
		tries := 0
		failsSometimes := func(in *read.Input) bool {
			if err := read.Validate(f, in.Text); err != nil {
				t.Fatalf("%q: %v", in.Text, err)
			}
			tries++
			return tries%7 == 0 && in.Size > 4
		}
		if changed := g.Mutate(in, nil); changed != nil {
			failsSometimes(changed)
		}
		if failsSometimes(in); size.Reach == generate.Near {
			(&shrink.Shrinker{Fails: failsSometimes, IsOver: func() bool { return tries > 250 }}).Shrink(in)
		}
	}
}

// Random bytes seldom parse, so this puts well-formed pieces together in ways that nobody would.
func TestOddFormats(t *testing.T) {
	layouts := []string{
		"n k\na[n]\nb[k]\ns", "n\nrepeat n\n k a b\ns", "k\nrepeat k\n n\n repeat n-1\n  a b s",
		"n k s\nrepeat 2*n\n one of\n  1 a b\n  2 b\n  3",
		"n\na[n] b[n]\nk s[k]", "n s\nrepeat n\n k a[k] b[k]",
		"repeat n until 0 0\n a b\nk s", "k\nb\na[n] until 1\ns", "k\nrepeat n until end\n s\n a b",
	}
	ranges := []string{
		"0 <= X <= 3", "1 <= X <= 50", "-2 <= X <= 10^18", "-2^63 <= X < 2^63", "1 <= X <= n", "2^63-3 <= X < 2^63",
	}
	extras := []string{
		"a is distinct", "a is permutation", "a is increasing", "b is sorted", "a b is distinct", "a b is tree",
		"a b is simple", "a b is connected", "s is increasing",
		"sum(a) = k", "sum(a*b) <= 20", "min(a) = n", "max(b) > k", "a < b", "a != k", "a <= index(a)", "n*k <= 12",
		"a/k = 1", "k^n <= 100", "len(s) >= k", "sum(k) = 5",
		"a in {0, 2, 9}", "b in {k, 1}", "a is prime", "b is odd", "a % k = 1", "len(s) % 2 = 0", "a is real(1)",
		"a[1] = k", "b[n] < a[2]", "a[i] != a[i+1]", "|a_i - a_{i+1}| <= k", "b[i] < a[i+1]", "b is decreasing",
		"count(a, 1) = k", `count(s, "a") = 1`, `s[1] != "a"`, "s[i] != s[i+1]", `s != "ab"`, "s is balanced",
		"a b is acyclic", "a b is forest",
	}
	words := []string{
		"[ab]{n}", "a*b?\n|s| <= 9", "(ab|c){0,k}", "[a-z]{1,3}", "(a?){n,5}", "()", "[a ]{0,4}", "[()a]{n}",
	}
	rapid.Check(t, func(t *rapid.T) {
		layout, pattern := rapid.SampledFrom(layouts).Draw(t, "layout"), rapid.SampledFrom(words).Draw(t, "pattern")
		lines := []string{layout, "s: " + pattern, "0 <= n <= 9"}
		for _, name := range []string{"k", "a", "b"} {
			lines = append(lines, strings.ReplaceAll(rapid.SampledFrom(ranges).Draw(t, name), "X", name))
		}
		lines = append(lines, rapid.SliceOfN(rapid.SampledFrom(extras), 0, 3).Draw(t, "extras")...)
		if f, err := format.Compile([]byte(strings.Join(lines, "\n"))); err == nil {
			exercise(t, f, rapid.Uint64().Draw(t, "seed"))
		}
	})
}

func TestATreeFromGoMeansWhatItsTextDoes(t *testing.T) {
	n := syntax.Ident("n")
	twice := &syntax.Binary{Left: syntax.Int(2), Op: "*", Right: &syntax.Binary{Left: n, Op: "-", Right: syntax.Int(1)}}
	file := &syntax.File{Lines: []syntax.Line{
		&syntax.Row{Items: []syntax.Item{&syntax.Value{Name: "n"}}},
		&syntax.Row{Items: []syntax.Item{&syntax.Value{Name: "a", Count: twice}}},
		syntax.Between(syntax.Int(1), syntax.Int(9), n, syntax.Ident("a")),
	}}
	if text := file.String(); text != "n\na[2*(n-1)]\n1 <= n, a <= 9\n" {
		t.Errorf("%q", text)
	}
	f, err := format.CompileTree(file)
	if err != nil {
		t.Fatal(err)
	}
	mustRead(t, f, "2\n1 9")
	_, err = read.Read(f, []byte("2\n1 10"))
	if fmt.Sprint(err) != "line 2: a[2] = 10 breaks the bound 1 <= n, a <= 9" {
		t.Error(err)
	}
	file.Lines = append(file.Lines, syntax.Between(syntax.Int(1), syntax.Int(9), syntax.Ident("N")))
	if _, err := format.CompileTree(file); !strings.HasPrefix(fmt.Sprint(err), "line 4: the layout has no name “N”") {
		t.Error(err)
	}
}

func TestATreeFromGoIsCheckedAsATextIs(t *testing.T) {
	_, err := format.CompileTree(&syntax.File{Lines: []syntax.Line{
		&syntax.Row{Items: []syntax.Item{&syntax.Value{Name: "x"}}},
		syntax.Between(syntax.Int(0), &syntax.Number{Text: "1.5"}, syntax.Ident("x")),
	}})
	if !strings.HasPrefix(fmt.Sprint(err), "line 2: 1.5 is not an integer") {
		t.Error(err)
	}
}
