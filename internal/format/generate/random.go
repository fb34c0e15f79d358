package generate

import (
	"math"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// randomChooser chooses the values of one random input. Each input has its own mix of styles: values that
// are all drawn alike would almost never tie, touch a bound, or lie next to each other.
type randomChooser struct {
	*Generator
	builder   *builder
	size      Size
	styleSeed uint64 // decides on the styles, but not on the values

	common       style          // of most cells, or nil
	styles       []style        // by cell
	plans        [][]int64      // by cell, for the rows of the list that is being built
	arrangements []*arrangement // by cell
	history      []int64        // some of the values so far
	partner      int64          // the parameter before the one that is aimed at

	texts  []*textStyle          // by cell
	quotas map[*model.Cell]quota // by TallyCell
	words  [][]rune              // some of the words so far
}

// How much of an input is remembered, so that later values can be related to earlier ones.
const (
	historyLength = 24
	historyKept   = 8 // the first values are never replaced, since they are the parameters
	historyWords  = 8
)

func (g *Generator) newRandomChooser(b *builder, size Size) *randomChooser {
	cells := len(g.format.Cells)
	v := &randomChooser{
		Generator: g, builder: b, size: size, styles: make([]style, cells), plans: make([][]int64, cells),
		arrangements: make([]*arrangement, cells), texts: make([]*textStyle, cells),
		history: make([]int64, 0, historyLength),
	}
	v.styleSeed = g.Uint64() | 1
	if size.Like != nil && size.Like.StyleSeed != 0 {
		v.styleSeed = size.Like.StyleSeed
	}
	v.withStyleSeed(g.format.Top().Index, func() {
		if v.oneIn(2) {
			v.common = v.newStyle()
		}
	})
	return v
}

// withStyleSeed makes choices for a cell that are the same in every input with this style seed.
// The random numbers that come afterwards are unchanged.
func (v *randomChooser) withStyleSeed(c *model.Cell, choose func()) {
	const spread = 0x9E3779B97F4A7C15 // odd, so that each cell's stream stays different
	before := *v.source
	v.source.Seed(v.styleSeed, uint64(c.ID)*spread)
	choose()
	*v.source = before
}

func (v *randomChooser) styleOf(c *model.Cell) style {
	if v.styles[c.ID] == nil {
		v.withStyleSeed(c, func() {
			v.styles[c.ID] = v.common
			if v.common == nil || v.oneIn(6) {
				v.styles[c.ID] = v.newStyle()
			}
			if c.IsReal() {
				v.styles[c.ID] = v.rounded(v.styles[c.ID], c.Decimals)
			}
			if c.List.Depth > 0 {
				v.arrangements[c.ID] = v.newArrangement()
			}
		})
	}
	return v.styles[c.ID]
}

// within keeps a cell's range to what the size allows, as far as it can.
func (v *randomChooser) within(c *model.Cell, low, high int64) (int64, int64) {
	limit := uint64(math.MaxInt64)
	if v.size.Largest > 0 && !c.IsExtent {
		limit = min(limit, v.size.Largest)
	}
	if v.size.Ceilings != nil && v.size.Ceilings[c.ID] > 0 {
		limit = min(limit, v.size.Ceilings[c.ID])
	}
	if limit == math.MaxInt64 {
		return low, high
	}
	largest, nearest := exact.Times(int64(limit), c.Unit()), exact.NearestToZero(low, high)
	return min(max(low, -largest), nearest), max(min(high, largest), nearest)
}

func (v *randomChooser) number(c *model.Cell, low, high int64) int64 {
	low, high = v.within(c, low, high)
	value := amongMembers(c, v.choose(c, low, high), low, high)
	if len(v.history) < historyLength {
		v.history = append(v.history, value)
	} else {
		v.history[historyKept+v.IntN(historyLength-historyKept)] = value
	}
	return value
}

// amongMembers replaces a value that the cell's set lacks. The nearest member would nearly always be the same one.
func amongMembers(c *model.Cell, value, low, high int64) int64 {
	if c.Members == nil || c.Members.Has(value) {
		return value
	}
	members := c.Members.Between(low, high)
	if len(members) == 0 {
		return value
	}
	return members[exact.Magnitude(value)%uint64(len(members))]
}

func (v *randomChooser) choose(c *model.Cell, low, high int64) int64 {
	plan, row := v.plans[c.ID], v.builder.at.Rows[c.List.ID]
	// A count of vertices is as small as the lists are short, or the edges would never meet.
	hasFewVertices := c.CountsVertices && !c.IsExtent && v.size.Reach == Anywhere
	switch {
	case low == high:
		return low
	case v.size.Aim.Cell != nil && c.IsValue() && !isColumn(c):
		return v.aimedParameter(c, low, high)
	case hasFewVertices && v.size.Corner == AllHigh:
		return min(high, exact.Plus(low, int64(v.size.Length)))
	case hasFewVertices && !v.oneIn(3):
		return v.length(c, low, high)
	case v.size.Corner != NoCorner && c.IsInteger() && !c.IsLikelyEnd() && !c.IsEnd() &&
		!c.Is(model.Distinct, model.Permutation):
		if v.size.Corner.isLow(c, v.format) {
			return low
		}
		return high
	case row < len(plan) && plan[row] >= low && plan[row] <= high:
		return plan[row]
	case row < len(plan) && v.builder.direction(c) != 0:
		return plan[row] // the builder takes the nearest value, which keeps the order
	case c.Kind == model.ChoiceCell:
		return v.between(low, high)
	case v.size.Reach != Anywhere && (c.IsExtent || c.List.Depth == 0):
		return v.largeNumber(c, low, high)
	case c.IsExtent:
		return v.length(c, low, high)
	default:
		return v.styleOf(c)(low, high)
	}
}

func (v *randomChooser) length(c *model.Cell, low, high int64) int64 {
	// The builder has bounded it already, unless it is a number of vertices that no list has.
	short := min(high, exact.Plus(exact.NearestToZero(low, high), int64(v.size.Length)))
	switch {
	case short < high && v.oneIn(12):
		return v.styleOf(c)(low, high)
	case v.oneIn(2) && c.List.Depth == 0 && !c.SharesRoom:
		return short
	default:
		return v.between(max(low, exact.Minus(short, 2*int64(v.size.Length))), short)
	}
}

func (v *randomChooser) begin(l *model.List) {
	rows := int(v.builder.at.Tables[l.ID].Size)
	for _, c := range l.Columns {
		v.plans[c.ID] = nil
	}
	if rows == 0 {
		return
	}
	for _, pr := range l.Properties {
		if pr.Kind.IsOfEdges() && v.plans[pr.Last().ID] == nil {
			v.planEdges(pr, rows)
		} else if pr.Kind == model.Distinct && len(pr.Cells) > 1 {
			v.planTuples(pr, rows)
		}
	}
	isAimedAt := v.size.Keys != nil || v.size.Aim.Cell != nil && v.size.Aim.Cell.IsLikelyEnd()
	if l.LikelyEdges != nil && !isAimedAt && (v.size.Corner == AllHigh || v.oneIn(2)) {
		v.planEdges(l.LikelyEdges, rows)
	}
	for _, c := range l.Columns {
		switch {
		case v.plans[c.ID] != nil:
		case c.Kind == model.ChoiceCell:
			v.plans[c.ID] = v.planChoices(c, rows)
		case c.IsInteger() && !c.IsExtent:
			v.plans[c.ID] = v.planColumn(c, rows)
		case c.IsWord():
			v.planQuotas(c, rows)
		}
	}
	for _, c := range l.Columns {
		if c.IntervalEnd != nil {
			interleave(v.plans[c.ID], v.plans[c.IntervalEnd.ID])
		}
	}
}

// planChoices mixes the lines of a "one of" evenly, or favours one, or has them come in blocks.
func (v *randomChooser) planChoices(c *model.Cell, rows int) []int64 {
	last := v.builder.Domains[c.ID].High.Clamped()
	favourite, isFavoured := v.between(0, last), v.oneIn(3)
	plan := make([]int64, rows)
	for i := range plan {
		plan[i] = favourite
		if !isFavoured || v.oneIn(4) {
			plan[i] = v.between(0, last)
		}
	}
	anyOf(v.rng, asDrawn, asDrawn, asDrawn, asDrawn, rising, falling)(v.rng, plan)
	return plan
}
