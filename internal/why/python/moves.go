package python

import (
	"slices"

	"upsolve/internal/why/mutant"
)

// move is for a statement that has its lines to itself.
func (e *editor) move(n *node) {
	statements := statementsIn(n.Parent)
	at := slices.Index(statements, n)
	rest, owner := statements[at:], n.Parent.Parent
	mayLeave := owner.Is("IfStatement", "ForStatement", "WhileStatement") && !isAloneInBlock(n)

	// Out of the end of its block, and into the end of the one before it.
	if mayLeave && at > 0 && len(rest) <= 3 {
		if n.Parent == last(owner) {
			e.addAt(e.line(n), mutant.Move, 18+6*len(rest), e.reindented(rest, e.indentation(owner))...)
		} else if len(rest) == 1 {
			e.addAt(e.line(n), mutant.Move, 38, e.removed(n), e.linesAfter(owner, e.indented(n, e.indentation(owner))))
		}
	}
	oddness := 26
	for before := neighbour(n, -1); before.Is("IfStatement", "ForStatement", "WhileStatement"); oddness += 10 {
		inner := statementsIn(last(before))
		if len(inner) == 0 || !e.ownsLines(inner[0]) {
			break
		}
		before = inner[len(inner)-1]
		if !e.isJump(before) {
			e.addAt(e.line(n), mutant.Move, oddness, e.reindented(rest[:1], e.indentation(inner[0]))...)
		}
	}
	// Out of the start of its block.
	if mayLeave && at == 0 && n.Parent == owner.Child("Body") && e.canMove(n, owner) && !e.isJump(n) {
		e.addAt(e.line(n), mutant.Move, 40, e.linesBefore(owner, e.indented(n, e.indentation(owner))), e.removed(n))
	}
	e.reorder(n, statements, at)
	e.moveElse(n)
}

// moveElse gives an `else` to the statement around its own, or to the one that ends the block before it.
func (e *editor) moveElse(n *node) {
	word := n.Child("else")
	if word == nil {
		return
	}
	clause := &node{Start: word.Start, End: n.End}
	owners := []*node{last(word.Sibling(-1))}
	if neighbour(n, 1) == nil && n.Parent.Is("Body") {
		owners = append(owners, n.Parent.Parent)
	}
	for _, owner := range owners {
		if (owner.Is("IfStatement") || isLoop(owner)) && owner.Child("else") == nil {
			e.addAt(e.line(word), mutant.Move, 28, e.reindented([]*node{clause}, e.indentation(owner))...)
		}
	}
}

// reorder has a statement run later, or earlier, than those that share a variable with it.
func (e *editor) reorder(n *node, statements []*node, at int) {
	const farthest = 3
	for i := max(0, at-farthest); i < min(len(statements), at+farthest+1); i++ {
		other := statements[i]
		if other == n || !e.ownsLines(other) || e.isSetUp(other) || other.Is("FunctionDefinition", "ClassDefinition") ||
			!e.interferes(n, other) {
			continue
		}
		lines := e.indented(n, e.indentation(n))
		switch {
		case i > at && !e.isJump(other) && !e.isJump(n) && e.canMove(other, n):
			e.addAt(e.line(n), mutant.Move, 22+6*(i-at), e.removed(n), e.linesAfter(other, lines))
		case i < at-1 && !e.isJump(n) && e.canMove(n, other):
			e.addAt(e.line(n), mutant.Move, 30+6*(at-i), e.linesBefore(other, lines), e.removed(n))
		}
	}
}

// interferes reports whether the order of two statements may matter.
func (e *editor) interferes(a, b *node) bool {
	if e.readsInput(a) && e.readsInput(b) || e.isPrint(a) && e.isPrint(b) {
		return true
	}
	theirs := e.namesIn(b)
	return slices.ContainsFunc(e.namesIn(a), func(name *node) bool {
		return slices.ContainsFunc(theirs, func(other *node) bool { return e.text(other) == e.text(name) })
	})
}

// reset gives a variable its first value again in each round of a loop, or in one of its branches.
func (e *editor) reset(loop *node) {
	statements := statementsIn(loop.Child("Body"))
	if len(statements) == 0 || !e.ownsLines(statements[0]) {
		return
	}
	first := statements[0]
	for _, name := range e.namesIn(loop) {
		start := e.startOf(e.variableAt(name), loop)
		if start == nil {
			continue
		}
		lines := e.linesBefore(first, e.indentation(first)+e.text(start))
		hasInnerLoop := slices.ContainsFunc(statements, isLoop)
		e.addAt(e.line(first), mutant.Reset, 48-oddIf(hasInnerLoop, 12), lines)
		if e.ownsLines(start) && !isAloneInBlock(start) {
			e.addAt(e.line(start), mutant.Reset, 44-oddIf(hasInnerLoop, 14), e.removed(start), lines)
		}
		for _, branching := range statements {
			if branching.Is("IfStatement") && e.ownsLines(branching) {
				e.resetInBranch(branching, e.text(start))
			}
		}
	}
}

func (e *editor) resetInBranch(branching *node, statement string) {
	for _, body := range childrenThat(branching, func(n *node) bool { return n.Is("Body") }) {
		if end := last(body); isStatement(end) && !e.isJump(end) {
			e.insertAfter(mutant.Reset, 48, end, statement)
		}
	}
	if branching.Child("else") == nil {
		lines := e.indentation(branching) + "else:\n" + e.indentation(branching) + e.step() + statement
		e.addAt(e.lineAt(branching.End-1), mutant.Reset, 44, e.linesAfter(branching, lines))
	}
}

// startOf returns the statement that gives a variable its value before a loop that changes it, or nil.
func (e *editor) startOf(v *variable, loop *node) (start *node) {
	isChanged := slices.ContainsFunc(v.reads, func(use *node) bool {
		member := use.Parent
		for member.Parent.Is("MemberExpression") {
			member = member.Parent
		}
		mayChange := isTarget(member) || member.Parent.Is("CallExpression")
		return contains(loop, use) && member.Is("MemberExpression") && mayChange
	})
	for _, store := range v.stores {
		isChanged = isChanged || contains(loop, store)
		if store.End < loop.Start && assignedValue(store) != nil {
			start = store.Parent
		}
	}
	if start == nil || !isChanged || e.readsInput(start) || e.isSetUp(start) || e.line(start) != e.lineAt(start.End-1) {
		return nil
	}
	return start
}

// finishLoop repeats after a loop what it does at the end of each group, since the last group has no such end.
func (e *editor) finishLoop(loop *node) {
	for n := range loop.Child("Body").All() {
		if !isStatement(n) || !n.Parent.Parent.Is("IfStatement") || loopAround(n) != loop ||
			!e.ownsLines(n) || e.isSetUp(n) {
			continue
		}
		function := e.functionOf(last(n))
		if slices.Contains([]string{"max", "min", "append", "add", "print"}, function) ||
			n.Is("UpdateStatement") && !e.isConstant(last(n)) {
			e.addAt(e.line(n), mutant.Insertion, 38, e.linesAfter(loop, e.indented(n, e.indentation(loop))))
		}
	}
}
