package virtualmemory

import "upsolve/solver"

// linear uses the fact that memory always holds the last m distinct pages, if the start counts as
// accesses to 1, 2, …, m. Time O(n + k), memory O(n).
//
// The long loops take four steps a turn, since in WebAssembly a turn costs more than a step.
func linear(answer []int32, in *solver.Input, scratch *solver.Scratch) []int32 {
	pages, frames, accesses := unpack(in)
	resident := scratch.Bytes(pages + 4)
	free := markLatest(resident, accesses, frames)
	for page := int32(frames); free > 0; page-- {
		free -= mark(resident, page)
	}
	return appendResident(answer, resident, frames)
}

// mark makes a page resident, and returns how many frames that takes.
func mark(resident []byte, page int32) int {
	taken := 1 - int(resident[page])
	resident[page] = 1
	return taken
}

// markLatest walks the accesses backwards while there are free frames, and returns how many are left.
func markLatest(resident []byte, accesses []int32, free int) int {
	end := len(accesses)
	for ; end >= 4 && free >= 4; end -= 4 {
		four := accesses[end-4 : end]
		free -= mark(resident, four[3]) + mark(resident, four[2]) + mark(resident, four[1]) + mark(resident, four[0])
	}
	for ; end > 0 && free > 0; end-- {
		free -= mark(resident, accesses[end-1])
	}
	return free
}

// appendResident writes every page down, but only a resident one stays: there is no branch to mispredict.
func appendResident(answer []int32, resident []byte, frames int) []int32 {
	answer, list := solver.Extend(answer, frames+1)
	listed := 0
	offer := func(page int) {
		list[listed] = int32(page)
		listed += int(resident[page])
	}
	for page := 1; listed < frames; page += 4 {
		offer(page)
		offer(page + 1)
		offer(page + 2)
		offer(page + 3)
	}
	return answer[:len(answer)-1]
}
