package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

const (
	mostVariables = 12
	mostBorrowed  = 5
)

var usualPairs = strings.Fields("hw wh lr rl nq qn nk kn")

// useOther puts a variable in place of an expression, or an expression that the program has elsewhere.
func (e *editor) useOther(n *node) {
	own, isVariable := e.typeOf(n), n.Is("VariableName")
	isLiteral := e.isConstant(n)
	if isVariable && e.variableAt(n) == nil || isLiteral && e.isConstant(n.Parent) ||
		!isVariable && !isLiteral && !n.Is("MemberExpression", "CallExpression", "BinaryExpression") ||
		own.is("bool") && !isVariable || e.readsInput(n) || own.is("range", "map") {
		return
	}
	oddness := 26
	switch {
	case e.isArgumentOf(n, "range") && isVariable:
		oddness = 18
	case n.Is("String"):
		oddness = 55
	case isLiteral:
		oddness = 42
	case !isVariable:
		oddness = 44 + min(20, len(e.text(n))/3)
	}
	others := e.replacementsFor(n)
	for _, other := range others[:min(len(others), mostVariables)] {
		unlike := oddIf(isVariable && !areAlike(e.text(n), other.text), 5) + min(len(others), 8)
		e.put(mutant.Variable, oddness+other.oddness+unlike, n, other.expression)
		if isVariable {
			e.renameInStatement(n, other, oddness+unlike)
		}
	}
	if own.mayBeNumber() && (isVariable || isLiteral || e.functionOf(n) == "len") {
		e.useLength(n)
	}
	if own.isNumber() && !isLiteral && !n.Is("BinaryExpression") {
		for _, value := range []int64{0, 1} {
			e.put(mutant.Constant, 60, n, integer(value))
		}
	}
	if isVariable && own.is("int") && isCounter(e.variableAt(n)) && !n.Parent.Is("Subscript", "Slice") {
		e.useItem(n)
	}
	if own != "" && (isVariable || isLiteral && n.Parent.Is("AssignStatement") || n.Is("MemberExpression")) {
		e.borrow(n)
	}
}

func (e *editor) replacementsFor(n *node) []choice {
	own := e.typeOf(n)
	return slices.DeleteFunc(e.variablesAt(n), func(c choice) bool { return !c.valueType.mayReplace(own) })
}

// areAlike reports whether one name is easily typed for the other.
func areAlike(a, b string) bool {
	a, b = strings.ToLower(a), strings.ToLower(b)
	if len(a) == 1 && len(b) == 1 {
		return max(a[0], b[0])-min(a[0], b[0]) <= 1 || slices.Contains(usualPairs, a+b)
	}
	return strings.Contains(a, b) || strings.Contains(b, a) || len(a) == len(b) && (a[0] == b[0] || a[1:] == b[1:])
}

func (e *editor) useLength(n *node) {
	collections := slices.DeleteFunc(e.variablesAt(n), func(c choice) bool { return !c.valueType.isCollection() })
	for _, other := range collections[:min(len(collections), 3)] {
		oddness := 58 + other.oddness - oddIf(e.isArgumentOf(n, "range") || n.Parent.Is("Slice"), 14)
		if !n.Parent.Is("Subscript") {
			e.put(mutant.Variable, oddness, n, e.call("len", other.expression))
		}
	}
}

// useItem makes a[i] of i.
func (e *editor) useItem(n *node) {
	lists := slices.DeleteFunc(e.variablesAt(n), func(c choice) bool { return c.valueType != "list int" })
	for _, list := range lists[:min(len(lists), 2)] {
		e.put(mutant.Variable, 50+list.oddness, n, atom(list.text+"["+e.text(n)+"]"))
	}
}

// borrow puts a nearby a[i] in a node's place.
func (e *editor) borrow(n *node) {
	var used []string
	for _, other := range e.values {
		if indexOf(other) == nil || contains(other, n) || len(used) == mostBorrowed {
			continue
		}
		lines := max(e.line(other)-e.line(n), e.line(n)-e.line(other))
		if lines <= 4 && !slices.Contains(used, e.text(other)) && e.typeOf(other) == e.typeOf(n) &&
			e.canMove(other, n) {
			used = append(used, e.text(other))
			e.put(mutant.Variable, 50+2*lines, n, e.own(other))
		}
	}
}

// usesInLine returns all those of a name, if n is the first.
func (e *editor) usesInLine(n *node) []*node {
	v := e.variableAt(n)
	uses := slices.DeleteFunc(slices.Clone(v.reads), func(use *node) bool {
		return statementOf(use) != statementOf(n) || e.line(use) != e.line(n) || e.isInSystemCall(use)
	})
	if len(uses) == 0 || uses[0] != n {
		return nil
	}
	return uses
}

func (e *editor) isInSystemCall(n *node) bool {
	for call := n.Around("CallExpression"); call != nil; call = call.Around("CallExpression") {
		if isSystemCall(e.code, call) {
			return true
		}
	}
	return false
}

// renameInStatement puts another variable in all places of a line, or has the two change places.
func (e *editor) renameInStatement(n *node, other choice, oddness int) {
	uses := e.usesInLine(n)
	var changes []mutant.Change
	for _, use := range uses {
		changes = append(changes, e.retyped(use, other.text))
	}
	var theirs []*node
	for _, use := range e.lookUp(other.text, n).reads {
		if theirs == nil && statementOf(use) == statementOf(n) && e.line(use) == e.line(n) {
			theirs = e.usesInLine(use)
		}
	}
	for _, use := range theirs {
		changes = append(changes, e.retyped(use, e.text(n)))
	}
	if len(uses) > 0 && len(changes) > 1 {
		e.add(mutant.Variable, oddness+other.oddness+6, changes...)
	}
}

