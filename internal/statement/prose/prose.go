package prose

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/reading"
)

const (
	maxReadings = 6
	maxAttempts = 16
	maxBytes    = 12_000 // of an Input section
	maxValues   = 100
)

// Read returns the ways to understand the Input section, likeliest first.
func Read(doc *document.Document) []reading.Reading {
	var sentences []*sentence
	size := 0
	for _, s := range doc.Sentences(document.Input) {
		if size += len(s.Text); size > maxBytes {
			return nil
		}
		next := parseSentence(s)
		if len(sentences) > 0 && starts(`<eachAlone>`, next.tokens) {
			sentences[len(sentences)-1].putPerLine()
		}
		sentences = append(sentences, next)
	}
	var readings []reading.Reading
	var seen []string
	plans := [][]bool{nil}
	for i := 0; i < min(len(plans), maxAttempts) && len(readings) < maxReadings; i++ {
		b := newBuilder(doc, sentences, plans[i])
		r, isRead := b.build()
		if text := outline(r); isRead && !slices.Contains(seen, text) {
			readings, seen = append(readings, r), append(seen, text)
		}
		plans = append(plans, b.doubts.otherPlans()...)
	}
	return readings
}

// outline tells readings apart.
func outline(r reading.Reading) string {
	text := (&syntax.File{Lines: r.Layout}).String()
	for _, name := range r.Names {
		if name.Length != nil {
			text += "len(" + name.Text + ") = " + syntax.ExprString(name.Length) + "\n"
		}
	}
	return text
}
