package main

import (
	"io"
	"os"
	"syscall"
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
