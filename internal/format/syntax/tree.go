// Package syntax turns a format's text into a tree, and a tree back into text. It knows how lines are written, and
// nothing of what their names mean. A tree may also be built in Go, with no Written parts.
package syntax

import (
	"slices"
	"strconv"

	"upsolve/internal/format/exact"
)

// File is a whole format.
type File struct{ Lines []Line }

// Line is a *Comment, a *Row, a *Repeat, a *OneOf, a *Words, a *Bound or a *Property. Only Row, Repeat and OneOf are
// of the layout; the others mean the same wherever they stand.
type Line interface {
	AsWritten() *Written
	String() string // without the lines under it
}

// Written says where and how a line was written, and what is wrong with it.
type Written struct {
	Number   int    // from 1
	Text     string // without its indentation
	Warnings []*Mistake
	// Mentions has all the words of a Row or Words that look like names, even after a mistake. They tell a name that
	// comes later from one that is unknown.
	Mentions []string

	// A line with a mistake holds only what comes before that, and has a nil Expr where one is missing.
	// So a mistake in the meaning of that part can still be reported first.
	Mistake    *Mistake
	Unfinished any // the node, if any, at whose end the mistake stands
}

// AsWritten gives the Written of any Line.
func (w *Written) AsWritten() *Written { return w }

type (
	// Comment is a line that is skipped.
	Comment struct {
		Written
		Remark string // with its "#"; empty for a blank line
	}
	// Row is one line of the input: n a[n].
	Row struct {
		Written
		Items []Item
	}
	// Repeat repeats the lines under it.
	Repeat struct {
		Written
		Count Expr
		Until *Until // if the count is a *Name that the input lacks; else nil
		Body  []Line
	}
	// OneOf takes one of the rows under it.
	OneOf struct {
		Written
		Body []Line
	}
	// Words gives names a pattern: s, t: [a-z]+.
	Words struct {
		Written
		Names   []*Name
		Pattern Pattern
	}
	// Bound is a line of comparisons, with ";" between its chains.
	Bound struct {
		Written
		Chains []Chain
	}
	// Property says what the rows of a list have together: u v is simple, connected.
	Property struct {
		Written
		Names []*Name
		Kinds []string // such as "tree" and "real(3)"
	}
)

// Until says what ends a list whose count isn't in the input.
type Until struct {
	Mark []*Literal // the line after a repeat, or the value after an array; none for "until end"
}

// Chain is groups of terms, with a sign between each two: 1 <= u, v < n. The group after the sign "in" is a set.
type Chain struct {
	Groups [][]Expr
	Signs  []string
}

// Item is a *Literal or a *Value.
type Item interface{ itemText() string }

type (
	// Literal is a number or a word that the input must have. An empty one is a whole, empty line.
	Literal struct {
		Text     string
		IsQuoted bool
	}
	// Value declares a name.
	Value struct {
		Name  string
		Count Expr   // of an array; else nil
		Until *Until // as a Repeat's
	}
)

// Expr is a *Number, a *Quoted, a *Dots, a *Name, a *Negation, a *Binary, a *Brackets or a *Call.
type Expr interface{ exprText() (string, precedence) }

type (
	// Number has no sign: 100, 2.5e5 or 0.25.
	Number struct{ Text string }
	// Quoted is a letter or a word, as in s[1] = "a". Its Text lacks the quotes.
	Quoted struct{ Text string }
	// Dots are the "..." of a_1 < a_2 < ... < a_n.
	Dots struct{}
	// Name uses a name. Whether Text ends in a subscript, as a_i and ai may, depends on the names of the layout.
	Name struct {
		Text      string
		Subscript string // the brackets that follow, as in a[i][j], a_{i+1} and a[1]
	}
	// Negation is a minus before a term.
	Negation struct{ Of Expr }
	// Binary is an operation on two terms.
	Binary struct {
		Left  Expr
		Op    string // "+", "-", "*", "/", "%" or "^"; empty for a product such as 2n
		Right Expr
	}
	// Brackets are those that were written. The printer adds any others that a tree needs.
	Brackets struct {
		Open string // "(", "{", or "|" for an absolute value or a length
		Of   Expr
	}
	// Call is sum, min, max or abs; len or index, of one *Name; or count, of what is searched and what is sought.
	Call struct {
		Function string
		Args     []Expr
	}
)

