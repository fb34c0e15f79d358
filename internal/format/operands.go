package format

// operands returns where the operands of an operator must lie for its result to lie in an interval.
func (op operator) operands(left, right, result interval, e *effort) (forLeft, forRight interval) {
	switch forLeft, forRight = left, right; op {
	case opAdd:
		forLeft, forRight = result.sub(right), result.sub(left)
	case opSub:
		forLeft, forRight = result.add(right), left.sub(result)
	case opMul:
		forLeft, forRight = result.factors(right), result.factors(left)
	case opDiv:
		if right.low.sign() > 0 {
			forLeft = result.mul(right).add(interval{zero, right.high.sub(one)})
		}
	case opPow:
		forLeft, forRight = powerOperands(left, right, result.high, e)
	case opMin:
		forLeft, forRight = minOperand(right, result), minOperand(left, result)
	case opMax:
		forLeft, forRight = minOperand(right.neg(), result.neg()).neg(), minOperand(left.neg(), result.neg()).neg()
	case opAbs:
		if forLeft = result; left.low.sign() < 0 {
			forLeft.low = result.high.neg()
		}
	}
	return forLeft.opened(), forRight.opened()
}

// opened drops the ends that may have been cut off at ±huge.
func (a interval) opened() interval {
	if isWide(a.low) {
		a.low = everything.low
	}
	if isWide(a.high) {
		a.high = everything.high
	}
	return a
}

// isWide reports whether a number is so large that it may stand for a larger one.
func isWide(n number) bool { return n.big != nil && n.big.BitLen() > hugeBits/2 }

func minOperand(other, result interval) interval {
	if result.high.less(other.low) {
		return result
	}
	return atLeast(result.low)
}

// powerOperands gives upper bounds only.
func powerOperands(base, exponent interval, most number, e *effort) (forBase, forExponent interval) {
	if base.low.sign() < 0 || exponent.low.sign() < 0 || isWide(most) {
		return base, exponent
	}
	e.work += 100 * opPow.cost()
	forBase = upTo(base, func(n number) bool { return !most.less(n.pow(exponent.low)) })
	if base.low.sign() == 0 {
		return forBase, exponent
	}
	return forBase, upTo(exponent, func(n number) bool { return !most.less(base.low.pow(n)) })
}

// upTo cuts an interval off where a condition that holds at its low end stops holding.
func upTo(a interval, holds func(number) bool) interval {
	good, bad := a.low.clamped(), a.high.clamped()
	if holds(whole(bad)) {
		return a
	}
	for bad-good > 1 {
		if middle := good + (bad-good)/2; holds(whole(middle)) {
			good = middle
		} else {
			bad = middle
		}
	}
	return interval{a.low, whole(good)}
}
