package model

import (
	"slices"

	"upsolve/internal/format/exact"
)

// Role is what the written bounds say that a cell is for. It steers generating and shrinking, never validity.
type Role struct {
	IsExtent       bool    // the length of a list or a word, or the number of vertices, depends on it
	SharesRoom     bool    // an extent that leaves others less the more it takes, as n does in n*m <= 10^6
	Ceilings       []*Cell // that bound it from above
	IsCeiling      bool
	HasRowBound    bool // one of its ceilings differs from row to row
	CountsCases    bool
	CountsVertices bool  // of likely edges
	Sum            *Cell // the total of just this cell, if the format has one

	Sieve    exact.Sieve   // that has all its values, or nil
	Members  exact.Members // of a set that has all its values
	Divides  *Expr         // a number of which it is a divisor, or nil
	IsSifted bool          // a set or a remainder may rule out values between its bounds

	LeastStep, MostStep *Expr // of what it gains from one row to the next; nil if nothing is known
	StepSource          Source
	IntervalEnd         *Cell // that comes between it and its own next value
}

func markExtents(exprs ...*Expr) {
	for _, c := range CellsOf(exprs...) {
		c.IsExtent = true
		if c.Kind == TotalCell {
			markExtents(c.Term)
		}
	}
}

func (e *Expr) sifts() bool {
	return e != nil && (e.Op == opMod || e.Op == opSame || e.Op == OpMember || e.Left.sifts() || e.Right.sifts())
}

// SoughtIn returns the value whose occurrences in a cell this total counts, or nil if it is another total.
func (c *Cell) SoughtIn(counted *Cell) *Expr {
	if c.Term.Op == opSame && c.Term.Left.Cell == counted && isOutside(c.Term.Right, counted) {
		return c.Term.Right
	}
	return nil
}

func (f *Format) noteRoles() {
	for _, r := range f.Rules {
		r.noteSieve()
		if r.Left.sifts() || r.Right.sifts() {
			for _, c := range r.Cells {
				c.IsSifted = true
			}
		} else if r.origin == written && r.Relation != Unequal {
			noteCeilings(CellsOf(r.Left), CellsOf(r.Right))
			shareRoom(CellsOf(r.Left))
		}
	}
	for _, c := range f.Cells {
		if c.Kind == TotalCell && c.Fold == opAdd {
			shareRoom(CellsOf(c.Term))
			if c.Term.Op == OpCell {
				c.Term.Cell.Sum = c
			}
		}
	}
	for _, l := range f.Lists[1:] {
		l.IsPlain = len(l.Lists)+len(l.Totals)+len(l.Properties) == 0 && l.Marked == nil &&
			!slices.ContainsFunc(l.Columns, func(c *Cell) bool { return !c.IsInteger() }) &&
			!slices.ContainsFunc(l.Rules, func(r *Rule) bool { return !r.isRangeIn(l) })
		for _, c := range CellsOf(l.Count) {
			c.SharesRoom = c.SharesRoom || f.hasCrowdedRows(l)
			c.CountsCases = c.CountsCases || slices.ContainsFunc(l.Columns, isExtent) && f.hasCrowdedRows(l)
		}
		l.noteLikelyEdges()
		l.MayBeBlank = slices.ContainsFunc(l.Columns, (*Cell).HasSpaces) ||
			f.valuesIn(l, func(a exact.Interval) exact.Int { return a.Low }).Sign() == 0
		l.LeastRow = max(f.valuesIn(l, func(a exact.Interval) exact.Int { return a.Low }).Clamped(), 1)
	}
	f.noteBlankRows(f.Layout)
}

