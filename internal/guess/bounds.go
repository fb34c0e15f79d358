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
	var done *field
	for _, f := range d.fields() {
		if f == done || !d.isInteger(f) {
			continue
		}
		if s := d.edgesAt(f); s != nil {
			done = s.body[0].fields[1]
			lines = append(lines, d.amongVertices(s, f, done))
		} else {
			lines = append(lines, d.constraintsOf(f)...)
		}
	}
	return lines
}

// constraintsOf returns the bounds or the pattern of one name.
func (d draft) constraintsOf(f *field) []syntax.Line {
	c := d.columns[f]
	low, high := c.roundBounds()
	if kind := c.realKind(); kind != "" {
		return []syntax.Line{d.property(kind, f), syntax.Between(low, high, d.names.use(f))}
	}
	if f.isText && !d.hasLooseSpaces {
		return d.phrase(f)
	}
	if !d.isInteger(f) {
		return []syntax.Line{&syntax.Words{Names: d.names.all(f), Pattern: d.pattern(f)}}
	}
	if s := d.edgesAt(f); s != nil {
		return []syntax.Line{d.amongVertices(s, f)}
	}
	isSign := func(text string) bool { return text == "1" || text == "-1" }
	if c.least < c.greatest && len(c.values) >= enoughValues && c.every(isSign) {
		return []syntax.Line{syntax.In(d.names.use(f), syntax.Int(-1), syntax.Int(1))}
	}
	if ceiling := d.ceilingOf(f); ceiling != nil && len(c.values) >= enoughValues && !slices.Contains(d.counters, f) {
		high = d.names.use(ceiling)
	}
	return []syntax.Line{syntax.Between(low, high, d.names.use(f))}
}

// edgesAt returns the repeat in which a field is an end of an edge, or nil.
func (r *reading) edgesAt(f *field) (edges *step) {
	walk(r.layout, nil, func(s, _ *step) {
		if r.verticesOf(s) != nil && slices.Contains(s.body[0].fields[:2], f) {
			edges = s
		}
	})
	return edges
}

func (d draft) amongVertices(edges *step, ends ...*field) syntax.Line {
	var terms []syntax.Expr
	for _, f := range ends {
		terms = append(terms, d.names.use(f))
	}
	first := d.firstVertex(edges)
	return syntax.Between(syntax.Int(first), syntax.Plus(d.names.use(d.verticesOf(edges)), first-1), terms...)
}

func (c *column) roundBounds() (low, high syntax.Expr) {
	const largestRound = 1e18
	switch {
	case c.least < -largestRound || c.greatest > largestRound:
		low, high = &syntax.Negation{Of: power(2, 63)}, syntax.Plus(power(2, 63), -1)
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

// likelyConstraints returns groups of constraints that the samples may obey, the narrowest of a group first.
func (d draft) likelyConstraints() (groups [][][]syntax.Line) {
	addGroup := func(lines ...syntax.Line) { groups = append(groups, slices.Collect(slices.Chunk(lines, 1))) }
	walk(d.layout, nil, func(s, _ *step) {
		if d.verticesOf(s) != nil {
			u, v := s.body[0].fields[0], s.body[0].fields[1]
			if s.repeats.form == oneLess {
				addGroup(d.property(model.Tree, u, v), d.property(model.Simple, u, v))
			} else {
				groups = append(groups, append(d.treeByChance(s), []syntax.Line{d.property(model.Simple, u, v)}))
				addGroup(atMost(d.names.use(u), d.names.use(v)))
			}
		}
		for _, f := range s.fields {
			if c := d.columns[f]; c.longest >= enoughValues && c.hasOnly("()") {
				addGroup(d.property("balanced", f))
			}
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

// treeByChance is for a header "n m" with m = n-1, where m may count the edges of a graph, or mean something else
// beside a tree. Inputs that keep to both are valid either way.
func (d draft) treeByChance(edges *step) [][]syntax.Line {
	if !edges.repeats.isPlain() || d.mostRows[edges] < 3 {
		return nil
	}
	isOneLess := syntax.Compare(d.names.count(edges.repeats), "=", syntax.Plus(d.names.use(d.verticesOf(edges)), -1))
	return [][]syntax.Line{{isOneLess, d.property(model.Tree, edges.body[0].fields[:2]...)}}
}

func (d draft) property(kind model.PropertyKind, of ...*field) syntax.Line {
	return &syntax.Property{Names: d.names.all(of...), Kinds: []string{string(kind)}}
}

func atMost(left, right syntax.Expr) syntax.Line { return syntax.Compare(left, "<=", right) }
