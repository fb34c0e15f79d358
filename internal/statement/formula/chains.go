package formula

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
)

const comparisons = "<≤=≠≥>∈"

// In is the sign of a chain such as x ∈ {0, 1}.
const In = "in"

var signNames = map[rune]string{'<': "<", '≤': "<=", '=': "=", '≠': "!=", '≥': ">=", '>': ">", '∈': In}

// Chains reads comparisons, or returns nil. Commas, semicolons and brackets may part several chains, as in
// "1 ≤ a_i, b_i ≤ n, a_i ≠ b_i (1 ≤ i ≤ m)". Their terms are as Expr gives them, and a name may be Dots.
func Chains(tex string) []syntax.Chain {
	p := newParser(tex)
	if !strings.ContainsAny(string(p.text), comparisons) {
		return nil
	}
	chains := p.chains()
	if !p.isDone() {
		return nil
	}
	return chains
}

func (p *parser) chains() []syntax.Chain {
	p.text = []rune(replace(string(p.text), `[,.;: ]+$|, *((?:\([^()]*)?[`+comparisons+`])`, " $1"))
	p.text = []rune(replace(string(p.text), `([\w}]) *… *([<≤])`, "$1$2…$2")) // a_2 … < a_n
	p.text = []rune(replace(string(p.text), `\+ *… *(\pL)`, "+…+$1"))         // a_2 + … a_n
	var all []syntax.Chain
	for p.peek() != 0 {
		switch {
		case p.take(';') || p.take(','):
		case p.peek() == '(' && !p.startsFactor():
			remark := parser{text: []rune(p.enclosed('(', ')'))}
			all = append(all, remark.chains()...)
			if !remark.isDone() {
				p.fail()
			}
		default:
			all = append(all, cut(p.chain())...)
		}
	}
	return all
}

func (p *parser) chain() syntax.Chain {
	c := syntax.Chain{Groups: [][]syntax.Expr{p.terms()}}
	for signNames[p.peek()] != "" {
		c.Signs = append(c.Signs, signNames[p.here()])
		p.at++
		c.Groups = append(c.Groups, p.terms())
	}
	if len(c.Signs) == 0 {
		p.fail()
	}
	return c
}

// cut parts a chain at the commas that stand between two chains, and not between two terms of one.
func cut(c syntax.Chain) []syntax.Chain {
	for i := 1; i < len(c.Signs); i++ {
		group := c.Groups[i]
		if len(group) < 2 || isOneGroup(c, i) {
			continue
		}
		first := syntax.Chain{Groups: append(c.Groups[:i:i], group[:1]), Signs: c.Signs[:i]}
		rest := syntax.Chain{Groups: append([][]syntax.Expr{group[1:]}, c.Groups[i+1:]...), Signs: c.Signs[i:]}
		if IsConstant(group[len(group)-1]) { // 0 ≤ a, b, 1 ≤ c
			first.Groups[i], rest.Groups[0] = group[:len(group)-1], group[len(group)-1:]
		}
		return append([]syntax.Chain{first}, cut(rest)...)
	}
	return []syntax.Chain{c}
}

func isOneGroup(c syntax.Chain, i int) bool {
	before, after := c.Signs[i-1][0], c.Signs[i][0]
	if slices.ContainsFunc(c.Groups[i], IsConstant) || before != after || before != '<' && before != '>' {
		return false
	}
	// "2 ≤ k, m*k ≤ n" is two chains, though "1 ≤ n, n*m ≤ 100" may be one.
	if product, isBinary := c.Groups[i][1].(*syntax.Binary); isBinary && product.Op == "*" &&
		!IsConstant(c.Groups[i+1][0]) {
		return false
	}
	// In "1 ≤ a ≤ n, b ≤ m" the first chain is whole, and so it is in "a_i ≤ n, b_i ≤ m".
	return i == 1 && (IsConstant(c.Groups[0][0]) || hasSubscript(c.Groups[1][0]) == hasSubscript(c.Groups[1][1]))
}

func hasSubscript(e syntax.Expr) bool {
	return slices.ContainsFunc(Symbols(e), func(s Symbol) bool { return len(s.Subscripts) > 0 })
}
