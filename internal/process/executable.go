package process

import (
	"debug/elf"
	"os/exec"

	"upsolve/internal/judge"
)

// executable is what a session finds out about a program before its first run.
type executable struct {
	path       string
	staticData int64
	overhead   int64 // the memory of its runtime by itself
}

// isTooLarge reports whether its globals alone pass the limit. Those of the checked build are padded.
func (e executable) isTooLarge(limits Limits, mode judge.Mode) bool {
	return e.staticData > limits.Memory && mode != judge.Checked
}

func (s *Session) lookUp(name string) (executable, error) {
	known, isKnown := s.executables[name]
	if isKnown {
		return known, nil
	}
	path, err := exec.LookPath(name)
	if err != nil {
		return executable{}, err
	}
	overhead, err := s.overhead(path)
	if err != nil {
		return executable{}, err
	}
	s.executables[name] = executable{path, staticDataSize(path), overhead}
	return s.executables[name], nil
}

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
