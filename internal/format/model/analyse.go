package model

import (
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
	"upsolve/solver"
)

// analyse adds the rules that the layout implies, finds each cell's range, and refuses a format that can't work.
func (b *builder) analyse() {
	b.checkEnds(b.Layout, true)
	b.implySimple()
	b.defineCells()
	b.findDomains(true)
	b.checkBounds()
	b.checkWidths()
	b.noteRoles()
	for _, pr := range b.Properties {
		b.implyRules(pr)
	}
	for _, l := range b.Lists {
		b.noteSteps(l)
	}
	unsettled := b.findDomains(false)
	b.checkLeastSize()
	b.dropIdleWatchers()
	if unsettled != nil && isAdditive(unsettled.Left) && isAdditive(unsettled.Right) {
		b.Unsettled = unsettled
	}
}

func (b *builder) defineCells() {
	for _, l := range b.Lists[1:] {
		b.at = Source{Line: l.Size.line, Text: l.CountText + " >= 0"}
		b.addRule(valueOf(l.Size), Equal, l.Count, defining)
		b.addRule(valueOf(l.Index), NotAbove, valueOf(l.Size), defining)
		markExtents(l.Count)
	}
	for _, c := range b.Cells {
		switch c.Kind {
		case WordCell:
			b.defineLength(c)
			b.defineMeasures(c)
		case TotalCell:
			b.defineTotal(c)
		case EarlierCell:
			b.at = Source{Line: c.line, Text: c.Name}
			b.addAnyRowRule(c, &Expr{Op: opAnyRow, Cell: c, Left: valueOf(c.Of)}, c.List)
		case gateCell:
			b.addRule(valueOf(c), Equal, c.Term, defining)
		}
	}
	b.eachLine(b.Layout, func(l *Line) {
		for i, it := range l.Items {
			// An empty word can be told from the next one only at the end of a line.
			if it.Cell != nil && it.Cell.IsWord() && (it.Cell.List.IsArray || i+1 < len(l.Items)) {
				b.at = it.Cell.PatternSource
				it.Cell.IsNeverEmpty = true
				b.addRule(constant(exact.One), NotAbove, valueOf(it.Cell), implied)
			}
		}
	})
}

func (b *builder) eachLine(block []*Line, visit func(*Line)) {
	for _, l := range block {
		visit(l)
		b.eachLine(l.Block, visit)
	}
}

func (b *builder) defineLength(c *Cell) {
	if c.Pattern == nil { // the pattern line meant another name, with a subscript
		b.at.Line = c.line
		b.fail(both.Say("“{0}” has no pattern", syntax.Shown(c.Name)), wordFix(c))
	}
	b.at, c.IsExtent = c.PatternSource, true
	shortest, longest := c.Pattern.lengths()
	b.addRule(valueOf(c), NotAbove, longest, defining)
	b.addRule(shortest, NotAbove, valueOf(c), implied)
	markExtents(shortest, longest)
}

func (b *builder) defineTotal(c *Cell) {
	b.at = Source{Line: c.line, Text: c.Name}
	anyRow := &Expr{Op: opAnyRow, Cell: c, Left: c.Term}
	if c.Fold == opAdd {
		anyRow = combine(opMul, valueOf(c.Over.Size), anyRow)
	}
	b.addAnyRowRule(c, anyRow, c.Over)
	soFar := combine(c.Fold, c.Term, &Expr{Op: opOtherRows, Cell: c})
	if c.Place != nil {
		soFar = &Expr{Op: opPicked, Cell: c, Left: c.Term}
	}
	byRow := b.addRule(valueOf(c), Equal, soFar, ofTotal)
	byRow.Cells = append(byRow.Cells, c.Over.Index, c.Over.Size)
}

// addAnyRowRule gives a cell its range before a list's rows are built.
func (b *builder) addAnyRowRule(c *Cell, anyRow *Expr, over *List) {
	r := b.addRule(valueOf(c), Equal, anyRow, ofTotal)
	r.guards, r.idleIn = c.Guards, over
}

