package search

import (
	"iter"
	"math"
	"slices"

	"upsolve/solver"
)

// largeInputs yields inputs near the judge's full size, which differ in each parameter, in how many
// distinct values they have, in how evenly those occur, and in their order.
func largeInputs(f *solver.Format, seed uint32, total int) iter.Seq[solver.Input] {
	return func(yield func(solver.Input) bool) {
		random := solver.NewRandom(seed)
		params := make([]dial, len(f.Params))
		var variety, place, skew, order dial
		for range total {
			var in solver.Input
			for i, param := range f.Params {
				bound := f.Bound(&in, param.Max, solver.JudgeLimit)
				ways := between
				if param.Max == "" {
					ways = nearlyAll // the other parameters, and the values, need room below it
				}
				in.Params = append(in.Params, turn(&params[i], random, ways)(random, bound))
			}
			count, largest := f.Bound(&in, f.Count, 0), f.Bound(&in, f.ValueMax, solver.JudgeLimit)
			distinct := turn(&variety, random, between)(random, min(count, largest))
			pool := turn(&place, random, pools)(random, distinct, largest)
			in.Values = draw(random, pool, count, turn(&skew, random, skews))
			turn(&order, random, orders)(random, in.Values)
			if !yield(in) {
				return
			}
		}
	}
}

// dial goes through all its settings, in random order, before it repeats any.
type dial struct{ left []int32 }

func turn[Setting any](d *dial, random *solver.Random, settings []Setting) Setting {
	if len(d.left) == 0 {
		d.left = random.Permutation(0, len(settings)-1)
	}
	next := d.left[0]
	d.left = d.left[1:]
	return settings[next]
}

// Ways to choose a number from 1 to a bound.
var (
	nearlyAll = []func(random *solver.Random, bound int) int{
		func(_ *solver.Random, bound int) int { return bound },
		func(_ *solver.Random, bound int) int { return bound },
		nearTop,
		upperHalf,
	}
	between = []func(random *solver.Random, bound int) int{
		func(*solver.Random, int) int { return 1 },
		func(random *solver.Random, bound int) int { return min(random.Between(2, 10), bound) },
		func(random *solver.Random, bound int) int {
			root := int(math.Sqrt(float64(bound)))
			return random.Between((root+1)/2, min(2*root, bound))
		},
		anyScale,
		// Half of the tests spread evenly over the range, so that no wide band of it goes untried.
		sixth(0), sixth(1), sixth(2), sixth(3), sixth(4), sixth(5),
		nearTop,
		func(_ *solver.Random, bound int) int { return bound },
	}
)

func nearTop(random *solver.Random, bound int) int { return max(bound-random.Between(1, 3), 1) }

func upperHalf(random *solver.Random, bound int) int { return random.Between((bound+1)/2, bound) }

// sixth chooses within one sixth of the range, the lowest being number 0.
func sixth(number int) func(*solver.Random, int) int {
	return func(random *solver.Random, bound int) int {
		low := bound*number/6 + 1
		return random.Between(low, max(bound*(number+1)/6, low))
	}
}

// anyScale is as likely to give two digits as five.
func anyScale(random *solver.Random, bound int) int {
	high := bound
	for halvings := random.Between(0, 16); halvings > 0 && high > 1; halvings-- {
		high /= 2
	}
	return upperHalf(random, high)
}

// Where the distinct values lie: at the bottom, at the top, or anywhere.
var pools = []func(random *solver.Random, distinct, largest int) []int32{
	func(random *solver.Random, distinct, _ int) []int32 { return random.Permutation(1, distinct) },
	func(random *solver.Random, distinct, largest int) []int32 {
		return random.Permutation(largest-distinct+1, largest)
	},
	func(random *solver.Random, distinct, largest int) []int32 {
		return random.Permutation(1, largest)[:distinct]
	},
}

// Which of the distinct values comes at place i: all in turn, any, the first ones more often, or mostly one.
var skews = []func(random *solver.Random, i, distinct int) int{
	func(_ *solver.Random, i, distinct int) int { return i % distinct },
	func(random *solver.Random, _, distinct int) int { return random.Between(0, distinct-1) },
	func(random *solver.Random, _, distinct int) int { return anyScale(random, distinct) - 1 },
	func(random *solver.Random, _, distinct int) int {
		if random.Between(1, 10) > 1 {
			return 0
		}
		return random.Between(0, distinct-1)
	},
}

// draw uses each value of the pool at least once, or a skew would undo the number of distinct values.
func draw(random *solver.Random, pool []int32, count int, skew func(*solver.Random, int, int) int) []int32 {
	values := make([]int32, count)
	for i := copy(values, pool); i < count; i++ {
		values[i] = pool[skew(random, i, len(pool))]
	}
	return values
}

var orders = []func(random *solver.Random, values []int32){
	func(*solver.Random, []int32) {},
	func(random *solver.Random, values []int32) { random.Shuffle(values) },
	func(_ *solver.Random, values []int32) { slices.Sort(values) },
	func(_ *solver.Random, values []int32) {
		slices.Sort(values)
		slices.Reverse(values)
	},
	// One value takes over for a long stretch, so that the others come back after a long absence.
	func(random *solver.Random, values []int32) {
		length := upperHalf(random, len(values))
		start := random.Between(0, len(values)-length)
		for i := range length {
			values[start+i] = values[start]
		}
	},
}
