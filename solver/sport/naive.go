package sport

import "upsolve/solver"

// naive runs every leg, tree by tree. Time O(n·k / gcd(n, k)), memory O(m).
func naive(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	types, legLength, trees := unpack(in)
	seenInLeg, photos := scratch.Ints(types+1), scratch.Ints(types+1)

	position := 0
	for leg := int32(1); leg == 1 || position != 0; leg++ {
		for range legLength {
			if tree := trees[position]; seenInLeg[tree] != leg {
				seenInLeg[tree] = leg
				photos[tree]++
			}
			if position++; position == len(trees) {
				position = 0
			}
		}
	}
	return append(answer, photos[1:]...)
}
