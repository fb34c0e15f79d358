package search

import "slices"

// phase is a step of the search. Each looks for itself whether it is needed.
type phase struct {
	name string
	run  func(*search)
}

// Small tests come first: they are quick, and a failure on one needs little shrinking.
var phases = []phase{
	{"given input", (*search).runGivenInput},
	{"small fixed tests", (*search).runSmallFixedTests},
	{"small random tests", (*search).runFirstSmallTests},
	{"tests after a time-out", (*search).runTestsAfterTimeOut},
	{"comparing with itself", (*search).compareKeptTests},
	{"shrinking", (*search).shrinkFailure},
	{"large fixed tests", (*search).runLargeFixedTests},
	{"large random tests", (*search).runLargeTests},
	{"aimed tests", (*search).runAimedTests},
	{"more small tests", (*search).runMoreSmallTests},
	{"unanswered tests", (*search).runUnansweredTests},
	{"colliding keys", (*search).runCollisions}, // last, since most judges have no such test
	{"shrinking again", (*search).shrinkFailure},
	{"shrinking a time-out", (*search).shrinkTimeOut},
	{"shrinking a doubt", (*search).shrinkDoubt},
}

// How much of the budget may be gone by the end of a phase, in percent.
const (
	firstSmallTestsShare = 45
	largeTestsShare      = 70
	wholeBudget          = 100
)

func (s *search) runGivenInput() {
	in := readGiven(s.problem, s.First)
	if in == nil {
		return
	}
	isTried := s.triedAsCollision(in)
	if !isTried {
		s.take(s.executor.try(in, s.executor.careful()))
	}
}

func (s *search) runFirstSmallTests() {
	s.small.hasTimedOut = s.findings.timeOut != nil || s.executor.lateLimit > 0
	if !s.hasFailedOnSmallInput() {
		s.runSmallTests(firstSmallTestsShare)
	}
}

func (s *search) hasFailedOnSmallInput() bool {
	return slices.ContainsFunc(s.findings.unshrunk, func(t *trial) bool { return sizeOf(t) <= smallInput })
}

func (s *search) runMoreSmallTests() {
	if s.findings.mayStillFind() {
		s.runSmallTests(wholeBudget)
	}
}

// runUnansweredTests gives the oracle more time for the inputs that it missed, once every input has been tried.
func (s *search) runUnansweredTests() {
	const mostMisses = 2
	defer s.budget.start()()
	inputs, misses := s.small.unanswered, 0
	slices.SortStableFunc(inputs, simplerFirst(s.problem))
	for _, in := range inputs {
		mayGoOn := s.small.isOutOfInputs && s.problem.HasAnswers() && s.findings.mayStillFind() && s.mayGoOn()
		if !mayGoOn || misses == mostMisses || !s.budget.hasUsedLess(wholeBudget) {
			return
		}
		s.tally.forgetMiss(in) // it is counted anew
		t := s.take(s.executor.try(in, plan{oracleLimit: 2 * s.executor.timeLimit}))
		if t.HasNoAnswer {
			misses++
		}
	}
}

// shrinkFailure makes a finding of the failures so far, unless there is one already that repeats.
func (s *search) shrinkFailure() {
	failures, earlier := s.findings.unshrunk, s.findings.failure
	s.findings.unshrunk = nil
	if len(failures) == 0 || earlier != nil && !earlier.IsFlaky {
		return
	}
	t := s.shrinkWith(func(sh *shrinker) *trial { return sh.shrinkSimplest(failures) })
	// Only now may the reference have turned out to refuse inputs.
	if sure := slices.DeleteFunc(failures, s.hasDoubtfulInput); len(sure) > 0 && s.hasDoubtfulInput(t) {
		t = s.shrinkWith(func(sh *shrinker) *trial { return sh.shrinkSimplest(sure) })
	}
	if s.executor.itself.isWithdrawn(t) {
		s.withdrawDisputes(failures)
		return
	}
	if s.err == nil && t.restsOnAnswer() {
		s.err = s.executor.oracle.Confirm(t.in, t.expected)
		s.executor.explainWrongAnswer(t)
	}
	switch doubt := s.doubtOfInput(t); {
	case s.err != nil:
	case doubt != "":
		s.leaveUnconfirmed(t, doubt)
	case earlier == nil || !t.IsFlaky:
		s.score.record(t.in, t.Verdict)
		s.findings.failure = &t.Failure
		s.Found(&t.Failure, !t.IsFlaky)
	}
}

// shrinkTimeOut makes the smallest time-out the finding, if there is no other.
func (s *search) shrinkTimeOut() {
	t := s.findings.timeOut
	if t == nil {
		return
	}
	if s.findings.failure != nil {
		if !s.hasDoubtfulInput(t) {
			s.findings.tooSlow = &t.Failure
		}
		return
	}
	// A full set of tests starts with the smallest input, so a hang needs no shrinking there.
	if !s.problem.HasFullTestSet && !t.isLate {
		smallest := s.shrinkWith(func(sh *shrinker) *trial { return sh.shrinkHang(t) })
		if s.hasDoubtfulInput(t) || !s.hasDoubtfulInput(smallest) {
			t = smallest
		}
	}
	if doubt := s.doubtOfInput(t); doubt != "" {
		if !s.findings.hasDoubtOfInput() { // which is of a failure that says more
			s.leaveUnconfirmed(t, doubt)
		}
		return
	}
	s.executor.recoverOutput(t)
	s.stopAt(t.err)
	s.findings.failure, s.findings.tooSlow = &t.Failure, nil
}

func (s *search) shrinkWith(shrink func(*shrinker) *trial) *trial {
	sh := &shrinker{
		options: &s.Options, problem: s.problem, hints: s.hints, executor: s.executor,
		oracleLimit: s.small.oracleLimit, quickestPass: s.tally.quickestPass, mayBeWarm: !s.small.mustBeCold,
		passed: s.tally.timePassed, hasMetRefusal: s.tally.hasRefusals, hasFormatDoubt: s.formatDoubt != "",
	}
	t := shrink(sh)
	s.stopAt(sh.err)
	s.tally.hasRefusals = sh.hasMetRefusal
	return t
}
