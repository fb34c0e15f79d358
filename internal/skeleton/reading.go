package skeleton

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/model"
	"upsolve/internal/sheet"
)

// A value of the whole input, or of a case, is a plain variable. One in a repeat is kept in a list, as the format has
// it: u[i] is the u of row i. Where a line of a "one of" lacks a name, that is 0 or empty.

// choice says which lines of a "one of" have a value.
type choice struct {
	kind   *model.Cell
	starts []string
}

func (w *writer) block(lines []*model.Line) {
	for _, l := range lines {
		switch {
		case l == w.cases:
			w.eachCase(l)
			return // only a closing line can follow
		case l.Repeat != nil:
			w.repeat(l)
		case l.Choice != nil:
			w.oneOf(l)
			w.endLine()
		default:
			w.items(l.Items, 0)
			w.endLine()
		}
	}
}

func (w *writer) endLine() {
	if w.marksLineEnds {
		w.statement("call", "end_line()")
	}
}

func (w *writer) eachCase(l *model.Line) {
	var head string
	if l.Until != nil {
		head = w.fill("while", w.hasRow(l))
	} else {
		count := w.expr(l.Repeat.Count).text
		head = w.fill("for cases", count)
		if w.role == sheet.Interactor {
			w.write(w.fill("call", "say("+count+")") + "  " +
				w.comment(w.lang.Say("unless the judge doesn't tell the number of cases")))
		}
	}
	w.within(head, func() {
		if l.Until != nil {
			w.statement("increment", "case_number")
		}
		w.block(l.Block)
		w.ownCode()
	})
}

func (w *writer) repeat(l *model.Line) {
	for _, c := range valuesIn(l.Block) {
		w.store(c, l.Repeat.Parent, "")
	}
	if l.Until == nil {
		w.rows[l.Repeat] = w.names.index(l.Repeat)
		w.within(w.fill("for", w.rows[l.Repeat], w.expr(l.Repeat.Count).text), func() { w.block(l.Block) })
		return
	}
	w.storeValue(l.Until.Count, "0")
	w.rows[l.Repeat] = w.value(l.Until.Count)
	w.within(w.fill("while", w.hasRow(l)), func() {
		w.block(l.Block)
		w.statement("increment", w.rows[l.Repeat])
	})
}

// hasRow is the condition of a repeat with "until".
func (w *writer) hasRow(l *model.Line) string {
	mark := strconv.Quote(strings.Join(l.Until.Mark, " "))
	switch isMarked, mayBeBlank := len(l.Until.Mark) > 0, l.Repeat.MayBeBlank; {
	case isMarked && mayBeBlank:
		return "this_line() != " + mark
	case isMarked:
		return "next_line() != " + mark
	case mayBeBlank:
		return "has_lines()"
	default:
		return "has_words()"
	}
}

func (w *writer) oneOf(head *model.Line) {
	w.storeValue(head.Choice, "read_word()")
	for _, c := range valuesIn(head.Block) {
		w.store(c, head.Choice.List, "")
	}
	w.isInChoice = true
	for _, l := range head.Block {
		start := l.Items[0].Literal
		for _, c := range valuesIn([]*model.Line{l}) {
			w.choices[c] = choice{head.Choice, append(w.choices[c].starts, start)}
		}
		if len(l.Items) > 1 {
			w.within(w.fill("if", w.isKind(head.Choice, start)), func() { w.items(l.Items, 1) })
		}
	}
	w.isInChoice = false
}

func (w *writer) isKind(kind *model.Cell, start string) string {
	return w.value(kind) + " == " + strconv.Quote(start)
}

func (w *writer) items(items []model.Item, from int) {
	for i, it := range items[from:] {
		c := it.Cell
		if c == nil {
			w.write(w.fill("call", "read_word()") + "  " + w.comment(strconv.Quote(it.Literal)))
			continue
		}
		if from+i == 0 && endsWithLine(w.format, it) && !mayBeEmpty(w.format, it) {
			w.statement("call", "skip_empty_lines()")
		}
		switch {
		case it.Until != nil:
			w.arrayUntil(c, it.Until)
		case c.List.IsArray:
			w.store(c, c.List.Parent, w.fill("array", readerOf(c), w.expr(c.List.Count).text))
		case c.HasSpaces():
			w.storeValue(c, "read_line()")
		case mayBeEmpty(w.format, it):
			w.storeValue(c, "read_word_if_any()")
		default:
			w.storeValue(c, readerOf(c)+"()")
		}
	}
}

func (w *writer) arrayUntil(c *model.Cell, until *model.Until) {
	if !w.isInChoice {
		w.store(c, c.List.Parent, "")
	}
	array, goesOn := w.variable(c, c.List.Parent), "line_goes_on()"
	if len(until.Mark) > 0 {
		goesOn = "next_word() != " + strconv.Quote(until.Mark[0])
	}
	w.within(w.fill("while", goesOn), func() { w.statement("append", array, readerOf(c)+"()") })
	w.storeValue(until.Count, "len("+array+")")
}

func readerOf(c *model.Cell) string { return "read_" + typeNameOf(c) }

func typeNameOf(c *model.Cell) string {
	switch {
	case c.IsReal():
		return "real"
	case c.IsInteger():
		return "int"
	default:
		return "word"
	}
}

// isKept reports whether the values of all of a list's rows are there at once.
func (w *writer) isKept(l *model.List) bool {
	return l.Parent != nil && (w.cases == nil || l != w.cases.Repeat)
}

// variable is what the present row of a list has of a value: the value itself, or a list of them.
func (w *writer) variable(c *model.Cell, in *model.List) string {
	var subscripts []string
	for l := in; w.isKept(l); l = l.Parent {
		subscripts = append(subscripts, "["+w.rows[l]+"]")
	}
	slices.Reverse(subscripts)
	return w.names.of[c] + strings.Join(subscripts, "")
}

func (w *writer) value(c *model.Cell) string { return w.variable(c, c.List) }

func (w *writer) storeValue(c *model.Cell, value string) { w.store(c, c.List, value) }

// store gives the present row of a list its variable. No value stands for 0, or for an empty word or list.
func (w *writer) store(c *model.Cell, in *model.List, value string) {
	typeName, empty := w.forms[typeNameOf(c)], w.forms["empty "+typeNameOf(c)]
	for range c.List.Depth - in.Depth {
		typeName, empty = w.fill("list", typeName), w.forms["empty list"]
	}
	if value == "" {
		value = empty
	}
	switch {
	case w.isInChoice:
		w.statement("assign", w.variable(c, in), value)
	case w.isKept(in):
		w.statement("append", w.variable(c, in.Parent), value)
	case value == w.forms["empty list"]:
		w.statement("declare list", typeName, w.names.of[c])
	default:
		w.statement("declare", typeName, w.names.of[c], value)
	}
}
