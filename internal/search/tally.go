package search

import (
	"time"

	"upsolve/internal/format/model"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// tally counts what the tests have covered.
type tally struct {
	answered, unanswered, refused int
	busyAnswers                   int // of the unanswered ones, those that a busy machine is to blame for
	coverage                      coverage
	failedGenerated               map[string][]byte // the generator's tests that didn't pass, by their seeds

	smallestRefused, smallestTooHard *trial
	smallestCrash                    *trial        // of the refusals that were no failed assertion
	hasRefusals                      bool          // the shrinker's count too
	wasSlowOnFixed                   bool          // the oracle, on a test that has an answer
	onFixed                          *judge.Result // its first run that got through a fixed test
	// Accepted inputs minus refused ones, of the format's and of the generator's.
	formatBalance, generatorBalance int

	checked, unchecked     int // of the tests that passed: whether the checked build got to the end
	quickestPass, peakTime time.Duration
	peakMemory             int64
	hasPassed, wasLate     bool
	slowestTrivial         time.Duration // of the tiniest tests that passed
}

func (c *tally) count(t *trial, hasChecks bool) {
	c.peakTime, c.peakMemory = max(c.peakTime, t.Time), max(c.peakMemory, t.Memory)
	balance := &c.formatBalance
	if t.in.Source == judge.Generated {
		balance = &c.generatorBalance
	}
	if t.isRefused() {
		*balance--
		c.refused++
		c.hasRefusals, c.smallestRefused = true, smaller(c.smallestRefused, t)
		if t.expected.IsCrash() {
			c.smallestCrash = smaller(c.smallestCrash, t)
		}
		return
	}
	*balance++
	if t.in.Source == judge.Generated && t.Verdict != judge.Passed {
		c.failedGenerated[t.in.Test] = t.in.Text
	}
	c.coverage.add(t)
	if t.HasNoAnswer && t.expected.Run.Verdict == judge.TooBusy {
		c.busyAnswers++
	}
	if t.expected.IsSlow() {
		c.smallestTooHard = smaller(c.smallestTooHard, t)
	}
	if t.HasNoAnswer {
		c.unanswered++
	} else {
		c.countAnswered(t)
	}
	c.wasLate = c.wasLate || t.isLate
	if t.hasEndedWell() {
		c.countPassed(t, hasChecks)
	}
}

func (c *tally) countAnswered(t *trial) {
	c.answered++
	switch run := t.expected.Run; {
	case t.in.Source == judge.Fixed && run.Verdict != "":
		c.wasSlowOnFixed = true
	case t.in.Source == judge.Fixed && c.onFixed == nil:
		c.onFixed = &run
	}
}

// timePassed is also told of the shrinker's runs.
func (c *tally) timePassed(t *trial) {
	c.hasPassed = true
	if isTrivial(&t.Failure) {
		c.slowestTrivial = max(c.slowestTrivial, t.Time)
	}
	if c.quickestPass == 0 || t.Time < c.quickestPass {
		c.quickestPass = t.Time
	}
}

func (c *tally) countPassed(t *trial, hasChecks bool) {
	c.timePassed(t)
	switch {
	case t.checked != nil && t.checked.Verdict == "":
		c.checked++
	case hasChecks && !t.plan.skipsChecks:
		c.unchecked++
	}
}

func (c *tally) forgetMiss(in *problem.Input) {
	c.unanswered--
	c.coverage.forgetMiss(in.Parsed.Extremes())
}

// isNearlyAllRefused saves waiting for the end of the budget to see that.
func (c *tally) isNearlyAllRefused() bool {
	const least, forEachAnswered = 3000, 50
	return c.refused >= least && c.refused > forEachAnswered*c.answered
}

// whyNoVerdict returns why a search that found nothing is no reason to trust the program, or nil.
func (c *tally) whyNoVerdict(isExhaustive, isUndecided bool) error {
	// A generator is there to make up for a format that allows too much.
	isMostRefused := c.formatBalance+c.generatorBalance < 0 && c.generatorBalance <= 0
	switch {
	case c.smallestCrash != nil && !isUndecided: // the input may be valid after all, and the very one that fails
		return c.smallestCrash.expected.Breakage(c.smallestCrash.in)
	case isMostRefused && !isExhaustive || c.refused > 0 && c.answered == 0:
		return c.smallestRefused.expected.Breakage(c.smallestRefused.in)
	case c.answered > 0 || c.busyAnswers > 0 || isUndecided:
		return nil
	case c.smallestTooHard != nil:
		return c.smallestTooHard.expected.Breakage(c.smallestTooHard.in)
	default:
		return &judge.Breakage{Kind: judge.NoTests}
	}
}

func (c *tally) fill(report *judge.Report, f *model.Format) {
	report.Refused, report.Uncompared = c.refused, c.unanswered
	report.CheckedTests, report.Unchecked = c.checked, c.unchecked
	report.PeakTime, report.PeakMemory = c.peakTime, c.peakMemory
	c.coverage.fill(report, f)
}
