package cuttingout

import (
	"slices"

	"upsolve/solver"
)

// countValues returns how often each value occurs, indexed by value.
func countValues(values []int32, scratch *solver.Scratch) []int32 {
	counts := scratch.Ints(len(values) + 1)
	for _, value := range values {
		if int(value) >= len(counts) { // at most once, and never for a full-size test
			wider := scratch.Ints(int(slices.Max(values)) + 1)
			copy(wider, counts)
			counts = wider
		}
		counts[value]++
	}
	return counts
}

// slots says how long an array can be if it is to be cut out the given number of times.
func slots(counts []int32, copies int) int {
	total := 0
	for _, count := range counts {
		total += int(uint32(count) / uint32(copies))
	}
	return total
}

// appendSmallest appends the smallest array of k values that can be cut out that many times.
func appendSmallest(answer, counts []int32, copies, k int) []int32 {
	answer, array := solver.Extend(answer, k)
	block := int32(copies)
	for value, filled := int32(1), 0; filled < len(array); value++ {
		// Most values fill one slot or none, so each is written down and then kept or not.
		array[filled] = value
		filled += isAbove(counts[value], block-1)
		for left := counts[value] - block; left >= block && filled < len(array); left -= block {
			array[filled] = value
			filled++
		}
	}
	return answer
}

// isAbove is 1 if a > b and else 0. Unlike an if, it costs the same however random the counts are.
func isAbove(a, b int32) int {
	return int(uint32(b-a) >> 31)
}
