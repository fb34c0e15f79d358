package figure

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
)

// line is a row of items, or a repeat of lines, or a choice between them.
type line struct {
	items    []item
	body     []line
	rows     *span // of a repeat
	isChoice bool
	source   document.Sentence
}

type parser struct {
	doc     *document.Document
	isNamed map[string]bool // the symbols that the constraints name one by one, and the counts
	// stands has the symbols that stand for another picture, as query_i does.
	stands []string
}

func namedInConstraints(doc *document.Document) map[string]bool {
	isNamed := map[string]bool{}
	for _, s := range doc.Sentences(document.Constraints) {
		if !strings.Contains(s.Text, "_") {
			continue
		}
		text := formula.Plain(s.Text)
		for _, match := range pattern.Compiled(`\pL+ ?_ ?(\d|\{[^{}]*\})`).FindAllString(text, -1) {
			if symbols := formula.List(match); len(symbols) == 1 && !strings.Contains(text, formula.Dots) {
				isNamed[symbols[0].String()] = true
			}
		}
	}
	return isNamed
}

// areAllNamed tells single values such as x_1 and x_2 from a list that is written out in full.
func (p *parser) areAllNamed(elements []item) bool {
	return !slices.ContainsFunc(elements, func(it item) bool { return !p.isNamed[it.String()] })
}

// parse reads one picture, or returns nil.
func (p *parser) parse(from picture) (lines []line) {
	rows := symbolsOf(from.lines())
	for _, it := range slices.Concat(rows...) {
		for _, count := range it.Subscripts {
			p.isNamed[count] = true
		}
	}
	for _, row := range rows {
		l := line{items: row, source: from.Sentence}
		if !l.isDots() {
			l.items = p.withRuns(row)
		}
		if l.items == nil {
			return nil
		}
		lines = append(lines, l)
	}
	lines = slices.CompactFunc(lines, func(a, b line) bool { return a.isDots() && b.isDots() })
	// The dots of an outer repeat make sense only once the inner ones are folded.
	for i := 0; i < len(lines); i++ {
		if folded := foldAtDots(lines, i); folded != nil {
			lines, i = folded, 0
		}
	}
	for i := 0; i < len(lines); i++ {
		if folded := p.foldInFull(lines, i); folded != nil {
			lines = folded
		}
	}
	if slices.ContainsFunc(lines, line.isDots) {
		return nil
	}
	return lines
}

func (l line) isDots() bool { return len(l.items) == 1 && l.items[0].IsDots() }

// head returns the line's first item that has a subscript.
func (l line) head() item {
	if l.body != nil {
		return l.body[0].head()
	}
	return l.items[max(slices.IndexFunc(l.items, func(it item) bool { return it.Subscripts != nil }), 0)]
}

// look is the same for the lines that a repeat makes of one line.
func (l line) look() string {
	var parts []string
	for _, it := range l.items {
		parts = append(parts, it.Base)
	}
	for _, inner := range l.body {
		parts = append(parts, "("+inner.look()+")")
	}
	return strings.Join(slices.Compact(parts), " ")
}

func lookAlike(a, b []line) bool {
	return slices.EqualFunc(a, b, func(a, b line) bool { return a.look() == b.look() })
}

// foldAtDots makes a repeat of the blocks around a line of dots, or returns nil.
func foldAtDots(lines []line, dots int) []line {
	for height := 1; lines[dots].isDots() && height <= dots && dots+height < len(lines); height++ {
		before, after := dots-height, dots+1
		place := runningPlace(lines[before].head(), lines[after].head())
		if place >= 0 && lookAlike(lines[before:dots], lines[after:after+height]) {
			first, last := blocksAround(lines, before, after, height, place)
			return fold(lines, first, last, height, place)
		}
	}
	return nil
}

// foldInFull makes a repeat of lines that are all written out, or returns nil.
func (p *parser) foldInFull(lines []line, first int) []line {
	if first+1 == len(lines) || !lookAlike(lines[first:first+1], lines[first+1:first+2]) {
		return nil
	}
	head, next := lines[first].head(), lines[first+1].head()
	place := runningPlace(head, next)
	if !follows(head, next, place) || !head.isNumbered(place) {
		return nil
	}
	first, last := blocksAround(lines, first, first+1, 1, place)
	var heads []item
	for _, l := range lines[first : last+1] {
		heads = append(heads, l.head())
	}
	hasOwnLength := head.run != nil && next.run != nil && *head.run != *next.run
	if p.areAllNamed(heads) || hasOwnLength || lines[first].body != nil && *lines[first].rows != *lines[last].rows {
		return nil
	}
	folded := fold(lines, first, last, 1, place)
	if head.Subscripts[0] != "" && place > 0 { // one of several tables: the others have yet to be folded
		for next := first + 1; next < len(folded); next++ {
			if more := p.foldInFull(folded, next); more != nil {
				return more
			}
		}
	}
	return folded
}

// blocksAround returns the first lines of a repeat's first block and of its last.
func blocksAround(lines []line, from, to, height, place int) (first, last int) {
	heads := make([]item, len(lines))
	for i := range len(lines) - height + 1 {
		if lookAlike(lines[i:i+height], lines[from:from+height]) {
			heads[i] = lines[i].head()
		}
	}
	return extent(heads, from, to, height, place)
}

func fold(lines []line, first, last, height, place int) []line {
	rows := &span{first: lines[first].head().Subscripts[place], last: lines[last].head().Subscripts[place]}
	repeat := line{rows: rows, source: lines[first].source}
	for i, l := range lines[last : last+height] {
		if table, isTriangular := triangle(lines[first+i], l, place); isTriangular {
			repeat.body = append(repeat.body, table)
		} else {
			repeat.body = append(repeat.body, l.runningAt(place, rows.last))
		}
	}
	return slices.Concat(lines[:first], []line{repeat}, lines[last+height:])
}

// runningAt empties the subscripts that are the row's number.
func (l line) runningAt(place int, number string) line {
	l.items, l.body = slices.Clone(l.items), slices.Clone(l.body)
	for i, it := range l.items {
		if place < len(it.Subscripts) && it.Subscripts[place] == number {
			l.items[i] = it.runningAt(place)
		} else if other := slices.Index(it.Subscripts, number); other >= 0 {
			l.items[i] = it.runningAt(other)
		}
	}
	for i, inner := range l.body {
		l.body[i] = inner.runningAt(place, number)
	}
	return l
}

// triangle returns the row of a table whose rows grow or shrink by one, given the first and the last.
func triangle(first, last line, place int) (row line, isTriangular bool) {
	if len(first.items) != 1 || len(last.items) != 1 || place != 0 || len(first.head().Subscripts) != 2 {
		return row, false
	}
	top, bottom := first.head(), last.head()
	switch {
	case top.run == nil && bottom.run != nil:
		top.run = &span{first: top.Subscripts[1], last: top.Subscripts[1], growth: 1}
		top.IsJoined = bottom.IsJoined
	case top.run != nil && bottom.run == nil:
		top.run = &span{first: top.run.first, last: top.run.last, growth: -1}
	default:
		return row, false
	}
	first.items = []item{top.runningAt(0).runningAt(1)}
	return first, true
}
