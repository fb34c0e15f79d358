package cpp

import (
	"slices"
	"sort"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
)

// program is the code, with what its names mean.
type program struct {
	*syntax.Source
	code string
	isC  bool

	aliases    map[string]alias
	records    map[string]*grammar.Node // their lists of fields
	variables  []*variable
	named      map[string][]*variable
	functions  map[string][]*grammar.Node // definitions and lambdas
	live       []*grammar.Node            // the definitions that main may come to
	types      map[*grammar.Node]valueType
	lineStarts []int
}

// variable is a declared name.
type variable struct {
	name        string
	valueType   valueType
	at          int           // from where it can be used
	scope       *grammar.Node // within which
	declaration *grammar.Node
	declarator  *grammar.Node
	value       *grammar.Node // the first one, if it is given after =
	isConstant  bool
	uses        []*grammar.Node
}

var (
	loops       = []string{"ForStatement", "ForRangeLoop", "WhileStatement", "DoStatement", syntax.MacroLoop}
	callables   = []string{"FunctionDefinition", "LambdaExpression"}
	declarators = []string{"Identifier", "FieldIdentifier", "InitDeclarator", "ArrayDeclarator", "PointerDeclarator",
		"ReferenceDeclarator", "StructuredBindingDeclarator"}
)

func readProgram(parser grammar.Parser, code string, isC bool) (*program, error) {
	source, err := syntax.Read(parser, code)
	if err != nil {
		return nil, err
	}
	p := &program{Source: source, code: code, isC: isC, aliases: map[string]alias{},
		records: map[string]*grammar.Node{}, named: map[string][]*variable{}, functions: map[string][]*grammar.Node{},
		types: map[*grammar.Node]valueType{}, lineStarts: []int{0}}
	for at := range len(code) {
		if code[at] == '\n' {
			p.lineStarts = append(p.lineStarts, at+1)
		}
	}
	p.findTypes()
	p.findNames()
	p.findLive()
	clear(p.types) // some were asked for before all names were known
	for n := range p.Root.All() {
		if v := p.variableOf(n); v != nil && n.Start >= v.at {
			v.uses = append(v.uses, n)
		}
	}
	return p, nil
}

func (p *program) findNames() {
	for n := range p.Root.All() {
		switch {
		case n.Is("FunctionDefinition"):
			p.functions[p.functionName(n)] = append(p.functions[p.functionName(n)], n)
		case n.Is("Declaration", "FieldDeclaration"):
			scope := n.Parent
			if scope.Is("ConditionClause", "CaseStatement") {
				scope = scope.Parent
			}
			p.declare(n, scope, nil)
		case n.Is("ParameterDeclaration", "OptionalParameterDeclaration") && n.Parent.Is("ParameterList"):
			if owner := n.Around("FunctionDefinition", "LambdaExpression", "Declaration"); owner.Is(callables...) &&
				!isWithin(n, last(owner)) {
				p.declare(n, owner, nil)
			}
		case n.Is("ForRangeLoop"):
			p.declare(n, n, nil)
		case p.Expansions[n] != nil:
			for inner := range p.Expansions[n].All() {
				switch {
				case n.Is(syntax.MacroLoop) && inner.Is("Declaration", "ForRangeLoop"):
					p.declare(inner, n, n)
				case inner.Is("Declaration") && inner.Parent == p.Expansions[n]:
					p.declare(inner, n.Parent, n)
				}
			}
		}
	}
}

// declare notes a declaration's variables. It may be in the expansion of a macro.
func (p *program) declare(n, scope, macro *grammar.Node) {
	for _, declarator := range n.Children {
		if !declarator.Is(declarators...) {
			continue
		}
		v := variable{valueType: p.declaredType(n), at: declarator.End, scope: scope, declaration: n,
			declarator: declarator, isConstant: n.Child("const", "constexpr") != nil}
		if n.Is("ForRangeLoop") && declarator.Is("ReferenceDeclarator") && len(n.Children) > 3 {
			v.isConstant = v.isConstant || p.typeOf(n.Children[len(n.Children)-3]).is(adapter)
		}
		if declarator.Is("InitDeclarator") && !last(declarator).Is("ArgumentList") {
			v.value = last(declarator)
		}
		switch {
		case n.Child("auto") == nil:
		case n.Is("ForRangeLoop") && len(n.Children) > 3:
			v.valueType = p.typeOf(n.Children[len(n.Children)-3]).item()
		case v.value != nil:
			v.valueType = p.typeOf(v.value)
		}
		if macro != nil {
			v.at, v.declaration, v.value = macro.Children[0].End, macro, nil
		} else if n.Is("ForRangeLoop") {
			v.at = last(n).Start
		}
		p.name(v, declarator)
		if !n.Is("Declaration", "FieldDeclaration") {
			return
		}
	}
}

func (p *program) name(v variable, declarator *grammar.Node) {
	switch {
	case declarator.Is("Identifier", "FieldIdentifier"):
		v.name = p.text(declarator)
		if v.value.Is("LambdaExpression") {
			p.functions[v.name] = append(p.functions[v.name], v.value)
		}
		p.variables, p.named[v.name] = append(p.variables, &v), append(p.named[v.name], &v)
	case declarator.Is("StructuredBindingDeclarator"):
		whole := v.valueType
		for i, name := range operands(declarator) {
			v.valueType = valueType{}
			v.isConstant = v.isConstant || strings.HasPrefix(whole.name, "entry") || v.declarator != declarator
			if whole.is(pair) || strings.HasPrefix(whole.name, "tuple") {
				v.valueType = whole.part(i)
			}
			p.name(v, name)
		}
	case declarator.Child(declarators...) != nil && declarator.Child("FunctionDeclarator") == nil:
		if declarator.Is("ArrayDeclarator", "PointerDeclarator") {
			v.valueType = arrayOf(v.valueType)
		}
		p.name(v, declarator.Child(declarators...))
	}
}

