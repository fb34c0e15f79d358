package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
	"upsolve/internal/pattern"
)

// typeOf returns an expression's type, which is often unknown.
func (p *program) typeOf(n *grammar.Node) valueType {
	if n == nil {
		return valueType{}
	}
	t, isKnown := p.types[n]
	if !isKnown {
		t = p.infer(n)
		p.types[n] = t
	}
	return t
}

func (p *program) infer(n *grammar.Node) valueType {
	parts := operands(n)
	switch n.Kind {
	case "Number":
		return literalType(p.text(n))
	case "CharLiteral":
		return charType
	case "String":
		return arrayOf(charType)
	case "True", "False":
		return boolType
	case "SizeofExpression":
		return sizeType
	case "Identifier", "ScopedIdentifier":
		return p.typeOfName(n)
	}
	if len(parts) == 0 {
		return valueType{}
	}
	first := p.typeOf(parts[0])
	switch n.Kind {
	case "ParenthesizedExpression", "AssignmentExpression":
		return first
	case "UpdateExpression":
		return p.typeOf(target(n))
	case "CastExpression":
		return p.typeNamed(p.text(parts[0]))
	case "UnaryExpression":
		if oneOf(p.text(parts[0]), "! not") {
			return boolType
		}
		return common(p.typeOf(last(n)), intType)
	case "PointerExpression":
		if p.Text[n.Start] == '&' {
			return arrayOf(first)
		}
		return first.item()
	case "SubscriptExpression":
		return indexed(first)
	case "ConditionalExpression":
		if len(parts) == 3 && p.typeOf(parts[1]).name != p.typeOf(parts[2]).name {
			return common(p.typeOf(parts[1]), p.typeOf(parts[2]))
		}
		return p.typeOf(last(n))
	case "BinaryExpression":
		return p.typeOfBinary(n)
	case "FieldExpression":
		return p.typeOfField(n)
	case "CallExpression":
		return p.typeOfCall(n)
	default:
		return valueType{}
	}
}

func indexed(t valueType) valueType {
	switch {
	case t.is(mapping):
		return t.part(1)
	case strings.HasPrefix(t.name, "bitset"):
		return boolType
	default:
		return t.item()
	}
}

// target returns what an assignment, a ++ or a -- changes.
func target(n *grammar.Node) *grammar.Node {
	if n.Children[0].Is("UpdateOp") {
		return last(n)
	}
	return n.Children[0]
}

func (p *program) typeOfName(n *grammar.Node) valueType {
	name := strings.TrimPrefix(p.text(n), "std::")
	switch v := p.variableOf(n); {
	case v != nil:
		return v.valueType
	case p.Macros[name] != nil:
		return macroType(p.Expand(name))
	case oneOf(name, "cin cout cerr"):
		return valueType{class: stream}
	case oneOf(name, "INT_MAX INT_MIN"):
		return intType
	case oneOf(name, "LLONG_MAX LLONG_MIN"):
		return longType
	case name == "M_PI":
		return doubleType
	default:
		return valueType{}
	}
}

func (p *program) operatorOf(n *grammar.Node) string {
	switch {
	case n.Is("BinaryExpression", "AssignmentExpression") && len(n.Children) == 3:
		return p.text(n.Children[1])
	case n.Is("AssignmentExpression"):
		return "="
	default:
		return ""
	}
}

func (p *program) typeOfBinary(n *grammar.Node) valueType {
	left, right, operator := p.typeOf(n.Children[0]), p.typeOf(last(n)), p.operatorOf(n)
	switch {
	case n.Child("CompareOp", "LogicOp") != nil:
		return boolType
	case left.is(stream, text), left.is(iterator, array) && right.isInteger():
		return left
	case left.is(iterator, array) && operator == "-":
		return valueType{class: wide, name: "ptrdiff_t"}
	case right.is(text):
		return right
	case oneOf(operator, "<< >>"):
		return common(left, intType)
	default:
		return common(left, right)
	}
}

// ownerOf returns the type whose field or method is named.
func (p *program) ownerOf(field *grammar.Node) valueType {
	owner := p.typeOf(field.Children[0])
	if strings.Contains(p.Text[field.Children[0].End:last(field).Start], "->") {
		return owner.item()
	}
	return owner
}

