package prose

import (
	"slices"

	"upsolve/internal/statement/formula"
)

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
	g.isClosed = g.count+g.size == "" && (g.noun == listNoun || g.isPlural) && holds(`<closedBy>`, tail)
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
