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

	isPlural, isReal, isDigits bool // of the noun
	isSpaced, isJoined         bool // "separated by spaces", "without spaces"
	isClosed                   bool // "ending with 0"

	isVague    bool // only its meaning is told: "the second line contains the message"
	isDoubtful bool // it may be a part of the description before it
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

// isShapelessList reports whether the group is just "an array" or "an array a".
func (g *group) isShapelessList() bool {
	return g.noun == listNoun && g.count+g.size == "" && !g.isClosed &&
		(g.symbols == nil || len(g.symbols) == 1 && g.symbols[0].Subscripts == nil)
}

func (g *group) hasSize() bool { return g.noun == stringNoun || g.noun == listNoun }

// firstGroup reads the group after a place. Its meaning may come first: "the ends of an edge: two integers u and v".
func (s *sentence) firstGroup(start int) *group {
	g := s.groupAt(start)
	m := grammar.Prefix(`<meaning>`, s.tokens[start:])
	if m == nil || g != nil && (g.isDefinite() || g.noun == stringNoun || g.noun == integerNoun) {
		return g
	}
	told := s.groupAt(start + m.End)
	if told == nil || told.noun == otherNoun && !m.Has("form") {
		return g
	}
	if g != nil && g.symbols != nil && (g.noun != listNoun || !told.isDefinite()) {
		return g
	}
	told.start = start
	return told
}

const maxLead = 12 // words before a group's names

// groupAt reads a group up to the end of its names. It returns nil if no values start there.
func (s *sentence) groupAt(start int) *group {
	if starts(`describe|describes|describing|no|not|guaranteed|multiple <noun>|<the>|<amount>`, s.tokens[start:]) ||
		starts(`several !(<adjective>* <value>)`, s.tokens[start:]) {
		return nil
	}
	g := &group{start: start, tail: start}
	for isOpen := true; isOpen && g.tail < min(start+maxLead, len(s.tokens)); {
		isOpen = s.readCount(g) || s.readWord(g)
	}
	if !holds(`!(value~ of) _ <preposition> END`, s.tokens[max(g.tail-2, 0):g.tail]) || g.tail == start {
		s.readNames(g)
	}
	isDescription := starts(`description~|information`, s.tokens[start:])
	if g.noun == otherNoun && g.count == "" && (g.symbols == nil || isDescription) {
		return nil
	}
	return g
}

// take notes that the next tokens say nothing but the layout.
func (g *group) take(size int) {
	g.spent = append(g.spent, [2]int{g.tail, g.tail + size})
	g.tail += size
}

// readCount takes the words before a group's noun that say how many values there are, if they come next.
func (s *sentence) readCount(g *group) bool {
	isLimit := g.tail > 0 && starts(`most|least|than|to|from|exceed~|between`, s.tokens[g.tail-1:])
	if g.noun != otherNoun || g.count != "" || isLimit {
		return false
	}
	rest := s.tokens[g.tail:]
	m := grammar.Prefix(`<howMany>`, rest)
	switch {
	case m != nil:
		if m.Has("two") {
			g.count = "2"
		} else if m.Has("three") {
			g.count = "3"
		}
		g.take(m.End)
	case starts(`<amount> (<adjective>? <line>|<case> | digit|character|letter <adjective>* <value>)`, rest):
		return false
	case starts(`<counted>`, rest) || g.tail == g.start && starts(`<amount> <adjective>`, rest):
		g.count = rest[0].Text
		g.take(1)
	default:
		return false
	}
	return true
}

// readWord takes the next of the other words before a group's names, if there is one.
func (s *sentence) readWord(g *group) bool {
	rest := s.tokens[g.tail:]
	// Three digits bound a number, but n digits are too many for one.
	if m := grammar.Prefix(`$ digit <adjective>* | <amount> character|letter <string>`, rest); m != nil {
		g.noun, g.size = stringNoun, rest[0].Text
		g.take(1)
		g.tail += m.End - 1
		return true
	}
	if m := grammar.Prefix(`<spaces> | # digit`, rest); m != nil {
		g.tail += m.End
		return true
	}
	if g.noun == otherNoun && g.tail > g.start && starts(`of length <amount>`, rest) {
		g.noun = stringNoun
	}
	if m := grammar.Prefix(`<size>`, rest); m != nil && g.hasSize() {
		s.readSize(g, g.tail)
		g.tail += m.End
		return true
	}
	isBetweenAdjectives := g.noun == otherNoun && g.count != "" && starts(`,|and <adjective>+ <value>`, rest)
	if !starts(`!<link> % | <adjective>`, rest) && !isBetweenAdjectives {
		return false
	}
	g.readNoun(s.tokens[g.start:g.tail], rest)
	g.tail++
	return true
}

// readNoun notes a word if it is the group's noun: the last of the first run of them, as in "integer array".
func (g *group) readNoun(before, rest []words.Token) {
	g.isDigits = g.isDigits || starts(`digit|digits|bits`, rest)
	g.isReal = g.isReal || starts(`real|reals|floating|fractional`, rest)
	if g.noun == characterNoun && starts(`<list>`, rest) { // a bracket sequence
		g.noun = stringNoun
		return
	}
	if (g.noun != otherNoun || starts(`line`, rest)) && holds(`<preposition>`, before) {
		if g.noun == listNoun && starts(`<character>`, rest) { // a sequence of n letters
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

// statedCount returns the count that a group gives or lists, in TeX.
func (g *group) statedCount() string {
	if g.count != "" || g.symbols == nil {
		return g.count
	}
	count, _ := span(g.symbols[0], g.symbols[len(g.symbols)-1])
	return count
}
