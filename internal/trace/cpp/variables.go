package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// variable is one that is declared, or a field.
type variable struct {
	name        string
	node, value *grammar.Node // its declarator, and what follows that after = or in braces
	dimensions  int           // if it is an array
	isSimple    bool          // of a type of the language's own

	isUnset, isReference, isShy bool
	isMember, isHidden          bool // a member is hidden by a parameter
	isBitField, hasDefault      bool
}

var declaratorKinds = []string{
	"Identifier", "FieldIdentifier", "InitDeclarator", "ArrayDeclarator", "PointerDeclarator", "ReferenceDeclarator",
	"ParenthesizedDeclarator", "StructuredBindingDeclarator", "FunctionDeclarator",
}

// declared has no name if the declarator is a function's.
func (p *program) declared(n *grammar.Node) variable {
	v := variable{node: n, isUnset: !n.Is("InitDeclarator")}
	if n.Is("InitDeclarator") && !last(n).Is("ArgumentList") {
		v.value = last(n)
	}
	for n != nil && !n.Is("Identifier", "FieldIdentifier", "StructuredBindingDeclarator", "FunctionDeclarator") {
		if n.Is("ArrayDeclarator") {
			v.dimensions++
		} else {
			v.dimensions, v.isReference = 0, v.isReference || n.Is("ReferenceDeclarator")
		}
		if !n.Is("PointerDeclarator", "ReferenceDeclarator", "ParenthesizedDeclarator") && len(n.Children) > 0 {
			n = n.Children[0]
		} else {
			n = n.Child(declaratorKinds...)
		}
	}
	if n.Is("Identifier", "FieldIdentifier") {
		v.name = p.text(n)
	} else if n.Is("StructuredBindingDeclarator") {
		v.node = n
	}
	return v
}

// variablesOf takes a declaration, a parameter, a field or a range loop.
func (p *program) variablesOf(n *grammar.Node) (all []variable) {
	for _, child := range n.Children {
		isFirst := len(all) == 0
		if !child.Is(declaratorKinds...) || p.token(p.tokenAt(child.Start)-1).Is("=", ":") && !isFirst {
			continue
		}
		v := p.declared(child)
		v.isSimple = n.Child("PrimitiveType", "SizedTypeSpecifier") != nil
		v.isUnset = v.isUnset && n.Is("Declaration") && n.Child("static", "const", "extern", "thread_local") == nil
		if v.name != "" {
			all = append(all, v)
		}
		for _, part := range v.node.Children {
			if v.node.Is("StructuredBindingDeclarator") && part.Is("Identifier") {
				all = append(all, variable{name: p.text(part), node: v.node, isReference: v.isReference})
			}
		}
		if !n.Is("Declaration", "FieldDeclaration") {
			break
		}
	}
	return all
}

// localsOf returns those of a declaration, which may be nil, that are worth showing and can be.
func (r *rewriter) localsOf(n, scope *grammar.Node) []variable {
	if n == nil || n.Is(syntax.MacroLoop, "ForStatement") || r.isLeft(n) || r.isJumpedPast(n, scope) ||
		n.Child("constexpr", "extern") != nil {
		return nil
	}
	locals := slices.DeleteFunc(r.variablesOf(n), func(v variable) bool {
		isLiteral := v.value != nil && !slices.ContainsFunc(r.tokensOf(v.value), syntax.Token.IsWord)
		return isLiteral && n.Child("const") != nil
	})
	for i, v := range locals {
		// In `int n, m = read(n);` it has a value by the end of the declaration, and so has the one in a condition.
		isSet := has(r.tokensIn(v.node.End, n.End), v.name) || n.Parent.Is("ConditionClause")
		locals[i].isUnset = v.isUnset && !isSet && !n.HasError()
	}
	return locals
}

// isJumpedPast reports whether a goto or a switch may enter a variable's scope. It can't then have an object beside it.
func (r *rewriter) isJumpedPast(declaration, scope *grammar.Node) bool {
	for n := range scope.All() {
		switch {
		case n.Start < declaration.End:
		case n.Is("CaseStatement") && n.Around("SwitchStatement") != nil:
			if n.Around("SwitchStatement").Start < declaration.Start {
				return true
			}
		case n.Is("LabeledStatement"):
			label := r.text(n.Children[0])
			if jumpsTo(r.tokensOf(r.function.body), label) > jumpsTo(r.tokensIn(declaration.End, scope.End), label) {
				return true
			}
		}
	}
	return false
}

func jumpsTo(tokens []syntax.Token, label string) (count int) {
	for i := 1; i < len(tokens); i++ {
		if tokens[i-1].Is("goto") && tokens[i].Is(label) {
			count++
		}
	}
	return count
}

func (r *rewriter) globals(n *grammar.Node) {
	variables := slices.DeleteFunc(r.variablesOf(n), func(v variable) bool { return !r.isUsed[v.name] })
	if len(variables) > 0 || structIn(n) != nil {
		r.inside(n)
	}
	isConstant := n.Child("const", "constexpr", "extern", "thread_local") != nil
	if isConstant || !n.Parent.Is("Program", "CompoundStatement") || !r.isWhole(n) || r.left.lines[r.lineAt(n.End)] {
		return
	}
	for _, v := range variables {
		v.dimensions, v.isUnset, v.isReference = 0, false, false
		v.isShy = v.value != nil && r.looksConstant(v)
		r.watch(n.End, v)
	}
}

// looksConstant recognises `ll INF = 1e18;` and `int dx[] = {0, 1, 0, -1};`.
func (r *rewriter) looksConstant(v variable) bool {
	if strings.Trim(r.spelled(v.value, ""), "{0}") == "" || r.text(v.value) == "false" {
		return false
	}
	for i, t := range r.Tokens {
		isChanged := r.token(i+1).Is("=", "+=", "-=", "*=", "++", "--") || r.token(i-1).Is(">>", "++", "--")
		if t.Is(v.name) && t.Start >= v.node.End && isChanged {
			return false
		}
	}
	return true
}

// The flags of a variable, as in variables.h.
const (
	isUnset = 1 << iota
	isReference
	isShy
)

// watch adds the objects that show variables.
func (r *rewriter) watch(at int, variables ...variable) {
	for _, v := range variables {
		// A name that the user has never typed is a macro's own.
		if !r.typed[v.name] || strings.Trim(v.name, "_") == "" || r.left.isModest && !v.isSimple {
			continue
		}
		shown, object, flags := v.name, v.name, 0
		for flag, isSet := range map[int]bool{isUnset: v.isUnset, isReference: v.isReference, isShy: v.isShy} {
			if isSet {
				flags |= flag
			}
		}
		switch {
		case v.isMember && v.isHidden:
			shown, object = "this->"+v.name, "this->"+v.name
		case v.isMember:
			object = "this->" + v.name
		case v.dimensions > 0 && r.mayHaveVariableLength(v):
			sizes := "sizeof " + object
			for range v.dimensions {
				object += "[0]"
				sizes += ", sizeof " + object
			}
			object += ", {" + sizes + "}"
		}
		r.variables++
		r.add(at, `__trace_Variable __trace_%d("%s", %s, %d);`, r.variables, shown, object, flags)
	}
}

func (r *rewriter) mayHaveVariableLength(v variable) bool {
	declarator := v.node
	if declarator.Is("InitDeclarator") {
		declarator = declarator.Children[0]
	}
	return slices.ContainsFunc(r.tokensOf(declarator), func(t syntax.Token) bool { return t.IsWord() && !t.Is(v.name) })
}
