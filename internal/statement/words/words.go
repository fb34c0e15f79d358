// Package words cuts a sentence into tokens. It puts Russian words into English, so that one grammar reads both.
package words

// Kind says what a token is.
type Kind int

// The kinds of token.
const (
	Word    Kind = iota // in lower case, and in English if the glossary has it
	Number              // in digits, however it was written: "two" is 2
	Formula             // TeX, without its dollar signs
	Code                // text in backquotes or quotation marks, without them
	Sign                // one of , . : ; ( ) and the dash, which is always "—"
)

// Token is a word or the like.
type Token struct {
	Kind Kind
	Text string
}

// Split returns a sentence's tokens.
func Split(sentence string) []Token { return nil }
