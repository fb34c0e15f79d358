package mutant

import (
	"cmp"
	"hash/maphash"
	"slices"
)

// Likeliest returns up to so many edits, the least odd first. Of those that give the same code it keeps the first,
// and none that changes nothing. It also says how many were left over.
func Likeliest(code string, edits []Edit, most int) (kept []Edit, leftOut int) {
	slices.SortStableFunc(edits, func(a, b Edit) int { return cmp.Compare(a.Oddness, b.Oddness) })
	seed := maphash.MakeSeed()
	seen := map[uint64]bool{maphash.String(seed, code): true}
	for i, edit := range edits {
		if len(kept) == most {
			return kept, len(edits) - i
		}
		hash := maphash.String(seed, edit.Apply(code))
		if !seen[hash] {
			seen[hash] = true
			kept = append(kept, edit)
		}
	}
	return kept, 0
}
