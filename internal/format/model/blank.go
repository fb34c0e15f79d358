package model

import "slices"

// noteBlankRows finds the repeats whose rows may have no text at all, and reports whether these lines may have none.
// It goes by the layout, since the count of a list with "until" is a value that the input doesn't show.
func (f *Format) noteBlankRows(lines []*Line) (mayBeBlank bool) {
	mayBeZero := func(c *Cell) bool { return f.Domains[c.ID].Low.Sign() <= 0 }
	isNeverBlank := func(it Item) bool {
		switch c := it.Cell; {
		case c == nil:
			return true
		case c.List.IsArray:
			return !mayBeZero(c.List.Size)
		default:
			return !c.IsWord() || !mayBeZero(c)
		}
	}
	mayBeBlank = true
	for _, l := range lines {
		if l.Repeat == nil {
			mayBeBlank = mayBeBlank && l.Choice == nil && !slices.ContainsFunc(l.Items, isNeverBlank)
			continue
		}
		hasBlankRows := f.noteBlankRows(l.Block)
		l.Repeat.MayBeBlank = l.Repeat.MayBeBlank || hasBlankRows
		mayBeBlank = mayBeBlank && (hasBlankRows || mayBeZero(l.Repeat.Size))
	}
	return mayBeBlank
}
