package facts

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// readMembership takes x ∈ [1, n] and x ∈ {1, …, n}. Other sets are listed in words by tidy.
func (c *clause) readMembership(members []syntax.Expr, set syntax.Expr) bool {
	ends, isCall := set.(*syntax.Call)
	if !isCall {
		return pattern.Matches(`^Z$`, syntax.ExprString(set))
	}
	isRun := len(ends.Args) > 2 && slices.ContainsFunc(ends.Args, isDots) &&
		(isDots(ends.Args[1]) || evaluate(ends.Args[1])-evaluate(ends.Args[0]) == 1)
	if !isRun && ends.Function == formula.Set {
		return c.readSet(members, ends.Args)
	}
	if !isRun && (ends.Function != formula.Range || len(ends.Args) != 2) {
		return false
	}
	return c.readChain(syntax.Between(ends.Args[0], ends.Args[len(ends.Args)-1], members...).Chains[0])
}

// readGap takes "a_i = -1 or 1 ≤ a_i ≤ n", which is one range less what lies between the two.
func (c *clause) readGap(m *words.Match) bool {
	chains := slices.Concat(formula.Chains(m.Text("a")), formula.Chains(m.Text("b")))
	chains = filter(chains, func(chain syntax.Chain) bool { return !c.isRemark(chain) })
	slices.SortFunc(chains, func(a, b syntax.Chain) int { return len(a.Signs) - len(b.Signs) })
	if c.isHedged || len(chains) != 2 || !slices.Equal(chains[0].Signs, []string{"="}) ||
		!slices.Equal(chains[1].Signs, []string{"<=", "<="}) || !same(chains[0].Groups[0][0], chains[1].Groups[1][0]) {
		return false
	}
	single, span := chains[0].Groups[1][0], chains[1]
	gap := evaluate(span.Groups[0][0]) - evaluate(single)
	if gap != 1 && gap != 2 || len(span.Groups[1]) > 1 {
		return false
	}
	span.Groups[0][0] = single
	return c.readChain(span) &&
		(gap == 1 || c.readChain(syntax.Compare(span.Groups[1][0], "!=", syntax.Plus(single, 1)).Chains[0]))
}

func (c *clause) readSet(members, set []syntax.Expr) bool {
	var choices []string
	for _, e := range set {
		choices = append(choices, syntax.ExprString(e))
	}
	for _, e := range members {
		v := c.bare(c.translator(nil).translate(e).expr)
		if v == nil || !every(choices, isInteger) {
			return false
		}
		c.spell(v, choices, true)
	}
	return true
}
