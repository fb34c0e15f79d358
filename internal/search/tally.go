package search

import (
	"time"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
)

// tally counts what the tests have covered.
type tally struct {
	answered, unanswered, refused int
	mostValues                    int           // in an answered test
	extremes                      read.Extremes // of the answered tests

	smallestRefused, smallestTooHard *trial
	hasRefusals                      bool // the shrinker's count too
	wasSlowOnFixed                   bool // the oracle, on a test that has an answer
	// Accepted inputs minus refused ones, of the format's and of the generator's.
	formatBalance, generatorBalance int

	checked, unchecked     int // of the tests that passed: whether the checked build got to the end
	quickestPass, peakTime time.Duration
	peakMemory             int64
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
		return
	}
	*balance++
	if t.expected.Outcome == oracle.TooHard {
		c.smallestTooHard = smaller(c.smallestTooHard, t)
	}
	if t.HasNoAnswer {
		c.unanswered++
	} else {
		c.countAnswered(t)
	}
	if t.hasEndedWell() {
		c.countPassed(t, hasChecks)
	}
}

func (c *tally) countAnswered(t *trial) {
	c.answered++
	c.mostValues = max(c.mostValues, t.Values)
	c.wasSlowOnFixed = c.wasSlowOnFixed || t.in.Answer != nil && t.expected.Run.Verdict != ""
	if t.in.Parsed == nil {
		return
	}
	extremes := t.in.Parsed.Extremes()
	for i, earlier := range c.extremes {
		extremes[i] = max(extremes[i], earlier)
	}
	c.extremes = extremes
}

func (c *tally) countPassed(t *trial, hasChecks bool) {
	if c.quickestPass == 0 || t.Time < c.quickestPass {
		c.quickestPass = t.Time
	}
	switch {
	case t.checked != nil && t.checked.Verdict == "":
		c.checked++
	case hasChecks && !t.plan.skipsChecks:
		c.unchecked++
	}
}

// isNearlyAllRefused saves waiting for the end of the budget to see that.
func (c *tally) isNearlyAllRefused() bool {
	const least, forEachAnswered = 500, 50
	return c.refused >= least && c.refused > forEachAnswered*c.answered
}

// whyNoVerdict returns why a search that found nothing is no reason to trust the program, or nil.
func (c *tally) whyNoVerdict(isExhaustive, isUndecided bool) error {
	// A generator is there to make up for a format that allows too much.
	isMostRefused := c.formatBalance+c.generatorBalance < 0 && c.generatorBalance <= 0
	switch {
	case isMostRefused && !isExhaustive || c.refused > 0 && c.answered == 0:
		return c.smallestRefused.expected.Breakage(c.smallestRefused.in)
	case c.answered > 0 || isUndecided:
		return nil
	case c.smallestTooHard != nil:
		return c.smallestTooHard.expected.Breakage(c.smallestTooHard.in)
	default:
		return &judge.Breakage{Kind: judge.NoTests}
	}
}

func (c *tally) fill(report *judge.Report, f *model.Format) {
	report.Refused, report.Uncompared, report.ComparedValues = c.refused, c.unanswered, c.mostValues
	report.CheckedTests, report.Unchecked = c.checked, c.unchecked
	report.PeakTime, report.PeakMemory = c.peakTime, c.peakMemory
	if c.unanswered > 0 && c.extremes != nil {
		report.Compared = read.Describe(f, c.extremes)
	}
}
