package facts

import (
	"cmp"
	"math"
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// comparison is one of those that a bound makes. Its sign is never ">" or ">=".
type comparison struct {
	left  syntax.Expr
	sign  string
	right syntax.Expr
}

func comparisonsOf(facts ...reading.Fact) []comparison {
	var all []comparison
	for _, f := range facts {
		bound, isBound := f.Line.(*syntax.Bound)
		if !isBound {
			continue
		}
		chain := bound.Chains[0]
		for i, sign := range chain.Signs {
			for _, left := range chain.Groups[i] {
				for _, right := range chain.Groups[i+1] {
					if sign[0] == '>' {
						all = append(all, comparison{right, mirrored[sign], left})
					} else {
						all = append(all, comparison{left, sign, right})
					}
				}
			}
		}
	}
	return all
}

// limits returns the least and the greatest that a bound allows a value to be; nil where none says.
func (r *reader) limits(v *value) (low, high syntax.Expr) {
	return r.limitsOf(func(e syntax.Expr) bool { return r.bare(e) == v })
}

// least follows a value's lower limit through other values to a constant. It is NaN if there is none.
func (r *reader) least(v *value) float64 {
	for range r.values {
		var below *value
		for _, p := range comparisonsOf(r.Facts...) {
			if r.bare(p.right) == v && p.sign[0] == '<' {
				below = cmp.Or(below, r.bare(p.left))
			}
		}
		if low, _ := r.limits(v); below == nil || !math.IsNaN(evaluate(low)) {
			return evaluate(low)
		}
		v = below
	}
	return math.NaN()
}

func (r *reader) lengthLimits(v *value) (low, high syntax.Expr) {
	return r.limitsOf(func(e syntax.Expr) bool { return isLengthOf(e, v) })
}

// limitsOf prefers a constant below, and the first limit above.
func (r *reader) limitsOf(isMeant func(syntax.Expr) bool) (low, high syntax.Expr) {
	for _, p := range comparisonsOf(r.Facts...) {
		gap, isOrder := map[string]int64{"<": 1, "<=": 0, "=": 0}[p.sign]
		if isOrder && isMeant(p.right) && (math.IsNaN(evaluate(low)) || evaluate(p.left) > evaluate(low)) {
			low = syntax.Plus(p.left, gap)
		}
		if isOrder && isMeant(p.left) && high == nil {
			high = syntax.Plus(p.right, -gap)
		}
	}
	return low, high
}

func isLengthOf(e syntax.Expr, v *value) bool {
	return same(e, call("len", v.ident())) || same(e, bars(v.ident()))
}

// findUnbounded follows the bounds from constants through other values, until nothing more is learnt.
func (r *reader) findUnbounded() {
	hasLow, hasHigh := map[string]bool{}, map[string]bool{}
	for _, v := range r.values {
		isListed := r.hasProperty(v, "permutation")
		hasLow[v.Text], hasHigh[v.Text] = isListed || v.isWord, isListed || v.hasLongest
	}
	pairs := comparisonsOf(r.Facts...)
	for _, p := range filter(pairs, func(p comparison) bool { return p.sign == "=" || p.sign == formula.In }) {
		pairs = append(pairs, comparison{p.right, p.sign, p.left})
	}
	for range r.values {
		for _, p := range filter(pairs, func(p comparison) bool { return p.sign != "!=" }) {
			if isLimited(p.right, hasHigh) {
				limit(p.left, hasHigh, hasLow)
			}
			if v := r.bare(p.right); v != nil && isLimited(p.left, hasLow) {
				hasLow[v.Text] = true
			}
		}
	}
	for _, v := range r.values {
		if !hasLow[v.Text] || !hasHigh[v.Text] || v.isWord && !v.hasPattern {
			r.Unbounded = append(r.Unbounded, v.Name)
		}
	}
}

func isLimited(e syntax.Expr, has map[string]bool) bool {
	switch e := e.(type) {
	case *syntax.Call:
		return e.Function == "index" ||
			slices.ContainsFunc(e.Args, func(arg syntax.Expr) bool { return isLimited(arg, has) })
	case *syntax.Binary:
		return isLimited(e.Left, has) && (e.Op == "-" || e.Op == "/" || isLimited(e.Right, has))
	}
	return every(formula.Symbols(e), func(s formula.Symbol) bool { return has[s.Base] })
}

// limit notes the values that have an upper limit because an expression has one.
func limit(e syntax.Expr, hasHigh, hasLow map[string]bool) {
	switch e := e.(type) {
	case *syntax.Name:
		hasHigh[e.Text] = hasHigh[e.Text] || e.Subscript == ""
	case *syntax.Brackets:
		if name, isName := e.Of.(*syntax.Name); isName && name.Subscript == "" {
			hasHigh[name.Text], hasLow[name.Text] = true, true
		}
	case *syntax.Call:
		if slices.Contains([]string{"sum", "len", "max"}, e.Function) {
			for _, arg := range e.Args {
				limit(arg, hasHigh, hasLow)
			}
		}
	case *syntax.Binary:
		if e.Op == "+" || e.Op == "*" {
			limit(e.Left, hasHigh, hasLow)
			limit(e.Right, hasHigh, hasLow)
		}
	}
}
