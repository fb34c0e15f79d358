package prose

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
)

// isRetold reports whether a passage tells the latest rows again, in more detail:
// "Each of the next m lines contains two integers. The i-th line contains u_i and v_i".
func (b *builder) isRetold(p *passage) bool {
	if b.announced != nil || len(b.latest) == 0 {
		return false
	}
	rows, old, g := b.latest[0].block, b.latest[0].group, p.groups[0]
	isVagueLine := old.isVague && rows == b.open
	switch {
	case p.isNewLine(): // "The second line describes the tree. The second line contains …"
		return isVagueLine && slices.Index(ordinals, p.ordinal)+1 == len(rows.lines)
	case !p.isEach && p.unit == "":
		return false
	case isVagueLine: // "The second line describes the tree. It contains …"
		return p.count == "" && p.hasVerb && g.noun != otherNoun && (g.isDefinite() || g.noun == stringNoun)
	case rows.outer != b.open || len(rows.lines) != 1 || old.symbols != nil && old.noun != otherNoun:
		return false // they aren't repeated rows, or all is known of them
	case p.count != "": // "The next n lines contain 2 ends. Each of the n lines contains …"
		return old.noun == otherNoun && old.symbols == nil && b.isSame(p.count, rows.stated)
	case old.isDefinite() && old.count != "1": // as many values again, now with names
		return g.symbols != nil && (b.isSame(old.count, g.count) || old.count == strconv.Itoa(len(g.symbols)))
	}
	return old.size == "" && g.symbols != nil || g.isDefinite() && old.noun != stringNoun
}

// retell replaces the latest row, and hands its clauses to the new values.
func (b *builder) retell(s *sentence, p *passage) {
	old := b.latest
	b.values = slices.DeleteFunc(b.values, func(v *value) bool { return slices.Contains(old, v) })
	open := b.open
	b.open, b.index = old[0].block, p.index
	b.open.lines = b.open.lines[:len(b.open.lines)-1]
	b.addValues(s, p)
	b.open = open
	for _, c := range b.clauses {
		if len(c.subjects) > 0 && slices.Contains(old, c.subjects[0]) {
			c.subjects = b.latest
		}
	}
}

// canCopyLatest reports whether the latest row has no count of its own, and comes so many times ("" is once).
func (b *builder) canCopyLatest(count string) bool {
	hasCount := slices.ContainsFunc(b.latest, func(v *value) bool { return v.isCount })
	return len(b.latest) > 0 && !hasCount && b.isSame(b.latest[0].block.stated, count)
}

// copyLatest returns the values of lines "in the same format" as the latest. All that was said of those holds again.
func (b *builder) copyLatest() []*value {
	var copies []*value
	for _, old := range b.latest {
		v := *old
		v.use, v.block, v.Symbols = &syntax.Name{}, b.open, slices.Clone(old.Symbols)
		copies = append(copies, &v)
	}
	for _, c := range b.clauses {
		var subjects []*value
		for i, old := range b.latest {
			if slices.Contains(c.subjects, old) {
				subjects = append(subjects, copies[i])
			}
		}
		if subjects != nil && !holds(`<likewise>`, c.tokens) {
			b.say(c.source, c.tokens, subjects)
		}
	}
	return copies
}
