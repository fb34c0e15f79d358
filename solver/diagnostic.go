package solver

import (
	"strconv"
	"unicode/utf8"

	"upsolve/internal/ints"
)

// DiagnosticKind names what a diagnostic is about.
type DiagnosticKind string

// Reasons to refuse an input.
const (
	NoInput        DiagnosticKind = "no-input"
	TextTooLong    DiagnosticKind = "text-too-long"
	MissingParam   DiagnosticKind = "missing-param"
	TooFewValues   DiagnosticKind = "too-few-values"
	TooManyValues  DiagnosticKind = "too-many-values"
	CutOff         DiagnosticKind = "cut-off"
	TooSmall       DiagnosticKind = "too-small"
	TooLarge       DiagnosticKind = "too-large"
	OutOfRange     DiagnosticKind = "out-of-range"
	NotAnInteger   DiagnosticKind = "not-an-integer"
	LeadingZero    DiagnosticKind = "leading-zero"
	AmbiguousComma DiagnosticKind = "ambiguous-comma"
	SplitNumber    DiagnosticKind = "split-number"
	UnexpectedText DiagnosticKind = "unexpected-text"
	TextAfterEnd   DiagnosticKind = "text-after-end"
)

// Notes on an input that was read.
const (
	SkippedBefore DiagnosticKind = "skipped-before"
	SkippedAfter  DiagnosticKind = "skipped-after"
	OtherLayout   DiagnosticKind = "other-layout"
	BeyondJudge   DiagnosticKind = "beyond-judge"
)

// Reasons to reject an output, besides TextTooLong.
const (
	OutputBrackets DiagnosticKind = "output-brackets"
	OutputCommas   DiagnosticKind = "output-commas"
	OutputSpelling DiagnosticKind = "output-spelling" // 2.0, 007, +1
	OutputText     DiagnosticKind = "output-text"
	OutputSpace    DiagnosticKind = "output-space" // a no-break space, \v, \f
	OutputHuge     DiagnosticKind = "output-huge"
	OutputLength   DiagnosticKind = "output-length"
)

// NotExact is where a text departs from the judge's layout. Expected and Found are characters, or
// EndOfText.
const NotExact DiagnosticKind = "not-exact"

// EndOfText stands in place of a character.
const EndOfText = -1

// Diagnostic is an error in a text or a note on it. Fields that don't apply to its kind are zero.
type Diagnostic struct {
	Kind         DiagnosticKind
	Line, Column int    // from 1; the column counts characters
	Start, End   int    // byte offsets in the text, taken as UTF-8 with LF line ends and no byte-order mark
	Text         string // what stands there, cut short
	Variable     string // the parameter concerned, or else
	Ordinal      int    // which of the values, from 1
	Bound        int
	Expected     int
	Found        int
}

// Error gives the kind and the line. It is meant for logs, not for users.
func (d *Diagnostic) Error() string {
	return string(d.Kind) + " at line " + strconv.Itoa(d.Line)
}

// Unfinished reports whether typing on could make the input valid.
func (d *Diagnostic) Unfinished() bool {
	return d.Kind == NoInput || d.Kind == MissingParam || d.Kind == TooFewValues
}

const excerptRunes = 32

func diagnose(kind DiagnosticKind, text []byte, start, end int) *Diagnostic {
	line, column := ints.Locate(text, start)
	return &Diagnostic{Kind: kind, Line: line, Column: column, Start: start, End: end, Text: excerpt(text[start:end])}
}

func excerpt(text []byte) string {
	end := 0
	for range excerptRunes {
		_, size := utf8.DecodeRune(text[end:])
		end += size
	}
	if end < len(text) {
		return string(text[:end]) + "…"
	}
	return string(text)
}
