package generate

import (
	"cmp"
	"math"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// sift moves a wanted value to a near one that the cell's sieve has, or that is a divisor where one is needed.
func (b *builder) sift(c *model.Cell, want, low, high int64) int64 {
	sieve := c.Sieve
	if c.Divides != nil {
		const mostTrials = 2000
		if multiple, isKnown := b.Known(c.Divides); isKnown && multiple.Sign() != 0 && !multiple.Abs().IsBig() {
			sieve = exact.Divisors(multiple.Abs().Clamped(), mostTrials)
		}
	}
	if sieve == nil {
		return want
	}
	if member, isFound := exact.Nearest(sieve, want, low, high); isFound {
		return member
	}
	return want
}

// settle confines a length or a count of letters to the wanted number, or to the nearest that the rules allow.
func (b *builder) settle(c *model.Cell, want int64) (value int64, isFound bool) {
	low, high := b.Domains[c.ID].Ends()
	want = min(max(want, low), high)
	isFound = b.place(c, want, low, high) || b.seek(c, want, low, high)
	return b.Domains[c.ID].Low.Clamped(), isFound
}

// seek looks on both sides of a value that didn't do.
func (b *builder) seek(c *model.Cell, want, low, high int64) bool {
	const steps = 150 // enough to halve 64 bits, with a wrong turn each time
	stepsUp, stepsDown := steps, steps
	return want < high && b.seekFrom(c, want+1, high, &stepsUp) || want > low && b.seekFrom(c, want-1, low, &stepsDown)
}

// seekFrom halves a range, the nearer half first, and drops each half that the rules refuse as a whole.
func (b *builder) seekFrom(c *model.Cell, near, far int64, steps *int) bool {
	mark := b.Mark()
	*steps--
	if *steps < 0 || !b.Confine(c, exact.Interval{Low: exact.Of(min(near, far)), High: exact.Of(max(near, far))}) {
		return false
	}
	low, high := b.Domains[c.ID].Ends()
	b.Undo(mark)
	step := int64(cmp.Compare(far, near))
	near, far = low, high
	if step < 0 {
		near, far = high, low
	}
	if b.place(c, near, low, high) {
		return true
	}
	if near == far {
		return false
	}
	middle := near + step*int64(min((uint64(high)-uint64(low)+1)/2, math.MaxInt64))
	return b.seekFrom(c, near+step, middle, steps) || middle != far && b.seekFrom(c, middle+step, far, steps)
}
