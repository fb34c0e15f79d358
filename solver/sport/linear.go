package sport

import "upsolve/solver"

// linear cuts the ring into blocks of gcd(n, k) trees; exactly one leg starts at each block. A tree
// d blocks after the previous one of its type is the first of that type in min(d, w) legs, where w
// is a leg's length in blocks. Time O(n), memory O(m).
func linear(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	types, legLength, trees := unpack(in)
	g := gcd(len(trees), legLength)
	blocks, w := int32(len(trees)/g), int32(legLength/g)
	lastBlock, photos := scratch.Ints(types+1), scratch.Ints(types+1)

	// Before its first tree, a type was last seen a lap earlier.
	for i, tree := range trees {
		lastBlock[tree] = int32(i/g) - blocks
	}
	for i, tree := range trees {
		block := int32(i / g)
		photos[tree] += min(block-lastBlock[tree], w)
		lastBlock[tree] = block
	}
	return append(answer, photos[1:]...)
}
