package oracle

import (
	"bytes"
	"iter"
	"strconv"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
)

// word is a run of characters between white space.
type word struct {
	judge.Span
	text         []byte
	line, column int // from 0; the column counts words
}

func wordsOf(text []byte) iter.Seq[word] {
	return func(yield func(word) bool) {
		w := word{column: -1}
		for start, end := range ints.Words(text) {
			w.column++
			if breaks := bytes.Count(text[w.End:start], []byte("\n")); breaks > 0 {
				w.line, w.column = w.line+breaks, 0
			}
			w.Span, w.text = judge.Span{Start: start, End: end}, text[start:end]
			if !yield(w) {
				return
			}
		}
	}
}

// endOf is the span of what a text lacks.
func endOf(text []byte) judge.Span { return judge.Span{Start: len(text), End: len(text)} }

func (w word) number() (value float64, isNumber bool) {
	// ParseFloat alone would also take "inf", "nan" and hexadecimal.
	if len(bytes.TrimLeft(w.text, "0123456789+-.eE")) > 0 {
		return 0, false
	}
	value, err := strconv.ParseFloat(string(w.text), 64)
	return value, err == nil
}

// numbers returns the values of two words, if both have one.
func numbers(found, expected word) (x, y float64, areNumbers bool) {
	x, isNumber := found.number()
	y, areNumbers = expected.number()
	return x, y, isNumber && areNumbers
}

// isInteger is false of "-0", which only a real prints.
func (w word) isInteger() bool {
	digits := bytes.TrimPrefix(w.text, []byte("-"))
	return len(digits) > 0 && len(bytes.TrimLeft(digits, "0123456789")) == 0 && string(w.text) != "-0"
}

// row is the words of a line that isn't blank, or one word by itself.
type row []word

func rowsOf(text []byte, byWords bool) (rows []row) {
	for w := range wordsOf(text) {
		if byWords || w.column == 0 {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], w)
	}
	return rows
}

func (r row) span() judge.Span { return judge.Span{Start: r[0].Start, End: r[len(r)-1].End} }
