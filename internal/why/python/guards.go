package python

import (
	"strings"

	"upsolve/internal/why/mutant"
)

// wrap adds what a value may have been left without: abs(), a bound, a remainder, an order, a copy.
func (e *editor) wrap(n *node) {
	if e.isConstant(n) || isCondition(n) {
		return
	}
	switch own := e.typeOf(n); {
	case own.mayBeNumber():
		e.wrapNumber(n)
	case own.is("str"):
		e.wrapText(n)
	case own.isCollection() || own.is("dict_keys", "dict_values", "dict_items"):
		e.wrapCollection(n)
	}
}

func (e *editor) wrapNumber(n *node) {
	x, parent := e.own(n), wrapped(n).Parent
	isPrinted := e.isArgumentOf(n, "print")
	isResult := e.isResult(n)
	isBound := e.isArgumentOf(n, "range") || parent.Is("Slice")
	isDifference := e.hasOperator(n, "-") && !e.isArgumentOf(n, "abs")
	if isDifference || isResult {
		e.put(mutant.Guard, 32+oddIf(!isDifference, 24)+oddIf(e.isConstant(lastOrSelf(n)), 20), n, e.call("abs", x))
		e.put(mutant.Guard, 34+oddIf(!isDifference, 14), n, e.call("max", integer(0), x))
	}
	if isResult {
		e.put(mutant.Guard, 60, n, e.call("max", integer(1), x))
	}
	if e.typeOf(n).is("float") && !e.isArgumentOf(n, "int") {
		e.put(mutant.Function, 18+oddIf(!isPrinted, 20), n, e.call("int", x))
		e.put(mutant.Function, 26+oddIf(!isPrinted, 20), n, e.call("round", x))
		if strings.Contains(e.code, "import math") {
			e.put(mutant.Function, 36, n, e.call("math.ceil", x))
		}
	}
	if isPrinted {
		e.format(n)
	}
	if isResult || isBound {
		for _, other := range e.numbersAt(n, 6) {
			if other.text != x.text {
				oddness := 58 + other.oddness - oddIf(isPrinted, 8)
				e.put(mutant.Guard, oddness, n, e.call("min", x, other.expression))
				e.put(mutant.Guard, oddness+2+oddIf(isBound, 10), n, e.call("max", x, other.expression))
			}
		}
	}
	if (isResult || parent.Is("Subscript") && n.Is("BinaryExpression")) && !e.hasOperator(n, "%") {
		e.takeRemainder(n, isPrinted)
	}
}

func lastOrSelf(n *node) *node {
	if n.Is("BinaryExpression") {
		return last(n)
	}
	return n
}

func (e *editor) takeRemainder(n *node, isPrinted bool) {
	for _, modulus := range e.moduli(n) {
		if !e.isAbsurd(e.own(n), "%", modulus.expression) {
			e.put(mutant.Guard, oddIf(!isPrinted, 24)+modulus.oddness, n, e.binary(e.own(n), "%", modulus.expression))
		}
	}
	if n.Is("BinaryExpression") {
		for _, other := range e.numbersAt(n, 3) {
			e.put(mutant.Guard, 56+other.oddness, n, e.binary(e.own(n), "%", other.expression))
		}
	}
}

// format prints a number with leading zeros, or with so many digits after its point.
func (e *editor) format(n *node) {
	if strings.ContainsAny(e.text(n), "\"'\n\\#") {
		return
	}
	for _, format := range formatsOf(e.typeOf(n)) {
		e.put(mutant.Function, format.oddness, n, atom("f"+e.quoted("{"+e.text(n)+":"+format.text+"}")))
	}
}

func (e *editor) wrapText(n *node) {
	x, parent := e.own(n), wrapped(n).Parent
	if e.functionOf(n) == "str" {
		for width := range int64(3) {
			e.put(mutant.Function, 32, n, e.call(x.text+".zfill", integer(width+2)))
		}
	}
	if e.isArgumentOf(n, "print") || parent.Is("AssignStatement") || e.isComparison(parent) {
		handicap := oddIf(e.isComparison(parent), 12)
		e.put(mutant.Function, 44+handicap, n, atom(x.within(ofAtom)+"[::-1]"))
		if !e.isComparison(parent) || !strings.ContainsAny(e.text(parent), `"'`) {
			e.put(mutant.Function, 40+handicap, n, e.call("int", x))
		}
		e.put(mutant.Function, 48+handicap, n, e.call(x.within(ofAtom)+".upper"))
		e.put(mutant.Function, 48+handicap, n, e.call(x.within(ofAtom)+".lower"))
	}
}

func (e *editor) wrapCollection(n *node) {
	x, parent, own := e.own(n), wrapped(n).Parent, e.typeOf(n)
	isKept := parent.Is("AssignStatement") || e.isArgumentOf(n, "append")
	if isKept && n.Is("VariableName", "MemberExpression") && !own.is("tuple") {
		e.put(mutant.Function, 14, n, e.call(x.within(ofAtom)+".copy"))
		if strings.HasPrefix(string(own), "list list") {
			e.put(mutant.Function, 16, n, atom("[row[:] for row in "+x.within(ofOr)+"]"))
		}
	}
	if row := n.Children; e.hasOperator(n, "*") && row[0].Is("ArrayExpression") && len(row[0].Children) == 3 {
		// All rows of [[0] * m] * n are one list.
		if item := row[0].Children[1]; e.typeOf(item).isCollection() && !e.typeOf(item).is("str", "tuple") {
			e.put(mutant.Function, 0, n, atom("["+e.text(item)+" for _ in range("+e.text(bare(last(n)))+")]"))
		}
	}
	isWalked := n.Sibling(-1).Is("in", "*") && !parent.Is("BinaryExpression") || e.isArgumentOf(n, "join", "enumerate")
	isFresh := n.Is("ArrayExpression") || e.hasOperator(n, "*")
	if (isWalked || isKept || e.isComparison(parent)) && !isFresh && e.functionOf(n) != "sorted" {
		handicap := oddIf(!isWalked && !e.readsInput(n), 14)
		e.put(mutant.Function, 40+handicap-oddIf(own.is("set"), 24)-oddIf(e.readsInput(n), 22), n, e.call("sorted", x))
		if own.is("list") {
			e.put(mutant.Function, 42+handicap, n, atom(x.within(ofAtom)+"[::-1]"))
			e.put(mutant.Function, 40+handicap, n, atom(x.within(ofAtom)+"[1:]"))
		}
	}
	isCounted := e.isArgumentOf(n, "len", "sum", "sorted")
	if own.is("list") && !isFresh && (isWalked || isCounted || isKept && e.readsInput(n)) {
		e.put(mutant.Function, 42, n, e.call("set", x))
	}
	if own.is("list") && e.isArgumentOf(n, "min", "max", "sum") {
		e.put(mutant.Function, 40, n, atom(x.within(ofAtom)+"[1:]"))
	}
	if own.is("dict", "defaultdict", "Counter") && (isWalked || e.isArgumentOf(n, "min", "max", "sum")) {
		e.put(mutant.Function, 24, n, e.call(x.within(ofAtom)+".values"))
	}
	if e.isArgumentOf(n, "print") {
		for _, function := range []string{"len", "sum", "max", "min"} {
			e.put(mutant.Function, 36, n, e.call(function, x))
		}
	}
}
