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

	// Before its first tree, a type was last seen a lap earlier. Blocks are counted off, as i/g is slow.
	block, blockEnd := -blocks, g
	for i, tree := range trees {
		if i == blockEnd {
			block, blockEnd = block+1, blockEnd+g
		}
		lastBlock[tree-1] = block
	}
	block, blockEnd = 0, g
	for i, tree := range trees {
		if i == blockEnd {
			block, blockEnd = block+1, blockEnd+g
		}
		photos[tree-1] += min(block-lastBlock[tree-1], w)
		lastBlock[tree-1] = block
	}
	return answer
}
