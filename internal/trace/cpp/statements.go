package cpp

import (
	"slices"
	"strings"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// The grammar goes on after what it can't read, and may then cut a statement in the wrong place. So before anything is
// added, the tokens must agree with the tree.

func (r *rewriter) isBlock(n *grammar.Node) bool {
	tokens := r.tokensOf(n)
	return len(tokens) > 1 && tokens[0].Is("{") && closer(tokens) == len(tokens)-1
}

// closer returns the index of the bracket that closes the first token, or -1.
func closer(tokens []syntax.Token) int {
	depth := 0
	return slices.IndexFunc(tokens, func(t syntax.Token) bool {
		depth += nesting(t)
		return depth == 0
	})
}

func nesting(t syntax.Token) int {
	switch {
	case t.Is("(", "[", "{"):
		return 1
	case t.Is(")", "]", "}"):
		return -1
	default:
		return 0
	}
}

func depthAfter(tokens []syntax.Token) (depth int) {
	for _, t := range tokens {
		depth += nesting(t)
	}
	return depth
}

// isWhole reports whether braces around a statement would change nothing.
func (r *rewriter) isWhole(n *grammar.Node) bool {
	for end := n; end != nil; end = last(end) {
		if end.Is(syntax.MacroStatement) { // it may be several
			return false
		}
	}
	tokens := r.tokensOf(n)
	if len(tokens) == 0 || depthAfter(tokens) != 0 {
		return false
	}
	next := r.token(r.tokenAt(n.End))
	return tokens[len(tokens)-1].Is(";") || tokens[len(tokens)-1].Is("}") && (!n.HasError() || !next.Is(";", ",", ")"))
}

// startsStatement reports whether another one can stand before an item of a block.
func (r *rewriter) startsStatement(n *grammar.Node) bool {
	first := r.tokenAt(n.Start)
	before := r.token(first - 1)
	isAfterEnd := before.Is(";", "{", "}") || before.Is(":") && n.Parent.Is("CaseStatement", "LabeledStatement")
	return isAfterEnd && (r.token(first).IsWord() || r.token(first).Is("++", "--", "*", "(", "[", "::", "!", "{")) &&
		!r.token(first).Is("else", "catch") && r.token(first).Start == n.Start
}

// statements rewrites those of a block, or of a case.
func (r *rewriter) statements(block *grammar.Node) {
	reached, depth := block.Start, 0
	if block.Is("CompoundStatement") {
		depth = -1
	}
	for _, n := range block.Children {
		depth, reached = depth+depthAfter(r.tokensIn(reached, n.Start)), n.Start
		if isStatement(n) {
			r.statement(n, depth == 0 && r.startsStatement(n))
		}
	}
}

func isStatement(n *grammar.Node) bool {
	return strings.HasSuffix(n.Kind, "Statement") || n.Is(structKinds...) ||
		n.Is("Declaration", "ForRangeLoop", syntax.MacroLoop, "FunctionDefinition", "TypeDefinition")
}

// body rewrites that of a loop or of a branch, with a piece of code and some variables at its start.
func (r *rewriter) body(n *grammar.Node, first string, variables []variable) {
	if n == nil || !isStatement(n) {
		return
	}
	if !r.isWhole(n) || !r.token(r.tokenAt(n.Start)-1).Is(")", "else", "do") {
		r.statement(n, false)
		return
	}
	r.add(n.Start, "{ %s", first)
	r.watch(n.Start, variables...)
	r.statement(n, true)
	r.add(n.End, "}")
}

// statement is told whether it stands where others may be added before and after it.
func (r *rewriter) statement(n *grammar.Node, isFree bool) {
	isFree = isFree && !r.isLeft(n)
	if isFree && r.isStep(n) {
		r.add(n.Start, "__trace_step(%d);", r.lineAt(n.Start))
	}
	switch n.Kind {
	case "CompoundStatement":
		if r.isBlock(n) {
			r.statements(n)
		}
	case "CaseStatement":
		r.statements(n)
	case "LabeledStatement":
		r.statement(last(n), isFree && isStatement(last(n)))
	case "IfStatement", "SwitchStatement":
		r.branches(n)
	case "ForStatement", "WhileStatement", "DoStatement", "ForRangeLoop", syntax.MacroLoop:
		r.loop(n, isFree && r.isWhole(n) && !r.isJumpedPast(n.Children[0], n))
	case "TryStatement", "CatchClause", "AttributeStatement",
		"FunctionDefinition": // a loop, by a macro of the user's library
		for _, part := range n.Children {
			if part.Is("CatchClause") || isStatement(part) {
				r.statement(part, false)
			}
		}
	case "ReturnStatement":
		r.result(n, isFree)
	case "Declaration":
		r.inside(n)
		if isFree && r.isWhole(n) {
			r.watch(n.End, r.localsOf(n, n.Around("CompoundStatement"))...)
		}
	default:
		r.inside(n)
	}
}

// isStep reports whether a statement does anything itself.
func (r *rewriter) isStep(n *grammar.Node) bool {
	switch {
	case n.Is("Declaration"):
		return n.Child("constexpr") == nil && len(r.variablesOf(n)) > 0 || n.HasError()
	case n.Is("ExpressionStatement"):
		return len(n.Children) > 0
	default:
		return !n.Is(structKinds...) && !n.Is("CompoundStatement", "CaseStatement", "LabeledStatement", "DoStatement",
			"TryStatement", "AttributeStatement", "TypeDefinition")
	}
}

func (r *rewriter) branches(n *grammar.Node) {
	var variables []variable
	for _, part := range n.Children {
		switch {
		case part.Is("ConditionClause"):
			r.inside(part)
			variables = r.localsOf(part.Child("Declaration"), n)
		case n.Is("SwitchStatement"):
			r.statement(part, false)
		default:
			r.body(part, "", variables)
		}
	}
}
