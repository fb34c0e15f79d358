package cpp

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

// integerOf reads a literal, even one such as 1e9.
func integerOf(literal string) (int64, bool) {
	digits := strings.TrimRight(strings.ReplaceAll(literal, "'", ""), "uUlL")
	if value, err := strconv.ParseInt(digits, 0, 64); err == nil {
		return value, true
	}
	value, err := strconv.ParseFloat(digits, 64)
	isInteger := err == nil && !strings.Contains(digits, ".") && value == math.Trunc(value) && math.Abs(value) < 9e18
	return int64(value), isInteger && isDigit(digits[0])
}

func itoa(n int64) string { return strconv.FormatInt(n, 10) }

var usualModuli = []int64{1_000_000_007, 998_244_353}

// survey notes the program's constants and its way of spacing.
func (e *editor) survey() {
	spaced := 0
	add := func(list *[]string, text string) {
		if !slices.Contains(*list, text) {
			*list = append(*list, text)
		}
	}
	for _, definition := range e.live {
		for n := range definition.All() {
			switch {
			case n.Is("ArithOp", "CompareOp") && n.Parent.Is("BinaryExpression") && e.code[n.Start-1] == ' ':
				spaced++
			case n.Is("ArithOp", "CompareOp") && n.Parent.Is("BinaryExpression"):
				spaced--
			case n.Is("Number") && n.Around("ArrayDeclarator") == nil:
				add(&e.constants, e.text(n))
			case n.Is("String") && !e.isOffLimits(n) && !strings.Contains(e.text(n), "%"):
				add(&e.strings, e.text(n))
			case n.Is("CharLiteral"):
				add(&e.letters, e.text(n))
			}
			if oneOf(e.operatorOf(n), "% %=") && e.isModulus(last(n)) {
				add(&e.moduli, e.text(last(n)))
			}
		}
	}
	if spaced >= 0 {
		e.space = " "
	}
	for _, t := range e.Tokens {
		isKnown := e.Macros[t.Text] != nil || len(e.named[t.Text]) == 1 && e.named[t.Text][0].isGlobal()
		if len(e.moduli) == 0 && strings.EqualFold(t.Text, "mod") && isKnown && e.hasUsualModulus() {
			add(&e.moduli, t.Text)
		}
	}
	for _, number := range e.problem.Numbers {
		if len(e.moduli) == 0 && slices.Contains(usualModuli, number) {
			add(&e.moduli, itoa(number))
		}
	}
}

func (e *editor) hasUsualModulus() bool {
	return slices.ContainsFunc(e.problem.Numbers, func(n int64) bool { return slices.Contains(usualModuli, n) })
}

func (e *editor) isModulus(n *grammar.Node) bool {
	value, _ := integerOf(e.text(n))
	v := e.variableOf(n)
	return e.typeOf(n).isInteger() && (value > 1000 || n.Is("Identifier") &&
		(v == nil || v.isConstant || strings.EqualFold(v.name, "mod")))
}

// keepsType reports whether a value of a type may stand in a node's place.
func (e *editor) keepsType(n *grammar.Node, t valueType) bool {
	own := e.typeOf(n)
	for n.Parent.Is("ParenthesizedExpression") {
		n = n.Parent
	}
	switch parent := n.Parent; {
	case own.name == t.name:
		return true
	case parent.Is("ArgumentList", "InitializerList") && e.needsOneType(parent),
		parent.Is("ReturnStatement") && e.hasDeducedType(parent):
		return false
	default:
		return t.isScalar() && (own.is(floating) || !t.is(floating))
	}
}

func (e *editor) needsOneType(list *grammar.Node) bool {
	return list.Is("InitializerList") ||
		oneOf(e.calleeOf(list.Parent), "min max __gcd clamp chmin chmax swap minmax") && !e.isC
}

func (e *editor) editValue(n *grammar.Node) {
	switch t := e.typeOf(n); {
	case n.Is("Number"):
		e.editNumber(n)
	case n.Is("True", "False"):
		e.retype(mutant.Constant, 18, n, strconv.FormatBool(n.Is("False")))
	case t.isNumber() && e.isValue(n) && !n.Is("ParenthesizedExpression", "AssignmentExpression", "UpdateExpression") &&
		!e.isTest(n):
		e.shift(n)
	}
}

