package format

import (
	"math"
	"slices"

	"upsolve/solver"
)

// analyse adds the rules that the layout implies, finds each cell's range, and refuses a format that can't work.
func (p *parser) analyse() {
	p.defineCells()
	p.findDomains(true)
	p.checkBounds()
	p.checkWidths()
	p.noteRoles()
	for _, pr := range p.properties {
		p.implyRules(pr)
	}
	unsettled := p.findDomains(false)
	p.checkLeastSize()
	p.dropIdleWatchers()
	p.checkSomeInput(unsettled)
}

func (p *parser) defineCells() {
	for _, l := range p.lists[1:] {
		p.at = source{line: l.line, text: l.countText + " >= 0"}
		p.addRule(valueOf(l.size), equal, l.count, defining)
		p.addRule(valueOf(l.index), notAbove, valueOf(l.size), defining)
		markExtents(l.count)
	}
	for _, c := range p.cells {
		switch c.kind {
		case wordCell:
			p.defineLength(c)
		case totalCell:
			p.defineTotal(c)
		}
	}
	p.eachLine(p.layout, func(l *line) {
		for i, it := range l.items {
			// An empty word can be told from the next one only at the end of a line.
			if it.cell != nil && it.cell.kind == wordCell && (it.isArray || i+1 < len(l.items)) {
				p.at = it.cell.patternSource
				it.cell.isNeverEmpty = true
				p.addRule(constant(one), notAbove, valueOf(it.cell), implied)
			}
		}
	})
}

func (p *parser) eachLine(block []*line, visit func(*line)) {
	for _, l := range block {
		visit(l)
		p.eachLine(l.block, visit)
	}
}

func (p *parser) defineLength(c *cell) {
	if c.pattern == nil { // the pattern line meant another name, with a subscript
		p.at.line = c.line
		p.fail(both.Say("“{0}” has no pattern", "у «{0}» нет шаблона", shown(c.name)), wordFix(c))
	}
	p.at, c.isExtent = c.patternSource, true
	shortest, longest := c.pattern.lengths()
	p.addRule(valueOf(c), notAbove, longest, defining)
	p.addRule(shortest, notAbove, valueOf(c), implied)
	markExtents(shortest, longest)
}

func (p *parser) defineTotal(c *cell) {
	p.at = source{line: c.line, text: c.name}
	anyRow := &expr{op: opAnyRow, cell: c, left: c.term}
	if c.fold == opAdd {
		anyRow = combine(opMul, valueOf(c.over.size), anyRow)
	}
	whole := p.addRule(valueOf(c), equal, anyRow, ofTotal)
	whole.guards, whole.idleIn = c.guards, c.over
	byRow := p.addRule(valueOf(c), equal, combine(c.fold, c.term, &expr{op: opOtherRows, cell: c}), ofTotal)
	byRow.cells = append(byRow.cells, c.over.index, c.over.size)
}

// findDomains returns a rule that was still narrowing when it was given up, or nil.
func (p *parser) findDomains(isOneWay bool) (unsettled *rule) {
	for _, c := range p.cells {
		c.watchers = nil
		if isOneWay {
			p.domains = append(p.domains, firstDomain(c))
		}
	}
	for _, r := range p.rules {
		for _, c := range r.cells {
			c.watchers = append(c.watchers, r)
		}
		for _, g := range r.guards {
			g.cell.watchers = append(g.cell.watchers, r)
		}
	}
	n := p.newNarrower(&effort{allowed: mostWork / 30})
	n.isStatic, n.isOneWay = true, isOneWay
	n.wake(p.rules)
	if !n.settle(20 * (len(p.rules) + 100)) {
		p.unsatisfiable(n.blamed)
	}
	if p.domains = n.domains; n.isUnsettled {
		return n.blamed
	}
	return nil
}

func firstDomain(c *cell) interval {
	switch c.kind {
	case sizeCell, wordCell, choiceCell:
		return atLeast(zero)
	case indexCell:
		return atLeast(one)
	default:
		return everything
	}
}

func (p *parser) unsatisfiable(r *rule) {
	p.at = r.source
	p.fail(both.Say("nothing satisfies “{0}” together with the rest of the format", "условие «{0}» невыполнимо вместе с остальным форматом", shown(r.source.text)),
		both.Say("Check the signs and the numbers here, and in the other bounds on these names", "Проверьте знаки и числа здесь и в других ограничениях на эти имена"))
}

func wordFix(c *cell) solver.Phrase {
	return both.Say("If it is a word, give it a pattern, such as {0}: [a-z]{1}", "Если это слово, задайте шаблон, например {0}: [a-z]{1}", shown(c.name), "{1,100}")
}

// checkBounds starts with the cells that have no bound at all: the others may be wide only because of those.
func (p *parser) checkBounds() {
	for _, isOpen := range []func(number) bool{func(n number) bool { return n.abs().cmp(endless) == 0 }, func(n number) bool { return n.big != nil }} {
		for _, c := range p.cells {
			if domain := p.domains[c.id]; c.isValue() && (isOpen(domain.low) || isOpen(domain.high)) {
				p.unbounded(c, domain)
			}
		}
	}
}

