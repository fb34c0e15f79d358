package toolchain

import (
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

// It also prints where the interpreter is, since the name on the PATH may be a slow wrapper.
const pythonSyntaxCheck = `
import sys, traceback
print(sys.executable)
try:
    compile(open(sys.argv[1], "rb").read(), sys.argv[1], "exec")
except (SyntaxError, ValueError) as error:
    sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())
`

func buildPython(w *workshop) error {
	python, err := findTool("Python", "python3", "python", "pypy3")
	if err != nil {
		return err
	}
	copySource := w.copyUTF8Source
	if w.unreadableLine > 0 && matches(`\A(.*\n)?[ \t]*#.*coding[:=]`, w.code) {
		copySource = w.copySource
	}
	if err := copySource("solution.py"); err != nil {
		return err
	}
	env := []string{"PYTHONUTF8=1", "PYTHON_COLORS=0", "PYTHONUNBUFFERED="} // a judge buffers, whatever our own setting
	if w.options.WithAssertions {
		env = append(env, "PYTHONOPTIMIZE=")
	}
	result, err := w.runTool(w.session, env, python, "-c", pythonSyntaxCheck, w.name)
	interpreter := strings.TrimSpace(string(result.Output))
	switch {
	case err != nil:
		return err
	case interpreter == "":
		return brokenTool(python, result)
	case result.Verdict != "":
		w.refuse(result, `", line (\d+)`)
	}
	w.plain = w.newBuild(w.explainPython, env, interpreter, w.path(w.name))
	w.forkServer = pythonForkServer(w.code)
	w.triedInputFile = func(outcome *process.Outcome) bool {
		return outcome.Detail == "FileNotFoundError" && !w.isMissingAskedFile(outcome.Errors)
	}
	return nil
}

func (w *workshop) isMissingAskedFile(errors []byte) bool {
	name := find(`(?s).*FileNotFoundError: [^\n]*'(?:\./)?([^'\n]+)'`, string(errors))
	return name != "" && w.options.isAskedFor(name)
}

func (w *workshop) explainPython(r *judge.Result) {
	// The last of the source's frames in the last traceback, and the first line after it without a margin.
	found := groups(`(?s).*File "[^"\n]*`+w.namePattern()+`", line (\d+).*?\n([\pL_][\pL\d_.]*)`, string(r.Errors))
	if found == nil {
		return
	}
	r.Line, r.Detail = number(found[0]), found[1]
	r.HasTrace, r.FailedAssertion = true, r.Detail == "AssertionError"
	switch r.Detail {
	case "RecursionError":
		r.Fault = &judge.Fault{Kind: judge.StackOverflow}
	case "MemoryError":
		r.Verdict = judge.MemoryLimit
	case "ModuleNotFoundError":
		// A judge may have these. Any other name is a slip of the pen.
		if groups(`No module named '(numpy|scipy|sortedcontainers|__pypy__|resource)\b`, string(r.Errors)) != nil {
			r.Verdict, r.Limit = judge.RuntimeLimit, judge.Library
		}
	}
}
