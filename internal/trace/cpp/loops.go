package cpp

import (
	"fmt"
	"slices"

	"upsolve/internal/grammar"
	syntax "upsolve/internal/grammar/cpp"
)

// loop makes each turn a step. It is told whether braces may be put around the loop.
func (r *rewriter) loop(n *grammar.Node, mayWrap bool) {
	body, condition := last(n), n.Child("ConditionClause", "ParenthesizedExpression")
	switch {
	case n.Is("DoStatement") && len(n.Children) > 1:
		r.body(n.Children[1], "", nil)
		// Macros have do { … } while (0) for a block.
		if condition != nil && !slices.Contains([]string{"(0)", "(false)"}, r.spelled(condition, "")) {
			r.stepInCondition(condition)
		}
	case n.Is("ForStatement"):
		r.forStatement(n, mayWrap)
	case n.Is("WhileStatement") && condition != nil && condition.Child("Declaration") == nil && !mayWrap:
		r.stepInCondition(condition)
		r.body(body, "", nil)
	case n.Is("WhileStatement") && condition != nil && condition.Child("Declaration") == nil:
		r.add(n.Start, "{ __trace_Turns __trace_turns;")
		r.add(condition.Start+1, "__trace_turns(%d),", r.lineAt(n.Start))
		r.inside(condition)
		r.body(body, "", nil)
		r.add(n.End, "}")
	default:
		r.loopWithoutHead(n, mayWrap)
	}
}

func (r *rewriter) stepInCondition(condition *grammar.Node) {
	if !r.isLeft(condition) && r.code[condition.Start] == '(' {
		r.add(condition.Start+1, "__trace_turn(%d),", r.lineAt(condition.Start))
	}
	r.inside(condition)
}

// loopWithoutHead has the step of a turn at the start of the body.
func (r *rewriter) loopWithoutHead(n *grammar.Node, mayWrap bool) {
	variables, turn := r.localsOf(n, n), ""
	if condition := n.Child("ConditionClause"); condition != nil {
		variables = r.localsOf(condition.Child("Declaration"), n)
	}
	if mayWrap {
		r.add(n.Start, "{ __trace_Turns __trace_turns;")
		turn = fmt.Sprintf("__trace_turns(%d);", r.lineAt(n.Start))
	}
	r.insideHead(n)
	r.body(last(n), turn, variables)
	if mayWrap {
		r.add(n.End, "}")
	}
}

func (r *rewriter) insideHead(loop *grammar.Node) {
	for _, part := range loop.Children {
		if part != last(loop) {
			r.inside(part)
		}
	}
}

// forStatement turns `for (int i = 0; i < n; i++) …` into `{ int i = 0; watch(i); for (; i < n; turn(), i++) … }`.
func (r *rewriter) forStatement(n *grammar.Node, mayWrap bool) {
	tokens := r.tokensOf(n)
	end, semicolons := closer(tokens[1:])+1, []syntax.Token(nil)
	for i := 2; i < end; i++ {
		if tokens[i].Is(";") && depthAfter(tokens[2:i]) == 0 {
			semicolons = append(semicolons, tokens[i])
		}
	}
	if len(semicolons) != 2 || r.isLeft(n) {
		r.loopWithoutHead(n, mayWrap)
		return
	}
	variables := r.localsOf(n.Child("Declaration"), n)
	isLifted := mayWrap && len(variables) > 0
	if isLifted {
		r.replace(n.Start, tokens[1].End, "{")
		r.watch(semicolons[0].End, variables...)
		r.add(semicolons[0].End, "for (;")
		variables = nil
	}
	turn := fmt.Sprintf("__trace_turn(%d)", r.lineAt(n.Start))
	if !tokens[end-1].Is(";") {
		turn += ","
	}
	r.add(semicolons[1].End, "%s", turn)
	r.insideHead(n)
	r.body(last(n), "", variables)
	if isLifted {
		r.add(n.End, "}")
	}
}
