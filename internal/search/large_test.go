package search

import (
	"slices"
	"testing"

	"upsolve/internal/format/generate"
	"upsolve/internal/need"
	"upsolve/internal/problem"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func largeBatch(p *solver.Problem, seed uint32) (batch []solver.Input) {
	task := problem.BuiltIn(p)
	generator := generate.New(task.Format, uint64(seed), generate.Hints{})
	for range 24 {
		parsed, _ := generator.Random(generate.FullSize)
		batch = append(batch, p.TestInput(solver.Test{Text: string(parsed.Text)}))
	}
	return batch
}

func occurrences(values []int32) []int {
	counts := make([]int, solver.JudgeLimit+1)
	for _, value := range values {
		counts[value]++
	}
	return slices.DeleteFunc(counts, func(count int) bool { return count == 0 })
}

func TestLargeInputsAreValid(t *testing.T) {
	need.Time(t)
	t.Parallel()
	for _, p := range catalog.All() {
		for seed := range uint32(3) {
			for i, in := range largeBatch(p, seed) {
				invalid := p.Validate(p.Format.Append(nil, &in))
				if invalid != nil {
					t.Errorf("%s, seed %d, test %d: %v", p.ID, seed, i, invalid)
				}
			}
		}
	}
}

func TestLargeInputsReachTheExtremes(t *testing.T) {
	need.Time(t)
	t.Parallel()
	for _, p := range catalog.All() {
		f, batch := &p.Format, largeBatch(p, Defaults().Seed)
		expect := func(what string, holds func(in solver.Input) bool) {
			if !slices.ContainsFunc(batch, holds) {
				t.Errorf("%s: no input has %s", p.ID, what)
			}
		}
		for i, param := range f.Params {
			expect("the largest "+param.Name, func(in solver.Input) bool { return in.Params[i] == f.Bound(&in, param.Max, solver.JudgeLimit) })
			if param.Max == "" { // a size, which stays large
				expect(param.Name+" below the limit", func(in solver.Input) bool { return in.Params[i] < solver.JudgeLimit })
			} else {
				expect(param.Name+" = 1", func(in solver.Input) bool { return in.Params[i] == 1 })
			}
		}
		expect("one distinct value", func(in solver.Input) bool { return len(occurrences(in.Values)) == 1 })
		expect("all the distinct values that fit", func(in solver.Input) bool {
			room := min(len(in.Values), f.Bound(&in, f.ValueMax, solver.JudgeLimit))
			return room > 1000 && len(occurrences(in.Values)) == room
		})
	}
}
