package document

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
)

// Sentence is a sentence of a paragraph or an item, or a whole block of another kind.
type Sentence struct {
	Section Section
	Kind    Kind
	Block   int // its index
	Text    string
}

// Sentences returns those of some sections, in order, without headings.
func (d *Document) Sentences(sections ...Section) (all []Sentence) {
	for i, b := range d.Blocks {
		if b.Kind == Heading || !slices.Contains(sections, b.Section) {
			continue
		}
		texts := []string{b.Text}
		if b.Kind == Paragraph || b.Kind == Item {
			texts = split(b.Text)
		}
		for _, text := range texts {
			all = append(all, Sentence{b.Section, b.Kind, i, text})
		}
	}
	return all
}

func split(text string) (sentences []string) {
	start := 0
	for _, end := range possibleEnds(text) {
		if isBorder(text[start:end], text[end:]) {
			sentences = append(sentences, strings.TrimSpace(text[start:end]))
			start = end
		}
	}
	if last := strings.TrimSpace(text[start:]); last != "" {
		sentences = append(sentences, last)
	}
	return sentences
}

// possibleEnds returns the places after the stops that lie outside formulas, code and brackets, or close them.
func possibleEnds(text string) (ends []int) {
	var opened []int // how many ends there were at each open bracket
	for _, at := range pattern.Compiled(marked+`|[(\[]|[.!?]?[)\]]|[.!?]["”»]?`).FindAllStringIndex(text, -1) {
		piece := text[at[0]:at[1]]
		switch last := piece[len(piece)-1]; {
		case last == '(' || last == '[':
			opened = append(opened, len(ends))
		case (last == ')' || last == ']') && len(opened) > 0:
			ends, opened = ends[:opened[len(opened)-1]], opened[:len(opened)-1]
		}
		if strings.ContainsAny(piece[:1], ".!?") || strings.HasSuffix(piece, ".$") {
			ends = append(ends, at[1])
		}
	}
	return ends
}

// isBorder reports whether a sentence ends between two texts, of which the first ends with a stop.
func isBorder(before, after string) bool {
	const enough = 24
	before = before[max(len(before)-enough, 0):]
	startsWithWord := pattern.Matches(`^\s*\p{Lu}\p{Ll}`, after)
	switch {
	case cue.Is("abbreviation", strings.ToLower(pattern.Find(`(?:^|[ (])([\pL.]+)\.$`, before))):
		return false
	case pattern.Matches(`(?:i\. e|e\. g)\.$|["“«'][.!?]["”»]$`, before):
		return false
	case !strings.HasPrefix(after, " "):
		return startsWithWord && pattern.Matches(`(?:\p{Ll}{2}|[$)])\.$`, before)
	case pattern.Matches(`[ .,]\.$|[^.]$`, before):
		isFinished := pattern.Matches(`\p{Ll}{2}[?!]$|\.\)$`, before)
		return startsWithWord || isFinished && !pattern.Matches(`^\s*\p{Ll}`, after)
	}
	return !pattern.Matches(`^\s*(?:\p{Ll}|[.,])`, after) || pattern.Matches(`[$)]\.$`, before)
}