// Pattern is a Letter, a *Class, a Sequence, a Choice, a *Group or a *Repeated.
type Pattern interface{ patternText() (string, precedence) }

type (
	// Letter matches itself.
	Letter rune
	// Class matches one letter of its ranges, or if it is negated, any other visible one of ASCII.
	Class struct {
		IsNegated bool
		Ranges    []Range
	}
	// Range is a part of a class. A single letter is both its ends.
	Range struct{ First, Last rune }
	// Sequence matches its parts one after another.
	Sequence []Pattern
	// Choice matches any one of its parts.
	Choice []Pattern
	// Group is a pattern in brackets.
	Group struct{ Of Pattern }
	// Repeated matches a pattern several times.
	Repeated struct {
		Of          Pattern
		Sign        rune // '?', '*' or '+'; 0 if there are counts
		Least, Most Expr // Most is nil in {n} and {n,}
		IsOpen      bool // as {n,} is
	}
)

// Walk visits lines and those under them, in the order of the text. The depth is 0 for the given ones.
func Walk(lines []Line, visit func(l Line, depth int)) {
	for _, l := range lines {
		visit(l, 0)
		visitInner := func(inner Line, depth int) { visit(inner, depth+1) }
		switch l := l.(type) {
		case *Repeat:
			Walk(l.Body, visitInner)
		case *OneOf:
			Walk(l.Body, visitInner)
		}
	}
}

// Ident returns a use of a name.
func Ident(name string) *Name { return &Name{Text: name} }

// Int returns a number.
func Int(n int64) Expr {
	digits := &Number{Text: strconv.FormatUint(exact.Magnitude(n), 10)}
	if n < 0 {
		return &Negation{Of: digits}
	}
	return digits
}

// Plus adds a number to an expression, and to its own last number if it ends with one.
func Plus(e Expr, n int64) Expr {
	if own, err := strconv.ParseInt(ExprString(e), 10, 32); err == nil {
		return Int(own + n)
	}
	if sum, isBinary := e.(*Binary); isBinary && (sum.Op == "+" || sum.Op == "-") {
		if own, err := strconv.ParseInt(sum.Op+ExprString(sum.Right), 10, 32); err == nil {
			e, n = sum.Left, own+n
		}
	}
	switch {
	case n > 0:
		return &Binary{Left: e, Op: "+", Right: Int(n)}
	case n < 0:
		return &Binary{Left: e, Op: "-", Right: Int(-n)}
	default:
		return e
	}
}

// Between returns the line "low <= terms <= high".
func Between(low, high Expr, terms ...Expr) *Bound {
	return &Bound{Chains: []Chain{{Groups: [][]Expr{{low}, terms, {high}}, Signs: []string{"<=", "<="}}}}
}

// Compare returns the line "left sign right".
func Compare(left Expr, sign string, right Expr) *Bound {
	return &Bound{Chains: []Chain{{Groups: [][]Expr{{left}, {right}}, Signs: []string{sign}}}}
}

// In returns the line "term in {values}".
func In(term Expr, values ...Expr) *Bound {
	return &Bound{Chains: []Chain{{Groups: [][]Expr{{term}, values}, Signs: []string{"in"}}}}
}

// At returns an element or a letter, such as a[1], a[i+1] or row[h][w].
func At(name string, places ...Expr) *Name {
	return &Name{Text: name, Subscript: "[" + join(places, "][", ExprString) + "]"}
}

// Count returns "count(name, sought)".
func Count(name string, sought Expr) *Call {
	return &Call{Function: "count", Args: []Expr{Ident(name), sought}}
}

// Has reports whether some term of the chain, or some part of one, passes a test.
func (c Chain) Has(test func(Expr) bool) bool {
	var has func(e Expr) bool
	has = func(e Expr) bool {
		var parts []Expr
		switch e := e.(type) {
		case *Negation:
			parts = []Expr{e.Of}
		case *Binary:
			parts = []Expr{e.Left, e.Right}
		case *Brackets:
			parts = []Expr{e.Of}
		case *Call:
			parts = e.Args
		}
		return test(e) || slices.ContainsFunc(parts, has)
	}
	return slices.ContainsFunc(slices.Concat(c.Groups...), has)
}
