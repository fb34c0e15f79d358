// Package prose reads the layout of an input from sentences such as "The first line contains two integers n and m".
//
// A sentence is cut into passages. Each has a place ("each of the next n lines") and groups of values ("two integers u
// and v"). A builder then lays the passages out in order. It runs again for each doubt that it met, and decides that
// one the other way, so that the samples can choose.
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

// doubts decides a builder's doubts, in the order in which it meets them.
type doubts struct {
	plan    []bool // which of the first ones go the less likely way
	met     int
	decided map[habit]bool
}

// either returns the likelier answer, unless the plan says otherwise.
func (d *doubts) either(likelier bool) bool {
	d.met++
	return likelier != (d.met <= len(d.plan) && d.plan[d.met-1])
}

// habit is a doubt that a statement settles the same way each time.
type habit struct {
	about    string
	likelier bool
}

// alike is either, for a habit.
func (d *doubts) alike(about string, likelier bool) bool {
	h := habit{about, likelier}
	if _, isDecided := d.decided[h]; !isDecided {
		d.decided[h] = d.either(likelier)
	}
	return d.decided[h]
}

// otherPlans returns those that turn one more doubt, after the planned ones.
func (d *doubts) otherPlans() [][]bool {
	var plans [][]bool
	for kept := range min(d.met-len(d.plan), maxAttempts) {
		plans = append(plans, slices.Concat(d.plan, make([]bool, kept), []bool{true}))
	}
	return plans
}
