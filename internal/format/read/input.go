package read

import (
	"strconv"
	"unicode/utf8"

	"upsolve/internal/format/model"
)

// Input is an input that obeys its format. It never changes.
type Input struct {
	Text    []byte // laid out as the format says
	Values  int    // its numbers and words
	Size    int    // its numbers and letters
	Longest int    // its longest list or word
	Largest uint64 // its number that is furthest from 0, without the sign

	Format    *model.Format
	Root      *Table
	StyleSeed uint64 // from which the generator chose the kinds of its values; 0 if it was read
}

// newInput lays out and measures values that have passed the checker.
func newInput(f *model.Format, root *Table) *Input {
	const usualLength = 64 // of a small test
	in := &Input{Text: make([]byte, 0, usualLength), Format: f, Root: root}
	w := writer{Cursor: NewCursor(f, root, nil), in: in}
	w.block(f.Layout)
	in.Text = in.Text[:w.end]
	return in
}

// writer lays an input out, and measures it.
type writer struct {
	*Cursor
	in        *Input
	lineStart int
	end       int // of the last line that is no separator
}

func (w *writer) block(lines []*model.Line) {
	for _, l := range lines {
		switch {
		case l.Repeat != nil:
			w.eachRow(l.Repeat, func() { w.block(l.Block) })
		case l.Choice != nil:
			w.line(l.Block[w.number(l.Choice)])
		default:
			w.line(l)
		}
	}
}

func (w *writer) eachRow(l *model.List, write func()) {
	t := w.enter(l)
	w.in.Longest = max(w.in.Longest, t.Rows)
	for w.Rows[l.ID] = 0; w.Rows[l.ID] < t.Rows; w.Rows[l.ID]++ {
		write()
	}
}

func (w *writer) line(l *model.Line) {
	w.lineStart = len(w.in.Text)
	for _, it := range l.Items {
		switch {
		case it.Cell == nil:
			w.startValue(1)
			w.in.Text = append(w.in.Text, it.Literal...)
		case it.Cell.List.IsArray:
			w.eachRow(it.Cell.List, func() { w.value(it.Cell) })
		default:
			w.value(it.Cell)
		}
	}
	w.in.Text = append(w.in.Text, '\n')
	if !l.IsSeparator {
		w.end = len(w.in.Text)
	}
}

func (w *writer) startValue(size int) {
	w.in.Values++
	w.in.Size += size
	if len(w.in.Text) > w.lineStart {
		w.in.Text = append(w.in.Text, ' ')
	}
}

func (w *writer) value(c *model.Cell) {
	if c.IsInteger() {
		w.startValue(1)
		t, place := w.Find(c)
		s := Spot{t, c, place}
		if c.IsReal() {
			w.in.Text = appendReal(w.in.Text, s)
		} else {
			w.in.Text = strconv.AppendInt(w.in.Text, *s.Number(), 10)
		}
		w.in.Largest = max(w.in.Largest, magnitudeOf(s))
	} else if word := w.word(c); word != "" {
		length := utf8.RuneCountInString(word)
		w.startValue(length)
		w.in.Text, w.in.Longest = append(w.in.Text, word...), max(w.in.Longest, length)
	}
}
