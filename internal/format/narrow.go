package format

import "slices"

// narrower keeps an interval for every cell, and shrinks them as the rules allow. A cell of a list
// stands for its value in the row that is being built, or else in any row.
type narrower struct {
	*effort
	domains []interval
	tallies [][]tally // by list, while it is being built
	trail   []change

	queue  []*rule
	queued []bool
	unsure []guard // of the present rule: it may not apply

	isStatic    bool // a rule that can never hold is then a mistake, even in a list that may be empty
	isOneWay    bool // only what is written may give a bound
	isUnsettled bool // narrowing was given up
	blamed      *rule
}

type change struct {
	cell *cell
	old  interval
}

// tally is a total, part of the way through its list.
type tally struct {
	done     number
	term     interval // in a row that is yet to come
	rowsLeft int64    // after the present one
}

func (f *Format) newNarrower(e *effort) *narrower {
	return &narrower{effort: e, domains: slices.Clone(f.domains), tallies: make([][]tally, len(f.lists)), queued: make([]bool, len(f.rules))}
}

func (n *narrower) mark() int { return len(n.trail) }

func (n *narrower) undo(mark int) {
	for i := len(n.trail) - 1; i >= mark; i-- {
		n.domains[n.trail[i].cell.id] = n.trail[i].old
	}
	n.trail = n.trail[:mark]
}

// confine keeps a cell within an interval, and follows that through. If it can't, nothing changes.
func (n *narrower) confine(c *cell, within interval) bool {
	mark := n.mark()
	n.unsure = n.unsure[:0]
	if !n.narrowCell(c, within) {
		return false
	}
	n.wake(c.watchers)
	if !n.settle(40 + 4*len(n.queued)) {
		n.undo(mark)
		return false
	}
	return true
}

func (n *narrower) wake(rules []*rule) {
	for _, r := range rules {
		if !n.queued[r.id] {
			n.queued[r.id], n.queue = true, append(n.queue, r)
		}
	}
}

// settle stops after some revisions: with a < b and b < a, each would gain only one.
func (n *narrower) settle(revisions int) (isConsistent bool) {
	isConsistent = true
	for i := 0; i < len(n.queue); i++ {
		r := n.queue[i]
		n.queued[r.id] = false
		switch {
		case !isConsistent:
		case i >= revisions || n.isSpent():
			n.isUnsettled, n.blamed = true, r
		case !n.revise(r):
			isConsistent, n.blamed = false, r
		}
	}
	n.queue = n.queue[:0]
	return isConsistent
}

// holds says whether a guard may hold, and whether it must.
func (n *narrower) holds(g guard) (may, must bool) {
	domain := &n.domains[g.cell.id]
	if g.cell.kind == sizeCell {
		return domain.high.sign() > 0, domain.low.sign() > 0
	}
	low, high := max(domain.low.clamped(), 0), min(domain.high.clamped(), maxAlternatives-1)
	open := ^uint64(0) << low & (^uint64(0) >> (maxAlternatives - 1 - high))
	return open&g.lines != 0, open&^g.lines == 0
}

