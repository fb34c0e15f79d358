package prose

import (
	"cmp"
	"slices"

	"upsolve/internal/statement/formula"
)

// passage is the part of a sentence about one line, or about several that are alike.
type passage struct {
	place
	groups           []*group // none if the lines are only announced
	start, body, end int      // the body comes after the place
	isPerLine        bool     // "one per line"
}

// firstCount returns the count or the size of the first group, in TeX.
func (p *passage) firstCount() string { return cmp.Or(p.groups[0].size, p.groups[0].statedCount()) }

// symbolsAfter returns the names in the doubtful groups after one: "two integers: n, the height, and m, the width".
func (p *passage) symbolsAfter(g *group) []formula.Symbol {
	var symbols []formula.Symbol
	for _, later := range p.groups[slices.Index(p.groups, g)+1:] {
		if later.isDoubtful {
			symbols = append(symbols, later.symbols...)
		}
	}
	return symbols
}

// passageAt reads a place, and the start of the first group after it.
func (s *sentence) passageAt(start int) *passage {
	p := &passage{start: start, body: start}
	for p.body < len(s.tokens) {
		rest := s.tokens[p.body:]
		if starts(`<aside>`, rest) && p.index != "" { // the range of the index
			p.body += 3
			continue
		}
		m := grammar.Prefix(`<piece>`, rest)
		if m != nil && m.Has("unit") && p.hasVerb && !starts(`each|every|$`, rest) {
			m = grammar.Prefix(`<filler>`, rest) // the verb has had its subject
		}
		if m == nil || p.isEndedBy(m) {
			break
		}
		p.add(m)
		p.body += m.End
	}
	if g := s.firstGroup(p.body); g != nil {
		p.groups = []*group{g}
	}
	return p
}

// finish finds a passage's other groups and its end. It returns the next passage, if there is one.
func (s *sentence) finish(p *passage) *passage {
	var next *passage
	at := p.body
	if len(p.groups) > 0 {
		at = p.groups[0].tail
	}
	for at < len(s.tokens) && next == nil {
		if next = s.nextPassage(p, at); next != nil {
			break
		}
		if g := s.nextGroup(p, at); g != nil {
			p.groups[len(p.groups)-1].end = at
			p.groups, at = append(p.groups, g), g.tail
			continue
		}
		at = skip(s.tokens, at)
	}
	p.end = at
	if len(p.groups) > 0 {
		p.groups[len(p.groups)-1].end = at
		s.placeAfter(p)
	}
	p.isPerLine = s.spend(`<perLine>`, p.body, p.end) != nil && !holds(`pair|pairs`, s.tokens[p.body:p.end])
	for _, g := range p.groups {
		s.complete(g)
	}
	if p.count != "" && len(p.groups) == 1 && p.groups[0].isShapelessList() {
		p.groups = nil // "each of the next n lines contains an array": more is to come
	}
	return next
}

// nextPassage returns the passage that starts at a token after the body of another, or nil.
func (s *sentence) nextPassage(p *passage, at int) *passage {
	isAnnounced := len(p.groups) == 0
	rest := s.tokens[at:]
	isBoundary := starts(`,|;|:|—|.|and|but|followed|then|each`, rest) || isAnnounced && at == p.body
	if at == p.start || !isBoundary {
		return nil
	}
	joint := grammar.Prefix(`(,|;|:|—|.|and|but|while|where)*`, rest)
	next := s.passageAt(at + joint.End)
	next.start = at
	switch {
	case len(next.groups) == 0: // "…, and then m lines follow"
		if next.count != "" && !isAnnounced && next.hasVerb {
			return next
		}
	case isAnnounced: // "m lines follow, each with two integers"
		if next.hasVerb || next.isNewLine() || next.groups[0].isDefinite() {
			return next
		}
	case next.groups[0].noun == otherNoun && !next.groups[0].isDefinite() && next.ordinal == "":
		return nil // a part of the description
	case next.isNewLine() || next.count != "" && !starts(`pairs|triples`, s.tokens[next.body:]):
		return next // "…, and the second line contains k"
	case p.count != "" && next.isEach && next.hasVerb && holds(`<line>|them`, s.tokens[at:next.body]):
		return next // "n lines contain the points, each line contains x and y"
	}
	return nil
}

// placeAfter reads a place that follows the values: "a string s is given on the second line".
func (s *sentence) placeAfter(p *passage) {
	if p.hasVerb {
		return
	}
	at := p.groups[len(p.groups)-1].tail
	for at < p.end && !starts(`[is|are] follow|follows|given|written|entered|comes`, s.tokens[at:p.end]) {
		at = skip(s.tokens, at)
	}
	for at < p.end && !starts(`,|—|:|by|with|as`, s.tokens[at:]) {
		m := grammar.Prefix(`<piece>`, s.tokens[at:p.end])
		if m == nil {
			return
		}
		p.add(m)
		s.mark(at, at+m.End)
		at += m.End
	}
}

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
	case m.Has("sequel"): // "k, followed by k integers"
		g.isDoubtful = !isIntroduced && !g.isDefinite()
	case isNamed && isAnd && !isAfterDescription: // "an integer n and a string s"
	case isIntroduced && (isAnd || isNamed), isNamed && isExplained,
		isNamed && !isAfterDescription && starts(`<value> $`, m.Rest()),
		last.counts(g) && (isNamed || holds(`follow~`, m.Rest())):
		g.isDoubtful = true // "n — the size, and k — the limit", but also "n — the size of a and an integer b"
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
