package prose

import (
	"slices"

	"upsolve/internal/statement/formula"
)

// nextGroup returns the group that starts at a token after a passage's last one, or nil.
func (s *sentence) nextGroup(p *passage, at int) *group {
	m := grammar.Prefix(`joint:(,|;|and)* sequel:<sequel>? [,] [follow~|come|comes|go|goes]`, s.tokens[at:])
	if len(p.groups) == 0 || !m.Has("joint") && !m.Has("sequel") {
		return nil
	}
	g, last := s.groupAt(at+m.End), p.groups[len(p.groups)-1]
	if g == nil {
		return nil
	}
	isNamed, isAnd := g.symbols != nil, holds(`and`, m.Get("joint"))
	isAfterDescription := last.isDoubtful || at > last.tail && !s.isAside(last.tail, at)
	isIntroduced := starts(`a|an|<amount> <adjective>* <value> !of`, m.Rest())
	isExplained := starts(`\( $ | —|:`, s.tokens[g.tail:])
	switch {
	case m.Has("sequel"):
		g.isDoubtful = !isIntroduced && !g.isDefinite()
	case isNamed && isAnd && !isAfterDescription:
	case isIntroduced && (isAnd || isNamed), isNamed && isExplained,
		isNamed && !isAfterDescription && starts(`<value> $`, m.Rest()),
		last.counts(g) && (isNamed || holds(`follow~`, m.Rest())):
		g.isDoubtful = true
	default:
		return nil
	}
	g.spent, g.start = append(g.spent, [2]int{at, g.start}), at
	return g
}

func (s *sentence) isAside(start, end int) bool {
	return s.tokens[start] == sign("(") && skip(s.tokens, start) == end
}

// counts reports whether one of a group's names is the count of another.
func (g *group) counts(other *group) bool {
	count := formula.List(other.count)
	isCount := func(s formula.Symbol) bool { return s.Base == count[0].Base }
	return len(count) == 1 && slices.ContainsFunc(g.symbols, isCount)
}

// complete reads what a group's tail adds to its shape, and marks the tokens that gave that shape.
func (s *sentence) complete(g *group) {
	isNumber := (g.noun == integerNoun || g.noun == numberNoun) && !g.isPlural && len(g.symbols) <= 1
	tail := s.tokens[g.tail:g.end]
	if isNumber && starts(`<aside>? [,] (of length $ | [consisting] of|with [exactly] $ digits)`, tail) {
		g.noun = stringNoun // too long for a number
	}
	for at := g.tail; at < g.end && g.hasSize(); at = skip(s.tokens, at) {
		s.readSize(g, at)
	}
	for at := g.tail; at < g.end && g.symbols == nil; at = skip(s.tokens, at) {
		late := &group{tail: at, noun: g.noun}
		s.readNames(late)
		if slices.ContainsFunc(late.symbols, formula.Symbol.IsDots) {
			g.symbols, g.spent = late.symbols, append(g.spent, late.spent...)
		}
	}
	for _, r := range g.spent {
		s.mark(r[0], r[1])
	}
	for _, a := range g.asides {
		s.mark(a.start, a.end)
	}
	g.isJoined = s.spend(`<joined> [between them]`, g.start, g.end) != nil
	g.isSpaced = s.spend(`<spaces>`, g.start, g.end) != nil && !g.isJoined
	if m := grammar.Prefix(`before:<aside>? each END|:|—|,|\(`, tail); m != nil {
		s.isSpent[g.tail+len(m.Get("before"))] = true
	}
}

// readSize notes the size of a string or a list, if it is told at a token.
func (s *sentence) readSize(g *group, at int) {
	m := grammar.Prefix(`<size>`, s.tokens[at:])
	if m == nil || g.size != "" ||
		!m.Has("length") && g.noun == stringNoun && !starts(`<aside>? <adjective>* <character>`, m.Rest()) {
		return
	}
	start := at
	if !m.Has("length") {
		start++ // "consisting of letters" keeps its "of"
	}
	g.size, g.spent = m.Text("count"), append(g.spent, [2]int{start, at + m.End})
}