// noteLikelyEdges takes rows that start with two numbers up to the same n for a graph's, though no property says so.
func (l *List) noteLikelyEdges() {
	if l.IsArray || len(l.Columns) < 2 || len(l.Properties) > 0 {
		return
	}
	ends := l.Columns[:2]
	isNoEnd := func(c *Cell) bool {
		return !c.IsInteger() || c.IsReal() || c.IsExtent || c.HasRowBound || c.IsOptional(l)
	}
	if slices.ContainsFunc(ends, isNoEnd) {
		return
	}
	first, last, otherLast := ends[0].LowerBound(), ends[0].UpperBound(), ends[1].UpperBound()
	if first == nil || len(CellsOf(last)) != 1 || !slices.Equal(CellsOf(last), CellsOf(otherLast)) {
		return
	}
	l.LikelyEdges = &Property{Cells: ends, List: l, FirstVertex: first, LastVertex: last}
	CellsOf(last)[0].CountsVertices = true
}

// IsLikelyEnd reports whether the cell is an end of its list's LikelyEdges.
func (c *Cell) IsLikelyEnd() bool {
	return c.List.LikelyEdges != nil && slices.Contains(c.List.LikelyEdges.Cells, c)
}

// isRangeIn reports whether the rule is a bound on one value of the list, and the same in every row.
func (r *Rule) isRangeIn(l *List) bool {
	isBound := func(e, limit *Expr) bool {
		return e.Op == OpCell && e.Cell.List == l && e.Cell.IsValue() && isOutside(limit, e.Cell)
	}
	if sifted, _ := r.asSieve(); sifted != nil {
		return sifted.IsInteger()
	}
	return r.Relation != Unequal && (isBound(r.Left, r.Right) || isBound(r.Right, r.Left))
}

// hasCrowdedRows reports whether the list can't be at its longest while all that is in its rows is too.
func (f *Format) hasCrowdedRows(l *List) bool {
	sumsExtents := func(c *Cell) bool { return c.Fold == opAdd && slices.ContainsFunc(CellsOf(c.Term), isExtent) }
	most := f.Domains[l.Size.ID].High.Mul(f.valuesIn(l, func(a exact.Interval) exact.Int { return a.High }))
	return slices.ContainsFunc(l.Totals, sumsExtents) || exact.Of(FullSizeValues).Less(most)
}

func noteCeilings(lower, upper []*Cell) {
	for _, c := range lower {
		for _, ceiling := range upper {
			ceiling.IsCeiling = true
			c.HasRowBound = c.HasRowBound || ceiling.List == c.List
			if ceiling != c && !slices.Contains(c.Ceilings, ceiling) {
				c.Ceilings = append(c.Ceilings, ceiling)
			}
		}
	}
}

func shareRoom(cells []*Cell) {
	for _, c := range cells {
		c.SharesRoom = c.SharesRoom || len(cells) > 1
	}
}

// PointsInto reports whether the cell's values are likely to be places or vertices among those that the extent counts.
func (c *Cell) PointsInto(extent *Cell) bool {
	return c.IsInteger() && !c.IsReal() && !c.IsExtent && slices.ContainsFunc(c.Ceilings, func(ceiling *Cell) bool {
		switch ceiling.Kind {
		case IndexCell:
			return slices.Contains(CellsOf(ceiling.List.Count), extent)
		case SizeCell:
			return slices.Contains(CellsOf(ceiling.Over.Count), extent)
		default:
			return ceiling == extent
		}
	})
}

// Is reports whether the cell is part of a property of one of the kinds.
func (c *Cell) Is(kinds ...PropertyKind) bool { return c.propertyOf(kinds...) != nil }

// IsEnd reports whether the cell is an end of the edges of a property.
func (c *Cell) IsEnd() bool { return c.Is(Simple, Connected, Tree, Forest, Acyclic) }

func (c *Cell) propertyOf(kinds ...PropertyKind) *Property {
	for _, pr := range c.List.Properties {
		if slices.Contains(kinds, pr.Kind) && slices.Contains(pr.Cells, c) {
			return pr
		}
	}
	return nil
}

// MustDiffer reports whether no two rows may have the same value in the cell.
func (c *Cell) MustDiffer() bool {
	pr := c.propertyOf(Distinct, Permutation, Increasing, Decreasing)
	return pr != nil && len(pr.Cells) == 1
}

func isExtent(c *Cell) bool { return c.IsExtent }
