// Package exact has integers and intervals whose arithmetic doesn't overflow.
package exact

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
)

// Int is an exact integer that costs no allocation within 64 bits. A result beyond ±2^1024 is cut off there, so a
// format is refused if that could change one of its comparisons.
type Int struct {
	small int64
	big   *big.Int // nil if it fits
}

// WideBits is the length from which a number may stand for a larger one that was cut off.
const WideBits = hugeBits / 2

const hugeBits = 1024

// The numbers that have names.
var (
	Zero     = Of(0)
	One      = Of(1)
	huge     = powerOfTwo(hugeBits)
	Infinity = powerOfTwo(hugeBits + 1) // stands for a bound that isn't there
)

// Of converts a plain integer.
func Of[T int | int64](n T) Int { return Int{small: int64(n)} }

func powerOfTwo(exponent uint) Int { return Int{big: new(big.Int).Lsh(big.NewInt(1), exponent)} }

// FromBig cuts a number off at ±2^1024.
func FromBig(n *big.Int) Int {
	switch {
	case n.IsInt64():
		return Int{small: n.Int64()}
	case n.BitLen() <= hugeBits:
		return Int{big: n}
	case n.Sign() > 0:
		return huge
	default:
		return huge.Neg()
	}
}

func (a Int) toBig() *big.Int {
	if a.big != nil {
		return a.big
	}
	return big.NewInt(a.small)
}

// Clamped returns the nearest 64-bit integer.
func (a Int) Clamped() int64 {
	switch {
	case a.big == nil:
		return a.small
	case a.big.Sign() > 0:
		return math.MaxInt64
	default:
		return math.MinInt64
	}
}

func (a Int) String() string { return a.toBig().String() }

// IsBig reports whether the number doesn't fit 64 bits.
func (a Int) IsBig() bool { return a.big != nil }

// IsWide reports whether the number has more than WideBits.
func (a Int) IsWide() bool { return a.big != nil && a.big.BitLen() > WideBits }

// IsInfinite reports whether the number is ±Infinity.
func (a Int) IsInfinite() bool { return a.big != nil && a.big.CmpAbs(Infinity.big) == 0 }

// Sign is -1, 0 or 1.
func (a Int) Sign() int { return cmp.Compare(a.Clamped(), 0) }

// Cmp is -1, 0 or 1, as a is below, at or above b.
func (a Int) Cmp(b Int) int {
	switch {
	case a.big == nil && b.big == nil:
		return cmp.Compare(a.small, b.small)
	case b.big == nil:
		return a.big.Sign()
	case a.big == nil:
		return -b.big.Sign()
	default:
		return a.big.Cmp(b.big)
	}
}

// Less is a < b.
func (a Int) Less(b Int) bool {
	if a.big == b.big { // nearly always, both are nil
		return a.small < b.small
	}
	return a.Cmp(b) < 0
}

// Neg is -a.
func (a Int) Neg() Int {
	if a.big == nil && a.small != math.MinInt64 {
		return Int{small: -a.small}
	}
	negated := new(big.Int).Neg(a.toBig())
	if negated.IsInt64() {
		return Int{small: negated.Int64()}
	}
	return Int{big: negated}
}

// Abs is |a|.
func (a Int) Abs() Int {
	if a.Sign() < 0 {
		return a.Neg()
	}
	return a
}

// Add is a+b.
func (a Int) Add(b Int) Int {
	if sum := a.small + b.small; a.big == nil && b.big == nil && (sum > a.small) == (b.small > 0) {
		return Int{small: sum}
	}
	return FromBig(new(big.Int).Add(a.toBig(), b.toBig()))
}

// Sub is a-b.
func (a Int) Sub(b Int) Int { return a.Add(b.Neg()) }

// Magnitude is |n|, which for the least int64 only a uint64 can hold.
func Magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

// Mul is a*b.
func (a Int) Mul(b Int) Int {
	high, low := bits.Mul64(Magnitude(a.small), Magnitude(b.small))
	if a.big == nil && b.big == nil && high == 0 && low <= math.MaxInt64 {
		return Int{small: a.small * b.small}
	}
	return FromBig(new(big.Int).Mul(a.toBig(), b.toBig()))
}

// Div is a/b, rounded down. The divisor must not be 0.
func (a Int) Div(b Int) Int {
	if b.Sign() < 0 {
		a, b = a.Neg(), b.Neg()
	}
	if a.big != nil || b.big != nil {
		return FromBig(new(big.Int).Div(a.toBig(), b.toBig()))
	}
	quotient := a.small / b.small
	if a.small%b.small < 0 {
		quotient--
	}
	return Int{small: quotient}
}

// Mod is the remainder of a/b, which is never negative. The divisor must not be 0.
func (a Int) Mod(b Int) Int { return a.Sub(a.Div(b.Abs()).Mul(b.Abs())) }

// DivUp is Div, rounded up.
func (a Int) DivUp(b Int) Int { return a.Neg().Div(b).Neg() }

// Pow is a^exponent. It needs an exponent of at least 0.
func (a Int) Pow(exponent Int) Int {
	left := exponent.Clamped()
	if left > hugeBits {
		left = hugeBits + int64(exponent.toBig().Bit(0)) // only its parity still matters
	}
	result := One
	for ; left > 0; left /= 2 {
		if left%2 == 1 {
			result = result.Mul(a)
		}
		if left > 1 {
			a = a.Mul(a)
		}
	}
	return result
}

// Sqrt is the square root, rounded down. The number must not be negative.
func (a Int) Sqrt() Int {
	const exactInFloat = 1 << 52
	if a.Clamped() < exactInFloat {
		return Of(int64(math.Sqrt(float64(a.small))))
	}
	return FromBig(new(big.Int).Sqrt(a.toBig()))
}

// Lesser is min.
func Lesser(a, b Int) Int {
	if b.Less(a) {
		return b
	}
	return a
}

// Greater is max.
func Greater(a, b Int) Int {
	if a.Less(b) {
		return b
	}
	return a
}

// Plus is a+b, or the nearest 64-bit integer.
func Plus(a, b int64) int64 { return Of(a).Add(Of(b)).Clamped() }

// Minus is a-b, or the nearest 64-bit integer.
func Minus(a, b int64) int64 { return Of(a).Sub(Of(b)).Clamped() }

// Times is a*b, or the nearest 64-bit integer.
func Times(a, b int64) int64 {
	switch high, low := bits.Mul64(Magnitude(a), Magnitude(b)); {
	case high == 0 && low <= math.MaxInt64:
		return a * b
	case (a < 0) == (b < 0):
		return math.MaxInt64
	default:
		return math.MinInt64
	}
}

// NearestToZero is the value nearest to 0.
func NearestToZero(low, high int64) int64 { return min(max(0, low), high) }
