package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

var (
	blockHead = syntax.LazyRegexp(`^(repeat\b|one\s+of\b)`)
	bracketed = syntax.LazyRegexp(`\[[^\]]*\]|"[^"]*"`)
	anyName   = syntax.LazyRegexp(`\pL[\pL\d_]*`)
	reserved  = []string{"repeat", "is", "sum", "min", "max", "abs", "len", "index"}
)

func (p *parser) parseLayout(lines []Source) {
	if len(lines) == 0 {
		p.at = Source{}
		p.fail(both.Say("the format has no layout", "в формате нет описания строк"),
			both.Say("Start with the input's lines, such as n, and a[n] below it", "Начните со строк входных данных, например n, а под ней a[n]"))
	}
	for _, l := range lines {
		if !blockHead().MatchString(strings.TrimSpace(l.Text)) {
			for _, name := range anyName().FindAllString(bracketed().ReplaceAllString(l.Text, " "), -1) {
				p.allNames[name] = true
			}
		}
	}
	top := &List{}
	p.Lists = []*List{top}
	top.Index = p.newCell(IndexCell, "", top, nil)
	p.addRule(valueOf(top.Index), Equal, constant(exact.One), defining)
	p.Layout = p.parseBlock(lines, top)
}

// indentOf takes a tab to the next multiple of four.
func indentOf(l Source) (width int) {
	for _, r := range l.Text {
		switch r {
		case ' ':
			width++
		case '\t':
			width += 4 - width%4
		default:
			return width
		}
	}
	return width
}

// eachHead calls parse on each line that is not indented under another, with the lines that are indented under it.
func (p *parser) eachHead(lines []Source, parse func(under []Source)) {
	for start, end := 0, 0; start < len(lines); start = end {
		p.at = Source{Line: lines[start].Line, Text: strings.TrimSpace(lines[start].Text)}
		if indentOf(lines[start]) != indentOf(lines[0]) {
			p.fail(both.Say("the indentation matches no line above", "отступ не совпадает ни с одной строкой выше"))
		}
		for end = start + 1; end < len(lines) && indentOf(lines[end]) > indentOf(lines[0]); {
			end++
		}
		p.lex(p.at.Text)
		switch isHead := blockHead().MatchString(p.at.Text); {
		case isHead && end == start+1:
			p.fail(both.Say("“{0}” has no lines under it", "под «{0}» нет строк", syntax.Shown(p.at.Text)), both.Say("Indent the lines that belong to it", "Сдвиньте вправо строки, которые к нему относятся"))
		case !isHead && end > start+1:
			p.at = lines[start+1]
			p.fail(both.Say("the line is indented, but the one above is neither “repeat” nor “one of”", "у строки есть отступ, но над ней не «repeat» и не «one of»"))
		}
		parse(lines[start+1 : end])
	}
}

func (p *parser) parseBlock(lines []Source, in *List) (block []*Line) {
	p.eachHead(lines, func(under []Source) {
		if len(under) == 0 {
			block = append(block, p.parseItems(in, nil))
			return
		}
		if p.peek().text == "one" {
			block = append(block, p.parseOneOf(under, in))
			return
		}
		p.expect("repeat")
		count, text := p.parseCount(in, nil)
		p.take("times")
		p.take(":")
		p.expectEnd()
		l := p.newList(in, count, text, in.Index.Guards)
		block = append(block, &Line{Repeat: l, Block: p.parseBlock(under, l)})
	})
	return block
}

