package document_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"golang.org/x/tools/txtar"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/paste"
)

func parse(text string) *document.Document { return document.Parse(paste.Markdown(text)) }

func statements(t testing.TB) []txtar.File {
	archive, err := txtar.ParseFile("testdata/statements.txtar")
	if err != nil {
		t.Fatal(err)
	}
	return archive.Files
}

func partsOf(d *document.Document) string {
	sections := strings.Fields("header legend input constraints output interaction scoring examples notes")
	kinds := map[document.Kind]string{document.Item: " item", document.Figure: " figure", document.Table: " table"}
	lines := []string{"title: " + d.Title}
	for _, section := range [][]document.Section{{document.Header}, {1, 2, 3, 4, 5, 6, 7, 8}} {
		for _, s := range d.Sentences(section...) {
			if s.Kind != document.Verbatim {
				lines = append(lines, sections[s.Section]+kinds[s.Kind]+": "+strings.ReplaceAll(s.Text, "\n", "/"))
			}
		}
	}
	for _, s := range d.Samples {
		lines = append(lines, fmt.Sprintf("sample: %q %q", s.Input, s.Answer))
	}
	for _, joined := range d.Joined {
		lines = append(lines, fmt.Sprintf("joined: %q", joined))
	}
	return strings.Join(lines, "\n") + "\n"
}

func TestTheStatementsOfEachSite(t *testing.T) {
	for pair := range slices.Chunk(statements(t), 2) {
		text, want := string(pair[0].Data), string(pair[1].Data)
		for _, saved := range []string{text, strings.ReplaceAll(text, "\n", "\r\n"), strings.TrimSpace(text)} {
			d := parse(saved)
			if got := partsOf(d); got != want || !d.IsStatement() {
				t.Errorf("%s:\n%s", pair[0].Name, got)
				break
			}
		}
	}
}

func TestCopiedTables(t *testing.T) {
	const head = "input>output/"
	for table, want := range map[string]string{
		"Samples/" + head + "1 2>3/4 5>9":     `[{"1 2\n" "3\n"} {"4 5\n" "9\n"}] []`,
		"Sample/" + head + "1 2>>>3":          `[{"1 2\n" "3\n"}] []`,
		"Sample/" + head + "1/2/3/Metadata/x": `[] ["1\n2\n3\n"]`,
		// These could be cut in several ways.
		"Samples/" + head + "1 2/3/4 5/9":   "[] []",
		"Sample/" + head + "1>3/4>9":        "[] []",
		"Sample/" + head + "1     3/4    9": "[] []",
	} {
		d := parse(strings.NewReplacer("/", "\n", ">", "\t").Replace(table))
		if got := fmt.Sprintf("%q %q", d.Samples, d.Joined); got != want {
			t.Errorf("%s: %s", table, got)
		}
	}
}

func TestSamplesHaveAllTheirLinesAndNoButtons(t *testing.T) {
	for text, want := range map[string]string{
		"Пример/Входные данные/Скопировать//8//Выходные данные/Скопировать//YES": `[{"8\n" "YES\n"}]`,
		"Пример/Входные данныеСкопировать/8/Выходные данныеСкопировать/YES":      `[{"8\n" "YES\n"}]`,
		"Example/Input/Copy/2/OUTPUT/note/Output/Copy/1": `[{"2\nOUTPUT\nnote\n" "1\n"}]`,
	} {
		if got := fmt.Sprintf("%q", parse(strings.ReplaceAll(text, "/", "\n")).Samples); got != want {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestTitles(t *testing.T) {
	for _, above := range []string{"A - Two Cups  / ", "Two Cups\n/problems/cups/img-0001.jpg\nPhoto by Ann"} {
		if title := parse(above + "\nAnn has two cups of tea.\n\nInput\nA number.").Title; title != "Two Cups" {
			t.Errorf("%q: %q", above, title)
		}
	}
}

func TestAFigureMayHaveLostItsSubscripts(t *testing.T) {
	got := partsOf(parse("Input\nIt has the following format:\n\nN\nAx Ay\n"))
	if !strings.Contains(got, "figure: N/Ax Ay\n") {
		t.Error(got)
	}
}

func TestSentences(t *testing.T) {
	for _, want := range []string{
		"It has $n$ lines. | $k$ of them are empty. | Is it so? | Yes!",
		"It has $1. 2$ and `a. B` (one. Two) in it. | Then it ends.",
		"Take some, e.g. Ann's, i.e. $x$, etc. and stop. | Go on.",
		"Даны числа, т. е. $a$ и $b$ (см. Рис. 1). | Они целые, т.е. Простые.",
		"It is $x = 1.$ | Then 2.5 follows.",
		"It lies in [0, 1). | It is small (or so. | Nobody knows.",
		"(This is a remark.) | This is not.",
		`It has "." or "#". | Each is one cell.`,
		"It has 1, 2, ... 9 in it.",
	} {
		text := strings.ReplaceAll(want, " | ", " ")
		d := document.Document{Blocks: []document.Block{{Section: document.Input, Text: text}}}
		var got []string
		for _, s := range d.Sentences(document.Input) {
			got = append(got, s.Text)
		}
		if strings.Join(got, " | ") != want {
			t.Errorf("%q", got)
		}
	}
}

func TestWhatIsNoStatement(t *testing.T) {
	for _, text := range []string{
		"",
		"3\n1 2 3\n",
		"#include <iostream>\nint main() {\n  // Input\n  int n;\n  std::cin >> n;\n}\n",
		"# Input\nn = int(input())\n# Output\nprint(n)\n",
		"Dear Ann,\n\nThe weather is fine. Note that I come on Monday.\n\nYours,\nBob\n",
	} {
		if d := parse(text); d.IsStatement() {
			t.Errorf("%q:\n%s", text, partsOf(d))
		}
	}
}

func TestAStatementMayBeCutAnywhere(t *testing.T) {
	for pair := range slices.Chunk(statements(t), 2) {
		lines := strings.SplitAfter(string(pair[0].Data), "\n")
		for i := range lines {
			checkSamples(t, strings.Join(lines[:i], ""))
			checkSamples(t, strings.Join(lines[i:], ""))
		}
	}
}

// checkSamples sees that no sample is empty or made up.
func checkSamples(t *testing.T, text string) {
	d := document.Parse(text)
	partsOf(d)
	for _, s := range d.Samples {
		values := strings.Fields(s.Input + s.Answer)
		if len(values) == 0 || slices.ContainsFunc(values, func(v string) bool { return !strings.Contains(text, v) }) {
			t.Errorf("%q has the sample %q", text, s)
		}
	}
}

func FuzzParse(f *testing.F) {
	for pair := range slices.Chunk(statements(f), 2) {
		f.Add(string(pair[0].Data))
	}
	f.Fuzz(checkSamples)
}

func BenchmarkParse(b *testing.B) {
	text := string(statements(b)[0].Data)
	for b.Loop() {
		document.Parse(text)
	}
}

func TestAnswersThatFollowAllTheInputs(t *testing.T) {
	inputs := "## Input\n\nA number.\n\n## Output\n\nIts square.\n\n```input1\n2\n```\n\n```input2\n3\n```\n\n"
	for answers, want := range map[string]string{
		"```output1\n4\n```\n\n```output2\n9\n```\n": `[{"2\n" "4\n"} {"3\n" "9\n"}]`,
		"```output1\n4\n```\n":                       `[{"2\n" ""} {"3\n" ""}]`,
	} {
		if got := fmt.Sprintf("%q", parse(inputs+answers).Samples); got != want {
			t.Errorf("with %q: got %s", answers, got)
		}
	}
}
