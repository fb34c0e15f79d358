package model

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
)

// withoutDots says a chain with "..." in other words. It adds what is said of neighbours, and returns the rest.
func (b *builder) withoutDots(written syntax.Chain) []syntax.Chain {
	written.Groups, written.Signs = slices.Clone(written.Groups), slices.Clone(written.Signs)
	if last := len(written.Signs) - 1; last >= 0 && written.Signs[last] == "in" {
		if set := written.Groups[last+1]; slices.ContainsFunc(set, isDots) {
			return b.withoutDotsInSet(written, set)
		}
	}
	for i, group := range written.Groups {
		if len(group) == 1 && isDots(group[0]) {
			return b.withoutDotsAt(written, i)
		}
		written.Groups[i] = b.withoutDotsInGroup(group)
	}
	return []syntax.Chain{written}
}

func isDots(e syntax.Expr) bool {
	_, is := e.(*syntax.Dots)
	return is
}

func (b *builder) unclearDots() {
	b.checkSyntax()
	b.fail(both.Say("it isn't clear what “...” stands for"),
		both.Say("Go from the first value to the last, as in a_1 < a_2 < ... < a_n, or write a[i] < a[i+1]"))
}

// withoutDotsInSet says "a in {1, 2, ..., n}" as "a >= 1" and "a <= n".
func (b *builder) withoutDotsInSet(written syntax.Chain, set []syntax.Expr) []syntax.Chain {
	dots, first := slices.IndexFunc(set, isDots), set[0]
	if len(written.Signs) > 1 || dots == 0 || dots != len(set)-2 {
		b.unclearDots()
	}
	for i, term := range set[:dots] {
		if gap := b.calculate(opSub, b.expr(term), b.expr(first)); gap.Value.Clamped() != int64(i) || b.isOfReals {
			b.unclearDots()
		}
	}
	return syntax.Between(first, set[dots+1], written.Groups[0]...).Chains
}

// withoutDotsInGroup says "a_1, a_2, ..., a_n" as "a".
func (b *builder) withoutDotsInGroup(group []syntax.Expr) []syntax.Expr {
	dots := slices.IndexFunc(group, isDots)
	if dots < 0 {
		return group
	}
	c, from, to := b.runAround(group, dots)
	return slices.Concat(group[:from], []syntax.Expr{syntax.Ident(c.Name)}, b.withoutDotsInGroup(group[to+1:]))
}

// withoutDotsAt is for "1 <= a_1 < a_2 < ... < a_n <= k", whose dots are one of its groups.
func (b *builder) withoutDotsAt(written syntax.Chain, dots int) (rest []syntax.Chain) {
	groups, signs := written.Groups, written.Signs
	terms := make([]syntax.Expr, len(groups))
	for i, group := range groups {
		if len(group) == 1 {
			terms[i] = group[0]
		}
	}
	c, from, to := b.runAround(terms, dots)
	if len(slices.Compact(slices.Clone(signs[from:to]))) > 1 {
		b.unclearDots()
	}
	inner, next := links[signs[from]], b.wholeValue(c)
	next.shift = 1
	b.addComparison(b.wholeValue(c), inner, next, true)

	// What bounds the first or the last value may bound them all.
	all := [][]syntax.Expr{{syntax.Ident(c.Name)}}
	if from > 0 {
		rest = append(rest, syntax.Chain{Groups: groups[:from+1], Signs: signs[:from]})
		if sign := signForAll(signs[from-1], inner); sign != "" {
			rest = append(rest, syntax.Chain{Groups: append([][]syntax.Expr{lastOf(groups[from-1])}, all...),
				Signs: []string{sign}})
		}
	}
	if to < len(signs) {
		rest = append(rest, b.withoutDots(syntax.Chain{Groups: groups[to:], Signs: signs[to:]})...)
		if sign := signForAll(signs[to], inner); sign != "" {
			rest = append(rest, syntax.Chain{Groups: append(all, groups[to+1][:1]), Signs: []string{sign}})
		}
	}
	return rest
}

func lastOf(group []syntax.Expr) []syntax.Expr { return group[len(group)-1:] }

// signForAll returns the sign at an end of a run as it holds for every value of the run, or "".
func signForAll(outer string, inner link) string {
	joined, isOrdered := links[outer].then(inner)
	switch {
	case !isOrdered:
		return ""
	case outer != "=" || inner.relation == Equal:
		return outer
	case joined.isReversed:
		return ">="
	default:
		return "<="
	}
}

// runAround finds a_1, a_2 and so on before the dots, and the last value of that list after them.
func (b *builder) runAround(terms []syntax.Expr, dots int) (c *Cell, from, to int) {
	if dots == 0 {
		b.unclearDots()
	}
	c, at := b.elementIn(terms[dots-1])
	written, err := strconv.Atoi(at)
	from = dots - written
	if err != nil || written < 1 || from < 0 || c.List == b.Top() {
		b.unclearDots()
	}
	isAt := func(i int, want string) bool {
		if i >= len(terms) {
			return false
		}
		other, at := b.elementIn(terms[i])
		return other == c && at == want
	}
	for i := range written {
		if !isAt(from+i, strconv.Itoa(i+1)) {
			b.unclearDots()
		}
	}
	to = dots + 1
	if isAt(to, c.List.CountText+"-1") {
		to++
	}
	if !isAt(to, c.List.CountText) {
		b.unclearDots()
	}
	return c, from, to
}

// elementIn returns the cell and the place of a name with one subscript. The place is "" for any other term.
func (b *builder) elementIn(term syntax.Expr) (c *Cell, at string) {
	name, isName := term.(*syntax.Name)
	if !isName {
		return nil, ""
	}
	c, ending := b.find(name)
	if places, _ := syntax.Places(ending, name.Subscript); len(places) == 1 {
		at = nameOf(places[0])
	}
	return c, at
}
