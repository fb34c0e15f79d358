package prose

import (
	"slices"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/words"
)

// clause is a reading.Clause whose values may still change.
type clause struct {
	source   document.Sentence
	tokens   []words.Token
	subjects []*value
}

// say keeps tokens as a clause, unless there are none.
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
