package toolchain

import (
	"fmt"
	"strings"

	"upsolve/internal/judge"
)

// Go ignores the system's limit on the stack, and collects garbage lazily unless it knows of a limit.
const goLimits = `package main

import upsolveDebug "runtime/debug"

var _, _ = upsolveDebug.SetMaxStack(%d), upsolveDebug.SetMemoryLimit(%d)
`

func buildGo(w *workshop) error {
	tool, err := findTool("Go", "go")
	if err != nil {
		return err
	}
	if err := w.copyUTF8Source("solution.go"); err != nil {
		return err
	}
	memory := w.options.Limits.Memory
	if err := w.write("limits.go", fmt.Sprintf(goLimits, memory, memory/8*7)); err != nil {
		return err
	}
	env := []string{"GO111MODULE=off", "GOFLAGS=", "GOOS=", "GOARCH=", "CGO_ENABLED=0"}
	result, err := w.runTool(w.session, env, tool, "build", "-o", plainName, "limits.go", w.name)
	if err != nil {
		return err
	}
	if strings.Contains(string(result.Errors), "function main is undeclared") {
		w.refuse(result, `:(\d+)`)
	} else if result.Verdict != "" {
		return w.refuseAtLine(tool, result, `:(\d+)`)
	}
	w.plain = w.newBuild(w.explainGo, nil, w.path(plainName))
	return nil
}

func (w *workshop) explainGo(r *judge.Result) {
	found := groups(`(?m)^(?:panic|fatal error): (?:runtime error: )?(.{0,200})((?s).*)`, string(r.Errors))
	if found == nil {
		return
	}
	r.Detail, r.Line = found[0], number(find(w.namePattern()+`:(\d+)`, found[1]))
	r.HasTrace, r.FailedAssertion = true, strings.HasPrefix(strings.ToLower(r.Detail), "assert")
	if r.Detail == "stack overflow" {
		r.Detail, r.Fault = "", &judge.Fault{Kind: judge.StackOverflow}
	}
}
