package statement

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/figure"
	"upsolve/internal/statement/prose"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// choose returns a format that reads the samples, or nil. It asks the picture, then the prose, then the samples alone.
func choose(doc *document.Document, j *jury) *draft {
	drawn := figure.Read(doc)
	if d := best(doc, drawn, j); d != nil {
		return d
	}
	told := prose.Read(doc)
	d := best(doc, told, j)
	if d == nil {
		return fallBack(doc, slices.Concat(drawn, told), j)
	}
	if len(j.given)+len(j.joined) > 0 {
		d.unread = append(d.unread, d.disputed(told)...)
	} else {
		d.unread = append(d.unread, inNeedOfSamples(doc)...)
	}
	return d
}

// best returns the reading with the least against it, or nil. Of two alike, the likelier wins.
func best(doc *document.Document, readings []reading.Reading, j *jury) (found *draft) {
	for _, r := range readings {
		d := fit(doc, r, j, nil)
		if d != nil && (found == nil || d.broken < found.broken) {
			found = d
		}
		if found != nil && found.broken == 0 {
			break
		}
	}
	return found
}

// disputed returns the sentences that another reading lays out otherwise, where the samples fit both.
func (d *draft) disputed(readings []reading.Reading) (sentences []document.Sentence) {
	for _, r := range readings {
		sentence, differs := d.firstDifference(r.Layout)
		rival := &draft{Reading: r, jury: d.jury}
		if differs && !isOpenEnded(r.Layout) && rival.readLoosely() && len(rival.parted) == len(d.parted) {
			sentences = append(sentences, sentence)
		}
	}
	return sentences
}

// firstDifference returns the sentence behind the first line that another layout lacks in that place.
func (d *draft) firstDifference(layout []syntax.Line) (sentence document.Sentence, differs bool) {
	own, other := indented(d.Layout), indented(layout)
	place := 0
	syntax.Walk(d.Layout, func(l syntax.Line, _ int) {
		if source, isKnown := d.Sources[l]; isKnown && !differs {
			sentence = source
		}
		differs = differs || place >= len(other) || own[place] != other[place]
		place++
	})
	return sentence, differs || len(other) > len(own)
}

// isOpenEnded reports whether a list runs to the end of the input. That fits most samples, so its fitting says little.
func isOpenEnded(layout []syntax.Line) bool {
	return slices.ContainsFunc(indented(layout), func(text string) bool { return strings.Contains(text, " until end") })
}

func indented(layout []syntax.Line) []string {
	return slices.Collect(strings.Lines((&syntax.File{Lines: layout}).String()))
}

// inNeedOfSamples returns what the prose's reader gets right only with a sample: pictures, and blank lines.
func inNeedOfSamples(doc *document.Document) []document.Sentence {
	return slices.DeleteFunc(doc.Sentences(document.Input), func(s document.Sentence) bool {
		return s.Kind != document.Figure && grammar.Find(`blank|empty line~`, words.Split(s.Text)) == nil
	})
}
