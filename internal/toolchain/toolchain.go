// Package toolchain builds a source file with the machine's own tools, and says where and why it fails.
package toolchain

import (
	"context"
	"errors"
	"fmt"
	"os"

	"upsolve/internal/language"
)

// ErrUnknownLanguage is the error for a file whose name doesn't tell its language.
var ErrUnknownLanguage = errors.New("expected a source file: " + language.Extensions("or"))

// Build builds a source file in a scratch folder. Code that doesn't compile is no error, but a missing tool is.
func Build(ctx context.Context, path string, options Options) (*Program, error) {
	l := language.OfFile(path)
	if l == nil {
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
	b := &builder{Program: program, ctx: ctx, session: session, original: path}
	b.setSource(l, file)
	if err := b.build(); err != nil {
		return nil, errors.Join(err, program.Close())
	}
	return program, nil
}

// EncodingError says that a file isn't UTF-8, and that its language's tools would refuse or garble it.
type EncodingError struct{ Line int }

func (e *EncodingError) Error() string { return fmt.Sprintf("line %d isn't UTF-8", e.Line) }