// shift adds and takes one, and less often something else.
func (e *editor) shift(n *grammar.Node) {
	parent := n.Parent
	isTerm := parent.Is("BinaryExpression") && e.rankOf(parent) == sumRank && e.typeOf(parent).isNumber()
	if isTerm || e.isModulus(n) && oneOf(e.operatorOf(parent), "% %=") || parent.Is("CastExpression") {
		return
	}
	oddness := 14
	switch {
	case e.typeOf(n).is(floating):
		oddness = 40
	case parent.Child("CompareOp") != nil && parent.Children[0] == n:
		oddness = 28
	case parent.Is("BinaryExpression") && e.rankOf(parent) == productRank && oneOf(e.operatorOf(parent), "% *"):
		oddness = 22
	case parent.Is("BinaryExpression") && e.rankOf(parent) != orderRank && e.rankOf(parent) != shiftRank:
		oddness = 18
	}
	if e.rankOf(n) != sumRank || !last(n).Is("Number") {
		e.extend(mutant.OffByOne, oddness, n, "+", "1")
		e.extend(mutant.OffByOne, oddness, n, "-", "1")
		e.extend(mutant.Constant, oddness+35, n, "+", "2")
	}
	isWhole := !parent.Is("BinaryExpression") || e.rankOf(parent) < sumRank
	if !isWhole || parent.Is("SubscriptExpression") && e.rankOf(n) == atomRank && oddness > 14 {
		return
	}
	e.extend(mutant.Operator, oddness+32, n, "*", "2")
	e.extend(mutant.Operator, oddness+34, n, "/", "2")
	if n.Is("Identifier") {
		for _, constant := range []string{"0", "1"} {
			if e.keepsType(n, intType) {
				e.retype(mutant.Constant, oddness+28, n, constant)
			}
		}
	}
	if !parent.Is("SubscriptExpression", "ArgumentList") {
		for i, v := range e.numbersAt(n, 4) {
			if e.keepsType(n, common(v.valueType, e.typeOf(n))) && v.name != e.text(n) {
				e.extend(mutant.Operator, oddness+42+2*i, n, "+", v.name)
				e.extend(mutant.Operator, oddness+42+2*i, n, "-", v.name)
			}
		}
	}
}

func (e *editor) editNumber(n *grammar.Node) {
	literal := e.text(n)
	isExitStatus := n.Parent.Is("ReturnStatement") && e.functionName(n.Around(callables...)) == "main"
	if isExitStatus || n.Parent.Is("ArgumentList") && oneOf(e.calleeOf(n.Parent.Parent), "exit malloc") &&
		literal == "0" ||
		literal == "0" && e.mayBeNull(n) {
		return
	}
	whole := n
	if n.Parent.Is("UnaryExpression") && e.text(n.Parent.Children[0]) == "-" {
		whole = n.Parent
	}
	isTerm := e.rankOf(whole.Parent) == sumRank || oneOf(e.operatorOf(whole.Parent), "+= -=")
	isFactor := e.rankOf(whole.Parent) == productRank
	for _, o := range e.otherNumbers(e.text(whole), whole) {
		value, _ := integerOf(o.text)
		switch {
		case isTerm && value <= 0, isFactor && value <= 1 && !literalType(o.text).is(floating):
		case !e.keepsType(whole, literalType(strings.TrimPrefix(o.text, "-"))) && !e.isAssigned(whole):
		case e.calleeOf(whole.Parent.Parent) == "setprecision" && value < 10:
		default:
			e.replace(mutant.Constant, o.oddness, whole, o.text, prefixRank)
		}
	}
	for i, v := range e.numbersAt(n, 5) {
		if e.keepsType(whole, v.valueType) && !whole.Parent.Is("InitializerList") {
			e.retype(mutant.Variable, 40+3*i, whole, v.name)
		}
	}
}

// mayBeNull reports whether a 0 may stand for a pointer.
func (e *editor) mayBeNull(n *grammar.Node) bool {
	parent := n.Parent
	if parent.Is("ReturnStatement") {
		return n.Around(callables...).Child("PointerDeclarator") != nil
	}
	isCompared := parent.Is("AssignmentExpression") || parent.Child("CompareOp") != nil
	return isCompared && e.typeOf(parent.Children[0]).is(array) ||
		oneOf(e.calleeOf(parent.Parent), "time tie strtol strtok")
}

