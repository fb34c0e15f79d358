package search

import (
	"cmp"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
)

const (
	defaultLargeTests = 24
	leastLargeTests   = 3 // run whatever is left of the budget
)

// The first large tests are extremes, unless the fixed tests have those.
var extremeSizes = [leastLargeTests]generate.Size{
	{Corner: generate.AllHigh}, {IsOneCase: true}, {Corner: generate.ListsLow},
}

func (s *search) wantsLargeTests() bool {
	return s.findings.mayStillFind() && !s.needsTheUser() && s.scheduler.canUseFormat() && !s.report.IsExhaustive
}

func (s *search) largeTestCount() int {
	if s.Runs == Unlimited {
		return cmp.Or(s.LargeRuns, defaultLargeTests)
	}
	return cmp.Or(s.LargeRuns, s.Runs*2/25)
}

// runLargeTests runs one test at a time, since these are the ones that are timed in earnest.
func (s *search) runLargeTests() {
	if !s.wantsLargeTests() {
		return
	}
	share, total := wholeBudget, s.largeTestCount()
	if s.wantsSmallTests() {
		share = largeTestsShare
	}
	defer s.budget.start()()
	generator := generate.New(s.problem.Format, uint64(s.Seed), s.hints)
	asking := newBackoff(s.tally.unanswered > 0)
	oracleLimit := 2 * s.executor.timeLimit
	if s.tally.unanswered > 0 {
		oracleLimit = s.executor.timeLimit
	}
	oracleLimit = max(oracleLimit, s.small.oracleLimit) // it may be slow to start
	var quickLimit time.Duration
	for i := range total {
		if s.findings.hasFailed() || !s.mayGoOn() || i >= leastLargeTests && !s.budget.hasUsedLess(share) {
			s.report.IsCutShort = true
			return
		}
		parsed, err := generator.Random(s.sizeOfLargeTest(i))
		if err != nil { // valid inputs of this size are too rare to make
			return
		}
		in := s.problem.InputOf(parsed)
		in.Source = judge.LargeRandom
		if s.findings.nearMisses.areEnoughFor(in) && (i >= leastLargeTests || s.problem.HasFullTestSet) {
			s.report.IsCutShort = true
			return
		}
		how, isWaiting := plan{oracleLimit: oracleLimit}, asking.isWaiting()
		// The oracle may be slow only on some kinds of input. So it gets a short try at the extremes, and at all
		// once it has answered any.
		if isWaiting {
			how.oracleLimit = cmp.Or(quickLimit, s.executor.timeLimit/8)
			how.skipsOracle = quickLimit == 0 && i >= len(extremeSizes)
		}
		t := s.takeLarge(s.executor.try(in, how))
		asking.note(t.HasNoAnswer && !isWaiting)
		if t.expected.Outcome == oracle.Known {
			quickLimit = min(max(quickLimit, shortLimit(t.expected.Run.Time)), oracleLimit)
		}
		if s.err == nil && !t.isRefused() {
			s.report.LargeTests++
			s.Progress(judge.Progress{Stage: judge.LargeTests, Done: s.report.LargeTests, Total: total})
		}
	}
}

// takeLarge shrinks a disagreement at once: if that withdraws it, the other large tests must still run.
func (s *search) takeLarge(t *trial) *trial {
	t = s.take(t)
	if t.Disagreement != nil && s.err == nil {
		s.shrinkFailure()
	}
	return t
}

func (s *search) sizeOfLargeTest(index int) generate.Size {
	size := generate.FullSize
	if index < len(extremeSizes) && !s.problem.HasFullTestSet {
		size.Corner, size.IsOneCase = extremeSizes[index].Corner, extremeSizes[index].IsOneCase
	}
	return size
}

// backoff asks a slow oracle less and less often, since a brute force would only waste the large tests' time.
// Each test earns one credit, and each miss costs twice as much as the last.
type backoff struct{ credit, cost int }

func newBackoff(hasMissed bool) backoff {
	const firstCost = 4
	if hasMissed {
		return backoff{credit: -leastLargeTests, cost: firstCost}
	}
	return backoff{cost: firstCost}
}

func (b *backoff) isWaiting() bool { return b.credit < 0 }

func (b *backoff) note(isMiss bool) {
	b.credit++
	if isMiss {
		b.credit, b.cost = b.credit-b.cost, 2*b.cost
	}
}
