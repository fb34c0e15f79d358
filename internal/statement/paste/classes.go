package paste

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// Bare formulas are found in a text that has one character for each token of the prose, its class:
//
//	V  a name or a set      N  a number              R  a relation     F  a function
//	w  perhaps a name       P  a number to a power   O  an operator    M  a formula that is marked already
//	L  a longer Latin word  D  dots                  x  anything else
//
// A space, a minus, a comma, a bar and brackets stand for themselves.
const (
	scripts   = `(?:[_^](?:\{(?:[^{}]|\{[^{}]*\})*\}|\(-?\w+\)|[-−–]?[A-Za-z\d]+))*`
	thousands = `\d{1,3}(?:[ \x{2009}\x{202f}]\d{3}\b)+`
	set       = `\{ ?[^\s{},]{1,3}(?:, ?[^\s{},]{1,3})+ ?\}`
	bareToken = thousands + `|` + set + `|(?:\d+\.\d+|[\pL\d]+)` + scripts + `|\pZ+|\.{2,}|[<>!]=|(?s:.)`
)

func tokensOf(prose string) []string {
	prose = replaceEach(withScripts(prose), "i. e.", "i.e.", "e. g.", "e.g.")
	prose = replace(prose, `\b([A-Za-z])([ij]),(?:\pZ?([ij])|\x{2009}?(\d))\b`, "${1}_{$2,$3$4}") // ai, j
	prose = replace(prose, `\b([A-Znm]|[1-9]\d*)[x\x{445}]([A-Znm]|\d+)\b`, "$1×$2")              // NxM
	return pattern.Compiled(bareToken).FindAllString(prose, -1)
}

// classRules mend the classes by their neighbours. A comma that becomes x parts two formulas.
var classRules = [][2]string{
	{`([NPV] ?R ?)L( ?R)`, "${1}w$2"},                      // 1 ≤ len ≤ 5
	{`([(,R] ?-) ([NP])`, "${1}N$2"},                       // ( - 5 ≤ n)
	{`(R ?-?[NP]+(?: ?O ?[NP])* ?),( ?[^ND ])`, "${1}x$2"}, // n ≤ 5, m ≤ 5
	{`,( ?-?[NP]+(?: ?O ?[NP])* ?R)`, "x$1"},               // n, 1 ≤ n
	{` - (V-x)`, " x $1"},                                  // x - i-th number
}

func (m *marker) classesOf(tokens []string, hidden spans) string {
	classes := make([]byte, len(tokens))
	padded := slices.Concat([]string{"", ""}, tokens, []string{"", ""})
	for i, token := range tokens {
		first, _ := utf8.DecodeRuneInString(token)
		switch span := hidden.of(first); {
		case strings.HasPrefix(span, "$") && !pattern.Matches(`[<>=,?]|\\[lgn]e`, span):
			classes[i] = 'M'
		case slices.Contains(m.names, token):
			classes[i] = 'V'
		default:
			classes[i] = classOf(token, padded[i]+padded[i+1], padded[i+3]+padded[i+4])
		}
	}
	text := string(classes)
	for _, rule := range classRules {
		text = replace(text, rule[0], rule[1])
	}
	return text
}

var signClasses = map[string]byte{
	"≤": 'R', "≥": 'R', "<": 'R', ">": 'R', "=": 'R', "≠": 'R', "∈": 'R',
	"+": 'O', "*": 'O', "/": 'O', "⋅": 'O', "×": 'O', "…": 'D', "⋯": 'D', "⋮": 'D', "..": 'D',
	"-": '-', ",": ',', "|": '|', "(": '(', ")": ')', "[": '[', "]": ']',
}

// classOf is given the two tokens on each side too.
func classOf(token, before, after string) byte {
	first, _ := utf8.DecodeRuneInString(token)
	switch {
	case unicode.IsSpace(first):
		return ' '
	case isLatin(first):
		return classOfWord(token, before, after)
	case unicode.IsLetter(first):
		return classOfRussian(token, before)
	case unicode.IsDigit(first):
		return classOfNumber(token)
	case first == '{' && len(token) > 1:
		return 'V'
	case token == ";" && pattern.Matches(`^\[.|^-\d`, before): // [1; 9]
		return ','
	}
	return cmp.Or(signClasses[standardSigns().Replace(token)], 'x')
}

func classOfNumber(token string) byte {
	switch {
	case pattern.Matches(`^[\d.\pZ]+$`, token):
		return 'N'
	case pattern.Matches(`^\d+\^`, token):
		return 'P'
	case pattern.Matches(`^\d+[A-Za-z]$`, token): // 2n
		return 'V'
	}
	return 'x'
}

// classOfRussian takes a letter that looks like a Latin one for a name, unless it may be a word.
func classOfRussian(word, before string) byte {
	first, size := utf8.DecodeRuneInString(word)
	switch {
	case !strings.ContainsRune(phrase("cyrillic"), first):
		return 'x'
	case pattern.Matches(`^(?:\d$|_)`, word[size:]):
		return 'V'
	case len(word) > size || unicode.IsLower(first):
		return 'x'
	case pattern.Matches(`[\p{Ll}\d,] $|[(≤<=] ?$`, before): // in mid-sentence
		return 'V'
	}
	return 'w'
}

const (
	shortWords = `^(?i:is|of|to|in|it|so|if|or|be|as|at|by|on|no|we|he|do|up|hi|th|st|nd|rd)$`
	// afterName is what follows the name a, and never the article.
	afterName = `^(?:$|[^ -]|-th| [^a-zA-Z\d"'“]| (?:and|or|is|of|to|in|on|are|has|by|for|from|with|that|which|such|` +
		`consist\w*|contain\w*|denot\w*)$)`
	// bareName is as in n, x1, ai, xA and cnt_i.
	bareName = `^(?:[A-Za-z](?:\d{0,2}|i|j|ij)$|[xy][A-Z]$|[A-Za-z]+[_^](?:[{(]|[-−–]?\d|\w{1,2}\b))`
)

func classOfWord(word, before, after string) byte {
	isQuoted := pattern.Matches(`['"«“‘’.@\\]$`, before) && !strings.HasSuffix(before, "..")
	mayBeArticle := word == "a" || word == "A" && !pattern.Matches(`[\p{Ll},] $`, before)
	switch {
	case isQuoted, pattern.Matches(`^(?:\.\pL|\+\+|#)`, after), pattern.Matches(shortWords, word): // Bob's, e.g., C++
		return 'x'
	case pattern.Matches(`^(?:`+functions+`)$`, word):
		return 'F'
	case word == "I", mayBeArticle && !pattern.Matches(afterName, after):
		if pattern.Matches(`^ \pL`, after) && !pattern.Matches(`[≤<=] ?$`, before) {
			return 'x'
		}
		return 'w'
	case pattern.Matches(bareName, word):
		return 'V'
	case len(word) == 2:
		return 'w'
	}
	return 'L'
}
