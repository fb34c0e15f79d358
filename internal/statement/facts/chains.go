package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

var mirrored = map[string]string{"<": ">", "<=": ">=", ">": "<", ">=": "<=", "=": "=", "!=": "!="}

func symbolsOf(chain syntax.Chain) []formula.Symbol {
	return formula.Symbols(&syntax.Call{Args: slices.Concat(chain.Groups...)})
}

// ascending turns n ≥ k ≥ 1 round.
func ascending(chain syntax.Chain) syntax.Chain {
	if len(chain.Signs) < 2 || !strings.Contains(strings.Join(chain.Signs, ""), ">") {
		return chain
	}
	turned := syntax.Chain{Groups: slices.Clone(chain.Groups)}
	slices.Reverse(turned.Groups)
	for _, sign := range slices.Backward(chain.Signs) {
		turned.Signs = append(turned.Signs, mirrored[sign])
	}
	return turned
}

// isRemark reports whether a chain only says what an index runs over, as 1 ≤ i < j ≤ n does.
func (c *clause) isRemark(chain syntax.Chain) bool {
	isIndex := func(s formula.Symbol) bool {
		found, _ := c.find(s)
		return slices.Contains(c.subscripts, s.String()) ||
			len(found) == 0 && c.lengthNamed(s) == nil && pattern.Matches(`^[ijk]'?$`, s.Base)
	}
	var indices []string
	for i, group := range chain.Groups {
		symbols := formula.Symbols(group[0])
		// The k of 1 ≤ l ≤ r ≤ k is a limit that the story defines.
		isLimit := i > 0 && i == len(chain.Signs) && len(indices) == 0 && len(formula.Symbols(chain.Groups[i-1][0])) > 0
		if every(symbols, isIndex) && !isLimit {
			for _, s := range symbols {
				indices = append(indices, s.String())
			}
		}
	}
	// 1 ≤ j ≤ k_i is a remark, but i < p_i is a bound.
	return len(indices) > 0 && every(symbolsOf(chain), func(s formula.Symbol) bool {
		_, subscripts := c.find(s)
		return !slices.ContainsFunc(slices.Concat(s.Subscripts, subscripts), func(letter string) bool {
			return slices.Contains(indices, letter)
		})
	})
}

// readFormula takes a formula that has comparisons.
func (c *clause) readFormula(m *words.Match) bool {
	chains := formula.Chains(m.Text("f"))
	if chains == nil || c.mayHaveFactorial() {
		return false
	}
	chains = filter(chains, func(chain syntax.Chain) bool { return !c.isRemark(chain) })
	// "a_i = 0 means…" explains a value, and the legend's equations define things.
	isExplained := !isComparison(m.Get("f")[0]) &&
		(starts(`,? mean~|denot~|indicat~`, m.Rest()) || c.sentence.Section == document.Legend && !c.isStrict)
	if len(chains) > 0 && (c.isHedged || c.isLost && !c.isStrict || isExplained) {
		return false
	}
	for _, chain := range chains {
		c.nameTheUnnamed(chain)
		c.nameTheLength(chain)
		if !c.readChain(chain) {
			c.leaveUnread(c.sentence)
		}
	}
	return true
}

// mayHaveFactorial reports whether the sentence has such as n!=x, in a statement that speaks of factorials.
func (c *clause) mayHaveFactorial() bool {
	return pattern.Matches(`[\w)]!=`, c.sentence.Text) && slices.ContainsFunc(c.story, func(s sentence) bool {
		return has(`factorial~`, s.tokens) || pattern.Matches(`\$[^$ ]*[\w)]!\$`, s.Text)
	})
}

// nameTheUnnamed finds the symbol of a list in its bound, as in "n integers (1 ≤ a_i ≤ 100)".
func (c *clause) nameTheUnnamed(chain syntax.Chain) {
	if len(c.introduced) != 1 || len(c.introduced[0].symbols) > 0 {
		return
	}
	for _, s := range symbolsOf(chain) {
		if found, _ := c.find(s); len(found) == 0 && !s.IsDots() && c.lengthNamed(s) == nil {
			c.introduced[0].symbols = []string{s.Base}
			return
		}
	}
}

