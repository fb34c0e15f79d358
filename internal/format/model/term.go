package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

var (
	operators = map[string]Operator{"+": opAdd, "-": opSub, "*": opMul, "": opMul, "/": opDiv, "^": opPow}
	folds     = map[string]Operator{"sum": opAdd, "min": opMin, "max": opMax}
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
		value, decimals := e.Value()
		if decimals > 0 {
			b.fail(both.Say("{0} is not an integer", syntax.Shown(e.Text)))
		}
		return constant(value)
	case *syntax.Quoted, *syntax.Dots:
		b.fail(both.Say("“{0}” doesn't belong here", syntax.Shown(syntax.ExprString(e))))
	case *syntax.Name:
		return b.integer(b.lookUp(e))
	case *syntax.Negation:
		return combine(opSub, constant(exact.Zero), b.expr(e.Of))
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

func (b *builder) binary(e *syntax.Binary) *Expr {
	op, left := operators[e.Op], b.term(e.Left)
	if op == OpConstant {
		b.fail(both.Say("“{0}” doesn't belong here", e.Op))
	}
	if op == opPow {
		exponent := b.expr(e.Right)
		if exponent.Op == OpConstant && exponent.Value.Sign() < 0 {
			b.fail(both.Say("a negative power is not an integer"))
		}
		return combine(op, left, exponent)
	}
	right := b.term(e.Right)
	if op == opDiv && right.Op == OpConstant && right.Value.Sign() == 0 {
		b.fail(both.Say("division by zero"))
	}
	return combine(op, left, right)
}

func (b *builder) integer(c *Cell) *Expr {
	if c.IsWord() {
		b.fail(both.Say("“{0}” is a word, not a number", syntax.Shown(c.Name)),
			both.Say("Its length is len({0})", syntax.Shown(c.Name)))
	}
	return valueOf(c)
}

func (b *builder) brackets(e *syntax.Brackets) *Expr {
	if e.Open != "|" {
		return b.expr(e.Of)
	}
	if word := b.wordInBars(e.Of); word != nil {
		return valueOf(word)
	}
	return &Expr{Op: opAbs, Left: b.expr(e.Of)}
}

// wordInBars returns the word of a length such as |s|, or nil for an absolute value. It refuses |s+1|.
func (b *builder) wordInBars(inside syntax.Expr) *Cell {
	switch e := inside.(type) {
	case *syntax.Name:
		if c := b.lookUp(e); c.IsWord() {
			return c
		}
	case *syntax.Binary:
		if b.wordInBars(e.Left) != nil {
			next := []rune(e.Op + syntax.ExprString(e.Right))[0]
			b.fail(both.Say("expected “{0}”, found “{1}”", "|", string(next)))
		}
	}
	return nil
}

func (b *builder) call(e *syntax.Call) *Expr {
	if e.Function == "count" {
		b.unknownName(e.Function)
	}
	if e.Function == "len" || e.Function == "index" {
		c := b.lookUp(e.Args[0].(*syntax.Name))
		b.checkFinished(e)
		return b.measure(e.Function, c)
	}
	fold, result := folds[e.Function], b.expr(e.Args[0])
	for _, arg := range e.Args[1:] {
		result = combine(fold, result, b.expr(arg))
	}
	b.checkFinished(e)
	switch {
	case e.Function == "abs":
		return &Expr{Op: opAbs, Left: result}
	case len(e.Args) > 1:
		return result
	default:
		return valueOf(b.total(nameOf(e), fold, result))
	}
}

// nameOf is the same for expressions that are written alike.
func nameOf(e syntax.Expr) string { return strings.ReplaceAll(syntax.ExprString(e), " ", "") }

func (b *builder) measure(function string, c *Cell) *Expr {
	switch {
	case function == "index" && c.List == b.Top():
		b.notRepeated(c.Name)
	case function == "index":
		return valueOf(c.List.Index)
	case !c.IsWord():
		b.fail(both.Say("“{0}” is not a word, so it has no length", syntax.Shown(c.Name)), wordFix(c))
	}
	return valueOf(c)
}

func (b *builder) notRepeated(names string) {
	b.fail(both.Say("“{0}” is not in an array or a repeat", syntax.Shown(names)))
}

func (b *builder) total(name string, fold Operator, term *Expr) *Cell {
	if c := b.totals[name]; c != nil {
		return c
	}
	over := b.sharedScope(CellsOf(term))
	if over == b.Top() {
		b.notRepeated(name[len("sum(") : len(name)-1])
	}
	guards := over.Size.Guards
	if fold != opAdd {
		guards = over.Index.Guards // no rows have no least or greatest
	}
	c := b.newCell(TotalCell, name, over.Parent, slices.Clone(guards))
	c.Over, c.Fold, c.Term = over, fold, term
	c.hasGaps = slices.ContainsFunc(CellsOf(term), func(c *Cell) bool { return c.mayLackBeside(over.Index) })
	c.Column, over.Totals = len(over.Totals), append(over.Totals, c)
	b.totals[name] = c
	return c
}
