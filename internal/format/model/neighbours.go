package model

import (
	"cmp"
	"slices"
	"strconv"

	"upsolve/internal/format/exact"
)

// A bound on neighbours is a rule of the later row. Each value of an earlier row that it names is an EarlierCell.

var orders = map[link]PropertyKind{
	{relation: NotAbove}: Sorted, {relation: NotAbove, isReversed: true}: NonIncreasing,
	{relation: Below}: Increasing, {relation: Below, isReversed: true}: Decreasing,
}

func leavesOf(exprs ...*Expr) (leaves []*Expr) {
	for _, e := range exprs {
		switch {
		case e == nil:
		case e.Cell != nil:
			leaves = append(leaves, e)
		default:
			leaves = append(leaves, leavesOf(e.Left, e.Right)...)
		}
	}
	return leaves
}

func shiftedIn(exprs ...*Expr) []*Expr {
	return slices.DeleteFunc(leavesOf(exprs...), func(e *Expr) bool { return e.shift == 0 })
}

// shiftsIn returns the different shifts of the list that has any, rising.
func shiftsIn(exprs ...*Expr) (l *List, shifts []int) {
	shifted := shiftedIn(exprs...)
	if len(shifted) == 0 {
		return nil, nil
	}
	l = shifted[0].Cell.List
	for _, leaf := range leavesOf(exprs...) {
		if leaf.Cell.List == l {
			shifts = append(shifts, leaf.shift)
		}
	}
	slices.Sort(shifts)
	return l, slices.Compact(shifts)
}

// replaced returns the expression with other leaves.
func replaced(e *Expr, replace func(leaf *Expr) *Expr) *Expr {
	if e == nil {
		return nil
	}
	if e.Cell != nil {
		return replace(e)
	}
	copied := *e
	copied.Left, copied.Right = replaced(e.Left, replace), replaced(e.Right, replace)
	return &copied
}

// inOneRow says a[i] and a[i+1] as the earlier a and the row's own. The a[i+1] of "a[i] < a[i+1] <= 9" is any a in the
// second comparison.
func (b *builder) inOneRow(exprs ...*Expr) []*Expr {
	l, shifts := shiftsIn(exprs...)
	if l == nil {
		return exprs
	}
	isElsewhere := func(e *Expr) bool { return e.Cell.List != l && (e.shift != 0 || !e.Cell.List.Contains(l)) }
	if len(shifts) == 1 && !b.hasNeighbours || slices.ContainsFunc(leavesOf(exprs...), isElsewhere) {
		b.fail(both.Say("a bound on neighbours needs two places of one list, such as a[i] and a[i+1]"))
	}
	moved := make([]*Expr, len(exprs))
	for i, e := range exprs {
		moved[i] = replaced(e, func(leaf *Expr) *Expr {
			c := leaf.Cell
			if distance := slices.Max(shifts) - leaf.shift; c.List == l && distance > 0 {
				c = b.earlier(c, distance)
			}
			return b.fraction(valueOf(c), leaf.per)
		})
	}
	return moved
}

func (b *builder) earlier(of *Cell, distance int) *Cell {
	key := derivedKey{kind: EarlierCell, of: of, text: strconv.Itoa(distance)}
	if b.derived[key] == nil {
		b.checkInEveryRow(of)
		l := of.List
		guards := b.gated(l, l.Index.Guards, combine(opSub, valueOf(l.Index), constant(exact.Of(distance))))
		c := b.newCell(EarlierCell, of.Name, l, guards)
		c.Of, c.Distance, c.IsLetter, c.unit = of, distance, of.IsLetter, of.unit
		l.Earlier, b.derived[key] = append(l.Earlier, c), c
	}
	return b.derived[key]
}

// betweenNeighbours returns how each value stands to the next, if the comparison is of just those two.
func betweenNeighbours(left *Expr, l link, right *Expr) (forward link, areNeighbours bool) {
	if left.Cell == nil || left.Cell != right.Cell || left.Op != right.Op || left.per.Cmp(right.per) != 0 {
		return l, false
	}
	l.isReversed = l.relation <= NotAbove && l.isReversed != (left.shift > right.shift)
	return l, max(left.shift-right.shift, right.shift-left.shift) == 1
}

// addOrder turns a[i] <= a[i+1] and the like into a property. It reports whether the comparison is one of those.
func (b *builder) addOrder(left *Expr, l link, right *Expr) bool {
	forward, areNeighbours := betweenNeighbours(left, l, right)
	if !areNeighbours || orders[forward] == "" || left.Op != opWord && !left.Cell.IsInteger() {
		return false
	}
	b.addProperty(&Property{Kind: orders[forward], Cells: []*Cell{left.Cell}, List: left.Cell.List, Source: b.at})
	return true
}

// noteSteps finds what the list's rules say of the difference between neighbours.
func (b *builder) noteSteps(l *List) {
	for _, before := range l.Earlier {
		if before.Distance > 1 || !before.Of.IsInteger() {
			continue
		}
		for _, r := range l.Rules {
			if !slices.Contains(r.Cells, before) {
				continue
			}
			b.at = r.Source
			b.noteLeastDistance(r, before)
			if r.Relation != Unequal {
				b.noteStep(r, before)
				b.noteIntervals(r, before)
			}
		}
	}
}

