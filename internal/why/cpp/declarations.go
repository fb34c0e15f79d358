package cpp

import (
	"maps"
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/why/mutant"
)

func (e *editor) editDeclarations() {
	e.addFirstValues()
	e.enlargeArrays()
	e.widenTypes()
}

// unsetVariables returns the local numbers and arrays that may be read before they are written.
func (l *layout) unsetVariables() (found []*variable) {
	for _, v := range l.variables {
		item := v.valueType
		for item.is(array) {
			item = item.item()
		}
		if l.slots[v.declaration] == nil || !v.declaration.Is("Declaration") || !item.isScalar() || len(v.uses) == 0 ||
			!v.declarator.Is("Identifier", "ArrayDeclarator") || has(v.declarator, "PointerDeclarator") ||
			v.declaration.Child("static", "extern", "register") != nil || v.declaration.Parent.Is("CaseStatement") ||
			has(v.scope, "GotoStatement") || v.scope.Parent.Is("SwitchStatement") {
			continue
		}
		first := v.uses[0]
		for first.Parent.Is("SubscriptExpression") && first.Parent.Children[0] == first {
			first = first.Parent
		}
		isAssigned := l.operatorOf(first.Parent) == "=" && first.Parent.Children[0] == first &&
			v.valueType.isScalar() &&
			!strings.Contains(l.text(last(first.Parent)), v.name) && !isConditional(first, v.scope)
		isFilled := l.isInputsTarget(first) ||
			v.valueType.is(array) && (first.Parent.Is("ArgumentList") || item.is(character))
		if !isAssigned && !isFilled {
			found = append(found, v)
		}
	}
	return found
}

// isConditional reports whether a node is under an if within a scope.
func isConditional(n, scope *grammar.Node) bool {
	branch := n.Around("IfStatement")
	return branch != nil && isWithin(branch, scope)
}

func (e *editor) addFirstValues() {
	var allChanges []mutant.Change
	var allChoices []choice
	for _, v := range e.unsetVariables() {
		site := e.slots[v.declaration]
		first := func(value string) (mutant.Change, choice) {
			change := insertion(v.declarator.End, e.joined("", "=", value))
			if v.valueType.is(array) {
				return change, choice{slot: site, where: after,
					text: "__builtin_memset((void*)" + v.name + ", 0, sizeof " + v.name + ");"}
			}
			return change, choice{slot: &slot{node: v.declarator, site: site.site}, where: firstValue, text: value}
		}
		values := []other{{"0", 4}, {"1", 14}, {"-1", 24}, {"1e9", 28}}
		if v.valueType.is(array) {
			values = []other{{"{0}", 6}}
		}
		for i, o := range values {
			change, c := first(o.text)
			if !e.hasConstantSize(v.declarator) {
				change = insertion(e.endOf(v.declaration), e.gapBefore(v.declaration)+
					e.called("memset", v.name, "0", "sizeof("+v.name+")")+";")
			}
			e.emulate(mutant.Insertion, o.oddness, 0, []mutant.Change{change}, c)
			if i == 0 {
				allChanges, allChoices = append(allChanges, change), append(allChoices, c)
			}
		}
	}
	for count := 2; count <= min(len(allChanges), 6); count++ { // neighbours, as in int a, b, sum, count;
		for start := 0; start+count <= len(allChanges); start++ {
			e.emulate(mutant.Insertion, 6+2*count, 0, slices.Clone(allChanges[start:start+count]),
				allChoices[start:start+count]...)
		}
	}
}

func (e *editor) hasConstantSize(declarator *grammar.Node) bool {
	for ; declarator.Is("ArrayDeclarator"); declarator = declarator.Children[0] {
		if parts := operands(declarator); len(parts) > 1 && !e.isConstant(parts[1]) {
			return false
		}
	}
	return true
}

// redeclare tries changes of declarations in a copy of the block that has them all, or else in a build of their own.
func (e *editor) redeclare(made edit) {
	slices.SortStableFunc(made.Changes, byPlace)
	made.Changes = slices.Compact(made.Changes)
	start, end := made.Changes[0].Start, made.Changes[len(made.Changes)-1].End
	if end <= len(e.code) {
		s := e.slotAround(start, end, e.nodeAround(start, end))
		for s != nil && s.form != statement {
			s = e.slotAround(start, end, s.node.Parent)
		}
		if s != nil && e.mayCopy(s.node) {
			made.choices = []choice{e.copied(s.node, made.Changes)}
		}
		e.edits = append(e.edits, made)
	}
}

// enlargeArrays changes each size, wherever the arrays have it.
func (e *editor) enlargeArrays() {
	places := map[int64][]mutant.Change{}
	for _, v := range e.variables {
		if !v.valueType.is(array) || !e.isLive(v) || v.scope.Is(callables...) {
			continue
		}
		for n := range v.declarator.All() {
			if parts := operands(n); n.Is("ArrayDeclarator") && len(parts) == 2 {
				place := e.literalIn(parts[1])
				if size, isInteger := integerOf(place.Text); isInteger && size > 1 && size < 3e7 {
					places[size] = append(places[size], place)
				}
			}
		}
	}
	for _, size := range slices.Sorted(maps.Keys(places)) {
		for i, larger := range e.largerSizes(size) {
			changes := slices.Clone(places[size])
			for j := range changes {
				changes[j].Text = itoa(larger)
			}
			e.redeclare(edit{Edit: e.edit(mutant.Constant, 12+8*i, changes), size: size})
		}
	}
}

// literalIn returns the first number that a size is made of, even if that is in a constant's definition.
func (e *editor) literalIn(size *grammar.Node) mutant.Change {
	for n := range size.All() {
		switch v, macro := e.variableOf(n), e.Macros[e.text(n)]; {
		case n.Is("Number") && e.isConstant(size):
			return swapOf(n, e.text(n))
		case v != nil && e.isConstant(n):
			return e.literalIn(v.value)
		case macro != nil:
			if at := slices.IndexFunc(macro.Body, func(t syntax.Token) bool { return isDigit(t.Text[0]) }); at >= 0 {
				return mutant.Change{Start: macro.Body[at].Start, End: macro.Body[at].End, Text: macro.Body[at].Text}
			}
		}
	}
	return mutant.Change{Text: "?"}
}

// largerSizes returns room for the problem's next bound, and then some times more.
func (e *editor) largerSizes(size int64) (sizes []int64) {
	const spare, mostGrowth = 5, 100
	bounds := slices.Sorted(slices.Values(e.problem.Numbers))
	at := slices.IndexFunc(bounds, func(bound int64) bool { return bound+spare > size })
	if at >= 0 && bounds[at] <= size*mostGrowth && bounds[at] <= 2e7 {
		sizes = append(sizes, bounds[at]+spare)
	}
	sizes = append(sizes, 2*size+spare)
	if size <= 1e6 {
		sizes = append(sizes, 10*size)
	}
	return sizes
}
