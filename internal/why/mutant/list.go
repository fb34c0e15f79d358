package mutant

import (
	"cmp"
	"hash/maphash"
	"slices"
)

// Likeliest returns up to so many edits, the least odd first. Of those that give the same code it keeps the first,
// and none that changes nothing.
func Likeliest(code string, edits []Edit, most int) []Edit {
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Oddness, b.Oddness) })
	seed := maphash.MakeSeed()
	seen := map[uint64]bool{maphash.String(seed, code): true}
	var kept []Edit
	for _, edit := range edits {
		if len(kept) == most {
			break
		}
		hash := maphash.String(seed, edit.Apply(code))
		if !seen[hash] {
			seen[hash] = true
			kept = append(kept, edit)
		}
	}
	return kept
}
