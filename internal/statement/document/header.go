package document

import (
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/pattern"
)

// fieldsAt reads the limits and files that make up the first line, or the first two if one has a name alone.
func fieldsAt(lines []line) (fields []string, rest []line) {
	const longest = 400
	text, rest := lines[0].text, lines[1:]
	if len(text) > longest || !hasLetter(text) {
		return nil, lines
	}
	if cue.Is("field-name", strings.ToLower(strings.Trim(text, "-*: "))) {
		if next := skipBlank(rest); len(next) > 0 {
			text, rest = text+" "+next[0].text, next[1:]
		}
	}
	if !cue.In("field", strings.ToLower(text)) {
		return nil, lines
	}
	for {
		text = strings.TrimLeft(text, "-*/|(),.; \t")
		if text == "" {
			return fields, rest
		}
		groups := pattern.Compiled("(?i)^(?:" + cue("field") + ")").FindStringSubmatch(text)
		if groups == nil {
			return nil, lines
		}
		text = text[len(groups[0]):]
		nameAndValue := slices.DeleteFunc(groups[1:], func(g string) bool { return g == "" })
		fields = append(fields, strings.Join(nameAndValue, ": "))
	}
}

// readTitle takes the title from above the limits, or else from above the legend, and drops the menus before it.
func (p *parser) readTitle() {
	end := p.findLimits()
	if end < 0 {
		end = slices.IndexFunc(p.lines, startsLegend)
	}
	at := titleAmong(p.lines[:max(end, 0)])
	if at < 0 {
		return
	}
	aroundTitle := pattern.Compiled(`^(?:` + cue("title-index") + `) +|\s*Editorial[ /]*$| +/$`)
	title := aroundTitle.ReplaceAllString(p.lines[at].text, "")
	p.Title = strings.Join(strings.Fields(strings.Trim(title, "*")), " ")
	end = at + 1
	for end < len(p.lines) && isMenu(p.lines[end]) {
		end++
	}
	p.drop(end)
}

func startsLegend(l line) bool {
	_, isSection := sectionOf[l.label]
	const longestTitle = 55
	isLong := utf8.RuneCountInString(l.text) > longestTitle
	isSentence := isProse(l.text) && strings.ContainsAny(l.text[len(l.text)-1:], ".:,")
	return isSection || l.isFenced || !l.isMarked && (isLong || isSentence)
}

// findLimits returns the line where the limits start, if that is before the sections. It parts a title from them.
func (p *parser) findLimits() int {
	for i, l := range p.lines {
		if fields, _ := fieldsAt(p.lines[i:]); fields != nil {
			return i
		}
		if l.label == inputLabel || l.label == examples {
			break
		}
		if !cue.In("after-title", strings.ToLower(l.text)) {
			continue
		}
		glued := pattern.Groups(`(?i)^(.{1,120}?)((?:`+cue("after-title")+`).*)`, l.text)
		if glued == nil {
			continue
		}
		parted := []line{lineOf(glued[0]), lineOf(glued[1])}
		if fields, _ := fieldsAt(append(parted[1:], first(p.lines[i+1:]))); fields != nil {
			p.lines = slices.Replace(p.lines, i, i+1, parted...)
			return i + 1
		}
	}
	return -1
}

func isMenu(l line) bool {
	return !l.isFenced && cue.Is("menu", strings.ToLower(strings.TrimPrefix(l.text, "- ")))
}

// titleAmong prefers, of the last lines, one that is marked or numbered.
func titleAmong(lines []line) int {
	const reach, longest = 20, 120
	nearest := -1
	for i := len(lines) - 1; i >= max(len(lines)-reach, 0); i-- {
		l := lines[i]
		switch {
		case isMenu(l):
		case l.isFenced || utf8.RuneCountInString(l.text) > longest:
			return nearest
		case l.isMarked || pattern.Matches(`^(?:`+cue("title-index")+`) `, l.text):
			return i
		case startsLegend(l):
			return nearest
		case nearest < 0:
			nearest = i
		}
	}
	return nearest
}