// readChain writes as much of a chain as it can, and reports whether that is all.
func (c *clause) readChain(chain syntax.Chain) bool {
	left, right := chain.Groups[0][0], chain.Groups[1][0]
	switch {
	case len(slices.Concat(chain.Groups...)) > maxTerms:
		return false
	case slices.Contains(chain.Signs, formula.In):
		return len(chain.Signs) == 1 && c.readMembership(chain.Groups[0], right)
	case slices.ContainsFunc(chain.Groups, func(g []syntax.Expr) bool { return len(g) == 1 && isDots(g[0]) }):
		return c.readOrder(chain)
	case len(chain.Signs) == 1 && chain.Signs[0] == "!=" && len(chain.Groups[0]) == 1 && c.readDifference(left, right):
		return true
	case len(chain.Signs) == 3 && chain.Signs[1] == "!=": // 1 ≤ u ≠ v ≤ n
		both := [][]syntax.Expr{chain.Groups[0], slices.Concat(chain.Groups[1:3]...), chain.Groups[3]}
		return c.readChain(syntax.Chain{Groups: both, Signs: []string{chain.Signs[0], chain.Signs[2]}}) &&
			c.readChain(syntax.Chain{Groups: chain.Groups[1:3], Signs: chain.Signs[1:2]})
	case len(chain.Signs) == 1 && chain.Signs[0] == "=" && isDefinition(left, chain.Groups[1]):
		return true
	case len(chain.Signs) == 1 && chain.Signs[0] == "=" && len(chain.Groups[1]) > 1: // t = 1, 2, 3
		return c.readMembership(chain.Groups[0], call(formula.Set, chain.Groups[1]...))
	}
	chain = ascending(chain)
	t, isWhole := c.translator(symbolsOf(chain)), true
	if t.list != nil && !t.hasNeighbour && c.isAboutPartOf(t.list) {
		return false
	}
	for t.variant = range t.variants {
		isWhole = t.writeChain(chain) && isWhole
	}
	return isWhole
}

// isDefinition reports whether an equation only gives a name, as A = (A_1, …, A_N) does.
func isDefinition(left syntax.Expr, right []syntax.Expr) bool {
	name, isName := left.(*syntax.Name)
	symbols := formula.Symbols(call("", right...))
	return isName && slices.ContainsFunc(symbols, formula.Symbol.IsDots) && symbols[0].Base == name.Text
}

// isAboutPartOf reports whether the clause has a remark that leaves out an end of a list, as 2 ≤ i ≤ n does.
func (c *clause) isAboutPartOf(list *value) bool {
	return slices.ContainsFunc(c.remarks, func(remark syntax.Chain) bool {
		if len(remark.Signs) != 2 || syntax.ExprString(remark.Groups[1][0]) != "i" || c.levels(list) != 1 {
			return false
		}
		low, high := remark.Groups[0][0], c.translator(nil).translate(remark.Groups[2][0]).expr
		if remark.Signs[0] == "<" {
			low = syntax.Plus(low, 1)
		}
		if remark.Signs[1] == "<" && high != nil {
			high = syntax.Plus(high, -1)
		}
		return evaluate(low) > float64(max(1, list.first())) ||
			list.first() > 0 && list.count != nil && same(high, syntax.Plus(list.count, list.first()-2))
	})
}

// writeChain leaves out the terms that the format can't say, and reports whether there were none.
func (t *translator) writeChain(chain syntax.Chain) bool {
	var written syntax.Chain
	var previous []term
	isWhole, sign := true, ""
	for i, group := range chain.Groups {
		if i > 0 {
			sign = through(sign, chain.Signs[i-1])
		}
		terms := t.group(group, roundsUp(chain, i))
		known := filter(terms, func(x term) bool { return x.expr != nil })
		isWhole = isWhole && len(known) == len(terms)
		if len(known) == 0 {
			continue
		}
		if previous != nil && (sign == "?" || !areAligned(previous, known)) {
			t.writeBound(written)
			written, isWhole = syntax.Chain{}, false
		} else if previous != nil {
			written.Signs = append(written.Signs, sign)
		}
		written.Groups, previous, sign = append(written.Groups, expressions(known)), known, ""
	}
	t.writeBound(written)
	return isWhole
}

// through returns the sign between a and c, given those between a and b and between b and c; "?" if none follows.
func through(first, second string) string {
	switch {
	case first == "" || first == "=" || first == "<=" && second[0] == '<':
		return second
	case second == "=" || first == "<" && second[0] == '<':
		return first
	}
	return "?"
}

