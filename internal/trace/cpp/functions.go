package cpp

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
)

// function is a function, a method or a lambda.
type function struct {
	name             string
	parameters, body *grammar.Node
	members          []variable
	// result is the type in which to show a number that it returns, if that is known. Nothing is shown if it is "void".
	result string
}

// signatureOf returns the FunctionDeclarator of a definition, or nil.
func signatureOf(definition *grammar.Node) *grammar.Node {
	n := definition
	for n != nil && !n.Is("FunctionDeclarator") {
		n = n.Child("FunctionDeclarator", "PointerDeclarator", "ReferenceDeclarator")
	}
	return n
}

func nameOf(definition *grammar.Node) *grammar.Node {
	if signature := signatureOf(definition); signature != nil && signature.Children[0].End > signature.Start {
		return signature.Children[0]
	}
	return nil
}

// functionDefinition takes the struct that it stands in, if any.
func (r *rewriter) functionDefinition(n, owner *grammar.Node) {
	name, body := nameOf(n), n.Child("CompoundStatement")
	if attempt := n.Child("TryStatement"); attempt != nil {
		body = attempt.Child("CompoundStatement")
	}
	if name == nil || body == nil || !r.isBlock(body) || !r.isUsed[r.calledAs(n)] {
		return
	}
	signature, head := signatureOf(n), r.tokensIn(n.Start, body.Start)
	f := &function{name: r.spelled(name, ""), parameters: signature.Child("ParameterList"), body: body}
	f.result = r.resultOf(n, signature)
	if owner == nil && name.Is("ScopedIdentifier") {
		owner = r.structs[r.tokensOf(name)[0].Text]
	}
	switch {
	case f.name == "main" && owner == nil && n.Around("NamespaceDefinition") == nil:
		f.result, r.hasMain = "void", true
		r.trace(f, n, r.mainArguments(f.parameters))
	case has(head, "constexpr", "consteval") || r.isLeftWhole(n):
		r.untraced = append(r.untraced, n)
	case strings.Contains(f.name, "~") || r.isHash(f, owner):
		// A container calls these while it can't be read.
		r.untraced = append(r.untraced, n)
		r.add(body.Start+1, "__trace_Quiet __trace_quiet;")
	case r.isRoutine(n, f, owner):
		r.untraced = append(r.untraced, n)
	default:
		if owner != nil && !r.isStatic(n, owner) {
			f.members = r.fieldsOf(owner)
		}
		for i, member := range f.members {
			// A constructor may find rubbish in these, or the zeros that a global object counts on.
			isGiven := member.hasDefault || has(r.tokensIn(signature.End, body.Start), member.name)
			f.members[i].isShy = member.isSimple && !isGiven && r.calledAs(n) == r.structName(owner)
		}
		r.trace(f, n, "")
	}
}

func (r *rewriter) isLeftWhole(n *grammar.Node) bool {
	for line := r.lineAt(n.Start); r.left.hasFunctions && line <= r.lineAt(n.End); line++ {
		if r.left.lines[line] {
			return true
		}
	}
	return r.isLeft(n) || has(r.tokensOf(n), "co_await", "co_yield", "co_return")
}

func (r *rewriter) isHash(f *function, owner *grammar.Node) bool {
	return f.name == "operator()" && owner != nil &&
		(f.result == "size_t" || strings.Contains(strings.ToLower(r.text(owner.Children[1])), "hash"))
}

// isRoutine recognises what every contestant's template has, and nobody wants to step through: reading and printing
// of any type, helpers such as chmin, and arithmetic by a modulus.
func (r *rewriter) isRoutine(n *grammar.Node, f *function, owner *grammar.Node) bool {
	head := r.tokensIn(n.Start, f.body.Start)
	isTemplate := n.Parent.Is("TemplateDeclaration") || f.parameters != nil && has(r.tokensOf(f.parameters), "auto")
	isOneLine := r.lineAt(f.body.Start) == r.lineAt(f.body.End)
	isForStreams := strings.HasPrefix(f.name, "operator") && has(head, "istream", "ostream", "new", "delete")
	return has(head, "...") || isForStreams || isTemplate && isOneLine ||
		pattern.Matches(`(?i)^(ch|ck|chk)m(in|ax)$`, f.name) || owner != nil && r.isModular(owner)
}

// isStatic reports whether a function of a struct has no `this`.
func (r *rewriter) isStatic(n, owner *grammar.Node) bool {
	if n.Parent.Is("FriendDeclaration") || n.Child("static") != nil {
		return true
	}
	return slices.ContainsFunc(owner.Child("FieldDeclarationList").Children, func(member *grammar.Node) bool {
		name := nameOf(member)
		isDeclared := member.Is("FieldDeclaration") && name != nil && r.text(name) == r.calledAs(n)
		return isDeclared && member.Child("static") != nil
	})
}

