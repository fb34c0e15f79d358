package generate

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// Hints are the constants in programs' source. A program often goes wrong at one of its own, or at one that it lacks.
type Hints struct {
	Numbers []int64
	Words   []string
}

var (
	numberInSource = syntax.LazyRegexp(`\b(\d[\d_']*)(?:\s*(\*\*|<<|[eE])\s*(\d+))?`)
	wordInSource   = syntax.LazyRegexp(`"([^"\s\\]{1,30})"|'([^'\s\\]{1,30})'`)
)

// HintsIn finds the constants in source files of any language.
func HintsIn(sources ...[]byte) (h Hints) {
	const most = 300
	for _, text := range sources {
		for _, parts := range numberInSource().FindAllSubmatch(text, 10*most) {
			value, isInteger := constantOf(string(parts[1]), string(parts[2]), string(parts[3]))
			if isInteger && len(h.Numbers) < most && !slices.Contains(h.Numbers, value) {
				h.Numbers = append(h.Numbers, value)
			}
		}
		for _, parts := range wordInSource().FindAllSubmatch(text, most) {
			if word := string(parts[1]) + string(parts[2]); !slices.Contains(h.Words, word) {
				h.Words = append(h.Words, word)
			}
		}
	}
	return h
}

func constantOf(digits, sign, exponentDigits string) (value int64, isInteger bool) {
	value, err := strconv.ParseInt(strings.NewReplacer("_", "", "'", "").Replace(digits), 10, 64)
	exponent, _ := strconv.Atoi(exponentDigits)
	result := exact.Of(value)
	switch sign {
	case "**":
		result = result.Pow(exact.Of(exponent))
	case "<<":
		result = result.Mul(exact.Of(2).Pow(exact.Of(exponent)))
	case "e", "E":
		result = result.Mul(exact.Of(10).Pow(exact.Of(exponent)))
	}
	return result.Clamped(), err == nil && !result.IsBig()
}
