// Package statement reads a problem's statement: docs/statements.md.
package statement

import (
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/sheet"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/paste"
	"upsolve/internal/statement/settings"
	"upsolve/internal/wording"
)

// MaxBytes is the length of the longest paste. A page that is saved with its rendered formulas is large.
const MaxBytes = 2 << 20

// maxTextBytes is the length of the longest statement without its markup. It keeps reading quick.
const maxTextBytes = 256 << 10

// Statement is what a paste says.
type Statement struct {
	// Sheet has the statement as it is kept, the title, the format, the settings and the samples.
	// It lacks a format if none reads every sample.
	Sheet    sheet.Sheet
	Document *document.Document
	Summary  []Line
}

// Line is one thing that was read.
type Line struct {
	Part     string // of the sheet: the title, a setting, or the format
	Text     string // the value, or the lines of the format
	Sentence string // that it came from, with $TeX$; empty if it was guessed from the samples
}

// Read takes text, Markdown, TeX or HTML. Its error, a *syntax.Mistake, says why that is no statement.
func Read(pasted []byte, lang wording.Lang) (*Statement, error) {
	if len(pasted) > MaxBytes {
		return nil, syntax.MistakeAt(0, both.Say("a statement may be at most {0} MiB long", MaxBytes>>20))
	}
	kept := paste.Text(string(ints.Decode(pasted)))
	if strings.TrimFunc(kept, ints.IsBlank) == "" {
		return nil, syntax.MistakeAt(0, both.Say("the statement is empty"))
	}
	if len(kept) > maxTextBytes {
		return nil, syntax.MistakeAt(0, both.Say("a statement's text may be at most {0} KiB long", maxTextBytes>>10),
			both.Say("Paste one problem, and leave out any very large sample"))
	}
	doc := document.Parse(paste.Markdown(kept))
	if !doc.IsStatement() {
		return nil, syntax.MistakeAt(0,
			both.Say("this doesn't look like a statement: it has no section on the input, and no sample"),
			both.Say("Copy the problem's whole page, from its title to its last sample"))
	}

	s := &Statement{Document: doc}
	parts := map[string]string{sheet.Statement: kept, sheet.Title: doc.Title}
	if doc.Title != "" {
		s.Summary = append(s.Summary, Line{Part: sheet.Title, Text: doc.Title, Sentence: doc.Title})
	}
	for _, setting := range settings.Read(doc) {
		parts[setting.Part] = setting.Text
		s.Summary = append(s.Summary, Line{Part: setting.Part, Text: setting.Text, Sentence: setting.Sentence.Text})
	}
	if parts[sheet.Interactive] == sheet.Yes {
		doc.Samples, doc.Joined = nil, nil // they are dialogues, and say nothing of the hidden input
	} else if d := choose(doc, newJury(doc.Samples, doc.Joined)); d != nil {
		parts[sheet.Format] = d.text(lang)
		s.Summary = append(s.Summary, d.summary()...)
		doc.Samples, doc.Joined = append(doc.Samples, d.parted...), nil
	}
	samples := doc.Samples[:min(len(doc.Samples), sheet.MaxSamples)]
	for i, sample := range samples {
		input, answer := sheet.SampleNames(i + 1)
		parts[input], parts[answer] = sample.Input, sample.Answer
	}
	s.Sheet = sheet.Of(func(name string) string { return parts[name] }, len(samples))
	return s, nil
}

var both wording.Both
