package catalog_test

import (
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/ints"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func inputFiles(t testing.TB, folder string) map[string][]byte {
	paths, err := filepath.Glob(filepath.Join("testdata", folder, "*.in"))
	if err != nil || len(paths) == 0 {
		t.Fatalf("no files in %s: %v", folder, err)
	}
	files := map[string][]byte{}
	for _, path := range paths {
		if files[strings.TrimSuffix(filepath.Base(path), ".in")], err = os.ReadFile(path); err != nil {
			t.Fatal(err)
		}
	}
	return files
}

func noteKinds(run *solver.Run) (kinds []solver.DiagnosticKind) {
	for _, note := range run.Notes {
		kinds = append(kinds, note.Kind)
	}
	return kinds
}

func TestAcceptedFiles(t *testing.T) {
	notes := map[string][]solver.DiagnosticKind{
		"code-fence":  {solver.SkippedBefore, solver.SkippedAfter},
		"title-above": {solver.SkippedBefore},
		"one-a-line":  {solver.OtherLayout},
	}
	for name, data := range inputFiles(t, "accepted") {
		run := solved(t, catalog.Find("cutting-out"), data)
		if string(run.Output) != "1 2 3\n" || !slices.Equal(noteKinds(run), notes[name]) {
			t.Errorf("%s: answer %q, notes %v", name, run.Output, noteKinds(run))
		}
	}
}

func expectRefusal(t *testing.T, p *solver.Problem, data []byte, want string) {
	t.Helper()
	err := new(solver.Run).Read(p, data)
	if err == nil {
		t.Errorf("%.60q was accepted", data)
		return
	}
	en := wording.English.Diagnostic(p, err)
	if !strings.HasPrefix(en, want) || want == "" {
		t.Errorf("%.60q:\n got %s\nwant %s", data, en, want)
	}
	if wording.Russian.Diagnostic(p, err) == en {
		t.Errorf("no Russian for %s", en)
	}
}

func TestRefusedFiles(t *testing.T) {
	messages := map[string]string{
		"empty":               "there is no input",
		"too-few":             "line 2, column 10: 7 values expected, 5 found",
		"too-many":            "line 2, column 15: 7 values expected, 8 found",
		"cut-off":             "line 2, column 9: the judge cut this test off at “41...”; you can generate",
		"k-above-n":           "line 1, column 3: k is 4, and must be in 1..3",
		"zero-value":          "line 2, column 3: the second value is 0, and must be at least 1",
		"negative":            "line 2, column 3: the second value is -2",
		"decimal":             "line 2, column 3: 2.5 is not an integer",
		"html-entity":         "line 2, column 1: expected an integer for the first value, found “1&nbsp;”",
		"thousands":           "line 2, column 5: 000 has a leading zero, likely after a thousands separator",
		"decimal-comma":       "line 2, column 3: “2,5” could be a decimal or two numbers",
		"invisible-in-number": "line 2, column 3: a zero-width space (U+200B) inside a number",
		"overflow":            "line 2, column 1: the first value is above the limit of 2000000: 18446744073709551617 is too large",
		"huge-count":          "line 1, column 1: n is above the limit of 2000000",
		"output-pasted-too":   "line 3, column 1: text after the end of the input",
	}
	for name, data := range inputFiles(t, "refused") {
		expectRefusal(t, catalog.Find("cutting-out"), data, messages[name])
	}
}

