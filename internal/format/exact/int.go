// Package exact has integers and intervals whose arithmetic doesn't overflow.
package exact

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// Int is an exact integer that costs no allocation within 64 bits. A result beyond ±huge becomes
// ±huge; checkWidth refuses the formats in which that could change a comparison.
type Int struct {
	Small int64
	Big   *big.Int // nil if it fits
}

const HugeBits = 1024

var (
	Zero, One = Of(0), Of(1)
	huge      = powerOfTwo(HugeBits)
	Infinity  = powerOfTwo(HugeBits + 1) // stands for a bound that isn't there
)

func Of[T int | int64](n T) Int { return Int{Small: int64(n)} }

func powerOfTwo(exponent uint) Int { return Int{Big: new(big.Int).Lsh(big.NewInt(1), exponent)} }

func FromBig(n *big.Int) Int {
	switch {
	case n.IsInt64():
		return Int{Small: n.Int64()}
	case n.BitLen() <= HugeBits:
		return Int{Big: n}
	case n.Sign() > 0:
		return huge
	default:
		return huge.Neg()
	}
}

func (a Int) toBig() *big.Int {
	if a.Big != nil {
		return a.Big
	}
	return big.NewInt(a.Small)
}

// Clamped returns the nearest 64-bit integer.
func (a Int) Clamped() int64 {
	switch {
	case a.Big == nil:
		return a.Small
	case a.Big.Sign() > 0:
		return math.MaxInt64
	default:
		return math.MinInt64
	}
}

func (a Int) String() string {
	if a.Big == nil {
		return strconv.FormatInt(a.Small, 10)
	}
	return a.Big.String()
}

func (a Int) Sign() int { return cmp.Compare(a.Clamped(), 0) }

func (a Int) Cmp(b Int) int {
	switch {
	case a.Big == nil && b.Big == nil:
		return cmp.Compare(a.Small, b.Small)
	case b.Big == nil:
		return a.Big.Sign()
	case a.Big == nil:
		return -b.Big.Sign()
	default:
		return a.Big.Cmp(b.Big)
	}
}

func (a Int) Less(b Int) bool { return a.Cmp(b) < 0 }

func (a Int) Neg() Int {
	if a.Big == nil && a.Small != math.MinInt64 {
		return Int{Small: -a.Small}
	}
	negated := new(big.Int).Neg(a.toBig())
	if negated.IsInt64() {
		return Int{Small: negated.Int64()}
	}
	return Int{Big: negated}
}

func (a Int) Abs() Int {
	if a.Sign() < 0 {
		return a.Neg()
	}
	return a
}

func (a Int) Add(b Int) Int {
	if sum := a.Small + b.Small; a.Big == nil && b.Big == nil && (sum > a.Small) == (b.Small > 0) {
		return Int{Small: sum}
	}
	return FromBig(new(big.Int).Add(a.toBig(), b.toBig()))
}

func (a Int) Sub(b Int) Int { return a.Add(b.Neg()) }

func Magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func (a Int) Mul(b Int) Int {
	if high, low := bits.Mul64(Magnitude(a.Small), Magnitude(b.Small)); a.Big == nil && b.Big == nil && high == 0 && low <= math.MaxInt64 {
		return Int{Small: a.Small * b.Small}
	}
	return FromBig(new(big.Int).Mul(a.toBig(), b.toBig()))
}

// Div rounds down. The divisor must not be 0.
func (a Int) Div(b Int) Int {
	if b.Sign() < 0 {
		a, b = a.Neg(), b.Neg()
	}
	if a.Big != nil || b.Big != nil {
		return FromBig(new(big.Int).Div(a.toBig(), b.toBig()))
	}
	quotient := a.Small / b.Small
	if a.Small%b.Small < 0 {
		quotient--
	}
	return Int{Small: quotient}
}

func (a Int) DivUp(b Int) Int { return a.Neg().Div(b).Neg() }

// Pow needs an exponent of at least 0.
func (a Int) Pow(exponent Int) Int {
	left := exponent.Clamped()
	if left > HugeBits {
		left = HugeBits + int64(exponent.toBig().Bit(0)) // only its parity still matters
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

func Lesser(a, b Int) Int {
	if b.Less(a) {
		return b
	}
	return a
}

func Greater(a, b Int) Int {
	if a.Less(b) {
		return b
	}
	return a
}
