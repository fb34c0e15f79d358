package format

import "math"

// inventor chooses the values of one random input. Each input has its own mix of styles: values that
// are all drawn alike would almost never tie, touch a bound, or lie next to each other.
type inventor struct {
	*Generator
	builder *builder
	size    Size
	mood    uint64 // decides on the styles, but not on the values

	common  style     // of most cells, or nil
	styles  []style   // by cell
	plans   [][]int64 // by cell, for the rows of the list that is being built
	layouts []*layout // by cell
	history []int64   // some of the values so far

	texts []*textStyle // by cell
	words [][]rune     // some of the words so far
}

func (g *Generator) newInventor(b *builder, size Size) *inventor {
	cells := len(g.format.cells)
	v := &inventor{Generator: g, builder: b, size: size, styles: make([]style, cells), plans: make([][]int64, cells), layouts: make([]*layout, cells), texts: make([]*textStyle, cells)}
	if v.mood = g.Uint64() | 1; size.Like != nil && size.Like.mood != 0 {
		v.mood = size.Like.mood
	}
	v.inMood(g.format.top().index, func() {
		if v.oneIn(2) {
			v.common = v.newStyle()
		}
	})
	return v
}

// inMood makes choices for a cell that are the same in every input of this mood.
func (v *inventor) inMood(c *cell, choose func()) { v.aside(v.mood, uint64(c.id), choose) }

func (v *inventor) styleOf(c *cell) style {
	if v.styles[c.id] == nil {
		v.inMood(c, func() {
			if v.styles[c.id] = v.common; v.common == nil || v.oneIn(6) {
				v.styles[c.id] = v.newStyle()
			}
			if c.list.depth > 0 {
				v.layouts[c.id] = v.newLayout()
			}
		})
	}
	return v.styles[c.id]
}

// within keeps a cell's range to what the size allows, as far as it can.
func (v *inventor) within(c *cell, low, high int64) (int64, int64) {
	limit := uint64(math.MaxInt64)
	if v.size.Largest > 0 && !c.isExtent {
		limit = min(limit, v.size.Largest)
	}
	if v.size.Ceilings != nil && v.size.Ceilings[c.id] > 0 {
		limit = min(limit, v.size.Ceilings[c.id])
	}
	if limit == math.MaxInt64 {
		return low, high
	}
	largest, nearest := int64(limit), simplest(low, high)
	return min(max(low, -largest), nearest), max(min(high, largest), nearest)
}

func (v *inventor) number(c *cell, low, high int64) int64 {
	low, high = v.within(c, low, high)
	value := v.choose(c, low, high)
	const remembered = 24
	if len(v.history) < remembered {
		v.history = append(v.history, value)
	} else {
		v.history[remembered/3+v.IntN(remembered*2/3)] = value // the first ones are the parameters
	}
	return value
}

func (v *inventor) choose(c *cell, low, high int64) int64 {
	plan, row := v.plans[c.id], v.builder.at.rows[c.list.id]
	switch {
	case low == high:
		return low
	case c.countsVertices && !c.isExtent && v.size.Reach == Anywhere && (v.size.Corner == AllHigh || !v.oneIn(3)):
		return v.vertexCount(c, low, high)
	case v.size.Corner != NoCorner && c.kind == integerCell && c.propertyOf(simple, connected, tree, distinct, permutation) == nil && !c.isLikelyEnd():
		if v.size.Corner.isLow(c, v.format) {
			return low
		}
		return high
	case row < len(plan) && plan[row] >= low && plan[row] <= high:
		return plan[row]
	case row < len(plan) && c.propertyOf(sorted, increasing) != nil:
		return plan[row] // the nearest keeps the rest of the plan
	case c.kind == choiceCell:
		return v.between(low, high)
	case v.size.Reach != Anywhere && (c.isExtent || c.list.depth == 0):
		return v.largeNumber(c, low, high)
	case c.isExtent:
		return v.length(c, low, high)
	default:
		return v.styleOf(c)(low, high)
	}
}

func (v *inventor) length(c *cell, low, high int64) int64 {
	// The builder has bounded it already, unless it is a number of vertices that no list has.
	short := min(high, plus(simplest(low, high), int64(v.size.Length)))
	switch {
	case short < high && v.oneIn(12):
		return v.styleOf(c)(low, high)
	case v.oneIn(2) && c.list.depth == 0 && !c.sharesRoom:
		return short
	default:
		return v.between(max(low, minus(short, 2*int64(v.size.Length))), short)
	}
}

// vertexCount is as small as the lists are short, or the edges would never meet.
func (v *inventor) vertexCount(c *cell, low, high int64) int64 {
	if v.size.Corner == AllHigh {
		return min(high, plus(low, int64(v.size.Length)))
	}
	return v.length(c, low, high)
}

func (v *inventor) begin(l *list) {
	rows := int(v.builder.at.tables[l.id].size)
	for _, c := range l.columns {
		v.plans[c.id] = nil
	}
	if rows == 0 {
		return
	}
	for _, pr := range l.properties {
		if pr.kind.isOfEdges() && v.plans[pr.last().id] == nil {
			v.planEdges(pr, rows)
		} else if pr.kind == distinct && len(pr.cells) > 1 {
			v.planTuples(pr, rows)
		}
	}
	if l.likelyEdges != nil && (v.size.Corner == AllHigh || v.oneIn(2)) {
		v.planEdges(l.likelyEdges, rows)
	}
	for _, c := range l.columns {
		switch {
		case v.plans[c.id] != nil:
		case c.kind == choiceCell:
			v.plans[c.id] = v.planChoices(c, rows)
		case c.kind == integerCell && !c.isExtent:
			v.plans[c.id] = v.planColumn(c, rows)
		}
	}
}

// planChoices mixes the lines of a "one of" evenly, or favours one, or has them come in blocks.
func (v *inventor) planChoices(c *cell, rows int) []int64 {
	last := v.builder.domains[c.id].high.clamped()
	favourite, isFavoured := v.between(0, last), v.oneIn(3)
	plan := make([]int64, rows)
	for i := range plan {
		if plan[i] = favourite; !isFavoured || v.oneIn(4) {
			plan[i] = v.between(0, last)
		}
	}
	anyOf(v.dice, asDrawn, asDrawn, asDrawn, asDrawn, rising, falling)(v.dice, plan)
	return plan
}
