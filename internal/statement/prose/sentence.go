package prose

import (
	"slices"

	"upsolve/internal/statement/document"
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

func (s *sentence) hasValues() bool {
	return slices.ContainsFunc(s.passages, func(p *passage) bool { return p.groups != nil })
}

func (s *sentence) hasNames() bool {
	return slices.ContainsFunc(s.passages, func(p *passage) bool {
		return p.groups != nil && p.groups[0].symbols != nil
	})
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
