//go:build linux

package toolchain

import (
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/process"
)

// The input names the interpreters on which it never ends, and says whether PyPy lacks a library.
const eitherPython = `import sys
name, words = sys.implementation.name, input().split()
if name == "pypy" and "library" in words:
    import numpy.no_such_module
if "jit" in words:
    import pypyjit
while name in words:
    pass
print(name, end="")
`

const pypyTestLimit = 400 * time.Millisecond

func buildForEither(t *testing.T, options Options) sample {
	t.Helper()
	need.Time(t)
	need.Tool(t, pypyTool)
	options.Limits = process.Limits{Time: pypyTestLimit, Memory: testLimits.Memory}
	program, err := Build(t.Context(), writeSource(t, "a.py", eitherPython), options)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { program.Close() })
	return sample{program, eitherPython}
}

func TestWhichPythonDecides(t *testing.T) {
	type outcome struct {
		verdict  judge.Verdict
		output   string
		doubt    judge.DoubtKind
		isOfPyPy bool
	}
	for _, c := range []struct {
		use   PyPyUse
		input string
		want  outcome
	}{
		{NoPyPy, "cpython", outcome{verdict: judge.TimeOut}},
		{PyPyIfSlow, "pypy", outcome{output: "cpython"}},
		{PyPyIfSlow, "cpython", outcome{output: "pypy", doubt: judge.Interpreter, isOfPyPy: true}},
		{PyPyIfSlow, "cpython pypy", outcome{verdict: judge.TimeOut, isOfPyPy: true}},
		{PyPyIfSlow, "cpython library", outcome{verdict: judge.TimeOut}},
		{PyPyIfSlow, "jit", outcome{output: "pypy", isOfPyPy: true}},
		{PyPyFirst, "cpython", outcome{output: "pypy", isOfPyPy: true}},
		{PyPyFirst, "pypy", outcome{verdict: judge.TimeOut, isOfPyPy: true}},
		{PyPyFirst, "library", outcome{output: "cpython"}},
	} {
		r := buildForEither(t, Options{PyPy: c.use}).run(t, c.input, judge.Timed)
		if got := (outcome{r.Verdict, string(r.Output), r.Doubt.Kind, r.IsOfPyPy}); got != c.want {
			t.Errorf("%d on %q: got %+v, want %+v\n%s", c.use, c.input, got, c.want, r.Errors)
		}
	}
}

func TestAReferenceGetsTheQuickerPython(t *testing.T) {
	s := buildForEither(t, Options{PyPy: PyPyIfSlow, JudgesTime: pypyTestLimit / 2})
	for _, c := range [][2]string{{"cpython", "pypy"}, {"pypy", "cpython"}} {
		if r := s.run(t, c[0], judge.Timed); r.Verdict != "" || string(r.Output) != c[1] {
			t.Errorf("stuck on %s: %+v", c[0], r)
		}
	}
}
