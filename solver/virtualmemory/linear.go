package virtualmemory

import "upsolve/solver"

// linear uses the fact that memory always holds the last m distinct pages, if the start counts as
// accesses to 1, 2, …, m. Time O(n + k), memory O(n).
func linear(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	pages, frames, accesses := unpack(in)
	resident := scratch.Bytes(pages + 1)

	free := frames
	for i := len(accesses) - 1; i >= 0 && free > 0; i-- {
		free -= int(1 - resident[accesses[i]])
		resident[accesses[i]] = 1
	}
	for page := frames; free > 0; page-- {
		free -= int(1 - resident[page])
		resident[page] = 1
	}

	// Every page is written down, but only a resident one stays: there is no branch to mispredict.
	answer, list := solver.Extend(answer, frames)
	for page, listed := 1, 0; listed < len(list); page++ {
		list[listed] = int32(page)
		listed += int(resident[page])
	}
	return answer
}
