package source

import (
	"strings"

	"upsolve/internal/language"
)

// nextToken returns the comment, the literal, the word, the number or the sign that the code starts with.
func nextToken(code string, id language.ID) (token string, isComment bool) {
	starts := func(mark string) bool { return strings.HasPrefix(code, mark) }
	switch isPython := id == language.Python; {
	case isPython && starts("#"), !isPython && starts("//"):
		line, _, _ := strings.Cut(code, "\n")
		return line, true
	case id == language.Pascal:
		return pascalToken(code)
	case !isPython && starts("/*"):
		return through(code, 2, "*/"), true
	case starts(`"""`), starts("'''"):
		return quoted(code, code[:3]), false
	case starts(`"`), starts("'"):
		return quoted(code, code[:1]), false
	case starts("`"):
		return through(code, 1, "`"), false
	case starts("\\\n"):
		return code[:2], false
	case isInWord(code[0]) || starts(".") && len(code) > 1 && isDigit(code[1]):
		return word(code, id), false
	default:
		return code[:1], false
	}
}

// pascalToken takes a directive for a comment. A backslash in a string escapes nothing.
func pascalToken(code string) (token string, isComment bool) {
	switch {
	case code[0] == '{':
		return through(code, 1, "}"), true
	case strings.HasPrefix(code, "(*"):
		return through(code, 2, "*)"), true
	case code[0] == '\'' && !strings.Contains(through(code, 1, "'"), "\n"):
		return through(code, 1, "'"), false
	case isInWord(code[0]) && !isDigit(code[0]):
		return word(code, language.Pascal), false
	default:
		return code[:1], false
	}
}

// through returns the code up to and with the first end from an offset on, or all of it.
func through(code string, from int, end string) string {
	if at := strings.Index(code[from:], end); at >= 0 {
		return code[:from+at+len(end)]
	}
	return code
}

// quoted returns a literal with escapes. A single quote that its line doesn't close is only a sign.
func quoted(code, quote string) string {
	at := len(quote)
	for ; at < len(code) && (len(quote) > 1 || code[at] != '\n'); at++ {
		if strings.HasPrefix(code[at:], quote) {
			return code[:at+len(quote)]
		}
		if code[at] == '\\' {
			at++
		}
	}
	if len(quote) == 1 {
		return quote
	}
	return code
}

// word takes std::max for one, and a raw string with the prefix that makes it so.
func word(code string, id language.ID) string {
	size, isNumber := 1, code[0] == '.' || isDigit(code[0])
	if strings.HasPrefix(code, "std::") {
		size = len("std::")
	}
	for size < len(code) && (isInWord(code[size]) || isNumber && isInNumber(code[size-1], code[size], id)) {
		size++
	}
	switch code[:size] {
	case "R", "LR", "uR", "UR", "u8R":
		if rest, isRaw := strings.CutPrefix(code[size:], `"`); isRaw && id == language.Cpp {
			delimiter, _, _ := strings.Cut(rest, "(")
			return through(code, size+1, ")"+delimiter+`"`)
		}
	}
	return code[:size]
}

func isInNumber(previous, c byte, id language.ID) bool {
	return c == '.' || c == '\'' && id != language.Python || previous|' ' == 'e' && (c == '+' || c == '-')
}

func isDigit(c byte) bool { return '0' <= c && c <= '9' }

func isInWord(c byte) bool {
	return isDigit(c) || 'a' <= c|' ' && c|' ' <= 'z' || c == '_' || c >= 0x80
}

// WithoutComments leaves a space and the line ends of each.
func WithoutComments(code string, id language.ID) string {
	var kept strings.Builder
	for code != "" {
		token, isComment := nextToken(code, id)
		code = code[len(token):]
		if isComment {
			token = " " + LineEndsOf(token)
		}
		kept.WriteString(token)
	}
	return kept.String()
}

// WithoutTexts leaves only the line ends of comments and strings. It keeps a string of Python's that may hold code
// in braces.
func WithoutTexts(code string, id language.ID) string {
	var kept strings.Builder
	for code != "" {
		token, isComment := nextToken(code, id)
		code = code[len(token):]
		isString := len(token) > 1 && strings.ContainsAny(token[len(token)-1:], "\"'`")
		if isComment || isString && (id != language.Python || !strings.Contains(token, "{")) {
			token = LineEndsOf(token)
		}
		kept.WriteString(token)
	}
	return kept.String()
}

// LineEndsOf stands in for a text that is left out, so that later lines keep their numbers.
func LineEndsOf(text string) string { return strings.Repeat("\n", strings.Count(text, "\n")) }

// Words returns the names, numbers, signs and line ends of the code, without its comments and strings.
func Words(code string, id language.ID) (words []string) {
	for code != "" {
		token, isComment := nextToken(code, id)
		code = code[len(token):]
		isBlank := token != "\n" && strings.Trim(token, " \t\r\n\\") == ""
		if !isComment && !isBlank && !strings.ContainsAny(token[len(token)-1:], "\"'`") {
			words = append(words, token)
		}
	}
	return words
}
