package format

import "slices"

// shape is a pattern whose counts are known.
type shape struct {
	kind              patternKind
	letters           []rune
	parts             []*shape
	least, most       int64
	shortest, longest int64 // if shortest is the greater, no word fits
}

// beyondAnyWord stands for every count that no test can reach.
const beyondAnyWord = 2 * MaxValues

func (at *cursor) shapeOf(p *pattern) *shape {
	s := &shape{kind: p.kind, letters: p.letters}
	at.work++
	for _, part := range p.parts {
		s.parts = append(s.parts, at.shapeOf(part))
	}
	switch p.kind {
	case classPattern:
		s.shortest, s.longest = 1, 1
	case repeatPattern:
		least, _ := at.eval(p.least)
		most, _ := at.eval(p.most)
		s.least, s.most = min(max(least.clamped(), 0), beyondAnyWord), min(max(most.clamped(), -1), beyondAnyWord)
		s.shortest, s.longest = s.least*s.parts[0].shortest, s.most*s.parts[0].longest
	case sequencePattern:
		for _, part := range s.parts {
			s.shortest, s.longest = s.shortest+part.shortest, s.longest+part.longest
		}
	case choicePattern:
		s.shortest = beyondAnyWord
		for _, part := range s.parts {
			s.shortest, s.longest = min(s.shortest, part.shortest), max(s.longest, part.longest)
		}
	}
	s.shortest, s.longest = min(s.shortest, beyondAnyWord), min(max(s.longest, -1), beyondAnyWord)
	return s
}

func (s *shape) has(r rune) bool {
	_, isFound := slices.BinarySearch(s.letters, r)
	return isFound
}

// matcher follows every way through a pattern at once, as a sorted set of places in the word.
type matcher struct {
	word []rune
	*effort
}

func (s *shape) matches(word string, e *effort) bool {
	m := matcher{word: []rune(word), effort: e}
	return slices.Contains(m.advance(s, []int{0}), len(m.word))
}

func (m matcher) advance(s *shape, from []int) (to []int) {
	if m.work += 1 + len(from); len(from) == 0 || m.isSpent() {
		return nil
	}
	switch s.kind {
	case classPattern:
		return m.runs(s, 1, 1, from)
	case sequencePattern:
		for _, part := range s.parts {
			from = m.advance(part, from)
		}
		return from
	case choicePattern:
		for _, part := range s.parts {
			to = append(to, m.advance(part, from)...)
		}
		slices.Sort(to)
		return slices.Compact(to)
	default:
		return m.repeat(s, from)
	}
}

// runs repeats a class, in one pass over the word.
func (m matcher) runs(class *shape, least, most int, from []int) (to []int) {
	end, next := 0, 0
	for _, start := range from {
		for end = max(end, start); end < min(start+most, len(m.word)) && class.has(m.word[end]); end++ {
			m.work++
		}
		for next = max(next, start+least); next <= min(end, start+most); next++ {
			to = append(to, next)
		}
	}
	return to
}

func (m matcher) repeat(s *shape, from []int) (to []int) {
	unit, least := s.parts[0], s.least
	switch {
	case s.most < least:
		return nil
	case unit.kind == classPattern:
		return m.runs(unit, int(least), int(s.most), from)
	case unit.shortest == 0:
		least = 0
	}
	reached := map[int]bool{}
	for count := int64(0); len(from) > 0; count++ {
		if count >= least {
			// A place that fewer repeats have reached has nothing new to give.
			from = slices.DeleteFunc(slices.Clone(from), func(place int) bool { return reached[place] })
			for _, place := range from {
				reached[place], to = true, append(to, place)
			}
			m.work += 10 * len(from)
		}
		if count == s.most {
			break
		}
		from = m.advance(unit, from)
	}
	slices.Sort(to)
	return to
}

// speller writes a word of a shape. Every choice is its caller's, so that it can reach every word.
type speller struct {
	word   []rune
	pick   func(low, high int64) int64
	letter func(place int, class *shape) rune
	*effort
}

// spell comes as near to the length as it can: a pattern may have gaps among its lengths.
func (w *speller) spell(s *shape, length int64) {
	if w.work++; w.isSpent() || len(w.word) > MaxValues {
		return
	}
	length = max(min(length, s.longest), s.shortest)
	end := int64(len(w.word)) + length
	switch s.kind {
	case classPattern:
		w.word = append(w.word, w.letter(len(w.word), s))
	case choicePattern:
		fitting := slices.DeleteFunc(slices.Clone(s.parts), func(part *shape) bool { return length < part.shortest || length > part.longest })
		if len(fitting) == 0 {
			fitting = s.parts
		}
		w.spell(fitting[w.between(0, int64(len(fitting)-1))], length)
	case sequencePattern:
		var shortest, longest int64
		for _, part := range s.parts {
			shortest, longest = shortest+part.shortest, longest+part.longest
		}
		for _, part := range s.parts {
			shortest, longest = shortest-part.shortest, longest-part.longest
			w.spellPart(part, end-longest, end-shortest)
		}
	case repeatPattern:
		unit := s.parts[0]
		fewest := (length + unit.longest - 1) / max(unit.longest, 1)
		count := w.between(max(s.least, fewest), min(s.most, length/max(unit.shortest, 1)))
		for ; count > 0 && !w.isSpent(); count-- {
			w.spellPart(unit, end-(count-1)*unit.longest, end-(count-1)*unit.shortest)
		}
	}
}

// spellPart makes the part end between two places.
func (w *speller) spellPart(part *shape, earliest, latest int64) {
	start := int64(len(w.word))
	w.spell(part, w.between(max(earliest-start, part.shortest), min(latest-start, part.longest)))
}

func (w *speller) between(low, high int64) int64 {
	if high <= low {
		return low
	}
	return w.pick(low, high)
}
