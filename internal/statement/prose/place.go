package prose

import (
	"slices"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/words"
)

// place says which lines a passage is about.
type place struct {
	ordinal string // "first", "second", …
	count   string // of lines, in TeX
	index   string // the i of "the i-th line"
	cases   string // the t of "t test cases follow"
	unit    string // what the lines belong to, if that isn't a test case: "query", "edge"

	kept []words.Token // words that may say more than the place

	isSingle  bool // "the next line"
	isMany    bool // "the following lines", with no count
	isSame    bool // "on the same line"
	isEach    bool // "each line", "the i-th of them", "it"
	isOfTest  bool // "of each test case"
	isOfInput bool // "of the input"
	hasVerb   bool
}

// isNewLine reports whether the place is one line that nothing has been said of.
func (p place) isNewLine() bool { return p.count == "" && (p.ordinal != "" || p.isSingle) }

// isExplicit reports whether the place can be found without the sentences before it.
func (p place) isExplicit() bool {
	return p.isNewLine() || p.count != "" || p.isSame || p.isOfTest || p.isOfInput
}

// isEndedBy reports whether a <piece> after "the next n lines" is about other lines.
func (p place) isEndedBy(m *words.Match) bool {
	isRecount := m.Has("count") && (m.Text("count") != p.count || !starts(`pairs|triples`, m.Rest()))
	return p.count != "" && (m.Has("ordinal") || m.Has("single") && p.hasVerb && !p.isEach || isRecount)
}

// add takes the captures of a <piece>.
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

var ordinals = []string{"first", "second", "third", "fourth", "fifth"}
