package generate

import (
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Aim asks for an input in which some measure of a cell is at a number, or next to it. It is a wish: the bounds come
// first. The input has little more in it than that needs, so that a brute force may still answer it.
type Aim struct {
	Cell      *model.Cell // nil if there is no aim
	Measure   Measure
	Number    int64
	IsOfWidth bool  // the number is the first that a type can't hold
	Past      int64 // how far from the number the measure is to be, away from 0
	Round     int   // how often it has been aimed at; the lengths take turns by that
}

// Measure is what of a cell an Aim is about.
type Measure int

// The measures. A sum and a product of a parameter are taken with the one before it.
const (
	Value   Measure = iota // of a word, its length
	Count                  // how often one value occurs in a list, or one letter in a word
	Variety                // how many different values a list has
	Sum
	Product // of two neighbours
)

// IsSame reports whether the two differ only in where their number came from, or in their round.
func (a Aim) IsSame(b Aim) bool {
	return a.Cell == b.Cell && a.Measure == b.Measure && a.Number == b.Number
}

func (a Aim) target() int64 {
	if a.Number < 0 {
		return exact.Minus(a.Number, a.Past)
	}
	return exact.Plus(a.Number, a.Past)
}

// AimsAt returns the aims at a positive number that the format's ranges leave room for. Only a type's width matters to
// products.
func AimsAt(f *model.Format, number int64, isOfWidth bool) (aims []Aim) {
	for _, c := range f.Cells {
		if !c.IsValue() || c.IsReal() || c.IsLetter || c.IsEnd() || c.Is(model.Permutation) {
			continue
		}
		add := func(measure Measure, number int64, isPossible bool) {
			if isPossible {
				aims = append(aims, Aim{Cell: c, Measure: measure, Number: number, IsOfWidth: isOfWidth})
			}
		}
		low, high := f.Domains[c.ID].Ends()
		if c.IsExtent || c.IsWord() {
			high = min(high, model.FullSizeValues)
		}
		add(Value, number, low < number && number < high && len(c.CountCells) == 0) // or those have the length
		switch partner := partnerOf(c); {
		case c.IsWord():
			add(Count, number, number < high && len(c.Pattern.Letters) > 1)
		case isColumn(c):
			rows := min(f.Domains[c.List.Size.ID].High.Clamped(), model.FullSizeValues)
			mayRepeat := !c.MustDiffer() && number < rows
			add(Variety, number, mayRepeat && number <= exact.Minus(high, low))
			add(Count, number, mayRepeat && low < high)
			add(Sum, number, low < number/2 && number < exact.Times(high, rows))
			add(Sum, -number, high > -number/2 && -number > exact.Times(low, rows))
			add(Product, number, isOfWidth && high < number && number < exact.Times(high, high))
		case partner != nil && !c.IsExtent:
			most := f.Domains[partner.ID].High.Clamped()
			add(Sum, number, !partner.IsExtent && low < number/2 && number < exact.Plus(high, most))
			add(Product, number, isOfWidth && high < number && number < exact.Times(high, most))
		}
	}
	return aims
}

// isColumn reports whether the cell is one of a list's many values, rather than a parameter of the input or of a case.
func isColumn(c *model.Cell) bool {
	return c.IsInteger() && !c.IsExtent && c.List.Depth > 0 && len(c.List.Lists) == 0
}

// partnerOf returns the integer before a cell in its row, or nil.
func partnerOf(c *model.Cell) *model.Cell {
	place := slices.Index(c.List.Columns, c)
	if place > 0 && c.List.Columns[place-1].IsInteger() && !c.List.Columns[place-1].IsReal() {
		return c.List.Columns[place-1]
	}
	return nil
}

// Size returns how large an input with the aim has to be.
func (a Aim) Size(f *model.Format) Size {
	const spare, valuesInRow = 9, 8
	c, number := a.Cell, exact.Of(a.Number).Abs().Clamped()
	low, high := f.Domains[c.ID].Ends()
	// A value that may not pass a length needs a list as long.
	isHeldByLength := slices.ContainsFunc(c.Ceilings, func(ceiling *model.Cell) bool {
		return ceiling.IsExtent || !ceiling.IsValue() || len(ceiling.Ceilings) > 0
	})
	var length int64
	switch {
	case a.Measure == Count, a.Measure == Variety, a.Measure == Value && (c.IsExtent || c.IsWord() || isHeldByLength):
		eighths := []int64{17, 25, 9}[a.Round%3] // so that some places are left over
		length = exact.Times(number, eighths) / 8
	case a.Measure == Value && c.IsCeiling && number < model.FullSizeValues/3:
		length = 2 * number // to use up that many values
	case a.Measure == Sum && isColumn(c):
		length = 2 * (number / max(high, exact.Minus(0, low), 1))
	case a.Measure == Product && !isColumn(c) && partnerOf(c).IsExtent:
		length = 2 * (number / high)
	}
	if isHeldByLength && a.Measure >= Sum {
		length = max(length, 2*int64(math.Sqrt(float64(number))))
	}
	longest := int64(1)
	for _, each := range f.Cells {
		if each.IsWord() || each.Kind == model.SizeCell {
			longest = max(longest, f.Domains[each.ID].High.Clamped())
		}
	}
	length = min(exact.Plus(length, spare), longest, model.FullSizeValues)
	return Size{Length: int(length), Values: int(min(valuesInRow*length, model.FullSizeValues)), Reach: Near, Aim: a}
}

// needs reports whether the aim can be met only if the other cell is large enough.
func (a Aim) needs(other *model.Cell) bool {
	isLength := isColumn(a.Cell) && slices.Contains(model.CellsOf(a.Cell.List.Count), other)
	return isLength || slices.Contains(a.Cell.Ceilings, other) || slices.Contains(a.Cell.CountCells, other)
}

// aimedParameter chooses a length or a parameter of an input that has an aim.
func (v *randomChooser) aimedParameter(c *model.Cell, low, high int64) int64 {
	a := v.size.Aim
	target, isOfPair := a.target(), a.Measure >= Sum && !isColumn(a.Cell)
	switch {
	case c == a.Cell && a.Measure == Value:
		return target
	case c == a.Cell && a.Measure == Sum:
		return exact.Minus(target, v.partner)
	case c == a.Cell && a.Measure == Product:
		return cofactor(target, v.partner)
	case isOfPair && c == partnerOf(a.Cell):
		most := v.builder.Domains[a.Cell.ID].High.Clamped()
		if a.Measure == Sum {
			v.partner = v.between(max(low, exact.Minus(target, most)), min(high, target-1))
		} else {
			v.partner = v.factorOf(target, low, high, most)
		}
		return v.partner
	case c == a.Cell || a.needs(c):
		return high
	case v.countsRowsOf(c, isOfCases):
		return max(low, 1)
	case v.countsRowsOf(c, hasLongRows): // the room is for what lies in them
		return v.between(max(low, 1), exact.Plus(low, 3))
	case c.IsExtent || c.IsWord():
		return high
	}
	width := exact.Plus(exact.Minus(high, low), 1)
	way := inTurn(v, c, "beside an aim", []portion{least, few, few, nearRoot, upperHalf, all})
	return exact.Plus(low, way(v.rng, width)-1)
}

func (v *randomChooser) countsRowsOf(c *model.Cell, isWanted func(*model.List) bool) bool {
	return slices.ContainsFunc(v.format.Lists[1:], func(l *model.List) bool {
		return isWanted(l) && slices.Contains(model.CellsOf(l.Count), c)
	})
}

func isOfCases(l *model.List) bool {
	return slices.ContainsFunc(l.Columns, func(c *model.Cell) bool { return c.IsExtent && c.IsInteger() })
}

func hasLongRows(l *model.List) bool { return len(l.Lists) > 0 || l.HasWords }

// factorOf draws a number whose cofactor is at most the given one. A power of two makes the product exact.
func (v *randomChooser) factorOf(product, low, high, most int64) int64 {
	low = max(low, cofactor(product, most))
	factor := v.between(low, high)
	if power := productUpTo(max(factor, 1), func(int64) int64 { return 2 }); power >= low && v.size.Aim.Past == 0 {
		return power
	}
	return factor
}

// cofactor is the least number that takes the factor to the product, or past it.
func cofactor(product, factor int64) int64 {
	return exact.Of(product).DivUp(exact.Of(max(factor, 1))).Clamped()
}

// aimedColumn plans the values of the aim's own cell.
func (v *randomChooser) aimedColumn(c *model.Cell, rows int, low, high int64) []int64 {
	target, plan := v.size.Aim.target(), make([]int64, rows)
	switch v.size.Aim.Measure {
	case Value:
		for i := range plan {
			plan[i] = anyOf(v.rng, target, target, v.around(target, 2, low, high), v.between(low, min(target, high)))
		}
		plan[v.IntN(rows)] = target
	case Count:
		plan = v.largeColumn(c, rows, low, high)
		value := anyOf(v.rng, low, high, v.between(low, high))
		other := value + 1
		if value == high {
			other = value - 1
		}
		setOccurrences(v.rng, plan, value, other, target)
	case Variety:
		v.fillWithVariety(plan, min(target, int64(rows), exact.Plus(exact.Minus(high, low), 1)), low, high)
	case Sum:
		for i := range plan {
			left := int64(rows - i - 1)
			share := target / (left + 1)
			least := max(low, exact.Minus(target, exact.Times(high, left)))
			most := min(high, exact.Minus(target, exact.Times(low, left)))
			plan[i] = v.around(share, max(share, -share), least, max(least, most))
			target = exact.Minus(target, plan[i])
		}
	case Product:
		for i := range plan {
			plan[i] = v.factorOf(target, low, high, high)
			if i%2 == 1 {
				plan[i] = cofactor(target, plan[i-1])
			}
		}
	}
	return plan
}

// setOccurrences makes a value occur so many times, in one run or scattered. Its old places get the other one.
func setOccurrences[T comparable](r rng, values []T, value, other T, times int64) {
	for i := range values {
		if values[i] == value {
			values[i] = other
		}
	}
	count := int(min(times, int64(len(values))))
	start := anyOf(r, 0, len(values)-count, r.IntN(len(values)-count+1))
	for i := range count {
		values[start+i] = value
	}
	if r.oneIn(3) {
		shuffle(r, values)
	}
}

// fillWithVariety repeats so many different values equally often. One of them takes the places that are left over.
func (v *randomChooser) fillWithVariety(plan []int64, count, low, high int64) {
	pool, widest := make([]int64, count), max(exact.Minus(high, low)/count, 1)
	step := anyOf(v.rng, 1, widest)
	for i := range pool {
		pool[i] = low + int64(i)*step
	}
	shuffle(v.rng, pool)
	copy(plan, cycled(pool, len(plan)))
	for i := len(plan) - len(plan)%len(pool); i < len(plan); i++ {
		plan[i] = pool[len(pool)-1]
	}
	anyOf(v.rng, asDrawn, asDrawn, shuffled, rising)(v.rng, plan)
}
