package search

import (
	"math"
	"slices"

	"upsolve/internal/format/read"
)

// sizeLimits learns which names make a program slow when they are large, and how large each may be.
// A brute force is often slow in n alone, and the other values should still go up to their bounds.
type sizeLimits struct {
	most      read.Extremes // by name; 0 for no limit
	lowerings int

	finished read.Extremes // the greatest on which the program has finished
	blames   []int         // how often a name was the only suspect
	slowAt   read.Extremes // and the least that it was then
}

const (
	blamesToBeSure = 2
	harmlessValue  = 3 // makes no program slow
	// Once a name is surely to blame, its limit stays below 1/2 of the value that was slow.
	// A limit below 1/8 of that may be too low.
	safeFraction, farFraction = 2, 8
)

func (l *sizeLimits) makeRoom(names int) {
	if l.finished == nil {
		l.finished, l.most, l.blames = make(read.Extremes, names), make(read.Extremes, names), make([]int, names)
		l.slowAt = slices.Repeat(read.Extremes{math.MaxUint64}, names)
	}
}

func (l *sizeLimits) isSure(name int) bool { return l.blames[name] >= blamesToBeSure }

func (l *sizeLimits) noteFinished(extremes read.Extremes) {
	l.makeRoom(len(extremes))
	for i, value := range extremes {
		l.finished[i] = max(l.finished[i], value)
		if l.most[i] > 0 && value > l.most[i] && (!l.isSure(i) || value < l.slowAt[i]/safeFraction) {
			l.most[i] = value
		}
	}
}

func (l *sizeLimits) noteSlow(extremes read.Extremes) {
	l.makeRoom(len(extremes))
	l.lowerings++
	suspects := l.suspects(extremes)
	for _, i := range suspects {
		if l.most[i] == 0 || extremes[i] <= l.most[i] {
			l.most[i] = wellBelow(extremes[i])
			l.finished[i] = min(l.finished[i], l.most[i])
		}
		if len(suspects) == 1 {
			l.blames[i]++
			l.slowAt[i] = min(l.slowAt[i], extremes[i])
		}
	}
}

// suspects returns the names that are larger than in any run that finished; or failing those, all that are large.
func (l *sizeLimits) suspects(extremes read.Extremes) []int {
	var large, unproven []int
	for i, value := range extremes {
		if value > harmlessValue {
			large = append(large, i)
		}
		if value > max(harmlessValue, l.finished[i]) {
			unproven = append(unproven, i)
		}
	}
	if len(unproven) == 0 {
		return large
	}
	return unproven
}

// wellBelow goes down fast from a number that no loop reaches, and gently from one that may be an exponent.
func wellBelow(value uint64) uint64 {
	const longestLoop, largestExponent = 1_000_000, 60
	if value > largestExponent {
		return min(value/4, longestLoop)
	}
	return value * 3 / 4
}

// withOneRaised lifts the limit of a name that may be too low, or have been blamed for another's sake. They take turns.
func (l *sizeLimits) withOneRaised(turn int) read.Extremes {
	var doubtful []int
	for i, most := range l.most {
		if most > 0 && (!l.isSure(i) || most < l.slowAt[i]/farFraction) {
			doubtful = append(doubtful, i)
		}
	}
	if len(doubtful) == 0 {
		return l.most
	}
	raised, i := slices.Clone(l.most), doubtful[turn%len(doubtful)]
	raised[i] = 0
	if l.isSure(i) {
		raised[i] = uint64(math.Sqrt(float64(l.most[i]) * float64(l.slowAt[i])))
	}
	return raised
}

func (l *sizeLimits) allow(extremes read.Extremes) bool {
	for i, most := range l.most {
		if most > 0 && extremes[i] > most {
			return false
		}
	}
	return true
}
