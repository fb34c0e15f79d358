package oracle

import (
	"bytes"
	"iter"
	"slices"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// comparison compares an output with the answer. Its zero value does so word by word, and exactly.
type comparison struct {
	compare    string // the setting
	ignoreCase bool
	isNear     func(found, expected word) bool // of words that aren't the same; it may be nil
}

// firstDifference returns nil if there is none.
func (c comparison) firstDifference(output, answer []byte) *judge.Difference {
	switch {
	case bytes.Equal(output, answer):
		return nil
	case c.compare == sheet.Lines:
		return c.byLines(output, answer)
	case c.compare == sheet.AnyOrder:
		return c.inAnyOrder(output, answer)
	default:
		return c.byWords(output, answer)
	}
}

func (c comparison) isSame(found, expected word) bool {
	// To EqualFold, all bytes that aren't UTF-8 are one letter.
	return bytes.Equal(found.text, expected.text) ||
		c.ignoreCase && utf8.Valid(expected.text) && bytes.EqualFold(found.text, expected.text) ||
		c.isNear != nil && c.isNear(found, expected)
}

func (c comparison) byWords(output, answer []byte) *judge.Difference {
	nextExpected, stop := iter.Pull(wordsOf(answer))
	defer stop()
	number := 1
	for found := range wordsOf(output) {
		expected, isLeft := nextExpected()
		if !isLeft {
			return &judge.Difference{Number: number, Output: found.Span, Answer: endOf(answer)}
		}
		if !c.isSame(found, expected) {
			return &judge.Difference{Number: number, Output: found.Span, Answer: expected.Span}
		}
		number++
	}
	missing, isLeft := nextExpected()
	if !isLeft {
		return nil
	}
	return &judge.Difference{Number: number, Output: endOf(output), Answer: missing.Span}
}

// line is a line without the spaces at its end.
type line struct {
	judge.Span
	words row
	gaps  [][]byte // before each word
}

// linesOf leaves out the blank lines at the end.
func linesOf(text []byte) (lines []line) {
	start := 0
	for whole := range bytes.Lines(bytes.TrimRightFunc(text, unicode.IsSpace)) {
		lines = append(lines, line{Span: judge.Span{Start: start, End: start}})
		start += len(whole)
	}
	for w := range wordsOf(text) {
		l := &lines[w.line]
		l.words, l.gaps, l.End = append(l.words, w), append(l.gaps, text[l.End:w.Start]), w.End
	}
	return lines
}

func (c comparison) byLines(output, answer []byte) *judge.Difference {
	found, expected := linesOf(output), linesOf(answer)
	isSame := func(a, b line) bool {
		return slices.EqualFunc(a.gaps, b.gaps, bytes.Equal) && slices.EqualFunc(a.words, b.words, c.isSame)
	}
	i := 0
	for i < min(len(found), len(expected)) && isSame(found[i], expected[i]) {
		i++
	}
	if i == max(len(found), len(expected)) {
		return nil
	}
	found, expected = append(found, line{Span: endOf(output)}), append(expected, line{Span: endOf(answer)})
	return &judge.Difference{IsOfLines: true, Number: i + 1, Output: found[i].Span, Answer: expected[i].Span}
}
