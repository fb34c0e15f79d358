package search

import (
	"context"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// The checked build is slow to start, so after the first tests it runs on a few only, unless the
// number of tests is set. An output that a fault has spoilt gets its checked run either way.
const alwaysChecked, checkOneIn = 100, 25

// smallTests is how the small random tests stand, between their two phases.
type smallTests struct {
	oracleLimit  time.Duration
	programLimit time.Duration // in place of its own, once it has timed out
	mustBeCold   bool          // warm runs have proved to differ from fresh ones

	unanswered    []*problem.Input // if the format has few inputs
	hasDropped    bool             // some test wasn't judged
	isInOvertime  bool
	isOutOfInputs bool
	hasFailed     bool
	hasTimedOut   bool // or been late

	missed []*problem.Input // that took longer than programLimit; the simplest first
}

func (s *search) mayRunSmallTests() bool {
	isDone := s.small.isOutOfInputs || s.report.RandomTests >= s.Runs || s.needsTheUser() ||
		s.tally.isNearlyAllRefused()
	return s.mayGoOn() && !isDone && s.findings.failure == nil && !s.small.hasFailed
}

// wantsSmallTests leaves those after a time-out to their own phase.
func (s *search) wantsSmallTests() bool { return s.mayRunSmallTests() && !s.small.hasTimedOut }

// runSmallTests stops at a failure, or when a share of the budget is used.
func (s *search) runSmallTests(share int) {
	if !s.wantsSmallTests() {
		return
	}
	defer s.budget.start()()
	s.runSmallTestsWhile(func() bool {
		return !s.small.hasTimedOut && !s.isTimeToCompare() && s.hasTimeForSmallTest(share)
	})
}

func (s *search) runSmallTestsWhile(isWanted func() bool) {
	mayGoOn := func() bool { return s.mayRunSmallTests() && isWanted() }
	if !mayGoOn() {
		return
	}
	s.timeOracle()
	for mayGoOn() {
		s.planSmallTests()
		s.small.isOutOfInputs = s.pool.size() == 0
		if s.small.isOutOfInputs || s.err != nil {
			break
		}
		s.takeSmallTest(s.pool.next())
	}
	s.pool.pause()
	// A test that ran ahead of its turn may be the very hang that used up the time.
	// After a time-out, that waits for the phase that follows.
	for s.mayRunSmallTests() && (!s.small.hasTimedOut || s.small.programLimit > 0) && s.pool.firstFinding() >= 0 {
		s.takeSmallTest(s.pool.take(s.pool.firstFinding()))
	}
	s.report.IsExhaustive = s.small.isOutOfInputs && s.scheduler.isFinite && !s.small.hasDropped
}

func (s *search) hasTimeForSmallTest(share int) bool {
	if s.budget.hasUsedLess(share) || s.report.RandomTests == 0 {
		return true
	}
	s.small.isInOvertime = share == wholeBudget && s.needsOvertime()
	return s.small.isInOvertime
}

// timeOracle finds what the oracle takes to start, as with a sieve, so that only more counts as slow.
func (s *search) timeOracle() {
	if s.small.oracleLimit > 0 {
		return
	}
	s.small.oracleLimit = 2 * s.executor.timeLimit
	if !s.scheduler.canUseFormat() { // so tests can't be made smaller
		return
	}
	generator := generate.New(s.problem.Format, 0, generate.Hints{})
	parsed, err := generator.Random(generate.Size{Length: 1, Values: 1, Largest: 1})
	if err != nil {
		return
	}
	simplest := s.problem.InputOf(parsed)
	effort := oracle.Effort{Time: s.problem.HelperTimeLimit(), MayBeWarm: true}
	expected, err := s.executor.oracle.Expect(simplest, effort)
	switch {
	case err != nil:
		s.stopAt(err)
	case expected.Outcome == oracle.TooHard && s.tally.onFixed != nil: // so it does answer some inputs
		s.small.oracleLimit = shortLimit(s.tally.onFixed.Time)
	case expected.IsSlow():
		s.stopAt(expected.Breakage(simplest))
	default:
		s.small.oracleLimit = shortLimit(expected.Run.Time)
	}
}

func (s *search) planSmallTests() {
	for s.pool.size() < plannedAhead && s.report.RandomTests+s.pool.size() < s.Runs {
		test, err := s.scheduler.next()
		s.stopAt(err)
		if test == nil {
			return
		}
		s.pool.add(test)
	}
}

// startSmallTest decides how a test is run. The work that it returns may run beside others, and
// gives nil for a test that has become too large since it was planned.
func (s *search) startSmallTest(ctx context.Context, test *smallTest) (work func() *trial) {
	isSpared := (s.Runs == Unlimited || s.LargeRuns > 0) && test.number > alwaysChecked || s.small.isInOvertime ||
		s.small.programLimit > s.executor.slow.allowed
	how := plan{
		ctx: ctx, oracleLimit: s.small.oracleLimit, programLimit: s.small.programLimit,
		mayBeWarm: !s.small.mustBeCold, isParallel: s.pool.workers > 1,
		skipsChecks: isSpared && test.number%checkOneIn != 0,
		skipsOracle: s.scheduler.isTooLargeNow(test),
	}
	if how.skipsOracle && !s.scheduler.isFinite {
		return func() *trial { return nil }
	}
	executor := *s.executor // as it stands now
	return func() *trial {
		in, err := test.input(ctx, s.problem)
		if err != nil {
			return &trial{in: &problem.Input{}, err: err}
		}
		return executor.try(in, how)
	}
}

func (s *search) takeSmallTest(t *trial) {
	if t == nil {
		s.small.hasDropped = true
		return
	}
	isRepeat := s.scheduler.noteRun(t.in)
	switch {
	case isRepeat:
		return
	case t.isStopped() && s.small.programLimit > 0 && t.plan.programLimit == s.small.programLimit:
		s.noteMissed(t.in)
		s.adjustSizes(t)
		return
	case t.Verdict.IsFailure() && !t.hasEndedWell() || t.err != nil:
		s.pool.pause() // it is confirmed alone
	case t.expected.Outcome == oracle.TooHard && t.HasNoAnswer:
		t = s.askAgain(t)
	}
	t = s.take(t)
	if s.err != nil || t.isRefused() {
		return
	}
	if !t.plan.skipsOracle {
		s.adjustSizes(t)
	}
	s.small.hasTimedOut = s.small.hasTimedOut || t.isSlow() || t.isLate
	switch {
	case t.hasEndedWell() && !t.HasNoAnswer:
		s.scheduler.noteAnswer(t.in, t.Answer)
	case t.hasEndedWell() && s.scheduler.isFinite:
		s.small.unanswered = append(s.small.unanswered, t.in)
	case t.Verdict.IsFailure() && !t.isSlow():
		s.small.hasFailed = true
	}
	s.report.RandomTests++
	progress := judge.Progress{Stage: judge.RandomTests, Done: s.report.RandomTests}
	if s.Runs != Unlimited {
		progress.Total = s.Runs
	}
	s.Progress(progress)
}

// askAgain gives the oracle a second chance before the tests are made smaller: a busy moment can use up a short limit.
func (s *search) askAgain(t *trial) *trial {
	if t.plan.oracleLimit >= s.executor.timeLimit || t.in.Source != judge.Random ||
		!s.scheduler.limits.allow(t.in.Parsed.Extremes()) {
		return t
	}
	s.pool.pause()
	how := t.plan
	how.ctx, how.isParallel, how.oracleLimit = nil, false, how.oracleLimit+spareTime/2
	if !t.hasMoreTime(s.executor.slow) {
		how.programLimit = 0
	}
	again := s.executor.try(t.in, how)
	if again.isStopped() { // by a busy moment, as it has ended once
		return t
	}
	return again
}

// adjustSizes makes the tests smaller when the program or the oracle was slow.
func (s *search) adjustSizes(t *trial) {
	if s.problem.HasFullTestSet || t.in.Parsed == nil || t.expected.Run.Verdict == judge.TooBusy {
		return
	}
	isSlow := t.isStopped() || t.expected.IsSlow()
	s.scheduler.noteTime(t.in, isSlow)
	if isSlow {
		s.pool.pause() // so that the tests that wait get the new limits
	}
}
