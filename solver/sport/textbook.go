package sport

import "upsolve/solver"

// textbook slides a window of k trees round the ring, gcd(n, k) trees at a time, so that it stands
// on every leg once. A type that leaves the window is credited with the legs it stayed for.
// Time O(n), memory O(m).
func textbook(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	types, legLength, trees := unpack(in)
	n := len(trees)
	g := gcd(n, legLength)
	inWindow, since, photos := scratch.Ints(types+1), scratch.Ints(types+1), scratch.Ints(types+1)

	leg, left, right := int32(0), 0, 0
	dropUpTo := func(end int) {
		for ; left < end; left++ {
			tree := trees[left%n]
			if inWindow[tree]--; inWindow[tree] == 0 {
				photos[tree] += leg - since[tree]
			}
		}
	}
	for start := 0; start < n; start += g {
		dropUpTo(start)
		for ; right < start+legLength; right++ {
			tree := trees[right%n]
			if inWindow[tree]++; inWindow[tree] == 1 {
				since[tree] = leg
			}
		}
		leg++
	}
	dropUpTo(right)
	return append(answer, photos[1:]...)
}
