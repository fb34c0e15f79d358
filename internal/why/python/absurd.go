package python

import (
	"slices"
	"strings"
)

// isAbsurd reports whether nobody would write the operation: its result is plain without running it.
func (e *editor) isAbsurd(left expression, operator string, right expression) bool {
	if strings.Trim(left.text, "()") == strings.Trim(right.text, "()") {
		return !slices.Contains([]string{"+", "*", "**"}, operator)
	}
	switch operator {
	case "+", "|", "^":
		return left.is(0) || right.is(0)
	case "-":
		return left.is(0) || right.is(0) || strings.HasPrefix(right.text, "-")
	case "*":
		return left.is(0, 1) || right.is(0, 1)
	case "/", "//", "%", "**":
		return right.is(0, 1) || left.is(0) || left.is(1) && operator != "/" || right.is(-1) && operator != "**"
	case "<<", ">>", "&":
		return left.is(0) || right.is(0, -1)
	case "==", "!=", "<", "<=", ">", ">=":
		return e.isLiteral(left) && e.isLiteral(right) ||
			e.isDecided(left, operator, right) || e.isDecided(right, mirrored[operator], left)
	default:
		return false
	}
}

var mirrored = map[string]string{"<": ">", ">": "<", "<=": ">=", ">=": "<=", "==": "==", "!=": "!="}

func (e *editor) isLiteral(x expression) bool {
	_, isInteger := x.integer()
	return isInteger || x.node != nil && e.isConstant(x.node)
}

// isDecided reports whether a length, a modulus or a remainder is compared with what it is always above or below.
func (e *editor) isDecided(x expression, operator string, with expression) bool {
	bound, isInteger := with.integer()
	if !isInteger || x.node == nil {
		return false
	}
	n := bare(x.node)
	if !e.hasOperator(n, "%") && !slices.Contains([]string{"len", "abs", "count"}, e.functionOf(n)) {
		return false
	}
	if bound < 0 || bound == 0 && (operator == "<" || operator == ">=") {
		return true
	}
	modulus, isKnown := e.own(last(n)).integer()
	return isKnown && (bound >= modulus || bound == modulus-1 && (operator == ">" || operator == "<="))
}

// isAbsurdAt reports whether nobody would write the expression in a node's place.
func (e *editor) isAbsurdAt(n *node, x expression) bool {
	n = wrapped(n)
	parent := n.Parent
	isOther := func(other *node) bool { return other != n && e.text(other) == x.text }
	switch {
	case isCondition(n) && e.isLiteral(x):
		return true
	case parent.Is("BinaryExpression"):
		left, right := e.operands(parent)
		if n == right {
			return e.isAbsurd(e.own(left), e.operator(parent), x)
		}
		return e.isAbsurd(x, e.operator(parent), e.own(right))
	case parent.Is("UpdateStatement") && n == last(parent):
		return e.isAbsurd(e.own(parent.Children[0]), strings.TrimSuffix(e.text(n.Sibling(-1)), "="), x)
	case parent.Is("AssignStatement") && len(parent.Children) == 3, parent.Is("Slice"):
		return slices.ContainsFunc(parent.Children, isOther)
	case parent.Is("ConditionalExpression"):
		return !isCondition(n) && (isOther(parent.Children[0]) || isOther(last(parent)))
	case parent.Is("ArgList") && slices.Contains([]string{"min", "max", "gcd"}, e.functionOf(parent.Parent)):
		return slices.ContainsFunc(parent.Children, isOther)
	case e.isArgumentOf(n, "range"):
		arguments := argumentsOf(parent.Parent)
		if len(arguments) == 1 {
			return x.is(-1, 0, 1)
		}
		return len(arguments) == 3 && n == arguments[2] && x.is(0) ||
			len(arguments) == 2 && slices.ContainsFunc(arguments, isOther)
	default:
		return false
	}
}
