package exact

// Interval is the integers from low to high. Its arithmetic may give too wide a result, never too narrow.
type Interval struct{ Low, High Int }

// The widest interval, and one with nothing in it.
var (
	All   = Interval{Infinity.Neg(), Infinity}
	Empty = Interval{One, Zero}
)

// Point has only n.
func Point(n Int) Interval { return Interval{n, n} }

// AtMost has no lower end.
func AtMost(n Int) Interval { return Interval{All.Low, n} }

// AtLeast has no upper end.
func AtLeast(n Int) Interval { return Interval{n, All.High} }

// Ends returns the nearest 64-bit integers to both ends.
func (a Interval) Ends() (low, high int64) { return a.Low.Clamped(), a.High.Clamped() }

// IsEmpty reports whether it has no number.
func (a Interval) IsEmpty() bool { return a.High.Less(a.Low) }

// IsPoint reports whether it has exactly one.
func (a Interval) IsPoint() bool { return a.Low.Cmp(a.High) == 0 }

// Has reports whether n lies in it.
func (a Interval) Has(n Int) bool { return !n.Less(a.Low) && !a.High.Less(n) }

// Covers reports whether all of b lies in it.
func (a Interval) Covers(b Interval) bool { return !b.Low.Less(a.Low) && !a.High.Less(b.High) }

// Intersect returns what both have.
func (a Interval) Intersect(b Interval) Interval {
	return Interval{Greater(a.Low, b.Low), Lesser(a.High, b.High)}
}

// Hull returns the least interval that covers both.
func (a Interval) Hull(b Interval) Interval {
	return Interval{Lesser(a.Low, b.Low), Greater(a.High, b.High)}
}

// Without leaves out a number, if that is at an end.
func (a Interval) Without(n Int) Interval {
	if a.Low.Cmp(n) == 0 {
		a.Low = n.Add(One)
	} else if a.High.Cmp(n) == 0 {
		a.High = n.Sub(One)
	}
	return a
}

// Neg has every -x for an x in a.
func (a Interval) Neg() Interval { return Interval{a.High.Neg(), a.Low.Neg()} }

// Add has every x+y for an x in a and a y in b.
func (a Interval) Add(b Interval) Interval { return Interval{a.Low.Add(b.Low), a.High.Add(b.High)} }

// Sub has every x-y.
func (a Interval) Sub(b Interval) Interval { return a.Add(b.Neg()) }

// Abs has every |x|.
func (a Interval) Abs() Interval {
	if a.Has(Zero) {
		return Interval{Zero, Greater(a.Low.Neg(), a.High)}
	}
	return Point(a.Low.Abs()).Hull(Point(a.High.Abs()))
}

// corners suits an operation that is monotone in each operand.
func (a Interval) corners(b Interval, apply func(x, y Int) Int) Interval {
	result := Point(apply(a.Low, b.Low))
	for _, n := range [...]Int{apply(a.Low, b.High), apply(a.High, b.Low), apply(a.High, b.High)} {
		result = result.Hull(Point(n))
	}
	return result
}

// Mul has every x*y.
func (a Interval) Mul(b Interval) Interval { return a.corners(b, Int.Mul) }

// Div has every x/y, rounded down, where y isn't 0.
func (a Interval) Div(b Interval) Interval {
	b = b.Without(Zero)
	switch {
	case b.IsEmpty():
		return Empty
	case b.Has(Zero):
		return a.Hull(a.Neg())
	default:
		return a.corners(b, Int.Div)
	}
}

// Mod has every remainder of x/y, where y isn't 0.
func (a Interval) Mod(b Interval) Interval {
	modulus := b.Abs().High
	remainders := Interval{Zero, modulus.Sub(One)}
	if b.IsPoint() && modulus.Sign() > 0 && a.Low.Div(modulus).Cmp(a.High.Div(modulus)) == 0 {
		return Interval{a.Low.Mod(modulus), a.High.Mod(modulus)}
	}
	if a.Low.Sign() >= 0 {
		return remainders.Intersect(AtMost(a.High))
	}
	return remainders
}

// WithRemainders moves the ends in to numbers whose remainders lie in an interval. The modulus is positive.
func (a Interval) WithRemainders(remainders Interval, modulus Int) Interval {
	if !remainders.Has(a.Low.Mod(modulus)) {
		a.Low = a.Low.Add(remainders.Low.Sub(a.Low).Mod(modulus))
	}
	if !remainders.Has(a.High.Mod(modulus)) {
		a.High = a.High.Sub(a.High.Sub(remainders.High).Mod(modulus))
	}
	return a
}

// Factors returns the numbers that give a product in a, when multiplied by something in b.
func (a Interval) Factors(b Interval) Interval {
	if !a.Has(Zero) {
		b = b.Without(Zero)
	}
	switch {
	case b.IsEmpty():
		return Empty
	case b.Has(Zero):
		return All
	default:
		return Interval{a.corners(b, Int.DivUp).Low, a.corners(b, Int.Div).High}
	}
}

// Pow has every x^y, where y isn't negative.
func (a Interval) Pow(b Interval) Interval {
	b = b.Intersect(AtLeast(Zero))
	switch {
	case b.IsEmpty():
		return Empty
	case a.IsPoint() && b.IsPoint():
		return Point(a.Low.Pow(b.Low))
	case a.Low.Sign() >= 0:
		return a.corners(b, Int.Pow)
	case b.IsPoint() && b.Low.toBig().Bit(0) == 0:
		return a.Abs().corners(b, Int.Pow)
	default:
		largest := a.Abs().High.Pow(b.High)
		return Interval{largest.Neg(), largest}
	}
}
