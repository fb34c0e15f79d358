package model

import (
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
	"upsolve/solver"
)

// analyse adds the rules that the layout implies, finds each cell's range, and refuses a format that can't work.
func (p *parser) analyse() {
	p.defineCells()
	p.findDomains(true)
	p.checkBounds()
	p.checkWidths()
	p.noteRoles()
	for _, pr := range p.Properties {
		p.implyRules(pr)
	}
	unsettled := p.findDomains(false)
	p.checkLeastSize()
	p.dropIdleWatchers()
	if unsettled != nil && isAdditive(unsettled.Left) && isAdditive(unsettled.Right) {
		p.Unsettled = unsettled
	}
}

func (p *parser) defineCells() {
	for _, l := range p.Lists[1:] {
		p.at = Source{Line: l.line, Text: l.CountText + " >= 0"}
		p.addRule(valueOf(l.Size), Equal, l.Count, defining)
		p.addRule(valueOf(l.Index), NotAbove, valueOf(l.Size), defining)
		markExtents(l.Count)
	}
	for _, c := range p.Cells {
		switch c.Kind {
		case WordCell:
			p.defineLength(c)
		case TotalCell:
			p.defineTotal(c)
		}
	}
	p.eachLine(p.Layout, func(l *Line) {
		for i, it := range l.Items {
			// An empty word can be told from the next one only at the end of a line.
			if it.Cell != nil && it.Cell.Kind == WordCell && (it.IsArray || i+1 < len(l.Items)) {
				p.at = it.Cell.PatternSource
				it.Cell.IsNeverEmpty = true
				p.addRule(constant(exact.One), NotAbove, valueOf(it.Cell), implied)
			}
		}
	})
}

func (p *parser) eachLine(block []*Line, visit func(*Line)) {
	for _, l := range block {
		visit(l)
		p.eachLine(l.Block, visit)
	}
}

func (p *parser) defineLength(c *Cell) {
	if c.Pattern == nil { // the pattern line meant another name, with a subscript
		p.at.Line = c.line
		p.fail(both.Say("“{0}” has no pattern", "у «{0}» нет шаблона", syntax.Shown(c.Name)), wordFix(c))
	}
	p.at, c.IsExtent = c.PatternSource, true
	shortest, longest := c.Pattern.lengths()
	p.addRule(valueOf(c), NotAbove, longest, defining)
	p.addRule(shortest, NotAbove, valueOf(c), implied)
	markExtents(shortest, longest)
}

func (p *parser) defineTotal(c *Cell) {
	p.at = Source{Line: c.line, Text: c.Name}
	anyRow := &Expr{Op: opAnyRow, Cell: c, Left: c.Term}
	if c.Fold == opAdd {
		anyRow = combine(opMul, valueOf(c.Over.Size), anyRow)
	}
	whole := p.addRule(valueOf(c), Equal, anyRow, ofTotal)
	whole.guards, whole.idleIn = c.Guards, c.Over
	byRow := p.addRule(valueOf(c), Equal, combine(c.Fold, c.Term, &Expr{Op: opOtherRows, Cell: c}), ofTotal)
	byRow.Cells = append(byRow.Cells, c.Over.Index, c.Over.Size)
}

// findDomains returns a rule that was still narrowing when it was given up, or nil.
func (p *parser) findDomains(isOneWay bool) (unsettled *Rule) {
	for _, c := range p.Cells {
		c.watchers = nil
		if isOneWay {
			p.Domains = append(p.Domains, firstDomain(c))
		}
	}
	for _, r := range p.rules {
		for _, c := range r.Cells {
			c.watchers = append(c.watchers, r)
		}
		for _, g := range r.guards {
			g.cell.watchers = append(g.cell.watchers, r)
		}
	}
	n := p.NewNarrower(&Budget{Limit: MaxWork / 30})
	n.isStatic, n.isOneWay = true, isOneWay
	n.wake(p.rules)
	if !n.settle(20 * (len(p.rules) + 100)) {
		panic(n.Blamed.Source.Unsatisfiable())
	}
	p.Domains = n.Domains
	if n.isUnsettled {
		return n.Blamed
	}
	return nil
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
	return syntax.MistakeAt(s.Line, both.Say("nothing satisfies “{0}” together with the rest of the format", "условие «{0}» невыполнимо вместе с остальным форматом", syntax.Shown(s.Text)),
		both.Say("Check the signs and the numbers here, and in the other bounds on these names", "Проверьте знаки и числа здесь и в других ограничениях на эти имена"))
}

func wordFix(c *Cell) solver.Phrase {
	return both.Say("If it is a word, give it a pattern, such as {0}: [a-z]{1}", "Если это слово, задайте шаблон, например {0}: [a-z]{1}", syntax.Shown(c.Name), "{1,100}")
}

// checkBounds starts with the cells that have no bound at all: the others may be wide only because of those.
func (p *parser) checkBounds() {
	for _, isOpen := range []func(exact.Int) bool{func(n exact.Int) bool { return n.Abs().Cmp(exact.Infinity) == 0 }, func(n exact.Int) bool { return n.Big != nil }} {
		for _, c := range p.Cells {
			if domain := p.Domains[c.ID]; c.IsValue() && (isOpen(domain.Low) || isOpen(domain.High)) {
				p.unbounded(c, domain)
			}
		}
	}
}

