package read

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Cursor stands at one row of each list, and evaluates expressions there.
type Cursor struct {
	*model.Budget
	Tables []*Table // by list
	Rows   []int

	acrossRows  map[*model.Property]*Tracker // for the properties of whole tables
	isUndefined bool                         // a division by zero, or a negative power, was met
}

// NewCursor stands at the input's own row.
func NewCursor(f *model.Format, root *Table, e *model.Budget) *Cursor {
	at := &Cursor{Budget: e, Tables: make([]*Table, len(f.Lists)), Rows: make([]int, len(f.Lists))}
	at.Tables[0] = root
	return at
}

// Slot is where the present row of a list's parent keeps it.
func (at *Cursor) Slot(l *model.List) **Table {
	return at.Tables[l.Parent.ID].Inner(at.Rows[l.Parent.ID], l)
}

// enter returns nil for a list that the present row lacks.
func (at *Cursor) enter(l *model.List) *Table {
	at.Tables[l.ID] = *at.Slot(l)
	return at.Tables[l.ID]
}

// Find returns where the present row keeps a cell.
func (at *Cursor) Find(c *model.Cell) (t *Table, place int) {
	t = at.Tables[c.List.ID]
	return t, t.Place(at.Rows[c.List.ID], c)
}

func (at *Cursor) number(c *model.Cell) int64 {
	t, place := at.Find(c)
	return t.Numbers[place]
}

func (at *Cursor) word(c *model.Cell) string {
	t, place := at.Find(c)
	return t.Words[place]
}

func (at *Cursor) markOf(c *model.Cell) int32 {
	t, place := at.Find(c)
	return t.Marks[place]
}

// HasAll reports whether the present rows have values for all the cells.
func (at *Cursor) HasAll(cells []*model.Cell) bool {
	return !slices.ContainsFunc(cells, func(c *model.Cell) bool { return at.markOf(c) == 0 })
}

// Eval works an expression out. There is no value for an expression that names something which isn't there.
func (at *Cursor) Eval(e *model.Expr) (value exact.Int, isThere bool) {
	at.Work += e.Cost()
	switch e.Op {
	case model.OpConstant:
		return e.Value, true
	case model.OpCell:
		return at.ValueOf(e.Cell)
	}
	left, isThere := at.Eval(e.Left)
	var right exact.Int
	if isThere && e.Right != nil {
		right, isThere = at.Eval(e.Right)
	}
	if !isThere {
		return exact.Zero, false
	}
	if e.Op == model.OpMember {
		return e.Member(left), true
	}
	if left.IsBig() || right.IsBig() {
		const bigCost = 10
		at.Work += bigCost * e.Cost()
	}
	value, isDefined := e.Op.Apply(left, right)
	at.isUndefined = at.isUndefined || !isDefined
	return value, true
}

// ValueOf is Eval for one cell.
func (at *Cursor) ValueOf(c *model.Cell) (value exact.Int, isThere bool) {
	switch c.Kind {
	case model.IndexCell:
		return exact.Of(at.Rows[c.List.ID] + 1), true
	case model.SizeCell:
		if t := *at.Slot(c.Over); t != nil {
			return exact.Of(t.Size), true
		}
		return exact.Zero, false
	case model.TotalCell:
		return at.total(c)
	case model.EarlierCell:
		return at.earlier(c)
	case model.LetterCell, model.TallyCell, model.MatchCell:
		measure, isThere := at.measure(c)
		return exact.Of(measure), isThere
	default:
		t, place := at.Find(c)
		return exact.Of(t.Numbers[place]), t.Marks[place] != 0
	}
}

func (at *Cursor) earlier(c *model.Cell) (value exact.Int, isThere bool) {
	if at.Rows[c.List.ID] < c.Distance {
		return exact.Zero, false
	}
	at.Rows[c.List.ID] -= c.Distance
	value, isThere = at.ValueOf(c.Of)
	at.Rows[c.List.ID] += c.Distance
	return value, isThere
}

// TermOf returns what the present row adds to a total, if anything.
func (at *Cursor) TermOf(total *model.Cell) (term exact.Int, isThere bool) {
	if total.Place != nil {
		if place, _ := at.Eval(total.Place); place.Clamped() != int64(at.Rows[total.Over.ID]+1) {
			return exact.Zero, false
		}
	}
	return at.Eval(total.Term)
}

func (at *Cursor) total(c *model.Cell) (value exact.Int, isThere bool) {
	t := *at.Slot(c.Over)
	if t == nil || int64(t.Rows) < t.Size {
		return exact.Zero, false
	}
	if t.totals == nil {
		t.totals = make([]*exact.Int, len(c.Over.Totals))
	}
	if t.totals[c.Column] == nil {
		t.totals[c.Column] = new(at.fold(c, t))
	}
	value = *t.totals[c.Column]
	return value, !value.IsInfinite()
}

func (at *Cursor) fold(c *model.Cell, t *Table) exact.Int {
	id := c.Over.ID
	tableBefore, rowBefore := at.Tables[id], at.Rows[id]
	total := c.Fold.Neutral()
	for at.Tables[id], at.Rows[id] = t, 0; at.Rows[id] < t.Rows && !at.IsSpent(); at.Rows[id]++ {
		if term, isThere := at.TermOf(c); isThere {
			total, _ = c.Fold.Apply(total, term)
		}
	}
	at.Tables[id], at.Rows[id] = tableBefore, rowBefore
	return total
}
