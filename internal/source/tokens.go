package source

import "strings"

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
		text := code[at : at+tokenSize(code[at:])]
		isComment := strings.HasPrefix(text, "//") || strings.HasPrefix(text, "/*")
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

func tokenSize(code string) int {
	through := func(from int, end string) int {
		return min(from+strings.Index(code[from:]+end, end)+len(end), len(code))
	}
	size := 1
	switch first := code[0]; {
	case strings.HasPrefix(code, "//"):
		return len(strings.TrimSuffix(code[:through(2, "\n")], "\n"))
	case strings.HasPrefix(code, "/*"):
		return through(2, "*/")
	case strings.HasPrefix(code, `R"`):
		delimiter, _, _ := strings.Cut(code[2:], "(")
		return through(2, ")"+delimiter+`"`)
	case strings.HasPrefix(code, "\\\n"):
		return 2
	case first == '"' || first == '\'':
		for ; size < len(code) && code[size] != first && code[size] != '\n'; size++ {
			if code[size] == '\\' {
				size++
			}
		}
		size++
	case isInWord(first) || first == '.' && len(code) > 1 && isDigit(code[1]):
		isNumber := first == '.' || isDigit(first)
		if strings.HasPrefix(code, "std::") {
			size = len("std::")
		}
		for size < len(code) && (isInWord(code[size]) || isNumber && isInNumber(code[size-1], code[size])) {
			size++
		}
	}
	return min(size, len(code))
}

func isInNumber(previous, c byte) bool {
	return c == '.' || c == '\'' || previous|' ' == 'e' && (c == '+' || c == '-')
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isInWord(c byte) bool {
	return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' || c == '_' || c >= 0x80
}
