package statement

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"upsolve/internal/format"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// styles has a statement in each source's style, by its file in testdata, with the parts that it must give.
var styles = map[string]map[string]string{
	"atcoder.html": {
		sheet.Title: "Ferry Lines", sheet.Time: "3s", sheet.Memory: "1024MB",
		"sample-1": "3 2\n5 1 7\n1 2\n2 3\n", "answer-1": "6\n",
		sheet.Format: "N M\nC[N]\nrepeat M\n  U V\n\n" +
			"2 <= N <= 2*10^5\n1 <= M <= 100+5\n1 <= C <= 10^9\n1 <= U < V <= N\n",
	},
	"atcoder.md": {
		sheet.Format: "H W Q\nrepeat H\n  S\nrepeat Q\n  one of\n    1 r c\n    2 r\n\n" +
			"1 <= H, W <= 50\n1 <= Q <= 1000\n1 <= r <= H\n1 <= c <= W\nS: [#.]{W}\n\n" +
			"# unread: Moss never grows on a cell that was watered twice.\n",
	},
	"codeforces.html": {
		sheet.Title: "Two Shelves", sheet.Time: "1s", sheet.IgnoreCase: "yes",
		sheet.Format: "t\nrepeat t\n  n\n  w[n]\n\n" +
			"1 <= t <= 10^4\n2 <= n <= 10^5\n1 <= w <= 10^9\nsum(n) <= 2*10^5\nw is distinct\n",
	},
	"cses.md": {
		sheet.Title: "Lamp Posts", sheet.Memory: "512MB",
		sheet.Format: "n\nrepeat n-1\n  a b\n\n1 <= n <= 2*10^5\n1 <= a, b <= n\na b is tree\n",
	},
	"kattis.tex": {
		sheet.Title: "Kite Strings", sheet.Tolerance: "0.0001",
		sheet.Format: "n\nrepeat n\n  l k\n\n1 <= n <= 100000\n1 <= k <= l <= 1000\n",
	},
	"plain.txt": {
		sheet.Title: "Coin Rows", "sample-1": "4\nHHTT\n",
		sheet.Format: "n\ns\n\n1 <= n <= 1000\ns: [HT]{n}\n",
	},
}

func pasteOf(t testing.TB, file string) []byte {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", file))
	if err != nil {
		t.Fatal(err)
	}
	return text
}

// readSoundly also checks what every format promises: it compiles without a warning, and reads every sample.
func readSoundly(t *testing.T, pasted []byte, lang wording.Lang) *Statement {
	t.Helper()
	s, err := Read(pasted, lang)
	if err != nil {
		t.Fatal(err)
	}
	text := s.Sheet.Get(sheet.Format)
	if text == "" {
		return s
	}
	f, err := format.Compile([]byte(text))
	if err != nil || len(f.Warnings) > 0 {
		t.Fatalf("the format has a mistake or a warning: %v\n%s", err, text)
	}
	for _, part := range s.Sheet {
		if _, err := read.Read(f, []byte(part.Text)); err != nil && strings.HasPrefix(part.Name, "sample-") {
			t.Fatalf("%s: %v\n%s", part.Name, err, text)
		}
	}
	return s
}

func TestEachSourcesStyle(t *testing.T) {
	for file, parts := range styles {
		t.Run(file, func(t *testing.T) {
			s := readSoundly(t, pasteOf(t, file), wording.English)
			for name, want := range parts {
				if got := s.Sheet.Get(name); got != want {
					t.Errorf("%s is\n%s\nand not\n%s", name, got, want)
				}
			}
			again := readSoundly(t, []byte(s.Sheet.Get(sheet.Statement)), wording.English)
			if !slices.Equal(again.Sheet, s.Sheet) {
				t.Errorf("the kept statement gives another sheet: %q", again.Sheet)
			}
		})
	}
}

