package read

import (
	"math"
	"strconv"
	"strings"

	"upsolve/internal/format/model"
)

// Extremes has, for each name of a format, a number's distance from 0, rounded up, or a word's length.
type Extremes []uint64

// Covers reports whether none of them is less than the other's.
func (e Extremes) Covers(other Extremes) bool {
	for i, value := range e {
		if value < other[i] {
			return false
		}
	}
	return true
}

// Extremes returns the greatest for each name.
func (in *Input) Extremes() Extremes {
	extremes := make(Extremes, len(in.Format.Cells))
	in.Root.eachValue(func(s Spot) {
		if s.Cell.IsValue() {
			extremes[s.Cell.ID] = max(extremes[s.Cell.ID], magnitudeOf(s))
		}
	})
	return extremes
}

// Describe gives extremes as bounds: "n ≤ 20, len(s) ≤ 5".
func Describe(f *model.Format, extremes Extremes) string {
	var bounds []string
	for _, c := range f.Cells {
		name := c.Name
		switch {
		case !c.IsValue():
			continue
		case c.IsWord():
			name = "len(" + name + ")"
		case f.Domains[c.ID].Low.Sign() < 0:
			name = "|" + name + "|"
		}
		bounds = append(bounds, name+" ≤ "+strconv.FormatUint(extremes[c.ID], 10))
	}
	return strings.Join(bounds, ", ")
}

// An input whose lists are no longer than this is large by its numbers, if at all.
const shortLists = 10

// IsScaledByLists reports whether the input has a list or a word that isn't short.
func (in *Input) IsScaledByLists() bool { return in.Longest > shortLists }

// Scale is the input's n: its longest list or word, or if those are short, its largest number.
func (in *Input) Scale() int {
	if in.IsScaledByLists() {
		return in.Longest
	}
	return int(min(in.Largest, math.MaxInt64))
}
