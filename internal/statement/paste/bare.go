package paste

import (
	"strings"

	"upsolve/internal/pattern"
)

// Marker returns a function that puts dollars round the bare formulas in a line of a statement's prose.
func Marker(markdown string) func(prose string) string {
	const boundedNames, most = `[≤<]\pZ?[a-z]{2}(?:,\pZ?[a-z]{2})*\pZ?[≤<]`, 50
	prose := proseOf(split(markdown)) // a sample's ^ and $ tell nothing
	m := marker{flattened: flattenedIn(prose), isCautious: hasDollars(prose)}
	for _, names := range pattern.Compiled(boundedNames).FindAllString(prose, most) {
		m.names = append(m.names, strings.FieldsFunc(names, func(r rune) bool { return !isLatin(r) })...)
	}
	return m.mark
}

type marker struct {
	flattened
	isCautious bool     // the author has marked formulas, so only what can be nothing else is one too
	names      []string // those of two letters
	seen       int      // bytes of prose
}

// A run of classes (see classes.go) that is a formula, or several with commas between them.
const (
	inBrackets = `[-VwFMNPDO, |]`
	call       = `F?\((?:` + inBrackets + `|\(` + inBrackets + `*\))+\)`
	product    = `(?:[VwMNPD]|` + call + `|\[` + inBrackets + `+\]|\|[-VwO ]+\|)+`
	bareRun    = `(?:R ?)?-?` + product + `(?: ?[-OR,] ?-?` + product + `)*`
)

func (m *marker) mark(prose string) string {
	m.seen += len(prose)
	if m.seen > longestProse {
		return prose
	}
	var hidden spans
	text := hidden.hide(prose, false)
	if m.isCautious && !strings.ContainsAny(text, "≤≥≦⩽<>≠^_"+raised+lowered) {
		return prose
	}
	tokens := tokensOf(text)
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
	case pattern.Matches(`^(?:a ?- ?z|A ?- ?Z|<\pL+)$`, flat): // a range of letters, or a tag
		return false
	case strings.ContainsAny(classes, "VRP") || pattern.Matches(`N ?O|^\[.*[,D]|ND`, classes):
		return true
	}
	asWritten := flattened{powers: allShown}
	isLostPower := strings.Contains(classes, "N") && m.formula(before, flat) != asWritten.formula(before, flat)
	return isLostPower
}

// piecesOf cuts a run into its formulas. Commas part them, unless it is an inequality or a list with dots.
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
		isDash := strings.HasPrefix(classes[i:], " - w")
		if depth == 0 && (classes[i] == ',' || isDash) {
			pieces = append(pieces, [2]int{start, start + len(strings.TrimRight(classes[start:i], " "))})
			start = end - len(strings.TrimLeft(strings.TrimPrefix(classes[i:end], " -"), ", "))
			i = start - 1
		}
	}
	return append(pieces, [2]int{start, end})
}
