package generate

import (
	"slices"
	"unicode"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// textStyle is how a cell's words are made, in one input.
type textStyle struct {
	letters  []rune // all that its pattern has
	alphabet []rune // those that this input mostly uses
	write    func(text []rune)
	hasSlips bool
}

// word plans a text with no regard for the pattern, and then spells the nearest word that fits.
func (v *randomChooser) word(c *model.Cell, s *read.Shape, length int64) string {
	if v.texts[c.ID] == nil {
		v.withStyleSeed(c, func() { v.texts[c.ID] = v.newTextStyle(c) })
	}
	how, text := v.texts[c.ID], make([]rune, length)
	if length > 0 && len(how.letters) > 0 {
		how.write(text)
		if how.hasSlips {
			place := anyOf(v.rng, 0, len(text)-1, v.IntN(len(text)), v.IntN(len(text)))
			text[place] = anyOf(v.rng, anyOf(v.rng, how.alphabet, how.letters)...)
		}
	}
	if aim := v.size.Aim; aim.Cell == c && aim.Measure == Count && length > 0 {
		letters := shuffle(v.rng, slices.Clone(how.letters))
		setOccurrences(v.rng, text, letters[0], letters[1], aim.target())
	}
	v.meetQuotas(c, text)
	w := speller{text: text, pick: v.between, other: v.anyLetter, Budget: v.builder.Budget}
	word := w.wordOf(s, length)
	if len(v.words) < historyWords {
		v.words = append(v.words, word)
	}
	return string(word)
}

func (v *randomChooser) newTextStyle(c *model.Cell) *textStyle {
	how := &textStyle{letters: c.Pattern.Letters, hasSlips: v.oneIn(3)}
	if len(how.letters) == 0 {
		return how
	}
	how.alphabet = v.alphabetOf(how.letters)
	// Words that are to be compared need the same letters.
	for _, other := range v.texts {
		if other != nil && slices.Equal(other.letters, how.letters) && !v.oneIn(5) {
			how.alphabet = other.alphabet
		}
	}
	if c.MustDiffer() {
		how.alphabet = how.letters
	}
	how.write = func(text []rune) { v.scatter(text, how.alphabet) }
	if !c.MustDiffer() && !v.oneIn(4) {
		write := anyOf(v.rng,
			v.periodic, v.palindrome, v.inRuns, v.framed, v.inEqualCounts, v.withHints, v.likeEarlier, v.ordered)
		how.write = func(text []rune) { write(text, how) }
	}
	return how
}

func (v *randomChooser) alphabetOf(letters []rune) []rune {
	count := min(anyOf(v.rng, 1, 2, 2, 2, 3, 3, 5, len(letters), len(letters)), len(letters))
	var hinted []rune
	for _, word := range v.hints.Words {
		hinted = append(hinted, slices.DeleteFunc([]rune(word), isNotOf(letters))...)
	}
	switch v.IntN(6) {
	case 0, 1:
		return letters[:count]
	case 2:
		return append(slices.Clone(letters[:count/2]), letters[len(letters)-(count+1)/2:]...)
	case 3:
		if len(hinted) > 0 {
			return shuffle(v.rng, hinted)[:min(count, len(hinted))]
		}
	}
	return shuffle(v.rng, slices.Clone(letters))[:count]
}

func (v *randomChooser) scatter(text, alphabet []rune) {
	for i := range text {
		text[i] = anyOf(v.rng, alphabet...)
	}
}

func (v *randomChooser) periodic(text []rune, how *textStyle) {
	period := min(1+int(v.anyScale(int64(len(text)/2))), len(text))
	v.scatter(text[:period], how.alphabet)
	copy(text, cycled(text[:period], len(text)))
}

func (v *randomChooser) palindrome(text []rune, how *textStyle) {
	v.scatter(text, how.alphabet)
	mirrored(v.rng, text)
}

func (v *randomChooser) ordered(text []rune, how *textStyle) {
	v.scatter(text, how.alphabet)
	slices.Sort(text)
	if v.oneIn(2) {
		slices.Reverse(text)
	}
}

// inRuns makes runs of one letter, or of one kind, such as digits.
func (v *randomChooser) inRuns(text []rune, how *textStyle) {
	for isByKind := v.oneIn(2); len(text) > 0; {
		run, letters := 1+int(v.anyScale(int64(len(text)-1))), []rune{anyOf(v.rng, how.alphabet...)}
		if isByKind {
			letters = v.someKindOf(how.letters)
		}
		v.scatter(text[:run], letters)
		text = text[run:]
	}
}

// framed has one kind of letter at its ends, and maybe another between them.
func (v *randomChooser) framed(text []rune, how *textStyle) {
	v.scatter(text, v.someKindOf(how.letters))
	ends := v.someKindOf(how.letters)
	v.scatter(text[:1], ends)
	v.scatter(text[len(text)-1:], ends)
}

func (v *randomChooser) someKindOf(letters []rune) []rune {
	var kinds [][]rune
	for _, isOfKind := range []func(rune) bool{unicode.IsDigit, unicode.IsUpper, unicode.IsLower, unicode.IsPunct} {
		if kind := slices.DeleteFunc(slices.Clone(letters), func(r rune) bool { return !isOfKind(r) }); len(kind) > 0 {
			kinds = append(kinds, kind)
		}
	}
	if len(kinds) < 2 {
		return []rune{anyOf(v.rng, letters...)}
	}
	kind := anyOf(v.rng, kinds...)
	return anyOf(v.rng, kind, v.alphabetOf(kind))
}

// inEqualCounts has groups of letters that each occur equally often.
func (v *randomChooser) inEqualCounts(text []rune, how *textStyle) {
	letters, group := shuffle(v.rng, slices.Clone(how.letters)), 1+v.IntN(4)
	for i, used, count := 0, 0, 0; i < len(text); used++ {
		if used%group == 0 {
			count = 1 + int(v.anyScale(int64((len(text)-i)/group)))
		}
		for end := min(i+count, len(text)); i < end; i++ {
			text[i] = letters[used%len(letters)]
		}
	}
	shuffle(v.rng, text)
}

func (v *randomChooser) withHints(text []rune, how *textStyle) {
	pieces := slices.Clone(v.words)
	for _, word := range v.hints.Words {
		if piece := []rune(word); !slices.ContainsFunc(piece, isNotOf(how.letters)) {
			pieces = append(pieces, piece)
		}
	}
	v.scatter(text, how.alphabet)
	for count := 1 + v.IntN(3); count > 0 && len(pieces) > 0; count-- {
		piece := anyOf(v.rng, pieces...)
		last := max(len(text)-len(piece), 0)
		copy(text[anyOf(v.rng, 0, last, v.IntN(last+1)):], piece)
	}
}

func (v *randomChooser) likeEarlier(text []rune, how *textStyle) {
	v.scatter(text, how.alphabet)
	if len(v.words) == 0 {
		return
	}
	earlier := anyOf(v.rng, v.words...)
	copy(text, earlier[anyOf(v.rng, 0, v.IntN(len(earlier)+1)):])
	switch v.IntN(4) {
	case 0:
		slices.Reverse(text)
	case 1:
		shuffle(v.rng, text)
	}
}

func isNotOf(letters []rune) func(rune) bool {
	return func(r rune) bool { return !slices.Contains(letters, r) }
}
