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
