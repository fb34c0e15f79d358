package figure

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
)

// join reads the first picture with those that say what its cases or queries are, or returns nil.
func (p *parser) join(pictures []picture) []line {
	lines, rest := p.parse(pictures[0]), pictures[1:]
	if lines == nil {
		return nil
	}
	if i := slices.IndexFunc(lines, func(l line) bool { return l.standsForMore(rest) }); i >= 0 {
		p.stands = append(p.stands, lines[i].head().Base)
		if i == 1 && len(lines[0].items) == 1 && lines[0].head().Subscripts == nil { // whatever the last case is called
			lines[i].rows = &span{first: "1", last: lines[0].head().Base}
		}
		lines[i].body = p.block(rest)
		if lines[i].body == nil {
			return nil
		}
		return lines
	}
	if len(rest) == 0 {
		return lines
	}
	more := p.block(rest)
	if more == nil {
		return nil
	}
	if count := countIn(rest[0].leadIn, lines); count != "" {
		more = []line{{rows: &span{first: "1", last: count}, body: more, source: rest[0].Sentence}}
	}
	return append(lines, more...)
}

// standsForMore reports whether the line repeats a word such as query_i, and not a value.
func (l line) standsForMore(rest []picture) bool {
	if len(l.body) != 1 || len(l.body[0].items) != 1 || l.head().run != nil {
		return false
	}
	base := l.head().Base
	return pattern.Matches(`(?i)^(query|case|test|event|operation)`, base) ||
		len(rest) > 0 && (len(base) > 1 || strings.Contains(formula.Plain(rest[0].leadIn), base+"_"))
}

// countIn returns the value that counts the next picture, as in "Then T test cases follow", or "".
func countIn(leadIn string, before []line) (count string) {
	if !pattern.Matches(`(?i)\b(each|cases|queries)\b`, leadIn) {
		return ""
	}
	for _, l := range before {
		for _, it := range l.items {
			isAlone := len(before) == 1 && len(l.items) == 1
			if it.Subscripts == nil && (isAlone || strings.Contains(leadIn, "$"+it.Base+"$")) {
				count = it.Base
			}
		}
	}
	return count
}

// block reads what a case or a query is.
func (p *parser) block(pictures []picture) []line {
	if len(pictures) == 0 {
		return p.choiceInText()
	}
	var kinds []line
	for _, from := range pictures {
		for _, text := range from.lines() {
			kinds = append(kinds, p.kind(text, from.Sentence))
		}
	}
	lines := choice(kinds)
	if lines == nil {
		lines = p.join(pictures)
	}
	dropRowNumbers(lines)
	return lines
}

// kind reads a line that starts with its own number or word, such as "1 x" or "`add` s". Else it has no items.
func (p *parser) kind(text string, source document.Sentence) line {
	text = pattern.Compiled(`\\(?:texttt|mathtt|verb)\{([^{}]*)\}`).ReplaceAllString(text, "`$1`")
	const (
		number = `\$? *(\d+)\b`
		code   = "\\$?`([^` ]+)`"
		bare   = "([^$` ]+)"
		sign   = `\$([-+?!*])[ $\\]`
	)
	parts := pattern.Groups("^(?:"+number+"|"+code+"|"+bare+"|"+sign+")(.*)$", text)
	// A bare letter or two is a value's name, unless code marks the words.
	if parts == nil || pattern.Matches(`^\pL(\pL?$|_)`, parts[2]) && !strings.Contains(source.Text, "`") {
		return line{}
	}
	row := []item{literal(strings.Join(parts[:4], ""))}
	if rest := formula.Plain(parts[4]); rest != "" {
		values := symbolsIn(rest)
		if values == nil {
			return line{}
		}
		row = p.withRuns(append(row, values...))
	}
	return line{items: row, source: source}
}

// choice returns nil unless the lines are several, and each has a start of its own.
func choice(kinds []line) []line {
	isTaken := map[string]bool{}
	for _, kind := range kinds {
		if kind.items == nil || isTaken[kind.items[0].Base] {
			return nil
		}
		isTaken[kind.items[0].Base] = true
	}
	if len(kinds) < 2 {
		return nil
	}
	return []line{{isChoice: true, body: kinds, source: kinds[0].source}}
}

// choiceInText finds the kinds of query where no picture has them: in the text on the input, or else in the legend.
func (p *parser) choiceInText() []line {
	for _, section := range []document.Section{document.Input, document.Legend} {
		var kinds []line
		for _, s := range p.doc.Sentences(section) {
			for _, text := range spansOf(s) {
				kind := p.kind(text, s)
				isKnown := func(l line) bool { return l.items[0].Base == kind.items[0].Base }
				if kind.items != nil && !slices.ContainsFunc(kinds, isKnown) {
					kinds = append(kinds, kind)
				}
			}
		}
		if lines := choice(kinds); lines != nil {
			dropRowNumbers(lines)
			return lines
		}
	}
	return nil
}

// spansOf returns the parts of a sentence that may show a query.
func spansOf(s document.Sentence) (spans []string) {
	switch {
	case s.Section == document.Legend && (s.Kind == document.Figure || s.Kind == document.Verbatim):
		return picture{Sentence: s}.lines()
	case s.Section == document.Legend:
		const (
			label = `(?i)^(?:(?:type|query|operation) *\$?\d\$? *[:(]? *)?`
			query = "((?:`[^`]+` *|\\$[^$]+\\$ *)+)"
		)
		shown := strings.TrimSpace(pattern.Find(label+query+`(?:[:：)—–-]|$)`, s.Text))
		if shown != "" && !pattern.Matches("^`[^`]+`$", shown) {
			return []string{shown}
		}
		s.Text = shown
	}
	for _, match := range pattern.Compiled("`([^`]+)`").FindAllStringSubmatch(s.Text, -1) {
		spans = append(spans, match[1])
	}
	return spans
}

// dropRowNumbers takes x_i in a query's own picture as x. But S_i and S_j side by side are two names.
func dropRowNumbers(lines []line) {
	for _, l := range lines {
		if l.isChoice {
			dropRowNumbers(l.body)
		}
		for i, it := range l.items {
			isTwin := func(other item) bool { return other.Base == it.Base && other.String() != it.String() }
			isOfRow := it.Subscripts != nil && pattern.Matches(`^[ijkqt]$`, it.Subscripts[0])
			if isOfRow && !slices.ContainsFunc(l.items, isTwin) {
				l.items[i] = it.runningAt(0)
			}
		}
	}
}
