package python

import (
	"slices"
	"strings"
)

// variable is a name in a scope, which is the script, a function, a lambda or a comprehension.
type variable struct {
	name          string
	scope         *node
	stores, reads []*node
	valueType     valueType
}

func scopeOf(n *node) *node {
	scope := n.Parent
	for scope.Parent != nil && !scope.Is("FunctionDefinition", "LambdaExpression") && !isComprehension(scope) {
		scope = scope.Parent
	}
	return scope
}

// isName is false for a word that only looks like a variable, such as the `end` of print().
func isName(n *node) bool {
	isKeyword := n.Parent.Is("ArgList") && n.Sibling(1).Is("AssignOp")
	return n.Is("VariableName") && !isKeyword &&
		!n.Parent.Is("ImportStatement", "ScopeStatement", "FunctionDefinition", "ClassDefinition", "Decorator")
}

func (e *editor) findVariables() {
	var reads []*node
	shared := map[*node][]string{} // the names that a function declares global or nonlocal
	for n := range e.root.All() {
		switch {
		case !n.Is("VariableName"):
		case n.Parent.Is("ScopeStatement"):
			shared[scopeOf(n)] = append(shared[scopeOf(n)], e.text(n))
		case !isName(n):
		case !isTarget(n) || slices.Contains(shared[scopeOf(n)], e.text(n)):
			reads = append(reads, n)
		default:
			e.addStore(n, scopeOf(n))
		}
	}
	for _, n := range reads {
		if isTarget(n) && e.variableAt(n) == nil { // it gets a value only where it is declared global
			e.addStore(n, e.root)
		}
	}
	for _, n := range reads {
		if v := e.variableAt(n); v != nil {
			v.reads = append(v.reads, n)
			if seen := e.seen.types[spanOf(n)]; seen != "NoneType" && len(seen) > len(v.valueType) {
				v.valueType = seen
			}
		}
	}
	for _, v := range e.variables {
		if value := assignedValue(v.stores[0]); v.valueType == "" && value != nil {
			v.valueType = e.typeOf(value)
		}
	}
}

func (e *editor) addStore(n, scope *node) {
	v := e.variableAt(n)
	if v == nil || v.scope != scope {
		v = &variable{name: e.text(n), scope: scope}
		e.variables = append(e.variables, v)
		e.named[v.name] = append(e.named[v.name], v)
	}
	v.stores = append(v.stores, n)
}

// assignedValue returns b, for the a of a = b, or nil.
func assignedValue(target *node) *node {
	if isPlainAssignment(target.Parent) && target == target.Parent.Children[0] {
		return last(target.Parent)
	}
	return nil
}

func isPlainAssignment(n *node) bool {
	return n.Is("AssignStatement") && len(n.Children) == 3 && n.Children[1].Is("AssignOp")
}

func (e *editor) variableAt(n *node) *variable { return e.lookUp(e.text(n), n) }

// lookUp returns the variable that a name would mean at a node, or nil.
func (e *editor) lookUp(name string, at *node) (found *variable) {
	for _, v := range e.named[name] {
		if contains(v.scope, at) && (found == nil || contains(found.scope, v.scope)) {
			found = v
		}
	}
	return found
}

// hasValueAt reports whether the variable is likely to have one when a node is run.
func (e *editor) hasValueAt(v *variable, at *node) bool {
	if v == nil || e.lookUp(v.name, at) != v {
		return false
	}
	first := v.stores[0]
	if isComprehension(v.scope) || v.scope != scopeOf(statementOf(at)) {
		return true
	}
	if loop := statementOf(first); loop.Is("ForStatement") {
		body := loop.Child("Body")
		return body != nil && body.Start <= at.Start
	}
	return statementOf(first).End <= at.Start
}

// choice is something that could be used at a node, and how much less likely that is than for the nearest.
type choice struct {
	expression
	valueType valueType
	oddness   int
}

// variablesAt returns those that could be used at a node, the likeliest first.
func (e *editor) variablesAt(at *node) []choice {
	var choices []choice
	for _, v := range e.variables {
		if v.name != "self" && strings.Trim(v.name, "_") != "" && e.hasValueAt(v, at) &&
			!v.valueType.is("function", "other", "builtin_function_or_method", "method", "map") {
			choices = append(choices, choice{atom(v.name), v.valueType, e.remoteness(v, at)})
		}
	}
	slices.SortStableFunc(choices, func(a, b choice) int { return a.oddness - b.oddness })
	return choices
}

func (e *editor) numbersAt(at *node, most int) []choice {
	numbers := slices.DeleteFunc(e.variablesAt(at), func(c choice) bool { return !c.valueType.mayBeNumber() })
	return numbers[:min(most, len(numbers))]
}

func isCounter(v *variable) bool {
	return isComprehension(v.scope) || statementOf(v.stores[0]).Is("ForStatement")
}

// remoteness is low for a variable that is used nearby, or that nothing uses yet.
func (e *editor) remoteness(v *variable, at *node) int {
	lines := 12
	for _, use := range slices.Concat(v.stores, v.reads) {
		lines = min(lines, max(e.line(use)-e.line(at), e.line(at)-e.line(use)))
	}
	isCurrent := func(store *node) bool {
		return !statementOf(store).Is("ForStatement") || contains(statementOf(store), at)
	}
	switch {
	case !slices.ContainsFunc(v.stores, isCurrent):
		return 25 // its loop has ended
	case v.valueType == "":
		return lines + 4
	case len(v.reads) == 0:
		return 0
	case e.readsInput(statementOf(v.stores[0])) || isCounter(v):
		return min(lines, 4)
	default:
		return lines
	}
}

// namesIn returns the variables that an expression or a statement uses, each once.
func (e *editor) namesIn(n *node) (names []*node) {
	for part := range n.All() {
		isSame := func(other *node) bool { return e.text(other) == e.text(part) }
		if isName(part) && e.variableAt(part) != nil && !slices.ContainsFunc(names, isSame) {
			names = append(names, part)
		}
	}
	return names
}

// canMove reports whether an expression has the same variables at another node.
func (e *editor) canMove(n, to *node) bool {
	return !slices.ContainsFunc(e.namesIn(n), func(name *node) bool {
		v := e.variableAt(name)
		return !contains(n, v.scope) && !e.hasValueAt(v, to)
	})
}

// readsInput looks only at the head of a statement with a block.
func (e *editor) readsInput(n *node) bool {
	end := n.End
	if body := n.Child("Body"); body != nil {
		end = body.Start
	}
	text := e.code[n.Start:end]
	return strings.Contains(text, "input(") || strings.Contains(text, "stdin") || strings.Contains(text, "open(")
}
