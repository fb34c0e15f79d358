package why

import (
	"errors"
	"sync"
	"time"

	"upsolve/internal/judge"
)

var errTooSlow = errors.New("the edited program is too slow")

// timeWatch ends a judging that can no longer be a pass. Left alone, that would wait for many times the limit.
type timeWatch struct {
	allowed time.Duration

	mutex    sync.Mutex
	timeOuts int
	input    []byte // of the last
}

func (w *timeWatch) over(run judge.Runner) judge.Runner {
	const chances = 2 // since the machine may have been busy
	return func(call judge.Call) (judge.Result, error) {
		isInEarnest := call.Mode == judge.Timed && (call.Time == 0 || call.Time >= w.allowed)
		if isInEarnest && call.Time > w.allowed {
			call.Time = 0
		}
		result, err := run(call)
		if err != nil || !isInEarnest || !isOverTime(&result) {
			return result, err
		}
		w.mutex.Lock()
		defer w.mutex.Unlock()
		w.timeOuts, w.input = w.timeOuts+1, call.Input
		if w.timeOuts >= chances {
			return result, errTooSlow
		}
		return result, nil
	}
}

func isOverTime(r *judge.Result) bool {
	return r.Verdict == judge.TimeOut || r.Doubt.Verdict == judge.TimeOut
}
