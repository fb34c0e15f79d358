package words

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// closers has the marks that may end a quotation, by the mark that starts it.
var closers = map[rune]string{'`': "`", '"': `"”`, '“': `”"`, '«': "»", '„': "“”", '\'': "'’", '‘': "’'"}

// numeral is a number, whose thousands may be set apart.
const numeral = `^([-−–]?(?:\d{1,3}(?:\pZ\d{3})+\b|\d{1,3},\d00(?:,000)*\b|\d+(?:\.\d+)?))`

// scan cuts a sentence into tokens as it is written.
func scan(text string) []Token {
	var tokens []Token
	for inWord := false; text != ""; {
		found, size := next(text, inWord)
		tokens = append(tokens, found...)
		last, _ := utf8.DecodeLastRuneInString(text[:size])
		text, inWord = text[size:], isLetterOrDigit(last) || last == '$'
	}
	return tokens
}

// next returns what the text starts with, and its length. inWord says that a word or a formula ends just before it.
func next(text string, inWord bool) ([]Token, int) {
	first, size := utf8.DecodeRuneInString(text)
	rest := text[size:]
	second, _ := utf8.DecodeRuneInString(rest)
	switch {
	case strings.HasPrefix(text, `\$`):
		return []Token{{Code, "$"}}, 2
	case first == '$':
		if end := formulaEnd(rest); end >= 0 {
			return formula(rest[:end]), end + 2
		}
	case inWord && (first == '\'' || first == '’') && unicode.IsLetter(second):
		end := size + span(rest, unicode.IsLetter)
		return []Token{{Word, "'" + strings.ToLower(text[size:end])}}, end
	case closers[first] != "" && (!inWord || first == '`'):
		return quotation(text, closers[first])
	case inWord && strings.ContainsRune("-‐‑", first) && !unicode.IsSpace(second):
		return nil, size
	case unicode.IsDigit(first) || !inWord && strings.ContainsRune("-−–", first) && unicode.IsDigit(second):
		if number := pattern.Find(numeral, text); number != "" {
			return []Token{{Number, digits(number)}}, len(number)
		}
	case unicode.IsLetter(first):
		end := span(text, isLetterOrDigit)
		return []Token{{Word, strings.ToLower(text[:end])}}, end
	case unicode.Is(unicode.Pd, first) || first == '−':
		return []Token{{Sign, "—"}}, size + span(rest, func(r rune) bool { return r == '-' })
	case first == '!' || first == '?':
		return []Token{{Sign, "."}}, size
	case strings.ContainsRune(",.:;()", first):
		return []Token{{Sign, text[:size]}}, size
	case unicode.In(first, unicode.White_Space, unicode.Cf, unicode.Mn) || strings.ContainsRune(`~'’`, first):
		return nil, size
	}
	return []Token{{Code, text[:size]}}, size
}

func isLetterOrDigit(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }

// span returns the length of the text's start whose characters all pass a test.
func span(text string, test func(rune) bool) int {
	return len(text) - len(strings.TrimLeftFunc(text, test))
}

func formulaEnd(text string) int {
	for i := 0; i < len(text); i++ {
		switch text[i] {
		case '\\':
			i++
		case '$':
			return i
		}
	}
	return -1
}

// maxQuotation is in bytes. It keeps a text full of open quotes from being searched again and again.
const maxQuotation = 300

func quotation(text, closers string) ([]Token, int) {
	_, start := utf8.DecodeRuneInString(text)
	end := strings.IndexAny(text[start:min(len(text), maxQuotation)], closers)
	if end < 0 {
		return nil, start
	}
	inner := text[start : start+end]
	if len(inner) > 2 && strings.ContainsAny(inner[:1], "`$") && inner[0] == inner[len(inner)-1] {
		inner = unwrapped(inner[1 : len(inner)-1])
	}
	_, size := utf8.DecodeRuneInString(text[start+end:])
	return []Token{{Code, inner}}, start + end + size
}

// unwrapped returns the text of \texttt{text} and the like.
func unwrapped(tex string) string {
	if inner := pattern.Find(`^\\(?:texttt|mathtt|tt|t|text)\s*\{([^{}]*)\}$`, tex); inner != "" {
		return strings.ReplaceAll(inner, `\`, "")
	}
	return tex
}

func formula(tex string) []Token {
	tex = strings.TrimSpace(tex)
	switch {
	case tex == "":
		return nil
	case strings.Trim(tex, "-−–—") == "":
		return []Token{{Sign, "—"}}
	case pattern.Matches(`^[-−]?\d+(?:(?:\\[, ;]|\{,\}|[ ~])\d{3})*(?:\.\d+)?$|^\d{1,3}(?:,000)+$`, tex):
		return []Token{{Number, digits(tex)}}
	case strings.HasPrefix(tex, `\texttt`) || strings.HasPrefix(tex, `\mathtt`):
		if inner := unwrapped(tex); inner != tex {
			return []Token{{Code, inner}}
		}
	case strings.Contains(tex, "th"):
		if base := pattern.Find(`^(.+?)(?:\^\{th\}|\^?\{?\\\w+\{-?th\}\}?|-th)$`, tex); base != "" {
			return append(formula(base), Token{Word, "th"})
		}
	}
	return []Token{{Formula, tex}}
}

// digits drops what parts a number's thousands.
func digits(number string) string {
	return strings.Map(func(r rune) rune {
		switch {
		case strings.ContainsRune("-−–", r):
			return '-'
		case r == '.' || unicode.IsDigit(r):
			return r
		}
		return -1
	}, number)
}
