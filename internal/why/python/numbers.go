package python

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/why/mutant"
)

// shift adds ± 1 to a whole sum, and with more oddness another term or factor.
func (e *editor) shift(n *node) {
	place := wrapped(n)
	parent := place.Parent
	_, isLiteral := e.own(n).integer()
	if isLiteral || !e.typeOf(n).mayBeNumber() || isCondition(n) || e.hasOperator(parent, "+", "-") ||
		parent.Is("UnaryExpression") || e.isConstant(n) && e.isConstant(parent) {
		return
	}
	up, down, isBound := 34, 36, false
	switch {
	case e.isArgumentOf(place, "range"):
		up, down, isBound = 4, 16, true
	case parent.Is("Slice"):
		up, down, isBound = 18, 22, true
	case parent.Is("Subscript"):
		up, down = 30, 28
	case e.isComparison(parent):
		up, down = 32, 32
		if place != last(parent) && !e.hasOperator(parent, "in", "not in") && !e.hasOperator(n, "+", "-") {
			up, down = 48, 48 // the same as on the other side
		}
	case e.isArgumentOf(place, "print") || parent.Is("AssignStatement", "ReturnStatement"):
		up, down = 26, 30
	case parent.Is("BinaryExpression"):
		up, down = 38, 38
	}
	handicap := oddIf(!e.typeOf(n).is("int"), 10)
	for _, step := range []struct {
		amount  int64
		oddness int
	}{{1, up}, {-1, down}, {2, up + 22}, {-2, down + 28}} {
		shifted := e.plus(n, step.amount)
		isFolded := len(shifted.text) <= len(e.text(n))
		if step.amount%2 != 0 || isFolded || isBound {
			e.put(mutant.OffByOne, step.oddness+handicap-oddIf(isFolded && !isBound, 8), n, shifted)
		}
	}
	e.addTerm(n, isBound)
}

// isResult reports whether a value is kept, returned or printed.
func (e *editor) isResult(n *node) bool {
	return wrapped(n).Parent.Is("AssignStatement", "UpdateStatement", "ReturnStatement") || e.isArgumentOf(n, "print")
}

func (e *editor) addTerm(n *node, isBound bool) {
	parent := wrapped(n).Parent
	isResult := e.isResult(n) || e.isArgumentOf(n, "append")
	if parent.Is("TupleExpression", "ArrayExpression") && !e.isConstant(n) {
		e.put(mutant.Operator, 48, n, e.negated(n))
	}
	if !isResult && !isBound && !e.isComparison(parent) || e.isConstant(n) {
		return
	}
	x := e.own(n)
	e.put(mutant.Operator, 58-oddIf(isBound, 16), n, e.binary(x, "*", integer(2)))
	e.put(mutant.Operator, 54, n, e.binary(x, "//", integer(2)))
	e.put(mutant.Operator, 62, n, e.binary(x, "**", integer(2)))
	if isResult {
		e.put(mutant.Operator, 52, n, e.negated(n))
	}
	for _, other := range e.numbersAt(n, 6) {
		isUsed := slices.ContainsFunc(e.namesIn(n), func(name *node) bool { return e.text(name) == other.text })
		for _, operator := range []twin{{"+", 58}, {"-", 62}, {"*", 68}} {
			if !e.isAbsurd(x, operator.text, other.expression) && (isResult || operator.text != "*") {
				oddness := operator.oddness + other.oddness + oddIf(isUsed, 10)
				e.put(mutant.Operator, oddness, n, e.binary(x, operator.text, other.expression))
			}
		}
	}
}

func (e *editor) negated(n *node) expression {
	if n.Is("UnaryExpression") {
		return e.own(last(n))
	}
	return expression{text: "-" + e.own(n).within(ofSign), binds: ofSign}
}

// editNumber is for a number, with its sign, or for arithmetic on numbers alone.
func (e *editor) editNumber(n *node) {
	value, isConstant := e.constant(n)
	if !isConstant || n.Parent.Is("UnaryExpression") && e.isConstant(n.Parent) {
		return
	}
	isPart := e.isConstant(wrapped(n).Parent)
	if !isPart && math.Abs(value) >= 50 {
		e.enlarge(n, value)
	}
	if !isPart && value != 0 && math.Abs(value) < 0.01 {
		e.put(mutant.Constant, 30, n, atom("1e-12"))
		e.put(mutant.Constant, 30, n, integer(0))
	}
	if whole, isInteger := e.own(n).integer(); isInteger {
		e.editInteger(n, whole, isPart)
	}
	if isPart {
		return
	}
	for _, number := range e.problemNumbers() {
		oddness := 54 + oddIf(math.Abs(value) < 3, 16)
		if isMistyped(int64(value), number) {
			oddness = 14
		}
		e.put(mutant.Constant, oddness, n, e.written(number))
		if e.isArgumentOf(n, "range") || value >= 50 && e.isStartingValue(n) {
			e.put(mutant.Constant, oddness-4, n, e.plusOne(number))
		}
	}
	if value > 1 {
		e.readInstead(n, "int(input())")
	}
	if e.isStartingValue(n) && value != 1 {
		oddness := 40 + oddIf(math.Abs(value) >= 50, 6)
		e.put(mutant.Constant, oddness, n, e.infinity(true))
		e.put(mutant.Constant, oddness+6, n, e.infinity(false))
	}
}

