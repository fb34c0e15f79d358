package words

import (
	_ "embed"
	"maps"
	"strings"
	"sync"
)

//go:embed rewrites.txt
var rewritesText string

// rewriter has the lines of rewrites.txt.
type rewriter struct {
	grammar  Grammar
	rewrites []rewrite
}

type rewrite struct{ phrase, replacement string }

var russianRewriter = sync.OnceValue(func() *rewriter {
	r := &rewriter{grammar: Grammar{Rules: maps.Collect(definitions(rewritesText, ":="))}}
	for phrase, replacement := range definitions(rewritesText, "=>") {
		r.rewrites = append(r.rewrites, rewrite{phrase, replacement})
	}
	return r
})

// maxReordered is a count of tokens. No reader takes a longer sentence, and matching one could fill the stack.
const maxReordered = 500

// reorder gives glossed tokens the order and the small words of English.
func (r *rewriter) reorder(tokens []Token) []Token {
	if len(tokens) > maxReordered {
		return tokens
	}
	tokens = append([]Token{{Sign, "^"}}, tokens...)
	for _, rule := range r.rewrites {
		var done []Token
		for match := r.grammar.Find(rule.phrase, tokens); match != nil; match = r.grammar.Find(rule.phrase, tokens) {
			done = append(done, tokens[:match.Start]...)
			done = append(done, match.expand(rule.replacement)...)
			tokens = match.Rest()
		}
		if done != nil {
			tokens = append(done, tokens...)
		}
	}
	return tokens[1:]
}

func (m *Match) expand(replacement string) []Token {
	var tokens []Token
	for word := range strings.FieldsSeq(replacement) {
		if word[0] == '{' {
			tokens = append(tokens, m.Get(strings.Trim(word, "{}"))...)
		} else {
			tokens = append(tokens, plain(word)...)
		}
	}
	return tokens
}
