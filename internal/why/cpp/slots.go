package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
)

// slot is a place where the program can choose among texts as it runs.
type slot struct {
	node *grammar.Node
	form form
	cast string // around each of an expression's texts, to give them one type
	site int    // whose mark says that the slot was reached
}

type form int

const (
	statement   form = iota
	declaration      // takes statements before and after it, but no other text
	expression
)

// layout is a program's slots. A site is a statement that counts a step, and notes that it has run.
type layout struct {
	*program
	slots map[*grammar.Node]*slot
	sites []*grammar.Node

	conditions []*grammar.Node // that note their values, in a build for cover
}

func layOut(p *program) *layout {
	l := &layout{program: p, slots: map[*grammar.Node]*slot{}}
	for _, definition := range p.live {
		for n := range last(definition).All() {
			l.place(n)
		}
	}
	return l
}

var statements = append([]string{"CompoundStatement", "ExpressionStatement", "IfStatement", "SwitchStatement",
	"ReturnStatement", "BreakStatement", "ContinueStatement", "GotoStatement", syntax.MacroStatement}, loops...)

func (l *layout) place(n *grammar.Node) {
	parent, before := n.Parent, n.Sibling(-1)
	isListed := parent.Is("CompoundStatement", "CaseStatement")
	switch {
	case before != nil && before.End > n.Start, parent.Child(grammar.Error) != nil && !isListed:
		// It starts within a macro, or isn't understood.
	case n.Is("Declaration") && isListed, l.declares(n) && isListed:
		if !has(n, grammar.Error) {
			l.addSite(n, declaration)
		}
	case n.Is(statements...):
		isBlock := n.Is("CompoundStatement")
		isBound := parent.Is("SwitchStatement", "TryStatement", "CatchClause", "ConditionClause")
		isUnread := !isBlock && has(n, grammar.Error) || isBlock && !last(n).Is("}")
		if !isBound && !isUnread && !l.declares(n) {
			l.addSite(n, statement)
		}
	case l.isCondition(n) && !parent.Is("ConditionalExpression"):
		l.addExpression(n, "!!")
	case parent.Is("ForStatement") && strings.HasSuffix(n.Kind, "Expression"):
		l.addExpression(n, "(void)")
	default:
		l.placeValue(n)
	}
}

// declares reports whether a macro makes names that outlast it, or can't be put in braces for another reason.
func (l *layout) declares(n *grammar.Node) bool {
	expansion := l.Expansions[n]
	if expansion == nil {
		return n.Is(syntax.MacroStatement, syntax.MacroLoop)
	}
	return expansion.Child("Declaration", "UsingDeclaration", "TypeDefinition", "AliasDeclaration",
		grammar.Error) != nil
}

// placeValue finds slots in what can't be copied whole: declarations, loops' heads, statements with lambdas.
func (l *layout) placeValue(n *grammar.Node) {
	holder := n.Around(append([]string{"Declaration", "TemplateArgumentList", "CaseStatement", "LambdaExpression"},
		statements...)...)
	outer, t := l.slotAround(n.Start, n.End, n), l.typeOf(n)
	switch {
	case holder == nil || outer == nil || has(n, "LambdaExpression") || !l.isValue(n):
	case holder.Is("Declaration"):
		if holder.Child("static", "constexpr") == nil && outer.form != expression || outer.cast == "" && t.isScalar() &&
			outer.form == expression {
			l.placeInDeclaration(n)
		}
	case outer.form == expression:
	case holder.Is(syntax.MacroLoop, "SwitchStatement", "ForRangeLoop") && t.isScalar() &&
		!n.Parent.Is("InitializerList"):
		l.addExpression(n, " ")
	case holder.Is("ReturnStatement") && l.hasDeducedType(holder) && t.isScalar():
		l.addExpression(n, l.castTo(n))
	case holder.Is("ReturnStatement") && l.hasDeducedType(holder) && n.Parent == holder && len(n.Children) > 1:
		l.addExpression(n, "")
	case holder.Is("ExpressionStatement") && has(holder, "LambdaExpression") && t.isScalar():
		l.addExpression(n, l.castTo(n))
	}
}

