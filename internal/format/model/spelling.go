package model

import (
	"slices"

	"upsolve/internal/format/syntax"
)

// SpellingKind is something that the letters of a word have together.
type SpellingKind int

// The kinds of spelling.
const (
	Brackets   SpellingKind = iota + 1 // they are balanced
	NoDoubles                          // neighbours differ
	InAlphabet                         // no letter is less than the one before it
	InReverse                          // nor greater
)

var spellings = map[link]SpellingKind{
	{relation: Unequal}: NoDoubles, {relation: NotAbove}: InAlphabet, {relation: NotAbove, isReversed: true}: InReverse,
}

// Allows reports whether two letters may be neighbours.
func (k SpellingKind) Allows(before, after rune) bool {
	return k == NoDoubles && before != after || k == InAlphabet && before <= after || k == InReverse && before >= after
}

// Spelling is a rule for the letters of a word.
type Spelling struct {
	Kind   SpellingKind
	Source Source

	Openers, Closers []rune // the pairs of brackets that the word's pattern has
}

// IsBracket reports whether the letter opens or closes.
func (s *Spelling) IsBracket(letter rune) bool {
	return slices.Contains(s.Openers, letter) || slices.Contains(s.Closers, letter)
}

func (b *builder) addBalance(c *Cell) {
	s := Spelling{Kind: Brackets, Source: b.at}
	has := func(letter rune) bool { return c.Pattern != nil && slices.Contains(c.Pattern.Letters, letter) }
	for _, pair := range []string{"()", "[]", "{}", "<>"} {
		opener, closer := rune(pair[0]), rune(pair[1])
		if has(opener) && has(closer) {
			s.Openers, s.Closers = append(s.Openers, opener), append(s.Closers, closer)
		}
	}
	if len(s.Openers) == 0 {
		b.fail(both.Say("“balanced” is a property of a word whose pattern has a pair of brackets"),
			both.Say("Add a line such as {0}: [()]{1}", syntax.Shown(c.Name), "{2,100}"))
	}
	c.Spellings = append(c.Spellings, s)
	if len(c.Pattern.Letters) == 2*len(s.Openers) {
		b.addParity(c, 0, implied)
	}
}
