// Package toolchain builds a source file with the machine's own tools, and says where and why it fails.
package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"upsolve/internal/source"
)

// ErrUnknownLanguage is the error for a file whose name doesn't tell its language.
var ErrUnknownLanguage = errors.New("expected a source file: .cpp, .cc, .cxx, .c, .py, .java or .go")

// Build builds a source file in a scratch folder. Code that doesn't compile is no error, but a missing tool is.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	build := builderFor(path)
	if build == nil {
		return nil, ErrUnknownLanguage
	}
	file, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	program, err := newProgram(ctx, options)
	if err != nil {
		return nil, err
	}
	session, err := program.sessions.take()
	if err != nil {
		return nil, err
	}
	defer program.sessions.giveBack(session)
	err = build(newWorkshop(ctx, program, session, path, file))
	if err != nil {
		return nil, errors.Join(err, program.Close())
	}
	return program, nil
}

// IsSource reports whether a file's name tells a language that Build knows.
func IsSource(path string) bool { return builderFor(path) != nil }

// CanCheck reports whether a source file's language has a checked build.
func CanCheck(path string) bool {
	return IsSource(path) && strings.HasPrefix(strings.ToLower(filepath.Ext(path)), ".c")
}

func builderFor(path string) func(*workshop) error {
	builders := map[string]func(*workshop) error{"c": cLanguage.build, "cpp": cppLanguage.build, "python": buildPython, "java": buildJava, "go": buildGo}
	return builders[source.LanguageOfFile(path)]
}

// EncodingError says that a file isn't UTF-8, and that its language's tools would refuse or garble it.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d isn't UTF-8", e.Line) }
