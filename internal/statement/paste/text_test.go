package paste

import (
	"flag"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/need"
)

func TestMarkdown(t *testing.T) {
	check(t, []example{
		{"formulas", "\\(a\\_i\\), \\[b^2\\], $$c\n+ d$$, $e &amp;lt; f$$g$ and h\\[i\\]",
			"$a_i$, $b^2$, $c + d$, $e < f$ $g$ and h[i]"},
		{"triple dollars", "$$$a$$$$$$b$$$ costs 5$, $$$$$$c$$$$$$ 6$", `$a$ $b$ costs 5\$, $c$ 6\$`},
		{"prices", "It costs $5 or $6.", `It costs \$5 or \$6.`},
		{"emphasis", "**Input:** *all* __of__ `**a**`, $a*b*c$ and 2 * 3 * 4",
			"Input: all of `**a**`, $a*b*c$ and 2 * 3 * 4"},
		{"italics", "*N (N ≤ 5)* *$M$*, (*) and (*)", "N (N ≤ 5) $M$, (*) and (*)"},
		{"a star in italics", `*(n ≤ 3 \* k)*`, "(n ≤ 3 * k)"},
		{"links and pictures", "![](a.png)\n[Trees](https://judge.test) have ![](f.png).", "\nTrees have " +
			LostFormula + "."},
		{"tags", "One<br>\n<span style=\"color:red\">x<sub>i</sub></span> <code>&lt;</code> a<b and c>d",
			"One\n\nx_{i} `<` a<b and c>d"},
		{"lists", "* one\n  • two", "- one\n  - two"},
		{"figures", "> $N$\n> \n> $A$\n\n```plain\n$N$  $M$\n```\n", "> $N$\n> $A$\n\n> $N$ $M$\n"},
		{"fences", "```input1\n$a$ **b**<br>\n```\n**c**", "```input1\n$a$ **b**<br>\n```\nc"},
		{"tables", "| a | b |\n|---|:-:|\n| 1<br>2 | 3 |\n", "| a | b |\n| 1 2 | 3 |\n"},
		{"samples in a table", "| Input | Output |\n|---|---|\n| 2<br>1 2 | `3` |\n",
			lines("~~~input1\n2\n1 2\n~~~\n\n~~~output1\n3\n~~~\n\n")},
		{"a tag comes first", "<h1>Fence</h1>\n\n## Input\n\n<pre>1\n2</pre>",
			"\n## Fence\n\n\n## Input\n\n```\n1\n2\n```\n"},
	})
}

func TestUnmarkedSamplesAreNeverChanged(t *testing.T) {
	const data = "\n11 aa\n$$$ $a$\n* **b** \\_ &lt;\n---\n"
	for _, heading := range []string{"Examples", "Sample Input 1", "ПримерыВходные данные", "**Пример**", "Input"} {
		for _, prose := range []string{"$$$n$$$", "nn (1≤n≤1051≤n≤105)", "n\n (1≤n≤105\n)"} {
			got := Markdown("Input\nRead " + prose + ".\nOutput\nPrint.\n" + heading + data + "Note\nSee " +
				prose + ".")
			if !strings.Contains(got, data) || strings.Count(got, " $n$") != 2 {
				t.Errorf("%s, %q: got %q", heading, prose, got)
			}
		}
	}
}

func TestTeX(t *testing.T) {
	check(t, []example{
		{"Kattis", lines(`\problemname{Fence}`, `\illustration{0.3}{a}{By \href{u}{me}}% a comment`,
			`A \emph{long}`, `fence, 5\% ~~red''\ldots`, `\section*{Input}`, `\begin{itemize}\item $1 \le`, `n$`,
			`\item \texttt{\#} or \verb|%|\end{itemize}`, `\begin{tabular}{c|c} a & $b$ \\ \hline \end{tabular}`),
			paragraphs("# Fence", `A long fence, 5% "red"…`, "## Input", `- $1 \le n$`, "- ~#~ or ~%~", "| a | $b$ |")},
		{"Polygon", "\\begin{problem}{Забор}{a.in}{a.out}{1 секунда}{256 мегабайт}\n\\InputFile\n$n$~--- <<число>>.\n" +
			"\\Examples\n\\begin{example}\n\\exmp{2\n\\# --\n}{3\n}%\n\\end{example}\n\\end{problem}",
			paragraphs("# Забор", "input: a.in", "output: a.out", "time limit: 1 секунда", "memory limit: 256 мегабайт",
				"## Input", "$n$ — «число».", "## Examples", "~~~input1\n2\n# --\n~~~", "~~~output1\n3\n~~~")},
	})
}

