package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

// addGuards puts in an abs, a max, a remainder or a cast that was forgotten, and takes out one that does harm.
func (e *editor) addGuards(n *grammar.Node) {
	t := e.typeOf(n)
	if n.Is("AssignmentExpression") && t.isNumber() {
		e.keepBest(n)
	}
	if !t.isNumber() || !e.isValue(n) || n.Is("Number", "ParenthesizedExpression", "AssignmentExpression") {
		return
	}
	isResult := e.isResult(n)
	if isDifference := e.operatorOf(n) == "-"; isDifference || isResult {
		e.keepPositive(n, 18+22*boolToInt(!isDifference))
	}
	if isResult {
		e.bound(n)
	}
	if e.isAllIntegers(n) {
		e.addRemainders(n, isResult)
		e.widenArithmetic(n)
	}
	name, arguments := e.calleeOf(n), []*grammar.Node(nil)
	if name != "" {
		arguments = argumentsOf(n)
	}
	for _, argument := range arguments {
		isIdle := e.operatorOf(n.Parent) == "=" && e.text(n.Parent.Children[0]) == e.text(argument)
		if oneOf(name, "abs llabs fabs min max ceil floor round sqrt") && !isIdle &&
			e.keepsType(n, e.typeOf(argument)) {
			e.replace(mutant.Guard, 30, n, e.text(argument), e.rankOf(argument))
		}
	}
	if n.Is("CastExpression") && e.keepsType(n, e.typeOf(last(n))) {
		e.replace(mutant.WiderType, 35, n, e.text(last(n)), e.rankOf(last(n)))
	}
	if t.is(floating) && (isResult || oneOf(name, "pow sqrt")) && e.keepsType(n, longType) {
		e.makeWhole(n)
	}
	if oneOf(name, "size length strlen") && n.Parent.Is("BinaryExpression") && !e.needsOneTypeAround(n) {
		e.replace(mutant.WiderType, 30-20*boolToInt(e.operatorOf(n.Parent) == "-"), n, "(int)"+e.text(n), prefixRank)
	}
	if name == "accumulate" && len(arguments) > 1 && e.text(arguments[len(arguments)-1]) == "0" {
		e.retype(mutant.WiderType, 2, arguments[len(arguments)-1], "0LL")
	}
}

// isResult reports whether an expression is stored, printed or returned as it is.
func (e *editor) isResult(n *grammar.Node) bool {
	parent := n.Parent
	if parent.Is("ParenthesizedExpression") {
		return e.isResult(parent)
	}
	return e.isPrinted(n) || parent.Is("ReturnStatement") || e.isAssigned(n) && !e.isInLoopsHead(n)
}

func (e *editor) isInLoopsHead(n *grammar.Node) bool {
	loop := n.Around(loops...)
	return loop != nil && !isWithin(n, bodyOf(loop))
}

func (e *editor) isPrinted(n *grammar.Node) bool {
	parent := n.Parent
	return e.operatorOf(parent) == "<<" && e.typeOf(parent).is(stream) ||
		parent.Is("ArgumentList") && oneOf(e.calleeOf(parent.Parent), "printf print")
}

// zeroOf is written so that max takes it beside a value of the type.
func zeroOf(t valueType, digits string) string {
	switch t.name {
	case "int":
		return digits
	case "long long":
		return digits + "LL"
	case "long":
		return digits + "L"
	case "double":
		return digits + ".0"
	default:
		return ""
	}
}

// extreme writes a min or a max, as a choice where the program has no such function.
func (e *editor) extreme(name, a, b string) (string, rank) {
	if function := e.library(name); function != "" {
		return e.called(function, a, b), atomRank
	}
	sign := map[string]string{"min": "<", "max": ">"}[name]
	return e.joined(a, sign, b) + " ? " + a + " : " + b, assignmentRank
}

func (e *editor) isPure(n *grammar.Node) bool {
	for inner := range n.All() {
		if inner.Is("UpdateExpression", "AssignmentExpression") || e.typeOf(inner).is(stream) ||
			oneOf(e.calleeOf(inner), "scanf getchar getline gets fgets next_permutation") {
			return false
		}
	}
	return true
}

func (e *editor) keepPositive(n *grammar.Node, oddness int) {
	t, whole := e.typeOf(n), n
	if n.Parent.Is("ParenthesizedExpression") {
		whole = n.Parent
	}
	if zeroOf(t, "0") == "" || !e.isPure(n) || e.isTest(n) {
		return
	}
	if last(n).Is("Number") && n.Is("BinaryExpression") {
		oddness += 12
	}
	if abs := e.library("abs"); abs != "" && (!e.isC || t.is(narrow)) {
		e.replace(mutant.Guard, oddness, whole, e.called(abs, e.text(n)), atomRank)
	}
	text, r := e.extreme("max", e.operand(n, shiftRank), zeroOf(t, "0"))
	e.replace(mutant.Guard, oddness, whole, text, r)
	text, r = e.extreme("max", e.operand(n, shiftRank), zeroOf(t, "1"))
	e.replace(mutant.Guard, oddness+18, whole, text, r)
}

// bound keeps a result within another number.
func (e *editor) bound(n *grammar.Node) {
	for i, v := range e.numbersAt(n, 4) {
		isNamed := slices.ContainsFunc(v.uses, func(use *grammar.Node) bool { return isWithin(use, n) })
		if v.valueType.name != e.typeOf(n).name || isNamed && e.rankOf(n) == atomRank || !e.isPure(n) {
			continue
		}
		for _, name := range []string{"min", "max"} {
			text, r := e.extreme(name, e.operand(n, shiftRank), v.name)
			e.replace(mutant.Guard, 48+3*i, n, text, r)
		}
	}
	if !n.Parent.Is("BinaryExpression") || e.isPrinted(n) {
		e.replace(mutant.Operator, 50, n, "-"+e.operand(n, atomRank), prefixRank)
	}
}

