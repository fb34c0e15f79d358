package guess

import (
	"maps"
	"regexp"
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
)

var decimal = regexp.MustCompile(`^-?(0|[1-9][0-9]*)(\.[0-9]+)?$`)

func (d draft) patterns() (lines []syntax.Line) {
	for _, f := range d.fields() {
		if !d.isInteger(f) {
			lines = append(lines, d.constraintsOf(f)...)
		}
	}
	return lines
}

func (d draft) pattern(f *field) syntax.Pattern {
	c := d.columns[f]
	if length := d.wordLength(f); length != nil {
		return &syntax.Repeated{Of: c.class(), Least: d.names.count(length)}
	}
	return c.pattern()
}

func (c *column) pattern() syntax.Pattern {
	if c.numerals == len(c.values) && !c.hasOnly("01") && c.every(decimal.MatchString) {
		return c.numberPattern()
	}
	if words := c.keywords(); words != nil {
		return &syntax.Group{Of: words}
	}
	const enoughWords = 3 // for one length not to be chance
	isOfOneLength := c.isOfOneLength()
	switch {
	case isOfOneLength && c.longest == 1:
		return c.class()
	case isOfOneLength && len(c.values) >= enoughWords && c.longest <= leastRound:
		return repeated(c.class(), c.longest, c.longest)
	default:
		return &syntax.Repeated{Of: c.class(), Least: syntax.Int(1), Most: roundUp(int64(c.longest))}
	}
}

// phrase describes words with one space between each two.
func (d draft) phrase(f *field) []syntax.Line {
	c := d.columns[f]
	letters := c.class()
	letters.Ranges = slices.DeleteFunc(letters.Ranges, func(r syntax.Range) bool { return r.First == ' ' })
	word := &syntax.Repeated{Of: letters, Sign: '+'}
	others := &syntax.Repeated{Of: syntax.Sequence{syntax.Letter(' '), word}, Sign: '*'}
	length := &syntax.Call{Function: "len", Args: []syntax.Expr{d.names.use(f)}}
	bound := atMost(length, roundUp(int64(c.longest)))
	if exact := d.wordLength(f); exact != nil {
		bound = syntax.Compare(length, "=", d.names.count(exact))
	}
	return []syntax.Line{&syntax.Words{Names: d.names.all(f), Pattern: syntax.Sequence{word, others}}, bound}
}

// numberPattern serves numbers beyond 64 bits.
func (c *column) numberPattern() (number syntax.Sequence) {
	wholeDigits, fewestPlaces, mostPlaces := 2, c.longest, 0
	for _, t := range c.values {
		digits, isNegative := strings.CutPrefix(t.text, "-")
		if isNegative {
			number = syntax.Sequence{optional(syntax.Letter('-'))}
		}
		whole, places, _ := strings.Cut(digits, ".")
		wholeDigits = max(wholeDigits, len(whole))
		fewestPlaces, mostPlaces = min(fewestPlaces, len(places)), max(mostPlaces, len(places))
	}
	positive := syntax.Sequence{digitFrom('1'), repeated(digitFrom('0'), 0, wholeDigits-1)}
	number = append(number, syntax.Choice{syntax.Letter('0'), positive})
	fraction := syntax.Sequence{syntax.Letter('.'), repeated(digitFrom('0'), max(fewestPlaces, 1), mostPlaces)}
	switch {
	case mostPlaces == 0:
		return number
	case fewestPlaces == 0:
		return append(number, optional(fraction))
	default:
		return append(number, fraction...)
	}
}

func digitFrom(first rune) *syntax.Class {
	return &syntax.Class{Ranges: []syntax.Range{{First: first, Last: '9'}}}
}

func optional(p syntax.Pattern) syntax.Pattern { return &syntax.Repeated{Of: p, Sign: '?'} }

// repeated rounds a large count, since 105 would be taken for 10^5 without its exponent.
func repeated(p syntax.Pattern, least, most int) syntax.Pattern {
	r := &syntax.Repeated{Of: p, Least: syntax.Int(int64(least))}
	if most > leastRound {
		r.Least, r.Most = syntax.Int(int64(min(least, 1))), roundUp(int64(most))
	} else if least != most {
		r.Most = syntax.Int(int64(most))
	}
	return r
}

// keywords returns the words if a few come again and again, as commands do.
func (c *column) keywords() (choice syntax.Choice) {
	const most, longest = 5, 20
	if c.longest > longest || c.numerals > 0 || c.isAlone {
		return nil
	}
	words := map[string]bool{}
	for _, t := range c.values {
		words[t.text] = true
		if len(words) > min(most, len(c.values)/2) {
			return nil
		}
	}
	for _, word := range slices.Sorted(maps.Keys(words)) {
		var letters syntax.Sequence
		for _, r := range word {
			letters = append(letters, syntax.Letter(r))
		}
		choice = append(choice, letters)
	}
	return choice
}

var alphabets = [][2]rune{{'0', '9'}, {'A', 'Z'}, {'a', 'z'}, {'А', 'Я'}, {'а', 'я'}}

// class has whole alphabets, unless the words keep to a few letters.
func (c *column) class() *syntax.Class {
	seen, total := map[rune]bool{}, 0
	for _, t := range c.values {
		for _, r := range t.text {
			seen[r] = true
			total++
		}
	}
	letters, class := slices.Sorted(maps.Keys(seen)), &syntax.Class{}
	isFew := len(letters) >= 2 && len(letters) <= 4 && total >= 3*len(letters)
	if c.hasOnly("01") {
		letters, isFew = []rune("01"), true
	}
	for _, a := range alphabets {
		isOfIt := func(r rune) bool { return a[0] <= r && r <= a[1] }
		if !isFew && slices.ContainsFunc(letters, isOfIt) {
			letters = slices.DeleteFunc(letters, isOfIt)
			class.Ranges = append(class.Ranges, syntax.Range{First: a[0], Last: a[1]})
		}
	}
	for _, r := range letters {
		class.Ranges = append(class.Ranges, syntax.Range{First: r, Last: r})
	}
	return class
}
