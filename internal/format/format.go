// Package format has the language that says what a problem's input looks like: docs/format.md.
// Reading, validating, generating and shrinking inputs all follow from a parsed Format.
package format

import "slices"

// The limits on a format and on a test.
const (
	MaxFormatBytes = 16 << 10
	MaxValues      = 5_000_000 // numbers, letters and rows together
	MaxTestBytes   = 64 << 20

	maxNesting      = 8 // of blocks, and of a pattern's brackets
	maxBrackets     = 32
	maxLineTokens   = 200
	maxCells        = 400
	maxRules        = 1000
	maxProperties   = 32
	maxAlternatives = 64
)

// Format is a parsed format. It never changes, so goroutines may share it.
type Format struct {
	Warnings []*Mistake

	layout     []*line
	lists      []*list // the first is the input as a whole, which has one row
	cells      []*cell
	rules      []*rule
	properties []*property
	domains    []interval // by cell: what the rules allow before anything is known
}

// line is a line of the layout: values, or the head of a block.
type line struct {
	items  []item
	repeat *list
	choice *cell // of a "one of"
	block  []*line
}

// item is a literal, a value, or an array of values.
type item struct {
	literal string
	cell    *cell
	isArray bool
}

// list is an array or a repeat. Arrays of the same count, side by side, are the columns of one list.
type list struct {
	id, depth int
	line      int
	parent    *list
	slot      int // among the parent's lists
	isArray   bool

	count       *expr
	countText   string
	size, index *cell

	columns     []*cell
	lists       []*list
	totals      []*cell // taken over its rows
	rules       []*rule // the written ones that hold for each row
	properties  []*property
	likelyEdges *property // steers generating, and needn't hold
	hasWords    bool
	isPlain     bool // it has only integers, and each may be anything in its domain
}

type cellKind int

const (
	integerCell cellKind = iota
	wordCell             // its number is the word's length
	choiceCell           // which line of a "one of"
	sizeCell
	indexCell
	totalCell // a sum, a min or a max
)

// cell is a number that each row of a list has.
type cell struct {
	id, line int
	kind     cellKind
	name     string
	list     *list
	column   int     // in the list's table; of a total, among the totals of its list
	guards   []guard // it exists only where they all hold
	watchers []*rule
	role

	isNeverEmpty  bool     // of a word, whatever its pattern allows
	pattern       *pattern // of a word
	patternSource source
	countCells    []*cell  // that its pattern names
	over          *list    // of a size or a total
	fold          operator // of a total
	term          *expr    // of a total
	hasGaps       bool     // of a total: some rows may lack its term
}

// guard says that a list has a row, or that a "one of" took one of some lines.
type guard struct {
	cell  *cell
	lines uint64
}

func (g guard) implies(other guard) bool { return g.cell == other.cell && g.lines&^other.lines == 0 }

func (c *cell) needs(g guard) bool {
	return slices.ContainsFunc(c.guards, func(own guard) bool { return own.implies(g) })
}

// isOptional reports whether some rows of the list may lack the cell.
func (c *cell) isOptional(l *list) bool { return len(c.guards) > len(l.index.guards) }

func (c *cell) isValue() bool { return c.kind == integerCell || c.kind == wordCell }

// holds reports whether inner is this list, or lies within it.
func (l *list) holds(inner *list) bool {
	for inner.depth > l.depth {
		inner = inner.parent
	}
	return inner == l
}

func (f *Format) top() *list { return f.lists[0] }
