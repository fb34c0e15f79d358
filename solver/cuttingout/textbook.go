package cuttingout

import "upsolve/solver"

// textbook finds the number of copies by binary search: if x copies are possible, so are fewer.
// Time O(n + V log n), memory O(V), where V is the largest value.
func textbook(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	k, values := unpack(in)
	counts := countValues(values, scratch)

	possible, impossible := 1, len(values)/k+1
	for impossible-possible > 1 {
		middle := (possible + impossible) / 2
		if slots(counts, middle) >= k {
			possible = middle
		} else {
			impossible = middle
		}
	}
	return appendSmallest(answer, counts, possible, k)
}