func (l *layout) placeInDeclaration(n *grammar.Node) {
	declarator := n.Around("InitDeclarator", "Declaration")
	var v *variable
	if at := slices.IndexFunc(l.variables, func(v *variable) bool { return v.declarator == declarator }); at >= 0 {
		v = l.variables[at]
	}
	t := l.typeOf(n)
	switch {
	case n.Parent.Is("ArrayDeclarator"):
		if t.isInteger() && !l.isConstant(n) {
			l.addExpression(n, " ")
		}
	case v == nil || v.value == nil && n.Around("ArgumentList") == nil || isWithin(n, declarator.Children[0]):
	case v.isConstant && v.value != nil && l.isConstant(v.value):
	case n == v.value && !n.Is("InitializerList") && v.declaration.Child("auto") == nil &&
		(v.valueType.isScalar() || v.valueType.is(text)):
		l.addExpression(n, "(__typeof__("+v.name+"))")
	case n == v.value && (v.valueType.is(iterator) || l.isC && n.Is("CastExpression", "CallExpression")):
		l.addExpression(n, "")
	case n.Parent.Is("InitializerList"):
		if t.isInteger() && (v.valueType.item().isInteger() || v.valueType.is(pair)) {
			l.addExpression(n, l.castTo(n))
		}
	case t.isScalar() && (n != v.value || !v.valueType.is(array)):
		l.addExpression(n, l.castTo(n))
	}
}

func (l *layout) castTo(n *grammar.Node) string { return "(__typeof__(" + l.text(n) + "))" }

// hasDeducedType reports whether all returns of a statement's function must have one type.
func (p *program) hasDeducedType(n *grammar.Node) bool {
	function := n.Around(callables...)
	if function.Is("FunctionDefinition") {
		return function.Child("auto") != nil
	}
	head := function.Child("AbstractFunctionDeclarator")
	return head == nil || head.Child("TrailingReturnType") == nil
}

// isConstant reports whether the compiler knows an expression's value.
func (p *program) isConstant(n *grammar.Node) bool {
	for inner := range n.All() {
		v := p.variableOf(inner)
		if v != nil && (!v.isConstant || v.value == nil || !p.isConstant(v.value)) || inner.Is("LambdaExpression") {
			return false
		}
	}
	return true
}

func (l *layout) addSite(n *grammar.Node, f form) {
	l.slots[n] = &slot{node: n, form: f, site: len(l.sites)}
	l.sites = append(l.sites, n)
}

func (l *layout) addExpression(n *grammar.Node, cast string) {
	outer := l.slotAround(n.Start, n.End, n)
	if outer != nil && !has(n, grammar.Error) {
		l.slots[n] = &slot{node: n, form: expression, cast: cast, site: outer.site}
	}
}

// slotAround returns the smallest slot that has some bytes, looking from a node outwards.
func (l *layout) slotAround(start, end int, from *grammar.Node) *slot {
	for n := from; n != nil; n = n.Parent {
		if l.slots[n] != nil && n.Start <= start && end <= n.End {
			return l.slots[n]
		}
	}
	return nil
}

// nodeAround returns the smallest node that has some bytes.
func (l *layout) nodeAround(start, end int) *grammar.Node {
	n := l.Root
	for {
		at := slices.IndexFunc(n.Children, func(c *grammar.Node) bool { return c.Start <= start && end <= c.End })
		if at < 0 {
			return n
		}
		n = n.Children[at]
	}
}

// mayCopy reports whether a node's text can stand twice in its function.
func (l *layout) mayCopy(n *grammar.Node) bool {
	return !has(n, "LabeledStatement", grammar.Error) && !pattern.Matches(`\n\s*#\s*(define|undef|include)`, l.text(n))
}

// linesOf returns those that run with a site: a simple statement's, or the head's of one with a body.
func (l *layout) linesOf(site *grammar.Node) (lines []int) {
	if site.Is("CompoundStatement") {
		return nil
	}
	start, end := site.Start, site.End
	for n := range site.All() {
		if n != site && n.Is(statements...) {
			end = len(strings.TrimRight(l.code[:n.Start], " \t\r\n"))
			break
		}
	}
	if site.Is("DoStatement") {
		start, end = last(site).Start, site.End
	}
	for line := l.lineAt(start); line <= l.lineAt(max(start, end-1)); line++ {
		lines = append(lines, line)
	}
	return lines
}
