package paste

import (
	"strings"
	"testing"
)

// lines writes a wanted text with ~ for a backtick.
func lines(text ...string) string { return strings.ReplaceAll(strings.Join(text, "\n"), "~", "`") }

func paragraphs(text ...string) string { return lines(strings.Join(text, "\n\n")) + "\n" }

type example struct{ name, pasted, want string }

// check also wants the same of the kept text, and of the result itself.
func check(t *testing.T, examples []example) {
	t.Helper()
	for _, e := range examples {
		t.Run(e.name, func(t *testing.T) {
			fromWindows := strings.ReplaceAll(e.pasted, "\n", "\r\n")
			unbroken := strings.ReplaceAll(Text(e.pasted), " ", "\u00a0")
			for _, text := range []string{e.pasted, Text(e.pasted), fromWindows, unbroken, e.want} {
				if got := Markdown(text); got != e.want {
					t.Fatalf("Markdown(%q)\n got %q\nwant %q", text, got, e.want)
				}
			}
		})
	}
}

const codeforcesPage = `<!DOCTYPE html><html><head><title>Problem</title><script>var a = "<p>";</script></head><body>
<div class="menu"><a href="/">Home</a></div><div class="problem-statement"><div class="header">
<div class="title">A. Fence</div><div class="time-limit"><div class="property-title">time limit per test</div>1 second
</div></div><div><p>A plank costs 5$. Find $$$$$$\sum a_i$$$$$$ and print
"<span class="tex-font-style-tt">! $$$x$$$</span>" or <span class="tex-font-style-tt">NO</span>.</p>
<center><img class="tex-graphics" src="a.png"></center></div>
<div class="input-specification"><div class="section-title">Input</div><p>It has $$$n$$$ ($$$0 &lt; n$$$).</p></div>
<div class="sample-tests"><div class="section-title">Example</div><div class="input"><div class="title">Input
<div class="input-output-copier">Copy</div></div><pre><div class="test-example-line">2</div>` +
	`<div class="test-example-line">$$$ *a*</div></pre></div><div class="output"><div class="title">Output</div>
<pre>1<br>2<br></pre></div></div></div><div id="footer">Privacy</div></body></html>`

const atCoderPage = `<html><body><ul><li>Tasks</li></ul>
<div><span class="h2">B - Fence <a class="btn">Editorial</a></span>
<p>Time Limit: 2 sec</p><div id="task-statement"><span class="lang"><span class="lang-ja"><h3>入力</h3></span>
<span class="lang-en" style="display: none"><h3>Input<span class="btn btn-copy">Copy</span></h3>
<ul><li><var>1 \leq N</var><ul><li><p>It costs $5 or $6.</p></li></ul></li></ul><pre><var>N</var>
<var>S_1</var><var>S_2</var> 1
</pre></span></span></div></div></body></html>`

func TestPages(t *testing.T) {
	check(t, []example{
		{"Codeforces", codeforcesPage, paragraphs("# A. Fence", "time limit per test: 1 second",
			`A plank costs 5\$. Find $\sum a_i$ and print "! $x$" or ~NO~.`, "## Input", "It has $n$ ($0 < n$).",
			"## Example", "### Input", "~~~\n2\n$$$ *a*\n~~~", "### Output", "~~~\n1\n2\n~~~")},
		{"old Codeforces", `<p>Read <span class="tex-span">1 ≤ <i>a</i><sub><i>i</i></sub> ≤ 2·10<sup>5</sup></span>,
			<img class="tex-formula" src="f.png">.</p>`, paragraphs(`Read $1 \le a_{i} \le 2 \cdot 10^{5}$, ` +
			LostFormula + ".")},
		{"AtCoder", atCoderPage, paragraphs("# B - Fence", "Time Limit: 2 sec", "## Input", `- $1 \leq N$`,
			`  - It costs \$5 or \$6.`, "> $N$\n> $S_1$ $S_2$ 1")},
		{"acmp", `<table><tr><td><h1>Забор</h1><p>Дано a<sub>i</sub> ≤ 10<sup>9</sup>.</p><table>
			<tr><th>№</th><th>INPUT.TXT</th><th>OUTPUT.TXT</th></tr>
			<tr><td>1</td><td>2<br>
			1&nbsp;2</td><td>3</td></tr></table></td></tr></table>`,
			paragraphs("# Забор", "Дано a_{i} ≤ 10^{9}.", "~~~input1\n2\n1 2\n~~~", "~~~output1\n3\n~~~")},
		{"Kattis", "<table><tr><th>Sample Input 1</th><th>Sample Output 1</th></tr>" +
			"<tr><td><pre>a  b\n\n c\n</pre></td><td><pre>input\n</pre></td></tr></table>",
			paragraphs("~~~input1\na  b\n\n c\n~~~", "~~~output1\ninput\n~~~")},
		{"CSES", `<h1>Fence</h1><ul class="nav"><li>Task</ul>
			<ul class="task-constraints"><li><b>Time limit:</b> 1 s</ul>
			<h1 id="constraints">Constraints</h1><ul><li><span class="math math-inline">1 \le n</span>
			<li><span class="math inline">\(k\)</span></ul>`,
			paragraphs("# Fence", "- Time limit: 1 s", "# Constraints", `- $1 \le n$`, "- $k$")},
		{"informatics", `<nav>Меню</nav><div class="statements_chapter_title">Задача №1. Забор</div><p>Дано \(N\).</p>
			<div class="problem-statement"><div class="sample-tests"><div class="section-title">Примеры</div>
			<div class="input"><div class="title">Входные данные</div><pre class="content">2</pre></div></div></div>
			<div id="submit" class="statements_chapter_title">Сдать</div>`,
			paragraphs("Задача №1. Забор", "Дано $N$.", "## Примеры", "### Входные данные", "~~~\n2\n~~~")},
		{"Timus", `<div>Menu</div><div class="problem_content"><h2 class="problem_title">1000. Fence</h2>
			<h3 class="problem_subtitle">Input</h3>The <i>i</i><sup>th</sup> is below <img src="f.png">.
			<div class="problem_source">Problem Author: X</div></div>`,
			paragraphs("# 1000. Fence", "## Input", "The i-th is below "+LostFormula+".")},
		{"from the middle of a page", `Add.<div class="section-title">Input</div>One &amp; all.`,
			paragraphs("Add.", "## Input", "One & all.")},
		{"a table of data", "<table><tr><td>Group<td>Limit<tr><td>1<td><var>|s| &lt; 5</var></table>",
			paragraphs("| Group | Limit |\n| 1 | $|s| < 5$ |")},
		{"samples in paragraphs", "<p>Add.</p><p>Example</p><p>2</p><p>1 2<br>3 4</p>",
			"Add.\n\nExample\n\n2\n1 2\n3 4\n"},
		{"a fence in a sample", "<p>See</p><pre>```\n</pre>", paragraphs("See", "~~~~\n~~~\n~~~~")},
		{"the clipboard of Windows", "Version:0.9\nStartHTML:0105\nEndHTML:0200\nSourceURL:https://judge.test/1\n" +
			`<html><body><!--StartFragment--><p style="color: red">Add <b>two</b>` +
			`<span hidden>!</span>.</p><!--EndFragment-->`,
			"Add two.\n"},
	})
}

