package generate

import (
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Scaled returns the nearest valid input whose n is about that, with the beginning of each list. It may be nil.
func Scaled(in *read.Input, n int) *read.Input {
	d := NewDraft(in)
	isScaled := func(c *model.Cell) bool {
		if in.IsScaledByLists() {
			return c.IsExtent || c.CountsVertices
		}
		return c.IsInteger() && !c.IsExtent
	}
	for _, s := range d.Root.Spots(isScaled) {
		*s.Number() = max(min(*s.Number(), int64(n)), -int64(n))
	}
	return d.Nearest(1)
}
