package search

import (
	"slices"

	"upsolve/internal/format"
)

// reach learns which names make a program slow when they are large, and how large each may be. A
// brute force is often slow in n alone, and the other values should still go up to their bounds.
type reach struct {
	finished format.Extremes // the greatest on which it has finished
	ceilings format.Extremes // 0 for none. A new slice each time that one falls
	strikes  []int           // how often a name was the only suspect
	falls    int
}

const maxStrikes = 2

func (r *reach) start(extremes format.Extremes) {
	if r.finished == nil {
		r.finished, r.ceilings, r.strikes = make(format.Extremes, len(extremes)), make(format.Extremes, len(extremes)), make([]int, len(extremes))
	}
}

func (r *reach) noteFinished(extremes format.Extremes) {
	r.start(extremes)
	for i, value := range extremes {
		if r.finished[i] = max(r.finished[i], value); r.ceilings[i] > 0 && value > r.ceilings[i] && r.strikes[i] < maxStrikes {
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
		if lower := wellBelow(extremes[i]); r.ceilings[i] == 0 || lower < r.ceilings[i] {
			r.ceilings[i], r.finished[i] = lower, min(r.finished[i], lower)
		}
		if len(suspects) == 1 {
			r.strikes[i]++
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

// without lifts the ceiling of one name, which may have been blamed for another's sake. They take turns.
func (r *reach) without(turn int) format.Extremes {
	var doubtful []int
	for i, ceiling := range r.ceilings {
		if ceiling > 0 && r.strikes[i] < maxStrikes {
			doubtful = append(doubtful, i)
		}
	}
	if len(doubtful) == 0 {
		return r.ceilings
	}
	lifted := slices.Clone(r.ceilings)
	lifted[doubtful[turn%len(doubtful)]] = 0
	return lifted
}

func (r *reach) admits(extremes format.Extremes) bool {
	for i, ceiling := range r.ceilings {
		if ceiling > 0 && extremes[i] > ceiling {
			return false
		}
	}
	return true
}
