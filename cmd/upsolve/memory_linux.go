package main

import (
	"io"
	"os"
	"syscall"
	"unsafe"

	"upsolve/solver"
)

// mapFile returns a whole file without copying it, or nil if it has to be read. The page faults of
// a fresh buffer would cost more than parsing its text. The mapping lasts until the process ends.
func mapFile(file *os.File, size int64) []byte {
	if offset, err := file.Seek(0, io.SeekCurrent); err != nil || offset != 0 {
		return nil
	}
	text, _ := syscall.Mmap(int(file.Fd()), 0, int(size), syscall.PROT_READ, syscall.MAP_PRIVATE|syscall.MAP_POPULATE)
	return text
}

// lendHugePage gives a run room for a full-size input and its answer that costs one page fault, not
// four hundred. A larger input outgrows it, and gets ordinary buffers.
func lendHugePage(run *solver.Run) {
	const hugePage, half = 2 << 20, 1 << 18 // in bytes; in numbers
	area, err := syscall.Mmap(-1, 0, 2*hugePage, syscall.PROT_READ|syscall.PROT_WRITE, syscall.MAP_PRIVATE|syscall.MAP_ANON)
	if err != nil || syscall.Madvise(area, syscall.MADV_HUGEPAGE) != nil {
		return
	}
	aligned := &area[-uintptr(unsafe.Pointer(&area[0]))%hugePage]
	numbers := unsafe.Slice((*int32)(unsafe.Pointer(aligned)), 2*half)
	run.Input.Values, run.Answer = numbers[:0:half], numbers[half:half]
}
