package prose

import (
	"slices"
	"strconv"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
)

// addRows adds a repeat of one row.
func (b *builder) addRows(s *sentence, p *passage, count string) {
	announced := b.announced
	b.announced = nil
	if p.index != "" || announced == nil {
		b.index = p.index
	}
	b.reopen(count)
	b.begin(s.source, b.expr(count))
	rows := b.open
	rows.stated = count
	b.addValues(s, p)
	b.open, b.index = rows.outer, ""
	if announced != nil {
		announced.remark.subjects = b.latest
	}
	if b.hasFailed {
		return
	}
	isEach := !p.isPerLine && (p.isEach || holds(`each`, s.tokens[p.body:p.end]))
	switch first := b.latest[0]; {
	case count == strconv.Itoa(len(b.latest)) && first.isNamed() && b.doubts.either(!isEach):
		// "The next two lines contain the strings s and t."
		b.open.lines = b.open.lines[:len(b.open.lines)-1]
		for _, v := range b.latest {
			v.block = b.open
			b.open.lines = append(b.open.lines, &line{source: s.source, values: []*value{v}})
		}
	case len(b.latest) == 1 && first.count != nil && b.isSame(first.group.statedCount(), count) &&
		b.doubts.either(p.isPerLine || !isEach && first.group.symbols != nil):
		first.count = nil // "The next n lines contain a_1, …, a_n."
	}
}

// reopen goes back into the repeat that has just ended, if a count is one of its values.
func (b *builder) reopen(count string) bool {
	for _, v := range b.uses(count) {
		if size := len(b.open.lines); size > 0 && b.open.lines[size-1].repeat == v.block {
			b.open = v.block
			return true
		}
	}
	return false
}

// addRow adds a passage about one line. If it names no line, its values may go on the one before, or on several.
func (b *builder) addRow(s *sentence, p *passage) {
	outer := b.open
	if b.reopen(p.firstCount()) || p.isSame && b.reopenLatest() {
		defer func() { b.open = outer }()
	}
	size := len(b.open.lines)
	row := b.addValues(s, p)
	if b.hasFailed || p.isNewLine() && !p.isPerLine {
		return
	}
	lines, first := b.open.lines[:size], row.values[0]
	isStrings := first.count != nil && first.group.noun == stringNoun && !first.group.isSpaced
	switch {
	case size > 0 && len(lines[size-1].values) > 0 && (p.isSame || b.doubts.alike("same line", b.open != outer)):
		// The values go on the line before.
		lines[size-1].values = append(lines[size-1].values, row.values...)
		b.open.lines = lines
	case (len(row.values) > 1 || first.count != nil) && b.doubts.either(p.isPerLine || isStrings):
		// Each goes on a line of its own.
		b.open.lines = lines
		for _, v := range row.values {
			b.addAlone(s.source, v)
		}
	}
}

// reopenLatest goes back into the repeat of the latest row, if that has just ended.
func (b *builder) reopenLatest() bool {
	if len(b.latest) == 0 || b.latest[0].block.outer != b.open {
		return false
	}
	b.open = b.latest[0].block
	return true
}

// addAlone gives a value a line of its own, or an array a line for each element.
func (b *builder) addAlone(source document.Sentence, v *value) {
	row := &line{source: source, values: []*value{v}}
	if v.count != nil && (len(b.latest) == 1 || b.doubts.either(false)) {
		v.block = &block{outer: b.open, count: v.count, until: v.until, lines: []*line{row}}
		v.count, v.until, row = nil, nil, &line{source: source, repeat: v.block}
	}
	b.open.lines = append(b.open.lines, row)
}

// addValues adds a row with a passage's values.
func (b *builder) addValues(s *sentence, p *passage) *line {
	row := &line{source: s.source}
	var said *clause
	for _, g := range p.groups {
		isKnown := slices.ContainsFunc(g.symbols, func(s formula.Symbol) bool {
			return b.find(s) != nil || b.declared[s.Base] || isIndex(s.String(), p.index)
		})
		if g.isDoubtful && (isKnown || !b.doubts.either(true)) {
			said.tokens = slices.Concat(said.tokens, s.tokens[g.start:g.end])
			continue
		}
		values := b.valuesOf(s, p, g)
		said = b.describe(s, g, values)
		if len(values) == 1 && b.open == b.root && values[0].canCount() && holds(`<caseCount>`, said.tokens) {
			values[0].countsCases = true
		}
		row.values = append(row.values, values...)
	}
	b.hasFailed = b.hasFailed || len(b.values) > maxValues
	b.open.lines, b.latest = append(b.open.lines, row), row.values
	return row
}
