package model

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"

	"upsolve/internal/format/syntax"
)

var (
	subscripted  = syntax.LazyRegexp(`^(.+?)((?:_\pL?)+|_[ijk]{2}|[ijk]|ij)$`)
	anyPositions = syntax.LazyRegexp(`^[_\[\]{},\pL]*$`)
)

func (b *builder) lookUpAll(names []*syntax.Name) (cells []*Cell) {
	for _, name := range names {
		cells = append(cells, b.lookUp(name))
	}
	return cells
}

// lookUp finds a name. One that the layout lacks may be another with a subscript, as a_i and ai are.
func (b *builder) lookUp(name *syntax.Name) *Cell {
	c, ending := b.names[name.Text], ""
	parts := subscripted().FindStringSubmatch(name.Text)
	if c == nil && parts != nil && !slices.Contains(b.allNames, name.Text) {
		c, ending = b.names[parts[1]], parts[2]
	}
	switch {
	case c == nil || ending != "" && ending[0] != '_' && c.List == b.Top():
		b.unknownName(name.Text)
	case ending == "" && strings.HasPrefix(name.Subscript, "{"): // the name itself ends in "_"
		b.fail(both.Say("“{0}” doesn't belong here", "{"))
	}
	b.checkFinished(name)
	b.checkSubscript(c, ending+name.Subscript)
	return c
}

// checkSubscript refuses what means another value than the row's own: dropping that would change the bound.
func (b *builder) checkSubscript(c *Cell, subscript string) {
	letters := strings.Join(syntax.NamesIn(subscript), "")
	earlier, named := b.subscripts[c], b.names[letters]
	// A query's own i or j doesn't stop those letters from being the usual subscripts.
	isValue := named != nil && (named.List == b.Top() || letters != "i" && letters != "j")
	if !anyPositions().MatchString(subscript) || isValue || letters != "" && earlier != "" && letters != earlier {
		b.fail(both.Say("a bound holds for each value of “{0}” alone, and can't pick one or compare two",
			syntax.Shown(c.Name)),
			both.Say("Perhaps “{0} is distinct”, “{0} is sorted” or “{0} is increasing” says it", syntax.Shown(c.Name)))
	}
	if letters != "" && b.subscripts != nil {
		b.subscripts[c] = letters
	}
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
