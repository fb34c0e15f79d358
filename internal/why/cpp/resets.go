package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

// addResets starts a loop's turn or a call by clearing what the last has left, or does so before an inner loop.
func (e *editor) addResets(n *grammar.Node) {
	block := n.Parent
	owner := block.Parent
	isOfCase := owner.Is(loops...) || owner.Is("FunctionDefinition") && e.functionName(owner) != "main"
	isStart := isOfCase && n.Sibling(-1).Is("{")
	endsBranch := owner.Is("IfStatement") && n.Sibling(1).Is("}") && isInLoop(n)
	if !isStart && !endsBranch && !n.Is(loops...) {
		return
	}
	region := n // where it is changed
	switch {
	case isStart:
		region = block
	case endsBranch:
		region = n.Around(loops...)
	}
	for _, v := range e.visible(n) {
		isChanged := slices.ContainsFunc(v.uses, func(use *grammar.Node) bool {
			return (isWithin(use, region) || isStart && v.isGlobal() && !isWithin(use, n.Around(callables...))) &&
				e.isChanged(use)
		})
		isFresh := !isStart && !endsBranch && !slices.ContainsFunc(v.uses, func(use *grammar.Node) bool {
			return e.isChanged(use) && !isWithin(use, n)
		})
		if !isChanged || isFresh || v.isConstant || v.isCounter() || v.scope.Is(callables...) || e.isInHeads(v) {
			continue
		}
		for i, reset := range e.resetsOf(v) {
			if endsBranch && !isStart && !n.Is("BreakStatement", "ContinueStatement", "ReturnStatement") {
				e.insertAfter(mutant.Reset, 32+8*i, n, reset)
				continue
			}
			change := insertion(n.Start, reset+e.gapBefore(n))
			e.emulate(mutant.Reset, 28+8*i-10*boolToInt(isStart), 0, []mutant.Change{change},
				choice{slot: e.slots[n], where: before, text: reset})
		}
	}
}

// isInHeads reports whether a variable is a counter that is declared apart, as in C.
func (e *editor) isInHeads(v *variable) bool {
	return slices.ContainsFunc(v.uses, func(use *grammar.Node) bool {
		return use.Parent.Parent.Is("ForStatement") && e.isChanged(use)
	})
}

func (e *editor) resetsOf(v *variable) []string {
	t, item := v.valueType, v.valueType.item()
	switch {
	case t.isScalar() && v.value != nil && e.isConstant(v.value):
		return []string{e.joined(v.name, "=", e.text(v.value)) + ";"}
	case t.is(boolean) && !e.isC:
		return []string{e.joined(v.name, "=", "false") + ";"}
	case t.isScalar():
		return []string{e.joined(v.name, "=", "0") + ";"}
	case t.is(array):
		for item.is(array) {
			item = item.item()
		}
		if item.isScalar() && !has(v.declarator, "PointerDeclarator") && !e.isTaken("memset") &&
			e.includes(`string\.h|cstring`) {
			return []string{e.called("memset", v.name, "0", "sizeof("+v.name+")") + ";"}
		}
	case t.is(sequence) && item.isScalar() && last(v.declarator).Is("ArgumentList") && e.library("fill") != "":
		value := "0"
		if arguments := operands(last(v.declarator)); len(arguments) == 2 && e.isConstant(arguments[1]) {
			value = e.text(arguments[1])
		}
		return []string{e.called(e.library("fill"), v.name+".begin()", v.name+".end()", value) + ";"}
	case strings.HasPrefix(t.name, "queue"), strings.HasPrefix(t.name, "stack"), strings.HasPrefix(t.name, "priority"):
		return []string{"while (!" + v.name + ".empty()) " + v.name + ".pop();"}
	case t.is(text, sequence, adapter, mapping) && !strings.HasPrefix(t.name, "array"):
		return []string{v.name + ".clear();"}
	}
	return nil
}
