package oracle

import (
	"errors"
	"slices"
	"sync"
	"time"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// A brute force that counts to 2^n, 3^n or n! is slow for a while, and then, once that number wraps
// round, quick and wrong. These are the last n before it does, in 32 and 64 bits.
var lastBeforeWrapping = []uint64{12, 19, 30, 62}

// sizes is a set of input sizes: every size that is at least one of least, name by name.
type sizes struct {
	mutex sync.Mutex
	least []read.Extremes
}

func (s *sizes) include(in *read.Input) bool {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	return in != nil && len(s.least) > 0 && slices.ContainsFunc(s.least, in.Extremes().Covers)
}

func (s *sizes) add(least read.Extremes) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.least = append(s.least, least)
}

// Retract finds the reference's result worthless if it can't get through a smaller input in much more time.
func (r *reference) Retract(in *problem.Input, expected Expectation, err error) bool {
	if in.Parsed == nil || !restsOnReference(in, err) {
		return false
	}
	if r.distrusted.include(in.Parsed) {
		return true
	}
	extremes, spare := in.Parsed.Extremes(), 2*expected.Run.Time
	for _, last := range lastBeforeWrapping {
		if slices.Max(extremes) <= last {
			break
		}
		slow := r.findSlowInput(within(extremes, last), r.Problem.Time+spare)
		if slow != nil && !slices.Equal(slow, extremes) && extremes.Covers(slow) {
			r.distrusted.add(r.withoutHarmlessNames(slow, r.Problem.Time/4+spare))
			return true
		}
	}
	return false
}

// restsOnReference reports whether the error, or if there is none the answer, may come of a wrong run of the reference.
func restsOnReference(in *problem.Input, err error) bool {
	if err == nil {
		return in.Answer == nil
	}
	kinds := []judge.BreakageKind{judge.ReferenceBroke, judge.ReferenceFailsTest, judge.CheckerBroke}
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	return isBroken && slices.Contains(kinds, broken.Kind)
}

// within returns size limits from 1 to most, as near to the extremes as that allows.
func within(extremes read.Extremes, most uint64) (limits read.Extremes) {
	for _, value := range extremes {
		limits = append(limits, max(min(value, most), 1))
	}
	return limits
}

// withoutHarmlessNames zeroes the names that can be lowered to 1, with the reference just as slow.
func (r *reference) withoutHarmlessNames(slow read.Extremes, limit time.Duration) read.Extremes {
	limits, needed := within(slow, slices.Max(slow)), make(read.Extremes, len(slow))
	for i, value := range slow {
		if value <= 1 {
			continue
		}
		limits[i] = 1
		lowered := r.findSlowInput(limits, limit)
		if lowered == nil || lowered[i] >= value {
			limits[i], needed[i] = value, value
		}
	}
	return needed
}

// findSlowInput tries the largest inputs within size limits: one of equal values, and some of different ones,
// since either may be easy or refused. It returns the extremes of one that the reference can't finish, or nil.
func (r *reference) findSlowInput(limits read.Extremes, limit time.Duration) read.Extremes {
	const mostValues = 5000
	generator := generate.New(r.Problem.Format, 0, generate.Hints{})
	equal, different := generate.Size{Corner: generate.AllHigh}, generate.Size{Reach: generate.Fully}
	for _, size := range []generate.Size{equal, different, different, different} {
		size.Length, size.Values, size.Ceilings = int(slices.Max(limits)), mostValues, limits
		probe, err := generator.Random(size)
		if err != nil {
			return nil
		}
		expected, _ := r.solve(probe.Text, Effort{Time: limit, MayBeWarm: true}) // a runner's own error will come again
		if expected.IsSlow() || expected.Outcome == TooHard && expected.Run.Time >= limit/4 {
			return probe.Extremes()
		}
	}
	return nil
}
