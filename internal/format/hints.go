package format

import (
	"slices"
	"strconv"
	"strings"
)

// Hints are the constants in programs' source. A program often goes wrong at one of its own, or at one that it lacks.
type Hints struct {
	Numbers []int64
	Words   []string
}

var (
	numberInSource = lazyRegexp(`\b(\d[\d_']*)(?:\s*(\*\*|<<|[eE])\s*(\d+))?`)
	wordInSource   = lazyRegexp(`"([^"\s\\]{1,30})"|'([^'\s\\]{1,30})'`)
)

// HintsIn finds the constants in source files of any language.
func HintsIn(sources ...[]byte) (h Hints) {
	const most = 300
	for _, text := range sources {
		for _, parts := range numberInSource().FindAllSubmatch(text, 10*most) {
			if value, isInteger := constantOf(string(parts[1]), string(parts[2]), string(parts[3])); isInteger && len(h.Numbers) < most && !slices.Contains(h.Numbers, value) {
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
	result := whole(value)
	switch sign {
	case "**":
		result = result.pow(whole(exponent))
	case "<<":
		result = result.mul(whole(2).pow(whole(exponent)))
	case "e", "E":
		result = result.mul(whole(10).pow(whole(exponent)))
	}
	return result.small, err == nil && result.big == nil
}
