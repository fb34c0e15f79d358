package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// isValue reports whether an expression is only read, so that a sum could stand in its place.
func (p *program) isValue(n *grammar.Node) bool {
	switch parent := n.Parent; {
	case parent.Is("ParenthesizedExpression"):
		return p.isValue(parent)
	case parent.Is("AssignmentExpression", "SubscriptExpression", "CallExpression"):
		return parent.Children[0] != n
	case parent.Is("UpdateExpression", "PointerExpression", "FieldExpression", "ExpressionStatement",
		"SizeofExpression",
		"CommaExpression", "ScopedIdentifier"):
		return false
	case parent.Is("ForStatement"):
		return p.isCondition(n)
	case parent.Is("BinaryExpression"):
		return p.operatorOf(parent) != ">>" || p.typeOf(parent).isInteger()
	case parent.Is("InitDeclarator"):
		return parent.Children[0] != n && !parent.Children[0].Is("ReferenceDeclarator")
	case parent.Is("ReturnStatement"):
		return n.Around(callables...).Child("ReferenceDeclarator") == nil
	case parent.Is("ArgumentList") && parent.Parent.Is("CallExpression"):
		isPlace := n.Is("Identifier", "SubscriptExpression", "FieldExpression") || p.calleeOf(n) == "at"
		return !isPlace || !p.mayChange(parent.Parent, slices.Index(operands(parent), n))
	default:
		return !n.Is("Identifier") || !isDeclaredName(n)
	}
}

// mayChange reports whether a call may write to an argument.
func (p *program) mayChange(call *grammar.Node, index int) bool {
	name := p.calleeOf(call)
	if p.Macros[name] != nil {
		if loop := call.Parent; loop.Is(syntax.MacroLoop) {
			return p.Expansions[loop] == nil || p.writes(p.Expansions[loop], p.text(argumentsOf(call)[index]))
		}
		return !oneOf(strings.ToLower(name), "min max abs") &&
			(index == 0 || call.Parent.Is(syntax.MacroStatement, "ExpressionStatement"))
	}
	for _, definition := range p.functions[name] {
		parameters := parametersOf(definition)
		if len(parameters) == 0 {
			continue
		}
		parameter := p.text(parameters[min(index, len(parameters)-1)])
		if strings.Contains(parameter, "&") && !strings.Contains(parameter, "const") {
			return true
		}
	}
	return oneOf(name, "swap tie getline exchange get chmin chmax") && p.functions[name] == nil
}

// writes reports whether some code declares a name, or assigns to it.
func (p *program) writes(code *grammar.Node, name string) bool {
	for n := range code.All() {
		if n.Is("Identifier") && isDeclaredName(n) && p.text(n) == name ||
			n.Is("AssignmentExpression", "UpdateExpression") && strings.Trim(p.text(target(n)), "( )") == name {
			return true
		}
	}
	return false
}

func parametersOf(definition *grammar.Node) []*grammar.Node {
	for n := range definition.All() {
		if n.Is("ParameterList") && !isWithin(n, last(definition)) {
			return operands(n)
		}
	}
	return nil
}

// isCondition reports whether an expression is the whole of one.
func (p *program) isCondition(n *grammar.Node) bool {
	switch parent := n.Parent; {
	case parent.Is("ConditionClause"):
		return !parent.Parent.Is("SwitchStatement") && n.Sibling(1).Is(")") && !n.Is("Declaration") &&
			parent.Parent.Child("constexpr") == nil
	case parent.Is("ForStatement"):
		before := strings.TrimSpace(p.Text[parent.Start:n.Start])
		return strings.HasSuffix(before, ";") && strings.HasPrefix(strings.TrimSpace(p.Text[n.End:]), ";") &&
			len(n.Kind) > 1
	case parent.Is("ConditionalExpression"):
		return parent.Children[0] == n
	default:
		return parent.Is("ParenthesizedExpression") && parent.Parent.Is("DoStatement") && len(n.Kind) > 1
	}
}

// isTest reports whether only an expression's truth is used.
func (p *program) isTest(n *grammar.Node) bool {
	parent := n.Parent
	return p.isCondition(n) || parent.Child("LogicOp") != nil && !n.Is("LogicOp") ||
		parent.Is("ParenthesizedExpression") && p.isTest(parent)
}
