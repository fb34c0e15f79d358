package growth

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
	"time"
)

const full, limit = 200_000, 4 * time.Second

// estimated times a cost in nanoseconds, with 3 ms to start and up to a tenth of noise.
func estimated(cost func(n float64) float64, seed uint64) Estimate {
	random, sizes := rand.New(rand.NewPCG(seed, 1)), Sizes(full)
	var times []time.Duration
	for _, n := range sizes {
		taken := (3e6 + cost(float64(n))) * (1 + random.Float64()/10)
		if taken > float64(limit) {
			return Of(sizes, times, limit, full)
		}
		times = append(times, time.Duration(taken))
	}
	return Of(sizes, times, 0, full)
}

func TestOrders(t *testing.T) {
	for _, c := range []struct {
		want Order
		cost func(n float64) float64
	}{
		{Linear, func(n float64) float64 { return 900 * n }},
		{Linear, func(n float64) float64 { return 100 * n * math.Log2(n) }},
		{WithRoot, func(n float64) float64 { return 20 * n * math.Sqrt(n) }},
		{Quadratic, func(n float64) float64 { return 15*n*n + 900*n }},
		{Cubic, func(n float64) float64 { return 20 * n * n * n }},
		{Unclear, func(n float64) float64 { return map[bool]float64{false: 8000 * n, true: 1e12}[n == full] }},
		{Unclear, func(n float64) float64 { return 1000*n + 0.04*n*n }},
		{Unclear, func(float64) float64 { return 0 }},
		{Unclear, func(n float64) float64 { return math.Pow(2, n) }},
		{Unclear, func(n float64) float64 { return map[bool]float64{false: 900 * n, true: 1e12}[n > 60_000] }},
		{Unclear, func(n float64) float64 { return map[bool]float64{false: 900 * n, true: 9000 * n}[n > 60_000] }},
	} {
		for seed := range uint64(20) {
			got := estimated(c.cost, seed)
			if ratio := got.Seconds * 1e9 / c.cost(full); got.Order != c.want || c.want != Unclear && (ratio < 0.8 || ratio > 1.3) {
				t.Fatalf("want order %d, got %+v", c.want, got)
			}
		}
	}
}

func TestSizes(t *testing.T) {
	for largest, want := range map[int]string{1: "[1]", 60: "[10 20 60]", 400: "[10 20 50 100 200 400]"} {
		if got := fmt.Sprint(Sizes(largest)); got != want {
			t.Error(got)
		}
	}
	if sizes := Sizes(math.MaxInt64); len(sizes) > 60 {
		t.Error(sizes)
	}
}
