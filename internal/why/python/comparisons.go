package python

import (
	"strings"

	"upsolve/internal/why/mutant"
)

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

func (e *editor) editComparison(n *node) {
	operator := e.operator(n)
	left, right := e.operands(n)
	hasOrder := e.typeOf(left).mayBeNumber() || e.typeOf(left).is("set")
	for _, other := range comparisonTwins[operator] {
		if e.isAbsurd(e.own(left), other.text, e.own(right)) {
			continue
		}
		isNewOrder := strings.ContainsAny(other.text, "<>") && !strings.ContainsAny(operator, "<>")
		change := e.between(n.Children[1].Start, right.Sibling(-1).End, other.text)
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
			e.add(mutant.Function, 25, e.passedTo("int", left), e.passedTo("int", right))
		}
	}
	if e.typeOf(left).isNumber() && strings.ContainsAny(operator, "<>") && !e.isConstant(left) &&
		!e.isConstant(right) && !strings.Contains(e.text(n), "abs(") {
		e.add(mutant.Guard, 52, e.passedTo("abs", left), e.passedTo("abs", right))
	}
	if e.isComparison(n.Children[0]) {
		e.breakChain(n)
	}
}

func (e *editor) passedTo(function string, n *node) mutant.Change {
	return e.replaced(n, e.call(function, e.own(n)))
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
