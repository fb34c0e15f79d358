package exact_test

import (
	"math"
	"math/big"
	"testing"

	"upsolve/internal/format/exact"
)

func TestArithmeticAtTheEndsOf64Bits(t *testing.T) {
	values := []int64{math.MinInt64, math.MinInt64 + 1, -1 << 32, -2, -1, 0, 1, 2, 1 << 31, 1 << 62, math.MaxInt64}
	for _, c := range []struct {
		name      string
		want      func(z, a, b *big.Int) *big.Int
		exact     func(a, b exact.Int) exact.Int
		saturated func(a, b int64) int64
	}{
		{"+", (*big.Int).Add, exact.Int.Add, exact.Plus},
		{"-", (*big.Int).Sub, exact.Int.Sub, exact.Minus},
		{"*", (*big.Int).Mul, exact.Int.Mul, exact.Times},
	} {
		for _, a := range values {
			for _, b := range values {
				want, got := c.want(new(big.Int), big.NewInt(a), big.NewInt(b)), c.exact(exact.Of(a), exact.Of(b))
				isInOrder := got.Less(exact.Of(a)) == (want.Cmp(big.NewInt(a)) < 0)
				if got.String() != want.String() || c.saturated(a, b) != got.Clamped() || !isInOrder {
					t.Errorf("%d %s %d = %s, or %d", a, c.name, b, got, c.saturated(a, b))
				}
			}
		}
	}
}

func TestPrimesAreThoseOfMathBig(t *testing.T) {
	// Among the starts are strong pseudoprimes to the first four and the first nine prime bases.
	for _, start := range []int64{-5, 3215031751, 1<<32 - 100, 3825123056546413051, math.MaxInt64 - 300} {
		for i := range int64(301) {
			if n := start + i; (exact.Primes{}).Has(n) != big.NewInt(n).ProbablyPrime(0) {
				t.Error(n)
			}
		}
	}
}
