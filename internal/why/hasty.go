package why

import (
	"cmp"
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

	mutex      sync.Mutex
	missed     []read.Extremes
	smallest   int  // the size of the smallest of those
	isSlow     bool // one miss of a small test isn't enough for that: it may be of a busy moment
	hasScouted bool
}

func (h *hastyOracle) Expect(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	if in.Parsed == nil || in.Answer != nil || in.Source == judge.Given || h.problem.Reference.Run == nil {
		return h.Oracle.Expect(in, effort)
	}
	if in.Source == judge.LargeRandom {
		effort.Time = min(effort.Time, h.problem.Time)
		h.scout(in, effort)
	}
	if h.isTooHard(in) {
		return oracle.Expectation{Outcome: oracle.TooHard, Run: judge.Result{Verdict: judge.TimeOut}}, nil
	}
	return h.ask(in, effort)
}

// scout finds out in a moment that the reference is quadratic or worse, where a large input would take seconds.
func (h *hastyOracle) scout(in *problem.Input, effort oracle.Effort) {
	const length, moment = 3000, 500 * time.Millisecond
	h.mutex.Lock()
	isNeeded := !h.hasScouted && !h.isSlow && in.Parsed.Longest > 4*length
	h.hasScouted = h.hasScouted || isNeeded
	h.mutex.Unlock()
	if !isNeeded {
		return
	}
	if scaled := generate.Scaled(in.Parsed, length); scaled != nil {
		shorter := h.problem.InputOf(scaled)
		shorter.Source, effort.Time = in.Source, min(effort.Time, moment)
		_, _ = h.ask(shorter, effort) // an error will come again
	}
}

func (h *hastyOracle) ask(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	expected, err := h.Oracle.Expect(in, effort)
	if expected.IsSlow() {
		h.mutex.Lock()
		defer h.mutex.Unlock()
		h.isSlow = in.Source == judge.LargeRandom || len(h.missed) > 0
		h.missed, h.smallest = append(h.missed, in.Parsed.Extremes()), min(cmp.Or(h.smallest, in.Size), in.Size)
	}
	return expected, err
}

func (h *hastyOracle) isTooHard(in *problem.Input) bool {
	const tiny = 50 // such an input is slow for its numbers, if at all
	h.mutex.Lock()
	defer h.mutex.Unlock()
	isTooLong := in.Source == judge.LargeRandom && in.Size > max(h.smallest/4, tiny)
	return h.isSlow && (isTooLong || slices.ContainsFunc(h.missed, in.Parsed.Extremes().Covers))
}
