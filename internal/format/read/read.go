// Package read turns a text into an Input, and checks an input against its format, whoever made it.
package read

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// Read reads an input, as people save or paste one: spaces, blank lines, line ends and a byte-order
// mark don't matter. Its error is a *Mistake.
func Read(f *model.Format, data []byte) (*Input, error) {
	if len(data) > model.MaxTestBytes {
		return nil, syntax.MistakeAt(0, both.Say("a test may be at most {0} MB long", model.MaxTestBytes>>20))
	}
	root := NewRoot(f)
	r := reader{Cursor: NewCursor(f, root, &model.Budget{Limit: model.MaxWork}), format: f, text: ints.Decode(data)}
	r.end = len(bytes.TrimRightFunc(r.text, ints.IsBlank))
	r.block(f.Layout)
	if r.flaw == nil {
		r.expectNoMore()
	}
	// A value out of its bounds comes first, and is often why the rest didn't fit.
	found := firstFlaw(f, root, r.flaw != nil)
	if found == nil {
		found = r.flaw
	}
	if found == nil {
		return newInput(f, root), nil
	}
	line, _ := ints.Locate(r.text, min(found.offset, len(r.text)))
	return nil, syntax.MistakeAt(line, found.cause)
}

// flaw is where and why an input doesn't obey its format.
type flaw struct {
	offset int
	cause  solver.Phrase
	source model.Source
}

type reader struct {
	*Cursor
	format   *model.Format
	text     []byte
	end      int // of the text's last value
	offset   int
	isInLine bool // some of the layout's present line has been read
	values   int
	flaw     *flaw
}

func (r *reader) fail(cause solver.Phrase) {
	if r.flaw == nil {
		r.flaw = &flaw{offset: r.offset, cause: cause}
	}
}

func (r *reader) block(lines []*model.Line) {
	for _, l := range lines {
		switch {
		case r.flaw != nil:
		case l.Repeat != nil:
			r.eachRow(l.Repeat, l.Until, func() { r.block(l.Block) })
		case l.Choice != nil:
			r.oneOf(l)
		default:
			r.line(l)
		}
	}
}

func (r *reader) count(more int) {
	r.values += more
	if r.values > model.MaxValues {
		r.fail(both.Say("a test may have at most {0} values", model.MaxValues))
	}
}

func (r *reader) eachRow(l *model.List, until *model.Until, read func()) {
	if until != nil {
		r.eachRowUntil(l, until, read)
		return
	}
	if *r.Slot(l) == nil {
		size, isThere := r.Eval(l.Count)
		if !isThere || r.isUndefined || size.Sign() < 0 {
			r.fail(both.Say("the count {0} is negative, or has no value", syntax.Shown(l.CountText)))
			return
		}
		*r.Slot(l) = &Table{List: l, Size: size.Clamped()}
	}
	t := r.enter(l)
	for r.Rows[l.ID] = 0; int64(r.Rows[l.ID]) < t.Size && r.flaw == nil; r.Rows[l.ID]++ {
		r.row(t, read)
	}
}

func (r *reader) row(t *Table, read func()) {
	if r.Rows[t.List.ID] == t.Rows {
		t.AddRow()
	}
	before := r.values
	read()
	if r.values == before {
		r.count(1)
	}
}

func (r *reader) oneOf(head *model.Line) {
	word := r.goToWord()
	starts := make([]string, 0, 4)
	for i, l := range head.Block {
		if l.Items[0].Literal == string(word) {
			r.store(head.Choice, int64(i))
			r.line(l)
			return
		}
		starts = append(starts, l.Items[0].Literal)
	}
	if len(word) == 0 {
		r.missing(strings.Join(starts, " / "))
		return
	}
	r.fail(both.Say("the line starts with “{0}”, and not with one of: {1}",
		syntax.Shown(string(word)), syntax.Shown(strings.Join(starts, ", "))))
}

func (r *reader) line(l *model.Line) {
	for _, it := range l.Items {
		switch {
		case r.flaw != nil:
			return
		case it.Cell == nil:
			r.literal(it.Literal)
		case it.Cell.List.IsArray:
			r.eachRow(it.Cell.List, it.Until, func() { r.value(it.Cell) })
		default:
			r.value(it.Cell)
		}
	}
	if r.flaw == nil {
		r.endLine()
	}
}

