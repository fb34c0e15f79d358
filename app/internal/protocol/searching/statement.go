package searching

import (
	"upsolve/app/internal/protocol"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

const (
	// ReadStatement reads the text as a problem's statement.
	ReadStatement protocol.Op[StatementRequest, StatementReply] = 10
	// WarmUp makes the first ReadStatement as quick as later ones.
	WarmUp protocol.Op[protocol.None, protocol.None] = 11
)

type (
	// StatementRequest says how the text came about.
	StatementRequest struct {
		Earlier string // the statement that was read before it
		Paste   *Paste
		Lang    wording.Lang
	}

	// Paste is the part of the text that has just come from the clipboard.
	Paste struct {
		Start, End int    // in bytes
		HTML       string // the same part, if the clipboard had it so
	}

	// StatementReply has either a fault or the rest.
	StatementReply struct {
		Fault *Remark

		Sheet   sheet.Sheet // with the statement as it is to be kept
		Earlier sheet.Sheet // what the earlier statement says
		IsEdit  bool        // of the earlier statement, and not a text in its place
		Summary []SummaryLine
		Blocks  []Block
	}

	// SummaryLine is a statement.Line.
	SummaryLine struct{ Part, Text, Sentence string }

	// Block is a paragraph or the like. Unless it is verbatim, its text has $TeX$ and `code`.
	Block struct {
		Kind   BlockKind
		Text   string
		IsNote bool // on the samples, so it may give their answers away
	}

	// BlockKind says how a block is set.
	BlockKind string
)

// The kinds of block. A figure or a table has a line for each row, and a table has tabs between its cells.
const (
	Paragraph BlockKind = "paragraph"
	Heading   BlockKind = "heading"
	Item      BlockKind = "item"
	Figure    BlockKind = "figure"
	Verbatim  BlockKind = "verbatim"
	Table     BlockKind = "table"
)
