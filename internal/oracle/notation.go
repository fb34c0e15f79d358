package oracle

import (
	"math"
	"strconv"
	"strings"
)

// digits is how a number is written.
type digits struct {
	decimals    int // its last digit is worth 10^-decimals
	significant int
	isReal      bool
	isPadded    bool // with zeros that the shortest form wouldn't have
	isLabel     bool // as 09.05 is: a date or a time
}

// digitsOf knows reals as programs print them: not "1.", nor "1e5", which is more likely a word of letters and digits.
func digitsOf(w word) digits {
	mantissa, power, _ := strings.Cut(strings.ToLower(string(w.text)), "e")
	whole, fraction, _ := strings.Cut(strings.TrimPrefix(mantissa, "-"), ".")
	_, isNumber := w.number()
	if !isNumber || whole == "" || fraction == "" && !strings.ContainsAny(power, "+-") && string(w.text) != "-0" {
		return digits{}
	}
	exponent, _ := strconv.Atoi(power) // 0 if there is none
	return digits{
		decimals:    len(fraction) - exponent,
		significant: len(strings.TrimLeft(whole+fraction, "0")),
		isReal:      true,
		isPadded:    len(fraction) > 1 && strings.HasSuffix(fraction, "0"),
		isLabel:     len(whole) > 1 && whole[0] == '0',
	}
}

// place tells apart the words of an answer that may mean different things, such as a count and the values after it.
type place struct{ line, column int }

func placeOf(w word) place { return place{min(w.line, 1), min(w.column, 2)} }

// style is how some answers write the numbers in one place.
type style struct {
	integers, reals, fractions   int // how many; a fraction is a real that isn't whole
	fewestDecimals, mostDecimals int
	mostSignificant              int
	hasPadding, hasLabels        bool
}

// notation is how some answers write their numbers.
type notation map[place]style

func (n notation) add(answer []byte) notation {
	const mostBytes = 100_000
	for w := range wordsOf(answer) {
		if w.Start > mostBytes {
			break
		}
		n[placeOf(w)] = n[placeOf(w)].with(w)
	}
	return n
}

func (s style) with(w word) style {
	if w.isInteger() {
		s.integers++
	}
	d := digitsOf(w)
	if !d.isReal {
		return s
	}
	if s.reals == 0 || d.decimals < s.fewestDecimals {
		s.fewestDecimals = d.decimals
	}
	s.reals++
	if value, _ := w.number(); value != math.Trunc(value) {
		s.fractions++
	}
	s.mostDecimals, s.mostSignificant = max(s.mostDecimals, d.decimals), max(s.mostSignificant, d.significant)
	s.hasPadding, s.hasLabels = s.hasPadding || d.isPadded, s.hasLabels || d.isLabel
	return s
}

// isFixed reports whether the reals are all printed with the same number of decimals, as by %.6f.
func (s style) isFixed() bool { return s.mostDecimals > 1 && s.fewestDecimals == s.mostDecimals }

// mayNotBeNumbers is true of versions, such as 1.9 and 1.10, and of dates: no way to print reals gives those.
func (s style) mayNotBeNumbers() bool {
	return s.hasLabels || s.hasPadding && s.mostDecimals <= shortFraction && !s.isFixed()
}

// lastDigit returns what the last printed digit of a number is worth, and the least k for which a tolerance of
// 10^-k covers that. A program prints so many decimals, or so many significant digits, and may drop zeros at the end.
func (s style) lastDigit(value float64) (unit float64, k int) {
	const fewestOnPurpose, ofCout = 3, 6
	significant := s.mostSignificant
	if significant < fewestOnPurpose {
		significant = ofCout
	}
	if value != 0 {
		unit = math.Pow10(int(math.Floor(math.Log10(math.Abs(value)))) + 1 - significant)
	}
	if byDecimals := math.Pow10(-s.mostDecimals); s.mostDecimals > 0 && byDecimals >= unit {
		return byDecimals, s.mostDecimals
	}
	return unit, significant - 1
}
