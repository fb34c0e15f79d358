package prose

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

func readInput(text string) []reading.Reading {
	return Read(document.Parse("# Title\n\n## Input\n\n" + text + "\n\n## Output\n\nPrint the answer.\n"))
}

// sketch writes a layout on one line, with braces for indentation, and then its words with their lengths.
func sketch(r reading.Reading) string {
	text := sketchLines(r.Layout)
	for _, name := range r.Names {
		if name.Kind == reading.Word {
			text += "; word " + name.Text
		}
		if name.Length != nil {
			text += " of " + syntax.ExprString(name.Length)
		}
	}
	return text
}

func sketchLines(lines []syntax.Line) string {
	var texts []string
	for _, l := range lines {
		text := l.String()
		switch l := l.(type) {
		case *syntax.Repeat:
			text += " {" + sketchLines(l.Body) + "}"
		case *syntax.OneOf:
			text += " {" + sketchLines(l.Body) + "}"
		}
		texts = append(texts, text)
	}
	return strings.Join(texts, " / ")
}

func sketches(text string) []string {
	var all []string
	for _, r := range readInput(text) {
		all = append(all, sketch(r))
	}
	return all
}

const (
	hasN     = "The first line contains an integer $n$. "
	hasNM    = "The first line contains two integers $n$ and $m$. "
	hasCases = "Each test contains multiple test cases. The first line contains the number of test cases $t$. "
)

