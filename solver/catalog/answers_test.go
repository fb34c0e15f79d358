package catalog_test

import (
	"flag"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func TestMain(m *testing.M) {
	// Defaults, so that every run is the same; the command line overrides them.
	for name, value := range map[string]string{"rapid.seed": "1", "rapid.checks": "1000", "rapid.nofailfile": "true"} {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	os.Exit(m.Run())
}

func eachProblem(t *testing.T, test func(*testing.T, *solver.Problem)) {
	for _, p := range catalog.All() {
		t.Run(p.ID, func(t *testing.T) { test(t, p) })
	}
}

func lines(text string) []byte { return []byte(strings.ReplaceAll(text, " / ", "\n") + "\n") }

func solved(t rapid.TB, p *solver.Problem, text []byte) *solver.Run {
	t.Helper()
	run := new(solver.Run)
	if err := run.Read(p, text); err != nil {
		t.Fatalf("%.60q: %s", text, wording.English.Diagnostic(p, err))
	}
	run.Solve(p.Methods[0])
	run.Write()
	return run
}

func drawInput(t *rapid.T, p *solver.Problem) *solver.Input {
	in, f := new(solver.Input), &p.Format
	for _, param := range f.Params {
		in.Params = append(in.Params, rapid.IntRange(1, f.Bound(in, param.Max, 24)).Draw(t, param.Name))
	}
	count, largest := f.Bound(in, f.Count, 0), f.Bound(in, f.ValueMax, 8)
	in.Values = rapid.SliceOfN(rapid.Int32Range(1, int32(largest)), count, count).Draw(t, "values")
	return in
}

func TestKnownAnswers(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		table, err := os.ReadFile(filepath.Join("..", strings.ReplaceAll(p.ID, "-", ""), "testdata", "answers.txt"))
		if err != nil {
			t.Fatal(err)
		}
		var inputs []string
		for _, row := range strings.Split(strings.TrimSpace(string(table)), "\n")[1:] {
			cells := strings.Split(row, " | ")
			inputs = append(inputs, string(lines(cells[1])))
			run := solved(t, p, lines(cells[1]))
			for _, method := range p.Methods {
				run.Solve(method)
				run.Write()
				if string(run.Output) != cells[2]+"\n" {
					t.Errorf("%s, %s: got %q, want %q", cells[0], method.Name, run.Output, cells[2])
				}
			}
		}
		for _, sample := range p.Samples {
			if !slices.Contains(inputs, sample.Input) {
				t.Errorf("answers.txt lacks the sample %q", sample.Input)
			}
		}
	})
}

func TestMethodsAgree(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		var run solver.Run // shared, so that stale buffers would show
		rapid.Check(t, func(t *rapid.T) {
			run.Input = *drawInput(t, p)
			want := solved(t, p, p.Format.Append(nil, &run.Input)).Answer
			for _, method := range p.Methods {
				if run.Solve(method); !slices.Equal(run.Answer, want) {
					t.Fatalf("%s gives %v, the default method %v", method.Name, run.Answer, want)
				}
			}
		})
	})
}

func TestSummaries(t *testing.T) {
	for _, c := range []struct{ problem, input, en, ru string }{
		{"virtual-memory", "3 / 2 / 4 / 1 3 2 1", "3 page faults and 1 hit.", "3 промаха и 1 попадание."},
		{"sport", "6 3 4 / 1 3 2 3 2 2", "3 legs, 2 laps of the track.", "3 этапа, 2 круга по дорожке."},
		{"cutting-out", "5 1 / 1 1 1 1 1", "5 copies. Other answers can be right too.", "5 копий. Верными могут быть и другие ответы."},
	} {
		p := catalog.Find(c.problem)
		fact := solved(t, p, lines(c.input)).Summary(p)
		if en, ru := wording.English.Fact(p, fact), wording.Russian.Fact(p, fact); en != c.en || ru != c.ru {
			t.Errorf("%s: got %q and %q", c.problem, en, ru)
		}
	}
}

func TestLegsTimesLengthPasses32Bits(t *testing.T) {
	p := catalog.Find("sport")
	run := solved(t, p, []byte("200000 2 199999\n2"+strings.Repeat(" 1", 199999)))
	if legs := run.Summary(p).Numbers[0]; string(run.Output) != "200000 199999\n" || legs != 200000 {
		t.Errorf("got %q in %d legs", run.Output, legs)
	}
}

func TestEveryAccessAMissAtFullSize(t *testing.T) {
	const n = solver.JudgeLimit
	p := catalog.Find("virtual-memory")
	in := solver.Input{Params: []int{n, n / 2, n}}
	for i := range int32(n) {
		in.Values = append(in.Values, (n/2+i)%n+1)
	}
	run := solved(t, p, p.Format.Append(nil, &in))
	if faults := run.Summary(p).Numbers[0]; faults != n || !slices.Equal(run.Answer, in.Values[n/2:]) {
		t.Errorf("%d faults, answer %.40q", faults, run.Output)
	}
}