func TestCopiesOfRenderedFormulas(t *testing.T) {
	const want = `Read $n$ numbers $a_{i}$ ($1 \le a_{i} \le 10^{5}$).`
	const lost = LostFormula
	check(t, []example{
		{"HTML-CSS", "Read n\n numbers ai\n (1≤ai≤105\n).", want},
		{"italics", "Read 𝑛 numbers 𝑎𝑖 (1≤𝑎𝑖≤105).", want},
		{"twice", "Read nn numbers aiai (1≤ai≤1051≤ai≤105).", want},
		{"the TeX last", `Read nnn numbers aiaia_{i} (1≤ai≤1051≤ai≤1051 \le a_{i} \le 10^{5}).`, want},
		{"the TeX between", "Read nnn numbers aia_{i}ai\u200b (1≤ai≤1051 \\le a_{i} \\le 10^{5}1≤ai\u200b≤105).", want},
		{"CommonHTML", "Read \nn\n numbers \na\ni\n (\n1\n≤\na\ni\n≤\n10\n5\n).", want},
		{"KaTeX",
			"Read \nn\nn numbers \na\ni\na \ni\n\u200b\n  " +
				"(\n1\n≤\na\ni\n≤\n10\n5\n1≤a \ni\n\u200b\n ≤10 \n5\n ).", want},
		{"KaTeX, once", "Read \nn numbers \na \ni\n\u200b\n  (\n1≤n≤10 \n5\n ).", "Read n numbers a_{i} (1≤n≤10^{5})."},
		{"KaTeX's fraction", "Let \nk\n≤\nn\n2\nk≤ \n2\nn\n\u200b\n .", `Let $k \le \frac{n}{2}$.`},
		{"KaTeX under an answer",
			"Let \nk\n≤\nn\nk≤n.\nSample Output 1\n1\n1\nHere \nk\nk is odd.\n\nSample Input 2\n2\n2\n",
			"Let $k \\le n$.\nSample Output 1\n1\n1\nHere $k$ is odd.\n\nSample Input 2\n2\n2\n"},
		{"KaTeX starts an explanation",
			"Let \nk\n≤\nn\nk≤n.\nExamples\nSample Output 1\n4\n4\n4\n,\n4\n4,4 are even.\n",
			"Let $k \\le n$.\nExamples\nSample Output 1\n4\n4\n$4,4$ are even.\n"},
		{"an explanation repeats the answer",
			"Let \nk\n≤\nn\nk≤n.\nSample Input 1\n.\n.#.\nSample Output 1\no\no is alone.\n",
			"Let $k \\le n$.\nSample Input 1\n.\n.#.\nSample Output 1\no\no is alone.\n"},
		{"KaTeX in Firefox", "Read nn numbers aiai\u200b (1≤ai≤1051≤ai\u200b≤105).", want},
		{"its picture", "N≤200 000N≤200 000\nN\nN K\nK\nA1\nA1\u200b\n",
			"$N \\le 200\\,000$\n$N$ $K$\n$A_{1}$\n"},
		{"its fraction", "k≤n2k≤2n\u200b", `$k \le n_{2}$`},
		{"twice, with no inequality", "Read nn and kk from 11 to 5050.", "Read $n$ and $k$ from $1$ to $50$."},
		{"a date", "Print DD or MM for 10 to 9999.", "Print DD or MM for 10 to 9999."},
		{"SVG", "Read \n and \n (\n).", "Read " + lost + " and " + lost + " (" + lost + ")."},
		{"a formula was not rendered", "If $$a<b$$ read n\n (1≤n≤5\n).", `If $a<b$ read $n$ ($1 \le n \le 5$).`},
		{"chance", "At hh:mm, 11 or 22 (1 ≤ hh ≤ 11).\n1 ≤ a\n1 ≤ a",
			"At hh:mm, 11 or 22 (1 ≤ hh ≤ 11).\n1 ≤ a\n1 ≤ a"},
	})
}

func TestFlatFormulas(t *testing.T) {
	for flat, want := range map[string]string{
		"−1018≤xi,j≤2⋅109": `-10^{18} \le x_{i,j} \le 2 \cdot 10^{9}`,
		"a1,a2,…,an−1":     `a_{1},a_{2}, \ldots ,a_{n-1}`,
		"1≤ui,vi≤n":        `1 \le u_{i},v_{i} \le n`,
		"cnt1+cntn≤ab":     `\mathrm{cnt}_{1}+\mathrm{cnt}_{n} \le ab`,
		"ai<ai+1":          `a_{i}<a_{i+1}`,
		"li+1≤ri":          `l_{i}+1 \le r_{i}`,
		"m≤n(n−1)2":        `m \le \frac{n(n-1)}{2}`,
		"k≤min(nm,1000)":   `k \le \min (nm,1000)`,
		"x<230":            `x<2^{30}`,
		"n≤256":            `n \le 256`,
		"x≤10100":          `x \le 10^{100}`,
		"109+7":            `10^{9}+7`,
		"10−6":             `10^{-6}`,
		"s=1010":           `s=1010`,
		"0≤x<2k":           `0 \le x<\boxed{2k?}`,
		"xi+1<xi+1":        `x_{i}+1<x_{i}+1`,
		"aN−1":             `a_{N-1}`,
		"x≤240":            `x \le \boxed{240?}`,
		"k≤(n+m)2":         `k \le (n+m)\boxed{2?}`,
	} {
		got := Markdown("Read ai\n (1≤ai≤5\n) with " + flat + "\n.")
		if _, got, _ = strings.Cut(got, "with "); got != "$"+want+"$." {
			t.Errorf("%s gives %s, want %s", flat, got, want)
		}
	}
}