func (e *editor) isAssigned(n *grammar.Node) bool {
	return n.Parent.Is("InitDeclarator") || oneOf(e.operatorOf(n.Parent), "= += -= *=")
}

// otherNumbers returns what a literal may have been meant to be. Its node may be nil.
func (e *editor) otherNumbers(literal string, n *grammar.Node) (others []other) {
	unsigned := strings.TrimLeft(literal, "- ")
	value, isInteger := integerOf(unsigned)
	if !isInteger {
		return otherReals(literal)
	}
	if unsigned != literal {
		value = -value
	}
	suffix := unsigned[len(strings.TrimRight(unsigned, "uUlL")):]
	add := func(oddness int, values ...int64) {
		for _, v := range values {
			if v != value {
				others = append(others, other{itoa(v) + suffix, oddness})
			}
		}
	}
	size := max(value, -value)
	if size < 1e7 || strings.Contains(unsigned, "99") {
		add(10, value+1)
		add(10+8*boolToInt(value == 0), value-1)
		add(34, value+2, value-2)
	}
	add(28+15*boolToInt(size > 2), 0, 1)
	isStart := n == nil || e.isAssigned(n) || n.Parent.Is("ArgumentList", "ReturnStatement")
	if size >= 10 && size < 9e17 {
		if exponent := pattern.Groups(`^(-?\d+[eE]\+?)(\d+)$`, literal); exponent != nil {
			power, _ := strconv.ParseInt(exponent[1], 10, 64)
			others = append(others, other{exponent[0] + itoa(power+1), 16}, other{exponent[0] + itoa(power-1), 28})
			others = append(others, other{"2" + strings.TrimLeft(unsigned, "0123456789"), 26})
		} else {
			add(20+10*boolToInt(value%10 != 0), value*10)
			add(32, value*2, value/10)
		}
	}
	if isStart {
		others = append(others, infinities(value, n != nil && e.isNarrowPlace(n))...)
	}
	if size > 1e6 && size%10 != 0 {
		add(10, usualModuli...)
	}
	for i, number := range e.problem.Numbers[:min(len(e.problem.Numbers), 8)] {
		if size > 2 && number > 2 {
			add(26+2*i, number)
			add(34+2*i, number+1)
		}
	}
	for i, constant := range e.constants[:min(len(e.constants), 8)] {
		if number, isInteger := integerOf(constant); isInteger && number > 1 {
			add(38+i+10*boolToInt(size < 2), number)
		}
	}
	if size >= 2 && size <= 12 {
		add(48, value+3, value*2)
	}
	return others
}

// infinities are for the start of a search for the least or the greatest.
func infinities(value int64, isNarrow bool) (others []other) {
	large := []string{"1e18", "4e18"}
	if isNarrow {
		large = []string{"1e9", "2e9"}
	}
	for i, infinity := range large {
		size, _ := integerOf(infinity)
		switch {
		case value > 2 && size > value:
			others = append(others, other{infinity, 14 + 6*i + 12*boolToInt(value < 100)})
		case value <= 0 && -size < value:
			others = append(others, other{"-" + infinity, 24 + 14*i - 10*boolToInt(value < 0)})
		}
	}
	if value == 0 {
		others = append(others, other{large[0], 42})
	}
	return others
}

func (e *editor) isNarrowPlace(n *grammar.Node) bool {
	switch parent := n.Parent; {
	case parent.Is("AssignmentExpression"):
		return !e.typeOf(parent.Children[0]).is(wide, floating)
	case parent.Is("InitDeclarator"):
		return !e.declaredType(parent.Parent).is(wide, floating)
	default:
		return true
	}
}

func otherReals(literal string) []other {
	value, _ := strconv.ParseFloat(strings.TrimRight(literal, "fFlL"), 64)
	switch {
	case math.Abs(value-math.Pi) < 0.01:
		return []other{{"3.14159265358979323846", 5}}
	case value > 0 && value < 0.02:
		return []other{{"1e-9", 15}, {"1e-12", 20}, {"1e-6", 25}, {"0", 30}}
	default:
		return []other{{strconv.FormatFloat(value+1, 'f', 1, 64), 30}, {strconv.FormatFloat(value-1, 'f', 1, 64), 30}}
	}
}

func boolToInt(b bool) int {
	if b {
		return 1
	}
	return 0
}
