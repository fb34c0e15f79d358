package generate

import (
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Full-size inputs are few, so they take turns at each choice: how large each parameter is, how many
// different values a list has, where those lie, how evenly they occur, and in what order.

// inTurn goes through all the settings, in random order, before it repeats any.
func inTurn[Setting any](v *randomChooser, c *model.Cell, choice string, settings []Setting) Setting {
	key := rotationKey{c, choice}
	left := v.rotations[key]
	if len(left) == 0 {
		left = v.Perm(len(settings))
	}
	v.rotations[key] = left[1:]
	return settings[left[0]%len(settings)]
}

// portion chooses a number from 1 to a bound.
type portion func(r rng, bound int64) int64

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

func all(_ rng, bound int64) int64 { return bound }

func least(rng, int64) int64 { return 1 }

func few(r rng, bound int64) int64 { return min(r.between(2, 10), bound) }

func nearTop(r rng, bound int64) int64 { return max(bound-r.between(1, 3), 1) }

func upperHalf(r rng, bound int64) int64 { return r.between(bound-bound/2, bound) }

func ofAnyScale(r rng, bound int64) int64 { return max(r.anyScale(bound), 1) }

func nearRoot(r rng, bound int64) int64 {
	root := int64(math.Sqrt(float64(bound)))
	return r.between((root+1)/2, min(2*root, bound))
}

// sixth chooses within one sixth of the range, the lowest being number 0.
func sixth(number int64) portion {
	return func(r rng, bound int64) int64 { return r.between(bound/6*number+1, bound/6*(number+1)) }
}

// largeNumber chooses a parameter, or a length within a list.
func (v *randomChooser) largeNumber(c *model.Cell, low, high int64) int64 {
	if c.List.Depth > 0 && c.Sum != nil {
		rows := v.builder.rowsLeft(c.List) + 1
		high = max(low, min(high, exact.Plus(low, exact.Minus(v.leftOf(c.Sum), exact.Times(low, rows))/rows)))
	}
	ways := anyPortion
	switch {
	case v.size.IsOneCase && c.CountsCases:
		return max(low, min(1, high))
	case c.IsExtent && (v.size.Reach == Fully || v.size.IsOneCase):
		return high
	case c.SharesRoom && c.IsExtent:
		ways = ofSharedRoom
	case len(c.Ceilings) == 0 && (c.IsExtent || c.IsCeiling): // the other values need room below it
		ways = nearlyAll
	}
	if v.styles[c.ID] == nil {
		way := inTurn(v, c, "portion", ways)
		v.styles[c.ID] = func(low, high int64) int64 {
			if width := exact.Plus(exact.Minus(high, low), 1); width < math.MaxInt64 {
				return low + way(v.rng, width) - 1
			}
			return v.atEnds(low, high)
		}
	}
	return v.styles[c.ID](low, high)
}

// leftOf is how much more a sum may take.
func (v *randomChooser) leftOf(sum *model.Cell) int64 {
	return v.builder.Domains[sum.ID].High.Sub(v.builder.RunningTotals[sum.Over.ID][sum.Column].Done).Clamped()
}

// Where a list's different values lie. The range has at least that many.
var pools = []func(r rng, count, low, high int64) []int64{
	func(r rng, count, low, _ int64) []int64 { return shuffle(r, consecutive(low, count)) },
	func(r rng, count, _, high int64) []int64 { return shuffle(r, consecutive(high-count+1, count)) },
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
func anywhere(r rng, count, low, high int64) []int64 {
	if width := exact.Plus(exact.Minus(high, low), 1); width <= 8*count {
		return shuffle(r, consecutive(low, width))[:min(count, width)]
	}
	values := make([]int64, count)
	for i := range values {
		values[i] = r.between(low, high)
	}
	return values
}

// Which of the different values comes at place i: all in turn, any, the first ones more often, or mostly one.
var skews = []func(r rng, i, count int64) int64{
	func(_ rng, i, count int64) int64 { return i % count },
	func(r rng, _, count int64) int64 { return r.between(0, count-1) },
	func(r rng, _, count int64) int64 { return r.anyScale(count - 1) },
	func(r rng, _, count int64) int64 {
		if r.oneIn(10) {
			return r.between(0, count-1)
		}
		return 0
	},
}

func (v *randomChooser) largeColumn(c *model.Cell, rows int, low, high int64) []int64 {
	count := min(int64(rows), exact.Plus(exact.Minus(high, low), 1))
	if !c.MustDiffer() && !c.Is(model.Distinct) && !v.size.IsOneCase {
		count = inTurn(v, c, "variety", anyPortion)(v.rng, count)
	}
	pool := inTurn(v, c, "pool", pools)(v.rng, count, low, high)
	skew := inTurn(v, c, "skew", skews)
	if !c.MustDiffer() && c.Is(model.Distinct) { // with others of its row: no value may be used up
		return shuffle(v.rng, cycled(pool, rows))
	}
	// Each value of the pool comes at least once, or a skew would undo the number of different ones.
	plan := make([]int64, rows)
	for i := copy(plan, pool); i < rows; i++ {
		plan[i] = pool[skew(v.rng, int64(i), count)]
	}
	inTurn(v, c, "order", []order{asDrawn, shuffled, rising, falling, stretched, stretched})(v.rng, plan)
	// Ranges, as from l to r, are slowest when they are wide.
	if upper := upperEnd(c); upper != nil && inTurn(v, c, "width", []bool{true, false, false}) {
		v.plans[upper.ID] = make([]int64, rows)
		top := v.builder.Domains[upper.ID].High.Clamped()
		for i := range plan {
			plan[i], v.plans[upper.ID][i] = v.around(low, 10, low, high), v.around(top, 10, low, top)
		}
	}
	return plan
}

// upperEnd returns a later cell of the row that bounds this one from above, or nil.
func upperEnd(c *model.Cell) *model.Cell {
	for _, ceiling := range c.Ceilings {
		if ceiling.List == c.List && ceiling.IsInteger() && ceiling.ID > c.ID {
			return ceiling
		}
	}
	return nil
}

func cycled[T any](pool []T, length int) []T {
	return slices.Repeat(pool, length/len(pool)+1)[:length]
}
