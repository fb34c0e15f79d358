package generate

import (
	"math"

	"upsolve/internal/format/exact"
)

// style draws a number from a range.
type style func(low, high int64) int64

func (v *randomChooser) newStyle() style {
	if v.oneIn(4) {
		mix := []style{v.plainStyle(), v.plainStyle(), v.plainStyle()}[:2+v.IntN(2)]
		return func(low, high int64) int64 { return anyOf(v.rng, mix...)(low, high) }
	}
	return v.plainStyle()
}

func (v *randomChooser) plainStyle() style {
	switch v.IntN(22) {
	case 0, 1, 2, 3, 4:
		return v.small(anyOf[int64](v.rng, 1, 2, 3, 5, 10, int64(min(v.size.Length, 1000))))
	case 5, 6:
		return v.small(anyOf[int64](v.rng, 10, 20, 30, 100, 1000))
	case 7, 8:
		return v.between
	case 9, 10:
		return v.scaled
	case 11, 12:
		return v.atEnds
	case 13:
		return v.cluster(anyOf(v.rng, v.atEnds, v.scaled, v.between))
	case 14:
		return v.cluster(func(_, high int64) int64 { return high })
	case 15:
		return v.near(v.special(v.IntN(specialKinds)))
	case 16:
		return anyOf(v.rng, v.near(v.special(v.IntN(specialKinds))), v.near(v.hinted))
	case 17:
		return v.near(v.hinted)
	case 18:
		return v.amongHints()
	case 19:
		return v.multiplesOf(anyOf(v.rng, v.between(2, 12), v.hinted(1000)))
	default:
		return v.near(v.related)
	}
}

func (v *randomChooser) around(centre, reach, low, high int64) int64 {
	centre = min(max(centre, low), high)
	return v.between(max(exact.Minus(centre, reach), low), min(exact.Plus(centre, reach), high))
}

func (v *randomChooser) small(reach int64) style {
	return func(low, high int64) int64 { return v.around(0, reach, low, high) }
}

func (v *randomChooser) scaled(low, high int64) int64 {
	nearest := exact.NearestToZero(low, high)
	if nearest == high || nearest > low && v.oneIn(2) {
		return exact.Minus(nearest, v.anyScale(exact.Minus(nearest, low)))
	}
	return exact.Plus(nearest, v.anyScale(exact.Minus(high, nearest)))
}

func (v *randomChooser) atEnds(low, high int64) int64 {
	return v.around(anyOf(v.rng, low, high, high, 0), anyOf[int64](v.rng, 0, 0, 1, 2), low, high)
}

// cluster keeps to one place, so that large values tie and neighbour as small ones do.
func (v *randomChooser) cluster(place style) style {
	var centre int64
	isPlaced, reach := false, anyOf[int64](v.rng, 0, 1, 3, 10, 100)
	return func(low, high int64) int64 {
		if !isPlaced || centre < exact.Minus(low, reach) || centre > exact.Plus(high, reach) {
			centre, isPlaced = place(low, high), true
		}
		return v.around(centre, reach, low, high)
	}
}

// near takes a number of some kind, or a neighbour, if one falls in the range.
func (v *randomChooser) near(kind func(most int64) int64) style {
	return func(low, high int64) int64 {
		for range 6 {
			value := exact.Plus(kind(max(high, exact.Minus(0, low))), anyOf[int64](v.rng, 0, 0, 0, 1, -1))
			if low < 0 && v.oneIn(3) {
				value = exact.Minus(0, value)
			}
			if value >= low && value <= high {
				return value
			}
		}
		return v.scaled(low, high)
	}
}

// amongHints keeps to one constant or two, so that a condition on every value can hold for all at once.
func (v *randomChooser) amongHints() style {
	few := []int64{v.hinted(1000), v.hinted(1000)}[:1+v.IntN(2)]
	return func(low, high int64) int64 { return min(max(anyOf(v.rng, few...), low), high) }
}

func (v *randomChooser) multiplesOf(unit int64) style {
	return inUnits(anyOf(v.rng, v.small(6), v.scaled, v.between), max(unit, 2))
}

