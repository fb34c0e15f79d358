package generate

import (
	"upsolve/internal/format/model"
)

// Column is the room that a list has for the values of one cell.
type Column struct {
	Rows       int
	Low, High  int64
	MustDiffer bool
}

// Keys plans a column's values, or returns nil to leave it to chance.
type Keys func(Column) []int64

// mayBeKey reports whether a cell's values are free enough to be chosen for a hash table's sake.
func mayBeKey(c *model.Cell) bool {
	return isColumn(c) && !c.IsReal() && !c.IsLetter && !c.IsEnd() && c.Members == nil && !c.Is(model.Permutation)
}

// KeyColumns returns the most room that each cell may have for Size.Keys.
func KeyColumns(f *model.Format) (columns []Column) {
	for _, c := range f.Cells {
		if mayBeKey(c) {
			low, high := f.Domains[c.ID].Ends()
			rows := min(f.Domains[c.List.Size.ID].High.Clamped(), model.FullSizeValues)
			columns = append(columns, Column{Rows: int(rows), Low: low, High: high, MustDiffer: c.MustDiffer()})
		}
	}
	return columns
}

// plannedKeys returns nil unless the size has keys for the cell.
func (v *randomChooser) plannedKeys(c *model.Cell, rows int) []int64 {
	if v.size.Keys == nil || !mayBeKey(c) {
		return nil
	}
	low, high := v.builder.Domains[c.ID].Ends()
	return v.size.Keys(Column{Rows: rows, Low: low, High: high, MustDiffer: c.MustDiffer()})
}
