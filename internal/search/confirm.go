package search

import "upsolve/internal/judge"

// take makes sure of a trial's failure, if it has one, and records the trial that is to be believed.
func (s *search) take(t *trial) *trial {
	t.plan.ctx = nil // its worker is done with it
	t = s.executor.withoutRetracted(t)
	s.learn(t)
	if s.err == nil && t.Verdict.IsFailure() {
		t = s.confirm(t)
	}
	isDoubtful := t.Verdict.IsFailure() && s.hasDoubtfulInput(t)
	isNeedless := s.findings.hasDoubtOfInput() || s.findings.hasSureFailure || s.isRejected(t.in)
	if s.err != nil || isDoubtful && isNeedless || s.isNeedlessDoubt(t) {
		t.Verdict = judge.Skipped
		return t
	}
	if t.Verdict.IsFailure() && !isDoubtful && !s.findings.hasSureFailure {
		s.findings.dropDoubtfulFailures()
		s.announce(t)
	}
	s.tally.count(t, s.HasChecks)
	s.scheduler.isFormatMostlyRefused = s.tally.formatBalance < 0
	if s.tally.isNearlyAllRefused() && !s.findings.hasFailed() {
		s.stopAt(s.tally.whyNoVerdict(false, s.findings.noVerdict() != nil))
	}
	if isDoubtful {
		s.score.record(t.in, judge.Unconfirmed)
	} else {
		s.score.record(t.in, t.Verdict)
	}
	s.findings.record(t)
	s.executor.itself.keep(t)
	s.findings.nearMisses.add(t, s.executor.slow)
	return t
}

func (s *search) learn(t *trial) {
	s.stopAt(t.err)
	s.executor.learn(t)
	if t.isStopped() && t.hasMoreTime(s.executor.slow) && isTrivial(&t.Failure) {
		s.findings.isStuckOnTrivial = true
	}
}

// announce tells of the first failure before it is shrunk, unless the oracle is in doubt.
func (s *search) announce(t *trial) {
	if t.Disagreement != nil { // shrinking may yet withdraw it
		return
	}
	var doubt error
	if t.restsOnAnswer() {
		doubt = s.executor.oracle.Confirm(t.in, t.expected)
	}
	if doubt == nil {
		s.Found(&t.Failure, false)
	}
}

// confirm runs again what a shortcut, a cold start or a busy machine may have caused.
func (s *search) confirm(first *trial) *trial {
	t, mayHaveClashed := first, first.plan.isParallel && s.SharesFolder
	mayBeChance := s.findings.timeOuts == 0 || t.plan.isParallel || t.WasWarm
	switch {
	case t.Disagreement != nil: // its runs have been repeated
	case t.Verdict == judge.TimeOut && t.hasMoreTime(s.executor.slow): // it has had every chance
	case t.Verdict == judge.TimeOut && (mayBeChance || s.needsMoreTime(t)):
		t = s.giveSecondChance(first)
	case t.WasWarm || mayHaveClashed:
		t = s.failAlone(first)
		if t.hasEndedWell() && !mayHaveClashed && s.err == nil {
			t = s.keepIfByChance(first, t)
		}
		if t.isStopped() && s.needsMoreTime(t) { // a fresh run is slower
			t = s.giveSecondChance(t)
		}
	}
	if mayHaveClashed && !t.Verdict.IsFailure() {
		s.pool.workers = 1
	}
	if t.HasNoAnswer && t.Verdict.IsFailure() && s.err == nil {
		t = s.executor.withOracle(t)
		s.stopAt(t.err)
	}
	return t
}

// giveSecondChance repeats a time-out. If it gives way to another verdict, it is reported beside that.
func (s *search) giveSecondChance(first *trial) (t *trial) {
	s.lookForEndlessLoop(first)
	if s.needsMoreTime(first) {
		s.Progress(judge.Progress{Stage: judge.MoreTime, Wait: s.executor.slow.longestAfter(first.timed)})
		t = s.executor.withMoreTime(first)
		s.learn(t)
	} else {
		t = s.runAlone(first)
	}
	s.findings.timeOuts++
	isUnsure := t.isLate && (s.executor.slow.mayPyPyHelp(t.timed) || s.hasDoubtfulInput(first))
	if t.Verdict != judge.TimeOut && !isUnsure && t.Doubt.Kind != judge.Interpreter {
		first.IsFlaky, s.findings.tooSlow = !t.isLate, &first.Failure
	}
	return t
}

// failAlone tries a few times, since a fresh run may pass by luck, as when the order of a set decides.
func (s *search) failAlone(t *trial) *trial {
	const tries = 5
	for range tries {
		t = s.runAlone(t)
		if t.Verdict.IsFailure() || s.err != nil {
			break
		}
	}
	return t
}

// keepIfByChance is for a warm run that failed, where fresh ones pass. If a warm one passes too, the program
// fails by chance, and that must not end as "no failure". Otherwise the shortcut may be to blame.
func (s *search) keepIfByChance(failed, passed *trial) *trial {
	again := s.executor.try(failed.in, failed.plan)
	s.stopAt(again.err)
	if again.hasEndedWell() && again.WasWarm && again.HasNoAnswer == failed.HasNoAnswer {
		return failed
	}
	s.small.mustBeCold = true // or it might hide real failures of this kind
	return passed
}

// runAlone repeats a trial in a fresh process, with the checks, and with no less than the time limit.
func (s *search) runAlone(t *trial) *trial {
	how := s.executor.carefulFor(t)
	how.skipsOracle = t.HasNoAnswer
	again := s.executor.try(t.in, how)
	s.learn(again)
	return again
}
