package search

import (
	"cmp"
	"context"
	"math"
	"time"

	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// trial is one test: the runs on its input, and their verdict.
type trial struct {
	judge.Failure
	in             *problem.Input
	plan           plan
	expected       oracle.Expectation
	timed, checked *judge.Result // nil if that run wasn't made
	isLate         bool          // it ended, but past the time limit
	onWindows      *trial        // the same runs with a 32-bit long; nil if they weren't made
	inDefaultMode  *modeRun      // of Pascal; nil if it wasn't made
	dispute        *dispute      // of the program with itself
	err            error         // nothing runs after one
}

// plan is how a trial is run, and which shortcuts it takes.
type plan struct {
	ctx          context.Context // nil if it can't be called off
	oracleLimit  time.Duration
	programLimit time.Duration // in place of its own, if not 0
	mayBeWarm    bool
	isParallel   bool // other trials run beside it
	skipsChecks  bool
	skipsOracle  bool
	isKept       bool                   // it has run before, and now gets the comparisons that it lacks
	only         judge.DisagreementKind // if not "", the one comparison with itself to make
}

// spareTime is what a short limit adds for a busy moment.
const spareTime = 150 * time.Millisecond

// shortLimit is for runs that should take about the usual time, and are of no use if they don't.
func shortLimit(usual time.Duration) time.Duration { return 3*usual + spareTime }

func (p plan) effort() oracle.Effort {
	return oracle.Effort{Context: p.ctx, Time: p.oracleLimit, MayBeWarm: p.mayBeWarm}
}

func (e *executor) newTrial(in *problem.Input, how plan) *trial {
	text := in.Text
	if e.layOut != nil {
		text = e.layOut(text)
	}
	return &trial{in: in, plan: how, Failure: judge.Failure{
		Input: text, Values: in.Values, TestValues: in.Values, IsTiny: in.IsTiny,
		Source: in.Source, Test: in.Test, Recipe: in.Recipe,
		HasNoAnswer: true, // until the oracle is asked
	}}
}

func (t *trial) isRefused() bool { return t.expected.Outcome == oracle.Refused }

// hasEndedWell reports whether some judge would pass the test, given time, as far as can be told.
func (t *trial) hasEndedWell() bool {
	return t.Verdict == judge.Passed || t.isInDoubt() || t.Verdict == judge.TimeOut && t.isLate
}

// isInDoubt is also true of a run that only PyPy could settle.
func (t *trial) isInDoubt() bool { return t.Verdict.IsInDoubt() || t.Limit == judge.PyPy }

// isSlow reports whether it is a time-out that took its time. A deadlock is searched for like a wrong answer.
func (t *trial) isSlow() bool { return t.Verdict == judge.TimeOut && !t.IsDeadlock() }

// isStopped reports whether it is a time-out that never got to its end.
func (t *trial) isStopped() bool { return t.isSlow() && !t.isLate }

// tookAllItsTime is also true of a time-out that the report puts down to memory.
func (t *trial) tookAllItsTime() bool {
	isOverMemory := t.Verdict == judge.MemoryLimit && t.timed != nil
	return t.isSlow() || isOverMemory && t.timed.Verdict == judge.TimeOut
}

// showsFault reports whether the checked run was stopped by a fault, or by a recursion that can't need so much stack.
func (t *trial) showsFault() bool {
	return t.checked != nil && (t.checked.Verdict == judge.Faulty || t.recursesEndlessly())
}

// recursesEndlessly needs a checked run that has filled a judge's stack. A browser's is too small to prove anything.
func (t *trial) recursesEndlessly() bool {
	return t.IsTiny && t.checked.Verdict == judge.Crash && t.checked.IsStackOverflow()
}

// isFoundByChecks reports whether that is also the trial's verdict.
func (t *trial) isFoundByChecks() bool {
	return t.showsFault() && (t.Verdict == judge.Faulty || t.IsStackOverflow())
}

// failsLike holds a fault to its kind and its line, and a doubt to its kind.
func (t *trial) failsLike(model *trial) bool {
	if t.Verdict == judge.Faulty && model.Verdict == judge.Faulty {
		return t.Fault.Kind == model.Fault.Kind && t.Line == model.Line
	}
	return t.Verdict == model.Verdict && t.Doubt == model.Doubt && t.IsDeadlock() == model.IsDeadlock()
}

// sizeOf a nil trial is larger than any, so that the first real one is smaller.
func sizeOf(t *trial) int {
	if t == nil {
		return math.MaxInt
	}
	return t.in.Size
}

// smaller prefers the old trial, which may be nil.
func smaller(old, next *trial) *trial {
	if sizeOf(next) < sizeOf(old) {
		return next
	}
	return old
}

// simplerFirst is an order of inputs.
func simplerFirst(p *problem.Problem) func(a, b *problem.Input) int {
	return func(a, b *problem.Input) int {
		if a.Size != b.Size || a.Size > largeInput || p.Format == nil {
			return cmp.Or(cmp.Compare(a.Size, b.Size), cmp.Compare(len(a.Text), len(b.Text)))
		}
		return read.Compare(p.Parse(a), p.Parse(b))
	}
}
