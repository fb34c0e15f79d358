package why

import (
	"context"

	"upsolve/internal/judge"
)

// mayBeOverflow reports whether no small test fails, and an int that is too narrow may be why. The failing input must
// have an answer, since a wider type may only turn the fault into a wrong output.
func (q *Inquiry) mayBeOverflow() bool {
	f := q.Failure
	isOverflow := f.Fault != nil && (f.Fault.Kind == judge.Overflow || f.Fault.Kind == judge.Shift)
	return q.isCompiled() && (q.untried == judge.LargeOnly || q.untried == judge.OnlyChecksFail) &&
		(isOverflow || f.Verdict == judge.WrongAnswer) && !f.HasNoAnswer
}

// repairOverflow judges a few wider types at once, as there are no small tests to sort them out.
func (q *Inquiry) repairOverflow(ctx context.Context) (judge.Fix, error) {
	edits, err := widenings(q.programOf(q.Code, q.Language, nil), q.stopLine())
	if err != nil || len(edits) == 0 {
		return judge.Fix{NoRepair: judge.NotTried, NoLine: q.untried}, ctx.Err()
	}
	hasTime, fix := q.within(repairTime), judge.Fix{NoRepair: judge.NoWiderType}
	for _, edit := range edits {
		if !hasTime() {
			return judge.Fix{NoRepair: judge.OutOfTime, Edits: fix.Edits}, nil
		}
		fix.Edits++
		j, err := q.judgeCode(ctx, edit.Apply(q.Code), nil)
		if err != nil {
			return judge.Fix{}, err
		}
		switch {
		case j.rejection == isTooSlow:
			fix.NoRepair = judge.StillTooSlow
		case j.rejection == isUnsure:
			fix.NoRepair = judge.NotConfirmed
		case j.rejection != "":
		case q.untried == judge.LargeOnly && j.repair.Uncompared >= j.repair.LargeTests: // only those can tell
			return judge.Fix{NoRepair: judge.NotConfirmed, Edits: fix.Edits}, nil
		default:
			return judge.Fix{Repair: j.repair, Edits: fix.Edits}, nil
		}
	}
	return fix, nil
}