func TestRenderedFormulasComeOnceAsTeX(t *testing.T) {
	const (
		mathML = `<math><msub><mi>a</mi><mi>i</mi></msub><mo>≤</mo><msup><mn>10</mn><mn>5</mn></msup></math>`
		drawn  = `<nobr><span class="math">ai≤105</span></nobr>`
		script = `<script type="math/tex">a_{i} \le 10^{5}</script>`
	)
	described := strings.NewReplacer("<", "&lt;", ">", "&gt;").Replace(mathML)
	var examples []example
	for name, markup := range map[string]string{
		"MathJax 2, saved": `<span class="MathJax_Preview">ai</span><span class="MathJax">` +
			drawn + mathML + `</span>` + script,
		"MathJax 2, copied": `<span class="mjx-chtml MathJax_CHTML" data-mathml="` + described + `">` +
			drawn + `</span>`,
		"MathJax 2, SVG":   `<span class="MathJax_SVG" data-mathml="` + described + `"><svg><g></g></svg></span>`,
		"MathJax 2, apart": `<span class="MathJax_Display"><span class="MathJax">` + drawn + `</span></span>` + script,
		"MathJax 3": `<mjx-container><mjx-math></mjx-math><mjx-assistive-mml>` +
			mathML + `</mjx-assistive-mml></mjx-container>`,
		"KaTeX, copied": `<span class="katex">` + mathML + `<span class="katex-html">ai≤105</span></span>`,
		"KaTeX, saved": `<span class="katex"><math><semantics><mi>a</mi>` +
			`<annotation encoding="application/x-tex">a_{i} \le 10^{5}</annotation></semantics></math></span>`,
		"MathML": mathML,
	} {
		examples = append(examples, example{name, "<p>Let " + markup + " hold.</p>",
			`Let $a_{i} \le 10^{5}$ hold.` + "\n"})
	}
	check(t, append(examples,
		example{"only drawn", `<p>Let <span class="MathJax">` + drawn + "</span> hold.</p>", "Let " +
			LostFormula + " hold.\n"},
		example{"more MathML", `<math><mfrac><mi>min</mi><msqrt><mi>𝑛</mi></msqrt></mfrac><mo>{</mo><mrow>` +
			`<mi mathvariant="normal">o</mi><mi mathvariant="normal">p</mi></mrow>` +
			`<mtext mathvariant="monospace">#</mtext></math>`,
			`$\frac{\min}{\sqrt{n}}\{\mathrm{op}\texttt{\#}$` + "\n"},
	))
}

func TestAnEditorsHTMLIsItsPlainText(t *testing.T) {
	const want = "# Fence\n\n$$$n$$$ <b>\n 1  2\n"
	for _, pasted := range []string{
		"<meta charset='utf-8'><pre>" + strings.ReplaceAll(want, "<", "&lt;") + "</pre>",
		`<meta charset='utf-8'><div style="white-space: pre;"><div><span># Fence</span></div><br>` +
			`<div><span>$$$n$$$</span><span> &lt;b></span></div><div>&nbsp;1  2</div></div>`,
	} {
		if got := Text(pasted); got != want {
			t.Errorf("Text(%q) = %q", pasted, got)
		}
	}
}

func TestAFactorialKeepsItsSign(t *testing.T) {
	got := Markdown("<html><body><p>Solve <var>k!=y</var> for it.</p></body></html>")
	if !strings.Contains(got, "$k!=y$") {
		t.Errorf("got %q", got)
	}
}
