// Package guess writes a first format from one sample input: docs/format.md.
//
// It looks for the layouts that fit the sample's lines, takes the one that leaves the least to
// chance, and gives each name narrow bounds that the sample obeys.
package guess

import (
	"upsolve/internal/format"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/wording"
)

// MaxSampleBytes is the length of the longest sample.
const MaxSampleBytes = 8 << 20

// Guess is a format that parses without warnings, and reads the sample.
type Guess struct {
	Format string
	Sample []byte // as programs get it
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
	f := d.try(sample)
	if f == nil {
		return Guess{}, syntax.MistakeAt(0, both.Say("the sample is too large or too varied for a format"))
	}
	// The format's own reader tells whether the sample has a property.
	for _, choices := range d.likelyConstraints() {
		for _, constraint := range choices {
			narrower := d.with(constraint)
			if better := narrower.try(sample); better != nil {
				d, f = narrower, better
				break
			}
		}
	}
	in, err := read.Read(read.WithBlankLines(f, sample), sample)
	if err != nil {
		return Guess{}, err
	}
	return Guess{Format: d.tree().String(), Sample: in.AsGiven(sample)}, nil
}

// try returns nil unless the format fits the sample.
func (d draft) try(sample []byte) *model.Format {
	// What the user gets is the text, so that is what must compile.
	f, err := format.CompileTree(d.tree())
	if err != nil || len(f.Warnings) > 0 {
		return nil
	}
	_, err = read.Read(f, sample)
	if err != nil {
		return nil
	}
	return f
}

var both wording.Both
