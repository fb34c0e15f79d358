package python

import (
	"upsolve/internal/why/mutant"
)

// twin is what a sign or a word may have been written in place of.
type twin struct {
	text    string
	oddness int
}

var operatorTwins = map[string][]twin{
	"+":  {{"-", 22}, {"*", 34}},
	"-":  {{"+", 22}, {"%", 45}, {"//", 52}, {"*", 52}},
	"*":  {{"+", 34}, {"**", 38}, {"//", 42}, {"%", 48}, {"-", 52}},
	"/":  {{"//", 4}, {"*", 40}, {"%", 42}},
	"//": {{"/", 28}, {"%", 32}, {"*", 42}, {"-", 52}},
	"%":  {{"//", 32}, {"-", 52}},
	"**": {{"*", 38}},
	"^":  {{"**", 20}, {"|", 32}, {"&", 36}},
	"&":  {{"|", 30}, {"^", 38}, {"%", 40}},
	"|":  {{"&", 30}, {"^", 34}},
	"<<": {{">>", 32}, {"**", 45}},
	">>": {{"<<", 32}},
	"or": {{"and", 20}}, "and": {{"or", 20}},
}

func (e *editor) editBinary(n *node) {
	if e.isComparison(n) {
		e.editComparison(n)
		return
	}
	operator, sign := e.operator(n), n.Children[1]
	left, right := e.own(n.Children[0]), e.own(last(n))
	isNumeric := e.typeOf(n).mayBeNumber() && !e.isConstant(n)
	for _, other := range operatorTwins[operator] {
		mayFit := isNumeric || isLogical(n) || e.typeOf(n).is("set", "bool") || operator == "^" || other.text == "**"
		if mayFit && !e.isAbsurd(left, other.text, right) {
			e.add(mutant.Operator, other.oddness+3, e.retyped(sign, other.text))
			e.retypeAll(sign, other)
		}
	}
	if isLogical(n) && e.typeOf(left.node).is("int") && e.typeOf(right.node).mayBeNumber() {
		e.add(mutant.Operator, 20, e.retyped(sign, map[string]string{"and": "&", "or": "|"}[operator]))
	}
	if e.isConstant(n) {
		return
	}
	e.dropOperand(n)
	isOrdered := e.hasOperator(n, "-", "/", "//", "%", "**", "<<", ">>") || operator == "+" && !isNumeric
	if isOrdered && !e.isAbsurd(right, operator, left) {
		e.swap(mutant.Operator, 30+oddIf(e.isLiteral(right), 20), left.node, right.node)
	}
	e.addParentheses(n)
	if operator == "/" || operator == "//" {
		e.roundUp(n)
	}
}

// retypeAll makes a likely change of an operator all along its line.
func (e *editor) retypeAll(sign *node, other twin) {
	var changes []mutant.Change
	for _, n := range e.values {
		if other.oddness <= 20 && e.hasOperator(n, e.text(sign)) && e.line(n.Children[1]) == e.line(sign) {
			changes = append(changes, e.retyped(n.Children[1], other.text))
		}
	}
	if len(changes) > 1 {
		e.add(mutant.Operator, other.oddness+6, changes...)
	}
}

func oddIf(is bool, oddness int) int {
	if is {
		return oddness
	}
	return 0
}

// dropOperand leaves one of the two.
func (e *editor) dropOperand(n *node) {
	left, right := n.Children[0], last(n)
	if isLogical(n) {
		e.put(mutant.Condition, 22, n, e.own(left))
		e.put(mutant.Condition, 26, n, e.own(right))
		return
	}
	for _, kept := range []*node{left, right} {
		dropped := map[*node]*node{left: right, right: left}[kept]
		if !e.typeOf(kept).mayReplace(e.typeOf(n)) || kept == right && !e.hasOperator(n, "+", "*", "-", "|", "&") {
			continue
		}
		kind, oddness := mutant.Operator, 32+oddIf(kept == right, 6)+oddIf(e.isConstant(kept), 18)
		if e.own(dropped).is(1) && e.hasOperator(n, "+", "-") && !e.hasOperator(n.Parent, "**") {
			kind, oddness = mutant.OffByOne, 10+oddIf(kept == right && e.hasOperator(n, "-"), 30)
		}
		e.put(kind, oddness, n, e.own(bare(kept)))
	}
}

// addParentheses makes (a + b) * c of a + b * c, and a - (b + c) of a - b + c.
func (e *editor) addParentheses(n *node) {
	left, right := n.Children[0], last(n)
	around := func(from, to *node) {
		e.add(mutant.Operator, 25, inserted(from.Start, "("), inserted(to.End, ")"))
	}
	isTighter := func(part *node) bool { return part.Is("BinaryExpression") && e.own(part).binds > e.own(n).binds }
	if isLogical(n) != isLogical(right) && isLogical(n) != isLogical(left) {
		return
	}
	if isTighter(right) && isLogical(right) == isLogical(n) {
		around(left, right.Children[0])
	}
	if isTighter(left) && isLogical(left) == isLogical(n) || e.hasOperator(left, "-", "/", "//", "%") {
		around(last(left), right)
	}
}

func (e *editor) dropParentheses(n *node) {
	if inner := bare(n); inner.Is("BinaryExpression") && e.own(inner).binds < e.needed(n) {
		e.add(mutant.Operator, 36, e.retyped(n, e.text(inner)))
	}
}

// roundUp edits a division.
func (e *editor) roundUp(n *node) {
	dividend, divisor := bare(n.Children[0]), last(n)
	whole := n
	if e.isArgumentOf(n, "int", "floor", "ceil") {
		whole = n.Parent.Parent
		oddness := oddIf(e.functionOf(whole) == "ceil", 30)
		e.put(mutant.Operator, oddness, whole, e.binary(e.own(n.Children[0]), "//", e.own(divisor)))
	}
	if e.isConstant(dividend) {
		return
	}
	if e.hasOperator(n, "/") && whole == n { // a ratio in integers loses no digits
		scaled := e.binary(e.own(dividend), "*", e.binary(integer(10), "**", integer(30)))
		e.put(mutant.WiderType, 36, n, e.binary(scaled, "//", e.own(divisor)))
	}
	raised := e.binary(e.binary(e.own(dividend), "+", e.own(divisor)), "-", integer(1))
	if value, isInteger := e.own(divisor).integer(); isInteger {
		raised = e.plus(dividend, value-1)
	}
	upward := e.binary(raised, "//", e.own(divisor))
	e.put(mutant.Operator, 26-oddIf(e.functionOf(whole) == "ceil", 26), whole, upward)
	if sum := wrapped(whole).Parent; e.hasOperator(sum, "+") {
		if e.own(last(sum)).is(1) || e.own(sum.Children[0]).is(1) {
			e.put(mutant.Operator, 8, sum, upward)
		}
	}
}

func (e *editor) editUnary(n *node) {
	if !e.isConstant(n) {
		e.put(mutant.Operator, 28, n, e.own(bare(last(n))))
	}
}
