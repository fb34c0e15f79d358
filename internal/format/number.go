package format

import (
	"cmp"
	"math"
	"math/big"
	"math/bits"
	"strconv"
)

// number is an exact integer that costs no allocation within 64 bits. A result beyond ±huge becomes
// ±huge; checkWidth refuses the formats in which that could change a comparison.
type number struct {
	small int64
	big   *big.Int // nil if it fits
}

const hugeBits = 1024

var (
	zero, one = whole(0), whole(1)
	huge      = powerOfTwo(hugeBits)
	endless   = powerOfTwo(hugeBits + 1) // stands for a bound that isn't there
)

func whole[T int | int64](n T) number { return number{small: int64(n)} }

func powerOfTwo(exponent uint) number { return number{big: new(big.Int).Lsh(big.NewInt(1), exponent)} }

func fromBig(n *big.Int) number {
	switch {
	case n.IsInt64():
		return number{small: n.Int64()}
	case n.BitLen() <= hugeBits:
		return number{big: n}
	case n.Sign() > 0:
		return huge
	default:
		return huge.neg()
	}
}

func (a number) toBig() *big.Int {
	if a.big != nil {
		return a.big
	}
	return big.NewInt(a.small)
}

// clamped returns the nearest 64-bit integer.
func (a number) clamped() int64 {
	switch {
	case a.big == nil:
		return a.small
	case a.big.Sign() > 0:
		return math.MaxInt64
	default:
		return math.MinInt64
	}
}

func (a number) String() string {
	if a.big == nil {
		return strconv.FormatInt(a.small, 10)
	}
	return a.big.String()
}

func (a number) sign() int { return cmp.Compare(a.clamped(), 0) }

func (a number) cmp(b number) int {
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

func (a number) less(b number) bool { return a.cmp(b) < 0 }

func (a number) neg() number {
	if a.big == nil && a.small != math.MinInt64 {
		return number{small: -a.small}
	}
	negated := new(big.Int).Neg(a.toBig())
	if negated.IsInt64() {
		return number{small: negated.Int64()}
	}
	return number{big: negated}
}

func (a number) abs() number {
	if a.sign() < 0 {
		return a.neg()
	}
	return a
}

func (a number) add(b number) number {
	if sum := a.small + b.small; a.big == nil && b.big == nil && (sum > a.small) == (b.small > 0) {
		return number{small: sum}
	}
	return fromBig(new(big.Int).Add(a.toBig(), b.toBig()))
}

func (a number) sub(b number) number { return a.add(b.neg()) }

func magnitude(n int64) uint64 {
	if n < 0 {
		return -uint64(n)
	}
	return uint64(n)
}

func (a number) mul(b number) number {
	if high, low := bits.Mul64(magnitude(a.small), magnitude(b.small)); a.big == nil && b.big == nil && high == 0 && low <= math.MaxInt64 {
		return number{small: a.small * b.small}
	}
	return fromBig(new(big.Int).Mul(a.toBig(), b.toBig()))
}

// div rounds down. The divisor must not be 0.
func (a number) div(b number) number {
	if b.sign() < 0 {
		a, b = a.neg(), b.neg()
	}
	if a.big != nil || b.big != nil {
		return fromBig(new(big.Int).Div(a.toBig(), b.toBig()))
	}
	quotient := a.small / b.small
	if a.small%b.small < 0 {
		quotient--
	}
	return number{small: quotient}
}

func (a number) divUp(b number) number { return a.neg().div(b).neg() }

// pow needs an exponent of at least 0.
func (a number) pow(exponent number) number {
	left := exponent.clamped()
	if left > hugeBits {
		left = hugeBits + int64(exponent.toBig().Bit(0)) // only its parity still matters
	}
	result := one
	for ; left > 0; left /= 2 {
		if left%2 == 1 {
			result = result.mul(a)
		}
		if left > 1 {
			a = a.mul(a)
		}
	}
	return result
}

func lesser(a, b number) number {
	if b.less(a) {
		return b
	}
	return a
}

func greater(a, b number) number {
	if a.less(b) {
		return b
	}
	return a
}
