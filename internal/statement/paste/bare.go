package paste

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// Marker returns a function that puts dollars round the bare formulas in a line of a statement's prose.
// If the author has marked formulas, it takes only those that can be nothing else.
func Marker(markdown string) func(prose string) string {
	m := marker{flattened: flattenedIn(markdown), isCautious: hasDollars(markdown)}
	m.lostPowers = m.lostPowers && !m.isCautious
	for _, bounded := range pattern.Compiled(`[≤<]\pZ?([a-z]{2}(?:,\pZ?[a-z]{2})*)\pZ?[≤<]`).FindAllString(markdown, 50) {
		m.names = append(m.names, strings.FieldsFunc(bounded, func(r rune) bool { return !isLatin(r) })...)
	}
	return m.mark
}

type marker struct {
	flattened
	isCautious bool
	names      []string // of two letters, which have bounds
	marked     int      // bytes so far
}

// Formulas are found in a text that has a letter for each token, its class:
//
//	V a name        w a word that may be a name   F a function   M a marked formula   L a longer Latin word
//	N a number      P one with a power            D dots         R a relation         O an operator
//	x anything else, but a space, a minus, a comma, a bar and brackets stand for themselves.
const (
	inner    = `[-VwFMNPDO, |]`
	product  = `(?:[VwMNPD]|F?\((?:` + inner + `|\(` + inner + `*\))+\)|\[` + inner + `+\]|\|[-VwO ]+\|)+`
	bareRun  = `(?:R ?)?-?` + product + `(?: ?[-OR,] ?-?` + product + `)*`
	scripts  = `(?:[_^](?:\{(?:[^{}]|\{[^{}]*\})*\}|\(-?\w+\)|-?[A-Za-z\d]+))*`
	bareWord = `\d{1,3}(?:[ \x{2009}\x{202f}]\d{3}\b)+|\pZ+|(?:\d+\.\d+|[\pL\d]+)` + scripts + `|\.{2,}|[<>!]=|(?s:.)`
)

func (m *marker) mark(prose string) string {
	if m.marked += len(prose); m.marked > longestProse {
		return prose
	}
	if m.isCautious && !strings.ContainsAny(replace(prose, `\$[^$]*\$`, ""), "≤≥≦⩽<>≠^_"+raised+lowered) {
		return prose
	}
	var hidden spans
	text := withScripts(hidden.hide(prose, false))
	text = replace(replaceEach(text, "i. e.", "i.e.", "e. g.", "e.g."), `\b([A-Za-z])([ij]),(?:\pZ?([ij])|\x{2009}?(\d))\b`, "${1}_{$2,$3$4}")
	tokens := pattern.Compiled(bareWord).FindAllString(text, -1)
	classes := m.classesOf(tokens, hidden)
	var out strings.Builder
	done := 0
	for _, run := range pattern.Compiled(bareRun).FindAllStringIndex(classes, -1) {
		for _, piece := range piecesOf(classes, run[0], run[1]) {
			start, end := piece[0], piece[1]
			before := strings.Join(tokens[max(0, start-4):start], "")
			flat := strings.Join(tokens[start:end], "")
			if m.isFormula(classes[start:end], before, flat) {
				flat = translate(flat, phrase("cyrillic"), phrase("latin"))
				out.WriteString(hidden.show(strings.Join(tokens[done:start], "")))
				out.WriteString(formula(hidden.show(m.formula(before, flat))))
				done = end
			}
		}
	}
	return out.String() + hidden.show(strings.Join(tokens[done:], ""))
}

func (m *marker) isFormula(classes, before, flat string) bool {
	switch {
	case m.isCautious:
		return strings.Index(classes, "R") > 0 || pattern.Matches(`^(?:\d+|[A-Za-z])[_^]`, flat)
	case classes == "D":
		return before == "" || strings.HasSuffix(before, " ")
	case pattern.Matches(`^(?:a ?- ?z|A ?- ?Z)$`, flat):
		return false
	case strings.ContainsAny(classes, "VRP") || pattern.Matches(`N ?O|^\[.*[,D]|ND`, classes):
		return true
	}
	return strings.Contains(classes, "N") && m.formula(before, flat) != flattened{}.formula(before, flat) // a lost power
}

// piecesOf cuts a run into its formulas. Commas and dashes part them, unless it is an inequality or a list with dots.
func piecesOf(classes string, start, end int) (pieces [][2]int) {
	if pattern.Matches(`^\([VwNP]\)$`, classes[start:end]) {
		return [][2]int{{start + 1, end - 1}}
	}
	if strings.ContainsAny(classes[start:end], "RD") {
		return [][2]int{{start, end}}
	}
	depth := 0
	for i := start; i < end; i++ {
		depth += strings.Count("([", classes[i:i+1]) - strings.Count(")]", classes[i:i+1])
		isDash := strings.HasPrefix(classes[i:], " - ") && !strings.HasPrefix(classes[i:], " - N")
		if depth == 0 && (classes[i] == ',' || isDash) {
			pieces = append(pieces, [2]int{start, start + len(strings.TrimRight(classes[start:i], " "))})
			start = end - len(strings.TrimLeft(classes[i:end], ",- "))
			i = start - 1
		}
	}
	return append(pieces, [2]int{start, end})
}

