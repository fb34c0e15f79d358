package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

const mostSubjects = 5

func (e *editor) editCondition(n *node) {
	if !isCondition(n) || e.isConstant(n) {
		return
	}
	if !n.Is("BinaryExpression") && !isNot(n) && !isNot(n.Parent) || e.hasOperator(n, "%", "&") {
		e.put(mutant.Condition, 30, n, expression{text: "not " + e.own(n).within(ofNot), binds: ofNot})
		e.compareTruth(n)
	}
	if !isWholeCondition(wrapped(n)) {
		return
	}
	e.shiftBothEnds(n)
	e.spellOutAlternatives(n)
	e.addAlternative(n)
	for _, part := range e.missingParts(n) {
		if !strings.Contains(e.text(n), part.text) {
			e.put(mutant.Condition, part.oddness+7, n, e.binary(e.own(n), part.joiner, part.expression))
		}
	}
}

// compareTruth is for a number that stands as a condition.
func (e *editor) compareTruth(n *node) {
	if e.typeOf(n).isNumber() {
		for _, operator := range []string{"==", ">"} {
			e.put(mutant.Comparison, 36, n, e.binary(e.own(n), operator, integer(1)))
		}
		e.put(mutant.Comparison, 32, n, e.binary(e.own(n), ">", integer(0)))
	}
}

// shiftBothEnds makes all of a condition's comparisons strict, or none, or turns them all round.
func (e *editor) shiftBothEnds(n *node) {
	for _, swap := range []struct {
		signs   map[string]string
		oddness int
	}{
		{map[string]string{"<": "<=", ">": ">="}, 8},
		{map[string]string{"<=": "<", ">=": ">"}, 10},
		{map[string]string{"<": ">", ">": "<", "<=": ">=", ">=": "<="}, 42},
	} {
		var changes []mutant.Change
		for sign := range n.All() {
			if other := swap.signs[e.text(sign)]; sign.Is("CompareOp") && other != "" {
				changes = append(changes, e.retyped(sign, other))
			}
		}
		if len(changes) > 1 {
			e.add(mutant.Comparison, swap.oddness, changes...)
		}
	}
}

// spellOutAlternatives mends `a == 1 or 2`.
func (e *editor) spellOutAlternatives(n *node) {
	var changes []mutant.Change
	var comparison *node
	for _, part := range logicalParts(n) {
		switch {
		case e.hasOperator(part, "==", "!="):
			comparison = part
		case comparison != nil && e.isConstant(part):
			whole := e.binary(e.own(comparison.Children[0]), e.operator(comparison), e.own(part))
			changes = append(changes, e.replaced(part, whole))
		}
	}
	if len(changes) > 0 {
		e.add(mutant.Condition, 0, changes...)
	}
}

// addAlternative makes `a == 2 or a == 3` of `a == 2`.
func (e *editor) addAlternative(n *node) {
	parts := logicalParts(n)
	final := parts[len(parts)-1]
	if !e.hasOperator(final, "==", "!=") {
		return
	}
	value, isInteger := e.own(last(final)).integer()
	if !isInteger {
		return
	}
	subject, operator := e.own(final.Children[0]), e.operator(final)
	for _, other := range slices.Concat([]int64{value + 1, value - 1, -value}, e.problemNumbers()) {
		if other != value && !e.isAbsurd(subject, operator, integer(other)) {
			joiner := map[string]string{"==": "or", "!=": "and"}[operator]
			part := e.binary(subject, operator, integer(other))
			e.put(mutant.Condition, 52+oddIf(other > value+1, 8), n, e.binary(e.own(n), joiner, part))
		}
	}
}

// part is what a condition may lack.
type part struct {
	joiner string
	expression
	oddness int
}

func (e *editor) missingParts(n *node) (parts []part) {
	add := func(oddness int, joiner string, left expression, operator string, right expression) {
		if !e.isAbsurd(left, operator, right) {
			parts = append(parts, part{joiner, e.binary(left, operator, right), oddness})
		}
	}
	subjects := e.subjectsOf(n)
	for i, subject := range subjects {
		x, odd := subject.expression, subject.oddness
		add(34+odd, "and", x, ">", integer(0))
		add(46+odd, "and", x, ">=", integer(0))
		add(48+odd, "and", x, "!=", integer(0))
		add(54+odd, "and", x, ">", integer(1))
		add(38+odd, "or", x, "==", integer(0))
		add(46+odd, "or", x, "==", integer(1))
		add(56+odd, "or", x, "<", integer(0))
		for _, other := range subjects[i+1:] {
			y, odd := other.expression, odd+other.oddness
			add(50+odd, "and", x, "!=", y)
			add(56+odd, "or", x, "==", y)
			for _, operator := range []string{"<", "<=", ">", ">="} {
				add(58+odd, "and", x, operator, y)
			}
			add(66+odd, "or", x, "<", y)
			add(66+odd, "or", x, ">", y)
		}
	}
	for _, name := range e.namesIn(n) {
		if e.typeOf(name).is("str") && e.canMove(name, n) {
			for _, bound := range e.problemNumbers()[:min(len(e.problemNumbers()), 4)] {
				add(56, "and", e.call("len", e.own(name)), ">=", integer(bound))
				add(60, "and", e.call("len", e.own(name)), "<=", integer(bound))
			}
		}
	}
	others := e.variablesAt(n)
	for _, other := range others[:min(len(others), mostVariables)] {
		negated := expression{text: "not " + other.text, binds: ofNot}
		switch {
		case other.valueType.is("bool"):
			flag, odd := other.expression, other.oddness
			parts = append(parts, part{"and", flag, 44 + odd}, part{"and", negated, 44 + odd})
			parts = append(parts, part{"or", flag, 50 + odd})
		case other.valueType.isCollection() && other.oddness < 3:
			add(50, "or", e.call("len", other.expression), "==", integer(1))
			parts = append(parts, part{"or", negated, 54}, part{"and", other.expression, 56})
		}
	}
	return parts
}

// subjectsOf returns the numbers that another part of a condition may be about: its own, and then those nearby.
func (e *editor) subjectsOf(n *node) (subjects []choice) {
	add := func(x expression, oddness int) {
		if !slices.ContainsFunc(subjects, func(c choice) bool { return c.text == x.text }) {
			subjects = append(subjects, choice{expression: x, oddness: oddness})
		}
	}
	for operand := range n.All() {
		isCompared := isExpression(operand) && e.isComparison(operand.Parent) && !e.hasOperator(operand, "%")
		if isCompared && e.typeOf(operand).isNumber() && !e.isConstant(operand) && e.canMove(operand, n) &&
			len(subjects) < mostSubjects-2 {
			add(e.own(operand), 0)
		}
	}
	for _, other := range e.numbersAt(n, mostSubjects) {
		add(other.expression, 3+other.oddness)
	}
	return subjects[:min(len(subjects), mostSubjects)]
}