func (p *parser) unbounded(c *Cell, domain exact.Interval) {
	p.at.Line = c.line
	name := syntax.Shown(c.Name)
	// An end that only an open bound of another name has moved is still open.
	isOpen := func(n exact.Int) bool { return isWide(n) && !p.hasWideConstant(c) }
	switch lacksLow, lacksHigh := isOpen(domain.Low), isOpen(domain.High); {
	case c.Kind == WordCell && domain.High.Big != nil:
		p.at = c.PatternSource
		p.fail(both.Say("the length of “{0}” has no upper bound", "у длины «{0}» нет верхней границы", name), both.Say("Add a line such as len({0}) <= 100", "Добавьте строку вроде len({0}) <= 100", name))
	case lacksLow && lacksHigh:
		p.fail(both.Say("“{0}” has no bounds", "у «{0}» нет ограничений", name),
			both.Say("Add a line such as 1 <= {0} <= 100, or for a word, {0}: [a-z]{1}", "Добавьте строку вроде 1 <= {0} <= 100, а для слова — {0}: [a-z]{1}", name, "{1,100}"))
	case lacksLow:
		p.fail(both.Say("“{0}” has no lower bound", "у «{0}» нет нижней границы", name), both.Say("Add a line such as 1 <= {0}", "Добавьте строку вроде 1 <= {0}", name))
	case lacksHigh:
		p.fail(both.Say("“{0}” has no upper bound", "у «{0}» нет верхней границы", name), both.Say("Add a line such as {0} <= 100", "Добавьте строку вроде {0} <= 100", name))
	default:
		p.fail(both.Say("the bounds of “{0}” go beyond a 64-bit integer", "границы «{0}» выходят за пределы 64-битного целого", name),
			both.Say("Make it a word of digits, such as {0}: [1-9][0-9]{1}", "Сделайте его словом из цифр, например {0}: [1-9][0-9]{1}", name, "{0,99}"))
	}
}

func (p *parser) hasWideConstant(c *Cell) bool {
	return slices.ContainsFunc(c.watchers, func(r *Rule) bool {
		return r.origin == written && (len(CellsOf(r.Left)) == 0 && p.mayBeWide(r.Left) || len(CellsOf(r.Right)) == 0 && p.mayBeWide(r.Right))
	})
}

// checkWidths keeps arithmetic exact: a number that was cut off at ±huge must still outweigh all that it meets.
func (p *parser) checkWidths() {
	for _, r := range p.rules {
		p.at = r.Source
		if r.origin == written && p.mayBeWide(r.Left) && p.mayBeWide(r.Right) {
			p.tooWide()
		} else if r.origin == written || r.Left.Cell != nil && r.Left.Cell.Kind == SizeCell {
			p.mayBeWide(r.Left)
			p.mayBeWide(r.Right)
		}
	}
}

func (p *parser) mayBeWide(e *Expr) bool {
	_, isTooWide := p.widthOf(e)
	return isTooWide
}

func (p *parser) widthOf(e *Expr) (span exact.Interval, mayBeWide bool) {
	switch {
	case e == nil:
		return exact.Point(exact.Zero), false
	case e.Op == OpConstant:
		span = exact.Point(e.Value)
	case e.Op == OpCell:
		span = p.Domains[e.Cell.ID]
		if e.Cell.Kind == TotalCell && p.mayBeWide(e.Cell.Term) {
			p.tooWide()
		}
	default:
		left, isLeftWide := p.widthOf(e.Left)
		right, isRightWide := p.widthOf(e.Right)
		if isLeftWide && (e.Op == opDiv || isRightWide && (e.Op == opAdd || e.Op == opSub)) {
			p.tooWide()
		}
		span = e.Op.spread(left, right)
	}
	return span, isWide(span.Low) || isWide(span.High)
}

func (p *parser) tooWide() {
	p.fail(both.Say("the numbers here can pass 2^{0}, which is too large to work with exactly", "числа здесь могут превысить 2^{0}, а с такими нельзя считать точно", exact.HugeBits/2))
}

func (p *parser) checkLeastSize() {
	if least := p.LeastValues(); exact.Of(MaxValues).Less(least) {
		p.at = Source{}
		p.fail(both.Say("even the smallest input has more than {0} values, the limit of a test", "даже в самых маленьких входных данных больше {0} значений, а это предел для теста", MaxValues))
	}
}

func (f *Format) LeastValues() exact.Int {
	return f.valuesIn(f.Top(), func(a exact.Interval) exact.Int { return a.Low })
}

// valuesIn counts the values that every row of a list has, if each length is at one end of its domain.
func (f *Format) valuesIn(l *List, end func(exact.Interval) exact.Int) (values exact.Int) {
	for _, c := range l.Columns {
		if c.Kind == WordCell && !c.IsOptional(l) {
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

// dropIdleWatchers spares the builder the bounds that the domains already keep.
func (p *parser) dropIdleWatchers() {
	n := p.NewNarrower(&Budget{Limit: math.MaxInt})
	isIdle := make([]bool, len(p.rules))
	for i, r := range p.rules {
		isPlain := r.Left.Op <= OpCell && r.Right.Op <= OpCell && r.Relation <= NotAbove
		isIdle[i] = isPlain && r.Relation.Holds(n.span(r.Left).High, n.span(r.Right).Low)
	}
	for _, c := range p.Cells {
		c.watchers = slices.DeleteFunc(c.watchers, func(r *Rule) bool { return isIdle[r.id] })
	}
}

func isAdditive(e *Expr) bool {
	return e == nil || e.Op <= opSub && isAdditive(e.Left) && isAdditive(e.Right)
}