// classRules mend the classes by their neighbours.
var classRules = [][2]string{
	{`(R ?)L( ?R)`, "${1}w$2"},                             // 1 ≤ len ≤ 5
	{`([(,R] ?-) ([NP])`, "${1}N$2"},                       // ( - 5 ≤ n)
	{`(R ?-?[NP]+(?: ?O ?[NP])* ?),( ?[^ND ])`, "${1}x$2"}, // n ≤ 5, m ≤ 5
	{`,( ?-?[NP]+(?: ?O ?[NP])* ?R)`, "x$1"},               // n, 1 ≤ n
}

func (m *marker) classesOf(tokens []string, hidden spans) string {
	classes := make([]byte, len(tokens))
	padded := append(append([]string{"", ""}, tokens...), "", "")
	for i, token := range tokens {
		classes[i] = classOf(token, padded[i]+padded[i+1], padded[i+3]+padded[i+4])
		if classes[i] == 'w' && slices.Contains(m.names, token) {
			classes[i] = 'V'
		}
		first, _ := utf8.DecodeRuneInString(token)
		if span := hidden.of(first); strings.HasPrefix(span, "$") && !pattern.Matches(`[<>=,?]|\\[lgn]e`, span) {
			classes[i] = 'M'
		}
	}
	text := string(classes)
	for _, rule := range classRules {
		text = replace(text, rule[0], rule[1])
	}
	return text
}

var signClasses = []struct {
	class byte
	signs string
}{
	{'R', "≤ ≥ ≦ ≧ ⩽ ⩾ < > = ≠ <= >= != ∈"}, {'O', "+ * / · ⋅ × ∙"}, {'-', "- − –"}, {'D', "… ⋯ ⋮ .. ..."},
	{',', ","}, {'|', "| ∣"}, {'(', "("}, {')', ")"}, {'[', "["}, {']', "]"},
}

func classOf(token, before, after string) byte {
	first, _ := utf8.DecodeRuneInString(token)
	switch {
	case strings.TrimSpace(token) == "":
		return ' '
	case pattern.Matches(`^\d[\d.\pZ]*$`, token):
		return 'N'
	case pattern.Matches(`^\d+\^`, token):
		return 'P'
	case token == ";" && pattern.Matches(`^\[.|^-\d`, before):
		return ','
	case isLatin(first) || pattern.Matches(`^\d+[a-zA-Z]$`, token):
		return classOfWord(token, before, after)
	case strings.ContainsRune(phrase("cyrillic"), first) && pattern.Matches(`^.\d?(?:_|$)`, token):
		// Alone at the start of a sentence it is a preposition.
		if pattern.Matches(`[\p{Ll}\d,] $|[(≤<=] ?$`, before) {
			return 'V'
		}
		return 'w'
	}
	for _, c := range signClasses {
		if strings.Contains(" "+c.signs+" ", " "+token+" ") {
			return c.class
		}
	}
	return 'x'
}

func classOfWord(word, before, after string) byte {
	const (
		afterName  = `^(?:$|[^ -]|-th| [^a-zA-Z\d"'“]| (?:and|or|is|of|to|in|are|has|by|with|that|which|on|for|from|such|consist\w*|contain\w*|denot\w*)$)`
		shortWords = `^(?i:is|of|to|in|it|so|if|or|be|as|at|by|on|no|we|he|do|up|hi|th|st|nd|rd)$`
	)
	switch {
	case pattern.Matches(`['"«“‘’.@\\]$`, before) && !strings.HasSuffix(before, ".."),
		pattern.Matches(`^(?:\.\pL|\+\+|#)`, after), pattern.Matches(shortWords, word):
		return 'x' // quoted, or a part of Bob's, e.g. or C++
	case pattern.Matches(`^(?:`+functions+`)$`, word):
		return 'F'
	case word == "I", word == "a" && !pattern.Matches(afterName, after),
		word == "A" && !pattern.Matches(afterName, after) && !pattern.Matches(`[\p{Ll},] $`, before):
		if pattern.Matches(`^ \pL`, after) && !pattern.Matches(`[≤<=] ?$`, before) {
			return 'x'
		}
		return 'w'
	case pattern.Matches(`^(?:\d*[A-Za-z](?:\d{0,2}|i|j|ij)$|[xy][A-Z]$|[A-Za-z]+[_^](?:[{(]|-?\d|\w{1,2}\b))`, word):
		return 'V'
	case len(word) == 2:
		return 'w'
	}
	return 'L'
}
