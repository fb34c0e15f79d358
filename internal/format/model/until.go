package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

var decimal = syntax.LazyRegexp(`^-?\d+(\.\d+)?$`)

// until declares the count of a list that the input ends in another way. It returns nil for any other list.
func (b *builder) until(written *syntax.Until, count syntax.Expr, in *List, alternative *Guard) *Until {
	if written == nil {
		return nil
	}
	b.checkSyntax()
	name := nameOf(count)
	if c := b.names[name]; c != nil && c.counted == nil || slices.Contains(b.words, name) {
		b.fail(both.Say("“until” needs a new name for the count"),
			both.Say("If the input has the count, leave “until” out"))
	}
	until := &Until{Count: b.declare(&syntax.Value{Name: name}, in, alternative), Source: b.at}
	b.addRule(constant(exact.Zero), NotAbove, valueOf(until.Count), ofTotal)
	for _, literal := range written.Mark {
		until.Mark = append(until.Mark, literal.Text)
	}
	return until
}

func (u *Until) items() (items []Item) {
	for _, text := range u.Mark {
		items = append(items, Item{Literal: text})
	}
	return items
}

// checkEnds makes sure that a reader can tell where each list and each word of a block ends.
func (b *builder) checkEnds(block []*Line, isTop bool) {
	for i, l := range block {
		if l.Until != nil {
			b.at = l.Until.Source
			if len(l.Until.Mark) == 0 && (!isTop || i+1 < len(block)) {
				b.fail(both.Say("“until end” takes the rest of the input, so nothing can come after this repeat"))
			}
			if !hasLine(l.Block) {
				b.fail(both.Say("a repeat with “until” needs a line that every row has"))
			}
		}
		for j, it := range l.Items {
			b.checkEnd(it, j+1 == len(l.Items))
		}
		b.checkEnds(l.Block, false)
	}
}

func hasLine(block []*Line) bool {
	return slices.ContainsFunc(block, func(l *Line) bool {
		return l.Repeat == nil || l.Repeat.Count.Value.Sign() > 0 && hasLine(l.Block)
	})
}

func (b *builder) checkEnd(it Item, isLast bool) {
	c := it.Cell
	if c != nil && c.HasSpaces() && (!isLast || c.List.IsArray) {
		b.at = c.PatternSource
		b.fail(both.Say("“{0}” may have spaces, so it takes the rest of its line", syntax.Shown(c.Name)),
			both.Say("Put it last on its line and in no array, or take the space out of its pattern"))
	}
	if it.Until == nil {
		return
	}
	b.at = it.Until.Source
	if len(it.Until.Mark) > 0 {
		b.excludeMark(c, it.Until.Mark[0])
	} else if !isLast {
		b.fail(both.Say("“until end” takes the rest of the line, so nothing can come after this array"))
	}
}

// excludeMark keeps the value that ends an array out of it.
func (b *builder) excludeMark(c *Cell, mark string) {
	b.at.Text = c.Name + " != " + mark
	switch {
	case c.IsWord():
		isMark := b.match(&Expr{Op: opWord, Cell: c}, &Expr{Op: opQuoted, text: mark})
		b.addRule(valueOf(isMark), Unequal, constant(exact.One), written)
	case decimal().MatchString(mark):
		digits, isNegative := strings.CutPrefix(mark, "-")
		value, decimals := (&syntax.Number{Text: digits}).Value()
		if isNegative {
			value = value.Neg()
		}
		b.addNumberComparison(valueOf(c), links["!="], b.fraction(constant(value), powerOfTen(decimals)))
	}
}
