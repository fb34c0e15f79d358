package format

import (
	"math"
	"slices"
)

// Full-size inputs are few, so they take turns at each choice: how large each parameter is, how many
// different values a list has, where those lie, how evenly they occur, and in what order.

func take[Setting any](v *inventor, c *cell, choice string, settings []Setting) Setting {
	key := dialKey{c, choice}
	if v.dials[key] == nil {
		v.dials[key] = &dial{}
	}
	return turn(v.dice, v.dials[key], settings)
}

// portion chooses a number from 1 to a bound.
type portion func(d dice, bound int64) int64

var (
	nearlyAll  = []portion{all, all, nearTop, upperHalf}
	anyPortion = []portion{
		least, few, nearRoot, ofAnyScale,
		// Half of the tests spread evenly over the range, so that no wide band of it goes untried.
		sixth(0), sixth(1), sixth(2), sixth(3), sixth(4), sixth(5),
		nearTop, all,
	}
	ofSharedRoom = []portion{least, least, few, nearRoot, ofAnyScale, all, all, all}
)

func all(_ dice, bound int64) int64 { return bound }

func least(dice, int64) int64 { return 1 }

func few(d dice, bound int64) int64 { return min(d.between(2, 10), bound) }

func nearTop(d dice, bound int64) int64 { return max(bound-d.between(1, 3), 1) }

func upperHalf(d dice, bound int64) int64 { return d.between(bound-bound/2, bound) }

func ofAnyScale(d dice, bound int64) int64 { return max(d.anyScale(bound), 1) }

func nearRoot(d dice, bound int64) int64 {
	root := int64(math.Sqrt(float64(bound)))
	return d.between((root+1)/2, min(2*root, bound))
}

// sixth chooses within one sixth of the range, the lowest being number 0.
func sixth(number int64) portion {
	return func(d dice, bound int64) int64 { return d.between(bound/6*number+1, bound/6*(number+1)) }
}

// largeNumber chooses a parameter, or a length within a list.
func (v *inventor) largeNumber(c *cell, low, high int64) int64 {
	if c.list.depth > 0 && c.sum != nil {
		rows := v.builder.rowsLeft(c.list) + 1
		high = max(low, min(high, plus(low, minus(v.leftOf(c.sum), times(low, rows))/rows)))
	}
	ways := anyPortion
	switch {
	case v.size.IsOneCase && c.countsCases:
		return max(low, min(1, high))
	case c.isExtent && (v.size.Reach == Fully || v.size.IsOneCase):
		return high
	case c.sharesRoom && c.isExtent:
		ways = ofSharedRoom
	case len(c.ceilings) == 0 && (c.isExtent || c.isCeiling): // the other values need room below it
		ways = nearlyAll
	}
	if v.styles[c.id] == nil {
		way := take(v, c, "portion", ways)
		v.styles[c.id] = func(low, high int64) int64 {
			if width := plus(minus(high, low), 1); width < math.MaxInt64 {
				return low + way(v.dice, width) - 1
			}
			return v.atEnds(low, high)
		}
	}
	return v.styles[c.id](low, high)
}

// leftOf is how much more a sum may take.
func (v *inventor) leftOf(sum *cell) int64 {
	return v.builder.domains[sum.id].high.sub(v.builder.tallies[sum.over.id][sum.column].done).clamped()
}

// Where a list's different values lie. The range has at least that many.
var pools = []func(d dice, count, low, high int64) []int64{
	func(d dice, count, low, _ int64) []int64 { return shuffle(d, consecutive(low, count)) },
	func(d dice, count, _, high int64) []int64 { return shuffle(d, consecutive(high-count+1, count)) },
	anywhere,
}

func consecutive(first, count int64) []int64 {
	values := make([]int64, count)
	for i := range values {
		values[i] = first + int64(i)
	}
	return values
}

// anywhere may repeat a value if the range is wide. If it is too narrow, it gives all of it.
func anywhere(d dice, count, low, high int64) []int64 {
	if width := plus(minus(high, low), 1); width <= 8*count {
		return shuffle(d, consecutive(low, width))[:min(count, width)]
	}
	values := make([]int64, count)
	for i := range values {
		values[i] = d.between(low, high)
	}
	return values
}

// Which of the different values comes at place i: all in turn, any, the first ones more often, or mostly one.
var skews = []func(d dice, i, count int64) int64{
	func(_ dice, i, count int64) int64 { return i % count },
	func(d dice, _, count int64) int64 { return d.between(0, count-1) },
	func(d dice, _, count int64) int64 { return d.anyScale(count - 1) },
	func(d dice, _, count int64) int64 {
		if d.oneIn(10) {
			return d.between(0, count-1)
		}
		return 0
	},
}

func (v *inventor) largeColumn(c *cell, rows int, low, high int64) []int64 {
	count := min(int64(rows), plus(minus(high, low), 1))
	if !c.mustDiffer() && c.propertyOf(distinct) == nil && !v.size.IsOneCase {
		count = take(v, c, "variety", anyPortion)(v.dice, count)
	}
	pool := take(v, c, "pool", pools)(v.dice, count, low, high)
	skew := take(v, c, "skew", skews)
	if !c.mustDiffer() && c.propertyOf(distinct) != nil { // with others of its row: no value may be used up
		return shuffle(v.dice, cycled(pool, rows))
	}
	// Each value of the pool comes at least once, or a skew would undo the number of different ones.
	plan := make([]int64, rows)
	for i := copy(plan, pool); i < rows; i++ {
		plan[i] = pool[skew(v.dice, int64(i), count)]
	}
	take(v, c, "order", []order{asDrawn, shuffled, rising, falling, stretched, stretched})(v.dice, plan)
	// Ranges, as from l to r, are slowest when they are wide.
	if upper := c.upperEnd(); upper != nil && take(v, c, "width", []bool{true, false, false}) {
		v.plans[upper.id] = make([]int64, rows)
		top := v.builder.domains[upper.id].high.clamped()
		for i := range plan {
			plan[i], v.plans[upper.id][i] = v.around(low, 10, low, high), v.around(top, 10, low, top)
		}
	}
	return plan
}

// upperEnd returns a later cell of the row that bounds this one from above, or nil.
func (c *cell) upperEnd() *cell {
	for _, ceiling := range c.ceilings {
		if ceiling.list == c.list && ceiling.kind == integerCell && ceiling.id > c.id {
			return ceiling
		}
	}
	return nil
}

func cycled(pool []int64, length int) []int64 {
	return slices.Repeat(pool, length/len(pool)+1)[:length]
}
