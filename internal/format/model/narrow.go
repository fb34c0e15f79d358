package model

import (
	"slices"

	"upsolve/internal/format/exact"
)

// Narrower keeps an interval for every cell, and shrinks them as the rules allow. A cell of a list
// stands for its value in the row that is being built, or else in any row.
type Narrower struct {
	*Budget
	Domains       []exact.Interval
	RunningTotals [][]RunningTotal // by list, while it is being built
	trail         []change

	queue  []*Rule
	queued []bool
	unsure []Guard // of the present rule: it may not apply

	isStatic  bool   // no input is being built, so a rule that can never hold is a mistake even in an empty list
	isOneWay  bool   // only what is written may give a bound
	unsettled *Rule  // at which narrowing was given up
	Blamed    Source // the line that last stood in the way
}

type change struct {
	cell *Cell
	old  exact.Interval
}

// RunningTotal is a total, part of the way through its list.
type RunningTotal struct {
	Done     exact.Int
	Term     exact.Interval // in a row that is yet to come
	RowsLeft int64          // after the present one
}

// NewNarrower starts from the format's domains.
func (f *Format) NewNarrower(e *Budget) *Narrower {
	const usualChanges = 16 // room for them at once spares a small test several allocations
	return &Narrower{
		Budget: e, Domains: slices.Clone(f.Domains), RunningTotals: make([][]RunningTotal, len(f.Lists)),
		trail: make([]change, 0, usualChanges), queue: make([]*Rule, 0, usualChanges),
		queued: make([]bool, len(f.Rules)),
	}
}

// Mark returns a point to which Undo can go back.
func (n *Narrower) Mark() int { return len(n.trail) }

// Undo takes back all that was narrowed since the mark.
func (n *Narrower) Undo(mark int) {
	for i := len(n.trail) - 1; i >= mark; i-- {
		n.Domains[n.trail[i].cell.ID] = n.trail[i].old
	}
	n.trail = n.trail[:mark]
}

// Confine keeps a cell within an interval, and follows that through. If it can't, nothing changes.
func (n *Narrower) Confine(c *Cell, within exact.Interval) bool {
	mark := n.Mark()
	n.unsure = n.unsure[:0]
	if !n.narrowCell(c, within) {
		return false
	}
	n.wake(c.watchers)
	const baseRevisions, revisionsPerRule = 40, 4
	if !n.settle(baseRevisions + revisionsPerRule*len(n.queued)) {
		n.Undo(mark)
		return false
	}
	return true
}

func (n *Narrower) wake(rules []*Rule) {
	for _, r := range rules {
		if !n.queued[r.id] {
			n.queued[r.id], n.queue = true, append(n.queue, r)
		}
	}
}

// settle revises the waiting rules until none narrows anything. It gives up after some revisions, since with a < b and
// b < a each would take only one number off a range.
func (n *Narrower) settle(revisions int) (isConsistent bool) {
	isConsistent = true
	for i := 0; i < len(n.queue); i++ {
		r := n.queue[i]
		n.queued[r.id] = false
		switch {
		case !isConsistent:
		case i >= revisions || n.IsSpent():
			n.unsettled, n.Blamed = r, r.Source
		case !n.revise(r):
			isConsistent, n.Blamed = false, r.Source
		}
	}
	n.queue = n.queue[:0]
	return isConsistent
}

// GuardHolds says whether a guard may hold, and whether it must.
func (n *Narrower) GuardHolds(g Guard) (may, must bool) {
	domain := &n.Domains[g.cell.ID]
	if g.cell.Kind != ChoiceCell {
		return domain.High.Sign() > 0, domain.Low.Sign() > 0
	}
	low, high := max(domain.Low.Clamped(), 0), min(domain.High.Clamped(), maxAlternatives-1)
	open := ^uint64(0) << low & (^uint64(0) >> (maxAlternatives - 1 - high))
	return open&g.lines != 0, open&^g.lines == 0
}

func (n *Narrower) revise(r *Rule) bool {
	if r.idleIn != nil && n.RunningTotals[r.idleIn.ID] != nil || n.isOneWay && r.origin == implied {
		return true
	}
	n.unsure = n.unsure[:0]
	for _, g := range r.guards {
		switch may, must := n.GuardHolds(g); {
		case !may:
			return true
		case !must:
			n.unsure = append(n.unsure, g)
		}
	}
	switch {
	case n.compare(r):
		return true
	case len(n.unsure) == 0 || n.isStatic:
		return false
	case len(n.unsure) == 1 && n.unsure[0].cell.Kind == SizeCell:
		size := n.unsure[0].cell
		n.unsure = n.unsure[:0]
		return n.narrowCell(size, exact.Point(exact.Zero))
	default:
		return true // it will fail when its row comes, if that does
	}
}

func (n *Narrower) compare(r *Rule) bool {
	left, right := n.span(r.Left), n.span(r.Right)
	if left.IsEmpty() || right.IsEmpty() {
		return false
	}
	forLeft, forRight := left, right
	switch r.Relation {
	case Equal:
		forLeft = left.Intersect(right)
		forRight = forLeft
	case Below:
		forLeft, forRight = exact.AtMost(right.High.Sub(exact.One)), exact.AtLeast(left.Low.Add(exact.One))
	case NotAbove:
		forLeft, forRight = exact.AtMost(right.High), exact.AtLeast(left.Low)
	case Unequal:
		if right.IsPoint() {
			forLeft = left.Without(right.Low)
		} else if left.IsPoint() {
			forRight = right.Without(left.Low)
		}
	}
	if n.isOneWay && r.origin == defining {
		forRight = right
	}
	return n.narrowFrom(r.Left, left, forLeft) && n.narrowFrom(r.Right, right, forRight)
}

