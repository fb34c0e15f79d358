package format

import "slices"

// role is what the written bounds say that a cell is for. It steers generating and shrinking, never validity.
type role struct {
	isExtent       bool    // the length of a list or a word, or the number of vertices, depends on it
	sharesRoom     bool    // an extent that leaves others less the more it takes, as n does in n*m <= 10^6
	ceilings       []*cell // that bound it from above
	isCeiling      bool
	hasRowBound    bool // one of its ceilings differs from row to row
	countsCases    bool
	countsVertices bool  // of likely edges
	sum            *cell // the total of just this cell, if the format has one
}

func markExtents(exprs ...*expr) {
	for _, c := range cellsOf(exprs...) {
		if c.isExtent = true; c.kind == totalCell {
			markExtents(c.term)
		}
	}
}

func (f *Format) noteRoles() {
	for _, r := range f.rules {
		if r.origin == written && r.relation != unequal {
			noteCeilings(cellsOf(r.left), cellsOf(r.right))
			shareRoom(cellsOf(r.left))
		}
	}
	for _, c := range f.cells {
		if c.kind == totalCell && c.fold == opAdd {
			if shareRoom(cellsOf(c.term)); c.term.op == opCell {
				c.term.cell.sum = c
			}
		}
	}
	for _, l := range f.lists[1:] {
		l.isPlain = len(l.lists)+len(l.totals)+len(l.properties) == 0 && !slices.ContainsFunc(l.columns, func(c *cell) bool { return c.kind != integerCell }) &&
			!slices.ContainsFunc(l.rules, func(r *rule) bool { return !r.isRangeIn(l) })
		for _, c := range cellsOf(l.count) {
			c.sharesRoom = c.sharesRoom || f.hasCrowdedRows(l)
			c.countsCases = c.countsCases || slices.ContainsFunc(l.columns, isExtent) && f.hasCrowdedRows(l)
		}
		l.noteLikelyEdges()
	}
}

// noteLikelyEdges takes rows that start with two numbers up to the same n for a graph's, though no property says so.
func (l *list) noteLikelyEdges() {
	if l.isArray || len(l.columns) < 2 || len(l.properties) > 0 {
		return
	}
	ends := l.columns[:2]
	if slices.ContainsFunc(ends, func(c *cell) bool { return c.kind != integerCell || c.isExtent || c.hasRowBound || c.isOptional(l) }) {
		return
	}
	first, last, otherLast := endOf(ends[0], true), endOf(ends[0], false), endOf(ends[1], false)
	if first == nil || last == nil || otherLast == nil || len(cellsOf(last)) != 1 || !slices.Equal(cellsOf(last), cellsOf(otherLast)) {
		return
	}
	l.likelyEdges = &property{cells: ends, list: l, firstVertex: first, lastVertex: last}
	cellsOf(last)[0].countsVertices = true
}

func (c *cell) isLikelyEnd() bool {
	return c.list.likelyEdges != nil && slices.Contains(c.list.likelyEdges.cells, c)
}

// isRangeIn reports whether the rule is a bound on one value of the list, and the same in every row.
func (r *rule) isRangeIn(l *list) bool {
	isBound := func(e, limit *expr) bool {
		return e.op == opCell && e.cell.list == l && e.cell.isValue() && isOutside(limit, e.cell)
	}
	return r.relation != unequal && (isBound(r.left, r.right) || isBound(r.right, r.left))
}

// hasCrowdedRows reports whether the list can't be at its longest while all that is in its rows is too.
func (f *Format) hasCrowdedRows(l *list) bool {
	hasSum := slices.ContainsFunc(l.totals, func(c *cell) bool { return c.fold == opAdd && slices.ContainsFunc(cellsOf(c.term), isExtent) })
	return hasSum || whole(FullSize.Values).less(f.domains[l.size.id].high.mul(f.valuesIn(l, func(a interval) number { return a.high })))
}

func noteCeilings(lower, upper []*cell) {
	for _, c := range lower {
		for _, ceiling := range upper {
			ceiling.isCeiling = true
			c.hasRowBound = c.hasRowBound || ceiling.list == c.list
			if ceiling != c && !slices.Contains(c.ceilings, ceiling) {
				c.ceilings = append(c.ceilings, ceiling)
			}
		}
	}
}

func shareRoom(cells []*cell) {
	for _, c := range cells {
		c.sharesRoom = c.sharesRoom || len(cells) > 1
	}
}

// pointsInto reports whether the cell's values are likely to be places or vertices among those that the extent counts.
func (c *cell) pointsInto(extent *cell) bool {
	return c.kind == integerCell && !c.isExtent && slices.ContainsFunc(c.ceilings, func(ceiling *cell) bool {
		switch ceiling.kind {
		case indexCell:
			return slices.Contains(cellsOf(ceiling.list.count), extent)
		case sizeCell:
			return slices.Contains(cellsOf(ceiling.over.count), extent)
		default:
			return ceiling == extent
		}
	})
}

// propertyOf returns a property of one of the kinds that the cell is part of, or nil.
func (c *cell) propertyOf(kinds ...propertyKind) *property {
	for _, pr := range c.list.properties {
		if slices.Contains(kinds, pr.kind) && slices.Contains(pr.cells, c) {
			return pr
		}
	}
	return nil
}

func (c *cell) mustDiffer() bool {
	pr := c.propertyOf(distinct, permutation, increasing)
	return pr != nil && len(pr.cells) == 1
}
