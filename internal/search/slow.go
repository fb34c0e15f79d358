package search

import (
	"cmp"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// A program that is over the time limit may be given more time, for two reasons: PyPy might run it in time, and
// its outputs may be wrong, which says more. A run that ends only thanks to that is late.

// slowLimits is how long a slow program is waited for.
type slowLimits struct {
	allowed  time.Duration // what the runner gives a timed run
	toEnd    time.Duration // for the sake of its output
	forPyPy  time.Duration // PyPy can't make up for more; 0 if the judge won't use it
	isOnPyPy bool          // the judge is known to
}

func newSlowLimits(p *problem.Problem, limit time.Duration, options *Options) slowLimits {
	const times = 5
	l := slowLimits{allowed: limit * time.Duration(max(options.Slowdown, 1)), isOnPyPy: p.Python == sheet.PyPy}
	l.toEnd = max(times*limit, 2*l.allowed)
	if options.IsPython && p.Python != sheet.CPython {
		l.forPyPy = max(language.PyPySpeedUp*limit, times*l.allowed)
	}
	return l
}

// mayPyPyHelp reports whether a slow run leaves it open that PyPy would be in time.
func (l slowLimits) mayPyPyHelp(run *judge.Result) bool { return l.forPyPy > 0 && !run.IsOfPyPy }

func (l slowLimits) longestAfter(run *judge.Result) time.Duration {
	if l.mayPyPyHelp(run) {
		return l.forPyPy
	}
	return l.toEnd
}

// holdToTimeLimit gives its verdict to a late run in which nothing else is wrong.
func (t *trial) holdToTimeLimit(l slowLimits) {
	t.isLate = t.hasMoreTime(l) && t.timed.Verdict != judge.TimeOut && t.Time > l.allowed
	switch {
	case !t.isLate || t.Verdict != judge.Passed || t.WasWarm: // a shortcut says nothing sure of the time
	case l.mayPyPyHelp(t.timed):
		t.Doubt = judge.Doubt{Kind: judge.Interpreter, Verdict: judge.TimeOut}
	default:
		t.Verdict = judge.TimeOut
	}
}

func (t *trial) hasMoreTime(l slowLimits) bool { return t.plan.programLimit > l.allowed }

// needsMoreTime is asked of a time-out, which then gets that with its second chance.
func (s *search) needsMoreTime(t *trial) bool {
	earlier := s.findings.timeOut
	if earlier != nil && s.hasDoubtfulInput(earlier) && !s.hasDoubtfulInput(t) {
		earlier = nil // it settles nothing
	}
	isKnownStuck := earlier != nil && s.findings.isStuckOnTrivial && isTrivial(&t.Failure)
	if t.hasMoreTime(s.executor.slow) || isKnownStuck || t.IsDeadlock() {
		return false
	}
	if s.executor.slow.mayPyPyHelp(t.timed) {
		// Once a time-out is sure, so is the verdict, and only a smaller test or the points are worth the wait.
		return t.in.Size < sizeOf(earlier) || s.score.dependsOn(t.in)
	}
	mayAlwaysBeSlow := !s.tally.hasPassed && s.findings.timeOuts == 0
	return mayAlwaysBeSlow && t.in.Size <= smallInput
}

// withMoreTime runs a time-out again. A program that never ends may fill the memory or the output meanwhile.
func (e *executor) withMoreTime(t *trial) *trial {
	how := e.careful()
	how.programLimit, how.skipsOracle, how.skipsChecks = e.slow.longestAfter(t.timed), t.HasNoAnswer, true
	again := e.try(t.in, how)
	isEndless := slices.Contains([]judge.Verdict{judge.MemoryLimit, judge.OutputLimit}, again.Verdict)
	if isEndless || again.Verdict == judge.TimeOut && !again.isLate {
		same := *t
		same.plan.programLimit = how.programLimit
		if !isEndless && e.slow.mayPyPyHelp(t.timed) {
			same.Waited = how.programLimit
		}
		return &same
	}
	return again
}

// nearMisses are the runs that only PyPy might have in time. Each takes long, and says what the first one said.
type nearMisses struct {
	waited  time.Duration
	largest int // the size of an input
}

func (m *nearMisses) add(t *trial, l slowLimits) {
	if t.Doubt.Kind == judge.Interpreter {
		m.waited += max(t.Time, l.allowed) // if the time is PyPy's, CPython has had its turn too
		m.largest = max(m.largest, t.in.Size)
	}
}

// areEnoughFor leaves room for a far larger input, on which the time-out may be sure.
func (m *nearMisses) areEnoughFor(in *problem.Input) bool {
	const longestWait, farLarger = time.Minute, 2
	return m.waited >= longestWait && in.Size < farLarger*m.largest
}

// What the search spends on a wrong answer when there is a time-out to report anyway.
const (
	shareAfterTimeOut = 25 // percent of the budget
	// It goes on for so many tests, if they take no longer than this.
	leastAfterTimeOut, longestAfterTimeOut = 40, time.Minute
	// It gives up when so many more tests were too slow than weren't.
	mostExtraMisses = 10
)

// runTestsAfterTimeOut looks for a wrong answer: on the inputs where the program is quick, and then, if it
// turns out to end on the others too, on those.
func (s *search) runTestsAfterTimeOut() {
	if !s.small.hasTimedOut || s.hasFailedOnSmallInput() {
		return
	}
	s.compareWithin(s.quickLimit())
	s.compareSlowTests()
	s.runMissedTests()
}

// runMissedTests is for a program that has only been late so far: on a test that was left out, it may never end.
func (s *search) runMissedTests() {
	clock := s.startClockAfterTimeOut()
	for _, in := range s.small.missed {
		if s.findings.hasFailed() || !s.mayGoOn() || !clock.hasUsedLess(shareAfterTimeOut) {
			return
		}
		s.takeWithin(in, s.executor.lateLimit)
	}
}

func (s *search) startClockAfterTimeOut() *budget {
	clock := newBudget(cmp.Or(s.Budget, DefaultBudget), &s.Options)
	clock.start()
	return &clock
}

// quickLimit is enough for the inputs on which the program has little to do.
func (s *search) quickLimit() time.Duration {
	return shortLimit(cmp.Or(s.tally.quickestPass, s.executor.timeLimit/20))
}

// takeWithin runs one test with more time than the limit.
func (s *search) takeWithin(in *problem.Input, limit time.Duration) {
	s.Progress(judge.Progress{Stage: judge.MoreTime, Wait: limit})
	how := s.executor.careful()
	how.programLimit = limit
	s.take(s.executor.try(in, how))
}

// compareSlowTests runs small tests anew, if the program gets to its end on the simplest that was left out.
func (s *search) compareSlowTests() {
	quick := s.small.programLimit
	mayEnd := !s.findings.isStuckOnTrivial && quick < s.executor.slow.toEnd
	if len(s.small.missed) == 0 || !mayEnd || s.small.hasFailed || s.report.RandomTests >= s.Runs || !s.mayGoOn() {
		return
	}
	s.Progress(judge.Progress{Stage: judge.MoreTime, Wait: s.executor.slow.toEnd})
	probe := s.executor.newTrial(s.small.missed[0], plan{programLimit: s.executor.slow.toEnd})
	run := s.executor.run(probe, judge.Timed)
	s.stopAt(probe.err)
	// One that was just too slow for the short limit shows nothing new.
	if run.Verdict != judge.TimeOut && run.Time > 2*quick {
		s.scheduler = newScheduler(s.problem, s.Seed, s.hints) // the old one has learned to avoid such inputs
		s.pool.jobs, s.small.isOutOfInputs = nil, false
		s.compareWithin(shortLimit(run.Time))
	}
}

// compareWithin runs small tests, and leaves out those that take longer than the limit.
func (s *search) compareWithin(limit time.Duration) {
	clock, start := s.startClockAfterTimeOut(), s.report.RandomTests
	s.small.programLimit, s.small.missed = limit, nil
	longest := longestAfterTimeOut
	if start >= leastAfterTimeOut { // so the program is quick on many inputs
		longest /= 4
	}
	s.runSmallTestsWhile(func() bool {
		done := s.report.RandomTests - start
		needsMore := done < leastAfterTimeOut && clock.used().counted() < longest
		return len(s.small.missed) <= done+mostExtraMisses && (needsMore || clock.hasUsedLess(shareAfterTimeOut))
	})
}

// noteMissed is told of a test that had too little time for its time-out to mean anything.
func (s *search) noteMissed(in *problem.Input) {
	s.small.hasDropped = true
	s.small.missed = append(s.small.missed, in)
	slices.SortStableFunc(s.small.missed, simplerFirst(s.problem))
}