func TestRefusals(t *testing.T) {
	for _, c := range [][3]string{
		{"cutting-out", "3", "line 1, column 2: the input ends before k"},
		{"cutting-out", "3 1\n1,5 2", "line 2, column 1: “1,5” could be"},
		{"cutting-out", "3 1\n1 2,\u200b5", "line 2, column 3: “2,<U+200B>5” could be"},
		{"cutting-out", "3 1\n1 2\n…\n```", "line 3, column 1: the judge cut"},
		{"cutting-out", "3 1\n1 2 3...", "line 2, column 5: the judge cut"},
		{"cutting-out", "3 1\n1 ... 3", "line 2, column 3: expected an integer"},
		{"cutting-out", "3 1\nthen\n1 2 3", "line 2, column 1: expected an integer"},
		{"cutting-out", "3 1\r1\u00a0я 3", "line 2, column 3: expected an integer"},
		{"cutting-out", "1 1\n200 000", "line 2, column 5: 000 has a leading zero"},
		{"cutting-out", "1 1\n1\n２", "line 3, column 1: text after the end"},
		{"cutting-out", "1\x00 1", "line 1, column 1: expected an integer for n, found “1<U+0000>”, which holds a null character"},
		{"cutting-out", "1 1\n" + strings.Repeat("x", 99) + "1", "line 2, column 1: expected an integer for the first value, found “" + strings.Repeat("x", 32) + "…”"},
		{"cutting-out", "1 1\n2000001", "line 2, column 1: the first value is above the limit"},
		{"cutting-out", strings.Repeat(" ", solver.MaxTextBytes+1), "the text is longer than the limit of 64 MiB"},
		{"sport", "4 2 2\n1 1 1 3", "line 2, column 7: value number 4 is 3, and must be in 1..2"},
		{"sport", "2 3 1\n1 1", "line 1, column 3: m is 3, and must be in 1..2"},
		{"virtual-memory", "2\n1\n1\n3", "line 4, column 1: the first value is 3, and must be in 1..2"},
		{"virtual-memory", "2\n1\n4294967297\n1", "line 3, column 1: k is above the limit"},
	} {
		expectRefusal(t, catalog.Find(c[0]), []byte(c[1]), c[2])
	}
}

func TestFormsHoldForEveryProblem(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		clean := p.Samples[0].Input
		want := solved(t, p, []byte(clean))
		for _, form := range []*strings.Replacer{
			strings.NewReplacer("\n", "\r\n"),
			strings.NewReplacer("\n", "\r"),
			strings.NewReplacer(" ", ","),
			strings.NewReplacer(" ", "\u200b\u2003\t", "\n", " \n\n"),
			strings.NewReplacer(" ", "}, {", "\n", ";\n"),
		} {
			text := form.Replace(clean)
			if got := solved(t, p, []byte(text)); !reflect.DeepEqual(got.Input, want.Input) || len(got.Notes) > 0 {
				t.Errorf("%q read as %v, notes %v", text, got.Input, got.Notes)
			}
		}
		if oneLine := solved(t, p, []byte(strings.ReplaceAll(clean, "\n", " "))); !slices.Equal(noteKinds(oneLine), []solver.DiagnosticKind{solver.OtherLayout}) {
			t.Errorf("notes on one line: %v", oneLine.Notes)
		}
	})
}

func TestSoftBounds(t *testing.T) {
	for _, c := range [][3]string{
		{"cutting-out", "2 1 / 200000 1", ""},
		{"cutting-out", "3 1 / 1 2000000 200001", "line 2, column 3: the second value is 2000000, beyond the judge's limit of 200000"},
		{"virtual-memory", "200001 / 1 / 1 / 200001", "line 1, column 1: n is 200001, beyond the judge's limit of 200000"},
	} {
		p, got := catalog.Find(c[0]), ""
		for _, note := range solved(t, p, lines(c[1])).Notes {
			got += wording.English.Diagnostic(p, &note)
		}
		if got != c[2] {
			t.Errorf("%s: got %q", c[1], got)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, folder := range []string{"accepted", "refused"} {
		for _, data := range inputFiles(f, folder) {
			f.Add(data)
		}
	}
	for _, p := range catalog.All() {
		f.Add([]byte(p.Samples[0].Input))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		for _, p := range catalog.All() {
			var run solver.Run
			if err := run.Read(p, data); err != nil {
				if err.Start > err.End || err.End > len(ints.Decode(data)) || wording.Russian.Diagnostic(p, err) == "" {
					t.Fatalf("%s: %+v", p.ID, err)
				}
				continue
			}
			// What was accepted must be the runs of digits in the text, no more and no fewer.
			digits := strings.FieldsFunc(string(ints.Decode(data)), func(r rune) bool { return r < '0' || r > '9' })
			if read := strings.Fields(string(p.Format.Append(nil, &run.Input))); !slices.Equal(read, digits) {
				t.Fatalf("%s: read %v from %q", p.ID, read, data)
			}
			run.Solve(p.Methods[0])
		}
	})
}