// resultOf takes a function or a lambda, and its declarator, which a lambda may lack.
func (r *rewriter) resultOf(n, signature *grammar.Node) string {
	holder, isDirect := n, signature == nil || signature.Parent == n
	if signature != nil && signature.Child("TrailingReturnType") != nil {
		holder = signature.Child("TrailingReturnType")
		isDirect = !has(r.tokensOf(holder), "*", "&", "&&")
	}
	declared := holder.Child("PrimitiveType", "SizedTypeSpecifier", "TypeIdentifier")
	switch {
	case holder.Child("Decltype") != nil || holder.Child("auto") != nil && !isDirect:
		return "void" // to pass the value on would change the function's type
	case declared == nil || !isDirect:
		return ""
	default:
		return r.spelled(declared, " ")
	}
}

// mainArguments gives main its two parameters if it lacks them, and returns the statement that takes the window.
func (r *rewriter) mainArguments(list *grammar.Node) string {
	if list == nil {
		return ""
	}
	switch named := r.parametersOf(list); len(named) {
	case 0:
		parameters := "(signed __trace_count, char** __trace_words)"
		if count(r.Tokens, "main") > 1 {
			parameters = "(signed __trace_count = 0, char** __trace_words = 0)"
		}
		r.replace(list.Start, list.End, parameters)
		return "__trace_arguments(__trace_count, __trace_words);"
	case 1:
		return ""
	default:
		return "__trace_arguments(" + named[0].name + ", " + named[1].name + ");"
	}
}

func (r *rewriter) parametersOf(list *grammar.Node) (all []variable) {
	if list == nil {
		return nil
	}
	for _, parameter := range list.Children {
		if !parameter.Is("ParameterDeclaration", "OptionalParameterDeclaration") || parameter.HasError() {
			continue
		}
		for _, v := range r.variablesOf(parameter) {
			v.dimensions, v.isUnset = 0, false // its arrays are pointers
			all = append(all, v)
		}
	}
	return all
}

func (r *rewriter) trace(f *function, n *grammar.Node, first string) {
	outer := r.function
	r.function = f
	start, parameters := f.body.Start+1, r.parametersOf(f.parameters)
	r.add(start, "%s __trace_Frame __trace_frame(%s, %d);", first, strconv.Quote(f.name), r.lineAt(n.Start))
	if first == "" && !r.isLeft(f.body) {
		for _, member := range f.members {
			member.isMember, member.isReference = true, true
			member.isHidden = slices.ContainsFunc(parameters, func(v variable) bool { return v.name == member.name })
			if !member.isBitField {
				r.watch(start, member)
			}
		}
		r.watch(start, parameters...)
	}
	r.statements(f.body)
	r.function = outer
}

// inside rewrites the lambdas and the structs in an expression or a declaration.
func (r *rewriter) inside(n *grammar.Node) {
	switch {
	case n.Is("LambdaExpression"):
		r.lambda(n)
	case n.Is(structKinds...):
		r.structure(n)
	case n.Is("StaticAssertDeclaration", "TemplateArgumentList") || n.Child("constexpr") != nil:
	default:
		for _, child := range n.Children {
			r.inside(child)
		}
	}
}

func (r *rewriter) lambda(n *grammar.Node) {
	body, signature := n.Child("CompoundStatement"), n.Child("AbstractFunctionDeclarator")
	if body == nil || !r.isBlock(body) || r.isLeftWhole(n) || has(r.tokensIn(n.Start, body.Start), "constexpr", "...") {
		return
	}
	f := &function{name: "lambda", body: body, result: r.resultOf(n, signature)}
	if signature != nil {
		f.parameters = signature.Child("ParameterList")
	}
	switch holder := n.Parent; {
	case holder.Is("InitDeclarator"):
		f.name = cmp.Or(r.declared(holder.Children[0]).name, f.name)
	case holder.Is("AssignmentExpression") && holder.Children[0].Is("Identifier"):
		f.name = r.text(holder.Children[0])
	}
	r.trace(f, n, "")
}

// result makes a return statement show its value.
func (r *rewriter) result(n *grammar.Node, isFree bool) {
	if len(n.Children) != 2 || r.function.result == "void" || r.left.isModest || n.HasError() || !isFree {
		r.inside(n)
		return
	}
	value, show := n.Children[1], "__trace_Result<"+r.function.result+">()"
	switch text := r.text(value); {
	case value.Is("InitializerList", "nullptr", "NULL") || text == "nullopt":
		r.inside(value)
	case value.Is("Identifier") && r.Macros[text] == nil, value.Is("Number"):
		// These must stay as they are: a local variable is moved, and 0 may be a pointer.
		r.add(n.Start, "%s, %s;", show, text)
	default:
		r.add(value.Start, "(%s, (", show)
		r.inside(value)
		r.add(value.End, "))")
	}
}
