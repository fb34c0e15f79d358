package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Draft is an edited copy of an input, which need not be valid. The builder makes the nearest one that is.
type Draft struct {
	Root *read.Table
	Cut  Cut

	original *read.Input
}

// NewDraft copies an input, to be edited.
func NewDraft(in *read.Input) *Draft { return &Draft{Root: in.Root.Clone(), original: in} }

// Nearest returns the valid input that is nearest to the draft, or nil. The seed decides the values of a row that
// can't be kept.
func (d *Draft) Nearest(seed uint64) *read.Input {
	b := newBuilder(d.original.Format, max(d.original.Longest, 1), model.MaxValues)
	b.chooser = d.newChooser(b, simplestChooser{b.Budget})
	b.retrier = retryChooser{rng: newRNG(seed), Budget: b.Budget}
	in, _ := b.build()
	return in
}

// Cut says at which place the lists and words get shorter or longer, when a count has changed by so much.
type Cut struct{ At, By int64 }

// draftChooser chooses the values of a draft. Where that has none, it asks another chooser.
type draftChooser struct {
	builder  *builder
	cut      Cut
	fallback chooser
	tables   []*read.Table // by list; nil where the draft has none
}

func (d *Draft) newChooser(b *builder, fallback chooser) *draftChooser {
	dc := &draftChooser{builder: b, cut: d.Cut, fallback: fallback, tables: make([]*read.Table, len(b.format.Lists))}
	dc.tables[0] = d.Root
	return dc
}

// from says where place i of a list or a word was, before its length changed; -1 if it is new.
func (c Cut) from(i, oldLength, length int64) int64 {
	lost := oldLength - length
	at := min(c.At*max(lost/max(c.By, 1), 1), oldLength, length) // a list of 2n loses two for each
	switch {
	case c.By == 0 && i < oldLength, c.By != 0 && i < at:
		return i
	case c.By == 0 || i+lost < at:
		return -1
	default:
		return i + lost
	}
}

// rowOf is the draft's row for the one that is being built, or -1.
func (dc *draftChooser) rowOf(l *model.List, row int) int {
	if dc.tables[l.ID] == nil {
		return -1
	}
	return int(dc.cut.from(int64(row), dc.tables[l.ID].Size, dc.builder.at.Tables[l.ID].Size))
}

func (dc *draftChooser) spotOf(c *model.Cell, row int) (s read.Spot, isThere bool) {
	row = dc.rowOf(c.List, row)
	if row < 0 {
		return s, false
	}
	t := dc.tables[c.List.ID]
	return read.Spot{Table: t, Cell: c, Place: t.Place(row, c)}, t.Marks[t.Place(row, c)] != 0
}

func (dc *draftChooser) begin(l *model.List) {
	dc.fallback.begin(l)
	dc.tables[l.ID] = nil
	if row := dc.rowOf(l.Parent, dc.builder.at.Rows[l.Parent.ID]); row >= 0 {
		dc.tables[l.ID] = *dc.tables[l.Parent.ID].Inner(row, l)
	}
	for _, c := range l.Columns {
		if c.IsInteger() && !c.IsExtent && !c.IsEnd() {
			dc.rankIfTooLarge(c)
		}
	}
}

// rankIfTooLarge replaces the values of a column that no longer fits its bound by their ranks. That keeps which
// of them are equal, and cutting them off at the bound would not.
func (dc *draftChooser) rankIfTooLarge(c *model.Cell) {
	if len(c.Ceilings) == 0 || c.HasRowBound || c.IsReal() {
		return
	}
	var kept []read.Spot
	isAbove, domain := false, dc.builder.Domains[c.ID]
	for row := range int(dc.builder.at.Tables[c.List.ID].Size) {
		if s, isThere := dc.spotOf(c, row); isThere {
			kept, isAbove = append(kept, s), isAbove || domain.High.Less(exact.Of(*s.Number()))
		}
	}
	if isAbove {
		ToRanks(kept, domain.Low.Clamped())
	}
}

// ToRanks replaces the least value by first, the next by first+1, and so on.
func ToRanks(spots []read.Spot, first int64) {
	values := make([]int64, len(spots))
	for i, s := range spots {
		values[i] = *s.Number()
	}
	slices.Sort(values)
	values = slices.Compact(values)
	for _, s := range spots {
		rank, _ := slices.BinarySearch(values, *s.Number())
		*s.Number() = exact.Plus(first, int64(rank))
	}
}

func (dc *draftChooser) number(c *model.Cell, low, high int64) int64 {
	if s, isThere := dc.spotOf(c, dc.builder.at.Rows[c.List.ID]); isThere {
		return *s.Number()
	}
	return dc.fallback.number(c, low, high)
}

func (dc *draftChooser) word(c *model.Cell, s *read.Shape, length int64) string {
	kept, isThere := dc.spotOf(c, dc.builder.at.Rows[c.List.ID])
	if !isThere {
		return dc.fallback.word(c, s, length)
	}
	old, text := []rune(*kept.Word()), make([]rune, length)
	var filler []rune
	if length > int64(len(old)) {
		filler = []rune(dc.fallback.word(c, s, length))
	}
	for i := range text {
		if from := dc.cut.from(int64(i), int64(len(old)), length); from >= 0 {
			text[i] = old[from]
		} else if i < len(filler) {
			text[i] = filler[i]
		}
	}
	if s.Matches(string(text), dc.builder.Budget) {
		return string(text)
	}
	return simplestChooser{dc.builder.Budget}.respell(text, s)
}

// simplestChooser takes the value nearest to 0, and the first letter.
type simplestChooser struct{ *model.Budget }

func (simplestChooser) begin(*model.List) {}

func (simplestChooser) number(_ *model.Cell, low, high int64) int64 {
	return exact.NearestToZero(low, high)
}

func (c simplestChooser) word(_ *model.Cell, s *read.Shape, length int64) string {
	return c.respell(make([]rune, length), s)
}

func (c simplestChooser) respell(text []rune, s *read.Shape) string {
	first := func(class *read.Shape) rune {
		return slices.MinFunc(class.Letters[:min(len(class.Letters), 2)], read.CompareLetters)
	}
	w := speller{text: text, pick: exact.NearestToZero, other: first, Budget: c.Budget}
	return string(w.wordOf(s, int64(len(text))))
}
