package cpp

import (
	"slices"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// definition is a piece of code that is in use once all its names are.
type definition struct {
	names  []string
	tokens []syntax.Token
}

// findUsed goes by names alone, and so takes all namesakes of a function for used.
func (p *program) findUsed() {
	definitions := p.definitionsIn(p.Root, nil)
	for name, macro := range p.Macros {
		definitions = append(definitions, definition{[]string{name}, macro.Body})
	}
	p.isUsed = map[string]bool{"main": true, "": true}
	for before := -1; before != len(definitions); {
		before = len(definitions)
		definitions = slices.DeleteFunc(definitions, func(d definition) bool {
			if slices.ContainsFunc(d.names, func(name string) bool { return !p.isUsed[name] }) {
				return false
			}
			for _, t := range d.tokens {
				p.isUsed[t.Text] = true
			}
			return true
		})
	}
}

// definitionsIn takes the names of the structs that the node is in.
func (p *program) definitionsIn(n *grammar.Node, within []string) (found []definition) {
	add := func(name string, n *grammar.Node) {
		found = append(found, definition{append(slices.Clip(within), name), p.tokensOf(n)})
	}
	switch {
	case n.Is("FunctionDefinition"):
		add(p.calledAs(n), n)
	case n.Is("AliasDeclaration", "TypeDefinition") && structIn(n) == nil:
		for part := range n.All() {
			if part.Is("TypeIdentifier") && !part.Parent.Is("TemplateType", "TypeDescriptor") {
				add(p.text(part), n)
			}
		}
	case n.Is("Declaration", "FieldDeclaration") && structIn(n) == nil:
		for _, v := range p.variablesOf(n) {
			if n.Is("FieldDeclaration") {
				v.name = ""
			}
			// Its type and its own declarator, but not its neighbours.
			own := slices.Concat(p.tokensIn(n.Start, n.Child(declaratorKinds...).Start), p.tokensOf(v.node))
			found = append(found, definition{append(slices.Clip(within), v.name), own})
		}
	case n.Is("BaseClassClause"):
		add("", n)
	default:
		if n.Is(structKinds...) {
			within = append(slices.Clip(within), p.neededFor(n))
		}
		for _, child := range n.Children {
			found = append(found, p.definitionsIn(child, within)...)
		}
	}
	return found
}

// calledAs returns the word without which a function can't be called, or "" if there is none.
func (p *program) calledAs(function *grammar.Node) string {
	name := nameOf(function)
	if name == nil || has(p.tokensOf(name), "operator") {
		return ""
	}
	for name.Is("ScopedIdentifier", "TemplateFunction", "TemplateMethod", "DestructorName") && len(name.Children) > 0 {
		if name.Is("TemplateFunction", "TemplateMethod") {
			name = name.Children[0]
		} else {
			name = name.Children[len(name.Children)-1]
		}
	}
	// A loop over a struct calls these.
	if text := p.text(name); text != "begin" && text != "end" && text[0] != '~' {
		return text
	}
	return ""
}

// neededFor is calledAs for a struct. One with a variable or an alias of its own needs no word.
func (p *program) neededFor(structure *grammar.Node) string {
	name := structure.Child("TypeIdentifier")
	hasOwn := structure.Parent.Is("Declaration", "FieldDeclaration", "TypeDefinition")
	if name == nil || hasOwn && p.isOwnUsed(structure) {
		return ""
	}
	return p.text(name)
}

// isOwnUsed reports whether a name that is declared straight after a struct stands anywhere else.
func (p *program) isOwnUsed(structure *grammar.Node) bool {
	return slices.ContainsFunc(p.tokensIn(structure.End, structure.Parent.End), func(t syntax.Token) bool {
		return t.IsWord() && count(p.Tokens, t.Text) > 1
	})
}
