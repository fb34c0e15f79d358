package cpp

import (
	"maps"
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

var twins = map[string][]other{
	"min": {{"max", 14}}, "max": {{"min", 14}}, "chmin": {{"chmax", 14}}, "chmax": {{"chmin", 14}},
	"min_element": {{"max_element", 14}}, "max_element": {{"min_element", 14}},
	"lower_bound": {{"upper_bound", 8}}, "upper_bound": {{"lower_bound", 8}},
	"ceil": {{"floor", 18}, {"round", 25}}, "floor": {{"ceil", 18}, {"round", 25}},
	"round": {{"floor", 22}, {"ceil", 22}}, "sqrt": {{"sqrtl", 15}}, "pow": {{"powl", 20}}, "log2": {{"log2l", 25}},
	"front": {{"back", 20}}, "back": {{"front", 20}}, "first": {{"second", 16}}, "second": {{"first", 16}},
	"tolower": {{"toupper", 20}}, "toupper": {{"tolower", 20}}, "islower": {{"isupper", 20}},
	"isupper": {{"islower", 20}},
	"sin":     {{"cos", 25}}, "cos": {{"sin", 25}}, "stoi": {{"stoll", 8}}, "atoi": {{"atoll", 8}},
	"__builtin_popcount": {{"__builtin_popcountll", 5}}, "INT_MAX": {{"LLONG_MAX", 14}}, "INT_MIN": {{"LLONG_MIN", 14}},
	"push_back": {{"push_front", 25}}, "push_front": {{"push_back", 25}},
	"pop_back": {{"pop_front", 25}}, "pop_front": {{"pop_back", 25}},
}

func (e *editor) editNames(n *grammar.Node) {
	switch v := e.variableOf(n); {
	case v != nil:
		e.editVariable(n, v)
	case n.Is("FieldIdentifier") && n.Parent.Is("FieldExpression"):
		e.editField(n)
	case n.Is("Identifier"):
		e.editFunction(n)
	case n.Is("SubscriptExpression") && n.Children[0].Is("SubscriptExpression"):
		if first, second := operands(n.Children[0]), operands(n); len(first) == 2 && len(second) == 2 {
			e.exchange(16, first[1], second[1])
		}
	case n.Is("ArgumentList", "InitializerList") && !oneOf(e.calleeOf(n.Parent), "min max swap gcd __gcd scanf"):
		arguments := operands(n)
		for i := 1; i < len(arguments) && len(arguments) <= 6; i++ {
			if e.isValue(arguments[i-1]) == e.isValue(arguments[i]) {
				e.exchange(24, arguments[i-1], arguments[i])
			}
		}
	case n.Is("BinaryExpression") && e.operatorOf(n) == ">>" && e.typeOf(n).is(stream):
		if earlier := n.Children[0]; earlier.Is("BinaryExpression") {
			e.exchange(22, last(earlier), last(n))
		}
	}
	if n.Is("ExpressionStatement", "ConditionClause", "ReturnStatement") {
		e.renameThroughout(n)
	}
}

func (e *editor) exchange(oddness int, a, b *grammar.Node) {
	s, t := e.typeOf(a), e.typeOf(b)
	if !s.is(unknown, iterator) && s.name == t.name ||
		s.isInteger() && t.isInteger() && !a.Parent.Is("InitializerList") {
		e.changeAll(mutant.Variable, oddness, swapOf(a, e.text(b)), swapOf(b, e.text(a)))
	}
}

// numbersAt returns the integers that code in a node's place would most likely name.
func (e *editor) numbersAt(n *grammar.Node, most int) []*variable {
	found := slices.DeleteFunc(e.nearest(n), func(v *variable) bool { return !v.valueType.isInteger() })
	return found[:min(len(found), most)]
}

// nearest returns the visible variables that may have a value by then, those that are named nearby first.
func (e *editor) nearest(n *grammar.Node) []*variable {
	loop := n
	for outer := n.Around(loops...); outer != nil; outer = outer.Around(loops...) {
		loop = outer
	}
	distances := map[*variable]int{}
	found := slices.DeleteFunc(e.visible(n), func(v *variable) bool {
		distances[v] = max(n.Start-v.at, v.at-n.Start)
		for _, use := range v.uses {
			distances[v] = min(distances[v], max(use.Start-n.Start, n.Start-use.Start))
		}
		if v.isCounter() || e.isRead(v) {
			distances[v] /= 4
		}
		isUnset := !v.isGlobal() && v.value == nil && v.valueType.isScalar() && v.declaration.Is("Declaration") &&
			!v.declarator.Is("InitDeclarator") && v.uses[0].Start >= loop.End
		return isUnset || v.isGlobal() && !e.isLive(v)
	})
	slices.SortStableFunc(found, func(a, b *variable) int { return distances[a] - distances[b] })
	return found
}

func (p *program) isLive(v *variable) bool {
	return slices.ContainsFunc(v.uses, func(use *grammar.Node) bool {
		return slices.ContainsFunc(p.live, func(definition *grammar.Node) bool { return isWithin(use, definition) })
	})
}

// isRead reports whether a variable comes from the input.
func (p *program) isRead(v *variable) bool {
	return len(v.uses) > 0 && p.isInputsTarget(v.uses[0])
}

func (p *program) isInputsTarget(n *grammar.Node) bool {
	return p.operatorOf(n.Parent) == ">>" && p.typeOf(n.Parent).is(stream) ||
		n.Parent.Is("PointerExpression") && strings.HasSuffix(p.calleeOf(n.Parent.Parent.Parent), "scanf")
}

func (e *editor) editVariable(n *grammar.Node, v *variable) {
	if e.isInputsTarget(n) || v.valueType.is(unknown, stream) {
		return
	}
	const most = 8
	count := 0
	for _, candidate := range e.nearest(n) {
		if candidate == v || !e.mayStandFor(n, v, candidate) || e.isOtherOperand(n, candidate.name) || count == most {
			continue
		}
		oddness := 22 + 3*count + 12*boolToInt(!e.isValue(n) && v.valueType.isScalar())
		if e.areKin(v, candidate) {
			oddness = min(oddness-8, 22)
		}
		e.retype(mutant.Variable, oddness, n, candidate.name)
		count++
	}
	// The index in place of the item, and the other way round.
	if v.valueType.isInteger() && e.isValue(n) && !e.isInLoopsHead(n) {
		for _, list := range e.nearest(n) {
			isIndexed := slices.ContainsFunc(list.uses, func(use *grammar.Node) bool {
				return e.text(use.Parent) == list.name+"["+v.name+"]"
			})
			if item := list.valueType.item(); isIndexed && item.isInteger() && e.keepsType(n, item) {
				e.retype(mutant.Variable, 32, n, list.name+"["+v.name+"]")
			}
		}
	}
	if index := n.Parent; index.Is("SubscriptExpression") && index.Children[0] != n && e.typeOf(index).isInteger() &&
		e.isValue(index) && e.keepsType(index, v.valueType) && v.valueType.isInteger() {
		e.retype(mutant.Variable, 40, index, v.name)
	}
}

func (e *editor) mayStandFor(n *grammar.Node, v, candidate *variable) bool {
	if e.isValue(n) && v.valueType.isNumber() {
		isFlag := candidate.valueType.is(boolean) && e.isResult(n)
		return (isFlag || candidate.valueType.isNumber()) && e.keepsType(n, candidate.valueType)
	}
	isParameter := candidate.scope.Is(callables...)
	return v.valueType.name == candidate.valueType.name && !strings.Contains(v.valueType.name, "<>") &&
		(!candidate.isConstant || v.isConstant || e.isValue(n) && v.valueType.isScalar()) &&
		(!v.valueType.is(array) || n.Parent.Is("SubscriptExpression") || !isParameter && e.isValue(n))
}

// isOtherOperand reports whether a name in a node's place would give x < x, x - x or x = x.
func (e *editor) isOtherOperand(n *grammar.Node, name string) bool {
	for ; n.Parent.Is("SubscriptExpression"); n = n.Parent {
		name = e.code[n.Parent.Start:n.Start] + name + e.code[n.End:n.Parent.End]
	}
	parent := n.Parent
	isIdle := parent.Child("CompareOp") != nil || oneOf(e.operatorOf(parent), "- / % = -= /= %=") ||
		oneOf(e.calleeOf(parent.Parent), "min max swap")
	return isIdle && slices.ContainsFunc(parent.Children, func(c *grammar.Node) bool { return e.text(c) == name })
}

// areKin reports whether two variables are easily mixed up: n and m, i and j, x1 and x2.
func (e *editor) areKin(a, b *variable) bool {
	isSpeltAlike := len(a.name) > 1 && len(a.name) == len(b.name) &&
		(a.name[1:] == b.name[1:] || a.name[:len(a.name)-1] == b.name[:len(b.name)-1])
	return a.isCounter() && b.isCounter() || e.isRead(a) && e.isRead(b) || isSpeltAlike ||
		oneOf(a.name, "i j k") && oneOf(b.name, "i j k") || strings.EqualFold(a.name, b.name)
}

// renameThroughout mends a statement that was pasted, or has two names the wrong way round.
func (e *editor) renameThroughout(statement *grammar.Node) {
	var named []*variable
	uses := map[*variable][]*grammar.Node{}
	for n := range statement.All() {
		if v := e.variableOf(n); v != nil && !v.valueType.is(unknown, stream) && !e.isInputsTarget(n) && !v.isConstant {
			if uses[v] == nil {
				named = append(named, v)
			}
			uses[v] = append(uses[v], n)
		}
	}
	renaming := func(from, to *variable) (changes []mutant.Change) {
		for _, n := range uses[from] {
			changes = append(changes, swapOf(n, to.name))
		}
		return changes
	}
	for _, v := range named {
		count := 0
		for _, kin := range e.nearest(statement) {
			if kin == v || kin.valueType.name != v.valueType.name || kin.isConstant || count == 3 ||
				v.valueType.is(array) || !e.areKin(v, kin) && uses[kin] == nil {
				continue
			}
			count++
			if uses[kin] != nil && kin.at > v.at {
				e.changeAll(mutant.Variable, 36-10*boolToInt(e.areKin(v, kin)),
					append(renaming(v, kin), renaming(kin, v)...)...)
			}
			if len(uses[v]) > 1 && uses[kin] == nil {
				e.changeAll(mutant.Variable, 28, renaming(v, kin)...)
			}
		}
	}
}

func (e *editor) editField(n *grammar.Node) {
	owner, name := e.ownerOf(n.Parent), e.meant(e.text(n))
	for _, v := range e.variables {
		if owner.is(record) && v.scope == e.records[owner.name] && v.name != name &&
			v.valueType.name == e.typeOf(n.Parent).name && !v.valueType.is(unknown) {
			e.retype(mutant.Variable, 20, n, v.name)
		}
	}
	isFit := oneOf(name, "first second") && owner.is(pair) && e.arePartsAlike(n.Parent, owner) ||
		oneOf(name, "front back lower_bound upper_bound") && owner.is(text, sequence, mapping, adapter) ||
		strings.HasPrefix(owner.name, "deque") && strings.HasPrefix(name, "p")
	if isFit {
		for _, o := range twins[name] {
			e.retype(mutant.Function, o.oddness, n, e.spelt(o.text, e.text(n) != name))
		}
	}
	if call := n.Parent.Parent; name == "erase" && strings.HasPrefix(owner.name, "multiset") &&
		len(argumentsOf(call)) == 1 {
		if item := argumentsOf(call)[0]; e.typeOf(item).isScalar() {
			e.retype(mutant.Function, 8, item, e.called(e.code[n.Parent.Start:n.Start]+"find", e.text(item)))
		}
	}
}

func (e *editor) arePartsAlike(field *grammar.Node, owner valueType) bool {
	a, b := owner.part(0), owner.part(1)
	if !e.isValue(field) && strings.HasPrefix(owner.name, "entry") {
		return false
	}
	return a.name == b.name && !a.is(unknown) || e.isValue(field) && e.keepsType(field, a) && e.keepsType(field, b)
}

// spelt returns the program's short name for a word, if it has one and that is wanted.
func (e *editor) spelt(word string, isShort bool) string {
	for _, name := range slices.Sorted(maps.Keys(e.Macros)) {
		if isShort && e.meant(name) == word {
			return name
		}
	}
	return word
}

func (e *editor) editFunction(n *grammar.Node) {
	name := e.text(n)
	for _, o := range twins[name] {
		isOwn := e.functions[o.text] != nil || e.Macros[o.text] != nil
		if e.isTaken(name) == isOwn && e.named[o.text] == nil && !oneOf(name, "front back first second") &&
			(isOwn || !strings.HasPrefix(name, "ch")) {
			e.retype(mutant.Function, o.oddness, n, o.text)
		}
	}
	call := n.Parent
	if call.Is("ScopedIdentifier") {
		call = call.Parent
	}
	if e.calleeOf(call) != name || e.isTaken(name) {
		return
	}
	switch arguments := argumentsOf(call); {
	case name == "abs" && e.isC && len(arguments) == 1 && e.typeOf(arguments[0]).is(wide):
		e.retype(mutant.Function, 8, n, "llabs")
	case name == "abs" && e.isC && len(arguments) == 1 && e.typeOf(arguments[0]).is(floating):
		e.retype(mutant.Function, 8, n, "fabs")
	case name == "sort":
		e.reverseOrder(arguments)
	}
}

func (e *editor) reverseOrder(arguments []*grammar.Node) {
	if len(arguments) == 3 && strings.Contains(e.text(arguments[2]), "greater") {
		e.change(mutant.Function, 20, arguments[1].End, arguments[2].End, "")
	}
	if len(arguments) != 2 {
		return
	}
	first, second := e.calleeOf(arguments[0]), e.calleeOf(arguments[1])
	if oneOf(first+second, "beginend rbeginrend") && arguments[0].Children[0].Is("FieldExpression") &&
		arguments[1].Children[0].Is("FieldExpression") {
		reversed := func(call *grammar.Node) mutant.Change {
			return swapOf(last(call.Children[0]), strings.TrimPrefix("r"+e.calleeOf(call), "rr"))
		}
		e.changeAll(mutant.Function, 20, reversed(arguments[0]), reversed(arguments[1]))
	}
}
