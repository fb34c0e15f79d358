package oracle

import (
	"errors"
	"math"
	"sync/atomic"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// spareChecker is what a checker can tell by itself in a problem that has a reference too. Adding a reference
// must not hide what the checker alone would have found.
type spareChecker struct {
	*checkerAlone
	uselessFrom atomic.Int64 // the size of input from which it needs an answer, or too much time
}

// newSpareChecker returns nil if the problem has no checker.
func newSpareChecker(p *problem.Problem) *spareChecker {
	if p.Checker.Run == nil {
		return nil
	}
	spare := &spareChecker{checkerAlone: newCheckerAlone(p)}
	spare.uselessFrom.Store(math.MaxInt64)
	return spare
}

// CheckUnanswered heeds only a refusal, and only from a checker to which the answer makes no difference.
func (r *reference) CheckUnanswered(in *problem.Input, output []byte, effort Effort) (Ruling, error) {
	passed, spare := Ruling{Verdict: judge.Passed}, r.spare
	if spare == nil || int64(in.Size) >= spare.uselessFrom.Load() {
		return passed, nil
	}
	ruling, err := spare.checkWithoutAnswer(in, output, effort)
	if _, isBroken := errors.AsType[*judge.Breakage](err); !isBroken {
		return ruling, err
	}
	size := 0
	if _, isTooHard := spare.reach.miss(in, 0); isTooHard {
		size = in.Size
	}
	spare.uselessFrom.Store(min(spare.uselessFrom.Load(), int64(size)))
	return passed, nil
}