var layouts = []struct{ name, text, want string }{
	{"bounds between names", `The only line has $a\ (1 \le a \le 9)$, $b$ ($b \le a$) and $c$.`, "a b c"},
	{"names one by one", "The line contains two integers: $h$ — the height, and $w$ — the width.", "h w"},
	{"a name in a description", hasN[:len(hasN)-2] + ", the size of the array $a$.", "n"},
	{"no names", "The input contains two positive integers not exceeding 100.", "a b"},
	{"a line each", "The first two lines contain the strings $s$ and $p$.", "s / p; word s; word p"},
	{"a listed array", hasN + `The second line contains $p_2$, $p_3$, ..., $p_n$.`, "n / p[n-1]"},
	{"an array named by its bound", hasN + `The next line has $2n$ integers ($1 \le h_i \le 9$).`, "n / h[2*n]"},
	{"an array named later", hasN + "The next line has $n$ numbers. Each number $w_i$ is a weight.", "n / w[n]"},
	{"a count by its meaning", hasN + "The second line contains the elements of the array.", "n / a[n]"},
	{"edges", hasN + "Each of the next $n-1$ lines contains integers $u_i$ and $v_i$.", "n / repeat n-1 {u v}"},
	{
		"announced lines",
		hasNM + "Then $m$ lines follow. The $j$-th of them contains three integers $x_j$, $y_j$, $z_j$.",
		"n m / repeat m {x y z}",
	},
	{
		"rows told twice",
		hasNM + "Each of the next $m$ lines has a pair of integers. The $i$-th line contains $l_i$ and $r_i$.",
		"n m / repeat m {l r}",
	},
	{"a table", hasNM + "The next $n$ lines each contain $m$ integers $a_{i,j}$.", "n m / repeat n {a[m]}"},
	{"a triangle", hasN + "The $i$-th of the next $n$ lines contains $i$ integers.", "n / repeat n {a[index]}"},
	{"an element a line", hasN + `The next $n$ lines contain $a_1, \dots, a_n$.`, "n / repeat n {a}"},
	{"a grid", hasNM + "Then there are $n$ lines of $m$ characters.", "n m / repeat n {s}; word s of m"},
	{"a grid that is only named", hasNM + "The next $n$ lines describe the maze.", "n m / repeat n {s}; word s of m"},
	{
		"rows in the same format",
		hasNM + "The next $n$ lines each contain $m$ digits. The next $n$ lines describe the goal in the same format.",
		"n m / repeat n {s} / repeat n {s2}; word s of m; word s2 of m",
	},
	{"a subject of two nouns", hasN + "The rest of the menu consists of $n+1$ lines with $x$.", "n / repeat n+1 {x}"},
	{"a string", hasN + "A string $s$ of length $n$ follows on the second line.", "n / s; word s of n"},
	{"a limit is no length", "The only line contains a string of at most 50 letters.", "s; word s"},
	{"a long integer", hasN + "The second line contains an integer $x$ of $n$ digits.", "n / x; word x of n"},
	{
		"a length by its meaning",
		"The first line contains $n$ — the length of the string. The second line contains a string $s$.",
		"n / s; word s of n",
	},
	{
		"rows that start with their length",
		hasN + "Each of the next $n$ lines starts with an integer $k$. Then $k$ integers $c_j$ follow.",
		"n / repeat n {k c[k]}",
	},
	{
		"cases",
		hasCases + "Each test case consists of two lines. The first line contains an integer $n$. " +
			`The second line contains $n$ integers $a_1, a_2, \ldots, a_n$.`,
		"t / repeat t {n / a[n]}",
	},
	{
		"cases of one line",
		hasCases + "The next $t$ lines describe them. Each test case is given as two integers $a$ and $b$.",
		"t / repeat t {a b}",
	},
	{
		"cases called queries",
		"The first line contains $q$. The first line of each query contains $n$. Next $n$ lines contain $x$ and $y$.",
		"q / repeat q {n / repeat n {x y}}",
	},
	{
		"blocks within the input",
		hasNM + "The next $2m$ lines describe the sets. The first line of each set contains an integer $k$. " +
			"The second line contains $k$ integers. The last line contains an integer $z$.",
		"n m / repeat m {k / a[k]} / z",
	},
	{
		"a blank line",
		hasCases + "The first line of each test case is empty. The second line contains an integer $x$.",
		`t / repeat t {"" / x}`,
	},
	{
		"kinds in a list",
		hasNM + "Each of the next $m$ lines has one of these forms:\n\n- `add` $x$: add it;\n- `clear`: start anew.",
		`n m / repeat m {one of {"add" x / "clear"}}`,
	},
	{
		"kinds in a sentence",
		hasNM + `Then there are $m$ lines. Each line is either "$1$ $k$ $u$" or "$2$ $k$".`,
		"n m / repeat m {one of {1 k u / 2 k2}}",
	},
	{
		"kinds by condition",
		hasNM + "Each of the next $m$ lines starts with an integer $t$. If $t = 1$, an integer $x$ follows. " +
			"If $t$ is 2, it is followed by two integers $l$ and $r$.",
		"n m / repeat m {one of {1 x / 2 l r}}",
	},
	{"to the end", "Each line of the input contains two integers $a$ and $b$.", "repeat t until end {a b}"},
	{
		"a closing line",
		"The input has several test cases. Each test case is a line with two integers $w$ and $h$. " +
			"The input ends with a line of two zeros.",
		"repeat t until 0 0 {w h}",
	},
	{"a closing value", "The input contains a sequence of integers, which ends with 0.", "a[n] until 0"},
	{"a closing line told last", "Each line has $a$ and $b$. The last line is 0 0.", "repeat t until 0 0 {a b}"},
	{
		"a closing line as the subject",
		"The input has several lines. Each line contains an integer $n$. A line with $n = 0$ ends the input.",
		"repeat t until 0 {n}",
	},
	{
		"a closing line after a head",
		hasN + "The following lines contain two integers $u$ and $v$. The list ends with a line 0 0.",
		"n / repeat m until 0 0 {u v}",
	},
	{
		"a closing value after a head",
		hasN + "The second line contains a sequence of integers that ends with 0.",
		"n / a[m] until 0",
	},
	{
		"a closing value in each row",
		hasN + "Each of the next $n$ lines contains a list of integers, terminated by 0.",
		"n / repeat n {a[m] until 0}",
	},
	{"several lines that differ", "The input has several lines. " + hasN + "The second line has $k$.", "n / k"},
	{"an array's last value", hasN + "The next line has $n$ integers. The list ends with 0.", "n / a[n]"},
	{"several lines", "The input consists of one or more lines, each with an integer $x$.", "repeat t until end {x}"},
	{
		"a pair a line",
		"The input is a series of pairs of integers $x$ and $y$, one pair per line.",
		"repeat t until end {x y}",
	},
	{"cases that nothing counts", "The input has several test cases. " + hasNM, "repeat t until end {n m}"},
	{"lines that state no count", hasN + "The following lines contain integers $x$ and $y$.", "n / repeat n {x y}"},
	{"an element stands for its list", "The input contains a set of integers $a_i$.", "a[n] until end"},
	{
		"a line each, said afterwards",
		"The input is a sequence of integers that ends with 0. Each number is given on a separate line.",
		"repeat n until 0 {a}",
	},
	{"separate lines", "The input has two strings in two separate lines: $s$ and $p$.", "s / p; word s; word p"},
	{"a row of seats is no line", "The first line has $n$ and $m$, the rows and the seats in each row.", "n m"},
	{
		"a line told twice",
		hasN + "The second line describes the tree. The second line contains $n-1$ integers $p_i$.",
		"n / p[n-1]",
	},
	{"it is one line", hasN + "The second line tells the stock. It contains 8 integers.", "n / a[8]"},
	{
		"two lists, two counts",
		hasNM + "The second line contains the numbers $a_i$. The third line contains the numbers $b_i$.",
		"n m / a[n] / b[m]",
	},
	{
		"a name that is used again",
		hasNM + "The second line has $v$. Each of the next $m$ lines starts with $k$. Then $k$ integers $v_j$ follow.",
		"n m / v / repeat m {k v2[k]}",
	},
	{
		"the format of hacks",
		hasN + "\n\nTo hack, use this format. The second line contains $n$ integers.",
		"n",
	},
	{
		"Russian",
		"В первой строке записаны числа $N$ и $M$. В каждой из следующих $N$ строк записано по $M$ целых чисел.",
		"N M / repeat N {a[M]}",
	},
}

