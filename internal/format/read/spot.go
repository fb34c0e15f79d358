package read

import "upsolve/internal/format/model"

// Spot is one value of a table.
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
	t.Each(func(t *Table) {
		t.eachValue(func(c *model.Cell, place int) {
			if isWanted(c) {
				found = append(found, Spot{t, c, place})
			}
		})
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
