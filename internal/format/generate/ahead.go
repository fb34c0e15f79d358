package generate

import (
	"math"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Narrowing sees one row. What is here keeps a value from leaving the later rows of its list with none.

// course is what is known, at the start of a list, of a column whose neighbours bound each other.
type course struct {
	low, high           int64
	leastStep, mostStep int64   // the least or the greatest int64, if there is no limit
	lastMembers         []int64 // of its sieve, from the far end inwards, if each row needs a new one
}

func (b *builder) setCourses(t *read.Table) {
	for _, c := range t.List.Columns {
		if c.LeastStep == nil && c.MostStep == nil {
			continue
		}
		if b.courses == nil {
			b.courses = make([]*course, len(b.format.Cells))
		}
		way := &course{leastStep: b.valueOr(c.LeastStep, math.MinInt64), mostStep: b.valueOr(c.MostStep, math.MaxInt64)}
		way.low, way.high = b.Domains[c.ID].Ends()
		if c.Sieve != nil && way.leastStep > 0 {
			way.lastMembers = membersFrom(c.Sieve, way.high, -1, t.Size)
		} else if c.Sieve != nil && way.mostStep < 0 {
			way.lastMembers = membersFrom(c.Sieve, way.low, 1, t.Size)
		}
		b.courses[c.ID] = way
	}
}

func (b *builder) valueOr(e *model.Expr, otherwise int64) int64 {
	if e == nil {
		return otherwise
	}
	value, _ := b.at.Eval(e)
	return value.Clamped()
}

func membersFrom(sieve exact.Sieve, from, step, count int64) (members []int64) {
	for n, isFound := sieve.Next(from, step); isFound && int64(len(members)) < count; {
		members = append(members, n)
		n, isFound = exact.After(sieve, n, step)
	}
	return members
}

// courseOf returns nil for a cell whose neighbours don't bound each other.
func (b *builder) courseOf(c *model.Cell) *course {
	if b.courses == nil {
		return nil
	}
	return b.courses[c.ID]
}

// direction is 1 for a cell whose values never fall, -1 for one whose values never rise, and else 0.
func (b *builder) direction(c *model.Cell) int {
	for _, pr := range c.List.Properties {
		if pr.Kind.IsOrder() && pr.Last() == c {
			return pr.Kind.Direction()
		}
	}
	switch way := b.courseOf(c); {
	case way != nil && way.leastStep >= 0:
		return 1
	case way != nil && way.mostStep <= 0:
		return -1
	default:
		return 0
	}
}

// onCourse cuts a range to the values from which the last row, and each bounded element on the way, can be reached.
func (b *builder) onCourse(c *model.Cell, low, high int64) (int64, int64) {
	way := b.courseOf(c)
	if way == nil {
		return low, high
	}
	reach := func(rows, goalLow, goalHigh int64) {
		if most := exact.Times(rows, way.mostStep); rows > 0 && most < math.MaxInt64 {
			low = max(low, exact.Minus(goalLow, most))
		}
		if least := exact.Times(rows, way.leastStep); rows > 0 && least > math.MinInt64 {
			high = min(high, exact.Minus(goalHigh, least))
		}
	}
	left := b.rowsLeft(c.List)
	reach(left, way.low, way.high)
	for _, total := range c.List.Totals {
		if b.isElementOf(total, c) {
			goalLow, goalHigh := b.Domains[total.ID].Ends()
			reach(b.rowsBefore(total), goalLow, goalHigh)
		}
	}
	if left < int64(len(way.lastMembers)) && way.leastStep > 0 {
		high = min(high, way.lastMembers[left])
	} else if left < int64(len(way.lastMembers)) {
		low = max(low, way.lastMembers[left])
	}
	if low > high {
		b.Blamed = c.StepSource
	}
	return low, high
}

func (b *builder) isElementOf(total, c *model.Cell) bool {
	return total.Place != nil && total.Term.Cell == c && b.exists(total)
}

// rowsBefore is how far an element lies beyond the present row.
func (b *builder) rowsBefore(element *model.Cell) int64 {
	return b.valueOr(element.Place, 0) - int64(b.at.Rows[element.Over.ID]) - 1
}

// reserveElements keeps the value that a later row must have, as in p[n] = 1, from the rows before that one.
func (b *builder) reserveElements(l *model.List) {
	for _, total := range l.Totals {
		for _, tr := range b.trackers[l.ID] {
			value := b.Domains[total.ID]
			if len(tr.Cells) == 1 && b.isElementOf(total, tr.Last()) && value.IsPoint() && b.rowsBefore(total) >= 0 {
				tr.Reserve(value.Low.Clamped(), b.rowsBefore(total) > 0)
			}
		}
	}
}
