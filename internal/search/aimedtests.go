package search

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
)

const (
	// An aimed test with no longer lists than this costs little more than the program's start.
	shortLength = 10_000
	// How many aimed tests there are for every two large ones.
	shortAimed, longAimed = 8, 1
	// What each of the two kinds may take of the budget, in percent, however much is left.
	shortAimedShare, longAimedShare = 10, 15
)

// runAimedTests looks for bugs in a narrow band: at the program's constants, and at the widths of its types.
func (s *search) runAimedTests() {
	if !s.wantsLargeTests() {
		return
	}
	defer s.budget.start()()
	var short, long []generate.Size
	pairs := s.largeTestCount() / 2
	for _, aim := range s.code.Bands(s.problem.Format) {
		size := aim.Size(s.problem.Format)
		if size.Length <= shortLength && len(short) < shortAimed*pairs {
			short = append(short, size)
		} else if size.Length > shortLength && len(long) < longAimed*pairs {
			long = append(long, size)
		}
	}
	// A brute force answers them up to some length.
	slices.SortStableFunc(short, func(a, b generate.Size) int { return cmp.Compare(a.Length, b.Length) })
	tests := aimedTests{
		search: s, generator: generate.New(s.problem.Format, uint64(s.Seed), s.hints),
		total: len(short) + len(long), slowFrom: math.MaxInt,
	}
	tests.run(short, shortAimedShare)
	tests.run(long, longAimedShare)
}

// aimedTests is the state of that phase.
type aimedTests struct {
	*search
	generator *generate.Generator
	total     int
	slowFrom  int // the size of the smallest input that the oracle has missed, but for tiny ones
}

func (a *aimedTests) run(sizes []generate.Size, share int) {
	clock := newBudget(a.Budget, &a.Options)
	clock.start()
	for _, size := range sizes {
		if a.findings.hasFailed() || !a.mayGoOn() || !clock.hasUsedLess(share) {
			return
		}
		parsed, err := a.generator.Random(size)
		if err != nil { // valid inputs of this size are too rare to make
			return
		}
		in := a.problem.InputOf(parsed)
		in.Source, in.Test = judge.LargeRandom, strconv.FormatInt(size.Aim.Number, 10)
		if a.findings.nearMisses.areEnoughFor(in) {
			return
		}
		t := a.takeLarge(a.executor.try(in, a.planFor(in.Size)))
		if t.HasNoAnswer && in.Size > smallInput {
			a.slowFrom = min(a.slowFrom, in.Size)
		}
		if a.err == nil && !t.isRefused() {
			a.report.AimedTests++
			a.Progress(judge.Progress{Stage: judge.AimedTests, Done: a.report.AimedTests, Total: a.total})
		}
	}
}

// planFor doesn't let an oracle that has proved slow take the phase's time.
func (a *aimedTests) planFor(size int) plan {
	how := plan{oracleLimit: 2 * a.executor.timeLimit, mayBeWarm: size <= largeInput && !a.small.mustBeCold}
	if a.tally.unanswered > 0 {
		how.oracleLimit, how.skipsOracle = a.executor.timeLimit/2, size >= a.slowFrom
		if size <= smallInput {
			how.oracleLimit = spareTime
		}
	}
	how.oracleLimit = max(how.oracleLimit, a.small.oracleLimit) // it may be slow to start
	return how
}
