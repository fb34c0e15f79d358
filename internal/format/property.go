package format

import (
	"maps"
	"slices"
	"strings"
)

type propertyKind string

const (
	distinct    propertyKind = "distinct"
	sorted      propertyKind = "sorted"
	increasing  propertyKind = "increasing"
	permutation propertyKind = "permutation"
	simple      propertyKind = "simple"
	connected   propertyKind = "connected"
	tree        propertyKind = "tree"
)

// How many names each property takes; 0 is any number.
var propertyNames = map[propertyKind]int{distinct: 0, sorted: 1, increasing: 1, permutation: 1, simple: 2, connected: 2, tree: 2}

// property is something that the rows of a list have together.
type property struct {
	kind   propertyKind
	cells  []*cell // in the order in which a row is built
	list   *list
	source source

	firstVertex, lastVertex *expr
}

func (k propertyKind) isOfEdges() bool { return propertyNames[k] == 2 }

func (k propertyKind) isOrder() bool { return k == sorted || k == increasing }

func (pr *property) last() *cell { return pr.cells[len(pr.cells)-1] }

func (p *parser) parseProperty() {
	p.lex(p.at.text)
	cells := p.parseNames()
	p.expect("is")
	slices.SortFunc(cells, func(a, b *cell) int { return a.id - b.id })
	l := p.sharedScope(cells)
	if l == p.top() {
		p.notRepeated(namesOf(cells))
	}
	if slices.ContainsFunc(cells, func(c *cell) bool { return c.list != l }) || len(slices.Compact(slices.Clone(cells))) < len(cells) {
		p.fail(both.Say("a property needs different names of one row, and not: {0}", "свойству нужны разные имена из одной строки, а не: {0}", namesOf(cells)))
	}
	count := len(p.properties)
	for p.peek().kind != endToken || len(p.properties) == count {
		if t := p.next(); !slices.Contains([]string{",", "and", "a"}, t.text) {
			p.addProperty(&property{kind: p.propertyKind(t), cells: cells, list: l, source: p.at})
		}
	}
}

func (p *parser) propertyKind(t token) propertyKind {
	if _, isKnown := propertyNames[propertyKind(t.text)]; isKnown {
		return propertyKind(t.text)
	}
	var known []string
	for _, kind := range slices.Sorted(maps.Keys(propertyNames)) {
		known = append(known, string(kind))
	}
	fix := both.Say("There are: {0}", "Есть такие: {0}", strings.Join(known, ", "))
	if like := closest(t.text, known); like != "" {
		fix = both.Say("Did you mean “{0}”?", "Может быть, «{0}»?", like)
	}
	p.fail(both.Say("“{0}” is not a property", "«{0}» — не свойство", shown(t.text)), fix)
	return ""
}

func (p *parser) addProperty(pr *property) {
	hasWord := slices.ContainsFunc(pr.cells, func(c *cell) bool { return c.kind == wordCell })
	switch names := propertyNames[pr.kind]; {
	case names == 1 && len(pr.cells) != 1:
		p.fail(both.Say("“{0}” is a property of one name", "«{0}» — свойство одного имени", string(pr.kind)), both.Say("Give each name a line of its own", "Напишите для каждого имени свою строку"))
	case names == 2 && len(pr.cells) != 2:
		p.fail(both.Say("“{0}” is a property of two names, an edge's ends", "«{0}» — свойство двух имён, концов ребра", string(pr.kind)),
			both.Say("Write u v is {0}. A list of parents is 1 <= p <= index(p)", "Напишите u v is {0}. Список родителей — это 1 <= p <= index(p)", string(pr.kind)))
	case hasWord && (pr.kind.isOfEdges() || pr.kind == permutation):
		p.fail(both.Say("“{0}” is a property of numbers, not of words", "«{0}» — свойство чисел, а не слов", string(pr.kind)))
	case pr.kind == permutation && pr.last().isOptional(pr.list):
		p.fail(both.Say("a permutation needs a value in every row", "перестановке нужно значение в каждой строке"))
	case len(p.properties) >= maxProperties:
		p.fail(both.Say("a format may have at most {0} properties", "в формате может быть не больше {0} свойств", maxProperties))
	case pr.kind == increasing && hasWord: // words are built different, and then sorted
		p.addProperty(&property{kind: distinct, cells: pr.cells, list: pr.list, source: pr.source})
	case pr.kind == permutation:
		p.addRule(constant(one), notAbove, valueOf(pr.last()), written)
		p.addRule(valueOf(pr.last()), notAbove, valueOf(pr.list.size), written)
	}
	p.properties, pr.list.properties = append(p.properties, pr), append(pr.list.properties, pr)
}

