// Package guess writes a first format from one sample input: docs/format.md.
//
// It looks for the layouts that fit the sample's lines, takes the one that leaves the least to
// chance, and gives each name narrow bounds that the sample obeys.
package guess

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/internal/format"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/wording"
)

// MaxSampleBytes is the length of the longest sample.
const MaxSampleBytes = 8 << 20

// Guess is a format that parses without warnings, and reads the sample.
type Guess struct {
	Format string
	Sample []byte // laid out as the format says
}

// From guesses a format, with comments in the given language. Its error is a *syntax.Mistake.
func From(sample []byte, lang wording.Lang) (Guess, error) {
	lines, err := split(sample)
	if err != nil {
		return Guess{}, err
	}
	best := likeliest(findLayouts(lines), lines)
	if best == nil {
		return Guess{}, syntax.MistakeAt(0, both.Say("the sample is too irregular: no short layout fits all its lines"))
	}
	d := newDraft(best, lang)
	guess, fits := d.try(sample)
	if !fits {
		return Guess{}, syntax.MistakeAt(0, both.Say("the sample is too large or too varied for a format"))
	}
	// The format's own reader tells whether the sample has a property.
	for _, choices := range d.likelyConstraints() {
		for _, constraint := range choices {
			narrower := d.with(constraint)
			if better, fits := narrower.try(sample); fits {
				d, guess = narrower, better
				break
			}
		}
	}
	return guess, nil
}

func (d draft) try(sample []byte) (guess Guess, fits bool) {
	// What the user gets is the text, so that is what must compile.
	text := d.tree().String()
	f, err := format.Compile([]byte(text))
	if err != nil || len(f.Warnings) > 0 {
		return Guess{}, false
	}
	in, err := read.Read(f, sample)
	if err != nil {
		return Guess{}, false
	}
	return Guess{Format: text, Sample: in.Text}, true
}

var both wording.Both

// token is a value of the sample.
type token struct {
	text      string
	number    int64
	isInteger bool // of 64 bits, and written as a judge would
}

func newToken(text string) token {
	if text[0] > '9' {
		return token{text: text}
	}
	number, err := strconv.ParseInt(text, 10, 64)
	return token{text: text, number: number, isInteger: err == nil && strconv.FormatInt(number, 10) == text}
}

func (t *token) looksNumeric() bool {
	return t.isInteger || strings.Trim(t.text, "+-.0123456789") == "" && strings.ContainsAny(t.text, "0123456789")
}

// split returns the lines that aren't blank.
func split(sample []byte) (lines [][]token, err error) {
	if len(sample) > MaxSampleBytes {
		return nil, syntax.MistakeAt(0, both.Say("a sample may be at most {0} MB long", MaxSampleBytes>>20))
	}
	number := 0
	for text := range strings.Lines(string(ints.Decode(sample))) {
		number++
		if i := strings.IndexFunc(text, isUnreadable); i >= 0 {
			r, _ := utf8.DecodeRuneInString(text[i:])
			return nil, syntax.MistakeAt(number, both.Say(
				"the sample has the character {0}, so it isn't plain text in UTF-8", wording.Visible(string(r))))
		}
		if words := strings.FieldsFunc(text, ints.IsBlank); len(words) > 0 {
			line := make([]token, len(words))
			for i, word := range words {
				line[i] = newToken(word)
			}
			lines = append(lines, line)
		}
	}
	if len(lines) == 0 {
		return nil, syntax.MistakeAt(0, both.Say("the sample is empty"))
	}
	return lines, nil
}

func isUnreadable(r rune) bool {
	return r == utf8.RuneError || !unicode.IsGraphic(r) && !ints.IsBlank(r)
}
