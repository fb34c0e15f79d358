package read

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/solver"
)

// checker holds values to the format's bounds, patterns and properties. Every Input has passed it,
// whether it was read or built.
type checker struct {
	*Cursor
	isPartial bool // reading stopped early, so totals and whole lists aren't known
	first     *flaw
}

// Check makes an Input of values that obey their format. If they don't, it returns nil and the line that they break.
func Check(f *model.Format, root *Table) (in *Input, broken model.Source) {
	if found := firstFlaw(f, root, false); found != nil {
		return nil, found.source
	}
	return newInput(f, root), model.Source{}
}

// firstFlaw returns the flaw that comes first in the text, or nil.
func firstFlaw(f *model.Format, root *Table, isPartial bool) *flaw {
	k := checker{Cursor: NewCursor(f, root, &model.Budget{Limit: model.MaxWork}), isPartial: isPartial}
	k.table(root)
	if k.IsSpent() {
		return &flaw{cause: both.Say("the format takes too long to check on an input of this size")}
	}
	return k.first
}

// note keeps a flaw if it is the first so far. Only then is its message put together.
func (k *checker) note(mark int32, of model.Source, cause func() solver.Phrase) {
	if offset := max(int(mark)-1, 0); k.first == nil || offset < k.first.offset {
		k.first = &flaw{offset: offset, cause: cause(), source: of}
	}
}

func (k *checker) table(t *Table) {
	l := t.List
	k.Limit += model.WorkPerValue * t.Rows
	trackers := k.TrackersFor(t)
	for row := 0; row < t.Rows && !k.IsSpent(); row++ {
		k.Rows[l.ID] = row
		for _, r := range l.Rules {
			k.rule(r)
		}
		for _, c := range l.Columns {
			if c.IsWord() && k.markOf(c) != 0 {
				k.pattern(c)
				k.spellings(c)
			}
		}
		for _, tr := range trackers {
			k.property(tr)
		}
		for _, inner := range l.Lists {
			if k.enter(inner) != nil {
				k.table(k.Tables[inner.ID])
			}
		}
		if !k.isPartial && k.StartsWithMark(l) {
			k.note(0, l.Marked.Until.Source, func() solver.Phrase {
				return both.Say("a row starts with the line that ends its repeat")
			})
		}
	}
	for _, tr := range trackers {
		if tr.Kind == model.Acyclic {
			k.cycles(t, tr)
		}
		if !k.isPartial && tr.parts > 1 && tr.Kind != model.Forest {
			k.note(k.lastMark(l), tr.Source, func() solver.Phrase {
				return both.Say("the edges don't connect all the vertices from {0} to {1}, against “{2}”",
					exact.Of(tr.lowVertex).String(), exact.Of(tr.highVertex).String(), syntax.Shown(tr.Source.Text))
			})
		}
	}
}

func (k *checker) cycles(t *Table, tr *Tracker) {
	if rows := BackEdges(t, tr.Property); len(rows) > 0 {
		k.Rows[t.List.ID] = slices.Min(rows)
		k.note(k.markOf(tr.Last()), tr.Source, func() solver.Phrase { return k.clashCause(tr, cycle) })
	}
}

// lastMark is where a list ends, or for an empty one, where the row that has it does.
func (k *checker) lastMark(l *model.List) (last int32) {
	(*k.Slot(l)).Each(func(t *Table) {
		for _, mark := range t.Marks {
			last = max(last, mark)
		}
	})
	for _, mark := range k.Tables[l.Parent.ID].RowMarks(k.Rows[l.Parent.ID]) {
		last = max(last, mark)
	}
	return last
}

func (k *checker) rule(r *model.Rule) {
	k.isUndefined = false
	left, isLeftThere := k.Eval(r.Left)
	right, isRightThere := k.Eval(r.Right)
	if !isLeftThere || !isRightThere || !k.isUndefined && r.Relation.Holds(left, right) {
		return
	}
	var last int32
	for _, c := range r.Cells {
		switch {
		case c.Kind == model.TotalCell && k.isPartial:
			return
		case c.Kind == model.TotalCell && k.first == nil:
			last = max(last, k.lastMark(c.Over))
		case c.Kind == model.TotalCell:
			return // finding its end for every row would take long
		case c.IsValue():
			last = max(last, k.markOf(c))
		case c.Of != nil && c.Of.IsValue():
			last = max(last, k.markOf(c.Of))
		}
	}
	k.note(last, r.Source, func() solver.Phrase {
		return both.Say("{0} breaks the bound {1}", k.describe(r.Cells), syntax.Shown(r.Source.Text))
	})
}

func (k *checker) pattern(c *model.Cell) {
	matches := k.ShapeOf(c.Pattern).Matches(k.word(c), k.Budget)
	if matches && (k.number(c) > 0 || !c.IsNeverEmpty) {
		return
	}
	k.note(k.markOf(c), c.PatternSource, func() solver.Phrase {
		pattern := syntax.Shown(c.PatternSource.Text)
		if len(c.CountCells) > 0 {
			pattern += " (" + k.describe(c.CountCells) + ")"
		}
		return both.Say("{0} = “{1}”, of length {2}, doesn't fit the pattern {3}",
			k.nameOf(c), syntax.Shown(k.word(c)), int(k.number(c)), pattern)
	})
}

func (k *checker) spellings(c *model.Cell) {
	for i := range c.Spellings {
		s := &c.Spellings[i]
		if place := Misspelt([]rune(k.word(c)), s); place > 0 {
			k.note(k.markOf(c), s.Source, func() solver.Phrase {
				return both.Say("{0} = “{1}” goes wrong at letter {2}, against “{3}”",
					k.nameOf(c), syntax.Shown(k.word(c)), place, syntax.Shown(s.Source.Text))
			})
		}
	}
}

func (k *checker) property(tr *Tracker) {
	if !k.HasAll(tr.Cells) {
		return
	}
	if clash := tr.Clash(); clash != NoClash {
		k.note(k.markOf(tr.Last()), tr.Source, func() solver.Phrase { return k.clashCause(tr, clash) })
	}
	tr.Add()
}

func (k *checker) clashCause(tr *Tracker, c Clash) solver.Phrase {
	var values []string
	for _, c := range tr.Cells {
		if c.IsWord() {
			values = append(values, k.nameOf(c)+" = "+syntax.Shown(k.word(c)))
		} else {
			values = append(values, k.describe([]*model.Cell{c}))
		}
	}
	row, property := strings.Join(values, ", "), syntax.Shown(tr.Source.Text)
	switch c {
	case repeated:
		return both.Say("{0} has come before, against “{1}”", row, property)
	case outOfOrder:
		return both.Say("{0} is out of order, against “{1}”", row, property)
	case loop:
		return both.Say("the edge {0} is a loop, against “{1}”", row, property)
	default:
		return both.Say("the edge {0} closes a cycle, against “{1}”", row, property)
	}
}

// describe gives the cells' values, the innermost first.
func (k *checker) describe(cells []*model.Cell) string {
	cells = slices.Clone(cells)
	slices.SortStableFunc(cells, func(a, b *model.Cell) int { return b.List.Depth - a.List.Depth })
	parts := make([]string, len(cells))
	for i, c := range cells {
		name := k.nameOf(c)
		if c.IsWord() {
			name = "len(" + name + ")"
		}
		value, _ := k.ValueOf(c)
		parts[i] = name + " = " + c.Show(value)
		if c.Kind == model.MatchCell {
			parts[i] = name + " = “" + syntax.Shown(k.word(c.Of)) + "”"
		}
	}
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return parts[0] + " (" + strings.Join(parts[1:], ", ") + ")"
}
