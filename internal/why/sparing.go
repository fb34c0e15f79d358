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

// sparingOracle doesn't wait for a brute force on an input that is as large as one that it has missed. A search
// would try again and again, in case it is quick on some; here that would take most of the user's wait.
type sparingOracle struct {
	oracle.Oracle
	problem *problem.Problem

	mutex           sync.Mutex
	missed          []read.Extremes
	smallest        int  // the size of the smallest of those
	isSlow          bool // one miss of a small test isn't enough for that: it may be of a busy moment
	hasTriedSmaller bool
}

func (o *sparingOracle) Expect(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	if in.Parsed == nil || in.Answer != nil || in.Source == judge.Given || o.problem.Reference.Run == nil {
		return o.Oracle.Expect(in, effort)
	}
	if in.Source == judge.LargeRandom {
		effort.Time = min(effort.Time, o.problem.Time)
		o.trySmaller(in, effort)
	}
	if o.isTooHard(in) {
		return oracle.Expectation{Outcome: oracle.TooHard, Run: judge.Result{Verdict: judge.TimeOut}}, nil
	}
	return o.ask(in, effort)
}

// trySmaller finds out in a moment that the reference is quadratic or worse, where a large input would take seconds.
func (o *sparingOracle) trySmaller(in *problem.Input, effort oracle.Effort) {
	const length, moment = 3000, 500 * time.Millisecond
	o.mutex.Lock()
	isNeeded := !o.hasTriedSmaller && !o.isSlow && in.Parsed.Longest > 4*length
	o.hasTriedSmaller = o.hasTriedSmaller || isNeeded
	o.mutex.Unlock()
	if !isNeeded {
		return
	}
	if scaled := generate.Scaled(in.Parsed, length); scaled != nil {
		shorter := o.problem.InputOf(scaled)
		shorter.Source, effort.Time = in.Source, min(effort.Time, moment)
		_, _ = o.ask(shorter, effort) // an error will come again
	}
}

func (o *sparingOracle) ask(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	expected, err := o.Oracle.Expect(in, effort)
	if expected.IsSlow() {
		o.mutex.Lock()
		defer o.mutex.Unlock()
		o.isSlow = in.Source == judge.LargeRandom || len(o.missed) > 0
		o.missed, o.smallest = append(o.missed, in.Parsed.Extremes()), min(cmp.Or(o.smallest, in.Size), in.Size)
	}
	return expected, err
}

func (o *sparingOracle) isTooHard(in *problem.Input) bool {
	const tiny = 50 // such an input is slow for its numbers, if at all
	o.mutex.Lock()
	defer o.mutex.Unlock()
	isTooLong := in.Source == judge.LargeRandom && in.Size > max(o.smallest/4, tiny)
	return o.isSlow && (isTooLong || slices.ContainsFunc(o.missed, in.Parsed.Extremes().Covers))
}
