package paste

import (
	"slices"
	"strings"

	"golang.org/x/net/html"
)

// table writes a table of samples, one that only lays out a page, or one of data.
func (w *writer) table(n *html.Node) {
	var rows [][]*html.Node
	for _, tr := range outermost(n, "tr") {
		rows = append(rows, outermost(tr, "td", "th"))
	}
	if len(rows) < 2 || first(n, "table", "h1", "h2", "h3", ".section-title") != nil {
		w.block(n)
		return
	}
	head := each(rows[0], content)
	input, output := column(head, "input"), column(head, "output")
	switch {
	case input >= 0 && output >= 0:
		for _, cells := range rows[1:] {
			if len(cells) > max(input, output) && !slices.Equal(each(cells, content), head) {
				w.samples++
				w.add(sample(w.samples, verbatim(cells[input], false), verbatim(cells[output], false)))
			}
		}
	case first(n, "pre") != nil:
		w.block(n)
	default:
		w.add(strings.Join(each(rows, func(cells []*html.Node) string { return row(each(cells, w.oneLine)) }), "\n"))
	}
}

func each[T any](items []T, text func(T) string) []string {
	texts := make([]string, len(items))
	for i, item := range items {
		texts[i] = text(item)
	}
	return texts
}
