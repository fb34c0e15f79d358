package facts

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
)

// term is an expression of the format, with the running subscripts that the statement gave it.
type term struct {
	expr        syntax.Expr
	indices     []string // such as "i" and "ij", one for each symbol that has any
	isNeighbour bool     // it has a subscript such as i+1
}

// translator writes the terms of one formula for the format.
type translator struct {
	*clause
	variant      int    // which is meant, of the values that share a symbol
	variants     int    // how many there are
	isWhole      bool   // a_1 stands for all of a, as it does before dots
	hasNeighbour bool   // the formula has a subscript such as i+1
	list         *value // the last that has one running subscript
	letter       string // that subscript
	term
}

// find is lookUp, narrowed to the values that the clause is about if it is about any of them.
func (c *clause) find(s formula.Symbol) ([]*value, []string) {
	found, subscripts := c.lookUp(s)
	if len(found) == 0 {
		found = filter(c.introduced, func(v *value) bool { return strings.EqualFold(v.Text, s.Base) })
		subscripts = s.Subscripts
	}
	if near := filter(found, func(v *value) bool { return slices.Contains(c.scope, v) }); len(near) > 0 {
		found = near
	}
	// The t of the test cases isn't the t_i of a list.
	if alike := filter(found, func(v *value) bool { return c.isList(v) == (len(subscripts) > 0) }); len(alike) > 0 &&
		c.sentence.Section != document.Constraints {
		found = alike
	}
	if len(subscripts) == 1 && pattern.Matches(`^(ij|ji|ik|rc|xy)$`, subscripts[0]) {
		subscripts = strings.Split(subscripts[0], "")
	}
	return found, subscripts
}

// isIndex reports whether a subscript is a letter that runs over a list.
func (r *reader) isIndex(subscript string) bool {
	found, _ := r.lookUp(formula.Symbol{Base: subscript})
	return pattern.Matches(`^([ij]$|1…)`, subscript) || len(found) == 0 && pattern.Matches(`^[a-z]'?$`, subscript)
}

func (c *clause) translator(symbols []formula.Symbol) *translator {
	t := &translator{clause: c, variants: 1}
	for _, s := range symbols {
		found, subscripts := c.find(s)
		t.variants = max(t.variants, len(found))
		if len(found) > 0 && len(subscripts) == 1 && c.isIndex(subscripts[0]) {
			t.list, t.letter = found[0], subscripts[0]
		}
		if len(found) == 1 && len(subscripts) == 2 && c.rowMate(found[0]) != nil { // A_{i,j} < i
			t.list, t.letter = c.rowMate(found[0]), subscripts[0]
		}
		t.hasNeighbour = t.hasNeighbour || len(subscripts) == 1 && pattern.Matches(`^[ijk][+-]1$`, subscripts[0])
	}
	return t
}

// translate returns a term whose expression is nil if the format can't say it.
func (t *translator) translate(e syntax.Expr) term {
	t.term = term{}
	if first := firstOfSeries(e); first != nil {
		whole := *t
		whole.isWhole = true
		return term{expr: formula.Resolve(sum(first), whole.meaning)}
	}
	t.expr = formula.Resolve(e, t.meaning)
	if length, isBars := t.expr.(*syntax.Brackets); isBars && t.bare(length.Of) != nil && t.bare(length.Of).isWord {
		t.expr = call("len", length.Of)
	}
	if b, isBinary := t.expr.(*syntax.Binary); isBinary && b.Op == "-" && evaluate(b.Right) == 1 {
		t.expr = syntax.Plus(b.Left, -1) // i-1 may have become index(p)+1-1
	}
	if call, isCall := t.expr.(*syntax.Call); isCall && len(call.Args) == 1 && call.Function != "abs" {
		t.indices = nil // a total
	}
	return t.term
}

