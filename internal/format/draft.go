package format

import "slices"

// draft is an edited copy of an input, which need not be valid. The builder makes the nearest one that is.
type draft struct {
	root *table
	cut  cut
}

// cut says where the lists and words lose or gain, when an extent has changed by so much.
type cut struct{ at, by int64 }

// spot is one value of a table.
type spot struct {
	table *table
	cell  *cell
	place int
}

func (s spot) number() *int64 { return &s.table.numbers[s.place] }

func (s spot) word() *string { return &s.table.words[s.place] }

func (s spot) row() int { return s.place / len(s.table.list.columns) }

func (t *table) clone() *table {
	copied := &table{list: t.list, size: t.size, rows: t.rows, numbers: slices.Clone(t.numbers), marks: t.marks, words: slices.Clone(t.words), lists: slices.Clone(t.lists)}
	for i, inner := range t.lists {
		if inner != nil {
			copied.lists[i] = inner.clone()
		}
	}
	return copied
}

// spots returns the values of a table and of all within it, the outer first.
func (t *table) spots(isWanted func(*cell) bool) (found []spot) {
	t.each(func(t *table) {
		t.eachValue(func(c *cell, place int) {
			if isWanted(c) {
				found = append(found, spot{t, c, place})
			}
		})
	})
	return found
}

// spotsBeside returns the values of this one's row, and of the lists in that row.
func (s spot) spotsBeside(isWanted func(*cell) bool) (found []spot) {
	t := s.table
	for _, c := range t.list.columns {
		if place := t.place(s.row(), c); t.marks[place] != 0 && isWanted(c) {
			found = append(found, spot{t, c, place})
		}
	}
	for _, inner := range t.rowLists(s.row()) {
		if inner != nil {
			found = append(found, inner.spots(isWanted)...)
		}
	}
	return found
}

// follower chooses the values of a draft. Where that has none, it asks another chooser.
type follower struct {
	builder  *builder
	cut      cut
	fallback chooser
	tables   []*table // by list; nil where the draft has none
}

func (d *draft) follower(b *builder, fallback chooser) *follower {
	f := &follower{builder: b, cut: d.cut, fallback: fallback, tables: make([]*table, len(b.format.lists))}
	f.tables[0] = d.root
	return f
}

// from says where place i of a list or a word was, before its length changed; -1 if it is new.
func (c cut) from(i, oldLength, length int64) int64 {
	lost := oldLength - length
	at := min(c.at*max(lost/max(c.by, 1), 1), oldLength, length) // a list of 2n loses two for each
	switch {
	case c.by == 0 && i < oldLength, c.by != 0 && i < at:
		return i
	case c.by == 0 || i+lost < at:
		return -1
	default:
		return i + lost
	}
}

// rowOf is the draft's row for the one that is being built, or -1.
func (f *follower) rowOf(l *list, row int) int {
	if f.tables[l.id] == nil {
		return -1
	}
	return int(f.cut.from(int64(row), f.tables[l.id].size, f.builder.at.tables[l.id].size))
}

func (f *follower) spotOf(c *cell, row int) (s spot, isThere bool) {
	if row = f.rowOf(c.list, row); row < 0 {
		return s, false
	}
	t := f.tables[c.list.id]
	return spot{t, c, t.place(row, c)}, t.marks[t.place(row, c)] != 0
}

func (f *follower) begin(l *list) {
	f.fallback.begin(l)
	f.tables[l.id] = nil
	if row := f.rowOf(l.parent, f.builder.at.rows[l.parent.id]); row >= 0 {
		f.tables[l.id] = *f.tables[l.parent.id].inner(row, l)
	}
	for _, c := range l.columns {
		if c.kind == integerCell && !c.isExtent && c.propertyOf(simple, connected, tree) == nil {
			f.squeeze(c)
		}
	}
}

// squeeze ranks a column that no longer fits its bound. That keeps which values are equal, where cutting them off would not.
func (f *follower) squeeze(c *cell) {
	var kept []spot
	isAbove, domain := false, f.builder.domains[c.id]
	for row := range int(f.builder.at.tables[c.list.id].size) {
		if s, isThere := f.spotOf(c, row); isThere {
			kept, isAbove = append(kept, s), isAbove || domain.high.less(whole(*s.number()))
		}
	}
	if isAbove && len(c.ceilings) > 0 && !c.hasRowBound {
		toRanks(kept, domain.low.clamped())
	}
}

func toRanks(spots []spot, first int64) {
	values := make([]int64, len(spots))
	for i, s := range spots {
		values[i] = *s.number()
	}
	slices.Sort(values)
	values = slices.Compact(values)
	for _, s := range spots {
		rank, _ := slices.BinarySearch(values, *s.number())
		*s.number() = plus(first, int64(rank))
	}
}

func (f *follower) number(c *cell, low, high int64) int64 {
	if s, isThere := f.spotOf(c, f.builder.at.rows[c.list.id]); isThere {
		return *s.number()
	}
	return f.fallback.number(c, low, high)
}

func (f *follower) word(c *cell, s *shape, length int64) string {
	wished, isThere := f.spotOf(c, f.builder.at.rows[c.list.id])
	if !isThere {
		return f.fallback.word(c, s, length)
	}
	old, text := []rune(*wished.word()), make([]rune, length)
	var filler []rune
	if length > int64(len(old)) {
		filler = []rune(f.fallback.word(c, s, length))
	}
	for i := range text {
		if from := f.cut.from(int64(i), int64(len(old)), length); from >= 0 {
			text[i] = old[from]
		} else if i < len(filler) {
			text[i] = filler[i]
		}
	}
	if s.matches(string(text), f.builder.effort) {
		return string(text)
	}
	return simplestChooser{f.builder.effort}.respell(text, s)
}

// simplestChooser takes the value nearest to 0, and the first letter.
type simplestChooser struct{ *effort }

func (simplestChooser) begin(*list) {}

func (simplestChooser) number(_ *cell, low, high int64) int64 { return simplest(low, high) }

func (c simplestChooser) word(_ *cell, s *shape, length int64) string {
	return c.respell(make([]rune, length), s)
}

func (c simplestChooser) respell(text []rune, s *shape) string {
	return string(respell(text, s, simplest, func(class *shape) rune { return class.letters[0] }, c.effort))
}
