package read

import (
	"bytes"
	"slices"
	"strings"

	"upsolve/internal/format/model"
	"upsolve/internal/ints"
)

// eachRowUntil reads a list whose count isn't in the input, and then stores that count.
func (r *reader) eachRowUntil(l *model.List, until *model.Until, read func()) {
	t := &Table{List: l, Size: model.MaxValues}
	*r.Slot(l), r.Tables[l.ID] = t, t
	for r.flaw == nil && !r.isAtEndOf(l, until) {
		before := *r
		r.Rows[l.ID] = t.Rows
		r.row(t, read)
		// Blank lines at the input's end are rows only if they can be.
		if before.offset >= r.end && r.flaw != nil || r.flaw == nil && r.offset == before.offset {
			*r = before
			t.dropRow()
			break
		}
	}
	if r.flaw == nil {
		t.Size = int64(t.Rows)
		r.store(until.Count, t.Size)
		counts, place := r.Find(until.Count)
		counts.Marks[place] = max(min(counts.Marks[place], int32(r.end)), 1) // on the list's last line, not below it
	}
}

func (r *reader) isAtEndOf(l *model.List, until *model.Until) bool {
	switch {
	case l.IsArray && len(until.Mark) > 0:
		word := r.goToWord()
		return len(word) == 0 || string(word) == until.Mark[0]
	case l.IsArray:
		mayBeEmpty := r.isInLine || r.format.Domains[until.Count.ID].Low.Sign() <= 0
		return mayBeEmpty && r.skipSpaces() || len(r.goToWord()) == 0
	case len(until.Mark) > 0:
		return r.offset >= r.end || r.isMarkNext(l, until.Mark)
	default:
		return r.offset >= len(r.text)
	}
}

// isMarkNext passes over blank lines, unless they may be rows.
func (r *reader) isMarkNext(l *model.List, mark []string) bool {
	rest := r.text[r.offset:]
	if !l.MayBeBlank {
		rest = bytes.TrimLeftFunc(rest, ints.IsBlank)
	}
	return startsWithLine(rest, mark)
}

// startsWithLine takes 0.00 for 0, as a program that reads numbers does.
func startsWithLine(text []byte, words []string) bool {
	line, _, _ := bytes.Cut(text, []byte("\n"))
	isSame := func(a, b string) bool { return withoutLastZeros(a) == withoutLastZeros(b) }
	return bytes.Contains(line, []byte(withoutLastZeros(words[0]))) &&
		slices.EqualFunc(strings.FieldsFunc(string(line), ints.IsBlank), words, isSame)
}

// StartsWithMark reports whether the present row of a list would be taken for the line that ends the list.
func (at *Cursor) StartsWithMark(l *model.List) bool {
	if l.Marked == nil {
		return false
	}
	w := writer{Cursor: at, in: &Input{}}
	for _, line := range l.Marked.Block {
		w.block([]*model.Line{line})
		if start := bytes.TrimLeftFunc(w.in.Text, ints.IsBlank); len(start) > 0 {
			return startsWithLine(start, l.Marked.Until.Mark)
		}
	}
	return false
}
