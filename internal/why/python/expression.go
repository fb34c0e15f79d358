package python

import (
	"math"
	"slices"
	"strconv"
	"strings"
)

// precedence is higher for what binds tighter.
type precedence int

const (
	ofLambda precedence = iota
	ofConditional
	ofOr
	ofAnd
	ofNot
	ofComparison
	ofBitOr
	ofXor
	ofBitAnd
	ofShift
	ofSum
	ofProduct
	ofSign
	ofPower
	ofAtom
)

func precedenceOf(operator string) precedence {
	switch operator {
	case "or":
		return ofOr
	case "and":
		return ofAnd
	case "|":
		return ofBitOr
	case "^":
		return ofXor
	case "&":
		return ofBitAnd
	case "<<", ">>":
		return ofShift
	case "+", "-":
		return ofSum
	case "*", "/", "//", "%", "@":
		return ofProduct
	case "**":
		return ofPower
	default:
		return ofComparison
	}
}

// expression is code to put somewhere.
type expression struct {
	text  string
	binds precedence
	node  *node // if it is the program's own
}

func atom(text string) expression { return expression{text: text, binds: ofAtom} }

func integer(value int64) expression {
	if value < 0 {
		return expression{text: strconv.FormatInt(value, 10), binds: ofSign}
	}
	return atom(strconv.FormatInt(value, 10))
}

// within returns the text, in parentheses if it binds less than is needed.
func (x expression) within(needed precedence) string {
	if x.binds < needed {
		return "(" + x.text + ")"
	}
	return x.text
}

// integer returns its value, if it is a plain one.
func (x expression) integer() (int64, bool) {
	value, err := strconv.ParseInt(x.text, 0, 64)
	return value, err == nil
}

func (x expression) is(values ...int64) bool {
	value, isInteger := x.integer()
	return isInteger && slices.Contains(values, value)
}

func (e *editor) text(n *node) string { return n.Text(e.code) }

// own returns a part of the program.
func (e *editor) own(n *node) expression {
	x := expression{e.text(n), ofAtom, n}
	switch {
	case n.Is("LambdaExpression", "NamedExpression", "YieldExpression"):
		x.binds = ofLambda
	case n.Is("ConditionalExpression"):
		x.binds = ofConditional
	case isNot(n):
		x.binds = ofNot
	case n.Is("UnaryExpression", "AwaitExpression"):
		x.binds = ofSign
	case n.Is("BinaryExpression"):
		x.binds = precedenceOf(e.operator(n))
	}
	return x
}

// operator returns that of a binary expression, or "".
func (e *editor) operator(n *node) string {
	switch {
	case !n.Is("BinaryExpression") || len(n.Children) < 3:
		return ""
	case len(n.Children) == 4:
		return n.Children[1].Kind + " " + n.Children[2].Kind
	default:
		return e.text(n.Children[1])
	}
}

func (e *editor) hasOperator(n *node, operators ...string) bool {
	return slices.Contains(operators, e.operator(n))
}

func (e *editor) isComparison(n *node) bool {
	return n.Is("BinaryExpression") && precedenceOf(e.operator(n)) == ofComparison
}

// operands returns the two that stand next to the operator: b and c, of a < b < c.
func (e *editor) operands(n *node) (left, right *node) {
	left = n.Children[0]
	if e.isComparison(n) && e.isComparison(left) {
		left = last(left)
	}
	return left, last(n)
}

// needed returns how tightly an expression must bind to stand in a node's place.
func (e *editor) needed(n *node) precedence {
	parent := n.Parent
	isFirst := n == parent.Children[0]
	switch {
	case parent.Is("BinaryExpression"):
		left, right := sides(e.operator(parent))
		if isFirst {
			return min(left, max(e.own(n).binds, precedenceOf(e.operator(parent))))
		}
		return right
	case parent.Is("UnaryExpression"):
		return e.own(parent).binds
	case parent.Is("MemberExpression", "CallExpression"):
		return ofAtom
	case n.Sibling(-1).Is("*"):
		return ofBitOr
	case parent.Is("ConditionalExpression") && n != last(parent),
		isComprehension(parent) && n.Sibling(-1).Is("in", "if"):
		return ofOr
	default:
		return ofConditional
	}
}

// sides returns what an operator needs of its operands.
func sides(operator string) (left, right precedence) {
	switch own := precedenceOf(operator); own {
	case ofPower:
		return ofAtom, ofSign
	case ofComparison:
		return own + 1, own + 1
	case ofOr, ofAnd:
		return own, own
	default:
		return own, own + 1
	}
}

func (e *editor) binary(left expression, operator string, right expression) expression {
	ofLeft, ofRight := sides(operator)
	binds := precedenceOf(operator)
	gap := e.style.aroundArithmetic
	switch {
	case binds == ofPower:
		gap = ""
	case operator[0] >= 'a' && operator[0] <= 'z':
		gap = " "
	case binds == ofComparison:
		gap = e.style.aroundSigns
	}
	return expression{text: left.within(ofLeft) + gap + operator + gap + right.within(ofRight), binds: binds}
}

func (e *editor) call(function string, arguments ...expression) expression {
	texts := make([]string, len(arguments))
	for i, argument := range arguments {
		texts[i] = argument.within(ofConditional)
	}
	return atom(function + "(" + strings.Join(texts, e.style.comma) + ")")
}

func (e *editor) assignment(target, sign string, value expression) string {
	return target + e.style.aroundSigns + sign + e.style.aroundSigns + value.text
}

// constant returns the value of an expression that has only numbers in it.
func (e *editor) constant(n *node) (float64, bool) {
	n = bare(n)
	switch {
	case n.Is("Number"):
		if value, isInteger := e.own(n).integer(); isInteger {
			return float64(value), true
		}
		value, err := strconv.ParseFloat(strings.ReplaceAll(e.text(n), "_", ""), 64)
		return value, err == nil
	case n.Is("UnaryExpression") && e.text(n)[0] == '-':
		value, isConstant := e.constant(last(n))
		return -value, isConstant
	case !e.hasOperator(n, "+", "-", "*", "**", "<<"):
		return 0, false
	}
	left, isLeft := e.constant(n.Children[0])
	right, isRight := e.constant(last(n))
	values := map[string]float64{
		"+": left + right, "-": left - right, "*": left * right,
		"**": math.Pow(left, right), "<<": left * math.Exp2(right),
	}
	return values[e.operator(n)], isLeft && isRight
}

func (e *editor) isConstant(n *node) bool {
	_, isConstant := e.constant(n)
	return isConstant || bare(n).Is("String", "Boolean", "None")
}

// plus adds to an expression, or to the number that it has as a term.
func (e *editor) plus(n *node, amount int64) expression {
	if value, isInteger := e.own(n).integer(); isInteger {
		return integer(value + amount)
	}
	rest := e.own(n)
	if e.hasOperator(n, "+", "-") {
		left, right := e.own(n.Children[0]), e.own(last(n))
		if value, isInteger := right.integer(); isInteger {
			if e.hasOperator(n, "-") {
				value = -value
			}
			rest, amount = left, amount+value
		} else if value, isInteger := left.integer(); isInteger {
			if value+amount == 0 && e.hasOperator(n, "+") {
				return right
			}
			return e.binary(integer(value+amount), e.operator(n), right)
		}
	}
	switch {
	case amount > 0:
		return e.binary(rest, "+", integer(amount))
	case amount < 0:
		return e.binary(rest, "-", integer(-amount))
	default:
		return rest
	}
}
