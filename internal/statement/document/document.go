// Package document finds the parts of a statement: its title, sections, sentences and samples.
package document

// Section is a part of a statement.
type Section int

// The sections.
const (
	Header Section = iota // the title and the limits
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

// Sample is an input with its answer, which may be empty.
type Sample struct{ Input, Answer string }

// Document is a statement in its parts.
type Document struct {
	Title   string
	Blocks  []Block
	Samples []Sample
}

// Sentence is a sentence of a paragraph or an item, or a whole block of another kind.
type Sentence struct {
	Section Section
	Kind    Kind
	Block   int // its index
	Text    string
}

// Parse takes a text from paste.Markdown.
func Parse(markdown string) *Document { return &Document{} }

// Sentences returns those of some sections, in order, without headings.
func (d *Document) Sentences(sections ...Section) []Sentence { return nil }
