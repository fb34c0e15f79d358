package format

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

// Input is an input that obeys its format. It never changes.
type Input struct {
	Text    []byte // laid out as the format says
	Values  int    // its numbers and words
	Size    int    // its numbers and letters
	Longest int    // its longest list or word
	Largest uint64 // its number that is furthest from 0, without the sign

	format *Format
	root   *table
	mood   uint64 // that it was invented in, or 0
}

// table holds the rows of a list.
type table struct {
	list    *list
	size    int64 // what its count says; a table that is being filled has fewer rows
	rows    int
	numbers []int64 // by row and column
	marks   []int32 // 0 for a value that the row lacks; else 1 more than its offset, in a text that was read
	words   []string
	lists   []*table // by row and slot
	totals  []*number
}

func (t *table) addRow() {
	t.rows++
	width := len(t.list.columns)
	t.numbers, t.marks = append(t.numbers, make([]int64, width)...), append(t.marks, make([]int32, width)...)
	t.lists = append(t.lists, make([]*table, len(t.list.lists))...)
	if t.list.hasWords {
		t.words = append(t.words, make([]string, width)...)
	}
}

func (t *table) place(row int, c *cell) int { return row*len(t.list.columns) + c.column }

func (t *table) inner(row int, l *list) **table { return &t.lists[row*len(t.list.lists)+l.slot] }

func (t *table) rowMarks(row int) []int32 {
	return t.marks[row*len(t.list.columns) : (row+1)*len(t.list.columns)]
}

func (t *table) rowLists(row int) []*table {
	return t.lists[row*len(t.list.lists) : (row+1)*len(t.list.lists)]
}

// each visits the table and all within it.
func (t *table) each(visit func(*table)) {
	visit(t)
	for _, inner := range t.lists {
		if inner != nil {
			inner.each(visit)
		}
	}
}

// eachValue visits the values that the table itself has, row by row.
func (t *table) eachValue(visit func(c *cell, place int)) {
	for place, mark := range t.marks {
		if mark != 0 {
			visit(t.list.columns[place%len(t.list.columns)], place)
		}
	}
}

func newRoot(f *Format) *table {
	root := &table{list: f.top(), size: 1}
	root.addRow()
	return root
}

func (f *Format) newInput(root *table) *Input {
	in := &Input{format: f, root: root}
	w := writer{cursor: f.newCursor(root, nil), in: in}
	w.block(f.layout)
	return in
}

// writer lays an input out, and measures it.
type writer struct {
	*cursor
	in        *Input
	lineStart int
}

func (w *writer) block(lines []*line) {
	for _, l := range lines {
		switch {
		case l.repeat != nil:
			w.eachRow(l.repeat, func() { w.block(l.block) })
		case l.choice != nil:
			w.line(l.block[w.number(l.choice)])
		default:
			w.line(l)
		}
	}
}

func (w *writer) eachRow(l *list, write func()) {
	t := w.enter(l)
	w.in.Longest = max(w.in.Longest, t.rows)
	for w.rows[l.id] = 0; w.rows[l.id] < t.rows; w.rows[l.id]++ {
		write()
	}
}

func (w *writer) line(l *line) {
	w.lineStart = len(w.in.Text)
	for _, it := range l.items {
		switch {
		case it.cell == nil:
			w.startValue(1)
			w.in.Text = append(w.in.Text, it.literal...)
		case it.isArray:
			w.eachRow(it.cell.list, func() { w.value(it.cell) })
		default:
			w.value(it.cell)
		}
	}
	w.in.Text = append(w.in.Text, '\n')
}

func (w *writer) startValue(size int) {
	w.in.Values++
	if w.in.Size += size; len(w.in.Text) > w.lineStart {
		w.in.Text = append(w.in.Text, ' ')
	}
}

func (w *writer) value(c *cell) {
	if c.kind == integerCell {
		w.startValue(1)
		w.in.Text, w.in.Largest = strconv.AppendInt(w.in.Text, w.number(c), 10), max(w.in.Largest, magnitude(w.number(c)))
	} else if word := w.word(c); word != "" {
		length := utf8.RuneCountInString(word)
		w.startValue(length)
		w.in.Text, w.in.Longest = append(w.in.Text, word...), max(w.in.Longest, length)
	}
}

// Extremes has, for each name of a format, a number's distance from 0 or a word's length.
type Extremes []uint64

// Covers reports whether none of them is less than the other's.
func (e Extremes) Covers(other Extremes) bool {
	for i, value := range e {
		if value < other[i] {
			return false
		}
	}
	return true
}

// Extremes returns the greatest for each name.
func (in *Input) Extremes() Extremes {
	extremes := make(Extremes, len(in.format.cells))
	in.root.each(func(t *table) {
		t.eachValue(func(c *cell, place int) {
			if c.isValue() {
				extremes[c.id] = max(extremes[c.id], magnitude(t.numbers[place]))
			}
		})
	})
	return extremes
}

// Describe gives extremes as bounds: "n ≤ 20, len(s) ≤ 5".
func (f *Format) Describe(extremes Extremes) string {
	var bounds []string
	for _, c := range f.cells {
		name := c.name
		switch {
		case !c.isValue():
			continue
		case c.kind == wordCell:
			name = "len(" + name + ")"
		case f.domains[c.id].low.sign() < 0:
			name = "|" + name + "|"
		}
		bounds = append(bounds, name+" ≤ "+strconv.FormatUint(extremes[c.id], 10))
	}
	return strings.Join(bounds, ", ")
}
