package python

import (
	"slices"
	"strings"
)

// valueType is a type's name, and then that of its items: "list int". It is empty if it isn't known.
type valueType string

// is reports whether it is known to be one of these.
func (t valueType) is(names ...string) bool {
	name, _, _ := strings.Cut(string(t), " ")
	return slices.Contains(names, name)
}

func (t valueType) mayBe(names ...string) bool { return t == "" || t.is(names...) }

func (t valueType) isNumber() bool {
	return t.is("int", "float", "int64", "float64", "Decimal", "Fraction")
}

func (t valueType) mayBeNumber() bool { return t == "" || t.isNumber() }

func (t valueType) isCollection() bool {
	return t.is("list", "str", "tuple", "set", "dict", "deque", "defaultdict", "Counter")
}

// mayReplace reports whether a value of one type could stand where the other does.
func (t valueType) mayReplace(other valueType) bool {
	return t == "" || other == "" || t.isNumber() && other.isNumber() ||
		strings.HasPrefix(string(t), string(other)) || strings.HasPrefix(string(other), string(t))
}

// typeOf goes by what the runs have shown, and else by the text.
func (e *editor) typeOf(n *node) valueType {
	n = bare(n)
	if seen := e.seen.types[spanOf(n)]; seen != "" && seen != "NoneType" {
		return seen
	}
	switch {
	case n.Is("VariableName"):
		if v := e.variableAt(n); v != nil {
			return v.valueType
		}
	case n.Is("Number"):
		if _, isInteger := e.own(n).integer(); !isInteger && strings.ContainsAny(e.text(n), ".eE") {
			return "float"
		}
		return "int"
	case n.Is("String", "FormatString", "ContinuedString"):
		return "str"
	case n.Is("Boolean") || isNot(n) || e.isComparison(n):
		return "bool"
	case e.hasOperator(n, "*", "%"):
		if left := e.typeOf(n.Children[0]); left.isCollection() {
			return left
		}
		return e.typeOf(last(n))
	case n.Is("BinaryExpression", "UnaryExpression"):
		return e.typeOf(last(n))
	case n.Is("MemberExpression") && last(n).Child("Slice") != nil:
		return e.typeOf(n.Children[0])
	case n.Is("None", "LambdaExpression") || strings.HasPrefix(n.Kind, "Dictionary"):
		return "other"
	case strings.HasPrefix(n.Kind, "Array"):
		return "list"
	case strings.HasPrefix(n.Kind, "Set"):
		return "set"
	case n.Is("TupleExpression", "ComprehensionExpression"):
		return "tuple"
	}
	return ""
}
