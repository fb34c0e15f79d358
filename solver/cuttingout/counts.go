package cuttingout

import (
	"slices"

	"upsolve/solver"
)

// countValues returns how often each value occurs, indexed by value.
func countValues(values []int32, scratch *solver.Scratch) []int32 {
	counts := scratch.Ints(int(slices.Max(values)) + 1)
	for _, value := range values {
		counts[value]++
	}
	return counts
}

// slots says how long an array can be if it is to be cut out the given number of times.
func slots(counts []int32, copies int) int {
	total := 0
	for _, count := range counts {
		total += int(count) / copies
	}
	return total
}

// appendSmallest appends the smallest array of k values that can be cut out that many times.
func appendSmallest(answer, counts []int32, copies, k int) []int32 {
	for value := 1; k > 0; value++ {
		for left := int(counts[value]); left >= copies && k > 0; left -= copies {
			answer = append(answer, int32(value))
			k--
		}
	}
	return answer
}
