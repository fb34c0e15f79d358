package prose

import (
	"cmp"
	"slices"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// maxTokens is the length of the longest sentence that may tell the layout.
const maxTokens = 250

// sentence is a sentence of the Input section.
type sentence struct {
	source    document.Sentence
	tokens    []words.Token
	isSpent   []bool // for each token: it says nothing but the layout
	passages  []*passage
	condition *condition
	forms     []form
}

// place says which lines a passage is about.
type place struct {
	ordinal string // "first", "second", …
	count   string // of lines, in TeX
	index   string // the i of "the i-th line"
	cases   string // the t of "t test cases follow"
	unit    string // what the lines belong to, if that isn't a test case: "query", "edge"

	kept []words.Token // words that may say more than the place

	isSingle, isMany, isSame, isEach, isOfTest, isOfInput, hasVerb bool
}

// isNewLine reports whether the place is one line that nothing has been said of.
func (p place) isNewLine() bool { return p.count == "" && (p.ordinal != "" || p.isSingle) }

func (p place) isExplicit() bool {
	return p.isNewLine() || p.count != "" || p.isSame || p.isOfTest || p.isOfInput
}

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

func parseSentence(source document.Sentence) *sentence {
	s := parseTokens(source, split(source.Text))
	if s.passages != nil {
		s.forms, s.condition = forms(s.tokens), conditionOf(s)
	}
	return s
}

func parseTokens(source document.Sentence, tokens []words.Token) *sentence {
	s := &sentence{source: source, tokens: tokens}
	s.isSpent = make([]bool, len(s.tokens))
	if len(s.tokens) > maxTokens || starts(`<eachAlone> | all <value>`, tokens) {
		return s
	}
	for p := s.passageAt(0); p != nil; {
		s.passages = append(s.passages, p)
		p = s.finish(p)
	}
	return s
}

// putPerLine applies "Each number is on a separate line" to the sentence before it.
func (s *sentence) putPerLine() {
	if len(s.passages) > 0 {
		s.passages[len(s.passages)-1].isPerLine = true
	}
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
		isRecount := m != nil && m.Has("count") && (m.Text("count") != p.count || !starts(`pairs|triples`, m.Rest()))
		if m == nil || p.count != "" && (m.Has("ordinal") || m.Has("single") && p.hasVerb && !p.isEach || isRecount) {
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

func (p *place) add(m *words.Match) {
	for field, capture := range map[*string]string{
		&p.ordinal: "ordinal", &p.count: "count", &p.index: "index", &p.cases: "cases", &p.unit: "unit",
	} {
		if m.Has(capture) {
			*field = m.Text(capture)
		}
	}
	if pattern.Matches(`\+ *\d\)?$`, m.Text("count")) && m.Has("one") { // the n+2 line
		p.count, p.isSingle = "", true
	}
	p.kept = slices.Concat(p.kept, m.Get("kept"), m.Get("unit"))
	if m.Has("pair") {
		p.count = "2"
	}
	if p.index != "" && !pattern.Matches(`^\pL$`, p.index) { // the (n+2)-th line
		p.index, p.isSingle = "", true
	}
	p.isSingle = p.isSingle || m.Has("single")
	p.isMany = p.isMany || m.Has("many")
	p.isSame = p.isSame || m.Has("same")
	p.isEach = p.isEach || m.Has("each") || p.index != ""
	p.isOfTest = p.isOfTest || m.Has("test")
	p.isOfInput = p.isOfInput || m.Has("input")
	p.hasVerb = p.hasVerb || m.Has("verb")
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
	if g := p.groups; p.count != "" && len(g) == 1 && g[0].noun == listNoun && g[0].count+g[0].size == "" &&
		(g[0].symbols == nil || len(g[0].symbols) == 1 && g[0].symbols[0].Subscripts == nil) {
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
	case len(next.groups) == 0:
		if next.count != "" && !isAnnounced && next.hasVerb {
			return next
		}
	case isAnnounced:
		if next.hasVerb || next.isNewLine() || next.groups[0].isDefinite() {
			return next
		}
	case next.groups[0].noun == otherNoun && !next.groups[0].isDefinite() && next.ordinal == "":
	case next.isNewLine() || next.count != "" && !starts(`pairs|triples`, s.tokens[next.body:]):
		return next
	case p.count != "" && next.isEach && next.hasVerb && holds(`<line>|them`, s.tokens[at:next.body]):
		return next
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

func (s *sentence) mark(start, end int) {
	for i := start; i < end; i++ {
		s.isSpent[i] = true
	}
}

// spend finds a phrase that says nothing but the layout, and marks it so.
func (s *sentence) spend(phrase string, start, end int) *words.Match {
	m := grammar.Find(phrase, s.tokens[start:end])
	if m != nil {
		s.mark(start+m.Start, start+m.End)
	}
	return m
}

// unspent returns the tokens that say more than the layout, without signs that joined them to the others.
func (s *sentence) unspent(start, end int) []words.Token {
	var tokens []words.Token
	for i := start; i < end; i++ {
		if !s.isSpent[i] {
			tokens = append(tokens, s.tokens[i])
		}
	}
	for len(tokens) > 0 && starts(`,|:|;`, tokens[len(tokens)-1:]) {
		tokens = tokens[:len(tokens)-1]
	}
	return slices.Clip(tokens)
}
