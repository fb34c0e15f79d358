// Package growth tells from a few timings how a program's time grows with n.
package growth

import (
	"math"
	"slices"
	"time"
)

// Order is a power of n.
type Order int

// The orders. A factor of log n is too small to tell.
const (
	Unclear Order = iota
	Linear
	WithRoot // n√n
	Quadratic
	Cubic
)

var exponents = map[Order]float64{Linear: 1, WithRoot: 1.5, Quadratic: 2, Cubic: 3}

// The slopes that count for each order. Caches make large inputs slower, so they reach further up than down.
var slopes = map[Order][2]float64{Linear: {0.75, 1.3}, WithRoot: {1.38, 1.65}, Quadratic: {1.78, 2.4}, Cubic: {2.7, 3.45}}

// Sizes returns 10, 20, 50, 100 and so on, and then the full size.
func Sizes(full int) (sizes []int) {
	for power := 10; power < full && power <= math.MaxInt64/100; power *= 10 {
		sizes = append(sizes, power, 2*power, 5*power)
	}
	// One that is nearly the full size would add more noise than knowledge.
	return append(slices.DeleteFunc(sizes, func(n int) bool { return n > full/3*2 }), full)
}

// An estimate goes by the last few times.
const leastPoints, mostPoints = 3, 4

// Times that differ by less than this differ by chance.
const noise = 2 * time.Millisecond

// Estimate is how the time grows, and what it comes to.
type Estimate struct {
	Order   Order
	Seconds float64 // at the full size; 0 if the order is unclear
}

// Of takes the times for the first sizes. stoppedAt is the limit that the next size passed, or 0.
func Of(sizes []int, times []time.Duration, stoppedAt time.Duration, full int) Estimate {
	if len(times) < leastPoints {
		return Estimate{}
	}
	// What a program takes to start says nothing of n, and a time near that is noise.
	base := slices.Min(times)
	var xs, ys []float64
	for i := len(times) - 1; i >= 0 && len(xs) < mostPoints && times[i]-base >= max(base/2, noise); i-- {
		xs, ys = append(xs, math.Log(float64(sizes[i]))), append(ys, math.Log((times[i]-base).Seconds()))
	}
	if len(xs) < leastPoints {
		return Estimate{}
	}
	order, last := orderOf(xs, ys), len(times)-1
	at := func(n int) float64 {
		return base.Seconds() + (times[last]-base).Seconds()*math.Pow(float64(n)/float64(sizes[last]), exponents[order])
	}
	if order == Unclear || stoppedAt > 0 && at(sizes[last+1]) < 0.8*stoppedAt.Seconds() { // something else stopped it
		return Estimate{}
	}
	return Estimate{Order: order, Seconds: max(at(full), stoppedAt.Seconds())}
}

// Doubtful returns the indices of the times that other work on the machine may have made longer: one after which
// the time falls, and if the order is unclear, those that it goes by.
func Doubtful(sizes []int, times []time.Duration) (indices []int) {
	isUnclear := Of(sizes, times, 0, 0).Order == Unclear
	for i, taken := range times {
		falls := i+1 < len(times) && taken > slices.Min(times[i+1:])*5/4+noise
		if falls || isUnclear && i >= len(times)-mostPoints && taken > slices.Min(times)+noise {
			indices = append(indices, i)
		}
	}
	return indices
}

// orderOf asks that the points lie near the line between the outer two. The largest comes first.
func orderOf(xs, ys []float64) Order {
	const mostOff = 0.4 // a factor of 1.5
	last := len(xs) - 1
	slope := (ys[last] - ys[0]) / (xs[last] - xs[0])
	for i := range xs {
		if math.Abs(ys[0]+slope*(xs[i]-xs[0])-ys[i]) > mostOff {
			return Unclear
		}
	}
	// A steeper end means that a higher power is taking over.
	atEnd := (ys[1] - ys[0]) / (xs[1] - xs[0])
	for order, within := range slopes {
		if slope >= within[0] && slope <= within[1] && atEnd <= within[1] {
			return order
		}
	}
	return Unclear
}