// firstOfSeries returns a_1 for a_1 + a_2 + … + a_n, or else nil.
func firstOfSeries(e syntax.Expr) syntax.Expr {
	hasDots := false
	for {
		binary, isBinary := e.(*syntax.Binary)
		if !isBinary || binary.Op != "+" {
			break
		}
		e, hasDots = binary.Left, hasDots || isDots(binary.Right)
	}
	if !hasDots {
		return nil
	}
	return e
}

func (t *translator) meaning(s formula.Symbol) syntax.Expr {
	found, subscripts := t.find(s)
	if len(found) == 0 || s.String() == t.letter && found[0].order > t.list.order { // the i of a_i, not that of a query
		return t.unlisted(s)
	}
	v := found[min(t.variant, len(found)-1)]
	areRunning := every(subscripts, t.isIndex)
	switch {
	case t.isWhole || len(subscripts) == 0:
		return v.ident()
	case areRunning && len(subscripts) == 2 && subscripts[0] == subscripts[1]:
		return nil
	case areRunning && !t.hasNeighbour:
		t.indices = append(t.indices, strings.Join(subscripts, ""))
		return v.ident()
	case v.isWord && len(subscripts) <= t.levels(v): // the format would take s[1] for a letter of each word
		return nil
	case len(subscripts) == 1 && pattern.Matches(`^[ijk]([+-]1)?$`, subscripts[0]) && t.hasNeighbour:
		t.isNeighbour = true
		return syntax.At(v.Text, formula.Expr("i"+subscripts[0][1:]))
	}
	return t.element(v, subscripts)
}

// unlisted gives the meaning of a symbol that the input lacks: a word's length, or the number of a list's element.
func (t *translator) unlisted(s formula.Symbol) syntax.Expr {
	if word := t.lengthNamed(s); word != nil {
		return call("len", word.ident())
	}
	if t.list != nil && t.list.Depth > 0 && s.String() == t.letter {
		return syntax.Plus(call("index", t.list.ident()), t.list.first()-1)
	}
	return nil
}

func (t *translator) element(v *value, subscripts []string) syntax.Expr {
	var places []syntax.Expr
	for _, subscript := range subscripts {
		at := formula.Resolve(formula.Expr(subscript), func(s formula.Symbol) syntax.Expr {
			if found, rest := t.find(s); len(found) == 1 && len(rest) == 0 && !t.isList(found[0]) {
				return found[0].ident()
			}
			return nil
		})
		if at == nil || !t.isList(v) && !v.isWord || t.variants > 1 {
			return nil
		}
		places = append(places, syntax.Plus(at, 1-v.first()))
	}
	// To the format, a[h][w] is every value of a.
	if !v.isWord && len(places) > 1 && every(places, func(at syntax.Expr) bool { return t.bare(at) != nil }) {
		places[1] = &syntax.Binary{Left: places[1], Op: "+", Right: syntax.Int(0)}
	}
	return syntax.At(v.Text, places...)
}

func isDots(e syntax.Expr) bool {
	name, isName := e.(*syntax.Name)
	return isName && name.Text == formula.Dots
}

func call(function string, args ...syntax.Expr) syntax.Expr {
	return &syntax.Call{Function: function, Args: args}
}

func sum(e syntax.Expr) syntax.Expr { return call("sum", e) }

func bars(e syntax.Expr) syntax.Expr { return &syntax.Brackets{Open: "|", Of: e} }

// evaluate returns roughly what a constant is, and NaN for any other expression.
func evaluate(e syntax.Expr) float64 {
	switch e := e.(type) {
	case *syntax.Number:
		x, _ := strconv.ParseFloat(e.Text, 64)
		return x
	case *syntax.Negation:
		return -evaluate(e.Of)
	case *syntax.Binary:
		x, y := evaluate(e.Left), evaluate(e.Right)
		if result, isKnown := map[string]float64{"+": x + y, "-": x - y, "*": x * y, "/": x / y,
			"^": math.Pow(x, y)}[e.Op]; isKnown && !math.IsNaN(x+y) {
			return result
		}
	}
	return math.NaN()
}

func same(a, b syntax.Expr) bool { return syntax.ExprString(a) == syntax.ExprString(b) }
