package search

import (
	"math"
	"slices"

	"upsolve/internal/format"
)

// reach learns which names make a program slow when they are large, and how large each may be. A
// brute force is often slow in n alone, and the other values should still go up to their bounds.
type reach struct {
	finished format.Extremes // the greatest on which it has finished
	ceilings format.Extremes // 0 for none. A new slice each time that one falls
	strikes  []int           // how often a name was the only suspect
	slowAt   format.Extremes // and the least that it was then
	falls    int
}

// With this many strikes a name is surely to blame.
const maxStrikes = 2

func (r *reach) start(extremes format.Extremes) {
	if r.finished == nil {
		names := len(extremes)
		r.finished, r.ceilings, r.strikes = make(format.Extremes, names), make(format.Extremes, names), make([]int, names)
		r.slowAt = slices.Repeat(format.Extremes{math.MaxUint64}, names)
	}
}

func (r *reach) noteFinished(extremes format.Extremes) {
	r.start(extremes)
	for i, value := range extremes {
		if r.finished[i] = max(r.finished[i], value); r.ceilings[i] > 0 && value > r.ceilings[i] && (r.strikes[i] < maxStrikes || value < r.slowAt[i]/2) {
			r.ceilings = slices.Clone(r.ceilings)
			r.ceilings[i] = value
		}
	}
}

func (r *reach) noteSlow(extremes format.Extremes) {
	r.start(extremes)
	const harmless = 3
	var unproven, large []int
	for i, value := range extremes {
		if value > harmless {
			if large = append(large, i); value > r.finished[i] {
				unproven = append(unproven, i)
			}
		}
	}
	suspects := unproven
	if len(suspects) == 0 {
		suspects = large
	}
	r.ceilings, r.falls = slices.Clone(r.ceilings), r.falls+1
	for _, i := range suspects {
		if lower := wellBelow(extremes[i]); r.ceilings[i] == 0 || extremes[i] <= r.ceilings[i] {
			r.ceilings[i], r.finished[i] = lower, min(r.finished[i], lower)
		}
		if len(suspects) == 1 {
			r.strikes[i], r.slowAt[i] = r.strikes[i]+1, min(r.slowAt[i], extremes[i])
		}
	}
}

// wellBelow goes down fast from a number that no loop reaches, and gently from one that may be an exponent.
func wellBelow(value uint64) uint64 {
	switch {
	case value > 4_000_000:
		return 1_000_000
	case value > 60:
		return value / 4
	default:
		return value * 3 / 4
	}
}

// lifted raises the ceiling of one name, which may be too low, or have been blamed for another's sake. They take turns.
func (r *reach) lifted(turn int) format.Extremes {
	var doubtful []int
	for i, ceiling := range r.ceilings {
		if ceiling > 0 && (r.strikes[i] < maxStrikes || ceiling < r.slowAt[i]/8) {
			doubtful = append(doubtful, i)
		}
	}
	if len(doubtful) == 0 {
		return r.ceilings
	}
	ceilings, i := slices.Clone(r.ceilings), doubtful[turn%len(doubtful)]
	if ceilings[i] = 0; r.strikes[i] >= maxStrikes {
		ceilings[i] = uint64(math.Sqrt(float64(r.ceilings[i]) * float64(r.slowAt[i])))
	}
	return ceilings
}

func (r *reach) admits(extremes format.Extremes) bool {
	for i, ceiling := range r.ceilings {
		if ceiling > 0 && extremes[i] > ceiling {
			return false
		}
	}
	return true
}
