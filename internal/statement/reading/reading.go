// Package reading has what the readers of a layout hand to the reader of constraints.
package reading

import (
	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/words"
)

// Reading is one way to understand what a statement says of its input. The samples choose between several.
type Reading struct {
	Layout  []syntax.Line
	Names   []*Name
	Clauses []Clause // all that the Input and Constraints sections say besides the layout
	// Sources has the sentence behind a line of the layout, at any depth.
	Sources map[syntax.Line]document.Sentence
}

// Kind says what a value is.
type Kind int

// The kinds of value.
const (
	Unknown Kind = iota
	Integer
	Real
	Word
	Text // the rest of a line, with its spaces
)

// Name is a value of the layout.
type Name struct {
	Text string // in the format
	// Symbols are how formulas write it, without the subscripts that run over a list: "A" for A_{i,j}, and "x_1" for a
	// single value. A value that the statement doesn't name has none.
	Symbols []string
	Depth   int // how many arrays and repeats it lies in
	Kind    Kind
	Length  syntax.Expr // of a word, if the layout gives it
	// First is the subscript of a list's first element, if it isn't 1: 0 for a_0, a_1, … and 2 for p_2, p_3, ….
	First *int
}

// Clause is a sentence, or what the layout has left of one.
type Clause struct {
	Sentence document.Sentence
	Tokens   []words.Token
	// Subjects are the values that the sentence has just introduced, of which "distinct" or "from 1 to n" is said.
	Subjects []*Name
}

// Fact is a line of the format, with the sentence that it came from.
type Fact struct {
	Line     syntax.Line
	Sentence document.Sentence
}
