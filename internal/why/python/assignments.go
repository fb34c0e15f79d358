package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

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

// readInstead is for a value that was put there to try the program, in place of the input.
func (e *editor) readInstead(n *node, reading string) {
	if isPlainAssignment(n.Parent) && n.Parent.Parent.Is("Script") {
		e.put(mutant.Function, oddIf(e.readsInput(e.root), 42), n, atom(reading))
	}
}
