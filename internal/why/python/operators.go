package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

// twin is what a sign or a word may have been written in place of.
type twin struct {
	text    string
	oddness int
}

var comparisonTwins = map[string][]twin{
	"<":  {{"<=", 0}, {">", 25}, {"!=", 40}, {">=", 38}, {"==", 42}},
	"<=": {{"<", 4}, {">=", 25}, {"==", 35}, {">", 38}, {"!=", 50}},
	">":  {{">=", 0}, {"<", 25}, {"!=", 40}, {"<=", 38}, {"==", 42}},
	">=": {{">", 4}, {"<=", 25}, {"==", 35}, {"<", 38}, {"!=", 50}},
	"==": {{">=", 20}, {"<=", 24}, {"!=", 25}, {">", 38}, {"<", 38}},
	"!=": {{"==", 25}, {"<", 30}, {">", 30}, {"<=", 45}, {">=", 45}},
	"in": {{"not in", 28}, {"==", 40}}, "not in": {{"in", 28}, {"!=", 40}},
	"is": {{"==", 10}, {"is not", 30}}, "is not": {{"!=", 10}, {"is", 30}},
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
	isOrdered := slices.Contains([]string{"-", "/", "//", "%", "**", "<<", ">>"}, operator) || operator == "+" && !isNumeric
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

func (e *editor) editComparison(n *node) {
	operator := e.operator(n)
	left, right := e.operands(n)
	hasOrder := e.typeOf(left).mayBeNumber() || e.typeOf(left).is("set")
	for _, other := range comparisonTwins[operator] {
		if e.isAbsurd(e.own(left), other.text, e.own(right)) {
			continue
		}
		isNewOrder := strings.ContainsAny(other.text, "<>") && !strings.ContainsAny(operator, "<>")
		change := e.between(n.Children[1].Start, sibling(right, -1).End, other.text)
		e.add(mutant.Comparison, other.oddness+oddIf(isNewOrder && !hasOrder, 30), change)
	}
	if e.typeOf(left).is("str") && e.typeOf(right).is("str") {
		switch operator {
		case "in":
			e.swap(mutant.Comparison, 35, left, right)
			for _, method := range []string{".startswith", ".endswith"} {
				e.put(mutant.Function, 40, n, e.call(e.own(right).within(ofAtom)+method, e.own(left)))
			}
		case "==":
			e.put(mutant.Comparison, 48, n, e.binary(e.own(n.Children[0]), "in", e.own(right)))
		case "<", ">", "<=", ">=":
			asNumber := func(n *node) mutant.Change { return e.replaced(n, e.call("int", e.own(n))) }
			e.add(mutant.Function, 25, asNumber(left), asNumber(right))
		}
	}
	if e.typeOf(left).isNumber() && strings.ContainsAny(operator, "<>") && !e.isConstant(left) && !e.isConstant(right) &&
		!strings.Contains(e.text(n), "abs(") {
		e.add(mutant.Guard, 52, e.replaced(left, e.call("abs", e.own(left))), e.replaced(right, e.call("abs", e.own(right))))
	}
	if e.isComparison(n.Children[0]) {
		e.breakChain(n)
	}
}

// breakChain edits a < b < c.
func (e *editor) breakChain(n *node) {
	first := n.Children[0]
	second := e.binary(e.own(last(first)), e.operator(n), e.own(last(n)))
	e.put(mutant.Condition, 35, n, e.own(first))
	e.put(mutant.Condition, 35, n, second)
	if len(first.Children) == 3 && e.hasOperator(n, "!=") {
		ends := e.binary(e.own(first.Children[0]), "!=", e.own(last(n)))
		e.put(mutant.Condition, 20, n, e.binary(e.own(n), "and", ends))
	}
	if mirror := mirrored[e.operator(n)]; e.operator(n) == e.operator(first) && mirror != e.operator(n) {
		reverse := e.own(n)
		reverse.text = strings.ReplaceAll(reverse.text, e.operator(n), mirror)
		e.put(mutant.Condition, 35, n, e.binary(e.own(n), "or", reverse))
	}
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

// editUpdate is for a += b.
func (e *editor) editUpdate(n *node) {
	if len(n.Children) != 3 {
		return
	}
	target, sign, value := e.own(n.Children[0]), n.Children[1], e.own(last(n))
	operator := strings.TrimSuffix(e.text(sign), "=")
	e.add(mutant.Operator, 32+oddIf(e.isLiteral(value), 8), e.retyped(sign, "="))
	if !e.typeOf(value.node).mayBeNumber() {
		if operator == "+" {
			reversed := e.assignment(target.text, "=", e.binary(value, "+", target))
			e.add(mutant.Operator, 38, e.retyped(n, reversed))
		}
		return
	}
	for _, other := range operatorTwins[operator] {
		if !e.isAbsurd(target, other.text, value) {
			e.add(mutant.Operator, other.oddness+12, e.retyped(sign, other.text+"="))
		}
	}
	if operator == "+" && !e.isLiteral(value) {
		e.add(mutant.Guard, 48, e.retyped(n, e.assignment(target.text, "=", e.call("max", target, value))))
	}
}

// editAssignment is for a = b.
func (e *editor) editAssignment(n *node) {
	target, value := e.own(n.Children[0]), e.own(last(n))
	if target.node.Is("VariableName") && !e.hasValueAt(e.variableAt(target.node), n) {
		return
	}
	if e.typeOf(value.node).mayBe("int", "float", "str", "list") && !value.is(0) {
		e.add(mutant.Operator, 32, e.retyped(n.Children[1], "+="))
	}
	if !e.typeOf(value.node).mayBeNumber() || strings.Contains(value.text, target.text) && len(target.text) > 1 {
		return
	}
	if !e.isAbsurd(target, "-", value) {
		e.add(mutant.Operator, 50, e.retyped(n.Children[1], "-="))
	}
	for _, function := range []string{"max", "min"} {
		e.put(mutant.Guard, 18+oddIf(e.isLiteral(value), 36), value.node, e.call(function, target, value))
	}
}

// editIdle is for a statement whose value is thrown away, as in `a + 1`, `a == 1` or `sorted(a)`.
func (e *editor) editIdle(n *node) {
	value := last(n)
	if own := e.typeOf(value); own != "" && !e.isExit(n) && n.Parent.Is("Script") && neighbour(n, 1) == nil {
		e.add(mutant.Function, 10, e.retyped(n, "print("+e.text(n)+")"))
	}
	switch function := e.functionOf(value); {
	case e.hasOperator(value, "=="):
		e.add(mutant.Operator, 0, e.retyped(value.Children[1], "="))
	case value.Is("BinaryExpression") && precedenceOf(e.operator(value)) > ofComparison:
		for value.Children[0].Is("BinaryExpression") {
			value = value.Children[0]
		}
		e.add(mutant.Operator, 0, e.retyped(value.Children[1], e.operator(value)+"="))
	case indexOf(value) != nil:
		e.add(mutant.Operator, 0, e.retyped(n, e.assignment(e.text(n), "=", atom("True"))))
		e.add(mutant.Operator, 5, e.retyped(n, e.assignment(e.text(n), "+=", integer(1))))
	case value.Is("VariableName") || propertyOf(e.code, value) != "":
		e.add(mutant.Function, 0, inserted(value.End, "()"))
	case slices.Contains(strings.Fields("sorted set list abs max min int str reversed"), function):
		if arguments := argumentsOf(value); len(arguments) > 0 && arguments[0].Is("VariableName", "MemberExpression") {
			e.add(mutant.Operator, 0, e.retyped(n, e.assignment(e.text(arguments[0]), "=", e.own(value))))
		}
	case isMethodCall(value) && slices.Contains(strings.Fields("replace strip rstrip upper lower zfill"), function):
		e.add(mutant.Operator, 0, e.retyped(n, e.assignment(e.text(value.Children[0].Children[0]), "=", e.own(value))))
	}
}
