package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

// longestCopy is how many bytes a statement may have, to be moved or tried in another shape.
const longestCopy = 600

func (e *editor) editStatement(n *grammar.Node) {
	s := e.slots[n]
	if s == nil || s.form == expression {
		return
	}
	if n.Is("CompoundStatement") {
		if head := n.Sibling(-1); hasBody(head) && e.text(last(head)) == ";" && e.isShort(n) {
			e.adopt(head, n)
		}
		return
	}
	if n.Parent.Is("CompoundStatement") {
		e.addResets(n)
	}
	if s.form == declaration {
		return
	}
	e.drop(n)
	e.editJump(n)
	switch {
	case n.Is("IfStatement"):
		e.editBranches(n)
	case n.Is("WhileStatement") && !has(n, "BreakStatement", "ContinueStatement") && e.isPure(n.Children[1]):
		e.reshape(mutant.Function, 35, n, swapOf(n.Children[0], "if"))
	case n.Is("ExpressionStatement") && len(n.Children) == 1:
		e.editEffect(n, n.Children[0])
	}
	if n.Is(loops...) {
		e.addSort(n)
	}
	if n.Parent.Is("CompoundStatement") && e.isShort(n) {
		e.moveOut(n)
		e.moveIn(n)
		e.swapWithNext(n)
	}
}

func (e *editor) isShort(n *grammar.Node) bool {
	return n.End-n.Start <= longestCopy && !has(n, "LambdaExpression") && e.slots[n] != nil &&
		e.slots[n].form == statement
}

// reshape is an edit that needs a copy of a whole statement.
func (e *editor) reshape(kind mutant.Kind, oddness int, n *grammar.Node, changes ...mutant.Change) {
	if e.isShort(n) {
		e.emulate(kind, oddness, 0, changes, e.copied(n, changes))
	}
}

func (e *editor) copy(n *grammar.Node) string { return e.copyOf(n.Start, n.End, nil) }

// does reports whether some code reads the input, and whether it prints.
func (e *editor) does(n *grammar.Node) (reads, prints bool) {
	for _, t := range e.Expand(e.text(n)) {
		reads = reads || t.Is("cin", "scanf", "getchar", "gets", "fgets", "read", "input")
		prints = prints || t.Is("cout", "printf", "puts", "putchar", "print")
	}
	return reads, prints
}

func (e *editor) drop(n *grammar.Node) {
	reads, prints := e.does(n)
	oddness := 26
	switch {
	case reads, e.text(n) == ";", n.Is("ReturnStatement") && n.Parent.Parent.Is(callables...):
		return
	case n.Is(loops...):
		oddness = 50
	case n.Is("IfStatement"):
		oddness = 32 + 20*boolToInt(n.Child("else") != nil)
	case prints:
		oddness = 16
	case n.Is("BreakStatement", "ContinueStatement"):
		oddness = 18
	}
	switch branch := n.Parent; {
	case branch.Is("CompoundStatement", "CaseStatement"):
		e.emulate(mutant.Removal, oddness, e.lineAt(n.Start), []mutant.Change{e.removalOf(n)}, e.inPlaceOf(n, ";"))
	case n.Sibling(-1).Is("else") && len(branch.Children) == 5:
		removal := mutant.Change{Start: branch.Children[2].End, End: n.End}
		e.emulate(mutant.Removal, oddness+8, e.lineAt(n.Start), []mutant.Change{removal}, e.inPlaceOf(n, ";"))
	}
}

func isInLoop(n *grammar.Node) bool { return n.Around(slices.Concat(loops, callables)...).Is(loops...) }

// leaving returns the statement that ends a node's function, or "" if that needs a value.
func (e *editor) leaving(n *grammar.Node) string {
	function := n.Around(callables...)
	switch t := typeNode(function); {
	case t == nil:
		return ""
	case e.text(t) == "void" && function.Child("PointerDeclarator") == nil:
		return "return;"
	case e.functionName(function) == "main":
		return "return 0;"
	default:
		return ""
	}
}

func (e *editor) jumpsAt(n *grammar.Node) (jumps []string) {
	if isInLoop(n) {
		jumps = []string{"break;", "continue;"}
	}
	if leaving := e.leaving(n); leaving != "" {
		jumps = append(jumps, leaving)
	}
	return jumps
}

// editJump changes a break, a continue or a return, or adds one at the end of a branch.
func (e *editor) editJump(n *grammar.Node) {
	isJump := n.Is("BreakStatement", "ContinueStatement", "ReturnStatement", "GotoStatement")
	isBranch := n.Parent.Is("IfStatement") && !n.Is("IfStatement")
	endsBranch := n.Parent.Is("CompoundStatement") && n.Parent.Parent.Is("IfStatement") && n.Sibling(1).Is("}")
	_, prints := e.does(n)
	if n.Parent.Is("CaseStatement") && last(n.Parent) == n && !isJump {
		e.insertAfter(mutant.Insertion, 12, n, "break;")
	}
	for i, jump := range e.jumpsAt(n) {
		switch isReturn := strings.HasPrefix(jump, "return"); {
		case isJump && (!n.Is("ReturnStatement") || e.text(n) == e.leaving(n)):
			e.retype(mutant.Function, 14+6*i, n, jump)
		case isJump, !isBranch && !endsBranch:
		case isReturn && prints:
			e.insertAfter(mutant.Insertion, 16, n, jump)
		case isReturn:
			e.insertAfter(mutant.Insertion, 45, n, jump)
		default:
			e.insertAfter(mutant.Insertion, 22+8*i, n, jump)
		}
	}
}

