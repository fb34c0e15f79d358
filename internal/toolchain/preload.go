package toolchain

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/process"
)

// The standard modules that may be imported before the program's turn: importing them reads and
// prints nothing, and keeps nothing that differs between runs. A fork reseeds random by itself.
const preloadable = `abc array ast bisect calendar cmath collections collections.abc contextlib copy dataclasses
	datetime decimal enum fractions functools heapq inspect io itertools json math numbers operator os pathlib pprint
	queue random re statistics string struct textwrap threading time traceback types typing`

// pythonForkServer returns nil for code that might work only thanks to an import that it hasn't
// reached. There is one way for that: several of the modules give collections its attribute abc.
func pythonForkServer(code string) *process.ForkServer {
	if strings.Contains(code, ".abc.") {
		return nil
	}
	return &process.ForkServer{IsPython: true, Modules: pythonImports(code)}
}

// pythonImports returns those of the modules that the code seems to import. A wrong guess costs only time.
func pythonImports(code string) (modules []string) {
	known := strings.Fields(preloadable)
	statements := pattern.Compiled(`(?m)(?:^|[;:])[ \t]*(?:from[ \t]+([\w.]+)|import[ \t]+([\w., \t]+))`)
	for _, statement := range statements.FindAllStringSubmatch(code, -1) {
		for _, name := range strings.Fields(strings.ReplaceAll(statement[1]+statement[2], ",", " ")) {
			if slices.Contains(known, name) && !slices.Contains(modules, name) {
				modules = append(modules, name)
			}
		}
	}
	return modules
}
