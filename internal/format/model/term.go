package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

var (
	operators = map[string]Operator{
		"+": opAdd, "-": opSub, "*": opMul, "": opMul, "/": opDiv, "%": opMod, "^": opPow,
	}
	folds = map[string]Operator{"sum": opAdd, "min": opMin, "max": opMax}
)

// expr gives the meaning of a whole expression, or of a part that is one level deeper than the present one.
func (b *builder) expr(e syntax.Expr) *Expr {
	b.depth++
	defer func() { b.depth-- }()
	if b.depth > maxExprDepth {
		b.fail(both.Say("an expression may be nested at most {0} deep", maxExprDepth))
	}
	return b.term(e)
}

func (b *builder) term(e syntax.Expr) *Expr {
	switch e := e.(type) {
	case *syntax.Number:
		return b.number(e)
	case *syntax.Dots:
		b.unclearDots()
	case *syntax.Name, *syntax.Quoted:
		value := b.operand(e)
		if value.isText() {
			b.notANumber(value)
		}
		return value
	case *syntax.Negation:
		return b.calculate(opSub, constant(exact.Zero), b.expr(e.Of))
	case *syntax.Binary:
		return b.binary(e)
	case *syntax.Brackets:
		inside := b.brackets(e)
		b.checkFinished(e)
		return inside
	case *syntax.Call:
		return b.call(e)
	}
	b.checkSyntax()
	panic("a tree lacks an expression, on a line with no mistake")
}

// operand is expr for a whole term of a bound, which may also be a letter or a word.
func (b *builder) operand(e syntax.Expr) *Expr {
	switch e := e.(type) {
	case *syntax.Quoted:
		return &Expr{Op: opQuoted, text: e.Text}
	case *syntax.Name:
		if e.Text == "index" {
			return b.rowNumber()
		}
		return b.reference(e)
	default:
		return b.expr(e)
	}
}

func (b *builder) rowNumber() *Expr {
	if b.counting == nil || b.counting == b.Top() {
		b.fail(both.Say("a plain “index” can only be in a count inside a repeat"),
			both.Say("Name a value of the row, as in index(a)"))
	}
	return valueOf(b.counting.Index)
}

func (b *builder) binary(e *syntax.Binary) *Expr {
	op, left := operators[e.Op], b.term(e.Left)
	if op == opPow {
		return b.calculate(op, left, b.expr(e.Right))
	}
	right := b.term(e.Right)
	if (op == opDiv || op == opMod) && right.Op == OpConstant && right.Value.Sign() == 0 {
		b.fail(both.Say("division by zero"))
	}
	return b.calculate(op, left, right)
}

func absolute(e *Expr) *Expr { return &Expr{Op: opAbs, Left: e, per: e.per} }

func (b *builder) brackets(e *syntax.Brackets) *Expr {
	if e.Open != "|" {
		return b.expr(e.Of)
	}
	if b.isWordInBars(e.Of) {
		return b.length(e.Of.(*syntax.Name))
	}
	return absolute(b.expr(e.Of))
}

// isWordInBars tells a length such as |s| from an absolute value. It refuses |s+1|.
func (b *builder) isWordInBars(inside syntax.Expr) bool {
	switch e := inside.(type) {
	case *syntax.Name:
		stem, _ := b.stemOf(e.Text)
		return b.names[stem] != nil && b.names[stem].IsWord()
	case *syntax.Binary:
		if b.isWordInBars(e.Left) {
			next := []rune(e.Op + syntax.ExprString(e.Right))[0]
			b.fail(both.Say("expected “{0}”, found “{1}”", "|", string(next)))
		}
	}
	return false
}

func (b *builder) call(e *syntax.Call) *Expr {
	switch e.Function {
	case "count":
		return b.count(e)
	case "len":
		length := b.length(e.Args[0].(*syntax.Name))
		b.checkFinished(e)
		return length
	case "index":
		c := b.lookUp(e.Args[0].(*syntax.Name))
		b.checkFinished(e)
		if c.List == b.Top() {
			b.notRepeated(c.Name)
		}
		return valueOf(c.List.Index)
	}
	fold, result := folds[e.Function], b.expr(e.Args[0])
	for _, arg := range e.Args[1:] {
		result = b.calculate(fold, result, b.expr(arg))
	}
	b.checkFinished(e)
	switch {
	case e.Function == "abs":
		return absolute(result)
	case len(e.Args) > 1:
		return result
	default:
		return valueOf(b.total(nameOf(e), fold, result))
	}
}

// nameOf is the same for expressions that are written alike.
func nameOf(e syntax.Expr) string { return strings.ReplaceAll(syntax.ExprString(e), " ", "") }

func (b *builder) length(name *syntax.Name) *Expr {
	c, ending := b.find(name)
	if !c.IsWord() {
		b.fail(both.Say("“{0}” is not a word, so it has no length", syntax.Shown(c.Name)), wordFix(c))
	}
	return b.inRows(valueOf(c), b.rowsOf(c, ending, name.Subscript))
}

func (b *builder) notRepeated(names string) {
	b.fail(both.Say("“{0}” is not in an array or a repeat", syntax.Shown(names)))
}

func (b *builder) total(name string, fold Operator, term *Expr) *Cell {
	key := derivedKey{kind: TotalCell, text: name, isOfReals: b.isOfReals}
	if c := b.derived[key]; c != nil {
		return c
	}
	term = b.inOneRow(term)[0]
	over := b.sharedScope(CellsOf(term))
	if over == b.Top() {
		b.notRepeated(name[len("sum(") : len(name)-1])
	}
	guards := over.Size.Guards
	if fold != opAdd {
		guards = over.Index.Guards // no rows have no least or greatest
	}
	b.derived[key] = b.newTotal(name, fold, term, over, guards)
	return b.derived[key]
}

func (b *builder) newTotal(name string, fold Operator, term *Expr, over *List, guards []Guard) *Cell {
	c := b.newCell(TotalCell, name, over.Parent, slices.Clone(guards))
	c.Over, c.Fold, c.Term, c.unit = over, fold, term, term.per
	c.hasGaps = slices.ContainsFunc(CellsOf(term), func(c *Cell) bool { return c.mayLackBeside(over.Index) })
	c.Column, over.Totals = len(over.Totals), append(over.Totals, c)
	return c
}
