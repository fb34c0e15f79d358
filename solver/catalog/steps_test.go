package catalog_test

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
	"upsolve/solver/sport"
)

// shownAnswer returns the part of the answer that a last step shows.
func shownAnswer(step solver.Step) []solver.Item {
	return step.Scene.(interface{ Answer() []solver.Item }).Answer()
}

func TestLastStepIsTheAnswer(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		rapid.Check(t, func(t *rapid.T) {
			run := solved(t, p, p.Format.Append(nil, drawInput(t, p)))
			steps := p.Explain(&run.Input)
			earlier := steps.Step(rapid.IntRange(0, steps.Last).Draw(t, "step"), 0)
			if wording.Russian.Fact(p, earlier.Narration) == "" {
				t.Fatalf("no words for %v", earlier.Narration)
			}
			var shown []int32
			for _, item := range shownAnswer(steps.Step(steps.Last, 0)) {
				shown = append(shown, int32(item.Value))
			}
			if !slices.Equal(shown, run.Answer) {
				t.Fatalf("the last step shows %v, the answer is %v", shown, run.Answer)
			}
		})
	})
}

func TestLargeStepsAreBoundedAndKeepTheFocus(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		run := solved(t, p, generated(p, solver.Recipe{Shape: "random", N: solver.JudgeLimit, Seed: 1}))
		middle := solver.Item{Index: len(run.Answer) / 2, Value: int(run.Answer[len(run.Answer)/2])}
		focus := middle.Value
		if p.ID == "sport" {
			focus = middle.Index + 1
		}
		steps := p.Explain(&run.Input)
		if size := len(fmt.Sprint(steps.Step(steps.Last/2, focus))); size > 2000 {
			t.Errorf("a step takes %d characters", size)
		}
		shown := shownAnswer(steps.Step(steps.Last, focus))
		if !slices.Contains(shown, middle) || slices.ContainsFunc(shown, func(item solver.Item) bool { return int(run.Answer[item.Index]) != item.Value }) {
			t.Errorf("the last step shows %v, with the focus on %v", shown, middle)
		}
	})
}

func TestSportTotalsGrowByEachLegsPhotos(t *testing.T) {
	p := catalog.Find("sport")
	rapid.Check(t, func(t *rapid.T) {
		in := drawInput(t, p)
		steps, photos := p.Explain(in), make([]int, in.Params[1])
		for number := 1; number < steps.Last; number++ {
			seen := map[int32]bool{}
			for i := range in.Params[2] {
				seen[in.Values[((number-1)*in.Params[2]+i)%len(in.Values)]] = true
			}
			for i, total := range steps.Step(number, 0).Scene.(sport.Scene).Totals {
				if seen[int32(i+1)] {
					photos[i]++
				}
				if total.Value != photos[i] || total.IsRaised != seen[int32(i+1)] {
					t.Fatalf("after leg %d, type %d has %+v, want %d", number, i+1, total, photos[i])
				}
			}
		}
	})
}

func TestNarration(t *testing.T) {
	for problem, want := range map[string][]string{
		"virtual-memory": {"6 / 4 / 5 / 2 5 3 6 1", "holds 4 pages", "a hit: page 2", "3 pages have never been used and tie, so the lowest-numbered, page 1,",
			"a hit: page 3", "page 4 leaves because it alone", "page 2 leaves because it has gone unused the longest, since access 1", "After 5 accesses"},
		"sport":       {"3 2 2 / 1 1 2", "tree 1 of 3", "tree 1 to tree 2 and passes 1 type,", "tree 3 to tree 1 and passes 2 different", "tree 2 to tree 3", "After 3 legs"},
		"cutting-out": {"5 2 / 1 1 2 2 2", "2 slots", "fill 5 slots", "fill 2 slots", "1 slot but the array has 2, so 3 copies are impossible", "x = 2 works and x = 3 does not"},
	} {
		p := catalog.Find(problem)
		steps := p.Explain(&solved(t, p, lines(want[0])).Input)
		for number := 0; number <= steps.Last; number++ {
			if got := wording.English.Fact(p, steps.Step(number, 0).Narration); !strings.Contains(got, want[number+1]) {
				t.Errorf("%s, step %d: %s", problem, number, got)
			}
		}
	}
}

func TestEveryMethodIsTaught(t *testing.T) {
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		for _, method := range p.Methods {
			if note := p.Manual.Methods[method.Name]; !strings.Contains(note.Source, "\nfunc "+method.Name+"(") || note.Idea.RU == "" {
				t.Errorf("%s has no lesson, or another's source", method.Name)
			}
		}
	})
}

func TestEveryIdHasARussianTitle(t *testing.T) {
	english := regexp.MustCompile(`[a-z]{2}`)
	eachProblem(t, func(t *testing.T, p *solver.Problem) {
		var titles []string
		for _, test := range p.FixedTests() {
			titles = append(titles, wording.Russian.TestTitle(p, test.Name))
		}
		for _, shape := range p.Shapes {
			titles = append(titles, wording.Russian.Title(p, shape.Name))
		}
		for _, method := range p.Methods {
			titles = append(titles, wording.Russian.Title(p, method.Name))
		}
		if i := slices.IndexFunc(titles, english.MatchString); i >= 0 {
			t.Error(titles[i])
		}
	})
}
