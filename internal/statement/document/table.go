package document

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/pattern"
)

// readSampleTable reads the samples under a head such as "input | output", which may have a column of numbers first.
func (p *parser) readSampleTable() {
	p.enter(Examples)
	head := p.take()
	width := 2
	if pattern.Matches(`^[| ]*[№#]`, head.text) {
		width = 3
	}
	cells := p.takeMarkedCells()
	if cells == nil {
		cells = p.takeCopiedCells(head, width)
	}
	if len(cells)%width != 0 {
		return
	}
	for row := range slices.Chunk(cells, width) {
		p.addSample(row[width-2], row[width-1])
	}
}

// takeMarkedCells takes fenced blocks, and rows between bars.
func (p *parser) takeMarkedCells() (cells []string) {
	for p.lines = skipBlank(p.lines); len(p.lines) > 0; p.lines = skipBlank(p.lines) {
		switch l := p.lines[0]; {
		case l.isFenced:
			cells = append(cells, p.take().raw)
		case strings.HasPrefix(l.text, "| ") && isRow(l):
			cells = append(cells, cellsOf(p.take().text)...)
		default:
			return cells
		}
	}
	return cells
}

// takeCopiedCells reads a browser's copy of a table, where a line break ends either a row or a line of a cell.
func (p *parser) takeCopiedCells(head line, width int) (cells []string) {
	all := p.lines
	body := p.takeBody(head)
	if end := slices.IndexFunc(body, startsAfterTable); end >= 0 {
		body, p.lines = body[:end], all[end:]
	}
	if len(body) == 0 {
		return nil
	}
	rows := []string{textOf(body)}
	if width == 3 {
		rows = numberedRows(body)
	} else if p.mayHaveSeveral(head) && !slices.ContainsFunc(trimBlank(body), lacksTab) {
		rows = strings.Split(rows[0], "\n")
	}
	for _, row := range rows {
		parts := partsOf(row, width)
		for _, part := range parts {
			cells = append(cells, strings.Trim(strings.TrimRight(part, " "), "\n"))
		}
		if parts != nil {
			continue
		}
		if !pattern.Matches(sideBySide, row) && !p.mayHaveSeveral(head) {
			p.Joined = append(p.Joined, row+"\n")
		}
		p.add(Verbatim, row)
	}
	return cells
}

// sideBySide is how columns look that were aligned by hand, or copied from a PDF.
const sideBySide = `\t|\S {4,}\S`

// partsOf returns the cells of a row, or nil if it can't tell them.
func partsOf(row string, width int) []string {
	if parts := strings.Split(row, "\t"); len(parts) == width {
		return parts
	}
	lines := strings.Split(row, "\n")
	if len(lines) == width && !pattern.Matches(sideBySide, row) {
		return lines
	}
	if parts := pattern.Compiled(`\t\s*`).Split(row, -1); len(lines) == 1 && len(parts) == width {
		return parts
	}
	return nil
}

// mayHaveSeveral reports whether a table has one head for all its samples, under a heading in the plural.
func (p *parser) mayHaveSeveral(head line) bool {
	return !strings.ContainsAny(head.text, "0123456789") && slices.ContainsFunc(p.Blocks, func(b Block) bool {
		return b.Kind == Heading && cue.Is("plural", strings.ToLower(b.Text))
	})
}

func lacksTab(l line) bool { return !strings.Contains(l.text, "\t") }

func startsAfterTable(l line) bool {
	return lacksTab(l) && wordCount(l.text) >= 4 && endsSentence(l.text)
}

// numberedRows starts a row at each line that has the next number and a tab, once the row before has all its cells.
func numberedRows(lines []line) (rows []string) {
	start, tabs := 0, 0
	for i, l := range lines {
		number, _, hasTab := strings.Cut(l.raw, "\t")
		if hasTab && tabs >= 2 && strings.TrimSpace(number) == strconv.Itoa(len(rows)+2) {
			rows = append(rows, textOf(lines[start:i]))
			start, tabs = i, 0
		}
		tabs += strings.Count(l.raw, "\t")
	}
	return append(rows, textOf(lines[start:]))
}
