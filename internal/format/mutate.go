package format

import "slices"

// Mutate returns an input that is a few small changes away from this one, or nil.
func (g *Generator) Mutate(in *Input, ceilings Extremes) *Input {
	size := Size{Length: in.Longest + 2, Values: 2*in.Size + 20, Ceilings: ceilings}
	b := g.newBuilder(size)
	v, d := g.newInventor(b, size), &draft{root: in.root.clone()}
	spots := d.root.spots(func(*cell) bool { return true })
	if len(spots) == 0 {
		return nil
	}
	for range 8 {
		v.history = append(v.history, *anyOf(g.dice, spots...).number())
	}
	for range anyOf(g.dice, 1, 1, 1, 2, 3) {
		// The few parameters matter as much as the many values.
		c := anyOf(g.dice, anyOf(g.dice, spots...).cell, anyOf(g.dice, anyOf(g.dice, g.format.lists...).columnsOr(spots[0].cell)...))
		if column := slices.DeleteFunc(slices.Clone(spots), func(s spot) bool { return s.cell != c }); len(column) > 0 {
			v.change(d, anyOf(g.dice, column...), column)
		}
	}
	b.chooser = d.follower(b, v)
	changed, _ := b.build()
	if changed != nil {
		changed.mood = in.mood
	}
	return changed
}

func (l *list) columnsOr(c *cell) []*cell {
	if len(l.columns) == 0 {
		return []*cell{c}
	}
	return l.columns
}

func (v *inventor) change(d *draft, s spot, column []spot) {
	value, domain := s.number(), v.format.domains[s.cell.id]
	low, high := v.within(s.cell, domain.low.clamped(), domain.high.clamped())
	if s.cell.kind == wordCell && *s.word() != "" && !v.oneIn(4) {
		v.changeWord(s)
		return
	}
	switch way := v.IntN(8); {
	case s.cell.isExtent:
		d.cut = cut{at: v.between(0, min(*value, MaxValues)), by: 1}
		*value = plus(*value, anyOf[int64](v.dice, -1, 1))
	case way < 3:
		*value = plus(*value, anyOf(v.dice, -1, 1, v.between(-5, 5)))
	case way == 3:
		other := anyOf(v.dice, column...).number()
		*value, *other = *other, anyOf(v.dice, *value, *other)
	case way == 4: // the whole column moves, and keeps its differences
		by := anyOf(v.dice, -1, 1, v.between(-10, 10), minus(v.plainStyle()(low, high), *value))
		for _, each := range column {
			*each.number() = plus(*each.number(), by)
		}
	case way == 5:
		*value = v.near(v.related)(low, high)
	default:
		*value = v.plainStyle()(low, high)
	}
}

func (v *inventor) changeWord(s spot) {
	word, kind := []rune(*s.word()), v.someKindOf(s.cell.pattern.allLetters())
	i, j := anyOf(v.dice, 0, min(1, len(word)-1), len(word)-1, v.IntN(len(word)), v.IntN(len(word))), v.IntN(len(word))
	letter := anyOf(v.dice, word[j], slices.Min(kind), slices.Max(kind), anyOf(v.dice, kind...))
	switch v.IntN(6) {
	case 0:
		word[i], word[j] = word[j], word[i]
	case 1:
		word[i] += anyOf[rune](v.dice, -1, 1)
	case 2, 3:
		word = slices.Insert(word, i, letter)
	default:
		word[i] = letter
	}
	*s.word(), *s.number() = string(word), int64(len(word))
}
