package python

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
)

type node = grammar.Node

// regroup mends the grammar's one misreading: it takes `not a and b` for `not (a and b)`.
func regroup(n *node) {
	for i, child := range n.Children {
		if isLogical(child) || isNot(child) {
			parts := logicalParts(child)
			n.Children[i] = joinLogical(&parts, "or")
			n.Children[i].Parent = n
		}
		regroup(n.Children[i])
	}
}

func isLogical(n *node) bool {
	return n.Is("BinaryExpression") && len(n.Children) == 3 && n.Children[1].Is("and", "or")
}

func isNot(n *node) bool {
	return n.Is("UnaryExpression") && len(n.Children) == 2 && n.Children[0].Is("not")
}

func logicalParts(n *node) (parts []*node) {
	if !isLogical(n) && !isNot(n) {
		return []*node{n}
	}
	for _, child := range n.Children {
		parts = append(parts, logicalParts(child)...)
	}
	return parts
}

// joinLogical takes from the parts an expression whose loosest operator is at least as tight as the given one.
func joinLogical(parts *[]*node, operator string) *node {
	take := func() *node {
		first := (*parts)[0]
		*parts = (*parts)[1:]
		return first
	}
	if operator == "not" {
		first := take()
		if first.Is("not") {
			return parentOf("UnaryExpression", first, joinLogical(parts, "not"))
		}
		return first
	}
	tighter := map[string]string{"or": "and", "and": "not"}[operator]
	left := joinLogical(parts, tighter)
	for len(*parts) > 0 && (*parts)[0].Is(operator) {
		left = parentOf("BinaryExpression", left, take(), joinLogical(parts, tighter))
	}
	return left
}

func parentOf(kind string, children ...*node) *node {
	parent := &node{Kind: kind, Start: children[0].Start, End: children[len(children)-1].End, Children: children}
	for _, child := range children {
		child.Parent = parent
	}
	return parent
}

// dropComments takes them out, and ends each node with its last sign or word.
func dropComments(n *node) {
	n.Children = slices.DeleteFunc(n.Children, func(child *node) bool { return child.Is("Comment") })
	for _, child := range n.Children {
		dropComments(child)
	}
	if len(n.Children) > 0 && (isStatement(n) || n.Is("Body", "MatchBody", "MatchClause")) {
		n.End = last(n).End
	}
}

func isStatement(n *node) bool {
	return strings.HasSuffix(n.Kind, "Statement") || n.Is("StatementGroup", "FunctionDefinition", "ClassDefinition")
}

func isExpression(n *node) bool {
	return strings.HasSuffix(n.Kind, "Expression") ||
		n.Is("VariableName", "Number", "String", "FormatString", "ContinuedString", "Boolean", "None")
}

func isLoop(n *node) bool { return n.Is("ForStatement", "WhileStatement") }

// isComprehension is true of a call's arguments too, where they are one.
func isComprehension(n *node) bool { return !n.Is("ForStatement") && n.Child("for") != nil }

func last(n *node) *node { return n.Children[len(n.Children)-1] }

func contains(outer, inner *node) bool { return outer.Start <= inner.Start && inner.End <= outer.End }

func childrenThat(n *node, is func(*node) bool) []*node {
	return slices.DeleteFunc(slices.Clone(n.Children), func(child *node) bool { return !is(child) })
}

func statementOf(n *node) *node {
	for !isStatement(n) && n.Parent != nil {
		n = n.Parent
	}
	return n
}

// loopAround returns the nearest in the same function, or nil.
func loopAround(n *node) *node {
	for body := n.Around("Body"); body != nil && !body.Parent.Is("FunctionDefinition"); body = body.Around("Body") {
		if isLoop(body.Parent) && body == body.Parent.Child("Body") {
			return body.Parent
		}
	}
	return nil
}

// bare looks into parentheses.
func bare(n *node) *node {
	for n.Is("ParenthesizedExpression") && len(n.Children) == 3 {
		n = n.Children[1]
	}
	return n
}

// wrapped returns the outermost parentheses around a node, or the node.
func wrapped(n *node) *node {
	for n.Parent.Is("ParenthesizedExpression") {
		n = n.Parent
	}
	return n
}

// propertyOf returns b of a.b, or "".
func propertyOf(code string, n *node) string {
	if n.Is("MemberExpression") && last(n).Is("PropertyName") {
		return last(n).Text(code)
	}
	return ""
}

// argumentsOf returns a call's positional ones, unless they are a comprehension.
func argumentsOf(call *node) []*node {
	if isComprehension(last(call)) {
		return nil
	}
	return childrenThat(last(call), func(n *node) bool {
		return isExpression(n) && n.Sibling(-1).Is("(", ",") && n.Sibling(1).Is(")", ",")
	})
}

// isTarget reports whether the expression is given a value.
func isTarget(n *node) bool {
	parent := n.Parent
	switch {
	case parent.Is("TupleExpression", "ArrayExpression", "ParenthesizedExpression"):
		return isTarget(parent)
	case parent.Is("AssignStatement", "UpdateStatement", "NamedExpression"):
		return slices.ContainsFunc(parent.Children, func(sign *node) bool {
			return sign.Is("AssignOp", "UpdateOp") && sign.Start >= n.End
		})
	case parent.Is("ParamList"):
		return !n.Sibling(-1).Is("AssignOp")
	case parent.Is("DeleteStatement") || n.Sibling(-1).Is("as"):
		return true
	}
	for before := n.Sibling(-1); before != nil && !before.Is("in"); before = before.Sibling(-1) {
		if before.Is("for") {
			return true
		}
	}
	return false
}

// isCondition reports whether only the expression's truth matters.
func isCondition(n *node) bool {
	n = wrapped(n)
	return isWholeCondition(n) || isNot(n.Parent) || isLogical(n.Parent) && isCondition(n.Parent)
}

func isWholeCondition(n *node) bool { return n.Sibling(-1).Is("if", "elif", "while") }
