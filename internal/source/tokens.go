package source

import (
	"strings"

	"upsolve/internal/language"
)

// token is a word, a number, a string or a sign of C or C++, at its offset in the code.
type token struct {
	text        string
	start       int
	isMacroName bool // in its #define
}

// tokensOf leaves out spaces and comments. A line end is a token only where it ends a directive.
func tokensOf(code string) (tokens []token) {
	isInDirective := false
	for at := 0; at < len(code); {
		text, isComment := nextToken(code[at:], language.Cpp)
		isBlank := isComment || strings.Trim(text, " \t\r\n\\") == ""
		if !isBlank || isInDirective && text == "\n" {
			isMacroName := isInDirective && tokens[len(tokens)-1].text == "define"
			tokens = append(tokens, token{text, at, isMacroName})
		}
		isInDirective = text == "#" || isInDirective && text != "\n"
		at += len(text)
	}
	return tokens
}
