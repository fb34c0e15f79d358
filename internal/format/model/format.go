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

	IsSeparator bool // an empty line that is left out at the end of the input
}

// Item is a literal, a value, or an array of values.
type Item struct {
	Literal string
	Cell    *Cell // of an array, if its list is one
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
	Rules       []*Rule // the written ones that hold for each row
	Properties  []*Property
	LikelyEdges *Property // steers generating, and needn't hold
	HasWords    bool
	LeastRow    int64 // how many values a row has at least
	IsPlain     bool  // it has only integers, and each may be anything in its domain
}

// CellKind says what a cell's number is.
type CellKind int

// The kinds of cell.
const (
	IntegerCell CellKind = iota
	WordCell             // its number is the word's length
	ChoiceCell           // which line of a "one of"
	SizeCell             // the number of rows of a list
	IndexCell            // the place of a row in its list, from 1
	TotalCell            // a sum, a min or a max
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

	IsNeverEmpty  bool     // of a word, whatever its pattern allows
	Pattern       *Pattern // of a word
	PatternSource Source
	CountCells    []*Cell  // that its pattern names
	Alternatives  []*Line  // of a "one of"
	Over          *List    // of a size or a total
	Fold          Operator // of a total
	Term          *Expr    // of a total
	hasGaps       bool     // of a total: some rows may lack its term
}

// Guard says that a list has a row, or that a "one of" took one of some lines.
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

// IsInteger reports whether the cell is an integer of the input.
func (c *Cell) IsInteger() bool { return c.Kind == IntegerCell }

// IsWord reports whether the cell is a word of the input.
func (c *Cell) IsWord() bool { return c.Kind == WordCell }

// IsValue reports whether the cell is a name of the layout.
func (c *Cell) IsValue() bool { return c.IsInteger() || c.IsWord() }

// Contains reports whether inner is this list, or lies within it.
func (l *List) Contains(inner *List) bool {
	for inner.Depth > l.Depth {
		inner = inner.Parent
	}
	return inner == l
}

// Top returns the list that is the input as a whole.
func (f *Format) Top() *List { return f.Lists[0] }