func (p *program) functionName(definition *grammar.Node) string {
	for n := range definition.All() {
		if n.Is("FunctionDeclarator") {
			return p.text(n.Children[0])
		}
	}
	return ""
}

// findLive leaves out the helpers of a template that this solution doesn't use.
func (p *program) findLive() {
	isUsed := map[string]bool{}
	var visit func(name string)
	visitCode := func(code string) {
		for _, t := range p.Expand(code) {
			if t.IsWord() {
				visit(t.Text)
			}
		}
	}
	visit = func(name string) {
		if isUsed[name] {
			return
		}
		isUsed[name] = true
		for _, definition := range p.functions[name] {
			visitCode(p.text(definition))
		}
		if fields := p.records[name]; fields != nil {
			for _, field := range fields.Children {
				if !field.Is("FunctionDefinition") || strings.HasPrefix(p.functionName(field), "operator") {
					visitCode(p.text(field))
				}
			}
		}
		for _, word := range p.aliases[name].words {
			visit(word)
		}
	}
	visit("main")
	for _, n := range p.Root.Children {
		if n.Is("Declaration") && n.Child("FunctionDeclarator") == nil {
			visitCode(p.text(n))
		}
	}
	for n := range p.Root.All() {
		if !n.Is("FunctionDefinition") || n.Around(callables...) != nil || !last(n).Is("CompoundStatement") ||
			n.Child("constexpr", "consteval") != nil {
			continue
		}
		name, owner := p.functionName(n), n.Around("StructSpecifier", "ClassSpecifier")
		isOrder := pattern.Matches(`^operator\s*(<|>|\(\))$`, name) && n.Around("TemplateDeclaration") == nil
		if (isUsed[name] || isOrder || strings.Contains(name, "::")) && (owner == nil || isUsed[p.recordName(owner)]) {
			p.live = append(p.live, n)
		}
	}
}

// lookUp returns the variable that a name means at a place, or nil.
func (p *program) lookUp(name string, at int) (found *variable) {
	for _, v := range p.named[name] {
		isDeclared := v.at <= at || v.scope.Is("FieldDeclarationList") && v.scope.Start <= at
		if isDeclared && at < v.scope.End && (found == nil || v.scope.Start >= found.scope.Start) {
			found = v
		}
	}
	return found
}

func (p *program) variableOf(n *grammar.Node) *variable {
	if !n.Is("Identifier") || n.Start > len(p.code) || isDeclaredName(n) || n.Parent.Is("ScopedIdentifier") {
		return nil
	}
	return p.lookUp(p.text(n), n.Start)
}

func isDeclaredName(n *grammar.Node) bool {
	isFirst := n.Parent.Child(declarators...) == n
	return n.Parent.Is("Declaration", "ParameterDeclaration", "StructuredBindingDeclarator") ||
		isFirst && n.Parent.Is("InitDeclarator", "ArrayDeclarator", "PointerDeclarator", "ReferenceDeclarator",
			"FunctionDeclarator", "ForRangeLoop", "OptionalParameterDeclaration")
}

// visible returns the variables that code in a node's place may name, the nearest first.
// It leaves out those that nothing uses.
func (p *program) visible(n *grammar.Node) (found []*variable) {
	for _, v := range slices.Backward(p.variables) {
		if len(v.uses) > 0 && p.canName(v, n) {
			found = append(found, v)
		}
	}
	return found
}

func (p *program) canName(v *variable, n *grammar.Node) bool {
	if p.lookUp(v.name, n.Start) != v || v.declaration.Start <= n.Start && n.Start < v.at {
		return false
	}
	for f := n.Around(callables...); f != nil && !isWithin(v.scope, f) && !v.isGlobal(); f = f.Around(callables...) {
		isMethod := f.Parent == v.scope && f.Child("static") == nil
		if !isMethod && !strings.HasPrefix(strings.ReplaceAll(p.text(f), " ", ""), "[&]") {
			return false
		}
	}
	return true
}

func (v *variable) isGlobal() bool { return v.scope.Parent == nil }

// isCounter reports whether a loop's head declares it.
func (v *variable) isCounter() bool { return v.scope.Is(loops...) }

func (p *program) text(n *grammar.Node) string { return n.Text(p.Text) }

func (p *program) lineAt(offset int) int { return sort.SearchInts(p.lineStarts, offset+1) }

// last returns the last child, or nil.
func last(n *grammar.Node) *grammar.Node {
	if len(n.Children) == 0 {
		return nil
	}
	return n.Children[len(n.Children)-1]
}

// operands returns the children that aren't brackets or commas.
func operands(n *grammar.Node) []*grammar.Node {
	if n == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(n.Children), func(c *grammar.Node) bool { return len(c.Kind) == 1 })
}

func isWithin(n, outer *grammar.Node) bool { return outer.Start <= n.Start && n.End <= outer.End }

func has(n *grammar.Node, kinds ...string) bool {
	for inner := range n.All() {
		if inner.Is(kinds...) {
			return true
		}
	}
	return false
}

// bodyOf returns a loop's.
func bodyOf(loop *grammar.Node) *grammar.Node {
	if loop.Is("DoStatement") && len(loop.Children) > 1 {
		return loop.Children[1]
	}
	return last(loop)
}

func oneOf(word, words string) bool {
	return word != "" && strings.Contains(" "+words+" ", " "+word+" ")
}
