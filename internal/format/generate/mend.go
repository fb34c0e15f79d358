package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// mender changes as few letters of a word as it can, for the word to obey the bounds on its letters.
type mender struct {
	rng
	word    []rune
	letters []rune // all that its pattern has
	pinned  []int  // the places whose letters are settled
	tallied []rune // the letters whose counts are settled
}

// mendWord returns a word that obeys the rules on the cell's letters, and settles its measures. It leaves a word that
// obeys them as it is.
func (b *builder) mendWord(c *model.Cell, word string, shape *read.Shape) (mended string, isFound bool) {
	m := mender{rng: b.menderRNG(), word: []rune(b.twinOr(c, word)), letters: c.Pattern.Letters}
	start := b.Mark()
	if !b.Confine(c, exact.Point(exact.Of(len(m.word)))) {
		return "", false
	}
	for _, kind := range []model.CellKind{model.LetterCell, model.TallyCell, model.MatchCell} {
		for _, measure := range c.Measures {
			if measure.Kind == kind && b.exists(measure) && !b.mendMeasure(&m, measure) {
				return "", false
			}
		}
	}
	b.Undo(start) // a later change may have undone an earlier one, so fillWord measures afresh
	for i := range c.Spellings {
		s := &c.Spellings[i]
		if read.Misspelt(m.word, s) > 0 {
			m.respell(s)
		}
	}
	for i := range c.Spellings {
		if read.Misspelt(m.word, &c.Spellings[i]) > 0 {
			b.Blamed = c.Spellings[i].Source
			return "", false
		}
	}
	mended = string(m.word)
	b.Work += len(m.word)
	return mended, mended == word || shape.Matches(mended, b.Budget)
}

// menderRNG is the retrier's, if there is one: else the same word must be mended in the same way each time.
func (b *builder) menderRNG() rng {
	if retrier, hasOne := b.retrier.(retryChooser); hasOne {
		return retrier.rng
	}
	return newRNG(1)
}

// twinOr returns the word that the cell must equal, if there is one.
func (b *builder) twinOr(c *model.Cell, word string) string {
	for _, measure := range c.Measures {
		if measure.Kind == model.MatchCell && b.exists(measure) && b.Domains[measure.ID].Low.Sign() > 0 {
			return b.at.Twin(measure)
		}
	}
	return word
}

func (b *builder) mendMeasure(m *mender, measure *model.Cell) bool {
	switch measure.Kind {
	case model.LetterCell:
		place, isKnown := b.Known(measure.Place)
		return isKnown && b.mendLetter(m, measure, int(place.Clamped()-1))
	case model.TallyCell:
		letter := []rune(measure.Sought)[0]
		count, isFound := b.settle(measure, m.count(letter))
		m.setCount(letter, count)
		return isFound
	}
	if b.Domains[measure.ID].High.Sign() == 0 && string(m.word) == b.at.Twin(measure) && len(m.word) > 0 {
		place := m.IntN(len(m.word))
		m.word[place] = m.otherThan(m.word[place])
	}
	return true
}

func (b *builder) mendLetter(m *mender, measure *model.Cell, place int) bool {
	m.pinned = append(m.pinned, place)
	fits := func(letter rune) bool { return b.Confine(measure, exact.Point(exact.Of(int64(letter)))) }
	if fits(m.word[place]) {
		return true
	}
	first := m.IntN(len(m.letters))
	for i := range m.letters {
		if letter := m.letters[(first+i)%len(m.letters)]; fits(letter) {
			m.word[place] = letter
			return true
		}
	}
	return false
}

func (m *mender) count(letter rune) (count int64) {
	for _, each := range m.word {
		if each == letter {
			count++
		}
	}
	return count
}

// setCount adds or removes a letter at random places, and settles its count.
func (m *mender) setCount(letter rune, count int64) {
	if lack := count - m.count(letter); lack != 0 {
		var places []int32
		for i, each := range m.word {
			if (each == letter) == (lack < 0) && !slices.Contains(m.tallied, each) && !slices.Contains(m.pinned, i) {
				places = append(places, int32(i))
			}
		}
		for i := range min(int(max(lack, -lack)), len(places)) {
			j := i + m.IntN(len(places)-i)
			places[i], places[j] = places[j], places[i]
			m.word[places[i]] = letter
			if lack < 0 {
				m.word[places[i]] = m.otherThan(letter)
			}
		}
	}
	m.tallied = append(m.tallied, letter)
}

// otherThan returns a letter whose count isn't settled, by preference one that the word has. If there is none, it
// returns the first that is unwanted.
func (m *mender) otherThan(unwanted ...rune) rune {
	isFree := func(letter rune) bool {
		return !slices.Contains(unwanted, letter) && !slices.Contains(m.tallied, letter)
	}
	if letter := anyOf(m.rng, m.word...); isFree(letter) {
		return letter
	}
	first := m.IntN(len(m.letters))
	for i := range m.letters {
		if letter := m.letters[(first+i)%len(m.letters)]; isFree(letter) {
			return letter
		}
	}
	return unwanted[0]
}

func (m *mender) respell(s *model.Spelling) {
	switch s.Kind {
	case model.Brackets:
		m.balance(s)
	case model.NoDoubles:
		m.partDoubles()
	case model.InAlphabet:
		slices.Sort(m.word)
	case model.InReverse:
		slices.Sort(m.word)
		slices.Reverse(m.word)
	}
}

// partDoubles works outwards from a settled letter, since with two letters that one decides all the others.
func (m *mender) partDoubles() {
	start := 0
	if len(m.pinned) > 0 {
		start = slices.Min(m.pinned)
	}
	for _, step := range []int{1, -1} {
		for i := start + step; i >= 0 && i < len(m.word); i += step {
			before, next := m.word[i-step], m.word[min(max(i+step, 0), len(m.word)-1)]
			if slices.Contains(m.pinned, i+step) && m.word[i] == next {
				m.word[i] = m.otherThan(before, next)
			}
			if m.word[i] == before {
				m.word[i] = m.otherThan(before)
			}
		}
	}
}

// balance turns round each bracket that closes nothing, or that couldn't be closed in time.
func (m *mender) balance(s *model.Spelling) {
	var places []int32
	for i, letter := range m.word {
		if s.IsBracket(letter) {
			places = append(places, int32(i))
		}
	}
	if last := len(places) - 1; len(places)%2 == 1 {
		m.word[places[last]], places = m.otherThan(slices.Concat(s.Openers, s.Closers)...), places[:last]
	}
	var open []int
	for i, place := range places {
		opened, closed := slices.Index(s.Openers, m.word[place]), slices.Index(s.Closers, m.word[place])
		if len(open) == 0 || opened >= 0 && len(open) < len(places)-i {
			pair := max(opened, closed)
			m.word[place], open = s.Openers[pair], append(open, pair)
		} else {
			m.word[place], open = s.Closers[open[len(open)-1]], open[:len(open)-1]
		}
	}
}
