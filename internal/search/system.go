package search

import (
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// What differs between a judge on Linux and one on Windows: the memory that counts, and the size of long.

// countGlobals holds a timed run to the memory limit as Windows would.
func (e *executor) countGlobals(t *trial) {
	switch {
	case t.WithGlobals <= e.memoryLimit || t.Memory > e.memoryLimit:
	case e.system == sheet.Windows:
		t.Verdict, t.Limit, t.Fault, t.Line = judge.MemoryLimit, "", nil, 0
		t.Memory, t.IsStopped = t.WithGlobals, true
	case e.system == "" && t.Verdict == "":
		t.Doubt = judge.Doubt{Kind: judge.System, Verdict: judge.MemoryLimit}
		t.Memory, t.IsStopped = t.WithGlobals, true
	}
}

// tryOnWindows runs a decided trial with a 32-bit long too. A time-out isn't: the clock may differ, and not the long.
func (e *executor) tryOnWindows(t *trial) {
	if e.onWindows == nil || t.Verdict != judge.Passed && !t.Verdict.IsFailure() || t.tookAllItsTime() {
		return
	}
	narrow := *e
	narrow.program = e.onWindows
	t.onWindows = e.newTrial(t.in, t.plan)
	narrow.runBuilds(t.onWindows)
	t.err = t.onWindows.err
	e.decide(t)
}

// compareSystems makes a doubt of a failure that only one size of long has.
func (e *executor) compareSystems(t *trial) {
	if t.onWindows == nil {
		return
	}
	other := e.decideBy(t, t.onWindows.timed, t.onWindows.checked)
	if t.Verdict == judge.Passed || !other.HasNoAnswer { // without an answer, it isn't known to pass there
		e.compareBuilds(t, other, other.Verdict, judge.Doubt{Kind: judge.System, IsOfLinux: true})
	}
}

// decideBy returns what the trial would be with another build's runs.
func (e *executor) decideBy(t *trial, timed, checked *judge.Result) *trial {
	other := *t
	other.timed, other.checked, other.onWindows, other.inDefaultMode, other.dispute = timed, checked, nil, nil, nil
	e.decide(&other)
	t.err = other.err
	return &other
}

// compareBuilds makes a doubt of a failure that only one of two builds has. The verdict is the other's, and
// ifOwn is the doubt for a failure of the first.
func (e *executor) compareBuilds(t, other *trial, verdict judge.Verdict, ifOwn judge.Doubt) {
	switch {
	case t.Verdict == judge.Passed && verdict.IsFailure() && !e.isLateByChance(t, other):
		t.Failure = other.Failure
		t.Verdict, t.Doubt = judge.Passed, judge.Doubt{Kind: ifOwn.Kind, Verdict: verdict}
	case t.Verdict.IsFailure() && (other.Verdict == judge.Passed || other.isInDoubt()):
		ifOwn.Verdict = t.Verdict
		t.Verdict, t.Doubt = judge.Passed, ifOwn
	}
}

// isLateByChance reports whether another build's time-out may be the clock's doing.
func (e *executor) isLateByChance(t, other *trial) bool {
	const farSlower = 10
	return other.Verdict == judge.TimeOut && (t.Time > e.timeLimit/farSlower || t.plan.programLimit > 0)
}

// excuseWordSize gives no verdict where a failure may come of the runner's own 32-bit types.
func (t *trial) excuseWordSize() {
	line := t.WordSizeLine
	if t.checked != nil {
		line = max(line, t.checked.WordSizeLine)
	}
	isExplained := t.Fault != nil && (t.Fault.Kind == judge.Overflow || t.Fault.Kind == judge.NoReturn)
	isOfValues := t.Verdict == judge.WrongAnswer || t.Verdict == judge.Crash || t.Verdict == judge.Faulty
	if line > 0 && isOfValues && !isExplained {
		t.Verdict, t.Limit, t.Fault, t.Line = judge.RuntimeLimit, judge.WordSize, nil, line
	}
}
