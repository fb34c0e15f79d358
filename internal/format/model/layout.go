package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

func (b *builder) addLayout(lines []syntax.Line) {
	b.at = Source{}
	top := &List{}
	b.Lists = []*List{top}
	top.Index = b.newCell(IndexCell, "", top, nil)
	b.addRule(valueOf(top.Index), Equal, constant(exact.One), defining)
	b.Layout = b.block(lines, top)
	if len(b.Layout) == 0 {
		b.at = Source{}
		b.fail(both.Say("the format has no layout"),
			both.Say("Start with the input's lines, such as n, and a[n] below it"))
	}
}

func (b *builder) block(lines []syntax.Line, in *List) (block []*Line) {
	for _, l := range lines {
		b.enter(l)
		switch l := l.(type) {
		case *syntax.Row:
			block = append(block, b.row(l, in, nil))
		case *syntax.OneOf:
			block = append(block, b.oneOf(l, in))
		case *syntax.Repeat:
			block = append(block, b.repeat(l, in)...)
		}
	}
	return block
}

// repeat returns a repeat's line, and after it the line that ends it, if there is one.
func (b *builder) repeat(written *syntax.Repeat, in *List) []*Line {
	head := &Line{Until: b.until(written.Until, written.Count, in, nil)}
	count := b.listCount(written.Count, in, in.Index.Guards)
	b.checkSyntax()
	head.Repeat = b.newList(in, count, nameOf(written.Count), in.Index.Guards)
	if head.Until != nil {
		head.Until.Count.counted = head.Repeat
	}
	head.Block = b.block(written.Body, head.Repeat)
	if head.Until == nil || len(head.Until.Mark) == 0 {
		return []*Line{head}
	}
	head.Repeat.Marked = head
	return []*Line{head, {Items: head.Until.items()}}
}

func (b *builder) oneOf(written *syntax.OneOf, in *List) *Line {
	b.checkSyntax()
	var lines []syntax.Line
	syntax.Walk(written.Body, func(l syntax.Line, _ int) {
		switch l.(type) {
		case *syntax.Row, *syntax.Repeat, *syntax.OneOf:
			lines = append(lines, l)
		}
	})
	if len(lines) > maxAlternatives {
		b.fail(both.Say("“one of” may have at most {0} lines", maxAlternatives))
	}
	head := &Line{Choice: b.newCell(ChoiceCell, "one of", in, in.Index.Guards)}
	b.addRule(valueOf(head.Choice), Below, constant(exact.Of(len(lines))), defining)
	for i, l := range lines {
		b.enter(l)
		next := b.row(b.alternative(l), in, &Guard{cell: head.Choice, lines: 1 << i})
		start := next.Items[0].Literal
		if slices.ContainsFunc(head.Block, func(l *Line) bool { return l.Items[0].Literal == start }) {
			b.fail(both.Say("two lines of “one of” start with {0}", syntax.Shown(start)))
		}
		head.Block = append(head.Block, next)
	}
	head.Choice.Alternatives = head.Block
	return head
}

// alternative makes sure that a line may stand in a "one of".
func (b *builder) alternative(l syntax.Line) *syntax.Row {
	row, isRow := l.(*syntax.Row)
	if !isRow {
		b.fail(both.Say("“one of” holds plain lines, not blocks"))
	}
	if len(row.Items) == 0 {
		b.checkSyntax()
	}
	if first, isValue := row.Items[0].(*syntax.Value); isValue {
		b.fail(both.Say("a line of “one of” must start with a number or a word in quotes"),
			both.Say(`If it starts with that very word, write "{0}"`, syntax.Shown(first.Name)))
	}
	if row.Items[0].(*syntax.Literal).Text == "" {
		b.fail(both.Say("a line of “one of” must start with a number or a word in quotes"))
	}
	return row
}

// row adds a line of values. Within a "one of", the alternative says which line it is.
func (b *builder) row(written *syntax.Row, in *List, alternative *Guard) *Line {
	l := &Line{}
	for _, item := range written.Items {
		switch item := item.(type) {
		case *syntax.Literal:
			b.checkLiteral(item)
			if item.Text != "" {
				l.Items = append(l.Items, Item{Literal: item.Text})
			}
		case *syntax.Value:
			until := b.until(item.Until, item.Count, in, alternative)
			c := b.declare(item, in, alternative)
			l.Items = append(l.Items, Item{Cell: c, Until: until})
			if until != nil {
				until.Count.counted = c.List
				l.Items = append(l.Items, until.items()...)
			}
		}
	}
	b.checkSyntax()
	return l
}

// checkLiteral refuses 2.5, which would have to be written just so.
func (b *builder) checkLiteral(l *syntax.Literal) {
	if l.IsQuoted {
		return
	}
	if _, decimals := (&syntax.Number{Text: strings.TrimPrefix(l.Text, "-")}).Value(); decimals > 0 {
		b.fail(both.Say("{0} is not an integer", syntax.Shown(l.Text)),
			both.Say(`If the input has that very sign, write "{0}"`, syntax.Shown(l.Text)))
	}
}

