package guess

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

var decimal = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?$`)

func (d draft) pattern(f *field) string {
	c := d.columns[f]
	if length := d.wordLength(f); length != nil {
		return c.class() + "{" + d.names.count(*length) + "}"
	}
	if c.numerals == len(c.values) && !c.hasOnly("01") && c.every(decimal.MatchString) {
		return c.numberPattern()
	}
	if words := c.keywords(); words != nil {
		return "(" + strings.Join(words, "|") + ")"
	}
	isOfOneLength := c.every(func(text string) bool { return len([]rune(text)) == c.longest })
	switch {
	case isOfOneLength && c.longest == 1:
		return c.class()
	case isOfOneLength && len(c.values) >= 3 && c.longest <= 100:
		return c.class() + "{" + strconv.Itoa(c.longest) + "}"
	default:
		return c.class() + "{1," + roundUp(int64(c.longest)) + "}"
	}
}

// numberPattern serves real numbers, and integers beyond 64 bits.
func (c *column) numberPattern() string {
	sign, wholeDigits := "", 2
	fewestPlaces, mostPlaces := c.longest, 0
	for _, t := range c.values {
		digits, isNegative := strings.CutPrefix(t.text, "-")
		if isNegative {
			sign = "-?"
		}
		whole, places, _ := strings.Cut(digits, ".")
		wholeDigits, fewestPlaces, mostPlaces = max(wholeDigits, len(whole)), min(fewestPlaces, len(places)), max(mostPlaces, len(places))
	}
	text := sign + "(0|[1-9][0-9]" + between(0, wholeDigits-1) + ")"
	switch fraction := `\.[0-9]` + between(max(fewestPlaces, 1), mostPlaces); {
	case mostPlaces == 0:
		return text
	case fewestPlaces == 0:
		return text + "(" + fraction + ")?"
	default:
		return text + fraction
	}
}

// between rounds a large count, since 105 would be taken for 10^5 without its exponent.
func between(least, most int) string {
	switch {
	case most > 100:
		return "{" + strconv.Itoa(min(least, 1)) + "," + roundUp(int64(most)) + "}"
	case least == most:
		return "{" + strconv.Itoa(most) + "}"
	default:
		return "{" + strconv.Itoa(least) + "," + strconv.Itoa(most) + "}"
	}
}

// keywords returns the words, escaped, if a few come again and again as commands do.
func (c *column) keywords() (words []string) {
	const most, longest = 5, 20
	if c.longest > longest || c.numerals > 0 || c.isAlone {
		return nil
	}
	for _, t := range c.values {
		if !slices.Contains(words, t.text) {
			if words = append(words, t.text); len(words) > min(most, len(c.values)/2) {
				return nil
			}
		}
	}
	slices.Sort(words)
	for i, word := range words {
		words[i] = escaped(word, `\()[]{}?*+|.`)
	}
	return words
}

var alphabets = [][2]rune{{'0', '9'}, {'A', 'Z'}, {'a', 'z'}, {'А', 'Я'}, {'а', 'я'}}

// class has whole alphabets, unless the words keep to a few letters.
func (c *column) class() string {
	seen, total := map[rune]bool{}, 0
	for _, t := range c.values {
		for _, r := range t.text {
			seen[r] = true
			total++
		}
	}
	letters, ranges := slices.Sorted(maps.Keys(seen)), ""
	if c.hasOnly("01") {
		return "[01]"
	}
	if isNarrow := len(letters) >= 2 && len(letters) <= 4 && total >= 3*len(letters); !isNarrow {
		for _, a := range alphabets {
			before := len(letters)
			if letters = slices.DeleteFunc(letters, func(r rune) bool { return a[0] <= r && r <= a[1] }); len(letters) < before {
				ranges += string([]rune{a[0], '-', a[1]})
			}
		}
	}
	return "[" + ranges + escaped(string(letters), `\[]^-`) + "]"
}

func escaped(text, special string) string {
	var safe strings.Builder
	for _, r := range text {
		if strings.ContainsRune(special, r) {
			safe.WriteByte('\\')
		}
		safe.WriteRune(r)
	}
	return safe.String()
}
