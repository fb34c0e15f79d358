package search

import (
	"slices"
	"testing"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

func largeBatch(p *solver.Problem, seed uint32) (batch []solver.Input) {
	task := BuiltIn(p)
	generator := task.format.NewGenerator(uint64(seed), format.Hints{})
	for range 24 {
		parsed, _ := generator.Random(format.FullSize)
		batch = append(batch, *task.inputOf(parsed).builtIn)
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

func TestLargeRandomTestsFindWhatTheFixedOnesMiss(t *testing.T) {
	for _, c := range []struct {
		problem, bug string
		solve        solution
	}{
		{"virtual-memory", "skips stale entries with a 16-bit count", skipsStaleEntriesIn16Bits},
		{"cutting-out", "prints a value 100000 times at most", capsRepeats},
	} {
		t.Run(c.bug, func(t *testing.T) {
			t.Parallel()
			p, options := catalog.Find(c.problem), Defaults()
			options.ShrinkBudget = 0
			report, err := Run(BuiltIn(p), runnerOf(p, c.solve), options)
			// The large random tests run only when all the others have passed.
			if err != nil || report.Failure == nil || report.Failure.Source != judge.LargeRandom {
				t.Errorf("%v, %+.40v", err, report.Failure)
			}
		})
	}
}

// skipsStaleEntriesIn16Bits queues every access, and hangs when an eviction follows a long run of hits.
func skipsStaleEntriesIn16Bits(params []int, accesses []int32, spend func(int)) (resident []int) {
	queue, latest := []int32{0}, make([]int, params[0]+1)
	for page := 1; page <= params[1]; page++ {
		queue, latest[page] = append(queue, int32(page)), page
	}
	head := 1
	for _, page := range accesses {
		if latest[page] == 0 {
			var stale uint16
			for ; latest[queue[head+int(stale)]] != head+int(stale); stale++ {
				spend(100)
			}
			head += int(stale)
			latest[queue[head]] = 0
		}
		queue, latest[page] = append(queue, page), len(queue)
	}
	for page, time := range latest {
		if time > 0 {
			resident = append(resident, page)
		}
	}
	return resident
}

// capsRepeats goes wrong only when k is large and one value fills most of the answer.
func capsRepeats(params []int, values []int32, spend func(int)) []int {
	printed := map[int]int{}
	return slices.DeleteFunc(cutter("")(params, values, spend), func(value int) bool {
		printed[value]++
		return printed[value] > 100_000
	})
}
