package toolchain

import (
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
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

// Python runs this as it starts. Folders in PYTHONPATH itself would come before the standard library,
// where a neighbour called random.py would take the place of the module.
const pythonStartUp = `import os, sys
sys.path += filter(None, os.environ["UPSOLVE_PATH"].split(os.pathsep))
`

func (b *builder) buildPython() error {
	b.source.Name = "upsolve-main.py" // no helper can have this name
	err := errors.Join(b.copySource(false),
		b.copyHelpers(filepath.Dir(b.original), func(path, _ string) string { return path }))
	if err != nil {
		return err
	}
	env, users := b.source.Language.Env, filepath.SplitList(os.Getenv("PYTHONPATH"))
	if len(b.helpers) > 0 || len(users) > 0 {
		folders := b.path(helpersFolder)
		for _, folder := range users {
			absolute, _ := filepath.Abs(folder) // the program runs in another folder
			folders += string(filepath.ListSeparator) + absolute
		}
		env = slices.Concat(env, []string{"PYTHONPATH=" + b.session.Dir, "UPSOLVE_PATH=" + folders})
		if err := b.write("sitecustomize.py", pythonStartUp); err != nil {
			return err
		}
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
	b.plain = b.newBuild(b.explainPython, env, interpreter, b.path(b.source.Name))
	b.isPython = true
	b.isPyPy = strings.HasPrefix(filepath.Base(interpreter), "pypy") || b.options.tool == pypyTool
	if !b.isPyPy { // the fork server needs CPython's garbage collector
		b.forkServer = pythonForkServer(b.source.Code)
	}
	b.maySeeHashes = !b.isPyPy && (len(b.helpers) > 0 || maySeeHashes(b.source.Code))
	if b.forkServer != nil {
		b.forkServer.NeedsManySeeds = b.maySeeHashes
	}
	return nil
}

// explainPython doesn't blame a program whose helper has the name of an installed module, which comes first.
func (b *builder) explainPython(r *judge.Result) {
	b.explainCrash(r)
	const lacksName = `\n(?:ImportError: cannot import name '\w+' from|AttributeError: module) '(\w+)'.*\s*$`
	module := pattern.Find(lacksName, string(r.Errors))
	if !slices.Contains(b.helpers, module+".py") {
		return
	}
	// Python leaves a compiled copy of the helpers that it has imported.
	compiled, _ := filepath.Glob(b.path(filepath.Join(helpersFolder, "__pycache__", module+".*")))
	if len(compiled) == 0 {
		r.Verdict, r.Limit, r.Detail = judge.RuntimeLimit, judge.HiddenHelper, module+".py"
	}
}
