// Package model has what a format means. Its names become cells, its arrays and repeats become lists, and its
// bounds become rules. Reading, generating and shrinking inputs all follow from those.
package model

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// The limits on a format and on a test.
const (
	MaxValues      = 5_000_000 // numbers, letters and rows together
	MaxTestBytes   = 64 << 20
	FullSizeValues = MaxValues * 5 / 6 // what a full-size test aims at

	maxNesting      = 8 // of repeats and arrays
	maxExprDepth    = 32
	maxCells        = 400
	maxRules        = 1000
	maxProperties   = 32
	maxAlternatives = 64
)

// Format is what a format means. It never changes, so goroutines may share it.
type Format struct {
	Warnings []*syntax.Mistake

	Layout     []*Line
	Lists      []*List // the first is the input as a whole, which has one row
	Cells      []*Cell
	Rules      []*Rule
	Properties []*Property
	Domains    []exact.Interval // by cell: what the rules allow before anything is known

	// Unsettled is a rule of sums and differences that never stopped narrowing, as with a < b and b < a; or nil.
	Unsettled *Rule
}

// Line is a line of the layout: values, none for an empty line, or the head of a block.
type Line struct {
	Items  []Item
	Repeat *List
	Choice *Cell // of a "one of"
	Block  []*Line
	Until  *Until // of a repeat whose count isn't in the input

	IsSeparator bool // an empty line that is left out at the end of the input
}

// Item is a literal, a value, or an array of values.
type Item struct {
	Literal string
	Cell    *Cell  // of an array, if its list is one
	Until   *Until // of an array whose count isn't in the input
}

// Until says where a list ends. Its mark is also in the layout, as the line or the item after the list.
type Until struct {
	Count  *Cell
	Mark   []string // none if the list goes on to the end
	Source Source
}

// List is an array or a repeat. Arrays of the same count, side by side, are the columns of one list.
type List struct {
	ID, Depth int
	Parent    *List
	Slot      int // among the parent's lists
	IsArray   bool

	Count       *Expr
	CountText   string
	Size, Index *Cell

	Columns     []*Cell
	Lists       []*List
	Totals      []*Cell // taken over its rows
	Earlier     []*Cell // its EarlierCells
	Marked      *Line   // its own line, if a line ends it: no row may start with that one
	Rules       []*Rule // the written ones that hold for each row
	Properties  []*Property
	LikelyEdges *Property // steers generating, and needn't hold
	HasWords    bool
	MayBeBlank  bool // a row of it may be an empty line, or one of spaces
	HasReals    bool
	LeastRow    int64 // how many values a row has at least
	IsPlain     bool  // it has only integers, and each may be anything in its domain and its sieve
}

// CellKind says what a cell's number is.
type CellKind int

// The kinds of cell.
const (
	IntegerCell CellKind = iota // a real number too: see Unit
	WordCell                    // its number is the word's length
	ChoiceCell                  // which line of a "one of"
	SizeCell                    // the number of rows of a list
	IndexCell                   // the place of a row in its list, from 1
	TotalCell                   // a sum, a min, a max, or one element
	EarlierCell                 // another cell's number, some rows before
	LetterCell                  // the code of one letter of a word
	TallyCell                   // how often a word has a letter
	MatchCell                   // 1 if a word is the same as another, and else 0
	gateCell                    // positive where a cell that it guards exists
)

// Cell is a number that each row of a list has.
type Cell struct {
	ID, line int
	Kind     CellKind
	Name     string
	List     *List
	Column   int     // in the list's table; of a total, among the totals of its list
	Guards   []Guard // it exists only where they all hold
	watchers []*Rule
	Role
	Real
	unit exact.Int // 0 stands for 1

	IsLetter bool   // its number is a letter's code
	Of       *Cell  // of an EarlierCell, and of a measure of a word
	Distance int    // of an EarlierCell
	Place    *Expr  // of an element, and of a LetterCell
	Sought   string // of a TallyCell, and of a MatchCell with no Other
	Other    *Cell  // of a MatchCell
	counted  *List  // of a count that isn't in the input

	Measures      []*Cell    // of a word: its LetterCells, TallyCells and MatchCells
	Spellings     []Spelling // of a word
	IsNeverEmpty  bool       // of a word, whatever its pattern allows
	Pattern       *Pattern   // of a word
	PatternSource Source
	CountCells    []*Cell  // that its pattern names
	Alternatives  []*Line  // of a "one of"
	Over          *List    // of a size or a total
	Fold          Operator // of a total
	Term          *Expr    // of a total or a gate
	hasGaps       bool     // of a total: some rows may lack its term
}

// Guard says that a list has a row, that a gate is open, or that a "one of" took one of some lines.
type Guard struct {
	cell  *Cell
	lines uint64
}

func (g Guard) implies(other Guard) bool { return g.cell == other.cell && g.lines&^other.lines == 0 }

func (c *Cell) needs(g Guard) bool {
	return slices.ContainsFunc(c.Guards, func(own Guard) bool { return own.implies(g) })
}

// mayLackBeside reports whether the cell may be missing where the other one exists.
func (c *Cell) mayLackBeside(other *Cell) bool {
	return slices.ContainsFunc(c.Guards, func(g Guard) bool { return !other.needs(g) })
}

// IsOptional reports whether some rows of the list may lack the cell.
func (c *Cell) IsOptional(l *List) bool { return len(c.Guards) > len(l.Index.Guards) }

// IsInteger reports whether the cell is a number of the input. A real one is kept as an integer too.
func (c *Cell) IsInteger() bool { return c.Kind == IntegerCell }

// IsWord reports whether the cell is a word of the input.
func (c *Cell) IsWord() bool { return c.Kind == WordCell }

// HasSpaces reports whether the cell is a word that takes the rest of its line.
func (c *Cell) HasSpaces() bool {
	return c.Pattern != nil && len(c.Pattern.Letters) > 0 && c.Pattern.Letters[0] == ' '
}

// IsValue reports whether the cell is a name of the layout.
func (c *Cell) IsValue() bool { return c.IsInteger() || c.IsWord() }

// Contains reports whether inner is this list, or lies within it.
func (l *List) Contains(inner *List) bool {
	for inner.Depth > l.Depth {
		inner = inner.Parent
	}
	return inner == l
}

// HasSpaces reports whether some word may have spaces.
func (f *Format) HasSpaces() bool { return slices.ContainsFunc(f.Cells, (*Cell).HasSpaces) }

// Top returns the list that is the input as a whole.
func (f *Format) Top() *List { return f.Lists[0] }
