package search

import "upsolve/internal/judge"

// A search that finds nothing is a pass only if it has compared the answers to so many small random tests.
const leastCompared = 20

// neededTests is lower where there can't be that many.
func (s *search) neededTests() int {
	tried := s.report.RandomTests
	switch {
	case s.problem.HasFullTestSet, s.small.isOutOfInputs && s.scheduler.canUseFormat() && s.tally.unanswered == 0:
		return 0
	case !s.problem.HasAnswers():
		return leastCompared
	case tried >= s.Runs && s.Runs < 2*leastCompared: // the user has asked for no more
		return min(s.Runs, s.tally.unanswered, 1)
	case s.report.IsExhaustive:
		return min(leastCompared, (tried+1)/2)
	default:
		return leastCompared
	}
}

// needsOvertime reports whether more tests would help. They don't if it is the answers that are lacking.
func (s *search) needsOvertime() bool {
	return s.tally.coverage.small < s.neededTests() && s.report.RandomTests < 2*leastCompared &&
		!s.scheduler.generated.areMostlyRepeats() && s.budget.hasOvertimeLeft()
}

// requireEnoughTests takes the pass from a search that has found nothing, if it has tried too little.
func (s *search) requireEnoughTests() {
	compared, generated := s.tally.coverage.small, &s.scheduler.generated
	if compared >= s.neededTests() {
		return
	}
	verdict, cause := judge.TooBusy, judge.SlowRuns
	isMostUnanswered := s.report.RandomTests-compared > compared || s.report.RandomTests >= leastCompared
	switch {
	case !s.problem.HasAnswers():
		verdict, cause = judge.Unchecked, judge.NoReference
	case s.tally.busyAnswers > s.tally.unanswered/2:
		cause = judge.BusyMachine
	case len(s.tally.coverage.compared) == 0 && s.tally.unanswered > 0:
		verdict, cause = judge.Unchecked, judge.SlowReference
	case generated.areMostlyRepeats() && (!s.scheduler.canUseFormat() || s.scheduler.isFormatMostlyRefused):
		s.err = &judge.Breakage{Kind: judge.GeneratorRepeats}
		return
	case isMostUnanswered || s.small.isOutOfInputs:
		cause = judge.SlowReference
	case s.budget.before.isStarved():
		cause = judge.BusyMachine
	}
	s.score.recordAll(verdict)
	s.report.Undecided = &judge.Failure{Result: judge.Result{Verdict: verdict}, Shortage: judge.Shortage{
		Cause: cause, Compared: compared, Samples: s.tally.answered, Agreed: s.executor.itself.checks(),
		Tests: s.report.RandomTests + s.report.LargeTests, LargeTests: s.report.LargeTests,
	}}
}
