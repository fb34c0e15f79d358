package model

import (
	"sort"

	"upsolve/internal/format/exact"
)

// operands returns where the operands of an operator must lie for its result to lie in an interval.
func (op Operator) operands(left, right, result exact.Interval, e *Budget) (forLeft, forRight exact.Interval) {
	forLeft, forRight = left, right
	switch op {
	case opAdd:
		forLeft, forRight = result.Sub(right), result.Sub(left)
	case opSub:
		forLeft, forRight = result.Add(right), left.Sub(result)
	case opMul:
		forLeft, forRight = result.Factors(right), result.Factors(left)
	case opDiv:
		if right.Low.Sign() > 0 {
			forLeft = result.Mul(right).Add(exact.Interval{Low: exact.Zero, High: right.High.Sub(exact.One)})
		}
	case opPow:
		forLeft, forRight = powerOperands(left, right, result.High, e)
	case opMin:
		forLeft, forRight = minOperand(right, result), minOperand(left, result)
	case opMax:
		forLeft, forRight = minOperand(right.Neg(), result.Neg()).Neg(), minOperand(left.Neg(), result.Neg()).Neg()
	case opMod:
		if right.IsPoint() && right.Low.Sign() != 0 {
			forLeft = left.WithRemainders(result, right.Low.Abs())
		}
	case opSame:
		switch {
		case result.Low.Sign() > 0:
			forLeft, forRight = right, left
		case right.IsPoint():
			forLeft = left.Without(right.Low)
		case left.IsPoint():
			forRight = right.Without(left.Low)
		}
	case opAbs:
		forLeft = result
		if left.Low.Sign() < 0 {
			forLeft.Low = result.High.Neg()
		}
	}
	return opened(forLeft), opened(forRight)
}

// opened drops the ends that may have been cut off at ±huge.
func opened(a exact.Interval) exact.Interval {
	if a.Low.IsWide() {
		a.Low = exact.All.Low
	}
	if a.High.IsWide() {
		a.High = exact.All.High
	}
	return a
}

func minOperand(other, result exact.Interval) exact.Interval {
	if result.High.Less(other.Low) {
		return result
	}
	return exact.AtLeast(result.Low)
}

// powerOperands gives only the bounds that keep a power from being too large.
func powerOperands(base, exponent exact.Interval, most exact.Int, e *Budget) (forBase, forExponent exact.Interval) {
	if base.Low.Sign() < 0 && exponent.IsPoint() && exponent.Low.Mod(exact.Of(2)).Sign() == 0 {
		magnitude, _ := powerOperands(base.Abs(), exponent, most, e)
		return magnitude.Hull(magnitude.Neg()), exponent
	}
	if base.Low.Sign() < 0 || exponent.Low.Sign() < 0 || most.IsWide() {
		return base, exponent
	}
	if exponent.IsPoint() && exponent.Low.Clamped() == 2 && most.Sign() >= 0 {
		return base.Intersect(exact.AtMost(most.Sqrt())), exponent
	}
	e.Work += 100 * powerCost
	forBase = upTo(base, func(n exact.Int) bool { return !most.Less(n.Pow(exponent.Low)) })
	if base.Low.Sign() == 0 {
		return forBase, exponent
	}
	return forBase, upTo(exponent, func(n exact.Int) bool { return !most.Less(base.Low.Pow(n)) })
}

// upTo cuts an interval off where a condition that holds at its low end stops holding.
func upTo(a exact.Interval, holds func(exact.Int) bool) exact.Interval {
	low, high := a.Ends()
	if holds(exact.Of(high)) {
		return a
	}
	steps := sort.Search(int(high-low), func(i int) bool { return !holds(exact.Of(low + int64(i) + 1)) })
	return exact.Interval{Low: a.Low, High: exact.Of(low + int64(steps))}
}