func (e *editor) editInteger(n *node, value int64, isPart bool) {
	parent := wrapped(n).Parent
	oddness := 24
	switch {
	case isPart:
		oddness = 34
	case e.isArgumentOf(n, "range"):
		oddness = 10
	case parent.Is("AssignStatement", "Slice") || e.isComparison(parent):
		oddness = 18
	case parent.Is("UpdateStatement"):
		oddness = 40
	}
	e.put(mutant.OffByOne, oddness, n, integer(value+1))
	e.put(mutant.OffByOne, oddness, n, integer(value-1))
	if isPart {
		return
	}
	for _, other := range []int64{0, 1, -1, 2, value + 2, value - 2, -value} {
		if other >= -1 || value < 0 || other == -value {
			e.put(mutant.Constant, oddness+30+oddIf(value > 12 && other < value-2, 12), n, integer(other))
		}
	}
	if value >= 10 && value < math.MaxInt64/10 {
		e.put(mutant.Constant, 36, n, integer(value*2))
		e.put(mutant.Constant, 30, n, integer(value*10))
		if value%10 == 0 {
			e.put(mutant.Constant, 34, n, integer(value/10))
		}
	}
	for _, other := range e.ownNumbers() {
		e.put(mutant.Constant, 50+oddIf(value < 3, 10), n, integer(other))
	}
}

// enlarge is for a bound or an infinity that is too small.
func (e *editor) enlarge(n *node, value float64) {
	isNegative := value < 0
	if e.isStartingValue(n) || math.Abs(value) >= 1e9 {
		for _, exponent := range []int64{9, 18, 30} {
			if math.Abs(value) < math.Pow10(int(exponent)) {
				power := e.binary(integer(10), "**", integer(exponent))
				if isNegative {
					power = expression{text: "-" + power.text, binds: ofSign}
				}
				e.put(mutant.Constant, 12+oddIf(exponent != 18, 8), n, power)
			}
		}
		e.put(mutant.Constant, 18, n, e.infinity(isNegative))
	}
	if _, isPlain := e.own(n).integer(); !isPlain {
		e.put(mutant.Constant, 20, n, e.binary(integer(2), "*", e.own(n)))
	}
}

func (e *editor) infinity(isNegative bool) expression {
	text := "float(" + e.quoted("inf") + ")"
	if isNegative {
		return expression{text: "-" + text, binds: ofSign}
	}
	return atom(text)
}

// isStartingValue reports whether a variable or a table is given it.
func (e *editor) isStartingValue(n *node) bool {
	parent := wrapped(n).Parent
	isOnlyItem := parent.Is("ArrayExpression") && len(parent.Children) == 3
	return isOnlyItem || n.Sibling(1).Is("for") || parent.Is("AssignStatement")
}

const mostNumbers = 8

func (e *editor) problemNumbers() []int64 {
	numbers := slices.DeleteFunc(slices.Clone(e.problem.Numbers), func(n int64) bool { return n >= -1 && n <= 2 })
	return numbers[:min(len(numbers), 2*mostNumbers)]
}

// ownNumbers returns the program's, the last first, without those that any constant is changed to.
func (e *editor) ownNumbers() (numbers []int64) {
	for _, n := range slices.Backward(e.values) {
		if !n.Is("Number") || len(numbers) == mostNumbers {
			continue
		}
		value, isInteger := e.own(n).integer()
		if isInteger && value > 2 && !slices.Contains(numbers, value) && !e.isConstant(n.Parent) {
			numbers = append(numbers, value)
		}
	}
	return numbers
}

// isMistyped reports whether a number could be a slip for another: a digit is wrong, or it is another modulus.
func isMistyped(number, meant int64) bool {
	return isModulus(number) && isModulus(meant) ||
		meant >= 10 && mutant.Respelling(integer(number).text, []string{integer(meant).text}) == integer(meant).text
}

func isModulus(number int64) bool {
	return number > 1e8 && number < 2e9 && number%2 == 1 && number%10 != 1
}

// written gives 10**9 for 1000000000.
func (e *editor) written(number int64) expression {
	digits := strconv.FormatInt(number, 10)
	if len(digits) > 5 && strings.TrimRight(digits, "0") == "1" {
		return e.binary(integer(10), "**", integer(int64(len(digits)-1)))
	}
	return integer(number)
}

func (e *editor) plusOne(number int64) expression {
	if written := e.written(number); written.binds == ofPower {
		return e.binary(written, "+", integer(1))
	}
	return integer(number + 1)
}

// moduli returns what a result may have to be the remainder of.
func (e *editor) moduli(at *node) (moduli []choice) {
	add := func(x expression, oddness int) {
		if !slices.ContainsFunc(moduli, func(c choice) bool { return c.text == x.text }) {
			moduli = append(moduli, choice{expression: x, oddness: oddness})
		}
	}
	for _, v := range e.variablesAt(at) {
		if strings.EqualFold(v.text, "mod") {
			add(v.expression, 0)
		}
	}
	for _, n := range e.values {
		if e.hasOperator(n, "%") && e.typeOf(n).mayBeNumber() && !e.own(last(n)).is(2) && e.canMove(last(n), at) {
			value, _ := e.constant(last(n))
			add(e.own(last(n)), oddIf(!isModulus(int64(value)), 24))
		}
	}
	if strings.Contains(e.text(at), "ord(") {
		add(integer(26), 10)
	}
	if slices.Contains(e.ownNumbers(), 60) {
		add(integer(24), 16)
		add(integer(60), 20)
	}
	if len(moduli) == 0 || moduli[0].oddness > 0 {
		for _, number := range e.problemNumbers() {
			if isModulus(number) {
				add(integer(number), 0)
			}
		}
	}
	return moduli[:min(len(moduli), 3)]
}
