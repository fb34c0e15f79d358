// Package aim reads a program's text, and says which tests to aim at it: those that lie at its constants and at the
// widths of its types, and those whose keys collide in its hash tables. The text only chooses tests, so a wrong guess
// costs a test, and never a verdict.
package aim

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/language"
	"upsolve/internal/source"
)

// Code is a program's text, as words.
type Code struct {
	words    []string
	isPython bool
	named    map[string]exact.Int // its constants
	defining map[int]int          // where each one's definition starts, and ends
}

// Read takes any language but Python for one that looks like C.
func Read(text []byte, isPython bool) *Code {
	id := language.Cpp
	if isPython {
		id = language.Python
	}
	c := &Code{isPython: isPython, named: map[string]exact.Int{}, defining: map[int]int{}}
	for _, word := range source.Words(string(text), id) {
		last := len(c.words) - 1
		if last >= 0 && slices.Contains(pairsOfSigns, c.words[last]+word) {
			c.words[last] += word
		} else {
			c.words = append(c.words, strings.TrimPrefix(word, "std::"))
		}
	}
	c.findNames()
	return c
}

var pairsOfSigns = strings.Fields("** // << >> == != <= >= += -= *=")

// at returns "" outside the code.
func (c *Code) at(place int) string {
	if place < 0 || place >= len(c.words) {
		return ""
	}
	return c.words[place]
}

func (c *Code) hasAny(words string) bool {
	wanted := strings.Fields(words)
	return slices.ContainsFunc(c.words, func(word string) bool { return slices.Contains(wanted, word) })
}

// findNames takes a name for a constant if it is set only once, and not to a number that a counter starts from.
func (c *Code) findNames() {
	settings := map[string]int{}
	for place, word := range c.words {
		if next := c.at(place + 1); next == "=" || next == "+=" || next == "-=" || next == "*=" {
			settings[word]++
		}
	}
	for place, word := range c.words {
		start := place + 1
		if c.at(start) == "=" && settings[word] == 1 {
			start++
		} else if c.at(place-1) != "define" {
			continue
		}
		value, end := c.evaluate(start, 0, nil)
		isWhole := end > start && slices.Contains([]string{";", ",", "\n", ""}, c.at(end))
		if isWhole && isName(word) && !value.Abs().Less(exact.Of(leastNumber)) {
			c.named[word], c.defining[place] = value, end
		}
	}
}

func isName(word string) bool {
	return word != "" && (word[0] == '_' || word[0] >= 0x80 || 'a' <= word[0]|' ' && word[0]|' ' <= 'z')
}

// Constants returns the values of the constant expressions, without their signs. A template's constant that the code
// never uses is left out.
func (c *Code) Constants() (numbers []int64) {
	for place := 0; place < len(c.words); {
		if end, isDefinition := c.defining[place]; isDefinition {
			place = end
			continue
		}
		// In x % 100 + 7 the constant ends before the plus.
		value, end := c.evaluate(place, precedences[c.at(place-1)], nil)
		number := value.Abs().Clamped()
		if end > place && !value.IsBig() && number >= leastNumber && !slices.Contains(numbers, number) {
			numbers = append(numbers, number)
		}
		place = max(end, place+1)
	}
	return numbers
}
