package statement

import (
	"slices"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/reading"
)

// splitChains writes 1 <= u < v <= N as 1 <= u, v <= N and u < v where there may be no edge. In one line it would
// forbid N = 1, which is the likeliest input to break a solution.
func (d *draft) splitChains() {
	for i := len(d.facts) - 1; i >= 0; i-- {
		whole := d.facts[i]
		outer, inner := split(whole.Line)
		if outer == nil {
			continue
		}
		parts := []reading.Fact{{Line: outer, Sentence: whole.Sentence}, {Line: inner, Sentence: whole.Sentence}}
		facts := slices.Concat(d.facts[:i], parts, d.facts[i+1:])
		f := d.buildLoosely(facts)
		if mayBeAbsent(f, usedIn(inner)) && !slices.Equal(leastValues(f), leastValues(d.buildLoosely(d.facts))) {
			d.facts = facts
		}
	}
}

// split returns nil unless the line is a rising chain with "<" between its middle terms.
func split(l syntax.Line) (outer, inner *syntax.Bound) {
	bound, isBound := l.(*syntax.Bound)
	if !isBound || len(bound.Chains) != 1 || len(bound.Chains[0].Groups) < 4 {
		return nil, nil
	}
	groups, signs := bound.Chains[0].Groups, bound.Chains[0].Signs
	last := len(signs) - 1
	middle := syntax.Chain{Groups: groups[1 : last+1], Signs: signs[1:last]}
	isOther := func(sign string) bool { return sign != "<" && sign != "<=" }
	if !slices.Contains(middle.Signs, "<") || slices.ContainsFunc(signs, isOther) {
		return nil, nil
	}
	ends := syntax.Chain{
		Groups: [][]syntax.Expr{groups[0], slices.Concat(middle.Groups...), groups[last+1]},
		Signs:  []string{signs[0], signs[last]},
	}
	return &syntax.Bound{Chains: []syntax.Chain{ends}}, &syntax.Bound{Chains: []syntax.Chain{middle}}
}

func (d *draft) buildLoosely(facts []reading.Fact) *model.Format {
	lines := linesOf(facts)
	return d.jury.build(d.Layout, lines, d.loosest(lines, d.isWord))
}

// mayBeAbsent reports whether one of the names is in a list that may be empty.
func mayBeAbsent(f *model.Format, names []string) bool {
	return f != nil && slices.ContainsFunc(f.Cells, func(c *model.Cell) bool {
		return slices.Contains(names, c.Name) && c.List != f.Top() && f.Domains[c.List.Size.ID].Low.Sign() <= 0
	})
}

// leastValues returns how small the values that every input has may be.
func leastValues(f *model.Format) (least []int64) {
	if f == nil {
		return nil
	}
	for _, c := range f.Cells {
		if c.IsValue() && !mayBeAbsent(f, []string{c.Name}) {
			least = append(least, f.Domains[c.ID].Low.Clamped())
		}
	}
	return least
}
