package sheet

import (
	"slices"
	"strconv"
	"strings"
	"time"
	"unicode"
)

// unit is how statements spell it, in English and Russian, without a plural's ending.
type unit struct {
	size  float64
	names string
}

var (
	timeUnits = []unit{
		{float64(time.Millisecond), "ms msec millisecond мс мсек миллисекунд"},
		{float64(time.Second), "s sec second с c сек секунд"},
		{float64(time.Minute), "m min minute мин минут"},
	}
	// Powers of two, as judges count them.
	memoryUnits = []unit{
		{1, "b byte б байт"},
		{1 << 10, "k kb kib kbyte kilobyte kibibyte кб киб кбайт килобайт кибибайт"},
		{1 << 20, "m mb mib mbyte megabyte mebibyte м мб миб мбайт мегабайт мебибайт"},
		{1 << 30, "g gb gib gbyte gigabyte gibibyte гб гиб гбайт гигабайт гибибайт"},
	}
	otherChoices = map[string]string{
		"true": Yes, "да": Yes, "false": No, "нет": No,
		"anyorder": AnyOrder, "any_order": AnyOrder, "pypy3": PyPy, "cpython3": CPython,
	}
	plainSigns = strings.NewReplacer(
		"−", "-", "–", "-", "‑", "-", "**", "^", "·", "*", "⋅", "*", "∙", "*", "×", "*", `\cdot`, "*", `\times`, "*",
		"$", "", "{", "", "}", "", "(", "", ")", "", "pertest", "", "натест", "")
	plainPowers = strings.NewReplacer("10^", "1e", "10⁻", "1e-", "10-", "1e-")
	plainDigits = strings.NewReplacer(
		"⁰", "0", "¹", "1", "²", "2", "³", "3", "⁴", "4", "⁵", "5", "⁶", "6", "⁷", "7", "⁸", "8", "⁹", "9")
)

// Quotes are the quotation marks that keyboards and word processors make.
const Quotes = "\"'“”„«»‘’"

// IsBlank reports whether a character is a space of any width.
func IsBlank(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }

// tidy leaves a setting in lower case, with plain signs and without spaces, quotes or a full stop.
func tidy(text string) string {
	text = strings.Join(strings.FieldsFunc(strings.ToLower(text), IsBlank), "")
	return strings.TrimSuffix(plainSigns.Replace(strings.Trim(text, Quotes)), ".")
}

// streamWords start a statement's words for a standard stream.
const streamWords = "std standard console keyboard screen стандартн консол клавиатур экран"

// fileNamed reads a statement's words for the input or the output: a file, a standard stream, or either.
func fileNamed(text string) (file string, namesStream bool) {
	words := strings.FieldsFunc(text, func(r rune) bool { return IsBlank(r) || strings.ContainsRune(Quotes+",()", r) })
	for _, word := range words {
		word = strings.TrimSuffix(word, ".")
		startsWord := func(start string) bool { return strings.HasPrefix(strings.ToLower(word), start) }
		if strings.Contains(word, ".") {
			file = word
		} else if slices.ContainsFunc(strings.Fields(streamWords), startsWord) {
			namesStream = true
		}
	}
	if namesStream || file != "" {
		return file, namesStream
	}
	return strings.Trim(strings.TrimFunc(text, IsBlank), Quotes), false
}

// readings takes a comma for a decimal point. If it may separate thousands, that is a second reading.
func readings(text string) []string {
	all := []string{strings.ReplaceAll(text, ",", ".")}
	_, after, _ := strings.Cut(text, ",")
	if len(after)-len(strings.TrimLeft(after, "0123456789")) == 3 && !strings.HasPrefix(text, "0") {
		all = append(all, strings.ReplaceAll(text, ",", ""))
	}
	return all
}

// amount reads a number and its unit, or gives 0.
func amount(text string, units []unit, bareSize float64) float64 {
	name := strings.TrimLeft(text, "0123456789.")
	number, _ := strconv.ParseFloat(strings.TrimSuffix(text, name), 64)
	if name == "" {
		return number * bareSize
	}
	for _, ending := range []string{"", "s", "а", "ы", "у", "ов"} {
		for _, u := range units {
			if slices.Contains(strings.Fields(u.names), strings.TrimSuffix(name, ending)) {
				return number * u.size
			}
		}
	}
	return 0
}

// fraction reads 0.001, 1e-3, 10^-3, 10⁻³ or 5*10^-4; and 10-3, which is how a power is copied from a page.
func fraction(text string) (float64, error) {
	factor, power, hasFactor := strings.Cut(strings.ReplaceAll(text, "x", "*"), "*")
	if !hasFactor {
		factor, power = "1", text
	}
	if exponent, isPower := strings.CutPrefix(plainPowers.Replace(power), "1e"); isPower {
		text = factor + "e" + plainDigits.Replace(exponent)
	}
	return strconv.ParseFloat(strings.ReplaceAll(text, "е", "e"), 64)
}
