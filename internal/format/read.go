package format

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/ints"
	"upsolve/solver"
)

// Read reads an input, as people save or paste one: spaces, blank lines, line ends and a byte-order
// mark don't matter. Its error is a *Mistake.
func (f *Format) Read(data []byte) (*Input, error) {
	if len(data) > MaxTestBytes {
		return nil, mistakeAt(0, both.Say("a test may be at most {0} MB long", "тест не может быть длиннее {0} МБ", MaxTestBytes>>20))
	}
	root := newRoot(f)
	r := reader{cursor: f.newCursor(root, &effort{allowed: mostWork}), text: ints.Decode(data)}
	if r.block(f.layout); r.flaw == nil {
		r.expectNoMore()
	}
	// A value out of its bounds comes first, and is often why the rest didn't fit.
	found := f.check(root, r.flaw != nil)
	if found == nil {
		found = r.flaw
	}
	if found == nil {
		return f.newInput(root), nil
	}
	line, _ := ints.Locate(r.text, min(found.offset, len(r.text)))
	return nil, mistakeAt(line, found.cause)
}

// flaw is where and why an input doesn't obey its format.
type flaw struct {
	offset int
	cause  solver.Phrase
	source source
}

type reader struct {
	*cursor
	text     []byte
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

func (r *reader) block(lines []*line) {
	for _, l := range lines {
		switch {
		case r.flaw != nil:
		case l.repeat != nil:
			r.eachRow(l.repeat, func() { r.block(l.block) })
		case l.choice != nil:
			r.oneOf(l)
		default:
			r.line(l)
		}
	}
}

func (r *reader) count(more int) {
	if r.values += more; r.values > MaxValues {
		r.fail(both.Say("a test may have at most {0} values", "в тесте может быть не больше {0} значений", MaxValues))
	}
}

func (r *reader) eachRow(l *list, read func()) {
	if *r.slot(l) == nil {
		size, isThere := r.eval(l.count)
		if !isThere || r.isUndefined || size.sign() < 0 {
			r.fail(both.Say("the count {0} is negative, or has no value", "количество {0} отрицательно или не определено", shown(l.countText)))
			return
		}
		*r.slot(l) = &table{list: l, size: size.clamped()}
	}
	t := r.enter(l)
	for r.rows[l.id] = 0; int64(r.rows[l.id]) < t.size && r.flaw == nil; r.rows[l.id]++ {
		if r.rows[l.id] == t.rows {
			t.addRow()
		}
		before := r.values
		if read(); r.values == before {
			r.count(1)
		}
	}
}

func (r *reader) oneOf(head *line) {
	word := r.peekWord()
	starts := make([]string, 0, 4)
	for i, l := range head.block {
		if l.items[0].literal == string(word) {
			r.store(head.choice, int64(i))
			r.line(l)
			return
		}
		starts = append(starts, l.items[0].literal)
	}
	if len(word) == 0 {
		r.missing(strings.Join(starts, " / "))
		return
	}
	r.fail(both.Say("the line starts with “{0}”, and not with one of: {1}", "строка начинается с «{0}», а должна с одного из: {1}", shown(string(word)), shown(strings.Join(starts, ", "))))
}

func (r *reader) line(l *line) {
	for _, it := range l.items {
		switch {
		case r.flaw != nil:
			return
		case it.cell == nil:
			r.literal(it.literal)
		case it.isArray:
			r.eachRow(it.cell.list, func() { r.value(it.cell) })
		default:
			r.value(it.cell)
		}
	}
	if r.flaw == nil {
		r.endLine()
	}
}

func (r *reader) endLine() {
	switch isAtEnd := r.isAtLineEnd(); {
	case isAtEnd:
		r.offset = min(r.offset+1, len(r.text))
	case r.isInLine:
		r.fail(both.Say("the line should end before “{0}”", "строка должна закончиться перед «{0}»", shown(string(r.peekWord()))))
	}
	r.isInLine = false
}

// isAtLineEnd first passes over spaces.
func (r *reader) isAtLineEnd() bool {
	for r.offset < len(r.text) && r.text[r.offset] != '\n' {
		letter, size := utf8.DecodeRune(r.text[r.offset:])
		if !isBlank(letter) {
			return false
		}
		r.offset += size
	}
	return true
}

func isBlank(r rune) bool { return unicode.IsSpace(r) || ints.IsZeroWidth(r) }

// peekWord goes to the next word, and returns it. Only at the start of a line may it pass blank lines.
func (r *reader) peekWord() []byte {
	for r.isAtLineEnd() && !r.isInLine && r.offset < len(r.text) {
		r.offset++
	}
	rest := r.text[r.offset:]
	if end := bytes.IndexFunc(rest, isBlank); end >= 0 {
		return rest[:end]
	}
	return rest
}

func (r *reader) pass(word []byte) {
	r.offset, r.isInLine = r.offset+len(word), r.isInLine || len(word) > 0
}

func (r *reader) missing(what string) {
	if r.isInLine {
		r.fail(both.Say("the line ends before {0}", "строка кончается, а ещё нужно {0}", shown(what)))
		return
	}
	r.offset = len(bytes.TrimRightFunc(r.text, isBlank)) + 1
	r.fail(both.Say("the input ends before {0}", "входные данные кончаются, а ещё нужно {0}", shown(what)))
}

func (r *reader) literal(expected string) {
	switch word := r.peekWord(); {
	case len(word) == 0:
		r.missing(expected)
	case string(word) != expected:
		r.fail(both.Say("expected “{0}”, found “{1}”", "ожидалось «{0}», а стоит «{1}»", shown(expected), shown(string(word))))
	default:
		r.count(1)
		r.pass(word)
	}
}

func (r *reader) store(c *cell, value int64) {
	t, place := r.find(c)
	t.numbers[place], t.marks[place] = value, int32(r.offset+1)
}

func (r *reader) value(c *cell) {
	if c.kind == wordCell && !c.isNeverEmpty {
		if s := r.shapeOf(c.pattern); s.longest == 0 || s.shortest == 0 && r.isAtLineEnd() {
			r.store(c, 0)
			return
		}
	}
	word := r.peekWord()
	switch {
	case len(word) == 0:
		r.missing(r.nameOf(c))
	case c.kind == wordCell:
		length := utf8.RuneCount(word)
		r.store(c, int64(length))
		t, place := r.find(c)
		t.words[place] = string(word)
		r.count(length)
	default:
		r.integer(c, word)
	}
	r.pass(word)
}

func (r *reader) integer(c *cell, word []byte) {
	value, err := strconv.ParseInt(string(word), 10, 64)
	digits := bytes.TrimPrefix(word, []byte("-"))
	switch {
	case errors.Is(err, strconv.ErrRange):
		r.fail(both.Say("{0} = {1} doesn't fit a 64-bit integer", "{0} = {1} не помещается в 64-битное целое", r.nameOf(c), shown(string(word))))
	case err != nil:
		r.fail(both.Say("{0} must be an integer, and is “{1}”", "{0} должно быть целым числом, а стоит «{1}»", r.nameOf(c), shown(string(word))))
	case digits[0] == '+' || digits[0] == '0' && len(word) > 1:
		r.fail(both.Say("{0} is written as “{1}”, and not as {2}", "{0} записано как «{1}», а не как {2}", r.nameOf(c), shown(string(word)), strconv.FormatInt(value, 10)))
	default:
		r.store(c, value)
		r.count(1)
	}
}

func (r *reader) expectNoMore() {
	if word := r.peekWord(); len(word) > 0 {
		r.fail(both.Say("the input should end before “{0}”", "входные данные должны закончиться перед «{0}»", shown(string(word))))
	}
}

// nameOf gives an array's value its place, from 1.
func (at *cursor) nameOf(c *cell) string {
	if c.list.isArray && c.isValue() {
		return shown(c.name) + "[" + strconv.Itoa(at.rows[c.list.id]+1) + "]"
	}
	return shown(c.name)
}
