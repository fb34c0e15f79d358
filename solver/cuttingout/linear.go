package cuttingout

import "upsolve/solver"

// linear raises the number of copies while the values still fill k slots, dropping the counts that
// have become too small. A count c lasts c rounds at most, and the counts add up to n.
// Time O(n + V), memory O(V), where V is the largest value.
func linear(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	k, values := unpack(in)
	counts := countValues(values, scratch)
	return appendSmallest(answer, counts, mostCopies(counts, k, scratch), k)
}

func mostCopies(counts []int32, k int, scratch *solver.Scratch) int {
	alive, kept := counts, scratch.Ints(len(counts))
	for copies := int32(1); ; copies++ {
		length := 0
		for _, count := range solver.Unrolled(alive) {
			kept[length] = count
			length += isAbove(count, copies)
		}
		if alive = kept[:length]; slots(alive, int(copies)+1) < k {
			return int(copies)
		}
	}
}

// isAbove is 1 if a > b and else 0. Unlike an if, it costs the same however random the counts are.
func isAbove(a, b int32) int {
	return int(uint32(b-a) >> 31)
}
