package paste

import (
	"slices"
	"strconv"
	"strings"

	"golang.org/x/net/html"

	"upsolve/internal/pattern"
)

// table writes a table of samples, one that only lays out a page, or one of data.
func (w *writer) table(n *html.Node) {
	var rows [][]*html.Node
	for _, row := range outermost(n, "tr") {
		rows = append(rows, outermost(row, "td", "th"))
	}
	if len(rows) == 0 || first(n, "table", "h1", "h2", "h3", ".section-title") != nil {
		w.block(n)
		return
	}
	input, output := column(rows[0], "input"), column(rows[0], "output")
	switch {
	case input >= 0 && output >= 0:
		for _, cells := range rows[1:] {
			if len(cells) > max(input, output) && column(cells, "input") != input {
				*w.samples++
				w.add(sample(*w.samples, verbatim(cells[input], false), verbatim(cells[output], false)))
			}
		}
	case len(rows) == 1 || first(n, "pre") != nil:
		w.block(n)
	default:
		w.add(w.dataRows(rows))
	}
}

// column returns the index of the cell that begins with a phrase, or -1.
func column(cells []*html.Node, name string) int {
	return slices.IndexFunc(cells, func(cell *html.Node) bool {
		return first(cell, "pre") == nil && pattern.Matches(phrase(name), squeeze(content(cell)))
	})
}

func sample(number int, input, output string) string {
	return fenced("input"+strconv.Itoa(number), input) + "\n\n" + fenced("output"+strconv.Itoa(number), output)
}

func (w *writer) dataRows(rows [][]*html.Node) string {
	lines := make([]string, len(rows))
	for i, cells := range rows {
		lines[i] = "|"
		for _, cell := range cells {
			lines[i] += " " + w.oneLine(cell) + " |"
		}
	}
	return strings.Join(lines, "\n")
}
