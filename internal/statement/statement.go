// Package statement reads a problem's statement: docs/statements.md.
package statement

import (
	"upsolve/internal/format/syntax"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/wording"
)

// MaxBytes is the length of the longest paste. A page that is saved with its rendered formulas is large.
const MaxBytes = 2 << 20

// Statement is what a paste says.
type Statement struct {
	// Sheet has the statement as it is kept, the title, the format, the settings and the samples.
	// It lacks a format if none reads every sample.
	Sheet    sheet.Sheet
	Document *document.Document
	Summary  []Line
}

// Line is one thing that was read.
type Line struct {
	Part     string // of the sheet: the title, a setting, or the format
	Text     string // the value, or the lines of the format
	Sentence string // that it came from, with $TeX$; empty if it was guessed from the samples
}

// Read takes text, Markdown, TeX or HTML. Its error, a *syntax.Mistake, says why that is no statement.
func Read(pasted []byte, lang wording.Lang) (*Statement, error) {
	if len(pasted) > MaxBytes {
		return nil, syntax.MistakeAt(0, both.Say("a statement may be at most {0} MiB long", MaxBytes>>20))
	}
	return &Statement{}, nil
}

var both wording.Both
