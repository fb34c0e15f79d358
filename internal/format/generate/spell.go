package generate

import (
	"slices"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// speller writes a word of a shape. Every choice is its caller's, so that it can reach every word.
type speller struct {
	word  []rune
	pick  func(low, high int64) int64
	text  []rune                       // each of its letters is kept if the pattern allows it at that place
	other func(class *read.Shape) rune // gives the rest
	*model.Budget
}

// spell comes as near to the length as it can: a pattern may have gaps among its lengths.
func (w *speller) spell(s *read.Shape, length int64) {
	w.Work++
	if w.IsSpent() || len(w.word) > model.MaxValues {
		return
	}
	length = max(min(length, s.Longest), s.Shortest)
	end := int64(len(w.word)) + length
	switch s.Kind {
	case model.ClassPattern:
		w.word = append(w.word, w.letter(s))
	case model.ChoicePattern:
		isUnfit := func(part *read.Shape) bool { return length < part.Shortest || length > part.Longest }
		fitting := slices.DeleteFunc(slices.Clone(s.Parts), isUnfit)
		if len(fitting) == 0 {
			fitting = s.Parts
		}
		w.spell(fitting[w.between(0, int64(len(fitting)-1))], length)
	case model.SequencePattern:
		var shortest, longest int64
		for _, part := range s.Parts {
			shortest, longest = shortest+part.Shortest, longest+part.Longest
		}
		for _, part := range s.Parts {
			shortest, longest = shortest-part.Shortest, longest-part.Longest
			w.spellPart(part, end-longest, end-shortest)
		}
	case model.RepeatPattern:
		unit := s.Parts[0]
		fewest := (length + unit.Longest - 1) / max(unit.Longest, 1)
		count := w.between(max(s.Least, fewest), min(s.Most, length/max(unit.Shortest, 1)))
		for ; count > 0 && !w.IsSpent(); count-- {
			w.spellPart(unit, end-(count-1)*unit.Longest, end-(count-1)*unit.Shortest)
		}
	}
}

// spellPart makes the part end between two places.
func (w *speller) spellPart(part *read.Shape, earliest, latest int64) {
	start := int64(len(w.word))
	w.spell(part, w.between(max(earliest-start, part.Shortest), min(latest-start, part.Longest)))
}

func (w *speller) between(low, high int64) int64 {
	if high <= low {
		return low
	}
	return w.pick(low, high)
}

func (w *speller) letter(class *read.Shape) rune {
	if place := len(w.word); place < len(w.text) && class.Has(w.text[place]) {
		return w.text[place]
	}
	return w.other(class)
}

// wordOf returns the whole word.
func (w *speller) wordOf(s *read.Shape, length int64) []rune {
	w.word = make([]rune, 0, length)
	w.spell(s, length)
	return w.word
}
