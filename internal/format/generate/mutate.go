package generate

import (
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
)

// Mutate returns an input that is a few small changes away from this one, or nil.
func (g *Generator) Mutate(in *read.Input, ceilings read.Extremes) *read.Input {
	size := Size{Length: in.Longest + 2, Values: 2*in.Size + 20, Ceilings: ceilings}
	b := g.newBuilder(size)
	v, d := g.newRandomChooser(b, size), NewDraft(in)
	spots := d.Root.Spots(func(*model.Cell) bool { return true })
	if len(spots) == 0 {
		return nil
	}
	for range historyKept {
		v.history = append(v.history, *anyOf(g.rng, spots...).Number())
	}
	for range anyOf(g.rng, 1, 1, 1, 2, 3) {
		// The few parameters matter as much as the many values.
		ofAnyValue, anyList := anyOf(g.rng, spots...).Cell, anyOf(g.rng, g.format.Lists...)
		c := anyOf(g.rng, ofAnyValue, anyOf(g.rng, columnsOr(anyList, spots[0].Cell)...))
		if column := d.Root.Spots(func(each *model.Cell) bool { return each == c }); len(column) > 0 {
			v.change(d, anyOf(g.rng, column...), column)
		}
	}
	b.chooser = d.newChooser(b, v)
	changed, _ := b.build()
	if changed != nil {
		changed.StyleSeed = in.StyleSeed
	}
	return changed
}

func columnsOr(l *model.List, c *model.Cell) []*model.Cell {
	if len(l.Columns) == 0 {
		return []*model.Cell{c}
	}
	return l.Columns
}

func (v *randomChooser) change(d *Draft, s read.Spot, column []read.Spot) {
	value, domain := s.Number(), v.format.Domains[s.Cell.ID]
	low, high := v.within(s.Cell, domain.Low.Clamped(), domain.High.Clamped())
	if s.Cell.IsWord() && *s.Word() != "" && !v.oneIn(4) {
		v.changeWord(s)
		return
	}
	way := v.IntN(8)
	switch {
	case s.Cell.IsExtent:
		d.Cut = Cut{At: v.between(0, min(*value, model.MaxValues)), By: 1}
		*value = exact.Plus(*value, anyOf[int64](v.rng, -1, 1))
	case way < 3:
		*value = exact.Plus(*value, anyOf(v.rng, -1, 1, v.between(-5, 5)))
	case way == 3:
		other := anyOf(v.rng, column...).Number()
		*value, *other = *other, anyOf(v.rng, *value, *other)
	case way == 4: // the whole column moves, and keeps its differences
		by := anyOf(v.rng, -1, 1, v.between(-10, 10), exact.Minus(v.plainStyle()(low, high), *value))
		for _, each := range column {
			*each.Number() = exact.Plus(*each.Number(), by)
		}
	case way == 5:
		*value = v.near(v.related)(low, high)
	default:
		*value = v.plainStyle()(low, high)
	}
}

func (v *randomChooser) changeWord(s read.Spot) {
	word, kind := []rune(*s.Word()), v.someKindOf(s.Cell.Pattern.Letters)
	i, j := anyOf(v.rng, 0, min(1, len(word)-1), len(word)-1, v.IntN(len(word)), v.IntN(len(word))), v.IntN(len(word))
	letter := anyOf(v.rng, word[j], slices.Min(kind), slices.Max(kind), anyOf(v.rng, kind...))
	switch v.IntN(6) {
	case 0:
		word[i], word[j] = word[j], word[i]
	case 1:
		word[i] += anyOf[rune](v.rng, -1, 1)
	case 2, 3:
		word = slices.Insert(word, i, letter)
	default:
		word[i] = letter
	}
	*s.Word(), *s.Number() = string(word), int64(len(word))
}

// Scaled returns the nearest valid input whose n is about that, with the beginning of each list. It may be nil.
func Scaled(in *read.Input, n int) *read.Input {
	d := NewDraft(in)
	isScaled := func(c *model.Cell) bool {
		if in.IsScaledByLists() {
			return c.IsExtent || c.CountsVertices
		}
		return c.IsInteger() && !c.IsExtent
	}
	for _, s := range d.Root.Spots(isScaled) {
		limit := exact.Times(int64(n), s.Cell.Unit())
		*s.Number() = max(min(*s.Number(), limit), -limit)
	}
	return d.Nearest(1)
}
