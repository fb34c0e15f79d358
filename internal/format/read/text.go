package read

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/model"
	"upsolve/internal/ints"
)

// restOfLine reads a word that may have spaces.
func (r *reader) restOfLine(c *model.Cell) {
	shape := r.ShapeOf(c.Pattern)
	if !r.isInLine {
		r.offset = bytes.LastIndexByte(r.text[:r.offset], '\n') + 1 // looking ahead may have passed its first spaces
	} else if r.offset < len(r.text) && r.text[r.offset] != '\n' {
		_, size := utf8.DecodeRune(r.text[r.offset:])
		r.offset += size
	}
	for {
		line, _, hasNext := bytes.Cut(r.text[r.offset:], []byte("\n"))
		text, fits := r.fitting(string(line), shape)
		switch {
		case fits || strings.TrimFunc(text, ints.IsBlank) != "":
			r.storeWord(c, text)
			r.pass(line)
		case r.isInLine || !hasNext:
			r.missing(r.nameOf(c))
		default:
			r.offset += len(line) + 1
			continue
		}
		return
	}
}

// fitting returns a line as it is, unless it fits its pattern only without what an editor or a paste adds.
func (r *reader) fitting(line string, shape *Shape) (text string, fits bool) {
	plain := strings.Map(plainBlank, line)
	texts := []string{line, plain, strings.TrimRight(plain, " \t"), strings.Trim(plain, " \t")}
	r.Limit += model.WorkPerValue * len(line)
	i := slices.IndexFunc(slices.Compact(texts), func(text string) bool { return shape.Matches(text, r.Budget) })
	return texts[max(i, 0)], i >= 0
}

// measure gives a LetterCell, a TallyCell or a MatchCell.
func (at *Cursor) measure(c *model.Cell) (value int64, isThere bool) {
	if at.markOf(c.Of) == 0 || c.Other != nil && at.markOf(c.Other) == 0 {
		return 0, false
	}
	word := at.word(c.Of)
	switch c.Kind {
	case model.LetterCell:
		place, _ := at.Eval(c.Place)
		return letterAt(word, at.number(c.Of), place.Clamped())
	case model.TallyCell:
		at.Work += len(word) / lettersPerStep
		return int64(strings.Count(word, c.Sought)), true
	}
	if word == at.Twin(c) {
		return 1, true
	}
	return 0, true
}

const lettersPerStep = 64

// Twin returns the word with which a MatchCell compares its own.
func (at *Cursor) Twin(match *model.Cell) string {
	if match.Other != nil {
		return at.word(match.Other)
	}
	return match.Sought
}

func letterAt(word string, length, place int64) (code int64, isThere bool) {
	switch {
	case place < 1 || place > length:
		return 0, false
	case int64(len(word)) == length:
		return int64(word[place-1]), true
	default:
		return int64([]rune(word)[place-1]), true
	}
}

// Misspelt returns the place, from 1, of the first letter that breaks a spelling; or 0. Brackets that are left open
// break it at the last letter.
func Misspelt(word []rune, s *model.Spelling) int {
	var awaited []rune
	for i, letter := range word {
		pair := slices.Index(s.Openers, letter)
		switch {
		case s.Kind != model.Brackets:
			if i > 0 && !s.Kind.Allows(word[i-1], letter) {
				return i + 1
			}
		case pair >= 0:
			awaited = append(awaited, s.Closers[pair])
		case len(awaited) > 0 && awaited[len(awaited)-1] == letter:
			awaited = awaited[:len(awaited)-1]
		case s.IsBracket(letter):
			return i + 1
		}
	}
	if len(awaited) > 0 {
		return len(word)
	}
	return 0
}
