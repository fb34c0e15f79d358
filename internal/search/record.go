package search

import (
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// tally is what the tests so far say of the two programs.
type tally struct {
	answered    int
	compared    format.Extremes // of the tests that had an answer
	slowOnFixed int
	quickest    time.Duration // of the program's runs that passed

	smallestRefused, smallestTooHard *trial
	refusedWhileShrinking            bool
	// The tests that the reference didn't refuse, less those that it did.
	formatsLead, generatorsLead int
}

// admit makes sure of a trial's failure, if it has one, and records the trial that is to be believed.
func (j *judging) admit(t *trial) *trial {
	if j.restsOnNonsense(t) {
		t = j.try(t.in, t.pace)
	}
	j.learn(t)
	if j.err == nil && t.Verdict.IsFailure() {
		t = j.confirmed(t)
	}
	if j.err != nil || t.Verdict.IsFailure() && j.isUnconfirmed() && j.mayBeRefused(t) {
		t.Verdict = judge.Skipped
		return t
	}
	if t.Verdict.IsFailure() && !j.hasFailed() && !j.mayBeRefused(t) && (!t.Verdict.IsOfOutput() || j.vouch(t) == nil) {
		j.Found(&t.Failure, false)
	}
	j.count(t)
	j.record(t)
	return t
}

func (j *judging) learn(t *trial) {
	j.shared.Lock()
	defer j.shared.Unlock()
	j.stopAt(t.err)
	j.trier.learn(t)
}

// confirmed tries again what a shortcut, a cold start or a busy machine may have caused.
func (j *judging) confirmed(t *trial) *trial {
	again := func() {
		pace := t.pace
		pace.mayBeWarm, pace.isCrowded, pace.skipsChecks = false, false, false
		pace.skipsReference = t.HasNoAnswer
		if !t.HasNoAnswer {
			pace.reference = j.patience
		}
		t = j.try(t.in, pace)
		j.learn(t)
	}
	first := t
	switch {
	case t.Verdict == judge.TimeOut && (j.timeOuts == 0 || t.pace.isCrowded || t.WasWarm):
		j.timeOuts++
		if again(); t.Verdict != judge.TimeOut {
			first.IsFlaky, j.report.TooSlow = true, &first.Failure
		}
	case t.WasWarm || t.pace.isCrowded && j.SharesFolder:
		// A fresh run may pass by luck, as when the order of a set decides.
		for tries := 0; tries < 5 && (t == first || !t.Verdict.IsFailure()) && j.err == nil; tries++ {
			again()
		}
	}
	if first.pace.isCrowded && j.SharesFolder && !t.Verdict.IsFailure() {
		j.shared.Lock()
		j.Workers = 1
		j.shared.Unlock()
	}
	if t.HasNoAnswer && t.Verdict.IsFailure() && j.err == nil {
		t = j.askReference(t)
	}
	return t
}

func (j *judging) count(t *trial) {
	smaller := func(old *trial) *trial {
		if t.in.size < size(old) {
			return t
		}
		return old
	}
	lead, step := &j.formatsLead, map[bool]int{false: 1, true: -1}[t.isRefused()]
	if t.in.source == judge.Generated {
		lead = &j.generatorsLead
	}
	*lead += step
	j.stream.isMostlyRefused = j.formatsLead < 0
	switch {
	case t.isRefused():
		j.report.Refused, j.smallestRefused = j.report.Refused+1, smaller(j.smallestRefused)
		// There is no need to wait for the budget to see that nearly all are.
		if j.report.Refused >= 500 && j.report.Refused > 50*j.answered && !j.hasFailed() {
			j.stopAt(j.shortfall())
		}
	case t.HasNoAnswer:
		j.report.Uncompared, j.smallestTooHard = j.report.Uncompared+1, smaller(j.smallestTooHard)
	default:
		j.countAnswered(t)
	}
	if t.Verdict == judge.Passed {
		j.countPassed(t)
	}
}

func (j *judging) countAnswered(t *trial) {
	j.answered++
	j.report.ComparedValues = max(j.report.ComparedValues, t.Values)
	if t.in.answer != nil && t.solution.Verdict != "" {
		j.slowOnFixed++
	}
	if j.patience == 0 || t.in.parsed == nil {
		return
	}
	extremes := t.in.parsed.Extremes()
	for i := range j.compared {
		extremes[i] = max(extremes[i], j.compared[i])
	}
	j.compared = extremes
}

func (j *judging) countPassed(t *trial) {
	if j.quickest == 0 || t.Time < j.quickest {
		j.quickest = t.Time
	}
	switch {
	case t.checked != nil && t.checked.Verdict == "":
		j.report.CheckedTests++
	case j.HasChecks && !t.pace.skipsChecks:
		j.report.Unchecked++
	}
}

// shortfall returns why a search that found nothing is no reason to trust the program, or nil.
func (j *judging) shortfall() error {
	breakage := func(kind judge.BreakageKind, t *trial) error {
		return &judge.Breakage{Kind: kind, Input: t.Input, Run: t.solution.Result}
	}
	switch {
	// A generator is there to make up for a format that allows too much.
	case j.formatsLead+j.generatorsLead < 0 && j.generatorsLead <= 0 && !j.report.IsExhaustive, j.report.Refused > 0 && j.answered == 0:
		return breakage(judge.ReferenceRefusesMost, j.smallestRefused)
	case j.answered == 0 && j.smallestTooHard != nil && j.report.Undecided == nil:
		return breakage(judge.ReferenceTooSlow, j.smallestTooHard)
	case j.answered == 0 && j.report.Undecided == nil:
		return &judge.Breakage{Kind: judge.NoTests}
	default:
		return nil
	}
}

func (j *judging) record(t *trial) {
	j.score.record(t.in, t.Verdict)
	j.report.PeakTime, j.report.PeakMemory = max(j.report.PeakTime, t.Time), max(j.report.PeakMemory, t.Memory)
	if t.Verdict == judge.TooBusy {
		j.busyRuns++
	}
	if t.tookAllItsTime() {
		j.timeOuts++
		if t.in.size < size(j.costly) {
			j.costly = t
		}
	}
	switch {
	case t.Verdict.IsUndecided() && j.report.Undecided == nil:
		j.report.Undecided = &t.Failure
	case t.Verdict == judge.TimeOut:
		if t.in.size < size(j.slow) {
			j.slow = t
		}
	case t.Verdict.IsFailure():
		j.wrong = append(j.wrong, t)
	}
}

func (t *trial) isRefused() bool { return t.solution != nil && t.solution.outcome == problem.Refused }
