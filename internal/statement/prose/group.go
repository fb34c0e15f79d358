package prose

import (
	"slices"

	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// noun is what a sentence calls the values of a group.
type noun int

const (
	otherNoun noun = iota
	integerNoun
	numberNoun
	characterNoun
	stringNoun
	listNoun
)

// group is values that are introduced together: "two distinct integers u and v (1 ≤ u, v ≤ n) — the ends of an edge".
type group struct {
	noun    noun
	count   string // of values, in TeX
	size    string // of a string or a list, in TeX
	symbols []formula.Symbol
	asides  []aside
	spent   [][2]int // the ranges of tokens that gave the above

	start, tail, end int // the tail comes after the names

	isPlural, isReal, isDigits, isSpaced, isJoined bool
	isDoubtful                                     bool // it may be a part of the description before it
}

// aside is what brackets say of some of a group's names, as in "n (at most 100) and m (at most 50)".
type aside struct {
	symbols    []formula.Symbol
	start, end int
}

// isDefinite reports whether the group is more than a mention of some numbers.
func (g *group) isDefinite() bool {
	return g.noun != otherNoun && g.count+g.size != "" || slices.ContainsFunc(g.symbols, formula.Symbol.IsDots)
}

// firstGroup reads the group after a place. Its meaning may come first: "the ends of an edge: two integers u and v".
func (s *sentence) firstGroup(start int) *group {
	g := s.groupAt(start)
	if g != nil && (g.isDefinite() || g.noun == stringNoun || g.noun == integerNoun || g.symbols != nil && g.noun != listNoun) {
		return g
	}
	if m := grammar.Prefix(`<meaning>`, s.tokens[start:]); m != nil {
		told := s.groupAt(start + m.End)
		if told != nil && (told.noun != otherNoun || m.Has("form")) && (g == nil || g.symbols == nil || told.isDefinite()) {
			told.start = start
			return told
		}
	}
	return g
}

const maxLead = 12 // words before a group's names

// groupAt reads a group up to the end of its names. It returns nil if no values start there.
func (s *sentence) groupAt(start int) *group {
	if starts(`describe|describes|describing|no|not|guaranteed|multiple|several <noun>|<the>|<amount>`, s.tokens[start:]) &&
		!starts(`several <adjective>* <value>`, s.tokens[start:]) {
		return nil
	}
	g := &group{start: start, tail: start}
	for g.tail < min(start+maxLead, len(s.tokens)) && s.readLead(g) {
	}
	if g.tail == start || !starts(`<preposition>`, s.tokens[g.tail-1:]) || starts(`value~ of`, s.tokens[max(g.tail-2, 0):]) {
		s.readNames(g)
	}
	isDescription := starts(`description~|information`, s.tokens[start:]) && g.count == ""
	if g.noun == otherNoun && g.count == "" && g.symbols == nil || isDescription && g.noun == otherNoun {
		return nil
	}
	return g
}

// readLead takes the next of the words before the names, and reports whether there was one.
func (s *sentence) readLead(g *group) bool {
	rest := s.tokens[g.tail:]
	take := func(size int) bool {
		g.spent = append(g.spent, [2]int{g.tail, g.tail + size})
		g.tail += size
		return true
	}
	isFirst := g.noun == otherNoun && g.count == ""
	if m := grammar.Prefix(`<spaces>`, rest); m != nil {
		g.tail += m.End
		return true
	}
	if m := grammar.Prefix(`[1] single|only|sole|exactly|following`, rest); m != nil && isFirst {
		return take(m.End)
	}
	if m := grammar.Prefix(`[1] (pair|pairs|couple | three:triple|triples) of`, rest); m != nil && isFirst {
		if g.count = "2"; m.Has("three") {
			g.count = "3"
		}
		return take(m.End)
	}
	if m := grammar.Prefix(`$ digit !!(<adjective>* <integer>|<number>) | <amount> character|letter !!<string>`, rest); m != nil {
		g.noun, g.size = stringNoun, rest[0].Text
		take(1)
		g.tail += grammar.Prefix(`_ _ <adjective>*`, rest).End - 1
		return true
	}
	if starts(`# digit <adjective>* <integer>|<number>`, rest) {
		g.tail += 2
		return true
	}
	isCount := starts(`<counted>`, rest) || g.tail == g.start && starts(`<amount> <adjective>`, rest)
	isLimit := g.tail > 0 && starts(`most|least|than|to|from|exceed~|between`, s.tokens[g.tail-1:])
	if isFirst && isCount && !isLimit && !starts(`<amount> [<adjective>] <line>|<case>`, rest) {
		g.count = rest[0].Text
		return take(1)
	}
	if g.noun == otherNoun && g.tail > g.start && starts(`of length <amount>`, rest) {
		g.noun = stringNoun
	}
	if g.noun >= stringNoun && g.tail > g.start {
		if m := grammar.Prefix(`<size>`, rest); m != nil {
			s.readSize(g, g.tail)
			g.tail += m.End
			return true
		}
	}
	if rest[0].Kind != words.Word || starts(`<link>`, rest) && !starts(`<adjective>`, rest) {
		// A comma between adjectives: "two positive, distinct integers".
		if g.noun != otherNoun || g.count == "" || !starts(`,|and <adjective>+ <value>`, rest) {
			return false
		}
	}
	g.readNoun(s.tokens[g.start:g.tail], rest)
	g.tail++
	return true
}

// readNoun notes a word if it is the group's noun: the last of the first run of them, as in "integer array".
func (g *group) readNoun(before, rest []words.Token) {
	g.isDigits = g.isDigits || starts(`digit|digits|bits`, rest)
	if starts(`real|reals|floating|fractional`, rest) {
		g.isReal = true
	}
	if g.noun == characterNoun && starts(`<list>`, rest) { // a bracket sequence
		g.noun = stringNoun
		return
	}
	if (g.noun != otherNoun || starts(`line`, rest)) && holds(`<preposition>`, before) {
		if g.noun == listNoun && starts(`<character>`, rest) {
			g.noun, g.isPlural, g.count, g.size = characterNoun, true, g.size, ""
		}
		return
	}
	for i, phrase := range []string{`<integer>`, `<number>`, `<character>`, `<string>`, `<list>`} {
		if starts(phrase, rest) {
			if found := noun(i + 1); g.noun != integerNoun || found != numberNoun {
				g.noun = found
			}
			g.isPlural = rest[0].Text[len(rest[0].Text)-1] == 's'
		}
	}
}

// readNames takes names, with what parts them: "n (1 ≤ n ≤ 5), m and k".
func (s *sentence) readNames(g *group) {
	at, described := g.tail, 0
	joint := `[each] [:|,|—]`
	for {
		m := grammar.Prefix(joint+` !!$ !($ th|<case>|<line>) !<counted>`, s.tokens[at:])
		if m == nil || g.symbols == nil && m.End > 0 && g.noun == otherNoun && g.count == "" {
			break
		}
		symbols := listed(s.tokens[at+m.End])
		isRemark := m.End > 0 && starts(`$ is|are|denot~|mean~|represent~|being`, s.tokens[at+m.End:]) &&
			starts(`,|—|:`, s.tokens[at:])
		if symbols == nil || isRemark || g.repeats(symbols) {
			break
		}
		g.symbols = append(g.symbols, symbols...)
		g.spent = append(g.spent, [2]int{at, at + m.End + 1})
		at += m.End + 1
		g.tail = at
		if end := skip(s.tokens, at); end > at+1 {
			g.asides = append(g.asides, aside{g.symbols[described:], at, end})
			at, described = end, len(g.symbols)
		}
		joint = `[,|;] [and]`
	}
	if len(g.asides) == 1 && g.asides[0].start == g.tail {
		g.asides = nil // it is about them all
	}
}

// repeats reports whether symbols are among the group's names already.
func (g *group) repeats(symbols []formula.Symbol) bool {
	return !symbols[0].IsDots() &&
		slices.ContainsFunc(g.symbols, func(s formula.Symbol) bool { return s.String() == symbols[0].String() })
}

// nextGroup returns the group that starts at a token after a passage's last one, or nil.
func (s *sentence) nextGroup(p *passage, at int) *group {
	if len(p.groups) == 0 {
		return nil
	}
	m := grammar.Prefix(`joint:(,|;|and)* sequel:[[it is | they are] followed [on|in the same line] by | then|next | after that|it|which]
		[,] [follow~|come|comes|go|goes]`, s.tokens[at:])
	if !m.Has("joint") && !m.Has("sequel") {
		return nil
	}
	g := s.groupAt(at + m.End)
	if g == nil {
		return nil
	}
	last := p.groups[len(p.groups)-1]
	isDescribed := last.isDoubtful
	for i := last.tail; i < at; i = skip(s.tokens, i) {
		isDescribed = isDescribed || s.tokens[i] != sign("(")
	}
	isJoined := holds(`and`, m.Get("joint"))
	isIntroduced := starts(`(a|an|<amount>) <adjective>* <value> !of`, m.Rest())
	isCounted := slices.ContainsFunc(last.symbols, func(s formula.Symbol) bool {
		counts := formula.List(g.count)
		return len(counts) == 1 && counts[0].Base == s.Base
	})
	switch isNamed := g.symbols != nil; {
	case m.Has("sequel") && (isIntroduced || g.isDefinite()):
	case isNamed && isJoined && !isDescribed:
	case m.Has("sequel") && (isNamed || g.noun != otherNoun || g.count != ""), isCounted && (isNamed || holds(`follow~`, m.Rest())), isJoined && isIntroduced,
		isNamed && (isIntroduced || starts(`\( $ | —|:`, s.tokens[g.tail:]) || !isDescribed && starts(`<value> $`, m.Rest())):
		g.isDoubtful = true
	default:
		return nil
	}
	g.spent, g.start = append(g.spent, [2]int{at, g.start}), at
	return g
}

// complete reads what a group's tail adds to its shape, and marks the tokens that gave that shape.
func (s *sentence) complete(g *group) {
	isNumber := (g.noun == integerNoun || g.noun == numberNoun) && !g.isPlural && len(g.symbols) <= 1
	if isNumber && starts(`[\( $ \)] [,] (of length $ | [consisting] of|with [exactly] $ digits)`, s.tokens[g.tail:g.end]) {
		g.noun = stringNoun // too long for a number
	}
	for at := g.tail; at < g.end && g.noun >= stringNoun; at = skip(s.tokens, at) {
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
	if m := grammar.Prefix(`before:[\( $ \)] each END|:|—|,|\(`, s.tokens[g.tail:g.end]); m != nil {
		s.isSpent[g.tail+len(m.Get("before"))] = true
	}
}

// readSize notes the size of a string or a list, if it is told at a token.
func (s *sentence) readSize(g *group, at int) {
	m := grammar.Prefix(`<size>`, s.tokens[at:])
	if m == nil || g.size != "" ||
		!m.Has("drop") && g.noun == stringNoun && !starts(`[\( $ \)] <adjective>* <character>`, m.Rest()) {
		return
	}
	start := at
	if !m.Has("drop") {
		start++ // "consisting of letters" keeps its "of"
	}
	g.size, g.spent = m.Text("count"), append(g.spent, [2]int{start, at + m.End})
}
