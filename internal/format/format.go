// Package format compiles the language that says what a problem's input looks like: docs/format.md.
//
// The packages under it stand in a row, and each imports only those before it:
//
//	exact     integers and intervals that don't overflow
//	syntax    text to a tree, and back
//	model     the names, bounds and properties that a tree means
//	read      reads and checks inputs
//	generate  makes valid inputs
//	shrink    makes a failing input simpler
package format

import (
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
)

// Compile returns what a format's text means. Its error is a *syntax.Mistake.
func Compile(text []byte) (*model.Format, error) {
	file, err := syntax.Parse(text)
	if err != nil {
		return nil, err
	}
	return CompileTree(file)
}

// CompileTree is Compile for a tree, which may have been built in Go.
func CompileTree(file *syntax.File) (*model.Format, error) {
	f, err := model.Build(file)
	if err != nil {
		return nil, err
	}
	warning, refusal := generate.Probe(f)
	if refusal != nil {
		return nil, refusal
	}
	if warning != nil {
		f.Warnings = append(f.Warnings, warning)
	}
	return f, nil
}
