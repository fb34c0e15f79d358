package model

import (
	"slices"

	"upsolve/internal/format/syntax"
)

// link is a comparison sign of a chain.
type link struct {
	relation   Relation
	isReversed bool
}

var links = map[string]link{
	"<": {relation: Below}, "<=": {relation: NotAbove}, "=": {relation: Equal}, "!=": {relation: Unequal},
	">": {relation: Below, isReversed: true}, ">=": {relation: NotAbove, isReversed: true},
	"in": {relation: among},
}

// chain has one more group of terms than it has links.
type chain struct {
	groups [][]*Expr
	links  []link
}

func (b *builder) addBound(bound *syntax.Bound) {
	b.Warnings = append(b.Warnings, bound.Warnings...)
	for _, written := range bound.Chains {
		b.subscripts, b.isOfReals, b.picks = map[*Cell]string{}, b.namesReal(written), b.picksElements(written)
		for _, plain := range b.withoutDots(written) {
			for _, c := range b.chain(plain).split() {
				b.checkCommas(c)
				b.checkCommasBesideReals(c, plain)
				b.addChain(c)
			}
		}
	}
	b.subscripts, b.isOfReals, b.picks = nil, false, false
	b.checkSyntax()
}

func (b *builder) chain(written syntax.Chain) (c chain) {
	c.groups = make([][]*Expr, len(written.Groups))
	for i, group := range written.Groups {
		for _, term := range group {
			c.groups[i] = append(c.groups[i], b.operand(term))
		}
	}
	for _, sign := range written.Signs {
		c.links = append(c.links, links[sign])
	}
	return c
}

// split parts "1 <= n <= 10, 1 <= m <= 10" at the comma.
func (c chain) split() []chain {
	for i := 1; i < len(c.links); i++ {
		if group := c.groups[i]; len(group) > 1 && c.endsIn(i) {
			first := chain{groups: append(slices.Clone(c.groups[:i]), group[:1]), links: c.links[:i]}
			rest := chain{groups: append([][]*Expr{group[1:]}, c.groups[i+1:]...), links: c.links[i:]}
			return append([]chain{first}, rest.split()...)
		}
	}
	return []chain{c}
}

// endsIn reports whether a group can't be the middle of one chain: it has a constant or an earlier name, or the signs
// around it disagree.
func (c chain) endsIn(i int) bool {
	before, after := c.links[i-1], c.links[i]
	return before.relation > NotAbove || after.relation > NotAbove || before.isReversed != after.isReversed ||
		slices.ContainsFunc(c.groups[i], func(e *Expr) bool { return isConstant(e) || hasName(c.groups[:i], e) })
}

func hasName(groups [][]*Expr, name *Expr) bool {
	return slices.ContainsFunc(slices.Concat(groups...), func(e *Expr) bool { return isSameCell(e, name) })
}

// checkCommas refuses "1 <= a <= n, k <= b <= n": no chain needs a name on both sides of a comma.
func (b *builder) checkCommas(c chain) {
	for i := 1; i < len(c.links); i++ {
		cameBefore := func(e *Expr) bool { return hasName(c.groups[:i+1], e) }
		if len(c.groups[i]) > 1 && slices.ContainsFunc(slices.Concat(c.groups[i+1:]...), cameBefore) {
			b.unclearComma()
		}
	}
}

// checkCommasBesideReals refuses 1,5 for 1.5. It also refuses the second bound of "x <= 1, m = n/2", whose "/" the real
// x would keep from rounding.
func (b *builder) checkCommasBesideReals(part chain, whole syntax.Chain) {
	if !b.isOfReals {
		return
	}
	for i, group := range part.groups {
		isSet := i > 0 && part.links[i-1].relation == among
		if !isSet && len(group) > 1 && isConstant(group[0]) && isConstant(group[1]) {
			b.fail(both.Say("a real number has a point, as in 1.5, and not a comma"))
		}
	}
	isReal := func(c *Cell) bool { return c.Unit() > 1 }
	divides := whole.Has(func(e syntax.Expr) bool {
		binary, isBinary := e.(*syntax.Binary)
		return isBinary && binary.Op == "/"
	})
	isParted := len(part.links) < len(whole.Signs)
	if isParted && divides && !slices.ContainsFunc(CellsOf(slices.Concat(part.groups...)...), isReal) {
		b.unclearComma()
	}
}

func (b *builder) unclearComma() {
	b.fail(both.Say("it isn't clear which comma parts two bounds"), both.Say("Give each bound a line of its own"))
}

// addChain also compares terms that aren't adjacent, since those between them may be absent, as in an empty array.
func (b *builder) addChain(c chain) {
	_, shifts := shiftsIn(slices.Concat(c.groups...)...)
	b.hasNeighbours = len(shifts) > 1
	defer func() { b.hasNeighbours = false }()
	for from := range c.links {
		reach, isOrdered := c.links[from], true
		if reach.relation == among {
			for _, term := range c.groups[from] {
				b.addSet(term, c.groups[from+1])
			}
			continue
		}
		for to := from + 1; isOrdered; to++ {
			for _, left := range c.groups[from] {
				for _, right := range c.groups[to] {
					b.addComparison(left, reach, right, to == from+1)
				}
			}
			isOrdered = to < len(c.links)
			if isOrdered {
				reach, isOrdered = reach.then(c.links[to])
			}
		}
	}
}

func (a link) then(b link) (joined link, isOrdered bool) {
	switch {
	case a.relation >= Unequal || b.relation >= Unequal:
		return a, false
	case a.relation == Equal:
		return b, true
	case b.relation == Equal:
		return a, true
	default:
		return link{relation: min(a.relation, b.relation), isReversed: a.isReversed}, a.isReversed == b.isReversed
	}
}

func (b *builder) addComparison(left *Expr, l link, right *Expr, areAdjacent bool) {
	cells, hasText := CellsOf(left, right), left.isText() || right.isText()
	if areAdjacent {
		b.checkPairing(leavesOf(left, right))
	} else if _, canHold := guardsOf(cells); !canHold || b.scopeOf(cells) == nil || hasText ||
		b.hasNeighbours && slices.ContainsFunc(cells, func(c *Cell) bool { return c.List != b.Top() }) {
		return
	}
	switch {
	case b.addOrder(left, l, right):
	case hasText:
		b.addTextComparison(left, l, right)
	default:
		b.addNumberComparison(left, l, right)
	}
}

func (b *builder) addNumberComparison(left *Expr, l link, right *Expr) {
	if l.isReversed {
		left, right = right, left
	}
	sides := b.alike(b.inOneRow(left, right)...)
	b.addRule(sides[0], l.relation, sides[1], written)
}

// checkPairing refuses a_i != b_j, which is of all pairs, while a bound is of one row.
func (b *builder) checkPairing(leaves []*Expr) {
	for i, leaf := range leaves {
		for _, before := range leaves[:i] {
			earlier, later := before.Cell, leaf.Cell
			one, other := b.subscripts[earlier], b.subscripts[later]
			if earlier.List == later.List && one != "" && other != "" && one != other {
				b.fail(both.Say("a bound compares “{0}” and “{1}” at one position only",
					syntax.Shown(earlier.Name), syntax.Shown(later.Name)),
					both.Say("For all pairs, compare their max and min, or put an assert in the reference"))
			}
		}
	}
}
