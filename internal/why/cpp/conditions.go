package cpp

import (
	"slices"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

// editCondition drops a part, or adds one.
func (e *editor) editCondition(n *grammar.Node) {
	if n.Is("BinaryExpression") && n.Child("LogicOp") != nil && len(n.Children) == 3 {
		left, right := n.Children[0], last(n)
		e.replace(mutant.Condition, 20, n, e.text(left), e.rankOf(left))
		e.replace(mutant.Condition, 22, n, e.text(right), e.rankOf(right))
		if e.rankOf(n) == orRank && e.rankOf(right) == andRank { // a || b && c
			first := right.Children[0]
			e.changeAll(mutant.Condition, 16, swapOf(left, "("+e.text(left)), swapOf(first, e.text(first)+")"))
		}
		if e.rankOf(n) == orRank && e.rankOf(left) == andRank {
			second := last(left)
			e.changeAll(mutant.Condition, 16, swapOf(second, "("+e.text(second)), swapOf(right, e.text(right)+")"))
		}
		if e.rankOf(n) == orRank && e.operatorOf(left) == "==" && right.Is("Number", "CharLiteral") { // x == 1 || 2
			e.retype(mutant.Condition, 3, right, e.joined(e.text(left.Children[0]), "==", e.text(right)))
		}
	}
	isPlain := n.Is("Identifier", "CallExpression", "SubscriptExpression", "FieldExpression")
	if e.isTest(n) && isPlain && !n.Parent.Is("UnaryExpression") && e.isPure(n) {
		e.replace(mutant.Condition, 24, n, "!"+e.text(n), prefixRank)
		if e.typeOf(n).isInteger() {
			e.extend(mutant.Condition, 28, n, ">", "0")
			e.extend(mutant.Condition, 34, n, ">", "1")
			e.extend(mutant.Condition, 34, n, "==", "1")
		}
	}
	if !e.isCondition(n) || !e.isPure(n) {
		return
	}
	if e.operatorOf(n) != "" && n.Child("CompareOp") == nil {
		e.replace(mutant.Condition, 36, n, "!("+e.text(n)+")", prefixRank)
	}
	isLoop := n.Parent.Is("ForStatement") || n.Parent.Parent.Is(loops...)
	for _, part := range e.parts(n) {
		oddness := part.oddness + 14*boolToInt(isLoop)
		if part.mayNarrow {
			e.extend(mutant.Condition, oddness, n, "&&", part.text)
		}
		if part.mayWiden && !isLoop {
			e.extend(mutant.Condition, oddness, n, "||", part.text)
		}
	}
}

// part is a test that a condition may lack.
type part struct {
	other
	mayNarrow, mayWiden bool
}

// parts returns tests of the usual edge cases, and the program's other tests.
func (e *editor) parts(n *grammar.Node) (parts []part) {
	var subjects []string
	for inner := range n.All() {
		isWhole := inner.Is("Identifier", "SubscriptExpression") && e.isValue(inner) && !e.isConstant(inner)
		if isWhole && e.typeOf(inner).isInteger() && !slices.Contains(subjects, e.text(inner)) && len(subjects) < 3 {
			subjects = append(subjects, e.text(inner))
		}
	}
	for _, v := range e.numbersAt(n, 3) {
		if !slices.Contains(subjects, v.name) && !v.isConstant {
			subjects = append(subjects, v.name)
		}
	}
	for i, subject := range subjects[:min(len(subjects), 4)] {
		edge := func(oddness int, value string) {
			parts = append(parts, part{other{e.joined(subject, "!=", value), oddness + 4*i}, true, false},
				part{other{e.joined(subject, "==", value), oddness + 4*i + 2}, false, true})
		}
		parts = append(parts, part{other{e.joined(subject, ">", "0"), 36 + 4*i}, true, false})
		edge(38, "0")
		edge(42, "1")
		edge(54, "2")
		for _, earlier := range subjects[:i] {
			edge(44, earlier)
			for _, sign := range []string{"<", "<=", ">", ">="} {
				parts = append(parts, part{other{e.joined(earlier, sign, subject), 52 + 4*i}, true, false})
			}
		}
	}
	for i, test := range e.otherTests(n) {
		parts = append(parts, part{other{test, 46 + 2*i}, true, true})
	}
	return parts
}

// otherTests returns the function's comparisons and flags that mean the same in a node's place.
func (e *editor) otherTests(n *grammar.Node) (tests []string) {
	const most = 4
	for _, v := range e.nearest(n) {
		if v.valueType.is(boolean) && len(tests) == 0 && !v.isConstant {
			tests = append(tests, v.name, "!"+v.name)
		}
	}
	for test := range n.Around(callables...).All() {
		if test.Is("BinaryExpression") && test.Child("CompareOp") != nil && !isWithin(test, n) && len(tests) < most &&
			!e.isLoopsBound(test) && e.isPure(test) && e.canMove(test, n) && !slices.Contains(tests, e.text(test)) {
			tests = append(tests, e.text(test))
		}
	}
	return tests
}

// canMove reports whether some code would name the same variables in another node's place.
func (e *editor) canMove(code, to *grammar.Node) bool {
	for n := range code.All() {
		if v := e.variableOf(n); v != nil && !isWithin(v.scope, code) && !e.canName(v, to) {
			return false
		}
	}
	return !has(code, "LambdaExpression", "LabeledStatement", grammar.Error)
}
