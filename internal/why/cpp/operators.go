package cpp

import (
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

// other is what may have been meant, and how odd it would be to mix the two up.
type other struct {
	text    string
	oddness int
}

var otherComparisons = map[string][]other{
	"<":  {{"<=", 4}, {">", 20}, {">=", 30}, {"!=", 35}, {"==", 40}},
	"<=": {{"<", 4}, {">=", 20}, {"==", 25}, {">", 30}, {"!=", 50}},
	">":  {{">=", 4}, {"<", 20}, {"<=", 30}, {"!=", 30}, {"==", 35}},
	">=": {{">", 4}, {"<=", 20}, {"==", 25}, {"<", 30}, {"!=", 50}},
	"==": {{">=", 15}, {"<=", 15}, {"!=", 18}, {">", 30}, {"<", 30}},
	"!=": {{"==", 18}, {">", 22}, {"<", 22}, {">=", 40}, {"<=", 40}},
}

var otherOperators = map[string][]other{
	"+": {{"-", 18}, {"*", 32}}, "-": {{"+", 18}}, "*": {{"+", 32}, {"/", 38}}, "/": {{"%", 28}, {"*", 35}},
	"%": {{"/", 28}}, "&": {{"|", 30}, {"%", 45}}, "|": {{"&", 30}, {"^", 35}}, "^": {{"|", 35}, {"&", 35}},
	"<<": {{">>", 30}}, ">>": {{"<<", 30}},
	"&&": {{"||", 14}}, "||": {{"&&", 14}}, "and": {{"or", 14}}, "or": {{"and", 14}},

	"=":  {{"+=", 18}, {"-=", 45}, {"*=", 45}},
	"+=": {{"=", 18}, {"-=", 22}, {"*=", 40}}, "-=": {{"+=", 22}, {"=", 35}}, "*=": {{"+=", 35}, {"=", 35}},
	"/=": {{"%=", 30}, {"-=", 45}}, "%=": {{"/=", 30}}, "|=": {{"&=", 30}, {"^=", 35}, {"=", 35}},
	"&=": {{"|=", 30}}, "^=": {{"|=", 30}}, "++": {{"--", 20}}, "--": {{"++", 20}},
}

func (e *editor) editOperators(n *grammar.Node) {
	switch {
	case n.Is("BinaryExpression") && len(n.Children) == 3 && e.rankOf(n) >= orRank:
		e.editBinary(n, n.Children[0], n.Children[1], n.Children[2])
	case n.Is("AssignmentExpression") && len(n.Children) > 1:
		e.editAssignment(n)
	case n.Is("UpdateExpression") && e.typeOf(n).isScalar():
		e.editUpdate(n)
	case n.Is("UnaryExpression") && oneOf(e.text(n.Children[0]), "! not -") && e.typeOf(last(n)).isScalar():
		e.replace(mutant.Operator, 22, n, e.text(last(n)), e.rankOf(last(n)))
	case n.Is("ParenthesizedExpression") && n.Parent.Is("BinaryExpression") && e.typeOf(n).isNumber() &&
		e.typeOf(n.Parent).isNumber() && e.rankOf(unwrapped(n)) < e.neededAt(n) && e.rankOf(unwrapped(n)) >= sumRank &&
		e.isAllIntegers(n.Parent):
		e.retype(mutant.Operator, 40, n, e.text(unwrapped(n)))
	case n.Is("ConditionalExpression") && len(n.Children) == 4:
		yes, no := operands(n)[1], last(n)
		e.changeAll(mutant.Operator, 25, swapOf(yes, e.text(no)), swapOf(no, e.text(yes)))
	}
}

func (e *editor) editBinary(n, left, sign, right *grammar.Node) {
	operator, a, b := e.text(sign), e.typeOf(left), e.typeOf(right)
	switch {
	case sign.Is("LogicOp"):
		e.changeOperator(mutant.Operator, n, otherOperators[operator])
	case sign.Is("CompareOp") && (a.isScalar() && b.isScalar() || a.is(text) || b.is(text)):
		e.changeOperator(mutant.Comparison, n, otherComparisons[operator])
		e.unchain(n, left, right)
	case sign.Is("CompareOp") && (a.isScalar() || b.isScalar() || a.name == b.name && a.is(pair, sequence)):
		e.changeOperator(mutant.Comparison, n, otherComparisons[operator][:min(len(otherComparisons[operator]), 3)])
	case oneOf(operator, "== !="):
		e.retype(mutant.Comparison, 18, sign, map[string]string{"==": "!=", "!=": "=="}[operator])
	case oneOf(operator, "< >") && e.isTest(n) || oneOf(operator, "< >") && n.Parent.Is("ReturnStatement"):
		e.changeAll(mutant.Comparison, 25, swapOf(left, e.operand(right, orderRank)), swapOf(right, e.text(left)))
	case a.isScalar() && b.isScalar():
		e.editArithmetic(n, left, right)
	case oneOf(operator, "+ -") && b.isInteger() && !a.is(text):
		e.changeOperator(mutant.Operator, n, otherOperators[operator][:1])
	case operator == "+" && a.is(text) && (b.is(text) || b.is(character)):
		e.replace(mutant.Operator, 30, n, e.joined(e.text(right), "+", e.text(left)), sumRank)
	}
	if e.rankOf(n) > andRank && e.rankOf(n) < equalityRank && right.Child("CompareOp") != nil && a.isInteger() {
		// a & b == c
		inner := right.Children[0]
		e.changeAll(mutant.Operator, 5, swapOf(left, "("+e.text(left)), swapOf(inner, e.text(inner)+")"))
	}
}

func (e *editor) changeOperator(kind mutant.Kind, n *grammar.Node, others []other) {
	left, sign, right := n.Children[0], n.Children[1], n.Children[2]
	for _, o := range others {
		r := rankOfOperator(o.text)
		switch {
		case oneOf(o.text, "/ % *") && oneOf(e.text(right), "0 1"), o.text == "*" && e.text(left) == "1":
		case oneOf(o.text, "% & | ^") && !e.isAllIntegers(n):
		case r < e.neededAt(n) && sign.Is("LogicOp"):
			e.retype(kind, o.oddness+4, sign, o.text)
			fallthrough
		case r < e.neededAt(n):
			e.replace(kind, o.oddness+6, n, e.code[n.Start:sign.Start]+o.text+e.code[sign.End:n.End], r)
		case o.text[len(o.text)-1] == e.code[sign.End] || o.text == "/" && e.code[sign.End] == '*':
			e.retype(kind, o.oddness, sign, o.text+" ")
		case e.isLoopsBound(n) && o.oddness > 10:
			e.retype(kind, o.oddness+15, sign, o.text)
		default:
			e.retype(kind, o.oddness, sign, o.text)
		}
	}
}

func (e *editor) isLoopsBound(n *grammar.Node) bool { return n.Parent.Is("ForStatement") }

// isAllIntegers reports whether no part of a sum or a product is real, so that any of them can meet a %.
func (e *editor) isAllIntegers(n *grammar.Node) bool {
	n = unwrapped(n)
	if n.Is("BinaryExpression") && e.rankOf(n) >= sumRank {
		return e.isAllIntegers(n.Children[0]) && e.isAllIntegers(last(n))
	}
	return e.typeOf(n).isScalar() && !e.typeOf(n).is(floating)
}

// unchain mends a < b < c.
func (e *editor) unchain(n, left, right *grammar.Node) {
	if left.Is("BinaryExpression") && left.Child("CompareOp") != nil {
		second := e.joined(e.text(last(left)), e.operatorOf(n), e.text(right))
		e.replace(mutant.Comparison, 3, n, e.joined(e.text(left), "&&", second), andRank)
	}
}

func (e *editor) editArithmetic(n, left, right *grammar.Node) {
	operator, r := e.operatorOf(n), e.rankOf(n)
	e.changeOperator(mutant.Operator, n, otherOperators[operator])
	if oneOf(operator, "- / %") {
		e.replace(mutant.Operator, 28, n, e.joined(e.operand(right, r), operator, e.operand(left, r+1)), r)
	}
	switch {
	case !e.keepsType(n, e.typeOf(left)):
	case e.text(right) == "1" && r == sumRank:
		e.replace(mutant.OffByOne, 8, n, e.text(left), e.rankOf(left))
	default:
		e.replace(mutant.Operator, 30, n, e.text(left), e.rankOf(left))
	}
	if oneOf(operator, "+ *") && e.keepsType(n, e.typeOf(right)) {
		e.replace(mutant.Operator, 35, n, e.text(right), e.rankOf(right))
	}
	if !e.isAllIntegers(n) && strings.Contains(e.text(n), "%") {
		return
	}
	// The brackets were forgotten: a + b / 2, a / 2 * b, a * b + 1, 1 << n - 1.
	if right.Is("BinaryExpression") && e.typeOf(right.Children[0]).isScalar() {
		inner := right.Children[0]
		e.changeAll(mutant.Operator, 22, swapOf(left, "("+e.text(left)), swapOf(inner, e.text(inner)+")"))
	}
	if left.Is("BinaryExpression") && (e.rankOf(left) > r || oneOf(e.operatorOf(left), "- / %")) && r >= sumRank {
		inner := last(left)
		e.changeAll(mutant.Operator, 28, swapOf(inner, "("+e.text(inner)), swapOf(right, e.text(right)+")"))
	}
	if inner := unwrapped(left); r == productRank && oneOf(e.operatorOf(inner)+operator, "/* */") {
		moved := e.joined(e.operand(inner.Children[0], r), operator, e.text(right))
		e.replace(mutant.Operator, 18, n, e.joined(moved, e.operatorOf(inner), e.text(last(inner))), r)
	}
	if operator == "/" && e.isAllIntegers(n) {
		e.roundUp(n, left, right)
	}
}

func (e *editor) roundUp(n, left, right *grammar.Node) {
	if e.text(right) == "2" {
		return // it is one more
	}
	sum := e.joined(e.joined(e.operand(unwrapped(left), sumRank), "+", e.text(right)), "-", "1")
	if value, isInteger := integerOf(e.text(right)); isInteger {
		sum = e.joined(e.operand(unwrapped(left), sumRank), "+", itoa(value-1))
	}
	e.replace(mutant.OffByOne, 16, n, e.joined("("+sum+")", "/", e.text(right)), productRank)
}

func (e *editor) editAssignment(n *grammar.Node) {
	left, right, operator := n.Children[0], last(n), e.operatorOf(n)
	start := left.End + strings.Index(e.code[left.End:right.Start], operator)
	t := e.typeOf(left)
	others := otherOperators[operator]
	switch {
	case start < left.End || right.Is("InitializerList"):
		return
	case operator == "=" && e.isTest(n):
		e.change(mutant.Comparison, 0, start, start+1, "==")
		return
	case n.Parent.Is("ForStatement") && operator == "=":
		return
	case t.is(boolean) && operator == "=" && !right.Is("True", "False", "Number"):
		others = []other{{"|=", 20}, {"&=", 25}}
	case t.is(text) && oneOf(operator, "= +=") && !e.typeOf(right).isNumber():
		others = others[:1]
	case !t.isNumber() || !e.typeOf(right).isScalar():
		return
	}
	for _, o := range others {
		isIdle := oneOf(e.text(right), "0") && o.text != "=" || e.text(right) == "1" && o.text == "*="
		if !isIdle && (o.text != "%=" || e.isAllIntegers(left) && e.isAllIntegers(right)) {
			e.change(mutant.Operator, o.oddness, start, start+len(operator), o.text)
		}
	}
}

func (e *editor) editUpdate(n *grammar.Node) {
	sign, name := n.Child("UpdateOp"), e.text(target(n))
	operator := e.text(sign)
	if !oneOf(operator, "++ --") {
		return
	}
	e.retype(mutant.Operator, 20, sign, otherOperators[operator][0].text)
	switch {
	case e.isValue(n) && sign == n.Children[0]:
		e.retype(mutant.OffByOne, 15, n, name+operator)
	case e.isValue(n):
		e.retype(mutant.OffByOne, 15, n, operator+name)
	default:
		e.replace(mutant.Constant, 35, n, e.joined(name, operator[:1]+"=", "2"), assignmentRank)
		if !n.Parent.Is("ForStatement") {
			e.replace(mutant.Operator, 35, n, e.joined(name, "=", "1"), assignmentRank)
			for i, v := range e.numbersAt(n, 4) {
				e.replace(mutant.Variable, 45+2*i, n, e.joined(name, operator[:1]+"=", v.name), assignmentRank)
			}
		}
	}
}
