package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

// answers returns statements that print one of a few fixed ones.
func (e *editor) answers() []string {
	var answers []string
	words := e.words()
	for _, word := range words[:min(len(words), 3)] {
		answers = append(answers, "print("+e.quoted(word)+")")
	}
	if len(answers) == 0 {
		return []string{"print(-1)", "print(0)"}
	}
	return answers
}

// follow adds the statement that may be missing after n.
func (e *editor) follow(n *node) {
	isLast := neighbour(n, 1) == nil && n.Sibling(2) == nil
	block := n.Parent
	if block.Is("StatementGroup") {
		block = block.Parent
	}
	if e.isJump(n) {
		return
	}
	if isLast && block.Parent.Is("IfStatement") && (loopAround(n) != nil || neighbour(block.Parent, 1) != nil) {
		for _, jump := range e.jumpsAt(n) {
			mayEnd := e.isPrint(n) || jump == "break" || jump == "continue"
			oddness := 40 - oddIf(e.isPrint(n), 16) + oddIf(!mayEnd, 24) + oddIf(jump == "continue", 6)
			e.insertAfter(mutant.Insertion, oddness, n, jump)
		}
	}
	if isLast && block.Is("Script") && !e.isPrint(n) {
		for _, answer := range e.answers() {
			e.insertAfter(mutant.Insertion, 40, n, answer)
		}
	}
	if isLoop(n) {
		e.sortAfter(n)
	} else if n.Child("Body") == nil {
		e.mirror(n)
	}
	if !n.Is("AssignStatement", "UpdateStatement") || len(n.Children) != 3 {
		return
	}
	target, value := n.Children[0], last(n)
	if e.typeOf(value).is("list") && e.readsInput(n) {
		e.insertAfter(mutant.Insertion, 28-e.handicap, n, e.text(target)+".sort()")
	}
	if n.Is("UpdateStatement") && e.typeOf(value).mayBeNumber() {
		for _, modulus := range e.moduli(n) {
			e.insertAfter(mutant.Guard, 26+modulus.oddness, n, e.assignment(e.text(target), "%=", modulus.expression))
		}
	}
}

// sortAfter sorts the lists that a loop has filled: each, and all.
func (e *editor) sortAfter(loop *node) {
	var sorts []string
	for n := range loop.All() {
		if e.functionOf(n) == "append" && isMethodCall(n) && n.Children[0].Children[0].Is("VariableName") {
			sorts = append(sorts, e.text(n.Children[0].Children[0])+".sort()")
		}
	}
	sorts = slices.Compact(slices.Sorted(slices.Values(sorts)))
	for _, sort := range sorts {
		e.insertAfter(mutant.Insertion, 34, loop, sort)
	}
	if len(sorts) > 1 {
		e.insertAfter(mutant.Insertion, 12, loop, strings.Join(sorts, "\n"+e.indentation(loop)))
	}
}

// skipRound keeps an inner loop from pairing an item with itself.
func (e *editor) skipRound(loop *node) {
	outer, statements := loopAround(loop), statementsIn(loop.Child("Body"))
	if !loop.Is("ForStatement") || !outer.Is("ForStatement") || len(statements) == 0 || !e.ownsLines(statements[0]) {
		return
	}
	same := e.binary(e.own(outer.Children[1]), "==", e.own(loop.Children[1]))
	indentation := e.indentation(statements[0])
	lines := indentation + "if " + same.text + ":\n" + indentation + e.step() + "continue"
	e.addAt(e.line(statements[0]), mutant.Insertion, 36, e.linesBefore(statements[0], lines))
}

// mirror adds the other direction of an edge: g[b].append(a) after g[a].append(b).
func (e *editor) mirror(n *node) {
	var names []*node
	for _, name := range e.namesIn(n) {
		if e.typeOf(name).is("int") && name.Around("Subscript", "ArgList") != nil {
			names = append(names, name)
		}
	}
	isEdge := n.Is("AssignStatement", "UpdateStatement") && indexOf(n.Children[0]) != nil ||
		slices.Contains([]string{"append", "add"}, e.functionOf(last(n))) && strings.Contains(e.text(n), "].")
	if !isEdge || len(names) < 2 || len(names) > 3 || loopAround(n) == nil || e.line(n) != e.lineAt(n.End-1) {
		return
	}
	other := map[string]string{e.text(names[0]): e.text(names[1]), e.text(names[1]): e.text(names[0])}
	var mirrored mutant.Edit
	for part := range n.All() {
		if name := other[e.text(part)]; part.Is("VariableName") && name != "" {
			change := mutant.Change{Start: part.Start - n.Start, End: part.End - n.Start, Text: name}
			mirrored.Changes = append(mirrored.Changes, change)
		}
	}
	e.insertAfter(mutant.Insertion, 36, n, mirrored.Apply(e.text(n)))
}

// callMain is for a function that nothing calls.
func (e *editor) callMain(n *node) {
	name, parameters := n.Child("VariableName"), n.Child("ParamList")
	if n.Parent.Is("Script") && neighbour(n, 1) == nil && len(parameters.Children) == 2 {
		e.addAt(e.lineAt(n.End-1), mutant.Insertion, 0, e.linesAfter(n, e.text(name)+"()"))
	}
}

// handleSmallestCase answers at once where the first number of the input is 0 or 1. Students do that, but it is
// seldom where the mistake is, so it is for when nothing else helps.
func (e *editor) handleSmallestCase() {
	for _, v := range e.variables[:min(len(e.variables), 3)] {
		reading := statementOf(v.stores[0])
		if !v.valueType.is("int") || !reading.Is("AssignStatement") || !e.readsInput(reading) ||
			!e.ownsLines(reading) || loopAround(reading) != nil || neighbour(reading, 1) == nil {
			continue
		}
		for e.readsInput(neighbour(reading, 1)) && neighbour(reading, 2) != nil && e.ownsLines(neighbour(reading, 1)) {
			reading = neighbour(reading, 1)
		}
		outer, inner := e.indentation(reading), e.indentation(reading)+e.step()
		for value := range int64(2) {
			for _, answer := range append(e.answers(), "print(1)") {
				lines := outer + "if " + e.binary(atom(v.name), "==", integer(value)).text + ":\n" +
					inner + answer + "\n" + inner + e.jumpsAt(reading)[0]
				e.addAt(e.line(neighbour(reading, 1)), mutant.Insertion, 72, e.linesAfter(reading, lines))
			}
		}
	}
}
