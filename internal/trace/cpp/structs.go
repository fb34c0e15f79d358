package cpp

import (
	"fmt"
	"slices"
	"strings"

	"upsolve/internal/grammar"
	"upsolve/internal/pattern"
)

var structKinds = []string{"StructSpecifier", "ClassSpecifier"}

// structIn returns the one that a declaration defines, or nil.
func structIn(declaration *grammar.Node) *grammar.Node {
	if n := declaration.Child(structKinds...); n != nil && n.Child("FieldDeclarationList") != nil {
		return n
	}
	return nil
}

// structure rewrites the methods, and adds one that lists the fields.
func (r *rewriter) structure(n *grammar.Node) {
	list := n.Child("FieldDeclarationList")
	if list == nil || r.function == nil && !r.isUsed[r.neededFor(n)] {
		return
	}
	r.structs[r.structName(n)] = n
	r.members(list, n)
	fields := r.fieldsOf(n)
	if len(fields) == 0 || !r.isBlock(list) || r.left.isModest || r.left.lines[r.lineAt(list.End)] {
		return
	}
	calls := fmt.Sprintf("__trace_add(%q);", r.structName(n))
	for _, field := range fields {
		calls += fmt.Sprintf(` __trace_add("%s", this->%[1]s);`, field.name)
	}
	// A template costs nothing where it isn't used, but a local struct may have none.
	head := "template <class __Trace> void __trace_fields(__Trace& __trace_add)"
	if r.function != nil {
		head = "void __trace_fields(__trace_Fields& __trace_add)"
	}
	r.add(list.End-1, "public: %s const { %s }", head, calls)
}

func (r *rewriter) members(n, owner *grammar.Node) {
	for _, member := range n.Children {
		switch {
		case member.Is("FunctionDefinition"):
			r.functionDefinition(member, owner)
		case member.Is(structKinds...):
			r.structure(member)
		case member.Is("FieldDeclaration", "TemplateDeclaration", "FriendDeclaration", "TypeDefinition"):
			r.members(member, owner)
		}
	}
}

// structName is "" for one that has none.
func (p *program) structName(n *grammar.Node) string {
	name := n.Child("TypeIdentifier")
	if name == nil && n.Parent.Is("TypeDefinition") {
		name = n.Parent.Child("TypeIdentifier")
	}
	if name == nil {
		return ""
	}
	return p.text(name)
}

func (p *program) isModular(n *grammar.Node) bool {
	return pattern.Matches(`(?i)mod_?int|^mint$|^modular$|^fp$`, p.structName(n))
}

// fieldsOf includes those that it inherits from a struct of the user's, and can reach.
func (r *rewriter) fieldsOf(n *grammar.Node) (fields []variable) {
	if bases := n.Child("BaseClassClause"); bases != nil {
		for _, base := range bases.Children {
			if parent := r.structs[r.text(base)]; parent != nil && parent.End < n.Start && !r.hasPrivate(parent) {
				fields = append(fields, r.fieldsOf(parent)...)
			}
		}
	}
	isStatic := false
	for _, member := range n.Child("FieldDeclarationList").Children {
		// The grammar is given `int a = 0, b = 0;` as two declarations.
		isStatic = member.Child("static") != nil || isStatic && r.code[member.Start] == ','
		if !member.Is("FieldDeclaration") || isStatic || r.isLeft(member) {
			continue
		}
		for _, field := range r.variablesOf(member) {
			field.isBitField, field.isUnset = has(r.tokensOf(member), ":"), false
			field.hasDefault = r.token(r.tokenAt(field.node.End)).Is("=", "{")
			fields = slices.DeleteFunc(fields, func(v variable) bool { return v.name == field.name })
			fields = append(fields, field)
		}
	}
	return fields
}

func (r *rewriter) hasPrivate(n *grammar.Node) bool {
	return has(r.tokensOf(n), "private") || n.Is("ClassSpecifier") && !strings.Contains(r.spelled(n, ""), "{p")
}
