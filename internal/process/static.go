package process

import "debug/elf"

// staticDataSize returns the size of an executable's global variables, or 0 if it isn't ELF. The
// system counts only the pages that are touched, but many judges count them all.
func staticDataSize(path string) (size int64) {
	file, err := elf.Open(path)
	if err != nil {
		return 0
	}
	defer file.Close()
	for _, segment := range file.Progs {
		if segment.Type == elf.PT_LOAD && segment.Flags&elf.PF_W != 0 {
			size += int64(segment.Memsz)
		}
	}
	return size
}