// editTargets gives a statement's value to another variable, or swaps two of those that get one.
func (e *editor) editTargets(statement *node) {
	targets := childrenThat(statement, func(n *node) bool { return isExpression(n) && isTarget(n) })
	if len(targets) == 1 && targets[0].Is("TupleExpression", "ArrayExpression") {
		targets = childrenThat(targets[0], isExpression)
	}
	for i, target := range targets {
		for _, next := range targets[i+1 : min(len(targets), i+3)] {
			e.add(mutant.Variable, 28-e.handicap/2, e.retyped(target, e.text(next)), e.retyped(next, e.text(target)))
		}
		if target.Is("MemberExpression") {
			e.swapParts(target)
		}
	}
	if len(targets) != 1 || !targets[0].Is("VariableName") || statement.Is("ForStatement") {
		return
	}
	target := targets[0]
	if !e.hasValueAt(e.variableAt(target), statement) && len(e.variableAt(target).reads) > 0 {
		return
	}
	others := e.replacementsFor(target)
	for _, other := range others[:min(len(others), mostVariables/2)] {
		if other.text != e.text(last(statement)) {
			unlike := oddIf(!areAlike(e.text(target), other.text), 8)
			e.add(mutant.Variable, 34+other.oddness+unlike, e.retyped(target, other.text))
		}
	}
}

// swapParts swaps two arguments, items, indexes or branches.
func (e *editor) swapParts(n *node) {
	var parts []*node
	switch {
	case n.Is("CallExpression"):
		if !slices.Contains([]string{"min", "max", "gcd", "lcm", "range", "map"}, e.functionOf(n)) {
			parts = argumentsOf(n)
		}
	case n.Is("TupleExpression", "ArrayExpression"):
		parts = childrenThat(n, isExpression)
	case n.Is("ConditionalExpression"):
		parts = []*node{n.Children[0], last(n)}
	case indexOf(n) != nil && indexOf(n.Children[0]) != nil:
		parts = []*node{indexOf(n.Children[0]), indexOf(n)}
	}
	if n.Is("ArrayExpression") && len(parts) > 2 && len(parts) <= 8 {
		for _, part := range parts {
			e.add(mutant.Removal, 50, withoutItems(part, part))
		}
	}
	for i := 1; i < len(parts) && len(parts) <= 8; i++ {
		if e.typeOf(parts[i-1]).mayReplace(e.typeOf(parts[i])) || n.Is("TupleExpression", "ArrayExpression") {
			e.swap(mutant.Variable, 28+len(parts), parts[i-1], parts[i])
		}
	}
}

// indexOf returns the i of a[i], or nil.
func indexOf(n *node) *node {
	if !n.Is("MemberExpression") {
		return nil
	}
	if brackets := last(n).Children; len(brackets) == 3 && isExpression(brackets[1]) {
		return brackets[1]
	}
	return nil
}

func (e *editor) swap(kind mutant.Kind, oddness int, a, b *node) {
	e.add(kind, oddness, e.replaced(a, e.own(b)), e.replaced(b, e.own(a)))
}

// useOtherField makes a.y of a.x.
func (e *editor) useOtherField(n *node) {
	used := []string{propertyOf(e.code, n)}
	for _, other := range e.values {
		name := propertyOf(e.code, other)
		if name == "" || slices.Contains(used, name) || len(used) > mostVariables ||
			e.text(other.Children[0]) != e.text(n.Children[0]) || !e.typeOf(other).mayReplace(e.typeOf(n)) {
			continue
		}
		used = append(used, name)
		e.add(mutant.Variable, 30+oddIf(!areAlike(used[0], name), 10), e.retyped(last(n), name))
	}
}

// editMember is for a[i] and a[i:j].
func (e *editor) editMember(n *node) {
	whole := n.Children[0]
	if last(n).Is("PropertyName") {
		e.useOtherField(n)
	}
	if indexOf(n) != nil {
		if e.typeOf(n).isNumber() && !e.isConstant(indexOf(n)) {
			e.put(mutant.Variable, 55, n, e.own(indexOf(n)))
		}
		if e.typeOf(whole).is("str") || e.typeOf(whole).is("list") && e.isArgumentOf(n, "print") {
			e.add(mutant.Operator, 48, inserted(indexOf(n).End, ":"))
			e.add(mutant.Operator, 48, inserted(indexOf(n).Start, ":"))
		}
	}
	slice := last(n).Child("Slice")
	if slice == nil {
		return
	}
	e.put(mutant.Function, 32, n, e.own(whole))
	colon := slice.Child(":")
	for _, bound := range childrenThat(slice, isExpression) {
		e.add(mutant.OffByOne, 34, e.retyped(bound, ""))
	}
	if slice.Children[0] == colon {
		e.add(mutant.OffByOne, 36, inserted(colon.Start, "1"))
	}
	if colon == last(slice) {
		e.add(mutant.OffByOne, 36, inserted(colon.End, "-1"))
	}
	if bounds := slice.Children; len(bounds) == 3 && isExpression(bounds[0]) && isExpression(bounds[2]) {
		for _, amount := range []int64{-1, 1} {
			from, to := bounds[0], bounds[2]
			e.add(mutant.OffByOne, 28, e.replaced(from, e.plus(from, amount)), e.replaced(to, e.plus(to, amount)))
		}
	}
	if len(slice.Children) == 2 && slice.Children[0].Is(":") != slice.Children[1].Is(":") {
		bound := e.text(childrenThat(slice, func(part *node) bool { return part != colon })[0])
		e.add(mutant.Operator, 36, e.retyped(slice, bound+":"))
		e.add(mutant.Operator, 36, e.retyped(slice, ":"+bound))
	}
}
