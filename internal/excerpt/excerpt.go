// Package excerpt picks the few elements of a long list that a picture has room for.
package excerpt

import "slices"

const (
	// Whole is the longest list that is shown whole.
	Whole = 40
	// Of a longer one, this many are shown.
	part = 22
)

// Indexes returns, ascending, the positions to show of a list: all of a short one, or else those
// near the given places. Negative places are ignored; the first place must not be one.
func Indexes(length int, places ...int) []int {
	places = slices.DeleteFunc(places, func(place int) bool { return place < 0 })
	each := part / len(places)
	if length <= Whole {
		each = length
	}
	var indexes []int
	for _, place := range places {
		from := max(min(place-each/2, length-each), 0)
		for i := range each {
			indexes = append(indexes, from+i)
		}
	}
	slices.Sort(indexes)
	return slices.Compact(indexes)
}
