package format

// interval is the integers from low to high. Its arithmetic may give too wide a result, never too narrow.
type interval struct{ low, high number }

var (
	everything = interval{endless.neg(), endless}
	nothing    = interval{one, zero}
)

func point(n number) interval { return interval{n, n} }

func atMost(n number) interval { return interval{everything.low, n} }

func atLeast(n number) interval { return interval{n, everything.high} }

func (a interval) isEmpty() bool { return a.high.less(a.low) }

func (a interval) isPoint() bool { return a.low.cmp(a.high) == 0 }

func (a interval) has(n number) bool { return !n.less(a.low) && !a.high.less(n) }

func (a interval) covers(b interval) bool { return !b.low.less(a.low) && !a.high.less(b.high) }

func (a interval) meet(b interval) interval {
	return interval{greater(a.low, b.low), lesser(a.high, b.high)}
}

func (a interval) join(b interval) interval {
	return interval{lesser(a.low, b.low), greater(a.high, b.high)}
}

// without leaves out a number, if that is at an end.
func (a interval) without(n number) interval {
	if a.low.cmp(n) == 0 {
		a.low = n.add(one)
	} else if a.high.cmp(n) == 0 {
		a.high = n.sub(one)
	}
	return a
}

func (a interval) neg() interval { return interval{a.high.neg(), a.low.neg()} }

func (a interval) add(b interval) interval { return interval{a.low.add(b.low), a.high.add(b.high)} }

func (a interval) sub(b interval) interval { return a.add(b.neg()) }

func (a interval) abs() interval {
	if a.has(zero) {
		return interval{zero, greater(a.low.neg(), a.high)}
	}
	return point(a.low.abs()).join(point(a.high.abs()))
}

// corners suits an operation that is monotone in each operand.
func (a interval) corners(b interval, apply func(x, y number) number) interval {
	result := point(apply(a.low, b.low))
	for _, n := range [...]number{apply(a.low, b.high), apply(a.high, b.low), apply(a.high, b.high)} {
		result = result.join(point(n))
	}
	return result
}

func (a interval) mul(b interval) interval { return a.corners(b, number.mul) }

func (a interval) div(b interval) interval {
	switch b = b.without(zero); {
	case b.isEmpty():
		return nothing
	case b.has(zero):
		return a.join(a.neg())
	default:
		return a.corners(b, number.div)
	}
}

// factors returns the numbers that give a product in a, when multiplied by something in b.
func (a interval) factors(b interval) interval {
	if !a.has(zero) {
		b = b.without(zero)
	}
	switch {
	case b.isEmpty():
		return nothing
	case b.has(zero):
		return everything
	default:
		return interval{a.corners(b, number.divUp).low, a.corners(b, number.div).high}
	}
}

func (a interval) pow(b interval) interval {
	switch b = b.meet(atLeast(zero)); {
	case b.isEmpty():
		return nothing
	case a.isPoint() && b.isPoint():
		return point(a.low.pow(b.low))
	case a.low.sign() >= 0:
		return a.corners(b, number.pow)
	case b.isPoint() && b.low.toBig().Bit(0) == 0:
		return a.abs().corners(b, number.pow)
	default:
		largest := a.abs().high.pow(b.high)
		return interval{largest.neg(), largest}
	}
}