// Known returns an expression's value, if only one is left for it.
func (n *Narrower) Known(e *Expr) (value exact.Int, isKnown bool) {
	span := n.span(e)
	return span.Low, span.IsPoint()
}

// span returns the values that an expression may have.
func (n *Narrower) span(e *Expr) exact.Interval {
	n.Work += e.Cost()
	switch e.Op {
	case OpConstant:
		return exact.Point(e.Value)
	case OpCell:
		return n.Domains[e.Cell.ID]
	case opAbs:
		return e.Op.spread(n.span(e.Left), exact.Point(exact.Zero))
	case OpMember:
		if of := n.span(e.Left); of.IsPoint() {
			return exact.Point(e.Member(of.Low))
		}
		return exact.Interval{Low: exact.Zero, High: exact.One}
	case opPicked:
		return n.picked(e.Cell)
	case opAnyRow:
		if e.Cell.Fold != opAdd {
			return n.span(e.Left)
		}
		return n.TermOf(e.Cell)
	case opOtherRows:
		return n.otherRows(e.Cell)
	default:
		left, right := n.span(e.Left), n.span(e.Right)
		if left.Low.IsBig() || left.High.IsBig() || right.Low.IsBig() || right.High.IsBig() {
			n.Work += 50 * e.Cost()
		}
		return e.Op.spread(left, right)
	}
}

// Neutral is the total of no rows.
func (op Operator) Neutral() exact.Int {
	switch op {
	case opMin:
		return exact.All.High
	case opMax:
		return exact.All.Low
	default:
		return exact.Zero
	}
}

// TermOf returns what a row may add to a total. One that lacks the term adds nothing.
func (n *Narrower) TermOf(total *Cell) exact.Interval {
	if total.hasGaps {
		return n.span(total.Term).Hull(exact.Point(total.Fold.Neutral()))
	}
	return n.span(total.Term)
}

func (n *Narrower) otherRows(total *Cell) exact.Interval {
	var done, term, rows exact.Interval
	if totals := n.RunningTotals[total.Over.ID]; totals != nil {
		t := &totals[total.Column]
		done, term, rows = exact.Point(t.Done), t.Term, exact.Point(exact.Of(t.RowsLeft))
	} else {
		done, term = exact.Point(total.Fold.Neutral()), n.TermOf(total)
		rows = n.Domains[total.Over.Size.ID].Sub(exact.Point(exact.One)).Intersect(exact.AtLeast(exact.Zero))
	}
	switch {
	case rows.High.Sign() <= 0:
		return done
	case total.Fold == opAdd:
		return opAdd.spread(done, opMul.spread(rows, term))
	case rows.Low.Sign() > 0:
		return total.Fold.spread(done, term)
	default:
		return total.Fold.spread(done, term).Hull(done)
	}
}

// narrowCell leaves alone a cell that may exist while the present rule doesn't apply.
func (n *Narrower) narrowCell(c *Cell, within exact.Interval) bool {
	old := n.Domains[c.ID]
	narrowed := old.Intersect(within)
	if narrowed.IsEmpty() {
		return false
	}
	if !narrowed.Covers(old) && !slices.ContainsFunc(n.unsure, func(g Guard) bool { return !c.needs(g) }) {
		n.trail, n.Domains[c.ID] = append(n.trail, change{c, old}), narrowed
		n.wake(c.watchers)
	}
	return true
}

// narrowFrom brings an expression from its span to within an interval, by narrowing its operands.
func (n *Narrower) narrowFrom(e *Expr, span, within exact.Interval) bool {
	if within.Covers(span) || e.Op == opAnyRow { // in a sum that is the mean, which needn't be whole
		return true
	}
	within = within.Intersect(span)
	if within.IsEmpty() {
		return false
	}
	switch e.Op {
	case OpCell:
		return n.narrowCell(e.Cell, within)
	case opOtherRows:
		return true
	case opPicked:
		order, isKnown := n.placeOrder(e.Cell)
		return !isKnown || order != 0 || n.narrowFrom(e.Left, span, within)
	case OpMember:
		of := n.span(e.Left)
		return n.narrowFrom(e.Left, of, sifted(of, e.Sieve))
	}
	left, right := n.span(e.Left), exact.Point(exact.Zero)
	if e.Right != nil {
		right = n.span(e.Right)
	}
	forLeft, forRight := e.Op.operands(left, right, within, n.Budget)
	if e.Right != nil && e.Right.Op == opAnyRow && right.Has(exact.Zero) {
		// However many rows there are, their mean may be near enough to 0.
		forLeft = opened(exact.AtLeast(within.Abs().Low.DivUp(exact.Greater(right.Abs().High, exact.One))))
	}
	return n.narrowFrom(e.Left, left, forLeft) && (e.Right == nil || n.narrowFrom(e.Right, right, forRight))
}
