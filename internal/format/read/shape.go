package read

import (
	"slices"

	"upsolve/internal/format/model"
)

// Shape is a pattern whose counts are known.
type Shape struct {
	Kind              model.PatternKind
	Letters           []rune
	Parts             []*Shape
	Least, Most       int64
	Shortest, Longest int64 // if shortest is the greater, no word fits
}

// BeyondAnyWord stands for every count that no test can reach.
const BeyondAnyWord = 2 * model.MaxValues

// ShapeOf works out a pattern's counts in the present rows.
func (at *Cursor) ShapeOf(p *model.Pattern) *Shape {
	s := &Shape{Kind: p.Kind, Letters: p.Letters}
	at.Work++
	s.Parts = make([]*Shape, len(p.Parts))
	for i, part := range p.Parts {
		s.Parts[i] = at.ShapeOf(part)
	}
	switch p.Kind {
	case model.ClassPattern:
		s.Shortest, s.Longest = 1, 1
	case model.RepeatPattern:
		least, _ := at.Eval(p.Least)
		most, _ := at.Eval(p.Most)
		s.Least, s.Most = min(max(least.Clamped(), 0), BeyondAnyWord), min(max(most.Clamped(), -1), BeyondAnyWord)
		s.Shortest, s.Longest = s.Least*s.Parts[0].Shortest, s.Most*s.Parts[0].Longest
	case model.SequencePattern:
		for _, part := range s.Parts {
			s.Shortest, s.Longest = s.Shortest+part.Shortest, s.Longest+part.Longest
		}
	case model.ChoicePattern:
		s.Shortest = BeyondAnyWord
		for _, part := range s.Parts {
			s.Shortest, s.Longest = min(s.Shortest, part.Shortest), max(s.Longest, part.Longest)
		}
	}
	s.Shortest, s.Longest = min(s.Shortest, BeyondAnyWord), min(max(s.Longest, -1), BeyondAnyWord)
	return s
}

// Has reports whether a class has the letter.
func (s *Shape) Has(r rune) bool {
	_, isFound := slices.BinarySearch(s.Letters, r)
	return isFound
}

// matcher follows every way through a pattern at once, as a sorted set of places in the word.
type matcher struct {
	word []rune
	*model.Budget
}

// Matches reports whether the whole word fits.
func (s *Shape) Matches(word string, e *model.Budget) bool {
	m := matcher{word: []rune(word), Budget: e}
	return slices.Contains(m.advance(s, []int{0}), len(m.word))
}

func (m matcher) advance(s *Shape, from []int) (to []int) {
	m.Work += 1 + len(from)
	if len(from) == 0 || m.IsSpent() {
		return nil
	}
	switch s.Kind {
	case model.ClassPattern:
		return m.runs(s, 1, 1, from)
	case model.SequencePattern:
		for _, part := range s.Parts {
			from = m.advance(part, from)
		}
		return from
	case model.ChoicePattern:
		for _, part := range s.Parts {
			to = append(to, m.advance(part, from)...)
		}
		slices.Sort(to)
		return slices.Compact(to)
	default:
		return m.repeat(s, from)
	}
}

// runs repeats a class, in one pass over the word.
func (m matcher) runs(class *Shape, least, most int, from []int) (to []int) {
	end, next := 0, 0
	for _, start := range from {
		for end = max(end, start); end < min(start+most, len(m.word)) && class.Has(m.word[end]); end++ {
			m.Work++
		}
		for next = max(next, start+least); next <= min(end, start+most); next++ {
			to = append(to, next)
		}
	}
	return to
}

func (m matcher) repeat(s *Shape, from []int) (to []int) {
	unit, least := s.Parts[0], s.Least
	switch {
	case s.Most < least:
		return nil
	case unit.Kind == model.ClassPattern:
		return m.runs(unit, int(least), int(s.Most), from)
	case unit.Shortest == 0:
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
			m.Work += mapCost * len(from)
		}
		if count == s.Most {
			break
		}
		from = m.advance(unit, from)
	}
	slices.Sort(to)
	return to
}