func TestTheLikeliestLayout(t *testing.T) {
	for _, c := range layouts {
		if got := sketches(c.text); len(got) == 0 || got[0] != c.want {
			t.Errorf("%s: got %q, want first %q", c.name, got, c.want)
		}
	}
}

func TestADoubtGivesBothReadings(t *testing.T) {
	for text, want := range map[string][]string{
		hasN + "The second line has $n$ letters.":        {"n / s; word s of n", "n / s[n]; word s of 1"},
		"The input contains integers $a$ and $b$.":       {"a b", "a / b"},
		hasNM + "The second line has the numbers $a_i$.": {"n m / a[n]", "n m / a[m]"},
		hasN + "Then $n$ integers follow.":               {"n / a[n]", "n a[n]", "n / repeat n {a}"},
	} {
		if got := sketches(text); !slices.Equal(got, want) {
			t.Errorf("%s\ngot %q, want %q", text, got, want)
		}
	}
}

func TestNoReadingIsBetterThanADoubtfulOne(t *testing.T) {
	for _, text := range []string{
		"There is no input.",
		hasCases,
		"The second line contains an integer $k$.",
		hasN + "The $(i+1)$-th line contains $x_i$ and $y_i$.",
		hasNM + "The next line contains $k$ integers.",
		hasNM + "The next $m$ lines describe what happened.",
		hasN + "The next line has $n$ integers. Then two lines describe another array in the same format.",
		"The first line contains integers $p$ and $q$. The second line contains an array.",
		hasN + `The second line contains $2n$ integers $x_1, y_1, \ldots, x_n, y_n$.`,
	} {
		if got := sketches(text); got != nil {
			t.Errorf("%s\ngot %q", text, got)
		}
	}
}

