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

// CompileTree compiles a tree that was built in Go. It goes by way of the printed text, so that the parser's checks
// hold for the tree too, and messages can quote its lines.
func CompileTree(file *syntax.File) (*model.Format, error) { return Compile([]byte(file.String())) }
