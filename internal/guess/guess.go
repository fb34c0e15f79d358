// Package guess writes a first format from sample inputs: docs/format.md.
//
// It looks for the layouts that fit the samples' lines, takes the one that leaves the least to
// chance, and gives each name narrow bounds that the samples obey.
package guess

import (
	"slices"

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
	Sample []byte // as programs get it
}

// From guesses a format, with comments in the given language. Its error is a *syntax.Mistake.
func From(sample []byte, lang wording.Lang) (Guess, error) {
	d, err := bestDraft([][]byte{sample}, thoroughWork)
	if err != nil {
		return Guess{}, err
	}
	tree := d.tree(lang)
	f, err := format.CompileTree(tree)
	if err != nil {
		return Guess{}, err
	}
	in, err := read.Read(read.WithBlankLines(f, sample), sample)
	if err != nil {
		return Guess{}, err
	}
	return Guess{Format: tree.String(), Sample: in.AsGiven(sample)}, nil
}

// bestDraft returns a format that reads all the samples.
func bestDraft(samples [][]byte, work int) (draft, error) {
	const mostSearched = 4
	if len(samples) == 0 {
		samples = [][]byte{nil} // which is refused as empty
	}
	var inputs [][][]token
	for _, sample := range samples {
		lines, err := split(sample)
		if err != nil {
			return draft{}, err
		}
		inputs = append(inputs, lines)
	}
	slices.SortStableFunc(inputs, func(a, b [][]token) int { return len(b) - len(a) })
	var layouts [][]*step
	for i, lines := range inputs[:min(len(inputs), mostSearched)] {
		layouts = append(layouts, findLayouts(lines, work>>i)...)
	}
	if len(inputs[0]) <= mostSteps {
		layouts = append(layouts, ragged(inputs))
	}
	readings := likeliest(layouts, inputs)
	if len(readings) == 0 {
		return draft{}, syntax.MistakeAt(0, both.Say("the sample is too irregular: no short layout fits all its lines"))
	}
	for _, r := range readings {
		for _, isLoose := range []bool{false, true} {
			d := draft{reading: r, names: r.chooseNames(names{}), samples: samples, hasLooseSpaces: isLoose}
			if d.fits() {
				return d.narrowed(), nil
			}
		}
	}
	return draft{}, syntax.MistakeAt(0, both.Say("the sample is too large or too varied for a format"))
}

// narrowed adds the properties that the samples have. The format's own reader tells which.
func (d draft) narrowed() draft {
	for _, choices := range d.likelyConstraints() {
		for _, lines := range choices {
			if narrower := d.with(lines); narrower.fits() {
				d = narrower
				break
			}
		}
	}
	return d
}

func (d draft) fits() bool {
	// What the user gets is the text, so that is what must compile.
	f, err := format.CompileTree(d.tree(wording.English))
	if err != nil || len(f.Warnings) > 0 {
		return false
	}
	return !slices.ContainsFunc(d.samples, func(sample []byte) bool {
		_, err := read.Read(f, sample)
		return err != nil
	})
}

var both wording.Both