func TestMarker(t *testing.T) {
	for _, want := range [][2]string{
		{"two integers n and m (1 ≤ n,m ≤ 1000)", `two integers $n$ and $m$ ($1 \le n,m \le 1000$)`},
		{"a line with a, b and a1, a2, ..., an", `a line with $a$, $b$ and $a_{1}, a_{2}, \ldots , a_{n}$`},
		{"A row has n - 1 cells, the i-th in [1; 9]", `A row has $n - 1$ cells, the $i$-th in $[1; 9]$`},
		{"integer n, 1 <= n <= 2*105, k < 200 000", `integer $n$, $1 \le n \le 2*10^{5}$, $k < 200\,000$`},
		{"sx ( - 109 ≤ sx ≤ 109)", `$sx$ ( $- 10^{9} \le sx \le 10^{9}$)`},
		{"числа А и В, не превосходящие 109. В строке 105 букв",
			`числа $A$ и $B$, не превосходящие $10^{9}$. В строке 105 букв`},
		{"n ≤ 105 and aᵢ ≤ 10⁹", `$n \le \boxed{105?}$ and $a_{i} \le 10^{9}$`},
		{"n ≤ 240, k ≤ 2n or 10^9", `$n \le 240$, $k \le 2n$ or $10^9$`},
		{"поле NxM из {A, B, .}, с_1 и х3 с n - k", `поле $N \times M$ из $\{A, B, .\}$, $c_1$ и $x_{3}$ с $n - k$`},
		{"x - i-th of <tags> to 10^−6", `$x$ - $i$-th of <tags> to $10^{-6}$`},
		{"k < 2n and n ≤ 105 in 1 ^ 2", `$k < \boxed{2n?}$ and $n \le 10^{5}$ in 1 ^ 2`},
		{"a_{i} ≤ 105", `$a_{i} \le \boxed{105?}$`},
		{"A_1 A_2 ... A_N", `$A_1$ $A_2$ $\ldots$ $A_N$`},
		{"Bob's 'x', `y`, a-z, e.g. C++ and I...", "Bob's 'x', `y`, a-z, e.g. C++ and I..."},
		{"$a$ or $b$, x, 1 ≤ $c$ ≤ 100, 10^9", `$a$ or $b$, x, $1 \le c \le 100$, $10^9$`},
	} {
		if got := Marker(want[0])(want[0]); got != want[1] {
			t.Errorf("%s\n got %s\nwant %s", want[0], got, want[1])
		}
	}
}

func TestSamplesTellNothingOfTheFormulas(t *testing.T) {
	const prose = "n ≤ 105"
	for _, sample := range []string{"```\n2^3 a_{1}\n```", "Example\n$.$.\n.$.$"} {
		if got := Marker(prose + "\n" + sample)(prose); got != `$n \le 10^{5}$` {
			t.Errorf("beside %q: got %s", sample, got)
		}
	}
}

var scraps = []string{
	"$", "$$$", "`", "```", `\`, `\(`, `\)`, "{", "}", "(", ")", "[", "|", "\n", "\n\n", " ", " \n",
	"\u200b", "≤", "^", "_",
	"-", ",", ".", "'", "n", "ai", "10", "5", "𝑛", "В", "\xff", "\U000F0000", "**", "<p>", "<pre>", "</pre>",
	"<table>", "<td>",
	"<math>", "<msub>", "<var>", "<li>", `\section{`, `\begin{tabular}`, `\verb`, `\exmp`, "%", "Examples\n", "&amp;",
}

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the command line can still choose another
	m.Run()
}

func TestNoPastePanics(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		pasted := strings.Join(rapid.SliceOfN(rapid.SampledFrom(scraps), 0, 60).Draw(t, "scraps"), "")
		Marker(pasted)(Markdown(pasted))
		if kept := Text(pasted); !isHTML(pasted) && kept != pasted {
			t.Fatalf("Text(%q) = %q", pasted, kept)
		}
	})
}

func TestHugeAndDeepPastesKeepTheirText(t *testing.T) {
	need.Time(t)
	for _, start := range []string{"", "<p>", `\section{A}`} {
		for _, scrap := range []string{"<div>", "<code><var>", "<li>", "1 ", "1\n", "x,", "(", `\(`, `\t{`, "$a"} {
			markdown := Markdown(start + "Fence " + strings.Repeat(scrap, 10_000/len(scrap)))
			if !strings.Contains(Marker(markdown)(markdown), "Fence") {
				t.Errorf("%q and many %q lose the text", start, scrap)
			}
		}
	}
}

func BenchmarkPage(b *testing.B) {
	for b.Loop() {
		Markdown(codeforcesPage)
	}
}
