package search

import (
	"errors"
	"slices"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/format/shrink"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

const (
	repeatsToBelieve = 3 // of a failure, before it is shrunk
	// In percent of the budget for shrinking: what a hang gets, and after how much the slower changes are left out.
	hangShare, thoroughShare = 20, 20
)

// shrinker makes a failing input simpler, for as long as it stays valid and fails in the same way.
type shrinker struct {
	options  *Options
	problem  *problem.Problem
	hints    generate.Hints
	executor *executor

	hasFormatDoubt bool
	oracleLimit    time.Duration // on a small test
	quickestPass   time.Duration // of the program
	mayBeWarm      bool
	passed         func(*trial) // is told of each timed run that ends well

	hasMetRefusal bool
	err           error
}

// shrinkSimplest takes the simplest failure that repeats: shrinking one that doesn't would only follow chance.
func (s *shrinker) shrinkSimplest(failures []*trial) *trial {
	compare := simplerFirst(s.problem)
	slices.SortStableFunc(failures, func(a, b *trial) int { return compare(a.in, b.in) })
	i := slices.IndexFunc(failures, s.repeats)
	if i < 0 {
		failures[0].IsFlaky = true
		return failures[0]
	}
	found := failures[i]
	smallest, isOutOfTime := s.shrink(found, s.options.ShrinkBudget)
	if smallest != found {
		smallest = s.confirmed(smallest)
	}
	if smallest != nil && smallest.Disagreement == nil {
		smallest = s.executor.withBothRuns(smallest)
	}
	if smallest == nil {
		smallest = found
	}
	return shrunkFrom(found, smallest, isOutOfTime)
}

// shrinkHang looks for a smaller input on which the program doesn't end. On a long input it is
// slow rather than stuck, and shrinking would only find the edge of the time limit.
func (s *shrinker) shrinkHang(found *trial) *trial {
	if found.in.Size > largeInput || s.quickPlan(found).programLimit == 0 {
		return found
	}
	smallest, isOutOfTime := s.shrink(found, s.options.ShrinkBudget/100*hangShare)
	if smallest == found {
		return found
	}
	how := s.executor.careful()
	// The verdict is sure by now, but an input that takes some work may be one on which only CPython is slow.
	if s.executor.slow.mayPyPyHelp(found.timed) && !isTrivial(&smallest.Failure) {
		how.programLimit = s.executor.slow.forPyPy
	}
	smallest = s.tryLike(found, smallest.in, how)
	if smallest == nil {
		return found
	}
	return shrunkFrom(found, smallest, isOutOfTime)
}

func shrunkFrom(found, smallest *trial, isOutOfTime bool) *trial {
	t := *smallest
	t.Source, t.Test, t.Recipe, t.TestValues = found.Source, found.Test, found.Recipe, found.Values
	t.IsShrunk, t.OutOfTime = smallest.in != found.in, isOutOfTime
	return &t
}

func (s *shrinker) shrink(found *trial, budget time.Duration) (smallest *trial, isOutOfTime bool) {
	parsed := s.problem.Parse(found.in)
	// A format in doubt would turn an input that is sure to be valid into one that isn't.
	// And the simplest inputs are all alike, so after one was rejected, a small one stays as it is.
	staysAsItIs := isKnownValid(found.in) || len(s.options.Rejected) > 0 && found.in.Size <= smallInput
	if parsed == nil || s.hasFormatDoubt && staysAsItIs {
		return found, false
	}
	clock, runs, quick := newBudget(budget, s.options), 0, s.quickPlan(found)
	clock.start()
	spent := func() time.Duration { return clock.used().counted() }
	smallest = found
	passes := shrink.Shrinker{
		Seed: uint64(s.options.Seed), Hints: s.hints,
		IsOver: func() bool {
			isOutOfTime = isOutOfTime || spent() > budget
			return isOutOfTime || s.err != nil
		},
		IsLate: func() bool { return spent() > budget/100*thoroughShare },
		Fails: func(candidate *read.Input) bool {
			t := s.tryLike(smallest, s.problem.InputOf(candidate), quick)
			if t != nil {
				smallest = t
			}
			runs++
			s.options.Progress(judge.Progress{Stage: judge.Shrinking, Done: runs, Values: smallest.Values})
			return t != nil
		},
	}
	passes.Shrink(parsed)
	return smallest, isOutOfTime
}

// quickPlan gives the simpler inputs little more time than the first took: one that hangs is of no use.
func (s *shrinker) quickPlan(found *trial) plan {
	quick := plan{oracleLimit: max(s.oracleLimit, spareTime), mayBeWarm: s.mayBeWarm}
	if !found.HasNoAnswer {
		quick.oracleLimit = max(quick.oracleLimit, shortLimit(found.expected.Run.Time))
	}
	limit := shortLimit(found.Time)
	if found.Verdict == judge.TimeOut {
		limit = shortLimit(s.quickestPass)
	}
	if (limit < s.executor.timeLimit || found.isLate) && !found.isFoundByChecks() {
		quick.programLimit = limit
	}
	return quick
}

func (s *shrinker) repeats(t *trial) bool {
	careful, repeats := s.executor.carefulFor(t), repeatsToBelieve
	careful.skipsOracle = t.HasNoAnswer
	if t.isLate {
		repeats = 1
	}
	for range repeats {
		again := s.tryLike(t, t.in, careful)
		if again == nil {
			return false
		}
	}
	return true
}

// confirmed returns what shrinking ended on, as a run without its shortcuts gives it; or nil if that doesn't repeat.
func (s *shrinker) confirmed(t *trial) *trial {
	isSteady := s.repeats(t)
	if !isSteady {
		return nil
	}
	return s.tryLike(t, t.in, s.executor.carefulFor(t))
}

// tryLike returns nil unless the input fails as the model does. A simpler input that breaks the
// problem's own programs is just one that doesn't do.
func (s *shrinker) tryLike(model *trial, in *problem.Input, how plan) *trial {
	if s.err != nil || in != model.in && s.options.isRejected(in) {
		return nil
	}
	t := s.executor.tryLike(model, in, how)
	isRetracted := in == model.in && t.err != nil && s.executor.isRetracted(t)
	if isRetracted {
		t = s.executor.tryLike(model, in, how)
	}
	if t.timed != nil && t.hasEndedWell() {
		s.passed(t)
	}
	s.hasMetRefusal = s.hasMetRefusal || t.isRefused()
	if _, isBroken := errors.AsType[*judge.Breakage](t.err); !isBroken || in == model.in {
		s.err = t.err
	}
	// An input that the oracle has accepted, or a fixed test, isn't given up for one that the oracle may refuse.
	leavesFixedTest := model.in.Source == judge.Fixed && in != model.in && s.hasMetRefusal
	if t.err != nil || !t.failsLike(model) || t.HasNoAnswer && (!model.HasNoAnswer || leavesFixedTest) {
		return nil
	}
	// A simpler input may be of a kind on which the oracle can't be trusted.
	isUntrusted := in != model.in && s.executor.isRetracted(t)
	if isUntrusted {
		return nil
	}
	return t
}
