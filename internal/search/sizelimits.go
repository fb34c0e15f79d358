package search

import (
	"math"
	"slices"

	"upsolve/internal/format/read"
)

// sizeLimits learns which names make a program slow when they are large, and how large each may be.
// A brute force is often slow in n alone, and the other values should still go up to their bounds.
//
// The limits hold only for a while after each slow test. That may have met a busy moment, or been slow for its kind,
// such as its many equal values; and then other inputs of its size are to be tried.
type sizeLimits struct {
	most      read.Extremes // by name; 0 for no limit
	lowerings int

	finished read.Extremes // the greatest on which the program has finished
	blames   []int         // how often a name was the only suspect
	slowAt   read.Extremes // and the least that it was then

	lastSlow  read.Extremes
	left      int // for how many more tests the limits hold
	doublings int // of the next such term
}

const (
	firstTerm      = 2 * plannedAhead // in tests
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

func (l *sizeLimits) countTest() { l.left = max(l.left-1, 0) }

func (l *sizeLimits) inForce() read.Extremes {
	if l.left == 0 {
		return nil
	}
	return l.most
}

// mayLiftEarly is asked when no input is left within the limits. It gives up once they have proved right a few times.
func (l *sizeLimits) mayLiftEarly() bool {
	const mostDoublings = 4
	return l.left > 0 && l.doublings < mostDoublings
}

func (l *sizeLimits) lift() { l.left = 0 }

func (l *sizeLimits) noteFinished(extremes read.Extremes) {
	l.makeRoom(len(extremes))
	for i, value := range extremes {
		l.finished[i] = max(l.finished[i], value)
		if l.most[i] > 0 && value > l.most[i] && value >= l.lastSlow[i] && l.lastSlow[i] > l.most[i] {
			l.doublings = max(l.doublings-1, 0) // so it is not the size alone that is slow
		}
		if l.most[i] > 0 && value > l.most[i] && (!l.isSure(i) || value < l.slowAt[i]/safeFraction) {
			l.most[i] = value
		}
	}
}

func (l *sizeLimits) noteSlow(extremes read.Extremes) {
	l.makeRoom(len(extremes))
	l.lowerings++
	l.lastSlow = extremes
	if l.left == 0 {
		l.left = firstTerm << l.doublings
		l.doublings++
	}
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
