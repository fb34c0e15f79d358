package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

// widening is a set of declarations that get a wider type.
type widening struct {
	from, to, format string // the old type's words, the new type, and printf's letters for it
	class            class
	declarations     []*grammar.Node
}

func (e *editor) widenTypes() {
	if e.Macros["int"] == nil {
		e.widenEach(e.wideningOfInt())
	}
	e.widenEach(widening{from: "float", to: "double", format: "lf", class: floating})
	e.widenEach(widening{from: "double", to: "long double", format: "Lf", class: floating})
}

func (e *editor) wideningOfInt() widening {
	return widening{from: "int short int32_t unsigned", to: e.longName(), format: "lld", class: narrow}
}

func (e *editor) narrowDeclarations(w widening) (found []*grammar.Node) {
	for _, v := range e.variables {
		isOfMain := v.scope.Is("FunctionDefinition") && e.functionName(v.scope) == "main"
		if e.isLive(v) && !isOfMain && !slices.Contains(found, v.declaration) &&
			len(e.narrowWords(v.declaration, w)) > 0 &&
			!v.isConstant && !has(v.declaration, "NewExpression") && !e.isOffLimits(v.declarator) {
			found = append(found, v.declaration)
		}
	}
	return found
}

// narrowFunctions returns those that return the narrow type.
func (e *editor) narrowFunctions(w widening) []*grammar.Node {
	return slices.DeleteFunc(slices.Clone(e.live), func(definition *grammar.Node) bool {
		return e.functionName(definition) == "main" || len(e.narrowWords(definition, w)) == 0 ||
			e.hasPrototype(definition)
	})
}

func (e *editor) widenTogether(w widening, oddness int, declarations []*grammar.Node) {
	w.declarations = declarations
	changes, isSound := e.widen(w)
	if !isSound || len(changes) == 0 {
		return
	}
	made := edit{Edit: e.edit(mutant.WiderType, oddness, changes)}
	// The first declaration is mostly of a count that is only read, and no cause of an overflow.
	isComputed := func(declaration *grammar.Node) bool { return e.grows(declaration) || e.isReassigned(declaration) }
	if at := slices.IndexFunc(declarations, isComputed); at >= 0 {
		made.Line = e.lineAt(declarations[at].Start)
	}
	e.redeclare(made)
}

// widenEach tries each declaration alone, those of each function, and all.
func (e *editor) widenEach(w widening) {
	all, base := e.narrowDeclarations(w), 8+22*boolToInt(w.from == "double")
	const mostAlone = 8
	alone := slices.DeleteFunc(slices.Clone(all), func(n *grammar.Node) bool {
		return !n.Is("Declaration") || n.Parent.Is("ForStatement") && !strings.Contains(e.text(n.Sibling(1)), "*")
	})
	slices.SortStableFunc(alone, func(a, b *grammar.Node) int { return boolToInt(e.grows(b)) - boolToInt(e.grows(a)) })
	for _, declaration := range alone[:min(len(alone), mostAlone)] {
		oddness := base + 10*boolToInt(!e.grows(declaration))
		if declaration.Parent == e.Root {
			oddness += 10 * boolToInt(len(alone) > 2) // there are few builds, and all together must get one
		}
		if w.from != "double" {
			e.widenTogether(w, oddness, []*grammar.Node{declaration})
		}
	}
	for _, definition := range e.live {
		e.widenTogether(w, base+14, slices.DeleteFunc(slices.Clone(alone),
			func(n *grammar.Node) bool { return !isWithin(n, definition) }))
	}
	e.widenTogether(w, base+16, append(all, e.narrowFunctions(w)...))
}

func (e *editor) hasPrototype(definition *grammar.Node) bool {
	return slices.ContainsFunc(e.Root.Children, func(n *grammar.Node) bool {
		return n.Is("Declaration") && e.functionName(n) == e.functionName(definition)
	})
}

// isReassigned reports whether a declaration has a variable that is given another value.
func (e *editor) isReassigned(declaration *grammar.Node) bool {
	isTarget := func(use *grammar.Node) bool {
		return use.Parent.Is("AssignmentExpression") && use.Parent.Children[0] == use
	}
	return slices.ContainsFunc(e.variables, func(v *variable) bool {
		return v.declaration == declaration && slices.ContainsFunc(v.uses, isTarget)
	})
}

// grows reports whether a declaration has a variable that is added to or multiplied.
func (e *editor) grows(declaration *grammar.Node) bool {
	return slices.ContainsFunc(e.variables, func(v *variable) bool {
		return v.declaration == declaration && (v.value != nil && strings.Contains(e.text(v.value), "*") ||
			slices.ContainsFunc(v.uses, func(use *grammar.Node) bool {
				statement := use.Around("ExpressionStatement", "Declaration", "ReturnStatement")
				return statement != nil && pattern.Matches(`\+=|\*`, e.text(statement))
			}))
	})
}

// narrowWords returns the places where a declaration names the narrow type: in vector<vector<int>> a(n, vector<int>(m))
// there are two.
func (e *editor) narrowWords(declaration *grammar.Node, w widening) (found []*grammar.Node) {
	own := typeNode(declaration)
	for n := range declaration.All() {
		isInValue := declaration.Is("Declaration") && n.Around("TemplateArgumentList") != nil &&
			!has(declaration, "LambdaExpression")
		if !n.Is("PrimitiveType", "SizedTypeSpecifier") || n.Parent.Is("SizedTypeSpecifier") || own == nil ||
			!isWithin(n, own) && (!isInValue || !own.Is("TemplateType")) {
			continue
		}
		if !slices.ContainsFunc(strings.Fields(e.text(n)), func(word string) bool { return !oneOf(word, w.from) }) {
			found = append(found, n)
		}
	}
	return found
}

