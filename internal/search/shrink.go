package search

import (
	"slices"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
)

// pinDown shrinks the simplest failure that repeats: shrinking one that doesn't would only follow chance.
func (j *judging) pinDown() *trial {
	slices.SortStableFunc(j.wrong, func(a, b *trial) int { return j.compare(a.in, b.in) })
	i := slices.IndexFunc(j.wrong, j.failsAgain)
	if i < 0 {
		j.wrong[0].IsFlaky = true
		return j.wrong[0]
	}
	found := j.wrong[i]
	smallest, outOfTime := j.shrink(found, j.ShrinkBudget)
	isFlaky := smallest != found && !j.failsAgain(smallest)
	// Shrinking takes shortcuts, so what it ends on is shown as a careful run gives it.
	if smallest != found && j.patience > 0 {
		smallest = j.tryLike(smallest, smallest.in, j.careful())
	}
	if smallest != nil && (!isFlaky || j.patience == 0) {
		smallest = j.completed(smallest)
	} else {
		smallest = nil
	}
	if smallest == nil {
		smallest, isFlaky = found, false
	}
	j.score.record(smallest.in, smallest.Verdict)
	return shrunkFrom(found, smallest, outOfTime, isFlaky)
}

func shrunkFrom(found, smallest *trial, outOfTime, isFlaky bool) *trial {
	t := *smallest
	t.Source, t.Test, t.Recipe, t.TestValues = found.Source, found.Test, found.Recipe, found.Values
	t.IsShrunk, t.OutOfTime, t.IsFlaky = smallest.in != found.in, outOfTime, isFlaky
	return &t
}

func (j *judging) failsAgain(t *trial) bool {
	careful := j.careful()
	careful.skipsReference = t.HasNoAnswer
	for range 3 {
		if j.tryLike(t, t.in, careful) == nil {
			return false
		}
	}
	return true
}

// shrink makes a failing input simpler for as long as it stays valid and fails in the same way.
func (j *judging) shrink(found *trial, budget time.Duration) (smallest *trial, outOfTime bool) {
	if j.parse(found.in) == nil {
		return found, false
	}
	deadline, runs, quick := j.Now().Add(budget), 0, j.paceFor(found)
	smallest = found
	shrinker := format.Shrinker{
		Seed: uint64(j.Seed), Hints: j.hints,
		IsOver: func() bool {
			outOfTime = outOfTime || j.Now().After(deadline)
			return outOfTime || j.err != nil
		},
		IsLate: func() bool { return deadline.Sub(j.Now()) < budget*4/5 },
		Fails: func(parsed *format.Input) bool {
			t := j.tryLike(smallest, j.inputOf(parsed), quick)
			if t != nil {
				smallest = t
			}
			runs++
			j.Progress(judge.Progress{Stage: judge.Shrinking, Done: runs, Values: smallest.Values})
			return t != nil
		},
	}
	shrinker.Shrink(found.in.parsed)
	return smallest, outOfTime
}

// paceFor gives the simpler inputs little more time than the first took: one that hangs is of no use.
func (j *judging) paceFor(found *trial) pace {
	quick := pace{reference: max(j.referenceHaste, haste), mayBeWarm: true}
	if !found.HasNoAnswer {
		quick.reference = max(quick.reference, hastyLimit(found.solution.Time))
	}
	usual := found.Time
	if found.Verdict == judge.TimeOut {
		usual = j.quickest
	}
	if limit := hastyLimit(usual); limit < j.timeLimit && !found.isFoundByChecks() {
		quick.program = limit
	}
	return quick
}

// shrinkHang looks for a smaller input on which the program doesn't end. On a long input it is
// slow rather than stuck, and shrinking would only find the edge of the time limit.
func (j *judging) shrinkHang(found *trial) *trial {
	if j.patience == 0 || found.in.size > largeInput || j.paceFor(found).program == 0 {
		return found
	}
	smallest, outOfTime := j.shrink(found, j.ShrinkBudget/5)
	if smallest == found {
		return found
	}
	if confirmed := j.tryLike(found, smallest.in, j.careful()); confirmed != nil {
		return shrunkFrom(found, confirmed, outOfTime, false)
	}
	return found
}