// roundsUp reports whether a quotient in a group must be rounded up to stay true, as in n/2 ≤ k and k < n/2.
func roundsUp(chain syntax.Chain, i int) bool {
	return i > 0 && slices.Contains([]string{"<", ">="}, chain.Signs[i-1]) ||
		i < len(chain.Signs) && slices.Contains([]string{"<=", ">"}, chain.Signs[i])
}

func (t *translator) group(group []syntax.Expr, roundsUp bool) []term {
	t.isWhole = slices.ContainsFunc(group, isDots) || t.namesEveryElement(group)
	var terms []term
	for _, e := range group {
		if quotient, isBinary := e.(*syntax.Binary); isBinary && quotient.Op == "/" && roundsUp {
			e = call(formula.Ceil, e)
		}
		x := t.translate(e)
		if !isDots(e) && !slices.ContainsFunc(terms, func(y term) bool { return same(x.expr, y.expr) }) {
			terms = append(terms, x)
		}
	}
	return terms
}

// namesEveryElement reports whether a group is such as a_1, a_2, a_3, for a list of three.
func (t *translator) namesEveryElement(group []syntax.Expr) bool {
	symbols := formula.Symbols(&syntax.Call{Args: group})
	return len(symbols) > 1 && every(symbols, func(s formula.Symbol) bool {
		found, subscripts := t.find(s)
		siblings := filter(symbols, func(other formula.Symbol) bool { return other.Base == s.Base })
		return len(found) == 1 && len(subscripts) == 1 && evaluate(found[0].count) == float64(len(siblings))
	})
}

// areAligned reports whether two groups speak of the same rows. The format can't compare a_i with every b_j.
func areAligned(left, right []term) bool {
	for _, x := range left {
		for _, y := range right {
			indices := slices.Sorted(slices.Values(slices.Concat(x.indices, y.indices)))
			if !every(indices, func(index string) bool { return strings.HasPrefix(indices[len(indices)-1], index) }) {
				return false
			}
		}
	}
	return true
}

func expressions(terms []term) []syntax.Expr {
	all := make([]syntax.Expr, len(terms))
	for i, x := range terms {
		all[i] = x.expr
	}
	return all
}

func (c *clause) writeBound(chain syntax.Chain) {
	if len(chain.Signs) == 0 || len(symbolsOf(chain)) == 0 ||
		same(call("", chain.Groups[0]...), call("", chain.Groups[1]...)) {
		return
	}
	if first := chain.Groups[0]; len(first) > 1 && slices.Equal(chain.Signs, []string{"="}) {
		for _, e := range first { // apart, so that a length can go into its word's pattern
			c.writeBound(syntax.Chain{Groups: [][]syntax.Expr{{e}, chain.Groups[1]}, Signs: chain.Signs})
		}
		return
	}
	if c.mayHaveNoRoom(chain) {
		c.writeBound(syntax.Chain{Groups: chain.Groups[:2], Signs: chain.Signs[:1]})
		chain = syntax.Chain{Groups: chain.Groups[1:], Signs: chain.Signs[1:]}
	}
	bound := &syntax.Bound{Chains: []syntax.Chain{chain}}
	if order := pattern.Groups(`^(\w+)\[i(-1)?\] ([<>]=?) (\w+)\[i(\+1)?\]$`, bound.String()); order != nil &&
		order[0] == order[3] && len(order[1]+order[4]) == 2 && c.isList(c.named(order[0])) {
		c.addProperty(c.sentence, orders[order[2]], c.named(order[0]))
		return
	}
	c.add(c.sentence, bound)
	c.checkKinds(chain)
	c.noteKinds(chain)
}

// mayHaveNoRoom reports whether the ends of a chain may cross where its value is absent: 1 ≤ a < i of an empty array,
// or 1 ≤ x ≤ n-1 of a kind of query. The format would compare the ends all the same, so the chain must be parted.
func (c *clause) mayHaveNoRoom(chain syntax.Chain) bool {
	v := c.bare(chain.Groups[1][0])
	if v == nil || len(v.rows) == 0 || len(chain.Signs) != 2 {
		return false
	}
	high := syntax.ExprString(chain.Groups[2][0])
	return c.rowMate(v) != nil && strings.Contains(high, "index(") || isQuery(v) && pattern.Matches(`^\pL+-1$`, high)
}
