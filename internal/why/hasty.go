package why

import (
	"slices"
	"sync"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// hastyOracle doesn't wait for a brute force on an input that is as large as one that it has missed. A search would
// try again and again, in case it is quick on some; here that would take most of the user's wait.
type hastyOracle struct {
	oracle.Oracle
	problem *problem.Problem

	mutex  sync.Mutex
	missed []read.Extremes // of small inputs
	// Of large inputs: whether a shorter copy of one has been tried, and the size of the smallest that was missed.
	hasScouted  bool
	tooLongFrom int
}

func (h *hastyOracle) Expect(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	if in.Parsed == nil || in.Answer != nil || in.Source == judge.Given || h.problem.Reference.Run == nil {
		return h.Oracle.Expect(in, effort)
	}
	if in.Size > largestFailure {
		effort.Time = min(effort.Time, h.problem.Time)
		h.scout(in, effort)
	}
	if h.isTooHard(in) {
		return oracle.Expectation{Outcome: oracle.TooHard, Run: judge.Result{Verdict: judge.TimeOut}}, nil
	}
	expected, err := h.Oracle.Expect(in, effort)
	if expected.IsSlow() {
		h.noteMiss(in)
	}
	return expected, err
}

// scout finds out in a moment that the reference is quadratic or worse, where a large input would take seconds.
func (h *hastyOracle) scout(in *problem.Input, effort oracle.Effort) {
	const length, moment = 3000, 500 * time.Millisecond
	h.mutex.Lock()
	isNeeded := !h.hasScouted && in.Parsed.Longest > 4*length
	h.hasScouted = h.hasScouted || isNeeded
	h.mutex.Unlock()
	if !isNeeded {
		return
	}
	if shorter := generate.Scaled(in.Parsed, length); shorter != nil {
		effort.Time = min(effort.Time, moment)
		expected, _ := h.Oracle.Expect(h.problem.InputOf(shorter), effort) // an error will come again
		if expected.IsSlow() {
			h.noteMiss(in)
		}
	}
}

func (h *hastyOracle) noteMiss(in *problem.Input) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	if in.Size <= largestFailure {
		h.missed = append(h.missed, in.Parsed.Extremes())
	} else if h.tooLongFrom == 0 || in.Size < h.tooLongFrom {
		h.tooLongFrom = in.Size
	}
}

func (h *hastyOracle) isTooHard(in *problem.Input) bool {
	const leastMisses = 2 // one may be of a busy moment
	h.mutex.Lock()
	defer h.mutex.Unlock()
	return h.tooLongFrom > 0 && in.Size > max(h.tooLongFrom/4, largestFailure) ||
		len(h.missed) >= leastMisses && slices.ContainsFunc(h.missed, in.Parsed.Extremes().Covers)
}
