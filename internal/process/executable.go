package process

import "os/exec"

// executable is what a session finds out about a program before its first run.
type executable struct {
	path       string
	staticData int64
	overhead   int64 // the memory of its runtime by itself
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