func (p *parser) parseOneOf(lines []Source, in *List) *Line {
	p.expect("one")
	p.expect("of")
	p.take(":")
	p.expectEnd()
	if len(lines) > maxAlternatives {
		p.fail(both.Say("“one of” may have at most {0} lines", "в «one of» может быть не больше {0} строк", maxAlternatives))
	}
	head := &Line{Choice: p.newCell(ChoiceCell, "one of", in, in.Index.Guards)}
	p.addRule(valueOf(head.Choice), Below, constant(exact.Of(len(lines))), defining)
	p.eachHead(lines, func(under []Source) {
		if len(under) > 0 {
			p.fail(both.Say("“one of” holds plain lines, not blocks", "в «one of» стоят простые строки, а не блоки"))
		}
		if first := p.peek(); first.kind == nameToken {
			p.fail(both.Say("a line of “one of” must start with a number or a word in quotes", "строка в «one of» должна начинаться с числа или слова в кавычках"),
				both.Say(`If it starts with that very word, write "{0}"`, `Если она начинается с этого самого слова, напишите "{0}"`, syntax.Shown(first.text)))
		}
		next := p.parseItems(in, &Guard{cell: head.Choice, lines: 1 << len(head.Block)})
		if slices.ContainsFunc(head.Block, func(l *Line) bool { return l.Items[0].Literal == next.Items[0].Literal }) {
			p.fail(both.Say("two lines of “one of” start with {0}", "две строки в «one of» начинаются с {0}", syntax.Shown(next.Items[0].Literal)))
		}
		head.Block = append(head.Block, next)
	})
	return head
}

// parseItems reads a line of values. Within a "one of", the alternative says which line it is.
func (p *parser) parseItems(in *List, alternative *Guard) *Line {
	l := &Line{}
	for p.peek().kind != endToken {
		switch t := p.next(); {
		case t.kind == nameToken:
			l.Items = append(l.Items, p.parseValue(t.text, in, alternative))
		case t.kind == numberToken:
			l.Items = append(l.Items, Item{Literal: t.text})
		case t.text == "-" && p.peek().kind == numberToken:
			l.Items = append(l.Items, Item{Literal: "-" + p.next().text})
		case t.kind == quotedToken && len(strings.Fields(t.text)) == 1 && len(t.text) > 2:
			l.Items = append(l.Items, Item{Literal: t.text[1 : len(t.text)-1]})
		case t.kind == quotedToken:
			p.fail(both.Say("quotes must hold one word, without spaces", "в кавычках должно быть одно слово, без пробелов"))
		case t.text == ",":
			p.fail(both.Say("a comma in the layout", "запятая в описании строки"), both.Say("Separate the names with spaces", "Разделяйте имена пробелами"))
		case t.text == "#" || t.text == "...":
			p.unexpected(t)
		default:
			p.fail(both.Say("“{0}” is neither a name nor a number", "«{0}» — не имя и не число", syntax.Shown(t.text)),
				both.Say(`If the input has that very sign, write "{0}"`, `Если во входных данных стоит этот самый знак, напишите "{0}"`, syntax.Shown(t.text)))
		}
	}
	if len(l.Items) == 0 {
		p.unexpected(token{})
	}
	return l
}

func (p *parser) parseValue(name string, in *List, alternative *Guard) Item {
	if slices.Contains(reserved, name) {
		p.fail(both.Say("“{0}” is a word of the format language", "«{0}» — слово языка форматов", name), both.Say("Choose another name", "Выберите другое имя"))
	}
	var count *Expr
	var countText string
	if p.take("[") {
		count, countText = p.parseCount(in, alternative)
		p.expect("]")
		if p.peek().text == "[" {
			p.fail(both.Say("an array has one count", "у массива одна длина"), both.Say("For a table, write “repeat n”, and a[m] under it", "Для таблицы напишите «repeat n», а под ним a[m]"))
		}
	}
	if c := p.names[name]; c != nil {
		p.share(c, countText, alternative)
		return Item{Cell: c, IsArray: count != nil}
	}
	guards := in.Index.Guards
	if alternative != nil {
		guards = append(slices.Clone(guards), *alternative)
	}
	if count != nil {
		in = p.arrayFor(in, count, countText, guards)
		guards = in.Index.Guards
	}
	kind := IntegerCell
	if p.words[name] {
		kind = WordCell
	}
	p.names[name] = p.newCell(kind, name, in, slices.Clone(guards))
	return Item{Cell: p.names[name], IsArray: count != nil}
}

