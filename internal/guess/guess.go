// Package guess writes a first format from one sample input: docs/format.md.
//
// It looks for the layouts that fit the sample's lines, takes the one that leaves the least to
// chance, and gives each name narrow bounds that the sample obeys.
package guess

import (
	"upsolve/internal/format"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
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
