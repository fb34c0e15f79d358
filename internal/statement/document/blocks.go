package document

import (
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

const bullet = `^(?:[-•◦▪·]|\*|\d{1,2}[.)])\s+`

// readBlock takes a paragraph, an item, a figure, a table or a fenced block.
func (p *parser) readBlock() {
	l := p.lines[0]
	switch {
	case l.isFenced && p.section == Input:
		p.add(Figure, p.take().raw)
	case l.isFenced:
		p.add(Verbatim, p.take().raw)
	case isQuoted(l):
		p.add(Figure, p.takeRows(isQuoted, func(text string) string { return strings.TrimSpace(text[1:]) }))
	case p.expectsFigure() && isBareFigure(l):
		p.add(Figure, p.takeRows(isBareFigure, strings.TrimSpace))
	case isRow(l):
		p.add(Table, p.takeRows(isRow, func(text string) string { return strings.Join(cellsOf(text), "\t") }))
	case pattern.Matches(bullet, l.text) || p.section == Constraints:
		p.add(Item, pattern.Compiled(bullet).ReplaceAllString(p.takeParagraph(), ""))
	default:
		p.add(Paragraph, p.takeParagraph())
	}
}

func isQuoted(l line) bool { return l.text == ">" || strings.HasPrefix(l.text, "> ") }

// expectsFigure reports whether a sentence has just announced the input's format.
func (p *parser) expectsFigure() bool {
	if p.section != Input || len(p.Blocks) == 0 {
		return false
	}
	last := p.Blocks[len(p.Blocks)-1]
	return last.Kind == Paragraph && pattern.Matches(`(?i)\b(?:formats?|forms?|follows|standard input)\b|:$`, last.Text)
}

func isBareFigure(l line) bool {
	isOther := l.isBlank() || l.isFenced || l.isMarked || l.label != "" || isQuoted(l)
	// Names that have lost their subscripts, as in "Ax Ay", are no words.
	text := pattern.Compiled(`\b[A-Z][a-z]\b`).ReplaceAllString(l.text, "A")
	return !isOther && wordCount(text) < 2 && !isProse(text) && !pattern.Matches(bullet+`|[<≤]|\\le`, l.text)
}

func isRow(l line) bool { return l.label == "" && len(cellsOf(l.text)) > 1 }

// cellsOf cuts a row at its tabs, or at its bars if it starts with one.
func cellsOf(text string) []string {
	if strings.HasPrefix(text, "| ") && strings.HasSuffix(text, " |") && len(text) > 3 {
		return strings.Split(text[2:len(text)-2], " | ")
	}
	return strings.Split(text, "\t")
}

// takeRows takes the lines of one kind. It leaves out the blank ones between them.
func (p *parser) takeRows(belongs func(line) bool, rowOf func(string) string) string {
	var rows []string
	for ; len(p.lines) > 0 && belongs(p.lines[0]); p.lines = skipBlank(p.lines) {
		if row := rowOf(p.take().text); row != "" {
			rows = append(rows, row)
		}
	}
	return strings.Join(rows, "\n")
}

// takeParagraph joins the lines of a paragraph that was wrapped.
func (p *parser) takeParagraph() string {
	texts := []string{p.take().text}
	for len(p.lines) > 0 && p.continues(texts[len(texts)-1]) {
		texts = append(texts, p.take().text)
	}
	return strings.Join(texts, " ")
}

func (p *parser) continues(previous string) bool {
	const narrowestWrap = 45
	next := p.lines[0]
	if next.isBlank() || next.isFenced || next.isMarked || next.label != "" || isRow(next) {
		return false
	}
	outside := outsideMarks(previous)
	isOpen := strings.Count(outside, "(") > strings.Count(outside, ")") || strings.Contains(outside, "$")
	switch {
	case isOpen && !endsSentence(previous):
		return true
	case pattern.Matches(bullet, next.text) || isQuoted(next) && wordCount(next.text) < 2:
		return false
	case pattern.Matches(`^(?:\p{Ll}{2,}[ ,.]|[,;)]|\.(?: \p{Lu}\p{Ll}|$))`, next.text):
		return !strings.HasSuffix(previous, ":")
	case endsSentence(previous):
		return false
	case p.section == Constraints:
		return pattern.Matches(`(?:,| and| or| of)$`, previous)
	}
	return utf8.RuneCountInString(previous) >= narrowestWrap || wordCount(previous) > 1 && next.raw[0] != '\t'
}
