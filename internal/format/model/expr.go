package model

import (
	"slices"

	"upsolve/internal/format/exact"
)

// Operator is what an expression does with its operands.
type Operator int

// The leaves, and the operators that Apply knows.
const (
	OpConstant Operator = iota
	OpCell
	opAdd
	opSub
	opMul
	opDiv
	opPow
	opMin
	opMax
	opAbs
	opMod
	opSame // 1 if the operands are equal, and else 0

	// OpMember is 1 if the expression's sieve has the left operand, and else 0.
	OpMember

	// Only rules that we derive have these.
	opAnyRow    // the left operand, in whichever row: it can't be narrowed
	opOtherRows // the total in cell, less the present row
	opPicked    // the element in cell, as the rows so far have it

	// Only the terms of a bound have these, before they become rules.
	opQuoted  // the text
	opWord    // the word in cell
	opLetters // any letter of it
)

// Expr is an expression. An operator of one operand has it on the left.
type Expr struct {
	Op          Operator
	Value       exact.Int
	Cell        *Cell
	Left, Right *Expr
	Sieve       exact.Sieve

	// While a bound is being built.
	per   exact.Int // the denominator; 0 stands for 1
	shift int       // 1 in a[i+1]
	text  string
}

func constant(n exact.Int) *Expr { return &Expr{Op: OpConstant, Value: n} }

func valueOf(c *Cell) *Expr { return &Expr{Op: OpCell, Cell: c, per: c.unit} }

// combine works out at once what it can.
func combine(op Operator, left, right *Expr) *Expr {
	if left.Op == OpConstant && right.Op == OpConstant {
		value, isDefined := op.Apply(left.Value, right.Value)
		if isDefined && !left.Value.IsWide() && !right.Value.IsWide() {
			return constant(value)
		}
	}
	return &Expr{Op: op, Left: left, Right: right}
}

// Apply has no result for a division by zero or a negative power.
func (op Operator) Apply(a, b exact.Int) (result exact.Int, isDefined bool) {
	switch op {
	case opAdd:
		return a.Add(b), true
	case opSub:
		return a.Sub(b), true
	case opMul:
		return a.Mul(b), true
	case opMin:
		return exact.Lesser(a, b), true
	case opMax:
		return exact.Greater(a, b), true
	case opAbs:
		return a.Abs(), true
	case opSame:
		return truth(a.Cmp(b) == 0), true
	case opMod:
		if b.Sign() != 0 {
			return a.Mod(b), true
		}
	case opDiv:
		if b.Sign() != 0 {
			return a.Div(b), true
		}
	case opPow:
		if b.Sign() >= 0 {
			return a.Pow(b), true
		}
	}
	return exact.Zero, false
}

func truth(holds bool) exact.Int {
	if holds {
		return exact.One
	}
	return exact.Zero
}

// Member is the value of an OpMember.
func (e *Expr) Member(n exact.Int) exact.Int { return truth(!n.IsBig() && e.Sieve.Has(n.Clamped())) }

func (op Operator) spread(a, b exact.Interval) exact.Interval {
	if a.IsEmpty() || b.IsEmpty() {
		return exact.Empty
	}
	switch op {
	case opAdd:
		return a.Add(b)
	case opSub:
		return a.Sub(b)
	case opMul:
		return a.Mul(b)
	case opDiv:
		return a.Div(b)
	case opPow:
		return a.Pow(b)
	case opMin:
		return exact.Interval{Low: exact.Lesser(a.Low, b.Low), High: exact.Lesser(a.High, b.High)}
	case opMax:
		return exact.Interval{Low: exact.Greater(a.Low, b.Low), High: exact.Greater(a.High, b.High)}
	case opAbs:
		return a.Abs()
	case opMod:
		return a.Mod(b)
	case opSame:
		mayBe := !a.Intersect(b).IsEmpty()
		return exact.Interval{Low: truth(mayBe && a.IsPoint() && b.IsPoint()), High: truth(mayBe)}
	case OpMember:
		return exact.Interval{Low: exact.Zero, High: exact.One}
	default:
		return a
	}
}

const powerCost = 100

// Cost is roughly what the expression's own operator takes, in additions.
func (e *Expr) Cost() int {
	if e.Op == opPow && e.Right.Value.Clamped() != 2 {
		return powerCost
	}
	return 1
}

// CellsOf returns each cell that the expressions name, once. It doesn't look inside totals.
func CellsOf(exprs ...*Expr) (cells []*Cell) {
	var visit func(e *Expr)
	visit = func(e *Expr) {
		if e == nil {
			return
		}
		if e.Op == OpCell && !slices.Contains(cells, e.Cell) {
			cells = append(cells, e.Cell)
		}
		visit(e.Left)
		visit(e.Right)
	}
	for _, e := range exprs {
		visit(e)
	}
	return cells
}

// Relation is a comparison. One with > or >= is kept with its sides swapped.
type Relation int

// The relations <, <=, = and !=.
const (
	Below Relation = iota
	NotAbove
	Equal
	Unequal
	among // the "in" of a bound, which no rule has
)

// Holds compares two numbers.
func (r Relation) Holds(a, b exact.Int) bool {
	switch order := a.Cmp(b); r {
	case Below:
		return order < 0
	case NotAbove:
		return order <= 0
	case Equal:
		return order == 0
	default:
		return order != 0
	}
}

type origin int

const (
	written  origin = iota
	defining        // gives the range of its left side: a size, an index, a length
	ofTotal         // ties a derived cell to what it is of
	implied         // follows from other things, and helps to build inputs
)

// Rule is one comparison.
type Rule struct {
	id          int
	Left, Right *Expr
	Relation    Relation
	origin      origin
	Source      Source
	Cells       []*Cell
	guards      []Guard
	idleIn      *List // it says nothing while a row of this list is being built
}

// Source is a line of the format, as it was written.
type Source struct {
	Line int
	Text string
}

func isConstant(e *Expr) bool { return len(CellsOf(e)) == 0 }

func isSameCell(a, b *Expr) bool { return a.Op == OpCell && b.Op == OpCell && a.Cell == b.Cell }
