package wording

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Quote puts a user's text in quotation marks, with a code in place of each invisible character.
func (l Lang) Quote(text string) string { return l.Say("“{0}”", "«{0}»", Visible(text)) }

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
	return l.Say("{0}, which holds {1}", "{0}, где есть {1}", l.Quote(text), l.firstInvisible(text))
}

func isInvisible(r rune) bool {
	return !unicode.IsPrint(r) || r == utf8.RuneError ||
		unicode.In(r, unicode.Other_Default_Ignorable_Code_Point, unicode.Variation_Selector)
}

func (l Lang) firstInvisible(text string) string {
	r, _ := utf8.DecodeRuneInString(text[max(strings.IndexFunc(text, isInvisible), 0):])
	return fmt.Sprintf("%s (%U)", l.characterName(r), r)
}

func (l Lang) characterName(r rune) string {
	switch r {
	case 0:
		return l.Say("a null character", "нулевой символ")
	case '\t':
		return l.Say("a tab", "табуляция")
	case '\r':
		return l.Say("a carriage return", "возврат каретки")
	case '\v':
		return l.Say("a vertical tab", "вертикальная табуляция")
	case '\f':
		return l.Say("a form feed", "перевод страницы")
	case 0x202F:
		return l.Say("a narrow no-break space", "узкий неразрывный пробел")
	case 0xA0:
		return l.Say("a no-break space", "неразрывный пробел")
	case 0xAD:
		return l.Say("a soft hyphen", "мягкий перенос")
	case 0x200B:
		return l.Say("a zero-width space", "пробел нулевой ширины")
	case 0x200C:
		return l.Say("a zero-width non-joiner", "разъединитель нулевой ширины")
	case 0x200D, 0x2060:
		return l.Say("a zero-width joiner", "соединитель нулевой ширины")
	case 0x200E, 0x200F:
		return l.Say("a text direction mark", "метка направления письма")
	case 0xFEFF:
		return l.Say("a byte-order mark", "метка порядка байтов")
	case utf8.RuneError:
		return l.Say("a byte that is not UTF-8", "байт не из UTF-8")
	default:
		return l.Say("an invisible character", "невидимый символ")
	}
}
