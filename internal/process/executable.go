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

// countGlobals completes the outcome of a run. The globals of the checked build are padded, so they don't count.
func (e executable) countGlobals(o *Outcome, mode judge.Mode) {
	const surelyThere = 1 << 30
	if mode != judge.Checked {
		o.WithGlobals = max(o.Memory, e.staticData)
	}
	// Linux ends a program at its start, as if for a bad access, if its globals exceed the machine's memory.
	if e.staticData > surelyThere && o.Fault != nil && o.Fault.Kind == judge.BadAccess && !o.HasReadInput {
		o.Verdict, o.Limit, o.Fault, o.Detail = judge.RuntimeLimit, judge.LargeMemory, nil, ""
	}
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

// staticDataSize returns the size of an executable's global variables, or 0 if it isn't ELF.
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