func (p *parser) unbounded(c *cell, domain interval) {
	p.at.line = c.line
	name := shown(c.name)
	// An end that only an open bound of another name has moved is still open.
	isOpen := func(n number) bool { return isWide(n) && !p.hasWideConstant(c) }
	switch lacksLow, lacksHigh := isOpen(domain.low), isOpen(domain.high); {
	case c.kind == wordCell && domain.high.big != nil:
		p.at = c.patternSource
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

func (p *parser) hasWideConstant(c *cell) bool {
	return slices.ContainsFunc(c.watchers, func(r *rule) bool {
		return r.origin == written && (len(cellsOf(r.left)) == 0 && p.mayBeWide(r.left) || len(cellsOf(r.right)) == 0 && p.mayBeWide(r.right))
	})
}

// checkWidths keeps arithmetic exact: a number that was cut off at ±huge must still outweigh all that it meets.
func (p *parser) checkWidths() {
	for _, r := range p.rules {
		if p.at = r.source; r.origin == written && p.mayBeWide(r.left) && p.mayBeWide(r.right) {
			p.tooWide()
		} else if r.origin == written || r.left.cell != nil && r.left.cell.kind == sizeCell {
			p.mayBeWide(r.left)
			p.mayBeWide(r.right)
		}
	}
}

func (p *parser) mayBeWide(e *expr) bool {
	_, isTooWide := p.widthOf(e)
	return isTooWide
}

func (p *parser) widthOf(e *expr) (span interval, mayBeWide bool) {
	switch {
	case e == nil:
		return point(zero), false
	case e.op == opConstant:
		span = point(e.value)
	case e.op == opCell:
		if span = p.domains[e.cell.id]; e.cell.kind == totalCell && p.mayBeWide(e.cell.term) {
			p.tooWide()
		}
	default:
		left, isLeftWide := p.widthOf(e.left)
		right, isRightWide := p.widthOf(e.right)
		if isLeftWide && (e.op == opDiv || isRightWide && (e.op == opAdd || e.op == opSub)) {
			p.tooWide()
		}
		span = e.op.spread(left, right)
	}
	return span, isWide(span.low) || isWide(span.high)
}

func (p *parser) tooWide() {
	p.fail(both.Say("the numbers here can pass 2^{0}, which is too large to work with exactly", "числа здесь могут превысить 2^{0}, а с такими нельзя считать точно", hugeBits/2))
}

func (p *parser) checkLeastSize() {
	if least := p.leastValues(p.top()); whole(MaxValues).less(least) {
		p.at = source{}
		p.fail(both.Say("even the smallest input has more than {0} values, the limit of a test", "даже в самых маленьких входных данных больше {0} значений, а это предел для теста", MaxValues))
	}
}

func (f *Format) leastValues(l *list) number {
	return f.valuesIn(l, func(a interval) number { return a.low })
}

// valuesIn counts the values that every row of a list has, if each length is at one end of its domain.
func (f *Format) valuesIn(l *list, end func(interval) number) (values number) {
	for _, c := range l.columns {
		if c.kind == wordCell && !c.isOptional(l) {
			values = values.add(end(f.domains[c.id]))
		} else if !c.isOptional(l) {
			values = values.add(one)
		}
	}
	for _, inner := range l.lists {
		if !inner.size.isOptional(l) {
			values = values.add(end(f.domains[inner.size.id]).mul(greater(f.valuesIn(inner, end), one)))
		}
	}
	return values
}

// dropIdleWatchers spares the builder the bounds that the domains already keep.
func (p *parser) dropIdleWatchers() {
	n := p.newNarrower(&effort{allowed: math.MaxInt})
	isIdle := make([]bool, len(p.rules))
	for i, r := range p.rules {
		isPlain := r.left.op <= opCell && r.right.op <= opCell && r.relation <= notAbove
		isIdle[i] = isPlain && r.relation.holds(n.span(r.left).high, n.span(r.right).low)
	}
	for _, c := range p.cells {
		c.watchers = slices.DeleteFunc(c.watchers, func(r *rule) bool { return isIdle[r.id] })
	}
}

// checkSomeInput looks for an input, since intervals can't see every contradiction.
func (p *parser) checkSomeInput(unsettled *rule) {
	const tries, small = 100, 10_000
	if whole(small).less(p.leastValues(p.top())) {
		return
	}
	g := p.NewGenerator(1, Hints{})
	g.mostWork = mostWork / 10 / tries
	for i := range tries {
		if in, _ := g.attempt(Size{Length: 1 + i, Values: small}); in != nil || g.wasTooLarge {
			return
		}
	}
	every, isAll := p.Every(small)
	switch {
	case len(every) > 0:
	case unsettled != nil && isAdditive(unsettled.left) && isAdditive(unsettled.right): // as in a < b and b < a
		p.unsatisfiable(unsettled)
	case isAll && g.blamed.line > 0:
		p.unsatisfiable(&rule{source: g.blamed})
	default:
		p.Warnings = append(p.Warnings, noInputFound(g.blamed))
	}
}

func isAdditive(e *expr) bool {
	return e == nil || e.op <= opSub && isAdditive(e.left) && isAdditive(e.right)
}