// implyRules says how long the list can be for the property to hold.
func (p *parser) implyRules(pr *property) {
	p.at = pr.source
	room := constant(one) // for different rows
	for _, c := range pr.cells {
		if c.kind == wordCell {
			return
		}
		room = combine(opMul, room, countFrom(p.rangeOf(c)))
	}
	if pr.kind.isOfEdges() {
		firstU, lastU := p.rangeOf(pr.cells[0])
		firstV, lastV := p.rangeOf(pr.cells[1])
		pr.firstVertex, pr.lastVertex = either(opMin, firstU, firstV), either(opMax, lastU, lastV)
		markExtents(pr.firstVertex, pr.lastVertex)
	}
	if slices.ContainsFunc(pr.cells, func(c *cell) bool { return c.isOptional(pr.list) }) {
		return
	}
	switch size := valueOf(pr.list.size); pr.kind {
	case distinct, increasing, permutation:
		p.addRule(size, notAbove, combine(opMax, room, constant(zero)), implied)
	case simple:
		vertices := countFrom(pr.firstVertex, pr.lastVertex)
		pairs := combine(opMul, vertices, combine(opSub, vertices, constant(one)))
		p.addRule(size, notAbove, combine(opDiv, pairs, constant(whole(2))), implied)
	case connected:
		p.addRule(combine(opSub, pr.lastVertex, pr.firstVertex), notAbove, size, implied)
	case tree:
		p.addRule(combine(opSub, pr.lastVertex, pr.firstVertex), equal, size, implied)
	}
}

func countFrom(first, last *expr) *expr {
	return combine(opAdd, combine(opSub, last, first), constant(one))
}

// either is min or max, but keeps one of two equal names, which narrows better.
func either(op operator, a, b *expr) *expr {
	if a.op == opCell && b.op == opCell && a.cell == b.cell {
		return a
	}
	return combine(op, a, b)
}

// rangeOf gives a repeated cell's bounds in terms of what lies outside its list.
func (p *parser) rangeOf(c *cell) (first, last *expr) {
	tighten := func(bound **expr, op operator, e *expr, shift int) {
		if shift != 0 {
			e = combine(opAdd, e, constant(whole(shift)))
		}
		if *bound != nil {
			e = either(op, *bound, e)
		}
		*bound = e
	}
	for _, r := range c.list.rules {
		gap := map[relation]int{below: 1}[r.relation]
		if r.relation != unequal && r.right.cell == c && isOutside(r.left, c) {
			tighten(&first, opMax, r.left, gap)
		}
		if r.relation != unequal && r.left.cell == c && isOutside(r.right, c) {
			tighten(&last, opMin, r.right, -gap)
		}
	}
	if first == nil {
		first = p.rangeThrough(c, true)
	}
	if last == nil {
		last = p.rangeThrough(c, false)
	}
	return first, last
}

// rangeThrough serves a cell whose bound is through another of its row, as u's is in "u < v" and "v <= n".
func (p *parser) rangeThrough(c *cell, isLower bool) *expr {
	for _, r := range c.list.rules {
		for _, next := range c.list.rules {
			gaps := whole(map[relation]int{below: 1}[r.relation] + map[relation]int{below: 1}[next.relation])
			switch {
			case r.relation == unequal || next.relation == unequal:
			case isLower && r.right.cell == c && r.left.cell != nil && next.right.cell == r.left.cell && isOutside(next.left, c):
				return combine(opAdd, next.left, constant(gaps))
			case !isLower && r.left.cell == c && r.right.cell != nil && next.left.cell == r.right.cell && isOutside(next.right, c):
				return combine(opSub, next.right, constant(gaps))
			}
		}
	}
	if isLower {
		return constant(p.domains[c.id].low)
	}
	return constant(p.domains[c.id].high)
}

// isOutside reports whether the expression has one value for the whole of the cell's list, known before it.
func isOutside(e *expr, of *cell) bool {
	return !slices.ContainsFunc(cellsOf(e), func(c *cell) bool {
		return c.list == of.list || c.kind == totalCell || slices.ContainsFunc(c.guards, func(g guard) bool { return !of.needs(g) })
	})
}