// rounded makes a style one of real numbers: whole ones, or ones with some or all of their decimals.
func (v *randomChooser) rounded(draw style, decimals int) style {
	zeros := anyOf(v.rng, 0, 0, decimals, decimals-1, v.IntN(decimals))
	round := inUnits(draw, exact.Of(10).Pow(exact.Of(zeros)).Clamped())
	if !v.oneIn(3) {
		return round
	}
	return func(low, high int64) int64 { return anyOf(v.rng, round, draw)(low, high) }
}

func inUnits(draw style, unit int64) style {
	return func(low, high int64) int64 {
		first, last := exact.Of(low).DivUp(exact.Of(unit)).Clamped(), exact.Of(high).Div(exact.Of(unit)).Clamped()
		if first > last {
			return draw(low, high)
		}
		return draw(first, last) * unit
	}
}

func (v *randomChooser) hinted(most int64) int64 {
	if len(v.hints.Numbers) == 0 {
		return v.special(v.IntN(specialKinds))(most)
	}
	hint := anyOf(v.rng, v.hints.Numbers...)
	switch v.IntN(6) {
	case 0:
		return exact.Times(hint, v.between(2, 10))
	case 1:
		return v.combined(hint, anyOf(v.rng, v.hints.Numbers...))
	case 2: // a loop's bound is often an exponent
		return exact.Of(anyOf(v.rng, 2, 10, hint)).Pow(exact.Of(hint)).Clamped()
	default:
		return hint
	}
}

func (v *randomChooser) related(most int64) int64 {
	if len(v.history) == 0 {
		return v.anyScale(most)
	}
	earlier := anyOf(v.rng, v.history...)
	switch v.IntN(10) {
	case 0:
		return anyOf(v.rng, exact.Times(earlier, earlier), int64(math.Sqrt(float64(exact.Magnitude(earlier)))))
	case 1:
		multiple := exact.Times(earlier, v.between(2, 4))
		return anyOf(v.rng, multiple, earlier/2, exact.Times(earlier, v.anyScale(most/max(earlier, 1))))
	case 2, 3, 4:
		return v.combined(earlier, anyOf(v.rng, v.history...))
	default:
		return earlier
	}
}

func (v *randomChooser) combined(a, b int64) int64 {
	return anyOf(v.rng, exact.Plus(a, b), exact.Minus(a, b), exact.Times(a, b))
}

const specialKinds = 9

// special gives numbers of a kind that problems are made about: powers, factorials, round ones.
func (v *randomChooser) special(kind int) func(most int64) int64 {
	return func(most int64) int64 {
		return v.specialUpTo(kind, max(anyOf(v.rng, most, v.anyScale(most), v.anyScale(most)), 1))
	}
}

func (v *randomChooser) specialUpTo(kind int, limit int64) int64 {
	switch kind {
	case 0, 1:
		return productUpTo(limit, func(int64) int64 { return 2 })
	case 2:
		return exact.Times(productUpTo(limit, func(int64) int64 { return 10 }), anyOf(v.rng, 1, 1, v.between(1, 9)))
	case 3:
		base := 3 + v.anyScale(20)
		return productUpTo(limit, func(int64) int64 { return base })
	case 4:
		root := int64(math.Sqrt(float64(limit)))
		return exact.Times(root, root+anyOf[int64](v.rng, 0, 0, 1))
	case 5:
		n := exact.Of(v.between(1, 16))
		return anyOf(v.rng, n.Pow(n).Clamped(), productUpTo(limit, func(i int64) int64 { return i }))
	case 6:
		return productUpTo(limit, func(int64) int64 { return anyOf[int64](v.rng, 2, 2, 3, 3, 5, 7) })
	case 7:
		exponent := v.between(2, 5)
		return exact.Of(int64(math.Pow(float64(limit), 1/float64(exponent)))).Pow(exact.Of(exponent)).Clamped()
	default:
		return v.fewDigits(limit)
	}
}

func productUpTo(limit int64, factor func(i int64) int64) int64 {
	product := int64(1)
	for i := int64(1); ; i++ {
		next := factor(i)
		if product > limit/next {
			return product
		}
		product *= next
	}
}

// fewDigits is as long as the limit, and has two different digits at most.
func (v *randomChooser) fewDigits(limit int64) (value int64) {
	digits := []int64{v.between(1, 9), anyOf(v.rng, 0, 9, v.between(0, 9))}
	for ; limit > 0; limit /= 10 {
		value = exact.Plus(exact.Times(value, 10), anyOf(v.rng, digits...))
	}
	return value
}
