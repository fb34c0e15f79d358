package model

import (
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"upsolve/internal/format/syntax"
)

var (
	subscripted  = syntax.LazyRegexp(`^(.+?)((?:_\pL?)+|_[ijk]{2}|[ijk]|ij)$`)
	numbered     = syntax.LazyRegexp(`^(.+?)((?:_\pL|_\d+)+)$`)
	anyPositions = syntax.LazyRegexp(`^[_\[\]{},\pL]*$`)
)

func (b *builder) lookUpAll(names []*syntax.Name) (cells []*Cell) {
	for _, name := range names {
		cells = append(cells, b.lookUp(name))
	}
	return cells
}

// stemOf parts a name that the layout lacks into another and a subscript, as with a_i, ai and a_1.
func (b *builder) stemOf(name string) (stem, ending string) {
	isKnown := func(name string) bool { return b.names[name] != nil || slices.Contains(b.allNames, name) }
	if isKnown(name) {
		return name, ""
	}
	for _, form := range []*regexp.Regexp{subscripted(), numbered()} {
		if parts := form.FindStringSubmatch(name); parts != nil && isKnown(parts[1]) {
			return parts[1], parts[2]
		}
	}
	return name, ""
}

// find returns a name's cell, and the part of the name that is a subscript.
func (b *builder) find(name *syntax.Name) (c *Cell, ending string) {
	stem, ending := b.stemOf(name.Text)
	c = b.names[stem]
	switch {
	case c == nil || ending != "" && ending[0] != '_' && c.List == b.Top():
		b.unknownName(name.Text)
	case ending == "" && strings.HasPrefix(name.Subscript, "{"): // the name itself ends in "_"
		b.fail(both.Say("“{0}” doesn't belong here", "{"))
	}
	b.checkFinished(name)
	return c, ending
}

// lookUp finds a name that stands for all its values.
func (b *builder) lookUp(name *syntax.Name) *Cell {
	c, ending := b.find(name)
	if b.isPicking(ending + name.Subscript) {
		b.fail(both.Say("here “{0}” stands for all its values, so it can't pick one", syntax.Shown(c.Name)))
	}
	b.notePositions(c, syntax.NamesIn(ending+name.Subscript))
	return c
}

func (b *builder) unknownName(name string) {
	if slices.Contains(b.allNames, name) && b.Layout == nil {
		b.usedTooEarly(name)
	}
	cause := both.Say("the layout has no name “{0}”", syntax.Shown(name))
	known := slices.Compact(slices.Sorted(slices.Values(b.allNames)))
	stem, _, _ := strings.Cut(name, "_")
	switch like := closest(stem, append(known, syntax.Reserved...)); {
	case like != "" && plainly(like) == plainly(stem) && !strings.EqualFold(like, stem):
		b.fail(cause, both.Say("Did you mean “{0}”? One of the two has a Cyrillic letter", syntax.Shown(like)))
	case like != "":
		b.fail(cause, both.Say("Did you mean “{0}”?", syntax.Shown(like)))
	case name == "i" || name == "j":
		b.fail(cause,
			both.Say("A bound holds for every row, so leave out the range of {0}. The row's number is index(a)", name))
	default:
		b.fail(cause, both.Say("It has: {0}", syntax.Shown(strings.Join(known, ", "))))
	}
}

// closest returns the candidate that the word is most likely a slip for, or "".
func closest(word string, candidates []string) (best string) {
	least := min(utf8.RuneCountInString(word)/3, 2) + 1
	for _, candidate := range candidates {
		if d := levenshtein.ComputeDistance(plainly(word), plainly(candidate)); d < least {
			best, least = candidate, d
		}
	}
	return best
}

var cyrillicTwins = strings.NewReplacer(
	"а", "a", "в", "b", "с", "c", "е", "e", "н", "h", "к", "k",
	"м", "m", "о", "o", "р", "p", "т", "t", "х", "x", "у", "y",
)

func plainly(word string) string { return cyrillicTwins.Replace(strings.ToLower(word)) }
