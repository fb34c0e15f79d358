package searcher

import (
	"testing"

	"upsolve/internal/judge"
)

func TestCodeForPyPyIsKnownByItsImport(t *testing.T) {
	for code, want := range map[string]bool{
		"import sys, pypyjit":               true,
		"try:\n  from pypyjit import *":     true,
		"import sys\n# import pypyjit":      false,
		"import sys  # and perhaps pypyjit": false,
	} {
		if got := importsPyPy([]byte(code)); got != want {
			t.Errorf("%q: got %v", code, got)
		}
	}
}

func TestCodeForPyPyIsNotBlamedForItsMemory(t *testing.T) {
	for _, c := range []struct {
		run  judge.Result
		want judge.Verdict
	}{
		{judge.Result{Memory: 100}, ""},
		{judge.Result{Memory: 100, Verdict: judge.Crash}, judge.Crash},
		{judge.Result{Memory: 101}, judge.RuntimeLimit},
		{judge.Result{Memory: 101, Verdict: judge.TimeOut}, judge.RuntimeLimit},
		{judge.Result{Verdict: judge.MemoryLimit}, judge.RuntimeLimit},
	} {
		run := withUnknownMemory(func(judge.Call) (judge.Result, error) { return c.run, nil }, 100)
		got, _ := run(judge.Call{})
		if got.Verdict != c.want {
			t.Errorf("%+v: got %q", c.run, got.Verdict)
		}
	}
}
