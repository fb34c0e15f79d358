package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// arrangement is how a cell's values lie down its list, in one input.
type arrangement struct {
	order      order
	hasTies    bool
	hasOutlier bool

	// Of a progression. The outer step is from one list to the next, as down the rows of a table.
	isProgression, hasStart bool
	start, step, outerStep  int64
}

type order func(r rng, values []int64)

// smallOrders are drawn from evenly, so one that is listed more often is likelier.
var smallOrders = append(slices.Repeat([]order{asDrawn}, 8),
	rising, falling, mirrored[int64], peaked, stretched, periodic, periodic)

func asDrawn(rng, []int64) {}

func shuffled(r rng, values []int64) { shuffle(r, values) }

func rising(_ rng, values []int64) { slices.Sort(values) }

func falling(_ rng, values []int64) {
	slices.Sort(values)
	slices.Reverse(values)
}

func mirrored[T any](_ rng, values []T) {
	for i := range len(values) / 2 {
		values[len(values)-1-i] = values[i]
	}
}

// periodic repeats the first values, a whole number of times if it can, so that they occur equally often.
func periodic(r rng, values []int64) {
	period := 1 + r.IntN(len(values)/2+1)
	for period < len(values)/2 && len(values)%period != 0 {
		period++
	}
	copy(values, cycled(values[:period], len(values)))
}

func peaked(r rng, values []int64) {
	peak := r.IntN(len(values))
	rising(r, values[:peak])
	falling(r, values[peak:])
}

// stretched lets one value take over for long, so that the others come back after a long absence.
func stretched(r rng, values []int64) {
	length := int(upperHalf(r, int64(len(values))))
	start := r.IntN(len(values) - length + 1)
	for i := range length {
		values[start+i] = values[start]
	}
}

func (v *randomChooser) planColumn(c *model.Cell, rows int) (plan []int64) {
	low, high := v.shareOf(c, rows)
	low, high = v.within(c, low, high)
	switch plan = v.plannedKeys(c, rows); {
	case plan != nil:
	case c == v.size.Aim.Cell && isColumn(c):
		low, high = v.builder.Domains[c.ID].Ends()
		plan = v.aimedColumn(c, rows, low, high)
	case v.size.Reach == Anywhere:
		plan = v.smallColumn(c, rows, low, high)
	default:
		plan = v.largeColumn(c, rows, low, high)
	}
	if c.Members != nil {
		for i := range plan {
			plan[i] = amongMembers(c, plan[i], low, high)
		}
	}
	v.planOccurrences(c, plan, low, high)
	if direction := v.builder.direction(c); direction > 0 {
		rising(v.rng, plan)
	} else if direction < 0 {
		falling(v.rng, plan)
	}
	return plan
}

// interleave deals the values of two plans out again, as intervals that follow one another.
func interleave(starts, ends []int64) {
	if len(starts) != len(ends) {
		return
	}
	points := slices.Concat(starts, ends)
	slices.Sort(points)
	for i := range starts {
		starts[i], ends[i] = points[2*i], points[2*i+1]
	}
}

// shareOf is a cell's range. If its sum is bounded, the range is usually cut to about one row's share of that, or the
// first rows would take it all.
func (v *randomChooser) shareOf(c *model.Cell, rows int) (low, high int64) {
	domain := v.builder.Domains[c.ID]
	if c.Sum != nil && !v.oneIn(4) {
		sum := v.builder.Domains[c.Sum.ID]
		lowest, highest := sum.Low.Div(exact.Of(rows)), sum.High.DivUp(exact.Of(rows))
		share := exact.Interval{
			Low:  exact.Lesser(lowest, lowest.Add(lowest).Sub(domain.High)),
			High: exact.Greater(highest, highest.Add(highest).Sub(domain.Low)),
		}
		share = share.Intersect(domain)
		if !share.IsEmpty() {
			domain = share
		}
	}
	return domain.Ends()
}

func (v *randomChooser) newArrangement() *arrangement {
	step := func() int64 { return anyOf(v.rng, 1, 1, 1, -1, v.between(-3, 10), v.hinted(100), v.related(100)) }
	return &arrangement{
		order:   anyOf(v.rng, smallOrders...),
		hasTies: v.oneIn(6), hasOutlier: v.oneIn(5), isProgression: v.oneIn(6),
		step: step(), outerStep: anyOf(v.rng, step(), v.hinted(100)),
	}
}

func (v *randomChooser) smallColumn(c *model.Cell, rows int, low, high int64) []int64 {
	draw, plan := v.styleOf(c), make([]int64, rows)
	how := v.arrangements[c.ID]
	if !how.hasStart {
		how.start, how.hasStart = draw(low, high), true
	}
	outerRow := int64(v.builder.at.Rows[c.List.Parent.ID])
	for i := range plan {
		switch {
		case how.isProgression:
			rowStart := exact.Plus(how.start, exact.Times(how.outerStep, outerRow))
			plan[i] = exact.Plus(rowStart, exact.Times(how.step, int64(i)))
		case how.hasTies && i > 0 && !v.oneIn(3):
			plan[i] = plan[v.IntN(i)]
		default:
			plan[i] = draw(low, high)
		}
	}
	if c.MustDiffer() && !how.isProgression && exact.Minus(high, low) < 2*int64(rows) {
		copy(plan, anywhere(v.rng, int64(rows), low, high))
	}
	if !how.isProgression {
		how.order(v.rng, plan)
	}
	if how.hasOutlier && (outerRow == 0 || v.oneIn(2)) {
		odd := anyOf(v.rng, 0, rows-1, v.IntN(rows))
		plan[odd] = anyOf(v.rng, v.plainStyle()(low, high), exact.Plus(plan[odd], v.between(-2, 2)))
	}
	return plan
}

// planTuples deals out different rows where there are so few that columns planned apart would keep clashing.
func (v *randomChooser) planTuples(pr *model.Property, rows int) {
	tuples := int64(1)
	for _, c := range pr.Cells {
		if !c.IsInteger() || v.plans[c.ID] != nil {
			return
		}
		tuples = exact.Times(tuples, v.widthOf(c))
	}
	if tuples > 8*int64(rows) || tuples < int64(rows) {
		return
	}
	codes := anywhere(v.rng, int64(rows), 0, tuples-1)
	for _, c := range pr.Cells {
		v.plans[c.ID] = make([]int64, rows)
		for i := range codes {
			v.plans[c.ID][i] = v.builder.Domains[c.ID].Low.Clamped() + codes[i]%v.widthOf(c)
			codes[i] /= v.widthOf(c)
		}
	}
}

func (v *randomChooser) widthOf(c *model.Cell) int64 {
	domain := v.builder.Domains[c.ID]
	return domain.High.Sub(domain.Low).Add(exact.One).Clamped()
}
