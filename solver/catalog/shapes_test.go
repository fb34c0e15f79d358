package catalog_test

import (
	"crypto/sha256"
	"fmt"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/need"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func generated(p *solver.Problem, recipe solver.Recipe) []byte {
	in := p.Generate(recipe)
	return p.Format.Append(nil, &in)
}

// Links name generated tests, so a line of shapes.txt never changes. A new shape adds the one printed here.
func TestShapesAreValidAndPinned(t *testing.T) {
	need.Time(t)
	pinned, err := os.ReadFile("testdata/shapes.txt")
	if err != nil {
		t.Fatal(err)
	}
	sizes := []int{97, 360, 400, 2000, solver.JudgeLimit - 1, solver.JudgeLimit, solver.HardLimit}
	for n := 1; n <= 40; n++ {
		sizes = append(sizes, n, n, n)
	}
	for line := range strings.Lines(string(pinned)) {
		if fields := strings.Fields(line); !catalog.Find(fields[0]).Admits(solver.Recipe{Shape: fields[1], N: 1}) {
			t.Errorf("this shape is gone: %s", line)
		}
	}
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		t.Parallel()
		for _, shape := range p.Shapes {
			hash := sha256.New()
			for i, n := range sizes {
				recipe := solver.Recipe{Shape: shape.Name, N: n, Seed: -uint32(i)}
				if !p.Admits(recipe) {
					continue
				}
				text := generated(p, recipe)
				hash.Write(text)
				if len(solved(t, p, text).Input.Values) != n || n <= solver.JudgeLimit && p.Validate(text) != nil {
					t.Errorf("%v gives %.60q", recipe, text)
				}
			}
			if line := fmt.Sprintf("%s %s %x\n", p.ID, shape.Name, hash.Sum(nil)[:16]); !strings.Contains(string(pinned), line) {
				t.Errorf("shapes.txt lacks: %s", line)
			}
			if !regexp.MustCompile(`^[a-z0-9-]+$`).MatchString(shape.Name) || p.Manual.Shapes[shape.Name].RU == "" {
				t.Errorf("%s has a bad name or no description", shape.Name)
			}
		}
	})
}

func TestShapesKeepTheirWord(t *testing.T) {
	distinct := func(run *solver.Run) int { return len(slices.Compact(slices.Sorted(slices.Values(run.Input.Values)))) }
	for name, holds := range map[string]func(run *solver.Run, n int, summary []int) bool{
		"virtual-memory all-misses": func(_ *solver.Run, n int, summary []int) bool { return summary[0] == n },
		"virtual-memory all-hits":   func(_ *solver.Run, n int, summary []int) bool { return summary[1] == n },
		"sport k-coprime":           func(_ *solver.Run, n int, summary []int) bool { return summary[0] == n },
		"sport k-equals-n":          func(_ *solver.Run, _ int, summary []int) bool { return summary[0] == 1 },
		"sport subtask-3":           func(run *solver.Run, _ int, _ []int) bool { return run.Input.Params[1] <= 10 },
		"sport subtask-4":           func(run *solver.Run, _ int, _ []int) bool { return run.Input.Params[2] <= 10 },
		"cutting-out all-equal":     func(_ *solver.Run, n int, summary []int) bool { return summary[0] == n },
		"cutting-out all-distinct":  func(run *solver.Run, n int, _ []int) bool { return distinct(run) == n },
	} {
		problem, shape, _ := strings.Cut(name, " ")
		p := catalog.Find(problem)
		for n := 1; n < 300; n++ {
			if run := solved(t, p, generated(p, solver.Recipe{Shape: shape, N: n, Seed: uint32(n)})); !holds(run, n, run.Summary(p).Numbers) {
				t.Errorf("%s at n = %d", name, n)
			}
		}
	}
}

func TestLinearAndTextbookAgreeOnTheFixedTests(t *testing.T) {
	need.Time(t)
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		for _, test := range p.FixedTests() {
			in := p.TestInput(test)
			run := solved(t, p, p.Format.Append(nil, &in))
			want := slices.Clone(run.Answer)
			if run.Solve(p.Methods[1]); !slices.Equal(run.Answer, want) {
				t.Error(test.Name)
			}
		}
	})
}