// keepBest turns best = x into best = max(best, x).
func (e *editor) keepBest(n *grammar.Node) {
	left, right := n.Children[0], last(n)
	if e.operatorOf(n) != "=" || n.Around(loops...) == nil && n.Around("IfStatement") == nil || e.isInLoopsHead(n) ||
		right.Is("Number") || oneOf(e.calleeOf(right), "min max") || !e.typeOf(right).isNumber() || !e.isPure(right) ||
		!e.isPure(left) {
		return
	}
	value := e.operand(right, shiftRank)
	if own := e.typeOf(left); own.name != e.typeOf(right).name && !e.isC {
		value = "(" + strings.Replace(own.name, "long long", e.longName(), 1) + ")" + e.operand(right, prefixRank)
	}
	for _, name := range []string{"min", "max"} {
		text, r := e.extreme(name, e.text(left), value)
		e.replace(mutant.Guard, 20, right, text, r)
	}
}

func (e *editor) addRemainders(n *grammar.Node, isResult bool) {
	operator := e.operatorOf(n)
	if operator == "%" {
		left, modulus := unwrapped(n.Children[0]), e.text(last(n))
		oddness := 30 - 18*boolToInt(strings.Contains(e.text(left), "-"))
		sum := e.joined(e.operand(left, sumRank), "+", modulus)
		e.replace(mutant.Guard, oddness, n.Children[0], sum, sumRank)
		e.replace(mutant.Guard, oddness+4, n, e.joined("("+e.joined(e.text(n), "+", modulus)+")", "%", modulus),
			productRank)
		return
	}
	for _, modulus := range e.moduli[:min(len(e.moduli), 2)] {
		v := e.lookUp(modulus, n.Start)
		if e.named[modulus] != nil && (v == nil || !e.canName(v, n)) || e.isModulus(n) || e.needsOneTypeAround(n) {
			continue
		}
		if isResult || operator == "*" && !n.Parent.Is("ParenthesizedExpression") && e.operatorOf(n.Parent) != "%" {
			e.extend(mutant.Guard, 20-10*boolToInt(e.isPrinted(n)), n, "%", modulus)
		}
		if isResult && (operator == "-" || e.isPrinted(n)) {
			sum := e.joined(e.operand(n, sumRank), "+", modulus)
			e.replace(mutant.Guard, 22, n, e.joined("("+sum+")", "%", modulus), productRank)
		}
	}
}

// needsOneTypeAround reports whether a wider type of an expression would reach a min, a max or braces.
func (e *editor) needsOneTypeAround(n *grammar.Node) bool {
	for n.Parent.Is("BinaryExpression", "ParenthesizedExpression", "UnaryExpression") && e.typeOf(n.Parent).isNumber() {
		n = n.Parent
	}
	return !e.keepsType(n, valueType{class: wide, name: "another"})
}

// widenArithmetic has an operation done in 64 bits, or in real numbers.
func (e *editor) widenArithmetic(n *grammar.Node) {
	operator := e.operatorOf(n)
	if !n.Is("BinaryExpression") || e.needsOneTypeAround(n) {
		return
	}
	first := n.Children[0]
	for first.Is("BinaryExpression") && e.rankOf(first) == e.rankOf(n) {
		first = first.Children[0]
	}
	cast := func(oddness int, format string, change mutant.Change) {
		e.changeAll(mutant.WiderType, oddness, append(e.formatFor(n, format), change)...)
	}
	switch {
	case !e.typeOf(n).is(narrow):
	case first.Is("Number") && oneOf(operator, "<< *"):
		cast(6, "lld", swapOf(first, e.text(first)+"LL"))
	case operator == "*":
		cast(8, "lld", swapOf(first, e.joined("1LL", "*", e.text(first))))
	case operator == "+" && !last(n).Is("Number"):
		cast(30, "lld", swapOf(first, "("+e.longName()+")"+e.operand(first, prefixRank)))
	}
	if operator == "/" && e.mayBeReal(n) {
		if divisor := last(n); divisor.Is("Number") && strings.Trim(e.text(divisor), "0123456789") == "" {
			cast(14, "f", swapOf(divisor, e.text(divisor)+".0"))
		}
		cast(16, "f", swapOf(first, "(double)"+e.operand(first, prefixRank)))
	}
}

// mayBeReal reports whether all that is done with an expression can be done with a double.
func (e *editor) mayBeReal(n *grammar.Node) bool {
	if strings.Contains(e.text(n), "%") {
		return false
	}
	for n.Parent.Is("ParenthesizedExpression") || oneOf(e.operatorOf(n.Parent), "+ - * /") {
		n = n.Parent
	}
	return e.isPrinted(n) || n.Parent.Child("CompareOp") != nil ||
		oneOf(e.calleeOf(n.Parent.Parent), "ceil round sqrt pow") ||
		e.isAssigned(n)
}

// makeWhole rounds a real number, which would be printed as 1e+06 or cut down.
func (e *editor) makeWhole(n *grammar.Node) {
	format := e.formatFor(n, "lld")
	cast := e.replacement(n, "("+e.longName()+")"+e.operand(n, prefixRank), prefixRank)
	e.changeAll(mutant.WiderType, 20, append(format, cast)...)
	if !e.isTaken("round") && e.includes("math") {
		e.replace(mutant.Guard, 28, n, e.called("round", e.text(n)), atomRank)
		e.replace(mutant.Guard, 32, n, e.called("ceil", e.text(n)), atomRank)
	}
}
