//go:build linux

package toolchain

import (
	"testing"

	"upsolve/internal/judge"
)

func TestForksOfPythonMeetManySeeds(t *testing.T) {
	s, hashes := buildSample(t, "a.py", "print(hash('a'))", false), map[string]bool{}
	for range 10 {
		r := s.call(t, judge.Call{Mode: judge.Timed, MayBeWarm: true})
		hashes[string(r.Output)] = r.WasWarm
	}
	if len(hashes) < 4 || len(hashes) == 10 {
		t.Error(hashes)
	}
}

func TestASeedIsNamedOnlyIfItDecides(t *testing.T) {
	for code, want := range map[string]bool{
		"print(list({'x', 'y'})[0])":                 true,
		"print(min({'x', 'y'}))":                     false,
		"import os\nprint('x', {os.getpid()}.pop())": false,
	} {
		s := buildSample(t, "a.py", code, false)
		seed, err := s.HashSeedOf(nil, &judge.Result{Verdict: judge.WrongAnswer, Output: []byte("x\n")})
		if seed > 0 != want || err != nil {
			t.Errorf("%s: %d, %v", code, seed, err)
		}
	}
}
