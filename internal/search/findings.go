package search

import "upsolve/internal/judge"

// After this many runs that couldn't be timed, the rest would only take long to say the same.
const maxBusyRuns = 2

// findings is what has gone wrong so far.
type findings struct {
	failure, tooSlow *judge.Failure // as in judge.Report
	undecided        *judge.Failure // the first test that met a limit of the runner, or a busy machine
	doubtful         *trial         // the failure to ask the user about
	hasSureFailure   bool           // one whose input is in no doubt

	unshrunk []*trial // failures other than time-outs
	timeOut  *trial   // the one on the smallest input
	stopped  *trial   // the smallest run that took all its time, even if memory is blamed for that
	timeOuts int      // how many runs took all their time
	busyRuns int

	isStuckOnTrivial bool // even with more time
	nearMisses       nearMisses
}

func (f *findings) record(t *trial) {
	if t.Verdict == judge.TooBusy {
		f.busyRuns++
	}
	if t.tookAllItsTime() {
		f.timeOuts++
		f.stopped = smaller(f.stopped, t)
	}
	switch {
	case t.isInDoubt():
		f.recordDoubt(t)
	case t.Verdict.IsUndecided() && f.undecided == nil:
		f.undecided = &t.Failure
	case t.isSlow():
		f.timeOut = smaller(f.timeOut, t)
	case t.Verdict.IsFailure():
		f.unshrunk = append(f.unshrunk, t)
	}
}

// recordDoubt keeps the smallest of the first kind. But a failure to confirm says more than a question of a setting,
// and an output of another length than the answer's more than one that only differs.
func (f *findings) recordDoubt(t *trial) {
	switch old := f.doubtful; {
	case old == nil || old.Verdict == judge.Depends && t.Verdict == judge.Unconfirmed:
		f.doubtful = t
	case old.Doubt.Kind == judge.OtherAnswer && !old.Doubt.IsOfLength && t.Doubt.IsOfLength:
		f.doubtful = t
	case old.Doubt == t.Doubt:
		f.doubtful = smaller(old, t)
	}
}

// dropDoubtfulFailures makes room for the first sure one.
func (f *findings) dropDoubtfulFailures() { f.unshrunk, f.timeOut, f.hasSureFailure = nil, nil, true }

func (f *findings) hasFailed() bool {
	return f.failure != nil || len(f.unshrunk) > 0 || f.timeOut != nil
}

func (f *findings) hasDoubtOfInput() bool {
	return f.doubtful != nil && f.doubtful.Doubt.Kind.IsOfInput()
}

// mayStillFind reports whether nothing has failed, and nothing keeps the program from being judged.
func (f *findings) mayStillFind() bool { return !f.hasFailed() && f.undecided == nil }

// noVerdict returns the report's Undecided. Beside a sure failure, a doubtful one is of no interest.
func (f *findings) noVerdict() *judge.Failure {
	if f.doubtful != nil && f.failure == nil {
		return &f.doubtful.Failure
	}
	return f.undecided
}
