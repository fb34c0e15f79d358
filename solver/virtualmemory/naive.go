package virtualmemory

import (
	"slices"

	"upsolve/solver"
)

// naive does what the statement says, searching all of memory at every access.
// Time O(k·m), memory O(n).
func naive(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	pages, frames, accesses := unpack(in)
	memory, lastAccess := scratch.Ints(frames), scratch.Ints(pages+1)
	for i := range memory {
		memory[i] = int32(i + 1)
	}

	for time, page := range accesses {
		if !slices.Contains(memory, page) {
			victim := 0
			for i, candidate := range memory {
				age := lastAccess[memory[victim]] - lastAccess[candidate]
				if age > 0 || age == 0 && candidate < memory[victim] {
					victim = i
				}
			}
			memory[victim] = page
		}
		lastAccess[page] = int32(time + 1)
	}

	slices.Sort(memory)
	return append(answer, memory...)
}
