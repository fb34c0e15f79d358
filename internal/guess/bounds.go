package guess

import (
	"slices"
	"strconv"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
)

// Fewer values than this stay below another name, or form a permutation, by chance.
const enoughValues = 4

// bounds are narrow rather than wide: a test beyond the statement's would blame a right solution.
// Each name has a line of its own, to be corrected, but an edge's ends share one.
func (d draft) bounds() (lines []syntax.Line) {
	edges := map[*field]*step{} // by their first end
	walk(d.layout, nil, func(s, _ *step) {
		if d.verticesOf(s) != nil {
			edges[s.body[0].fields[0]] = s
		}
	})
	var done *field
	for _, f := range d.fields() {
		if f == done || !d.isInteger(f) {
			continue
		}
		terms, ceiling := []syntax.Expr{d.names.use(f)}, d.ceilingOf(f)
		low, high := d.columns[f].roundBounds()
		if s := edges[f]; s != nil {
			done = s.body[0].fields[1]
			terms, high = append(terms, d.names.use(done)), d.names.use(d.verticesOf(s))
		} else if ceiling != nil && len(d.columns[f].values) >= enoughValues && !slices.Contains(d.counters, f) {
			high = d.names.use(ceiling)
		}
		lines = append(lines, syntax.Between(low, high, terms...))
	}
	return lines
}

func (c *column) roundBounds() (low, high syntax.Expr) {
	const largestRound = 1e18
	switch {
	case c.least < -largestRound || c.greatest > largestRound:
		low, high = &syntax.Negation{Of: power(2, 63)}, plus(power(2, 63), -1)
	case c.least == 0 && c.greatest == 1 && len(c.values) >= enoughValues:
		high = syntax.Int(1)
	default:
		high = roundUp(max(c.greatest, -c.least))
		low = &syntax.Negation{Of: high}
	}
	if c.least >= 0 {
		low = syntax.Int(min(c.least, 1))
	}
	return low, high
}

const leastRound = 100

// roundUp gives a power of ten, leastRound at least.
func roundUp(n int64) syntax.Expr {
	if n <= leastRound {
		return syntax.Int(leastRound)
	}
	return power(10, len(strconv.FormatInt(n-1, 10)))
}

func power(base, exponent int) syntax.Expr {
	return &syntax.Binary{Left: syntax.Int(int64(base)), Op: "^", Right: syntax.Int(int64(exponent))}
}

// likelyConstraints returns groups of constraints that the sample may obey, the narrowest of a group first.
func (d draft) likelyConstraints() (groups [][]syntax.Line) {
	addGroup := func(lines ...syntax.Line) { groups = append(groups, lines) }
	walk(d.layout, nil, func(s, _ *step) {
		if d.verticesOf(s) != nil {
			u, v := s.body[0].fields[0], s.body[0].fields[1]
			if s.repeats.form == oneLess {
				addGroup(d.property(model.Tree, u, v), d.property(model.Simple, u, v))
			} else {
				addGroup(d.property(model.Simple, u, v))
				addGroup(atMost(d.names.use(u), d.names.use(v)))
			}
		}
		for _, f := range s.fields {
			if f.length == nil || d.columns[f].widest < enoughValues || d.ceilingOf(f) == nil {
				continue
			}
			switch name, ceiling := d.names.use(f), d.ceilingOf(f); *f.length {
			case count{of: ceiling, form: plain}:
				addGroup(d.property(model.Permutation, f))
			case count{of: ceiling, form: oneLess}: // a tree's parents
				addGroup(atMost(name, &syntax.Call{Function: "index", Args: []syntax.Expr{name}}))
			}
		}
	})
	return groups
}

func (d draft) property(kind model.PropertyKind, of ...*field) syntax.Line {
	return &syntax.Property{Names: d.names.all(of...), Kinds: []string{string(kind)}}
}

func atMost(left, right syntax.Expr) syntax.Line {
	return &syntax.Bound{Chains: []syntax.Chain{{Groups: [][]syntax.Expr{{left}, {right}}, Signs: []string{"<="}}}}
}
