package search

import "upsolve/internal/judge"

// After this many runs that couldn't be timed, the rest would only take long to say the same.
const maxBusyRuns = 2

// findings is what has gone wrong so far.
type findings struct {
	failure, tooSlow, undecided *judge.Failure // as in judge.Report

	unshrunk []*trial // failures other than time-outs
	timeOut  *trial   // the one on the smallest input
	stopped  *trial   // the smallest run that took all its time, even if memory is blamed for that
	timeOuts int      // how many runs took all their time
	busyRuns int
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
	case t.Verdict.IsUndecided() && f.undecided == nil:
		f.undecided = &t.Failure
	case t.Verdict == judge.TimeOut:
		f.timeOut = smaller(f.timeOut, t)
	case t.Verdict.IsFailure():
		f.unshrunk = append(f.unshrunk, t)
	}
}

// settleOn makes a trial the failure to report. An unconfirmed one is of no interest then.
func (f *findings) settleOn(t *trial) {
	f.failure = &t.Failure
	if f.isUnconfirmed() {
		f.undecided = nil
	}
}

func (f *findings) hasFailed() bool {
	return f.failure != nil || len(f.unshrunk) > 0 || f.timeOut != nil
}

func (f *findings) isUnconfirmed() bool {
	return f.undecided != nil && f.undecided.Verdict == judge.Unconfirmed
}

// mayStillFind reports whether nothing has failed, and nothing keeps the program from being judged.
func (f *findings) mayStillFind() bool {
	return !f.hasFailed() && (f.undecided == nil || f.isUnconfirmed())
}