// clauses writes each clause of the likeliest reading after its subjects.
func clauses(text string) []string {
	var all []string
	for _, c := range readInput(text)[0].Clauses {
		var subjects []string
		for _, name := range c.Subjects {
			subjects = append(subjects, name.Text)
		}
		all = append(all, strings.Join(subjects, " ")+": "+words.Join(c.Tokens))
	}
	return all
}

func TestAClauseReachesValuesThatItDoesNotName(t *testing.T) {
	for _, c := range []struct{ text, want string }{
		{
			hasN + "The second line has $n$ odd integers $a_i$. The third line has the other array in the same format.",
			"a2: odd integers",
		},
		{"There are at most 50 test cases. Each test case is a line with an integer $x$.", "t: at most 50"},
	} {
		if got := clauses(c.text); !slices.Contains(got, c.want) {
			t.Errorf("%s\ngot %q, want %q among them", c.text, got, c.want)
		}
	}
}

func TestAllButTheLayoutIsKeptAsClauses(t *testing.T) {
	got := clauses(hasCases + "The description of the test cases follows. " +
		"The first line of each test case contains two even integers $n$ (at most 10) and $k$ (at most 20). " +
		`The second line contains $n$ distinct space-separated integers $a_1, \dots, a_n$ ($a_i > k$) — the prices. ` +
		"They are sorted. The third line contains a binary string of length $n$.")
	want := []string{
		"t: number of test cases",
		"n k: even integers",
		"n: ( at most 10 )",
		"k: ( at most 20 )",
		"a: distinct integers ( $a_i > k$ ) — the prices",
		"a: they are sorted",
		"s: binary string",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got\n%s", strings.Join(got, "\n"))
	}
}

// A word that may be a constraint reaches a clause from wherever it stands, or else nothing is read.
func TestNoWordIsLost(t *testing.T) {
	for _, c := range layouts {
		fields := strings.Split(c.text, " ")
		for at := range fields {
			before := strings.Join(fields[:at], " ")
			isInside := strings.Count(before, "$")%2 == 1 || strings.Count(before, `"`)%2 == 1
			if isInside || strings.Contains(before, "To hack") {
				continue
			}
			text := before + " distinct " + strings.Join(fields[at:], " ")
			for _, r := range readInput(text) {
				isKept := func(c reading.Clause) bool { return holds(`distinct`, c.Tokens) }
				if !slices.ContainsFunc(r.Clauses, isKept) {
					t.Errorf("lost in %s", text)
					break
				}
			}
		}
	}
}

func TestJumbledSentencesGiveWholeReadingsOrNone(t *testing.T) {
	rng := rand.New(rand.NewPCG(1, 2))
	for range 500 {
		var fields []string
		for range 1 + rng.IntN(5) {
			some := strings.Split(layouts[rng.IntN(len(layouts))].text, " ")
			start := rng.IntN(len(some)) * rng.IntN(2)
			fields = append(fields, some[start:start+1+rng.IntN(len(some)-start)]...)
		}
		text := strings.Join(fields, " ")
		for _, r := range readInput(text) {
			syntax.Walk(r.Layout, func(l syntax.Line, _ int) {
				if repeat, isRepeat := l.(*syntax.Repeat); l.String() == "" || isRepeat && repeat.Body == nil {
					t.Errorf("%s\ngot %s", text, sketch(r))
				}
			})
		}
	}
}

func TestThingsOfSeveralLinesInACase(t *testing.T) {
	got := sketches(hasCases + "The first line of each test case contains an integer $n$ — the number of racks. " +
		"Each rack description consists of two lines. The first line contains an integer $k$. " +
		"The next line contains $k$ integers $b_1, \\ldots, b_k$.")
	if want := "t / repeat t {n / repeat n {k / b[k]}}"; len(got) == 0 || got[0] != want {
		t.Errorf("got %q\nwant %s", got, want)
	}
}
