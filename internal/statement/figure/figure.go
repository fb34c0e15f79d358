// Package figure reads a picture of the input, such as AtCoder draws:
//
//	N M
//	A_1 A_2 … A_N
//	u_1 v_1
//	⋮
//	u_M v_M
package figure

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
)

// Read returns the likeliest reading first, and none if the statement has no picture that it understands.
func Read(doc *document.Document) (readings []reading.Reading) {
	section := document.Input
	if len(doc.Sentences(section)) == 0 { // its heading is missing
		section = document.Constraints
	}
	pictures := picturesIn(doc, section)
	if len(pictures) == 0 {
		return nil
	}
	p := parser{doc: doc, isNamed: namedInConstraints(doc)}
	lines := p.join(pictures)
	if lines == nil {
		return nil
	}
	clauses := p.clauses(section)
	differsByKind := boundedByKind(clauses)
	var layouts []string
	// A picture's spaces don't always tell whether a row's values stand apart.
	for _, turned := range []turning{asDrawn, inTables, inLists} {
		r, isRead := declare(lines, turned, differsByKind)
		layout := (&syntax.File{Lines: r.Layout}).String()
		if isRead && !slices.Contains(layouts, layout) {
			r.Clauses = clauses
			readings, layouts = append(readings, r), append(layouts, layout)
		}
	}
	return readings
}

// picture is a figure of the Input section.
type picture struct {
	document.Sentence
	leadIn string // the text between it and the picture before
}

func (p picture) lines() (lines []string) {
	for text := range strings.Lines(p.Text) {
		if text = strings.TrimSpace(text); text != "" {
			lines = append(lines, text)
		}
	}
	return lines
}

func picturesIn(doc *document.Document, section document.Section) (pictures []picture) {
	const most, longest = 20, 4000
	var leadIn strings.Builder
	for _, s := range doc.Sentences(section) {
		switch {
		case s.Kind != document.Figure:
			leadIn.WriteString(s.Text + " ")
		case len(pictures) == most || len(s.Text) > longest:
			return nil
		default:
			pictures = append(pictures, picture{s, leadIn.String()})
			leadIn.Reset()
		}
	}
	return pictures
}
