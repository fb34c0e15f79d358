package oracle

import (
	"maps"
	"math"
	"sync"
)

const (
	defaultDigits = 6 // where no tolerance is set, it is 10^-6
	shortFraction = 3 // the most digits after the point of a version, a date or a time
)

// isWithin allows an absolute or a relative error, whichever is more.
func isWithin(tolerance, x, y float64) bool {
	const roundingSlack = 1e-15 // or 0.1 and 0.2 would be further apart than 0.1
	return math.Abs(x-y) <= (tolerance+roundingSlack)*max(1, math.Abs(y))
}

// reals compares an output's numbers with one answer's, where no tolerance is set. What the two words don't tell,
// the problem's other answers do. Those are asked for only then, since the reference has to run for them.
type reals struct {
	ofSamples, ofReference func() notation
	ofWriter               func() notation // of this answer, and of the others from where it came

	digits int // a tolerance of 10^-digits accepts every number that was let pass
}

func (s Stored) realsOf(answer []byte, isStored bool) *reals {
	r := &reals{ofSamples: s.samplesNotation, ofReference: s.referenceNotation, digits: defaultDigits}
	r.ofWriter = sync.OnceValue(func() notation {
		if isStored {
			return notation{}.add(answer)
		}
		return maps.Clone(s.referenceNotation()).add(answer)
	})
	return r
}

// certainty is the reply to a question that the problem's answers may not settle.
type certainty int

const (
	no certainty = iota
	perhaps
	surely
)

func (r *reals) isSurelyNear(found, expected word) bool { return r.isNear(found, expected) == surely }
func (r *reals) mayBeNear(found, expected word) bool    { return r.isNear(found, expected) != no }

func (r *reals) isNear(found, expected word) certainty {
	x, y, areNumbers := numbers(found, expected)
	if !areNumbers || found.isInteger() && expected.isInteger() {
		return no
	}
	ours, theirs := digitsOf(found), digitsOf(expected)
	isClose := isWithin(math.Pow10(-defaultDigits), x, y)
	if ours.isLabel || theirs.isLabel || !isClose && !r.roundsTo(x, y, expected) {
		return no
	}
	isReal := surely
	switch {
	case expected.isInteger():
		isReal = r.standsForReal(placeOf(expected))
	case !theirs.isReal:
		isReal = no
	case x == y && max(ours.decimals, theirs.decimals) <= shortFraction:
		if r.ofWriter()[placeOf(expected)].mayNotBeNumbers() {
			isReal = perhaps
		}
	}
	if isClose {
		return isReal
	}
	return min(isReal, perhaps)
}

// roundsTo reports whether the answer would be the same if x were its true value.
func (r *reals) roundsTo(x, y float64, expected word) bool {
	if math.Abs(x-y) > max(0.5, 0.01*math.Abs(y)) { // which no notation explains
		return false
	}
	unit, k := r.ofWriter()[placeOf(expected)].with(expected).lastDigit(y)
	isRounded := math.Abs(x-y) <= unit/2+1e-12*math.Abs(y)
	if isRounded {
		r.digits = min(r.digits, k)
	}
	return isRounded
}

// standsForReal is for an integer in the answer: C++ prints 3 for 3.0.
func (r *reals) standsForReal(at place) certainty {
	const enough = 10 // integers in one place, to take it for an integer's
	integers, hasReals, isFixed := 0, false, true
	for i, source := range []func() notation{r.ofSamples, r.ofWriter, r.ofReference} {
		for where, s := range source() {
			// A reference that prints 2.0 for 2 may just have divided with "/".
			if isSample := i == 0; s.fractions > 0 || isSample && s.reals > 0 {
				hasReals, isFixed = true, isFixed && s.isFixed()
				if where == at {
					return surely
				}
			}
		}
		integers = max(integers, source()[at].integers)
	}
	switch {
	case !hasReals || integers >= enough && isFixed:
		return no
	case integers >= enough: // as a count is, but so is the first of some running means
		return perhaps
	default:
		return surely
	}
}
