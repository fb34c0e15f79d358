package exact

import (
	"math"
	"math/bits"
)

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
