package problem

import (
	"errors"
	"slices"
	"sync"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
)

// A brute force that counts to 2^n, 3^n or n! is slow for a while, and then, once that number wraps
// round, at once wrong. These are the last n before it does, in 32 and 64 bits.
var cliffEdges = []uint64{12, 19, 30, 62}

// cliffs are the sizes from which on the reference isn't believed.
type cliffs struct {
	mutex sync.Mutex
	found []format.Extremes
}

// IsPastCliff reports whether FindCliff has found that the reference can't do an input of this size.
func (o *Own) IsPastCliff(in *format.Input) bool {
	o.cliffs.mutex.Lock()
	defer o.cliffs.mutex.Unlock()
	return in != nil && len(o.cliffs.found) > 0 && slices.ContainsFunc(o.cliffs.found, in.Extremes().Covers)
}

// FindCliff reports whether the reference's result on an input, which took that long, is worthless:
// it can't get through a smaller input in much more time.
func (o *Own) FindCliff(in *format.Input, took time.Duration) bool {
	if in == nil || o.IsPastCliff(in) {
		return in != nil
	}
	extremes := in.Extremes()
	for _, edge := range cliffEdges {
		ceilings := make(format.Extremes, len(extremes))
		for i, value := range extremes {
			ceilings[i] = max(min(value, edge), 1)
		}
		if slices.Max(extremes) <= edge {
			break
		}
		if cliff := o.tooHardAt(ceilings, o.TimeLimit+2*took); cliff != nil && !slices.Equal(cliff, extremes) && extremes.Covers(cliff) {
			o.addCliff(cliff, o.TimeLimit/4+2*took)
			return true
		}
	}
	return false
}

// addCliff leaves out the names without which the reference is just as slow.
func (o *Own) addCliff(cliff format.Extremes, limit time.Duration) {
	ceilings := slices.Clone(cliff)
	for i := range ceilings {
		ceilings[i] = max(ceilings[i], 1)
	}
	for i, value := range cliff {
		if ceilings[i] = 1; value <= 1 {
			cliff[i] = 0
		} else if lowered := o.tooHardAt(ceilings, limit); lowered != nil && lowered[i] < value {
			cliff[i] = 0
		} else {
			ceilings[i] = value
		}
	}
	o.cliffs.mutex.Lock()
	defer o.cliffs.mutex.Unlock()
	o.cliffs.found = append(o.cliffs.found, cliff)
}

// tooHardAt tries the largest inputs under the ceilings: one of equal values, and some of different ones, since
// either may be easy or refused. It returns the extremes of one that the reference can't finish, or nil.
func (o *Own) tooHardAt(ceilings format.Extremes, limit time.Duration) format.Extremes {
	const mostValues = 5000
	generator := o.Format.NewGenerator(0, format.Hints{})
	for _, size := range []format.Size{{Corner: format.AllHigh}, {Reach: format.Fully}, {Reach: format.Fully}, {Reach: format.Fully}} {
		size.Length, size.Values, size.Ceilings = int(slices.Max(ceilings)), mostValues, ceilings
		probe, err := generator.Random(size)
		if err != nil {
			return nil
		}
		// A runner's own error will come again.
		run, outcome, _ := o.Solve(judge.Call{Input: probe.Text, Mode: judge.Timed, Time: limit, MayBeWarm: true})
		if outcome == TooHard && (run.Verdict != judge.TooBusy || run.Time >= limit/4) {
			return probe.Extremes()
		}
	}
	return nil
}

// SolveSoundly is Solve for an answer that is taken as it is: past a cliff, the input is too hard.
func (o *Own) SolveSoundly(call judge.Call) (judge.Result, Outcome, error) {
	result, outcome, err := o.Solve(call)
	if _, isBroken := errors.AsType[*judge.Breakage](err); o.Format == nil || outcome != Answered || err != nil && !isBroken {
		return result, outcome, err
	}
	if in, _ := o.Format.Read(call.Input); o.FindCliff(in, result.Time) {
		return judge.Result{Verdict: judge.TimeOut}, TooHard, nil
	}
	return result, outcome, err
}