func (b *builder) declare(v *syntax.Value, in *List, alternative *Guard) *Cell {
	if slices.Contains(syntax.Reserved, v.Name) {
		b.fail(both.Say("“{0}” is a word of the format language", v.Name), both.Say("Choose another name"))
	}
	guards := in.Index.Guards
	if alternative != nil {
		guards = append(slices.Clone(guards), *alternative)
	}
	var count *Expr
	if v.Count != nil {
		count = b.listCount(v.Count, in, guards)
	}
	b.checkFinished(v)
	if c := b.names[v.Name]; c != nil {
		b.share(c, nameOf(v.Count), alternative)
		return c
	}
	if count != nil {
		in = b.arrayFor(in, count, nameOf(v.Count), guards)
		guards = in.Index.Guards
	}
	kind := IntegerCell
	if slices.Contains(b.words, v.Name) {
		kind = WordCell
	}
	c := b.newCell(kind, v.Name, in, slices.Clone(guards))
	if form, isReal := b.reals[v.Name]; isReal && kind == IntegerCell {
		c.makeReal(form)
	}
	b.names[v.Name] = c
	return c
}

// share lets another line of a "one of" have a name too.
func (b *builder) share(c *Cell, countText string, alternative *Guard) {
	isSameChoice := func(g Guard) bool {
		return alternative != nil && g.cell == alternative.cell && g.lines&alternative.lines == 0
	}
	i := slices.IndexFunc(c.Guards, isSameChoice)
	if i < 0 {
		b.fail(both.Say("“{0}” is already declared on line {1}", syntax.Shown(c.Name), c.line),
			both.Say("Choose another name"))
	}
	if c.List.IsArray != (countText != "") || c.List.IsArray && c.List.CountText != countText {
		b.fail(both.Say("“{0}” has another count on line {1}", syntax.Shown(c.Name), c.line),
			both.Say("Choose another name"))
	}
	sharers := []*Cell{c}
	if c.List.IsArray {
		sharers = append(sharers, c.List.Size, c.List.Index)
	}
	for _, sharer := range sharers {
		sharer.Guards[i].lines |= alternative.lines
	}
}

// arrayFor finds an array of the same count, so that a bound or a property may pair their values.
func (b *builder) arrayFor(in *List, count *Expr, countText string, guards []Guard) *List {
	for _, l := range in.Lists {
		if l.IsArray && l.CountText == countText && !l.Size.IsOptional(in) && len(guards) == len(l.Size.Guards) {
			return l
		}
	}
	l := b.newList(in, count, countText, guards)
	l.IsArray = true
	return l
}

func (b *builder) newList(in *List, count *Expr, countText string, guards []Guard) *List {
	if in.Depth == maxNesting {
		b.fail(both.Say("repeats and arrays may be nested at most {0} deep", maxNesting))
	}
	l := &List{ID: len(b.Lists), Depth: in.Depth + 1, Parent: in, Slot: len(in.Lists)}
	l.Count, l.CountText = count, countText
	b.Lists, in.Lists = append(b.Lists, l), append(in.Lists, l)
	l.Size = b.newCell(SizeCell, countText, in, slices.Clone(guards))
	l.Size.Over = l
	l.Index = b.newCell(IndexCell, "index", l, append(slices.Clone(guards), Guard{cell: l.Size}))
	return l
}

// listCount gives the count of a list that is about to be added.
func (b *builder) listCount(written syntax.Expr, in *List, guards []Guard) *Expr {
	b.counting = in
	count := b.inOneRow(b.expr(written))[0]
	b.counting = nil
	b.checkCount(count, &Cell{ID: len(b.Cells), List: in, Guards: guards})
	return count
}

// checkCount makes sure that a count has one value, and is known, wherever its user is read.
func (b *builder) checkCount(count *Expr, user *Cell) {
	if !count.isWhole() {
		b.fail(both.Say("a real number can't be a count"))
	}
	for _, c := range CellsOf(count) {
		switch {
		case isReadAfter(c, user):
			b.usedTooEarly(c.Name)
		case !c.List.Contains(user.List):
			b.fail(both.Say("“{0}” has many values, so it can't be a count here", syntax.Shown(c.Name)))
		case slices.ContainsFunc(c.Guards, func(g Guard) bool { return g.cell.Kind == ChoiceCell && !user.needs(g) }):
			b.fail(both.Say("“{0}” is in only some lines of “one of”, so it can't be a count here",
				syntax.Shown(c.Name)))
		}
	}
}

func isReadAfter(c, user *Cell) bool {
	isLater := func(inner *Cell) bool { return isReadAfter(inner, user) }
	switch {
	case c.Kind == TotalCell:
		return c.Over.Contains(user.List) || slices.ContainsFunc(CellsOf(c.Term, c.Place), isLater)
	case c.Of != nil:
		return isLater(c.Of)
	default:
		return c.IsValue() && c.ID >= user.ID || c.counted != nil && c.counted.Contains(user.List)
	}
}

func (b *builder) usedTooEarly(name string) {
	b.fail(both.Say("the count “{0}” is used before it is read", syntax.Shown(name)),
		both.Say("A count must come earlier in the input than what it counts"))
}
