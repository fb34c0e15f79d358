package python

import (
	"slices"
	"strings"

	"upsolve/internal/why/mutant"
)

func (e *editor) editStatement(n *node) {
	switch {
	case n.Is("FunctionDefinition"):
		e.callMain(n)
		return
	case n.Is("ClassDefinition", "DecoratedStatement", "StatementGroup") || e.isSetUp(n):
		return
	case n.Is("IfStatement"):
		e.editIf(n)
	case n.Is("UpdateStatement"):
		e.editUpdate(n)
	case isPlainAssignment(n):
		e.editAssignment(n)
	case n.Is("ExpressionStatement"):
		e.editIdle(n)
	}
	if n.Is("AssignStatement", "UpdateStatement", "ForStatement") {
		e.editTargets(n)
	}
	e.editJump(n)
	e.remove(n)
	e.follow(n)
	if e.ownsLines(n) {
		e.move(n)
		if isLoop(n) {
			e.reset(n)
			e.finishLoop(n)
			e.skipRound(n)
		}
	}
}

// isSetUp reports whether a statement deals with the system, other than by ending the program or reading the input.
func (e *editor) isSetUp(n *node) bool {
	if n.Child("Body") != nil {
		return n.Is("WithStatement", "TryStatement") || e.isMainCheck(n.Children[1])
	}
	for part := range n.All() {
		if isSystemCall(e.code, part) && !e.isExit(n) {
			return true
		}
	}
	return false
}

func (e *editor) isExit(n *node) bool {
	return n.Is("ExpressionStatement") && slices.Contains([]string{"exit", "quit"}, e.functionOf(last(n)))
}

func (e *editor) isJump(n *node) bool {
	return n.Is("BreakStatement", "ContinueStatement", "ReturnStatement", "RaiseStatement") || e.isExit(n)
}

func (e *editor) isPrint(n *node) bool {
	return n.Is("ExpressionStatement") && e.functionOf(last(n)) == "print"
}

// jumpsAt returns the ways to leave a statement's block.
func (e *editor) jumpsAt(n *node) (jumps []string) {
	if loopAround(n) != nil {
		jumps = []string{"break", "continue"}
	}
	if n.Around("FunctionDefinition") != nil {
		return append(jumps, "return")
	}
	return append(jumps, "exit()")
}

func (e *editor) editJump(n *node) {
	if !n.Is("BreakStatement", "ContinueStatement", "PassStatement") && !e.isExit(n) && e.text(n) != "return" {
		return
	}
	for _, jump := range e.jumpsAt(n) {
		e.add(mutant.Function, 20+oddIf(n.Is("ContinueStatement") && jump != "break", 20), e.retyped(n, jump))
	}
}

func (e *editor) remove(n *node) {
	oddness := 38
	switch {
	case e.isPrint(n):
		oddness = 8 + oddIf(isAloneInBlock(n), 20) // it was for debugging
	case e.isJump(n):
		oddness = 26
	case n.Is("IfStatement") && len(n.Children) == 3:
		oddness = 30
	case n.Child("Body") != nil:
		oddness = 45
	case e.readsInput(n), n.Is("PassStatement"):
		return
	case n.Is("AssignStatement") && n.Children[0].Is("VariableName") && !e.hasValueAt(e.variableAt(n.Children[0]), n):
		return
	}
	oddness += min(30, 2*(e.lineAt(n.End-1)-e.line(n)))
	owner := n.Parent.Parent
	switch {
	case n.Parent.Is("StatementGroup"):
		if next := n.Sibling(2); next != nil {
			e.add(mutant.Removal, oddness, mutant.Change{Start: n.Start, End: next.Start})
		} else if before := n.Sibling(-2); before != nil {
			e.add(mutant.Removal, oddness, mutant.Change{Start: before.End, End: n.End})
		}
	case !isAloneInBlock(n):
		e.addAt(e.line(n), mutant.Removal, oddness, e.removed(n))
		if e.isPrint(n) {
			e.removePrints(n)
		}
	case owner.Is("IfStatement") && len(owner.Children) > 3 && !n.Parent.Sibling(-1).Is("else"):
		e.add(mutant.Removal, oddness+20, e.retyped(n, "pass"))
	}
}

// removePrints takes out another print too, since those for debugging often come in pairs.
func (e *editor) removePrints(n *node) {
	left := 3
	for other := range e.root.All() {
		if left > 0 && other.Start > n.End && e.isPrint(other) && e.ownsLines(other) && !isAloneInBlock(other) &&
			e.isReached(other) && !e.isSetUp(other) {
			e.addAt(e.line(n), mutant.Removal, 9, e.removed(n), e.removed(other))
			left--
		}
	}
}

func (e *editor) editIf(n *node) {
	if before := neighbour(n, -1); before.Is("IfStatement") && before.Child("else") == nil {
		e.add(mutant.Condition, 22, e.retyped(n.Children[0], "elif"))
		if len(n.Children) == 3 {
			e.add(mutant.Condition, 38, e.between(n.Start, n.Children[1].End, "else"))
		}
	}
	if len(n.Children) == 3 {
		e.add(mutant.Condition, 34, e.retyped(n.Children[0], "while"))
	}
	for _, word := range childrenThat(n, func(part *node) bool { return part.Is("elif", "else") }) {
		body := word.Sibling(1 + oddIf(word.Is("elif"), 1))
		if word.Is("elif") {
			e.add(mutant.Condition, 14, e.retyped(word, "if"))
			if body == last(n) {
				e.add(mutant.Condition, 24, e.between(word.Start, body.Start, "else"))
			}
		}
		branch := mutant.Change{Start: e.lines(word.Sibling(-1)).end, End: e.lines(body).end}
		e.addAt(e.line(word), mutant.Removal, 40, branch)
	}
	// The last block runs whatever the conditions say.
	statements, word := statementsIn(last(n)), last(n).Sibling(-1)
	if len(statements) > 0 && e.ownsLines(statements[0]) && (word.Is("else") || len(n.Children) == 3) {
		head := n
		if word.Is("else") {
			head = word
		}
		heading := mutant.Change{Start: e.lines(head).start, End: e.lines(statements[0]).start}
		e.addAt(e.line(head), mutant.Condition, 42, append(e.reindented(statements, e.indentation(n)), heading)...)
	}
	if n.Child("else") == nil && strings.Contains(e.text(n), "print") {
		for _, answer := range e.answers() {
			lines := e.indentation(n) + "else:\n" + e.indentation(n) + e.step() + answer
			e.addAt(e.lineAt(n.End-1), mutant.Insertion, 34, e.linesAfter(n, lines))
		}
	}
}