// widen returns the changes, with those that the variables' uses need. It isn't sound if one can't take the new type.
func (e *editor) widen(w widening) (changes []mutant.Change, isSound bool) {
	widened := map[*variable]bool{}
	for _, declaration := range w.declarations {
		for _, n := range e.narrowWords(declaration, w) {
			changes = append(changes, swapOf(n, w.to))
		}
		for _, v := range e.variables {
			widened[v] = widened[v] || v.declaration == declaration
		}
	}
	isWidened := func(n *grammar.Node) bool { return e.isWidened(n, w, widened) }
	for _, definition := range e.live {
		for n := range definition.All() {
			if v := e.variableOf(n); v != nil && !e.fitsWidened(n, v, w, widened) {
				return nil, false
			}
			switch list := n.Parent; {
			case !list.Is("ArgumentList", "InitializerList") || len(n.Kind) == 1:
			case isWidened(n):
				changes = append(changes, e.formatFor(n, w.format)...)
			case e.needsOneType(list) && oneOf(e.calleeOf(list.Around("CallExpression")), "min max __gcd") && !e.isC &&
				e.typeOf(n).is(w.class) && slices.ContainsFunc(list.Children, isWidened):
				changes = append(changes, e.widerOperand(n, w))
			}
			if n.Is("SizeofExpression") && e.calleeOf(n.Around("CallExpression")) == "malloc" {
				return nil, false
			}
		}
	}
	slices.SortStableFunc(changes, byPlace)
	for i := 1; i < len(changes); i++ {
		if changes[i].Start < changes[i-1].End && changes[i] != changes[i-1] {
			return nil, false
		}
	}
	return changes, true
}

func (e *editor) widerOperand(n *grammar.Node, w widening) mutant.Change {
	if n.Is("Number") && w.class == narrow {
		return swapOf(n, e.text(n)+"LL")
	}
	return swapOf(n, "("+w.to+")"+e.operand(n, prefixRank))
}

// isWidened reports whether an expression's type grows with some variables'.
func (e *editor) isWidened(n *grammar.Node, w widening, widened map[*variable]bool) bool {
	inner := func(n *grammar.Node) bool { return e.isWidened(n, w, widened) }
	switch name := e.calleeOf(n); {
	case n.Is("Identifier"):
		return widened[e.variableOf(n)]
	case n.Is("SubscriptExpression", "FieldExpression"):
		return inner(n.Children[0]) && (e.typeOf(n).is(w.class, array, sequence, pair) || e.typeOf(n).is(unknown))
	case n.Is("PointerExpression"):
		return inner(last(n))
	case !e.typeOf(n).is(w.class) || n.Is("CastExpression"):
		return false
	case oneOf(name, "min max abs __gcd") && !e.isC:
		return slices.ContainsFunc(argumentsOf(n), inner)
	case name != "":
		return inner(n.Children[0]) || slices.ContainsFunc(e.functions[name], func(definition *grammar.Node) bool {
			return slices.Contains(w.declarations, definition)
		})
	case n.Is("ConditionalExpression"):
		return slices.ContainsFunc(n.Children[1:], inner)
	default:
		return slices.ContainsFunc(n.Children, inner)
	}
}

// fitsWidened reports whether a use of a variable still compiles: a vector<long long> is no vector<int>.
func (e *editor) fitsWidened(use *grammar.Node, v *variable, w widening, widened map[*variable]bool) bool {
	n := use
	for n.Parent.Is("SubscriptExpression") && n.Parent.Children[0] == n {
		n = n.Parent
	}
	t, parent := e.typeOf(n), n.Parent
	if t.isScalar() && e.isValue(n) || t.is(unknown, text) {
		return true
	}
	same := func(other *grammar.Node) bool { return e.isWidened(other, w, widened) == widened[v] }
	differs := func(other *grammar.Node) bool { return !same(other) }
	switch name := e.calleeOf(parent.Parent); {
	case name == "swap" && parent.Parent.Children[0].Is("FieldExpression"):
		return same(parent.Parent.Children[0].Children[0]) && !slices.ContainsFunc(argumentsOf(parent.Parent), differs)
	case parent.Is("ArgumentList") && oneOf(name, "swap chmin chmax") && e.Macros[name] == nil:
		return !slices.ContainsFunc(operands(parent), differs)
	case parent.Is("ArgumentList") && e.functions[name] != nil:
		parameters, at := parametersOf(e.functions[name][0]), slices.Index(operands(parent), n)
		isPrototyped := e.hasPrototype(e.functions[name][0])
		return at >= len(parameters) || len(e.narrowWords(parameters[at], w)) == 0 ||
			slices.Contains(w.declarations, parameters[at]) == widened[v] && (!isPrototyped || !widened[v])
	case t.isScalar():
		return true
	case parent.Is("AssignmentExpression") || parent.Child("CompareOp") != nil:
		return same(parent.Children[0]) && same(last(parent))
	case parent.Is("ForRangeLoop"):
		return !widened[v] || parent.Child("auto") != nil ||
			parent.Child("ReferenceDeclarator") == nil && t.item().isScalar() ||
			slices.Contains(w.declarations, parent)
	case parent.Is("InitDeclarator"):
		return parent.Parent.Child("auto") != nil || slices.Contains(w.declarations, parent.Parent) == widened[v]
	case parent.Is("ArgumentList") && oneOf(name, "push_back insert push") && t.is(sequence, adapter, mapping):
		return same(parent.Parent.Children[0].Children[0])
	default:
		return !widened[v] || !parent.Is("ReturnStatement") && name != "qsort"
	}
}
