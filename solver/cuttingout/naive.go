package cuttingout

import "upsolve/solver"

// naive tries every number of copies from 1 to n. Time O(n·V), memory O(V), where V is the largest value.
func naive(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	k, values := unpack(in)
	counts := countValues(values, scratch)

	best := 1
	for copies := 1; copies <= len(values); copies++ {
		if slots(counts, copies) >= k {
			best = copies
		}
	}
	return appendSmallest(answer, counts, best, k)
}
