// Package toolchain builds a source file with the machine's own tools, and says where and why it fails.
package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

// Program is a source file that is ready to run, unless it has a Refusal. It must be closed.
type Program struct {
	Run         judge.Runner
	HasChecks   bool  // Run has the mode Checked
	ChecksError error // why it hasn't, if the checks were asked for and the language has them
	Warnings    []judge.Warning
	Refusal     *judge.Result // of the compiler

	session *process.Session
}

// Close removes what was built.
func (p *Program) Close() error { return p.session.Close() }

// ErrUnknownLanguage is the error for a file whose name doesn't tell its language.
var ErrUnknownLanguage = errors.New("expected a source file: .cpp, .cc, .cxx, .c, .py, .java or .go")

// Build builds a source file in a scratch folder. Code that doesn't compile is no error, but a missing tool is.
func Build(ctx context.Context, path string, limits process.Limits, withChecks bool) (*Program, error) {
	build := builderFor(path)
	if build == nil {
		return nil, ErrUnknownLanguage
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	session, err := process.Open(ctx)
	if err != nil {
		return nil, err
	}
	w := newWorkshop(ctx, session, path, file, limits)
	w.withChecks = withChecks
	err = build(w)
	if err != nil {
		return nil, errors.Join(err, session.Close())
	}
	w.Run = w.run
	return &w.Program, nil
}

func builderFor(path string) func(*workshop) error {
	extension := filepath.Ext(path)
	if extension == ".c" {
		return cLanguage.build
	}
	switch strings.ToLower(extension) {
	case ".cpp", ".cc", ".cxx", ".c++", ".c": // a capital C means C++
		return cppLanguage.build
	case ".py":
		return buildPython
	case ".java":
		return buildJava
	case ".go":
		return buildGo
	default:
		return nil
	}
}

// EncodingError says that a file isn't UTF-8, and that its language's tools would refuse or garble it.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d isn't UTF-8", e.Line) }