// findDomains returns a rule that was still narrowing when it was given up, or nil.
func (b *builder) findDomains(isOneWay bool) (unsettled *Rule) {
	for _, c := range b.Cells {
		c.watchers = nil
		if isOneWay {
			b.Domains = append(b.Domains, firstDomain(c))
		}
	}
	for _, r := range b.Rules {
		for _, c := range r.Cells {
			c.watchers = append(c.watchers, r)
		}
		for _, g := range r.guards {
			g.cell.watchers = append(g.cell.watchers, r)
		}
	}
	n := b.NewNarrower(&Budget{Limit: ShortWork})
	n.isStatic, n.isOneWay = true, isOneWay
	n.wake(b.Rules)
	const baseRevisions, revisionsPerRule = 2000, 20
	if !n.settle(baseRevisions + revisionsPerRule*len(b.Rules)) {
		panic(n.Blamed.Unsatisfiable())
	}
	b.Domains = n.Domains
	return n.unsettled
}

func firstDomain(c *Cell) exact.Interval {
	switch c.Kind {
	case SizeCell, WordCell, ChoiceCell:
		return exact.AtLeast(exact.Zero)
	case IndexCell:
		return exact.AtLeast(exact.One)
	default:
		return exact.All
	}
}

// Unsatisfiable is the mistake of a line that no input can obey.
func (s Source) Unsatisfiable() *syntax.Mistake {
	return syntax.MistakeAt(s.Line,
		both.Say("nothing satisfies “{0}” together with the rest of the format", syntax.Shown(s.Text)),
		both.Say("Check the signs and the numbers here, and in the other bounds on these names"))
}

func wordFix(c *Cell) solver.Phrase {
	return both.Say("If it is a word, give it a pattern, such as {0}: [a-z]{1}", syntax.Shown(c.Name), "{1,100}")
}

// checkBounds starts with the cells that have no bound at all: the others may be wide only because of those.
func (b *builder) checkBounds() {
	for _, isOpen := range []func(exact.Int) bool{exact.Int.IsInfinite, exact.Int.IsBig} {
		for _, c := range b.Cells {
			if domain := b.Domains[c.ID]; c.IsValue() && (isOpen(domain.Low) || isOpen(domain.High)) {
				b.unbounded(c, domain)
			}
		}
	}
}

func (b *builder) unbounded(c *Cell, domain exact.Interval) {
	b.at.Line = c.line
	name := syntax.Shown(c.Name)
	// An end that only an open bound of another name has moved is still open.
	isOpen := func(n exact.Int) bool { return n.IsWide() && !b.hasWideConstant(c) }
	switch lacksLow, lacksHigh := isOpen(domain.Low), isOpen(domain.High); {
	case c.IsWord() && domain.High.IsBig():
		b.at = c.PatternSource
		b.fail(both.Say("the length of “{0}” has no upper bound", name),
			both.Say("Add a line such as len({0}) <= 100", name))
	case lacksLow && lacksHigh:
		b.fail(both.Say("“{0}” has no bounds", name),
			both.Say("Add a line such as 1 <= {0} <= 100, or for a word, {0}: [a-z]{1}", name, "{1,100}"))
	case lacksLow:
		b.fail(both.Say("“{0}” has no lower bound", name), both.Say("Add a line such as 1 <= {0}", name))
	case lacksHigh:
		b.fail(both.Say("“{0}” has no upper bound", name), both.Say("Add a line such as {0} <= 100", name))
	case c.IsReal():
		b.fail(both.Say("with all its digits, “{0}” goes beyond a 64-bit integer", name),
			both.Say("Give it fewer digits after the point, as in {0} is real(2), or a pattern", name))
	default:
		b.fail(both.Say("the bounds of “{0}” go beyond a 64-bit integer", name),
			both.Say("Make it a word of digits, such as {0}: [1-9][0-9]{1}", name, "{0,99}"))
	}
}