func (n *narrower) revise(r *rule) bool {
	if r.idleIn != nil && n.tallies[r.idleIn.id] != nil || n.isOneWay && r.origin == implied {
		return true
	}
	n.unsure = n.unsure[:0]
	for _, g := range r.guards {
		switch may, must := n.holds(g); {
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
	case len(n.unsure) == 1 && n.unsure[0].cell.kind == sizeCell:
		size := n.unsure[0].cell
		n.unsure = n.unsure[:0]
		return n.narrowCell(size, point(zero))
	default:
		return true // it will fail when its row comes, if that does
	}
}

func (n *narrower) compare(r *rule) bool {
	left, right := n.span(r.left), n.span(r.right)
	if left.isEmpty() || right.isEmpty() {
		return false
	}
	forLeft, forRight := left.meet(right), left.meet(right)
	switch r.relation {
	case below:
		forLeft, forRight = atMost(right.high.sub(one)), atLeast(left.low.add(one))
	case notAbove:
		forLeft, forRight = atMost(right.high), atLeast(left.low)
	case unequal:
		if forLeft, forRight = left, right; right.isPoint() {
			forLeft = left.without(right.low)
		} else if left.isPoint() {
			forRight = right.without(left.low)
		}
	}
	if n.isOneWay && r.origin == defining {
		forRight = right
	}
	return n.narrowFrom(r.left, left, forLeft) && n.narrowFrom(r.right, right, forRight)
}

// span returns the values that an expression may have.
func (n *narrower) span(e *expr) interval {
	n.work += e.op.cost()
	switch e.op {
	case opConstant:
		return point(e.value)
	case opCell:
		return n.domains[e.cell.id]
	case opAbs:
		return e.op.spread(n.span(e.left), point(zero))
	case opAnyRow:
		if e.cell.fold != opAdd {
			return n.span(e.left)
		}
		return n.termOf(e.cell)
	case opOtherRows:
		return n.otherRows(e.cell)
	default:
		left, right := n.span(e.left), n.span(e.right)
		if left.low.big != nil || left.high.big != nil || right.low.big != nil || right.high.big != nil {
			n.work += 50 * e.op.cost()
		}
		return e.op.spread(left, right)
	}
}

// neutral is the total of no rows.
func (op operator) neutral() number {
	switch op {
	case opMin:
		return everything.high
	case opMax:
		return everything.low
	default:
		return zero
	}
}

// termOf returns what a row may add to a total. One that lacks the term adds nothing.
func (n *narrower) termOf(total *cell) interval {
	if total.hasGaps {
		return n.span(total.term).join(point(total.fold.neutral()))
	}
	return n.span(total.term)
}

func (n *narrower) otherRows(total *cell) interval {
	var done, term, rows interval
	if tallies := n.tallies[total.over.id]; tallies != nil {
		t := &tallies[total.column]
		done, term, rows = point(t.done), t.term, point(whole(t.rowsLeft))
	} else {
		done, term = point(total.fold.neutral()), n.termOf(total)
		rows = n.domains[total.over.size.id].sub(point(one)).meet(atLeast(zero))
	}
	switch {
	case rows.high.sign() <= 0:
		return done
	case total.fold == opAdd:
		return opAdd.spread(done, opMul.spread(rows, term))
	case rows.low.sign() > 0:
		return total.fold.spread(done, term)
	default:
		return total.fold.spread(done, term).join(done)
	}
}

// narrowCell leaves alone a cell that may exist while the present rule doesn't apply.
func (n *narrower) narrowCell(c *cell, within interval) bool {
	old := n.domains[c.id]
	narrowed := old.meet(within)
	if narrowed.isEmpty() {
		return false
	}
	if !narrowed.covers(old) && !slices.ContainsFunc(n.unsure, func(g guard) bool { return !c.needs(g) }) {
		n.trail, n.domains[c.id] = append(n.trail, change{c, old}), narrowed
		n.wake(c.watchers)
	}
	return true
}

// narrowFrom brings an expression from its span to within an interval, by narrowing its operands.
func (n *narrower) narrowFrom(e *expr, span, within interval) bool {
	if within.covers(span) || e.op == opAnyRow { // in a sum that is the mean, which needn't be whole
		return true
	}
	if within = within.meet(span); within.isEmpty() {
		return false
	}
	switch e.op {
	case opCell:
		return n.narrowCell(e.cell, within)
	case opOtherRows:
		return true
	}
	left, right := n.span(e.left), point(zero)
	if e.right != nil {
		right = n.span(e.right)
	}
	forLeft, forRight := e.op.operands(left, right, within, n.effort)
	if e.right != nil && e.right.op == opAnyRow && right.has(zero) {
		// However many rows there are, their mean may be near enough to 0.
		forLeft = atLeast(within.abs().low.divUp(greater(right.abs().high, one))).opened()
	}
	return n.narrowFrom(e.left, left, forLeft) && (e.right == nil || n.narrowFrom(e.right, right, forRight))
}
