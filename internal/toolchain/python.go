package toolchain

import (
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/pattern"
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

func (b *builder) buildPython() error {
	declaresEncoding := pattern.Matches(`\A(.*\n)?[ \t]*#.*coding[:=]`, b.source.Code)
	if err := b.copySource(declaresEncoding); err != nil {
		return err
	}
	env := b.source.Language.Env
	if b.options.WithAssertions {
		env = slices.Concat(env, []string{"PYTHONOPTIMIZE="})
	}
	result, err := b.runTool(b.session, env, "-c", pythonSyntaxCheck, b.source.Name)
	interpreter := strings.TrimSpace(string(result.Output))
	switch {
	case err != nil:
		return err
	case interpreter == "":
		return b.brokenTool(result)
	case result.Verdict != "":
		b.refuse(result)
	}
	b.plain = b.newBuild(b.source.Crash, env, interpreter, b.path(b.source.Name))
	b.isPyPy = strings.HasPrefix(filepath.Base(interpreter), "pypy") || b.options.tool == pypyTool
	if !b.isPyPy { // the fork server needs CPython's garbage collector
		b.forkServer = pythonForkServer(b.source.Code)
	}
	b.triedInputFile = func(outcome *process.Outcome) bool {
		return outcome.Detail == "FileNotFoundError" && !b.isMissingAskedFile(outcome.Errors)
	}
	return nil
}

func (b *builder) isMissingAskedFile(errors []byte) bool {
	name := pattern.Find(`(?s).*FileNotFoundError: [^\n]*'(?:\./)?([^'\n]+)'`, string(errors))
	return name != "" && b.options.isAskedFor(name)
}