// share lets another line of a "one of" have a name too.
func (p *parser) share(c *Cell, countText string, alternative *Guard) {
	isSameChoice := func(g Guard) bool {
		return alternative != nil && g.cell == alternative.cell && g.lines&alternative.lines == 0
	}
	i := slices.IndexFunc(c.Guards, isSameChoice)
	if i < 0 {
		p.fail(both.Say("“{0}” is already declared on line {1}", "«{0}» уже объявлено в строке {1}", syntax.Shown(c.Name), c.line), both.Say("Choose another name", "Выберите другое имя"))
	}
	if c.List.IsArray != (countText != "") || c.List.IsArray && c.List.CountText != countText {
		p.fail(both.Say("“{0}” has another count on line {1}", "в строке {1} у «{0}» другая длина", syntax.Shown(c.Name), c.line), both.Say("Choose another name", "Выберите другое имя"))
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
func (p *parser) arrayFor(in *List, count *Expr, countText string, guards []Guard) *List {
	for _, l := range in.Lists {
		if l.IsArray && l.CountText == countText && !l.Size.IsOptional(in) && len(guards) == len(l.Size.Guards) {
			return l
		}
	}
	l := p.newList(in, count, countText, guards)
	l.IsArray = true
	return l
}

func (p *parser) newList(in *List, count *Expr, countText string, guards []Guard) *List {
	if in.Depth == maxNesting {
		p.fail(both.Say("repeats and arrays may be nested at most {0} deep", "повторы и массивы можно вкладывать не глубже {0}", maxNesting))
	}
	l := &List{ID: len(p.Lists), Depth: in.Depth + 1, line: p.at.Line, Parent: in, Slot: len(in.Lists), Count: count, CountText: countText}
	p.Lists, in.Lists = append(p.Lists, l), append(in.Lists, l)
	l.Size = p.newCell(SizeCell, countText, in, slices.Clone(guards))
	l.Size.Over = l
	l.Index = p.newCell(IndexCell, "index", l, append(slices.Clone(guards), Guard{cell: l.Size}))
	return l
}

func (p *parser) parseCount(in *List, alternative *Guard) (count *Expr, text string) {
	before := p.tokens
	count = p.parseSum()
	guards := in.Index.Guards
	if alternative != nil {
		guards = append(slices.Clone(guards), *alternative)
	}
	p.checkCount(count, &Cell{ID: len(p.Cells), List: in, Guards: guards})
	return count, textOf(before[:len(before)-len(p.tokens)])
}

// checkCount makes sure that a count has one value, and is known, wherever its user is read.
func (p *parser) checkCount(count *Expr, user *Cell) {
	for _, c := range CellsOf(count) {
		switch {
		case isReadAfter(c, user):
			p.usedTooEarly(c.Name)
		case !c.List.Contains(user.List):
			p.fail(both.Say("“{0}” has many values, so it can't be a count here", "у «{0}» много значений, поэтому здесь оно не может задавать количество", syntax.Shown(c.Name)))
		case slices.ContainsFunc(c.Guards, func(g Guard) bool { return g.cell.Kind == ChoiceCell && !user.needs(g) }):
			p.fail(both.Say("“{0}” is in only some lines of “one of”, so it can't be a count here", "«{0}» есть не во всех строках «one of», поэтому здесь оно не может задавать количество", syntax.Shown(c.Name)))
		}
	}
}

func isReadAfter(c, user *Cell) bool {
	if c.Kind == TotalCell {
		return c.Over.Contains(user.List) || slices.ContainsFunc(CellsOf(c.Term), func(inner *Cell) bool { return isReadAfter(inner, user) })
	}
	return c.IsValue() && c.ID >= user.ID
}

func (p *parser) usedTooEarly(name string) {
	p.fail(both.Say("the count “{0}” is used before it is read", "количество «{0}» используется раньше, чем прочитано", syntax.Shown(name)),
		both.Say("A count must come earlier in the input than what it counts", "Количество должно стоять во входных данных раньше того, что оно считает"))
}
