package read

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
)

// Table holds the rows of a list.
type Table struct {
	List    *model.List
	Size    int64 // what its count says; a table that is being filled has fewer rows
	Rows    int
	Numbers []int64  // by row and column
	Marks   []int32  // 0 for a value that the row lacks; else 1 more than its offset, in a text that was read
	Words   []string // also the real numbers of a text that was read, as it has them
	lists   []*Table // by row and slot
	totals  []*exact.Int
}

// NewRoot returns the table of an input that has no values yet.
func NewRoot(f *model.Format) *Table {
	root := &Table{List: f.Top(), Size: 1}
	root.AddRow()
	return root
}

// AddRow adds a row that lacks all its values.
func (t *Table) AddRow() {
	width := len(t.List.Columns)
	if t.Rows == 0 { // a short list then needs no more room, and a false count can't take much
		const short = 32
		rows := int(min(t.Size, short))
		t.Numbers, t.Marks = make([]int64, 0, rows*width), make([]int32, 0, rows*width)
		t.lists = make([]*Table, 0, rows*len(t.List.Lists))
	}
	t.Rows++
	t.Numbers, t.Marks = append(t.Numbers, make([]int64, width)...), append(t.Marks, make([]int32, width)...)
	t.lists = append(t.lists, make([]*Table, len(t.List.Lists))...)
	if t.List.HasWords || t.List.HasReals {
		t.Words = append(t.Words, make([]string, width)...)
	}
}

func (t *Table) dropRow() {
	t.Rows--
	values := t.Rows * len(t.List.Columns)
	t.Numbers, t.Marks, t.Words = t.Numbers[:values], t.Marks[:values], t.Words[:min(values, len(t.Words))]
	t.lists = t.lists[:t.Rows*len(t.List.Lists)]
}

// Place returns where Numbers, Marks and Words keep a cell of a row.
func (t *Table) Place(row int, c *model.Cell) int { return row*len(t.List.Columns) + c.Column }

// Inner returns where a row keeps one of its lists.
func (t *Table) Inner(row int, l *model.List) **Table { return &t.lists[row*len(t.List.Lists)+l.Slot] }

// RowMarks returns one row of Marks.
func (t *Table) RowMarks(row int) []int32 {
	return t.Marks[row*len(t.List.Columns) : (row+1)*len(t.List.Columns)]
}

// RowLists returns the tables in one row.
func (t *Table) RowLists(row int) []*Table {
	return t.lists[row*len(t.List.Lists) : (row+1)*len(t.List.Lists)]
}

// Each visits the table and all within it.
func (t *Table) Each(visit func(*Table)) {
	visit(t)
	for _, inner := range t.lists {
		if inner != nil {
			inner.Each(visit)
		}
	}
}

// eachValue visits the values of the table, row by row, and then those of all within it.
func (t *Table) eachValue(visit func(Spot)) {
	t.Each(func(t *Table) {
		for place, mark := range t.Marks {
			if mark != 0 {
				visit(Spot{t, t.List.Columns[place%len(t.List.Columns)], place})
			}
		}
	})
}

// Clone copies the table and all within it, to change their values. The marks are shared.
func (t *Table) Clone() *Table {
	copied := &Table{List: t.List, Size: t.Size, Rows: t.Rows, Marks: t.Marks}
	copied.Numbers, copied.Words, copied.lists = slices.Clone(t.Numbers), slices.Clone(t.Words), slices.Clone(t.lists)
	for i, inner := range t.lists {
		if inner != nil {
			copied.lists[i] = inner.Clone()
		}
	}
	return copied
}

// SortRows sorts stably. The rows to compare are given by their old numbers.
func (t *Table) SortRows(compare func(a, b int) int) {
	order := make([]int, t.Rows)
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, compare)
	t.Numbers, t.Marks = inRows(t.Numbers, order), inRows(t.Marks, order)
	t.Words, t.lists = inRows(t.Words, order), inRows(t.lists, order)
}

func inRows[T any](values []T, order []int) (arranged []T) {
	for _, row := range order {
		width := len(values) / len(order)
		arranged = append(arranged, values[row*width:(row+1)*width]...)
	}
	return arranged
}

// Spot is one value of a table, by its place there.
type Spot struct {
	Table *Table
	Cell  *model.Cell
	Place int
}

// Number points to the integer, or to the word's length.
func (s Spot) Number() *int64 { return &s.Table.Numbers[s.Place] }

// Word points to the word.
func (s Spot) Word() *string { return &s.Table.Words[s.Place] }

// Row returns the row, from 0.
func (s Spot) Row() int { return s.Place / len(s.Table.List.Columns) }

// Spots returns the values of a table and of all within it, the outer first.
func (t *Table) Spots(isWanted func(*model.Cell) bool) []Spot {
	const usual = 16 // in a small test
	found := make([]Spot, 0, usual)
	t.eachValue(func(s Spot) {
		if isWanted(s.Cell) {
			found = append(found, s)
		}
	})
	return found
}

// SpotsBeside returns the values of this one's row, and of the lists in that row.
func (s Spot) SpotsBeside(isWanted func(*model.Cell) bool) (found []Spot) {
	t := s.Table
	for _, c := range t.List.Columns {
		if place := t.Place(s.Row(), c); t.Marks[place] != 0 && isWanted(c) {
			found = append(found, Spot{t, c, place})
		}
	}
	for _, inner := range t.RowLists(s.Row()) {
		if inner != nil {
			found = append(found, inner.Spots(isWanted)...)
		}
	}
	return found
}
