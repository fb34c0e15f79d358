// Package document finds the parts of a statement: its title, sections, sentences and samples.
package document

import (
	_ "embed"
	"slices"

	"upsolve/internal/statement/document/cues"
	"upsolve/internal/statement/paste"
)

// Section is a part of a statement.
type Section int

// The sections.
const (
	Header Section = iota // the limits and the files, a block for each, such as "time limit: 2 seconds"
	Legend
	Input
	Constraints
	Output
	Interaction
	Scoring
	Examples
	Notes
)

// Kind says how a block is set.
type Kind int

// The kinds of block.
const (
	Paragraph Kind = iota
	Heading
	Item     // of a list
	Figure   // a picture of the input, with a line of text for each of its lines
	Verbatim // a sample, or other text whose spaces matter
	Table    // a line for each row, with tabs between the cells
)

// Block is a paragraph or the like. But for Verbatim, its text has $TeX$ and `code`, as in package paste.
type Block struct {
	Section Section
	Kind    Kind
	Text    string
}

// Sample is an input with its answer, which may be empty. Their last lines end with a line break.
type Sample struct{ Input, Answer string }

// Document is a statement in its parts.
type Document struct {
	Title   string
	Blocks  []Block
	Samples []Sample
	// Joined has the samples of a table that was copied without the border between an input and its answer.
	// Only the input's layout can tell where that was.
	Joined []string
	// Around has the lines that were dropped: the site's menus, and the title as it was written.
	Around []string
}

// Parse takes a text from paste.Markdown.
func Parse(markdown string) *Document {
	p := parser{lines: linesOf(markdown), section: Legend}
	p.readTitle()
	for len(p.lines) > 0 {
		p.readPart()
	}
	if !p.has(Input) && !p.has(Interaction) {
		p.inferSections()
	}
	mark := paste.Marker(markdown)
	for i, b := range p.Blocks {
		if b.Section != Header && (b.Kind == Paragraph || b.Kind == Item) {
			p.Blocks[i].Text = mark(b.Text)
		}
	}
	return &p.Document
}

// IsStatement tells a statement from source code, a bare input or other prose:
// it describes an input, or has a legend with limits or samples.
func (d *Document) IsStatement() bool {
	isCode := slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.Section == Input && cue.In("code", b.Text) })
	describesInput := d.has(Input) && !isCode || d.has(Interaction)
	return describesInput || d.has(Legend) && (d.has(Header) || len(d.Samples)+len(d.Joined) > 0)
}

func (d *Document) has(section Section) bool {
	return slices.ContainsFunc(d.Blocks, func(b Block) bool { return b.Section == section && b.Kind != Heading })
}

//go:embed cues.txt
var cueFile string

var cue = cues.Of(cueFile)
