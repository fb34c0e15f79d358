package picture

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
)

// cell is a number in a box. Its note says in words what its class says in colour.
type cell struct {
	index       int // in the whole list
	text, note  string
	class       string
	isDifferent bool // the user's output differs here
}

const (
	rowHeight = 46.0
	boxHeight = 26.0
)

// grid draws cells of a list in rows, and says how many are left out wherever some are.
func grid(l wording.Lang, title, caption string, cells []cell, length int) app.UI {
	cells = withGaps(cells, length)
	columns := 8
	for _, c := range cells {
		// Six Latin letters fit a narrow cell, and five Cyrillic ones.
		if len([]rune(c.text)) > 4 || len(c.note) > 6 && len([]rune(c.note)) > 5 {
			columns = 6
		}
	}
	pitch := width / float64(columns)
	var shapes, marks []shape
	for i, c := range cells {
		x, y := float64(i%columns)*pitch+2, float64(i/columns)*rowHeight+6
		middle := x + pitch/2 - 2
		shapes = append(shapes, group("cell "+c.class,
			rectangle("", x, y, pitch-4, boxHeight),
			label("value"+classIf(len(c.text) > 5, "tight"), middle, y+17.5, c.text),
			label("note", middle, y+boxHeight+11.5, c.note),
		))
		if c.isDifferent {
			marks = append(marks, differenceMark(x+pitch-9, y+2))
		}
	}
	rows := max((len(cells)+columns-1)/columns, 1)
	return drawing(l, title, caption, float64(rows)*rowHeight+4, append(shapes, marks...))
}

func withGaps(cells []cell, length int) []cell {
	var all []cell
	next := 0
	skipTo := func(index int) {
		if index > next {
			all = append(all, cell{text: "…", note: "+" + strconv.Itoa(index-next), class: "gap"})
		}
		next = index + 1
	}
	for _, c := range cells {
		skipTo(c.index)
		all = append(all, c)
	}
	skipTo(length)
	return all
}

func differenceMark(x, y float64) shape {
	return group("differs", circle("", x, y, 7), label("", x, y+4, "≠"))
}
