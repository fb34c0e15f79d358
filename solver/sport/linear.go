package sport

import "upsolve/solver"

// linear cuts the ring into blocks of gcd(n, k) trees; exactly one leg starts at each block. A tree
// d blocks after the previous one of its type is the first of that type in min(d, w) legs, where w
// is a leg's length in blocks. Time O(n), memory O(m).
func linear(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	types, legLength, trees := unpack(in)
	g := gcd(len(trees), legLength)
	blocks, w := int32(len(trees)/g), int32(legLength/g)
	lastBlock := scratch.Ints(types)
	answer, photos := solver.Extend(answer, types)

	// This is i/g without a division, which is slow. It is exact while both are below 2²¹.
	inverse := 1<<42/uint64(g) + 1
	blockOf := func(i int) int32 { return int32(uint64(i) * inverse >> 42) }

	// Before its first tree, a type was last seen a lap earlier.
	for i, tree := range solver.Unrolled(trees) {
		lastBlock[tree-1] = blockOf(i) - blocks
	}
	for i, tree := range solver.Unrolled(trees) {
		photos[tree-1] += min(blockOf(i)-lastBlock[tree-1], w)
		lastBlock[tree-1] = blockOf(i)
	}
	return answer
}
