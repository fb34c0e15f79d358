package format

import "slices"

// layout is how a cell's values lie down its list, in one input.
type layout struct {
	order      order
	hasTies    bool
	hasOutlier bool

	// Of a progression. The outer step is from one list to the next, as down the rows of a table.
	isProgression, hasStart bool
	start, step, outerStep  int64
}

type order func(d dice, values []int64)

func asDrawn(dice, []int64) {}

func shuffled(d dice, values []int64) { shuffle(d, values) }

func rising(_ dice, values []int64) { slices.Sort(values) }

func falling(_ dice, values []int64) {
	slices.Sort(values)
	slices.Reverse(values)
}

func mirrored(_ dice, values []int64) {
	for i := range len(values) / 2 {
		values[len(values)-1-i] = values[i]
	}
}

// periodic repeats the first values, a whole number of times if it can, so that they occur equally often.
func periodic(d dice, values []int64) {
	period := 1 + d.IntN(len(values)/2+1)
	for period < len(values)/2 && len(values)%period != 0 {
		period++
	}
	copy(values, cycled(values[:period], len(values)))
}

func peaked(d dice, values []int64) {
	peak := d.IntN(len(values))
	rising(d, values[:peak])
	falling(d, values[peak:])
}

// stretched lets one value take over for long, so that the others come back after a long absence.
func stretched(d dice, values []int64) {
	length := int(upperHalf(d, int64(len(values))))
	start := d.IntN(len(values) - length + 1)
	for i := range length {
		values[start+i] = values[start]
	}
}

func (v *inventor) planColumn(c *cell, rows int) (plan []int64) {
	low, high := v.shareOf(c, rows)
	low, high = v.within(c, low, high)
	if v.size.Reach == Anywhere {
		plan = v.smallColumn(c, rows, low, high)
	} else {
		plan = v.largeColumn(c, rows, low, high)
	}
	if c.propertyOf(sorted, increasing) != nil {
		slices.Sort(plan)
	}
	return plan
}

// shareOf is a cell's range. If its sum is bounded, that is mostly about a row's share, or the first rows would take all.
func (v *inventor) shareOf(c *cell, rows int) (low, high int64) {
	domain := v.builder.domains[c.id]
	if c.sum != nil && !v.oneIn(4) {
		sum := v.builder.domains[c.sum.id]
		lowest, highest := sum.low.div(whole(rows)), sum.high.divUp(whole(rows))
		share := interval{lesser(lowest, lowest.add(lowest).sub(domain.high)), greater(highest, highest.add(highest).sub(domain.low))}
		if share = share.meet(domain); !share.isEmpty() {
			domain = share
		}
	}
	return domain.low.clamped(), domain.high.clamped()
}

func (v *inventor) newLayout() *layout {
	step := func() int64 { return anyOf(v.dice, 1, 1, 1, -1, v.between(-3, 10), v.hinted(100), v.related(100)) }
	return &layout{
		order:   anyOf[order](v.dice, asDrawn, asDrawn, asDrawn, asDrawn, asDrawn, asDrawn, asDrawn, asDrawn, rising, falling, mirrored, peaked, stretched, periodic, periodic),
		hasTies: v.oneIn(6), hasOutlier: v.oneIn(5), isProgression: v.oneIn(6), step: step(), outerStep: anyOf(v.dice, step(), v.hinted(100)),
	}
}

func (v *inventor) smallColumn(c *cell, rows int, low, high int64) []int64 {
	draw, plan := v.styleOf(c), make([]int64, rows)
	how := v.layouts[c.id]
	if !how.hasStart {
		how.start, how.hasStart = draw(low, high), true
	}
	outerRow := int64(v.builder.at.rows[c.list.parent.id])
	for i := range plan {
		switch {
		case how.isProgression:
			plan[i] = plus(plus(how.start, times(how.outerStep, outerRow)), times(how.step, int64(i)))
		case how.hasTies && i > 0 && !v.oneIn(3):
			plan[i] = plan[v.IntN(i)]
		default:
			plan[i] = draw(low, high)
		}
	}
	if c.mustDiffer() && !how.isProgression && minus(high, low) < 2*int64(rows) {
		copy(plan, anywhere(v.dice, int64(rows), low, high))
	}
	if !how.isProgression {
		how.order(v.dice, plan)
	}
	if how.hasOutlier && (outerRow == 0 || v.oneIn(2)) {
		odd := anyOf(v.dice, 0, rows-1, v.IntN(rows))
		plan[odd] = anyOf(v.dice, v.plainStyle()(low, high), plus(plan[odd], v.between(-2, 2)))
	}
	return plan
}

// planTuples deals out different rows where there are so few that columns planned apart would keep clashing.
func (v *inventor) planTuples(pr *property, rows int) {
	tuples := int64(1)
	for _, c := range pr.cells {
		if c.kind != integerCell || v.plans[c.id] != nil {
			return
		}
		tuples = times(tuples, v.widthOf(c))
	}
	if tuples > 8*int64(rows) || tuples < int64(rows) {
		return
	}
	codes := anywhere(v.dice, int64(rows), 0, tuples-1)
	for _, c := range pr.cells {
		v.plans[c.id] = make([]int64, rows)
		for i := range codes {
			v.plans[c.id][i], codes[i] = v.builder.domains[c.id].low.clamped()+codes[i]%v.widthOf(c), codes[i]/v.widthOf(c)
		}
	}
}

func (v *inventor) widthOf(c *cell) int64 {
	domain := v.builder.domains[c.id]
	return domain.high.sub(domain.low).add(one).clamped()
}
