package cuttingout

import (
	"slices"

	"upsolve/solver"
)

// countValues returns how often each value occurs, indexed by value.
func countValues(values []int32, scratch *solver.Scratch) []int32 {
	beyond := int32(len(values) + 1)
	if counts := countUpTo(beyond, values, scratch); counts[beyond] == 0 { // as in every full-size test
		return counts[:beyond]
	}
	return countUpTo(slices.Max(values), values, scratch)
}

// countUpTo counts a value above the limit as the limit.
func countUpTo(limit int32, values []int32, scratch *solver.Scratch) []int32 {
	counts := scratch.Ints(int(limit) + 1)
	for _, value := range solver.Unrolled(values) {
		counts[min(value, limit)]++
	}
	return counts
}

// slots says how long an array can be if it is to be cut out the given number of times.
func slots(counts []int32, copies int) int {
	total := 0
	for _, count := range solver.Unrolled(counts) {
		total += int(uint32(count) / uint32(copies))
	}
	return total
}

// appendSmallest appends the smallest array of k values that can be cut out that many times.
func appendSmallest(answer, counts []int32, copies, k int) []int32 {
	answer, array := solver.Extend(answer, k)
	// Each value goes to its first slot; one that fills none is written over by the next.
	for value, filled := 1, 0; filled < len(array); value++ {
		array[filled] = int32(value)
		filled += int(uint32(counts[value]) / uint32(copies))
	}
	// The slots that are still 0 repeat the value before them. A loop over each value's own slots would
	// be shorter, but its end is too random for the processor to predict.
	latest := int32(0)
	for i, value := range solver.Unrolled(array) {
		latest = max(latest, value)
		array[i] = latest
	}
	return answer
}
