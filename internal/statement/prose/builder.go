package prose

import (
	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// builder makes one reading.
type builder struct {
	doc       *document.Document
	sentences []*sentence
	doubts    doubts
	hasFailed bool // there is no such reading

	root, open *block // new lines go into the open one
	announced  *announcement
	lead       *passage // one without values, whose place the next passage takes
	index      string   // the letter that numbers the lines in hand
	ending     *ending
	selector   *value // whose values became the kinds of a line
	isOneTest  bool   // "each test" has meant the whole input

	values   []*value
	latest   []*value          // of the latest line
	lengths  map[string]*value // words, by the names of their lengths
	declared map[string]bool   // the symbols that some group names, later ones too
	clauses  []*clause
}

func newBuilder(doc *document.Document, sentences []*sentence, plan []bool) *builder {
	b := &builder{doc: doc, sentences: sentences, doubts: doubts{plan: plan, decided: map[habit]bool{}}, root: &block{}}
	b.findEnding()
	b.open, b.lengths, b.declared = b.root, map[string]*value{}, map[string]bool{}
	for _, s := range sentences {
		for _, p := range s.passages {
			for _, g := range p.groups {
				for _, symbol := range g.symbols {
					b.declared[symbol.Base] = b.declared[symbol.Base] || p.isExplicit() && !g.isDoubtful
				}
			}
		}
	}
	return b
}

func (b *builder) build() (reading.Reading, bool) {
	for _, s := range b.sentences {
		if starts(`hack|hacks|hacking [input] format|END | to hack | to make a hack`, s.tokens) {
			break // what follows is another input
		}
		if !b.hasFailed && !b.readEnding(s) && !b.readKinds(s) && !b.readCondition(s) {
			b.read(s)
		}
	}
	b.settle()
	b.repeatToEnding()
	b.checkKinds()
	b.lengthsByMeaning()
	lacksCases := b.caseCounter() != nil && len(b.values) == 1
	if b.hasFailed || len(b.values) == 0 || lacksCases || b.open != b.root && len(b.open.lines) == 0 {
		return reading.Reading{}, false
	}
	for _, s := range b.doc.Sentences(document.Constraints) {
		b.say(s, words.Split(s.Text), nil)
	}
	return b.result(), true
}

func (b *builder) result() reading.Reading {
	b.chooseTexts()
	r := reading.Reading{Sources: map[syntax.Line]document.Sentence{}}
	r.Layout = layout(b.root.lines, r.Sources)
	for _, v := range b.values {
		for outer := v.block.outer; outer != nil; outer = outer.outer {
			v.Depth++
		}
		if v.count != nil {
			v.Depth++
		}
	}
	r.Names = names(b.values)
	for _, c := range b.clauses {
		r.Clauses = append(r.Clauses, reading.Clause{Sentence: c.source, Tokens: c.tokens, Subjects: names(c.subjects)})
	}
	return r
}

// read lays out a sentence's passages, and keeps all else that it says as clauses.
func (b *builder) read(s *sentence) {
	laid := 0 // the first token that is neither laid out nor kept
	for i, p := range s.passages {
		if b.lay(s, p) {
			b.say(s.source, s.tokens[laid:p.start], nil)
			if !isAboutCases(p.kept) {
				b.say(s.source, p.kept, b.latest)
			}
			laid = p.end
		} else if i+1 == len(s.passages) || p.groups != nil || s.passages[i+1].count == "" {
			break
		}
	}
	switch {
	case laid > 0:
		b.say(s.source, s.tokens[laid:], b.latest)
	case !isAboutCases(s.tokens):
		b.nameLate(s.tokens)
		b.say(s.source, words.Split(s.source.Text), b.latest)
	}
}

func names(values []*value) []*reading.Name {
	var all []*reading.Name
	for _, v := range values {
		all = append(all, &v.Name)
	}
	return all
}
