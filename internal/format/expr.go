package format

import "slices"

type operator int

const (
	opConstant operator = iota
	opCell
	opAdd
	opSub
	opMul
	opDiv
	opPow
	opMin
	opMax
	opAbs

	// Only rules that we derive have these.
	opAnyRow    // the left operand, in whichever row: it can't be narrowed
	opOtherRows // the total in cell, less the present row
)

// expr is an expression. An operator of one operand has it on the left.
type expr struct {
	op          operator
	value       number
	cell        *cell
	left, right *expr
}

func constant(n number) *expr { return &expr{op: opConstant, value: n} }

func valueOf(c *cell) *expr { return &expr{op: opCell, cell: c} }

// combine works out at once what it can.
func combine(op operator, left, right *expr) *expr {
	if left.op == opConstant && right.op == opConstant {
		if value, isDefined := op.apply(left.value, right.value); isDefined && !isWide(left.value) && !isWide(right.value) {
			return constant(value)
		}
	}
	return &expr{op: op, left: left, right: right}
}

func (op operator) apply(a, b number) (result number, isDefined bool) {
	switch op {
	case opAdd:
		return a.add(b), true
	case opSub:
		return a.sub(b), true
	case opMul:
		return a.mul(b), true
	case opMin:
		return lesser(a, b), true
	case opMax:
		return greater(a, b), true
	case opAbs:
		return a.abs(), true
	case opDiv:
		if b.sign() != 0 {
			return a.div(b), true
		}
	case opPow:
		if b.sign() >= 0 {
			return a.pow(b), true
		}
	}
	return zero, false
}

func (op operator) spread(a, b interval) interval {
	if a.isEmpty() || b.isEmpty() {
		return nothing
	}
	switch op {
	case opAdd:
		return a.add(b)
	case opSub:
		return a.sub(b)
	case opMul:
		return a.mul(b)
	case opDiv:
		return a.div(b)
	case opPow:
		return a.pow(b)
	case opMin:
		return interval{lesser(a.low, b.low), lesser(a.high, b.high)}
	case opMax:
		return interval{greater(a.low, b.low), greater(a.high, b.high)}
	case opAbs:
		return a.abs()
	default:
		return a
	}
}

// cost is roughly what an operator takes, in additions.
func (op operator) cost() int {
	if op == opPow {
		return 100
	}
	return 1
}

// cellsOf returns each cell that the expressions name, once. It doesn't look inside totals.
func cellsOf(exprs ...*expr) (cells []*cell) {
	var visit func(e *expr)
	visit = func(e *expr) {
		if e == nil {
			return
		}
		if e.op == opCell && !slices.Contains(cells, e.cell) {
			cells = append(cells, e.cell)
		}
		visit(e.left)
		visit(e.right)
	}
	for _, e := range exprs {
		visit(e)
	}
	return cells
}

type relation int

const (
	below relation = iota
	notAbove
	equal
	unequal
)

func (r relation) holds(a, b number) bool {
	switch order := a.cmp(b); r {
	case below:
		return order < 0
	case notAbove:
		return order <= 0
	case equal:
		return order == 0
	default:
		return order != 0
	}
}

type origin int

const (
	written  origin = iota
	defining        // gives the range of its left side: a size, an index, a length
	ofTotal         // ties a total to its rows
	implied         // follows from other things, and helps to build inputs
)

// rule is one comparison.
type rule struct {
	id          int
	left, right *expr
	relation    relation
	origin      origin
	source      source
	cells       []*cell
	guards      []guard
	idleIn      *list // it says nothing while a row of this list is being built
}

// source is a line of the format, as it was written.
type source struct {
	line int
	text string
}