func (r *reader) endLine() {
	isAtEnd := r.skipSpaces()
	switch {
	case isAtEnd:
		r.offset = min(r.offset+1, len(r.text))
	case r.isInLine:
		r.fail(both.Say("the line should end before “{0}”", syntax.Shown(string(r.goToWord()))))
	}
	r.isInLine = false
}

// skipSpaces reports whether the line ends after them.
func (r *reader) skipSpaces() bool {
	for r.offset < len(r.text) && r.text[r.offset] != '\n' {
		letter, size := utf8.DecodeRune(r.text[r.offset:])
		if !ints.IsBlank(letter) {
			return false
		}
		r.offset += size
	}
	return true
}

// goToWord returns the next word, and stops before it. Only at the start of a line may it pass blank lines.
func (r *reader) goToWord() []byte {
	for r.skipSpaces() && !r.isInLine && r.offset < len(r.text) {
		r.offset++
	}
	rest := r.text[r.offset:]
	if end := bytes.IndexFunc(rest, ints.IsBlank); end >= 0 {
		return rest[:end]
	}
	return rest
}

func (r *reader) pass(word []byte) {
	r.offset, r.isInLine = r.offset+len(word), r.isInLine || len(word) > 0
}

func (r *reader) missing(what string) {
	if r.isInLine {
		r.fail(both.Say("the line ends before {0}", syntax.Shown(what)))
		return
	}
	r.offset = r.end + 1
	r.fail(both.Say("the input ends before {0}", syntax.Shown(what)))
}

func (r *reader) literal(expected string) {
	word := r.goToWord()
	switch {
	case len(word) == 0:
		r.missing(expected)
	case string(word) != expected:
		r.fail(both.Say("expected “{0}”, found “{1}”", syntax.Shown(expected), syntax.Shown(string(word))))
	default:
		r.count(1)
		r.pass(word)
	}
}

func (r *reader) store(c *model.Cell, value int64) {
	t, place := r.Find(c)
	t.Numbers[place], t.Marks[place] = value, int32(r.offset+1)
}

func (r *reader) storeWord(c *model.Cell, word string) {
	length := utf8.RuneCountInString(word)
	r.store(c, int64(length))
	t, place := r.Find(c)
	t.Words[place] = word
	r.count(length)
}

func (r *reader) value(c *model.Cell) {
	if c.HasSpaces() {
		r.restOfLine(c)
		return
	}
	if c.IsWord() && !c.IsNeverEmpty {
		s := r.ShapeOf(c.Pattern)
		if s.Longest == 0 || s.Shortest == 0 && r.skipSpaces() {
			r.store(c, 0)
			return
		}
	}
	word := r.goToWord()
	switch {
	case len(word) == 0:
		r.missing(r.nameOf(c))
	case c.IsWord():
		r.storeWord(c, string(word))
	case c.IsReal():
		r.real(c, string(word))
	default:
		r.integer(c, word)
	}
	r.pass(word)
}

func (r *reader) integer(c *model.Cell, word []byte) {
	value, err := strconv.ParseInt(string(word), 10, 64)
	digits := bytes.TrimPrefix(word, []byte("-"))
	switch {
	case errors.Is(err, strconv.ErrRange):
		r.fail(both.Say("{0} = {1} doesn't fit a 64-bit integer", r.nameOf(c), syntax.Shown(string(word))))
	case err != nil:
		r.fail(both.Say("{0} must be an integer, and is “{1}”", r.nameOf(c), syntax.Shown(string(word))))
	case digits[0] == '+' || digits[0] == '0' && len(word) > 1:
		r.fail(both.Say("{0} is written as “{1}”, and not as {2}",
			r.nameOf(c), syntax.Shown(string(word)), strconv.FormatInt(value, 10)))
	default:
		r.store(c, value)
		r.count(1)
	}
}

func (r *reader) expectNoMore() {
	word := r.goToWord()
	if len(word) > 0 {
		r.fail(both.Say("the input should end before “{0}”", syntax.Shown(string(word))))
	}
}

// nameOf gives an array's value its place, from 1.
func (at *Cursor) nameOf(c *model.Cell) string {
	isOfLayout := c.IsValue() || c.Of != nil && c.Name == c.Of.Name
	if c.List.IsArray && isOfLayout || c.Kind == model.EarlierCell {
		return syntax.Shown(c.Name) + "[" + strconv.Itoa(at.Rows[c.List.ID]+1-c.Distance) + "]"
	}
	return syntax.Shown(c.Name)
}

var both wording.Both