func gapOf(r Relation) *Expr {
	if r == Below {
		return constant(exact.One)
	}
	return constant(exact.Zero)
}

func (b *builder) noteStep(r *Rule, before *Cell) {
	c := before.Of
	if r.Left.Op == opAbs && isOutside(r.Right, c) {
		sign, rest := stepIn(r.Left.Left, before, c)
		if reach := combine(opSub, r.Right, gapOf(r.Relation)); sign != 0 {
			centre := combine(opMul, rest, constant(exact.Of(-sign)))
			b.limitStep(c, combine(opSub, centre, reach), combine(opAdd, centre, reach))
		}
		return
	}
	least, most := stepsOf(r, before, c)
	b.implyStep(c, least, most)
}

// stepsOf returns the limits that a rule puts on after - before; nil for one that it doesn't.
func stepsOf(r *Rule, before, after *Cell) (least, most *Expr) {
	excess := combine(opAdd, combine(opSub, r.Left, r.Right), gapOf(r.Relation)) // at most 0
	sign, rest := stepIn(excess, before, after)
	if sign == 0 {
		return nil, nil
	}
	switch limit := combine(opMul, rest, constant(exact.Of(-sign))); {
	case r.Relation == Equal:
		return limit, limit
	case sign > 0:
		return nil, limit
	default:
		return limit, nil
	}
}

// noteLeastDistance is for a[i] != a[i+1] and k <= |a[i] - a[i+1]|, which limit the step of a list that is in order.
func (b *builder) noteLeastDistance(r *Rule, before *Cell) {
	c, zero := before.Of, constant(exact.Zero)
	difference, distance := combine(opSub, r.Left, r.Right), constant(exact.One)
	if r.Relation != Unequal {
		if r.Right.Op != opAbs || !isOutside(r.Left, c) {
			return
		}
		difference, distance = r.Right.Left, combine(opAdd, r.Left, gapOf(r.Relation))
	}
	switch sign, rest := stepIn(difference, before, c); {
	case sign == 0 || rest.Op != OpConstant || rest.Value.Sign() != 0:
	case c.Is(Sorted, Increasing):
		b.implyStep(c, distance, nil)
	case c.Is(NonIncreasing, Decreasing):
		b.implyStep(c, nil, combine(opSub, zero, distance))
	}
}

// stepIn writes an expression as sign*(after - before) + rest, where the rest is the same in all rows. The sign is 0
// if that can't be done.
func stepIn(e *Expr, before, after *Cell) (sign int, rest *Expr) {
	weights := map[*Cell]int{}
	var without func(e *Expr, weight int) *Expr
	without = func(e *Expr, weight int) *Expr {
		switch {
		case e.Op == opAdd:
			return combine(opAdd, without(e.Left, weight), without(e.Right, weight))
		case e.Op == opSub:
			return combine(opSub, without(e.Left, weight), without(e.Right, -weight))
		case e.Op == OpCell && (e.Cell == before || e.Cell == after):
			weights[e.Cell] += weight
			return constant(exact.Zero)
		default:
			return e
		}
	}
	rest = without(e, 1)
	sign = weights[after]
	if sign*weights[before] != -1 || !isOutside(rest, after) {
		return 0, nil
	}
	return sign, rest
}

// noteIntervals is for r[i] < l[i+1] where each row has l <= r: then both rise, in turn.
func (b *builder) noteIntervals(between *Rule, before *Cell) {
	end := before.Of
	for _, within := range end.List.Rules {
		start := within.Left.Cell
		if start == nil || !start.IsInteger() || start.List != end.List || within.Right.Cell != end ||
			within.Relation > NotAbove {
			continue
		}
		if gap, _ := stepsOf(between, before, start); gap != nil {
			step := combine(opAdd, gap, gapOf(within.Relation))
			b.implyStep(start, step, nil)
			b.implyStep(end, step, nil)
			start.IntervalEnd = end
		}
	}
}

// implyStep also says how long the list can be, if its values must keep rising or falling.
func (b *builder) implyStep(c *Cell, least, most *Expr) {
	b.limitStep(c, least, most)
	zero := constant(exact.Zero)
	steps := combine(opMax, combine(opSub, valueOf(c.List.Size), constant(exact.One)), zero)
	low, high := b.rangeOf(c)
	room := combine(opMax, combine(opSub, high, low), zero)
	if least != nil {
		b.addRule(combine(opMul, steps, least), NotAbove, room, implied)
	}
	if most != nil {
		b.addRule(combine(opMul, steps, combine(opSub, zero, most)), NotAbove, room, implied)
	}
}

// limitStep takes nil for no limit.
func (b *builder) limitStep(c *Cell, least, most *Expr) {
	if least != nil || most != nil {
		c.StepSource = b.at
	}
	if least != nil {
		c.LeastStep = combine(opMax, cmp.Or(c.LeastStep, least), least)
	}
	if most != nil {
		c.MostStep = combine(opMin, cmp.Or(c.MostStep, most), most)
	}
}
