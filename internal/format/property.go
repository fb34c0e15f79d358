package format

import (
	"cmp"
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
		domain := p.domains[c.id]
		room = combine(opMul, room, countFrom(cmp.Or(endOf(c, true), constant(domain.low)), cmp.Or(endOf(c, false), constant(domain.high))))
	}
	if pr.kind.isOfEdges() {
		pr.firstVertex, pr.lastVertex = p.outerVertex(pr, true), p.outerVertex(pr, false)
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

// outerVertex gives a graph's first or last vertex.
func (p *parser) outerVertex(pr *property, isLower bool) *expr {
	op, u, v := opMax, pr.cells[0], pr.cells[1]
	outer := func(c *cell) *expr { return constant(p.domains[c.id].high) }
	if isLower {
		op, outer = opMin, func(c *cell) *expr { return constant(p.domains[c.id].low) }
	}
	ofU, ofV, ofBoth := endOf(u, isLower), endOf(v, isLower), combine(op, outer(u), outer(v))
	isAlone := func(c *cell) bool { // as in |u| <= 9
		return !slices.ContainsFunc(c.list.rules, func(r *rule) bool { return r.relation != unequal && len(r.cells) > 1 && slices.Contains(r.cells, c) })
	}
	switch {
	case (ofU != nil || isAlone(u)) && (ofV != nil || isAlone(v)):
		return either(op, cmp.Or(ofU, outer(u)), cmp.Or(ofV, outer(v)))
	case ofU != nil && ofBoth.value.cmp(outer(u).value) == 0: // the other end is kept within this one's range
		return ofU
	case ofV != nil && ofBoth.value.cmp(outer(v).value) == 0:
		return ofV
	}
	p.fail(both.Say("the bounds of “{0}” don't say which vertices the graph has", "по ограничениям на «{0}» не понять, какие в графе вершины", namesOf(pr.cells)),
		both.Say("Add a line such as 1 <= {0}, {1} <= n", "Добавьте строку вроде 1 <= {0}, {1} <= n", shown(u.name), shown(v.name)))
	return nil
}

// endOf gives a repeated cell's lower or upper bound in terms of what lies outside its list, or nil.
func endOf(c *cell, isLower bool) (end *expr) {
	for _, r := range c.list.rules {
		own, other, op, gap := r.left, r.right, opMin, -1
		if isLower {
			own, other, op, gap = r.right, r.left, opMax, 1
		}
		if r.relation == unequal || own.cell != c || !isOutside(other, c) {
			continue
		}
		if r.relation == below {
			other = combine(opAdd, other, constant(whole(gap)))
		}
		if end != nil {
			other = either(op, end, other)
		}
		end = other
	}
	if end == nil {
		return rangeThrough(c, isLower)
	}
	return end
}

// rangeThrough serves a cell whose bound is through another of its row, as u's is in "u < v" and "v <= n".
func rangeThrough(c *cell, isLower bool) *expr {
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
	return nil
}

// isOutside reports whether the expression has one value for the whole of the cell's list, known before it.
func isOutside(e *expr, of *cell) bool {
	return !slices.ContainsFunc(cellsOf(e), func(c *cell) bool {
		return c.list == of.list || c.kind == totalCell || slices.ContainsFunc(c.guards, func(g guard) bool { return !of.needs(g) })
	})
}
