// Package words cuts a sentence into tokens. It puts Russian words into English, so that one grammar reads both.
package words

import (
	"slices"
	"strings"
)

// Kind says what a token is.
type Kind int

// The kinds of token.
const (
	Word    Kind = iota // in lower case, and in English if the glossary has it
	Number              // in digits, however it was written: "two" is 2
	Formula             // TeX, without its dollar signs
	Code                // text in backquotes or quotation marks, without them; or a lone sign such as # or +
	Sign                // one of , . : ; ( ) and the dash, which is always "—"
)

// Token is a word or the like.
type Token struct {
	Kind Kind
	Text string
}

// Split returns a sentence's tokens, without its last full stop.
func Split(sentence string) []Token {
	tokens := scan(sentence)
	if last := len(tokens) - 1; last >= 0 && tokens[last] == (Token{Sign, "."}) {
		tokens = tokens[:last]
	}
	if slices.ContainsFunc(tokens, Token.IsRussian) {
		tokens = russianRewriter().reorder(inDigits(russianGlossary().gloss(tokens)))
	}
	return respell(inDigits(tokens))
}

// Join writes tokens with spaces between them, formulas in dollar signs and code in backquotes.
func Join(tokens []Token) string {
	texts := make([]string, len(tokens))
	for i, token := range tokens {
		mark := map[Kind]string{Formula: "$", Code: "`"}[token.Kind]
		texts[i] = mark + token.Text + mark
	}
	return strings.Join(texts, " ")
}
