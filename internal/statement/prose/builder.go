package prose

import (
	"slices"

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
	hasFailed bool

	root, open *block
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

// block is the whole input, or the lines of a repeat.
type block struct {
	outer  *block
	lines  []*line
	count  syntax.Expr
	stated string // the count, in TeX
	until  *syntax.Until
	unit   string // what each round is called, if not a test case
	isTest bool
}

// line is a row of values, a repeat, or kinds of row.
type line struct {
	source  document.Sentence
	literal *syntax.Literal // before the values
	values  []*value
	repeat  *block
	kinds   []*line
}

type clause struct {
	source   document.Sentence
	tokens   []words.Token
	subjects []*value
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
	return r, true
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

// isAboutCases reports whether tokens only say that cases or lines follow.
func isAboutCases(tokens []words.Token) bool {
	if m := grammar.Find(`<blankLines>`, tokens); m != nil {
		tokens = m.Without() // the samples show them
	}
	for len(tokens) > 0 {
		m := grammar.Prefix(`<aboutCases>`, tokens)
		if m == nil {
			return false
		}
		tokens = m.Rest()
	}
	return true
}

func (b *builder) say(source document.Sentence, tokens []words.Token, subjects []*value) *clause {
	c := &clause{source, tokens, subjects}
	if len(tokens) > 0 {
		b.clauses = append(b.clauses, c)
	}
	return c
}

// describe keeps what a group says of its values.
func (b *builder) describe(s *sentence, g *group, values []*value) *clause {
	tokens := s.unspent(g.start, g.end)
	if len(values) == 1 && values[0].until != nil {
		if m := grammar.Find(`<closedBy>|<endOfInput>`, tokens); m != nil {
			tokens = m.Without()
		}
	}
	c := b.say(s.source, tokens, values)
	for _, a := range g.asides {
		var subjects []*value
		for _, symbol := range a.symbols {
			if v := b.find(symbol); v != nil && !slices.Contains(subjects, v) {
				subjects = append(subjects, v)
			}
		}
		b.say(s.source, s.tokens[a.start:a.end], subjects)
	}
	return c
}

func names(values []*value) []*reading.Name {
	var all []*reading.Name
	for _, v := range values {
		all = append(all, &v.Name)
	}
	return all
}

func layout(lines []*line, sources map[syntax.Line]document.Sentence) []syntax.Line {
	var all []syntax.Line
	for _, l := range lines {
		var made syntax.Line
		switch {
		case l.repeat != nil:
			made = &syntax.Repeat{Count: l.repeat.count, Until: l.repeat.until, Body: layout(l.repeat.lines, sources)}
		case l.kinds != nil:
			made = &syntax.OneOf{Body: layout(l.kinds, sources)}
		default:
			row := &syntax.Row{}
			if l.literal != nil {
				row.Items = append(row.Items, l.literal)
			}
			for _, v := range l.values {
				row.Items = append(row.Items, &syntax.Value{Name: v.Text, Count: v.count, Until: v.until})
			}
			made = row
		}
		all, sources[made] = append(all, made), l.source
	}
	return all
}
