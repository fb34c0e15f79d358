package cpp

import (
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/why/mutant"
)

// mayMove reports whether a statement means anything in another's place.
func (e *editor) mayMove(n, to *grammar.Node) bool {
	return e.slots[to] != nil && e.canMove(n, to) && (isInLoop(to) || !has(n, "BreakStatement", "ContinueStatement"))
}

// move puts a statement before or after another, at that one's depth.
func (e *editor) move(oddness int, n, to *grammar.Node, w where) {
	if !e.mayMove(n, to) || !to.Parent.Is("CompoundStatement") {
		return
	}
	text := e.text(n)
	if e.startsLine(n) && e.startsLine(to) {
		text = strings.ReplaceAll(text, e.gapBefore(n), e.gapBefore(to))
	}
	change := insertion(e.endOf(to), e.gapBefore(to)+text)
	if w == before {
		change = insertion(to.Start, text+e.gapBefore(to))
	}
	e.emulate(mutant.Move, oddness, e.lineAt(n.Start), []mutant.Change{e.removalOf(n), change},
		e.inPlaceOf(n, ";"), choice{slot: e.slots[to], where: w, text: e.copy(n)})
}

func (e *editor) moveOut(n *grammar.Node) {
	outer := n.Parent.Parent
	for outer.Parent.Is("IfStatement") && outer.Is("IfStatement") {
		outer = outer.Parent
	}
	if !hasBody(outer) || len(n.Parent.Children) == 3 {
		return
	}
	if n.Sibling(1).Is("}") {
		e.move(20, n, outer, after)
	}
	if n.Sibling(-1).Is("{") {
		e.move(26, n, outer, before)
	}
}

func hasBody(n *grammar.Node) bool { return n.Is("IfStatement") || n.Is(loops...) }

func (e *editor) moveIn(n *grammar.Node) {
	if next := n.Sibling(1); hasBody(next) && !hasBody(n) {
		if body := bodyOf(next); body.Is("CompoundStatement") && len(body.Children) > 2 && next.Child("else") == nil {
			e.move(26, n, body.Children[1], before)
		}
	}
	earlier := n.Sibling(-1)
	if !hasBody(earlier) || e.text(n) == "return 0;" {
		return
	}
	switch body := bodyOf(earlier); {
	case body.Is("CompoundStatement") && len(body.Children) > 2:
		e.move(24, n, last(body).Sibling(-1), after)
	case e.text(body) == ";" && e.isShort(earlier) && !earlier.Is("DoStatement"):
		e.adopt(earlier, n)
	case body.Is("ExpressionStatement", syntax.MacroStatement) && e.mayMove(n, body) && !earlier.Is("DoStatement"):
		// The braces were forgotten.
		isIndented := e.gapBefore(n) != e.gapBefore(earlier)
		changes := []mutant.Change{insertion(body.Sibling(-1).End, " {"),
			insertion(e.endOf(n), e.gapBefore(earlier)+"}")}
		e.emulate(mutant.Move, 32-24*boolToInt(isIndented), e.lineAt(n.Start), changes,
			e.inPlaceOf(n, ";"), choice{slot: e.slots[body], where: after, text: e.copy(n)})
	}
}

// adopt drops the semicolon of if (a); so that the next statement is its body.
func (e *editor) adopt(head, body *grammar.Node) {
	empty := bodyOf(head)
	if e.mayMove(body, empty) {
		e.emulate(mutant.Move, 2, 0, []mutant.Change{swapOf(empty, "")}, e.inPlaceOf(empty, e.copy(body)),
			e.inPlaceOf(body, ";"))
	}
}

// swapWithNext takes two statements whose order matters.
func (e *editor) swapWithNext(n *grammar.Node) {
	next := n.Sibling(1)
	if next == nil || !e.isShort(next) || next.Is("ReturnStatement", "BreakStatement", "ContinueStatement") {
		return
	}
	if reads, _ := e.does(n); !reads && (e.isChangedBy(n, next) || e.isChangedBy(next, n) ||
		has(n, "BreakStatement", "ContinueStatement") || has(next, "BreakStatement", "ContinueStatement")) {
		e.move(28, n, next, after)
	}
}