func TestAStatementAsEditorsSaveIt(t *testing.T) {
	clean := pasteOf(t, "plain.txt")
	windows := "\ufeff" + strings.ReplaceAll(string(clean), "\n", "\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	want := readSoundly(t, clean, wording.English).Sheet
	for _, saved := range [][]byte{[]byte(windows), wide} {
		if got := readSoundly(t, saved, wording.English).Sheet; !slices.Equal(got, want) {
			t.Errorf("got %q", got)
		}
	}
}

func TestRefusals(t *testing.T) {
	for pasted, want := range map[string]string{
		" \n\u200b":                        "is empty",
		"int main() {\n  return 0;\n}\n":   "doesn't look like a statement",
		"3\n1 2 3\n":                       "doesn't look like a statement",
		strings.Repeat("a ", maxTextBytes): "at most 256 KiB",
		strings.Repeat("a ", MaxBytes/2+1): "at most 2 MiB",
	} {
		_, err := Read([]byte(pasted), wording.English)
		mistake, isMistake := errors.AsType[*syntax.Mistake](err)
		if !isMistake || !strings.Contains(err.Error(), want) || mistake.In(wording.Russian) == err.Error() {
			t.Errorf("%.20q: %v", pasted, err)
		}
	}
}

// task writes a statement with a picture, constraints that semicolons part, and samples.
func task(picture, constraints string, samples ...string) []byte {
	text := "# Pebbles\n\n## Problem Statement\n\nSolve it.\n\n## Constraints\n\n- " +
		strings.ReplaceAll(constraints, "; ", "\n- ") +
		"\n\n## Input\n\nThe input is given in the following format:\n\n> " +
		strings.ReplaceAll(picture, "\n", "\n> ") +
		"\n\n## Output\n\nPrint the answer.\n"
	for _, sample := range samples {
		text += "\n## Sample Input\n\n```\n" + sample + "\n```\n\n## Sample Output\n\n```\n1\n```\n"
	}
	return []byte(text)
}

func TestWhatIsNotKnownIsMarked(t *testing.T) {
	const (
		array = "$N$\n$A_1$ $\\dots$ $A_N$"

		guessedLayout = "# A guess: the layout, from the samples. Check it, and delete this comment.\n"
		guessed       = "\n# A guess: the lines below, from the samples. Correct them, and delete this comment.\n"
	)
	for name, c := range map[string]struct {
		pasted []byte
		want   string
	}{
		"a value with no bound": {
			task(array, `$1 \le N \le 9$`, "2\n0 700"),
			"N\nA[N]\n\n1 <= N <= 9\n" + guessed + "0 <= A <= 10^3\n",
		},
		"a bound with one end": {
			task("$N$ $K$", `$N \le 50$; $1 \le K$`, "2 7"),
			"N K\n\nN <= 50\n1 <= K\n" + guessed + "1 <= N\nK <= 100\n",
		},
		"a count with no least value": {
			task(array, `$N \le 9$; $|A_i| \le 5$`, "2\n0 4"),
			"N\nA[N]\n\nN <= 9\n|A| <= 5\n" + guessed + "1 <= N\n",
		},
		"a count that only a total bounds": {
			task("$N$\n$A_1$ $\\dots$ $A_N$", `$1 \le N$; $2 \le A_i$; The sum of $A_i$ is at most $50$.`, "2\n3 4"),
			"N\nA[N]\n\n1 <= N\n2 <= A\nsum(A) <= 50\nN <= 25\n",
		},
		"terms that only their sum bounds from below": {
			task(array, `$1 \le N \le 9$; $A_i \le 5$; $1 \le \sum_{i=1}^N A_i \le 20$`, "2\n3 4"),
			"N\nA[N]\n\n1 <= N <= 9\nA <= 5\n1 <= sum(A) <= 20\n" + guessed + "1 <= A\n",
		},
		"values that look like positions": {
			task(array, `$1 \le N \le 500$`, "4\n3 4 1 1"),
			"N\nA[N]\n\n1 <= N <= 500\n" + guessed + "1 <= A <= N\n",
		},
		"a count that the input lacks": {
			task("$A_1$\n$\\vdots$\n$A_N$", `$1 \le N \le 500$`, "3\n4\n1\n1"),
			"repeat N until end\n  A\n\n1 <= N <= 500\n" + guessed + "1 <= A <= 100\n",
		},
		"a real number beside a guess": {
			task("$X$ $K$", `$0.5 \le X \le 9$; $X$ is a real number with exactly two digits after the point.`,
				"1.25 3"),
			"X K\n\n0.5 <= X <= 9\nX is fixed(2)\n" + guessed + "1 <= K <= 100\n",
		},
		"an empty word": {
			task("$K$\n$S$", `$0 \le |S| \le 9$; $S$ consists of digits.; $1 \le K \le 5$`, "3\n12", "4"),
			"K\nS\n\n0 <= |S| <= 9\n1 <= K <= 5\nS: [0-9]*\n",
		},
		"a word with no letters": {
			task("$S$", `$1 \le |S| \le 5000$`, "fjord"),
			"S\n\n1 <= |S| <= 5000\n" + guessed + "S: [a-z]+\n",
		},
		"a bound that the second sample breaks": {
			task(array, `$1 \le N \le 9$; $1 \le A_i \le N$`, "2\n1 2", "1\n70"),
			"N\nA[N]\n\n1 <= N <= 9\n" + guessed + "1 <= A <= 100\n\n# unread: $1 \\le A_i \\le N$\n",
		},
		"a layout that the samples lack": {
			task(array, `$1 \le N \le 9$; $1 \le A_i \le 7$`, "5\n4 5 6 7", "3\n7 7"),
			guessedLayout + "N\nA[N-1]\n\n1 <= N <= 9\n1 <= A <= 7\n",
		},
		"a picture that isn't understood": {
			task("$N$ $K$\n$A_1$ $\\dots$ $A_M$", `$1 \le K \le N \le 9$; $1 \le A_i \le 7$`, "3 1\n4 5 6", "2 2\n7 7"),
			guessedLayout + "N K\nA[N]\n\n1 <= K <= N <= 9\n1 <= A <= 7\n\n# unread: $N$ $K$ $A_1$ $\\dots$ $A_M$\n",
		},
		"no layout and no sample": {task("$N$\n$A_1$ $\\dots$ $A_M$", `$1 \le N \le 9$`), ""},
	} {
		t.Run(name, func(t *testing.T) {
			if got := readSoundly(t, c.pasted, wording.English).Sheet.Get(sheet.Format); got != c.want {
				t.Errorf("got\n%s\nwant\n%s", got, c.want)
			}
			inRussian := readSoundly(t, c.pasted, wording.Russian).Sheet.Get(sheet.Format)
			if strings.Count(inRussian, sheet.GuessMark.RU) != strings.Count(c.want, sheet.GuessMark.EN) {
				t.Errorf("in Russian:\n%s", inRussian)
			}
		})
	}
}

func TestAGraphMayBeOneVertex(t *testing.T) {
	const edges = "$N$ $M$\n$u_1$ $v_1$\n$\\vdots$\n$u_M$ $v_M$"
	for sizes, want := range map[string]string{
		`$1 \le N \le 9$; $0 \le M \le 9$`: "1 <= u, v <= N\nu < v\n",
		`$2 \le N \le 9$; $0 \le M \le 9$`: "1 <= u < v <= N\n",
		`$1 \le N \le 9$; $1 \le M \le 9$`: "1 <= u < v <= N\n",
	} {
		pasted := task(edges, sizes+`; $1 \le u_i < v_i \le N$`, "3 1\n1 2")
		if got := readSoundly(t, pasted, wording.English).Sheet.Get(sheet.Format); !strings.HasSuffix(got, want) {
			t.Errorf("%s:\n%s", sizes, got)
		}
	}
}

func TestALayoutThatNoSampleSettlesIsUnread(t *testing.T) {
	const (
		count = "The first line contains an integer $n$ ($1 \\le n \\le 9$). "
		list  = "Then $n$ integers $a_i$ ($1 \\le a_i \\le 9$) follow."
		apart = "After an empty line, the next line contains an integer $b$ ($1 \\le b \\le 9$)."
	)
	for _, c := range []struct{ input, sample, want string }{
		{count + list, "1\n5", list},
		{count + list, "2\n5 6", ""},
		{count + apart, "", apart},
		{"The input contains a sequence of integers, which ends with 0.", "5 6 0", ""},
	} {
		pasted := "# Sum\n\nAdd them.\n\n## Input\n\n" + c.input + "\n\n## Output\n\nPrint it.\n"
		if c.sample != "" {
			pasted += "\n```input1\n" + c.sample + "\n```\n\n```output1\n5\n```\n"
		}
		text := readSoundly(t, []byte(pasted), wording.English).Sheet.Get(sheet.Format)
		if got := strings.Join(sheet.Unread(text), " "); text == "" || got != c.want {
			t.Errorf("with the sample %q:\n%s", c.sample, text)
		}
	}
}

func TestManyUnreadSentencesFitAFormat(t *testing.T) {
	constraints := `$1 \le N \le 9$`
	for i := range 60 {
		constraints += "; It is guaranteed that $N$ is " + strings.Repeat("very ", 90+i) + "lucky."
	}
	unread := sheet.Unread(readSoundly(t, task("$N$", constraints, "3"), wording.English).Sheet.Get(sheet.Format))
	if len(unread) < 2 {
		t.Errorf("unread: %q", unread)
	}
}

func TestTheLayoutPartsASampleFromItsAnswer(t *testing.T) {
	const pasted = "Tall Hats\n\nFind the tallest hat that the hatter has ever made.\n\nInput\n" +
		"The first line contains an integer $n$ ($1 \\le n \\le 9$). " +
		"Each of the next $n$ lines contains an integer $h$ ($1 \\le h \\le 50$).\n\nOutput\nPrint it.\n\n" +
		"Sample Input 1\tSample Output 1\n2\n30\n40\n40\n"
	s := readSoundly(t, []byte(pasted), wording.English).Sheet
	if s.Get("sample-1") != "2\n30\n40\n" || s.Get("answer-1") != "40\n" {
		t.Errorf("got %q", s)
	}
}

func TestAnInteractiveProblemHasNoFormatAndNoTests(t *testing.T) {
	pasted := strings.Replace(string(task("$N$", `$1 \le N$`, "3")), "Solve it.", "This is an interactive task.", 1)
	got := readSoundly(t, []byte(pasted), wording.English).Sheet
	want := sheet.Sheet{
		{Name: sheet.Title, Text: "Pebbles"}, {Name: sheet.Statement, Text: pasted},
		{Name: sheet.Interactive, Text: "yes"},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestTheSummaryHasEachLinesSentence(t *testing.T) {
	got := readSoundly(t, task("$N$\n$K$", `$1 \le N \le 9$`, "3\n4"), wording.English).Summary
	want := []Line{
		{sheet.Title, "Pebbles", "Pebbles"},
		{sheet.Format, "N\nK", "$N$\n$K$"},
		{sheet.Format, "1 <= N <= 9", `$1 \le N \le 9$`},
		{sheet.Format, "1 <= K <= 100", ""},
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func BenchmarkRead(b *testing.B) {
	for file := range styles {
		pasted := pasteOf(b, file)
		b.Run(file, func(b *testing.B) {
			for b.Loop() {
				if _, err := Read(pasted, wording.English); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func FuzzRead(f *testing.F) {
	for file := range styles {
		f.Add(pasteOf(f, file))
	}
	f.Fuzz(func(t *testing.T, pasted []byte) {
		if _, err := Read(pasted, wording.English); err == nil {
			readSoundly(t, pasted, wording.English)
		}
	})
}