// meant returns the name that a macro such as fi or pb stands for.
func (p *program) meant(name string) string {
	if macro := p.Macros[name]; macro != nil && !macro.IsFunction && len(macro.Body) == 1 {
		return macro.Body[0].Text
	}
	return name
}

func (p *program) typeOfField(n *grammar.Node) valueType {
	owner, name := p.ownerOf(n), p.text(last(n))
	if owner.is(pair) && oneOf(p.meant(name), "first second") {
		return owner.part(slices.Index([]string{"first", "second"}, p.meant(name)))
	}
	for _, v := range p.named[name] {
		if v.scope == p.records[owner.name] {
			return v.valueType
		}
	}
	return valueType{}
}

// calleeOf returns the name of a call's function or method.
func (p *program) calleeOf(n *grammar.Node) string {
	if !n.Is("CallExpression") {
		return ""
	}
	callee := n.Children[0]
	if callee.Is("FieldExpression") {
		callee = last(callee)
	}
	return p.meant(strings.TrimPrefix(p.text(callee), "std::"))
}

func argumentsOf(call *grammar.Node) []*grammar.Node { return operands(call.Child("ArgumentList")) }

func (p *program) typeOfCall(n *grammar.Node) valueType {
	name, arguments := p.calleeOf(n), argumentsOf(n)
	var first valueType
	if len(arguments) > 0 {
		first = p.typeOf(arguments[0])
	}
	if n.Children[0].Is("FieldExpression") && !p.ownerOf(n.Children[0]).is(record) {
		return typeOfMethod(p.ownerOf(n.Children[0]), name)
	}
	switch definitions, macro := p.functions[name], p.Macros[name]; {
	case len(definitions) > 0 && definitions[0].Is("FunctionDefinition"):
		if definitions[0].Child("PointerDeclarator") != nil {
			return valueType{}
		}
		return p.declaredType(definitions[0])
	case len(definitions) > 0:
		if head := definitions[0].Child("AbstractFunctionDeclarator"); head != nil &&
			last(head).Is("TrailingReturnType") {
			return p.declaredType(last(head))
		}
		return valueType{}
	case macro != nil && macro.IsFunction && slices.ContainsFunc(macro.Body, isSize) && len(arguments) == 1:
		return intType
	case oneOf(name, "min max MIN MAX abs llabs labs gcd __gcd lcm"):
		if len(arguments) == 1 && arguments[0].Is("InitializerList") && len(arguments[0].Children) > 2 {
			return p.typeOf(arguments[0].Children[1])
		}
		return first
	case oneOf(name, "sqrt pow ceil floor round log log2 log10 fabs hypot sin cos tan atan atan2 acos exp sqrtl powl"):
		return doubleType
	case oneOf(name, "strcmp stoi atoi __builtin_popcount __builtin_popcountll tolower toupper getchar"):
		return intType
	case oneOf(name, "strlen size count distance"):
		return sizeType
	case name == "stoll":
		return longType
	case name == "to_string":
		return stringType
	case name == "accumulate" && len(arguments) > 1:
		return p.typeOf(arguments[len(arguments)-1])
	case oneOf(name, "lower_bound upper_bound max_element min_element find unique next prev") && len(arguments) > 0:
		if inner := argumentsOf(arguments[0]); first.is(unknown) && len(inner) == 1 { // all(a)
			return typeOfMethod(p.typeOf(inner[0]), "begin")
		}
		return first
	default:
		return p.typeNamed(pattern.Compiled(`^static_cast\s*<(.*)>$`).ReplaceAllString(name, "$1"))
	}
}

func isSize(t syntax.Token) bool { return t.Is("size", "length") }

func typeOfMethod(owner valueType, name string) valueType {
	switch {
	case oneOf(name, "size length count"), owner.is(text) && oneOf(name, "find rfind"):
		return sizeType
	case name == "empty":
		return boolType
	case owner.is(unknown):
		return valueType{}
	case name == "at":
		return indexed(owner)
	case oneOf(name, "front back top"):
		return owner.item()
	case name == "substr":
		return stringType
	case oneOf(name, "begin end rbegin rend find lower_bound upper_bound"):
		return valueType{iterator, "iterator of " + owner.name, []valueType{owner.item()}}
	default:
		return valueType{}
	}
}