func (b *builder) hasWideConstant(c *Cell) bool {
	return slices.ContainsFunc(c.watchers, func(r *Rule) bool {
		isWideConstant := func(e *Expr) bool { return isConstant(e) && b.mayBeWide(e) }
		return r.origin == written && (isWideConstant(r.Left) || isWideConstant(r.Right))
	})
}

// checkWidths keeps arithmetic exact: a number that was cut off at ±huge must still outweigh all that it meets.
func (b *builder) checkWidths() {
	for _, r := range b.Rules {
		b.at = r.Source
		if r.origin == written && b.mayBeWide(r.Left) && b.mayBeWide(r.Right) {
			b.tooWide()
		} else if r.origin == written || r.Left.Cell != nil && r.Left.Cell.Kind == SizeCell {
			b.mayBeWide(r.Left)
			b.mayBeWide(r.Right)
		}
	}
}

func (b *builder) mayBeWide(e *Expr) bool {
	_, isTooWide := b.widthOf(e)
	return isTooWide
}

// cancelling are the operators whose result may be small though both operands are wide.
var cancelling = []Operator{opAdd, opSub, opSame}

func (b *builder) widthOf(e *Expr) (span exact.Interval, mayBeWide bool) {
	switch {
	case e == nil:
		return exact.Point(exact.Zero), false
	case e.Op == OpConstant:
		span = exact.Point(e.Value)
	case e.Op == OpCell:
		span = b.Domains[e.Cell.ID]
		if e.Cell.Kind == TotalCell && b.mayBeWide(e.Cell.Term) {
			b.tooWide()
		}
	default:
		left, isLeftWide := b.widthOf(e.Left)
		right, isRightWide := b.widthOf(e.Right)
		if isLeftWide && (e.Op == opDiv || e.Op == opMod || isRightWide && slices.Contains(cancelling, e.Op)) {
			b.tooWide()
		}
		span = e.Op.spread(left, right)
	}
	return span, span.Low.IsWide() || span.High.IsWide()
}

func (b *builder) tooWide() {
	b.fail(both.Say("the numbers here can pass 2^{0}, which is too large to work with exactly", exact.WideBits))
}

func (b *builder) checkLeastSize() {
	if least := b.LeastValues(); exact.Of(MaxValues).Less(least) {
		b.at = Source{}
		b.fail(both.Say("even the smallest input has more than {0} values, the limit of a test", MaxValues))
	}
}

// LeastValues returns how many values every input has.
func (f *Format) LeastValues() exact.Int {
	return f.valuesIn(f.Top(), func(a exact.Interval) exact.Int { return a.Low })
}

// valuesIn counts the values that every row of a list has, if each length is at one end of its domain.
func (f *Format) valuesIn(l *List, end func(exact.Interval) exact.Int) (values exact.Int) {
	for _, c := range l.Columns {
		if c.IsWord() && !c.IsOptional(l) {
			values = values.Add(end(f.Domains[c.ID]))
		} else if !c.IsOptional(l) {
			values = values.Add(exact.One)
		}
	}
	for _, inner := range l.Lists {
		if !inner.Size.IsOptional(l) {
			values = values.Add(end(f.Domains[inner.Size.ID]).Mul(exact.Greater(f.valuesIn(inner, end), exact.One)))
		}
	}
	return values
}

// dropIdleWatchers stops watching the rules that every value of the domains obeys, so that generating is faster.
func (b *builder) dropIdleWatchers() {
	n := b.NewNarrower(&Budget{Limit: math.MaxInt})
	isIdle := make([]bool, len(b.Rules))
	for i, r := range b.Rules {
		isPlain := r.Left.Op <= OpCell && r.Right.Op <= OpCell && r.Relation <= NotAbove
		isIdle[i] = isPlain && r.Relation.Holds(n.span(r.Left).High, n.span(r.Right).Low)
	}
	for _, c := range b.Cells {
		c.watchers = slices.DeleteFunc(c.watchers, func(r *Rule) bool { return isIdle[r.id] })
	}
}

func isAdditive(e *Expr) bool {
	return e == nil || e.Op <= opSub && isAdditive(e.Left) && isAdditive(e.Right)
}
