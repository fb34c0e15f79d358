package search

import (
	"errors"

	"upsolve/internal/judge"
)

// mayBeRefused reports whether the reference, which has refused other inputs, never got to the end of this one.
func (j *judging) mayBeRefused(t *trial) bool {
	return t.HasNoAnswer && (j.report.Refused > 0 || j.refusedWhileShrinking)
}

// stands reports whether a failure can be held against the program. If not, it leaves the judging undecided.
func (j *judging) stands(t *trial) bool {
	if !j.mayBeRefused(t) {
		return true
	}
	doubtful := t.Failure
	doubtful.Detail, doubtful.Verdict = string(t.Verdict), judge.Unconfirmed
	j.report.Undecided, j.hasFailedAtRandom = &doubtful, false
	return false
}

func (j *judging) isUnconfirmed() bool {
	return j.report.Undecided != nil && j.report.Undecided.Verdict == judge.Unconfirmed
}

// restsOnNonsense reports whether the trial went badly by a result that the reference can't have worked out.
// If so, the reference is spared such inputs from now on.
func (r *trier) restsOnNonsense(t *trial) bool {
	if broken, isBroken := errors.AsType[*judge.Breakage](t.err); isBroken {
		isOfReference := broken.Kind == judge.ReferenceBroke || broken.Kind == judge.ReferenceFailsTest || broken.Kind == judge.CheckerBroke
		return isOfReference && t.solution != nil && r.findCliff(t.in, t.solution.Time)
	}
	return t.Verdict.IsOfOutput() && t.in.answer == nil && r.findCliff(t.in, t.solution.Time)
}

// askReference gives the reference the chance to refuse an input that it was spared.
func (j *judging) askReference(t *trial) *trial {
	asked := *t
	asked.pace.skipsReference, asked.pace.reference = false, j.timeLimit
	j.runReference(&asked)
	if j.decide(&asked); j.restsOnNonsense(&asked) {
		return t
	}
	j.stopAt(asked.err)
	return &asked
}
