package wording

import (
	"cmp"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"upsolve/solver"
)

// Quote puts a user's text in quotation marks, with a code in place of each invisible character.
func (l Lang) Quote(text string) string { return l.Say("“{0}”", Visible(text)) }

// Visible puts a code in place of each invisible character.
func Visible(text string) string {
	var shown strings.Builder
	for _, r := range text {
		if isInvisible(r) {
			fmt.Fprintf(&shown, "<%U>", r)
		} else {
			shown.WriteRune(r)
		}
	}
	return shown.String()
}

// quoteAndName is Quote, followed by the name of the first invisible character, if there is one.
func (l Lang) quoteAndName(text string) string {
	if !strings.ContainsFunc(text, isInvisible) {
		return l.Quote(text)
	}
	return l.Say("{0}, which holds {1}", l.Quote(text), l.firstInvisible(text))
}

func isInvisible(r rune) bool {
	return !unicode.IsPrint(r) || r == utf8.RuneError ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func (l Lang) firstInvisible(text string) string {
	r, _ := utf8.DecodeRuneInString(text[max(strings.IndexFunc(text, isInvisible), 0):])
	return fmt.Sprintf("%s (%U)", cmp.Or(l.Pick(characterNames[r]), l.Say("an invisible character")), r)
}

var characterNames = map[rune]solver.Phrase{
	0:              {EN: "a null character"},
	'\t':           {EN: "a tab"},
	'\r':           {EN: "a carriage return"},
	'\v':           {EN: "a vertical tab"},
	'\f':           {EN: "a form feed"},
	0x202F:         {EN: "a narrow no-break space"},
	0xA0:           {EN: "a no-break space"},
	0xAD:           {EN: "a soft hyphen"},
	0x200B:         {EN: "a zero-width space"},
	0x200C:         {EN: "a zero-width non-joiner"},
	0x200D:         {EN: "a zero-width joiner"},
	0x2060:         {EN: "a zero-width joiner"},
	0x200E:         {EN: "a text direction mark"},
	0x200F:         {EN: "a text direction mark"},
	0xFEFF:         {EN: "a byte-order mark"},
	utf8.RuneError: {EN: "a byte that is not UTF-8"},
}