// insertAfter adds a statement, with braces if there are none.
func (e *editor) insertAfter(kind mutant.Kind, oddness int, n *grammar.Node, text string) {
	change := insertion(e.endOf(n), e.gapBefore(n)+text)
	if !n.Parent.Is("CompoundStatement", "CaseStatement") {
		change = swapOf(n, "{ "+e.text(n)+" "+text+" }")
	}
	e.emulate(kind, oddness, e.lineAt(n.End-1), []mutant.Change{change},
		choice{slot: e.slots[n], where: after, text: text})
}

func (e *editor) editBranches(n *grammar.Node) {
	if len(n.Children) < 3 || n.Child("constexpr") != nil {
		return
	}
	next, hasElse := n.Sibling(1), n.Child("else") != nil
	if !hasElse && !has(n, "BreakStatement", "ContinueStatement", "ReturnStatement") &&
		e.isChangedBy(n.Children[1], last(n)) {
		e.reshape(mutant.Function, 18, n, swapOf(n.Children[0], "while"))
	}
	if !n.Parent.Is("CompoundStatement") || !e.isShort(n) {
		return
	}
	end := n // of the chain
	for end.Is("IfStatement") && end.Child("else") != nil {
		word := end.Child("else")
		end = last(end)
		if e.text(word) == "else" {
			e.reshapeChain(n, word, end)
		}
	}
	isOpen := end.Is("IfStatement") && (last(end).Is("CompoundStatement") || !has(last(end), "IfStatement"))
	if isOpen && next.Is(statements...) && e.isShort(next) && !next.Is("ReturnStatement") {
		oddness := 30 - 16*boolToInt(next.Is("IfStatement"))
		e.emulate(mutant.Condition, oddness, 0, []mutant.Change{insertion(next.Start, "else ")},
			e.inPlaceOf(n, e.copy(n)+" else "+e.copy(next)), e.inPlaceOf(next, ";"))
	}
}

// reshapeChain drops an else, or the condition after it.
func (e *editor) reshapeChain(chain, word, branch *grammar.Node) {
	if branch.Is("IfStatement") {
		e.reshape(mutant.Condition, 16, chain, mutant.Change{Start: word.Start, End: branch.Start})
	} else if !branch.Is("CompoundStatement") {
		e.reshape(mutant.Condition, 32, chain, mutant.Change{Start: word.Start, End: branch.Start})
	}
	if branch.Is("IfStatement") && len(branch.Children) == 3 && e.text(branch.Children[0]) == "if" {
		e.reshape(mutant.Condition, 26, chain, mutant.Change{Start: branch.Start, End: last(branch).Start})
	}
}

// isChangedBy reports whether a body changes a variable of a condition.
func (e *editor) isChangedBy(condition, body *grammar.Node) bool {
	isWrite := func(use *grammar.Node) bool { return isWithin(use, body) && e.isChanged(use) }
	for n := range condition.All() {
		v := e.variableOf(n)
		if v != nil && slices.ContainsFunc(v.uses, isWrite) {
			return true
		}
	}
	return false
}

// isChanged reports whether a use of a variable writes to it, or to a part of it.
func (p *program) isChanged(use *grammar.Node) bool {
	for use.Parent.Is("SubscriptExpression") && use.Parent.Children[0] == use {
		use = use.Parent
	}
	if use.Parent.Is("FieldExpression") {
		return oneOf(p.calleeOf(use.Parent.Parent),
			"push_back emplace_back push emplace insert pop pop_back pop_front erase")
	}
	return use.Parent.Is("AssignmentExpression", "UpdateExpression") && target(use.Parent) == use
}

// editEffect takes a statement that is one expression.
func (e *editor) editEffect(n, effect *grammar.Node) {
	operator := e.operatorOf(effect)
	if operator == "==" && effect.Children[0].Is("Identifier", "SubscriptExpression") {
		e.retype(mutant.Operator, 0, effect.Children[1], "=")
	}
	if oneOf(operator, "+= *= -=") && e.typeOf(effect).isInteger() && e.isPure(effect.Children[0]) {
		for _, modulus := range e.moduli[:min(len(e.moduli), 1)] {
			if v := e.lookUp(modulus, n.Start); e.named[modulus] == nil || v != nil && e.canName(v, n) {
				e.insertAfter(mutant.Guard, 14, n, e.joined(e.text(effect.Children[0]), "%=", modulus)+";")
			}
		}
	}
	reads, _ := e.does(n)
	if reads || !n.Parent.Is("CompoundStatement") || has(n, "LambdaExpression") {
		return
	}
	for _, p := range e.parts(n) {
		if p.mayNarrow && p.oddness < 44 {
			e.retype(mutant.Condition, p.oddness+18, n, "if"+e.space+"("+p.text+") "+e.text(n))
		}
	}
}

// addSort comes after a loop that reads a list.
func (e *editor) addSort(loop *grammar.Node) {
	if reads, _ := e.does(loop); !reads || e.library("sort") == "" || !e.includes("algorithm") {
		return
	}
	for _, v := range e.visible(loop) {
		isFilled := slices.ContainsFunc(v.uses, func(use *grammar.Node) bool { return isWithin(use, loop) })
		if item := v.valueType.item(); isFilled && v.valueType.is(sequence) && !v.isConstant &&
			(item.isNumber() || item.is(text) || item.is(pair) && item.part(0).isNumber() && item.part(1).isNumber()) {
			e.insertAfter(mutant.Insertion, 26, loop,
				e.called(e.library("sort"), v.name+".begin()", v.name+".end()")+";")
		}
	}
}
