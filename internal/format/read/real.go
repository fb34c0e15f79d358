package read

import (
	"bytes"
	"strconv"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
)

// real keeps the number's own spelling too, since 1.5 and 1.50 are both valid.
func (r *reader) real(c *model.Cell, word string) {
	whole, decimals, hasPoint := strings.Cut(word, ".")
	digits := strings.TrimPrefix(whole, "-")
	value, err := strconv.ParseInt(whole+decimals+strings.Repeat("0", max(c.Decimals-len(decimals), 0)), 10, 64)
	switch shown := syntax.Shown(word); {
	case !areDigits(digits) || hasPoint && !areDigits(decimals) || digits[0] == '0' && len(digits) > 1 || word == "-0":
		r.fail(both.Say("{0} must be a number such as 3 or -0.25, and is “{1}”", r.nameOf(c), shown))
	case c.IsFixed && len(decimals) != c.Decimals:
		r.fail(both.Say("{0} = {1} must have exactly {2} {2|digit|digits} after the point",
			r.nameOf(c), shown, c.Decimals))
	case len(decimals) > c.Decimals:
		r.fail(both.Say("{0} = {1} may have at most {2} {2|digit|digits} after the point",
			r.nameOf(c), shown, c.Decimals))
	case err != nil:
		r.fail(both.Say("{0} = {1} doesn't fit a 64-bit integer", r.nameOf(c), shown))
	default:
		r.store(c, value)
		t, place := r.Find(c)
		t.Words[place] = word
		r.count(1)
	}
}

func areDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// withoutLastZeros turns 1.50 into 1.5, and 2.0 into 2. It leaves any other word as it is.
func withoutLastZeros(word string) string {
	whole, decimals, _ := strings.Cut(word, ".")
	if !areDigits(decimals) || !areDigits(strings.TrimPrefix(whole, "-")) {
		return word
	}
	return strings.TrimSuffix(strings.TrimRight(word, "0"), ".")
}

// appendReal writes a real number as it was read, or else with no needless digits.
func appendReal(text []byte, s Spot) []byte {
	if s.Table.Words != nil && *s.Word() != "" {
		return append(text, *s.Word()...)
	}
	if *s.Number() < 0 {
		text = append(text, '-')
	}
	value, unit := exact.Magnitude(*s.Number()), uint64(s.Cell.Unit())
	text = strconv.AppendUint(text, value/unit, 10)
	point := len(text)
	text = strconv.AppendUint(text, unit+value%unit, 10) // a 1, and then all the decimals
	text[point] = '.'
	if s.Cell.IsFixed {
		return text
	}
	return bytes.TrimSuffix(bytes.TrimRight(text, "0"), []byte("."))
}

// magnitudeOf is a number's distance from 0, rounded up, or a word's length.
func magnitudeOf(s Spot) uint64 {
	magnitude := exact.Magnitude(*s.Number())
	if unit := uint64(s.Cell.Unit()); unit > 1 {
		return (magnitude + unit - 1) / unit
	}
	return magnitude
}
