package facts

import (
	"cmp"
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

var orders = map[string]string{"<": "increasing", "<=": "sorted", ">": "decreasing", ">=": "non-increasing"}

// readOrder takes a chain such as 1 ≤ a_1 < a_2 < … < a_n ≤ m.
func (c *clause) readOrder(chain syntax.Chain) bool {
	t := c.translator(nil)
	t.isWhole = true
	listAt := func(i int) *value {
		if len(chain.Groups[i]) > 1 || !strings.Contains(syntax.ExprString(chain.Groups[i][0]), "_") {
			return nil
		}
		return c.bare(t.translate(chain.Groups[i][0]).expr)
	}
	var lists []*value
	first, last := -1, -1
	for i := range chain.Groups {
		if v := listAt(i); v != nil && c.isList(v) {
			if last = i; first < 0 {
				first = i
			}
			if !slices.Contains(lists, v) {
				lists = append(lists, v)
			}
		}
	}
	if first == last || orders[chain.Signs[first]] == "" {
		return false
	}
	isWhole := c.writeOrder(lists, chain.Signs[first:last])
	// The ends bound the whole list, and one that is equal to an element fixes that too.
	signs, loose := slices.Clone(chain.Signs), chain.Signs[first][:1]+"="
	for _, at := range []int{first - 1, last} {
		if at >= 0 && at < len(signs) && signs[at] == "=" {
			signs[at] = loose
			isWhole = c.readChain(syntax.Compare(chain.Groups[at][0], "=", chain.Groups[at+1][0]).Chains[0]) && isWhole
		}
	}
	elements := []syntax.Expr{chain.Groups[first][0], syntax.Ident(formula.Dots), chain.Groups[last][0]}
	ends := syntax.Chain{
		Groups: slices.Concat(chain.Groups[:first], [][]syntax.Expr{elements}, chain.Groups[last+1:]),
		Signs:  slices.Concat(signs[:first], signs[last:]),
	}
	return c.translator(nil).writeChain(ascending(ends)) && isWhole
}

// writeOrder takes one list, or two that alternate, as in l_1 ≤ r_1 < l_2 ≤ r_2.
func (c *clause) writeOrder(lists []*value, signs []string) bool {
	if len(lists) == 1 {
		c.addProperty(c.sentence, orders[signs[0]], lists[0])
		return every(signs, func(sign string) bool { return sign == signs[0] })
	}
	if len(lists) > 2 || len(signs) < 2 {
		return false
	}
	i := syntax.Ident("i")
	c.add(c.sentence, syntax.Compare(lists[0].ident(), signs[0], lists[1].ident()))
	next := syntax.At(lists[0].Text, syntax.Plus(i, 1))
	c.add(c.sentence, syntax.Compare(syntax.At(lists[1].Text, i), signs[1], next))
	return true
}

func (c *clause) readSorted(m *words.Match) bool {
	lists := c.subjectsOrIntroduced()
	if len(lists) == 0 || !every(lists, c.isList) || len(lists) > 1 && !lists[0].isArray {
		return false
	}
	signs := map[string]string{"increasing": "<", "decreasing": ">", "descending": ">=", "nonincreasing": ">="}
	sign := cmp.Or(signs[m.Text("way")], "<=")
	if m.Has("strictly") {
		sign = sign[:1]
	}
	for _, v := range lists {
		c.addProperty(c.sentence, orders[sign], v)
	}
	return true
}
