package format

import (
	"slices"
	"strings"
)

var (
	blockHead = lazyRegexp(`^(repeat\b|one\s+of\b)`)
	bracketed = lazyRegexp(`\[[^\]]*\]|"[^"]*"`)
	anyName   = lazyRegexp(`\pL[\pL\d_]*`)
	reserved  = []string{"repeat", "is", "sum", "min", "max", "abs", "len", "index"}
)

func (p *parser) parseLayout(lines []source) {
	if len(lines) == 0 {
		p.at = source{}
		p.fail(both.Say("the format has no layout", "в формате нет описания строк"),
			both.Say("Start with the input's lines, such as n, and a[n] below it", "Начните со строк входных данных, например n, а под ней a[n]"))
	}
	for _, l := range lines {
		if !blockHead().MatchString(strings.TrimSpace(l.text)) {
			for _, name := range anyName().FindAllString(bracketed().ReplaceAllString(l.text, " "), -1) {
				p.allNames[name] = true
			}
		}
	}
	top := &list{}
	p.lists = []*list{top}
	top.index = p.newCell(indexCell, "", top, nil)
	p.addRule(valueOf(top.index), equal, constant(one), defining)
	p.layout = p.parseBlock(lines, top)
}

// indentOf takes a tab to the next multiple of four.
func indentOf(l source) (width int) {
	for _, r := range l.text {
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
func (p *parser) eachHead(lines []source, parse func(under []source)) {
	for start, end := 0, 0; start < len(lines); start = end {
		p.at = source{line: lines[start].line, text: strings.TrimSpace(lines[start].text)}
		if indentOf(lines[start]) != indentOf(lines[0]) {
			p.fail(both.Say("the indentation matches no line above", "отступ не совпадает ни с одной строкой выше"))
		}
		for end = start + 1; end < len(lines) && indentOf(lines[end]) > indentOf(lines[0]); {
			end++
		}
		p.lex(p.at.text)
		switch isHead := blockHead().MatchString(p.at.text); {
		case isHead && end == start+1:
			p.fail(both.Say("“{0}” has no lines under it", "под «{0}» нет строк", shown(p.at.text)), both.Say("Indent the lines that belong to it", "Сдвиньте вправо строки, которые к нему относятся"))
		case !isHead && end > start+1:
			p.at = lines[start+1]
			p.fail(both.Say("the line is indented, but the one above is neither “repeat” nor “one of”", "у строки есть отступ, но над ней не «repeat» и не «one of»"))
		}
		parse(lines[start+1 : end])
	}
}

func (p *parser) parseBlock(lines []source, in *list) (block []*line) {
	p.eachHead(lines, func(under []source) {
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
		l := p.newList(in, count, text, in.index.guards)
		block = append(block, &line{repeat: l, block: p.parseBlock(under, l)})
	})
	return block
}

func (p *parser) parseOneOf(lines []source, in *list) *line {
	p.expect("one")
	p.expect("of")
	p.take(":")
	p.expectEnd()
	if len(lines) > maxAlternatives {
		p.fail(both.Say("“one of” may have at most {0} lines", "в «one of» может быть не больше {0} строк", maxAlternatives))
	}
	head := &line{choice: p.newCell(choiceCell, "one of", in, in.index.guards)}
	p.addRule(valueOf(head.choice), below, constant(whole(len(lines))), defining)
	p.eachHead(lines, func(under []source) {
		if len(under) > 0 {
			p.fail(both.Say("“one of” holds plain lines, not blocks", "в «one of» стоят простые строки, а не блоки"))
		}
		if first := p.peek(); first.kind == nameToken {
			p.fail(both.Say("a line of “one of” must start with a number or a word in quotes", "строка в «one of» должна начинаться с числа или слова в кавычках"),
				both.Say(`If it starts with that very word, write "{0}"`, `Если она начинается с этого самого слова, напишите "{0}"`, shown(first.text)))
		}
		next := p.parseItems(in, &guard{cell: head.choice, lines: 1 << len(head.block)})
		if slices.ContainsFunc(head.block, func(l *line) bool { return l.items[0].literal == next.items[0].literal }) {
			p.fail(both.Say("two lines of “one of” start with {0}", "две строки в «one of» начинаются с {0}", shown(next.items[0].literal)))
		}
		head.block = append(head.block, next)
	})
	return head
}

// parseItems reads a line of values. Within a "one of", the alternative says which line it is.
func (p *parser) parseItems(in *list, alternative *guard) *line {
	l := &line{}
	for p.peek().kind != endToken {
		switch t := p.next(); {
		case t.kind == nameToken:
			l.items = append(l.items, p.parseValue(t.text, in, alternative))
		case t.kind == numberToken:
			l.items = append(l.items, item{literal: t.text})
		case t.text == "-" && p.peek().kind == numberToken:
			l.items = append(l.items, item{literal: "-" + p.next().text})
		case t.kind == quotedToken && len(strings.Fields(t.text)) == 1 && len(t.text) > 2:
			l.items = append(l.items, item{literal: t.text[1 : len(t.text)-1]})
		case t.kind == quotedToken:
			p.fail(both.Say("quotes must hold one word, without spaces", "в кавычках должно быть одно слово, без пробелов"))
		case t.text == ",":
			p.fail(both.Say("a comma in the layout", "запятая в описании строки"), both.Say("Separate the names with spaces", "Разделяйте имена пробелами"))
		case t.text == "#" || t.text == "...":
			p.unexpected(t)
		default:
			p.fail(both.Say("“{0}” is neither a name nor a number", "«{0}» — не имя и не число", shown(t.text)),
				both.Say(`If the input has that very sign, write "{0}"`, `Если во входных данных стоит этот самый знак, напишите "{0}"`, shown(t.text)))
		}
	}
	if len(l.items) == 0 {
		p.unexpected(token{})
	}
	return l
}

func (p *parser) parseValue(name string, in *list, alternative *guard) item {
	if slices.Contains(reserved, name) {
		p.fail(both.Say("“{0}” is a word of the format language", "«{0}» — слово языка форматов", name), both.Say("Choose another name", "Выберите другое имя"))
	}
	var count *expr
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
		return item{cell: c, isArray: count != nil}
	}
	guards := in.index.guards
	if alternative != nil {
		guards = append(slices.Clone(guards), *alternative)
	}
	if count != nil {
		in = p.arrayFor(in, count, countText, guards)
		guards = in.index.guards
	}
	kind := integerCell
	if p.words[name] {
		kind = wordCell
	}
	p.names[name] = p.newCell(kind, name, in, slices.Clone(guards))
	return item{cell: p.names[name], isArray: count != nil}
}

// share lets another line of a "one of" have a name too.
func (p *parser) share(c *cell, countText string, alternative *guard) {
	isSameChoice := func(g guard) bool {
		return alternative != nil && g.cell == alternative.cell && g.lines&alternative.lines == 0
	}
	i := slices.IndexFunc(c.guards, isSameChoice)
	if i < 0 {
		p.fail(both.Say("“{0}” is already declared on line {1}", "«{0}» уже объявлено в строке {1}", shown(c.name), c.line), both.Say("Choose another name", "Выберите другое имя"))
	}
	if c.list.isArray != (countText != "") || c.list.isArray && c.list.countText != countText {
		p.fail(both.Say("“{0}” has another count on line {1}", "в строке {1} у «{0}» другая длина", shown(c.name), c.line), both.Say("Choose another name", "Выберите другое имя"))
	}
	sharers := []*cell{c}
	if c.list.isArray {
		sharers = append(sharers, c.list.size, c.list.index)
	}
	for _, sharer := range sharers {
		sharer.guards[i].lines |= alternative.lines
	}
}

// arrayFor finds an array of the same count, so that a bound or a property may pair their values.
func (p *parser) arrayFor(in *list, count *expr, countText string, guards []guard) *list {
	for _, l := range in.lists {
		if l.isArray && l.countText == countText && !l.size.isOptional(in) && len(guards) == len(l.size.guards) {
			return l
		}
	}
	l := p.newList(in, count, countText, guards)
	l.isArray = true
	return l
}

func (p *parser) newList(in *list, count *expr, countText string, guards []guard) *list {
	if in.depth == maxNesting {
		p.fail(both.Say("repeats and arrays may be nested at most {0} deep", "повторы и массивы можно вкладывать не глубже {0}", maxNesting))
	}
	l := &list{id: len(p.lists), depth: in.depth + 1, line: p.at.line, parent: in, slot: len(in.lists), count: count, countText: countText}
	p.lists, in.lists = append(p.lists, l), append(in.lists, l)
	l.size = p.newCell(sizeCell, countText, in, slices.Clone(guards))
	l.size.over = l
	l.index = p.newCell(indexCell, "index", l, append(slices.Clone(guards), guard{cell: l.size}))
	return l
}

func (p *parser) parseCount(in *list, alternative *guard) (count *expr, text string) {
	before := p.tokens
	count = p.parseSum()
	guards := in.index.guards
	if alternative != nil {
		guards = append(slices.Clone(guards), *alternative)
	}
	p.checkCount(count, &cell{id: len(p.cells), list: in, guards: guards})
	return count, textOf(before[:len(before)-len(p.tokens)])
}

// checkCount makes sure that a count has one value, and is known, wherever its user is read.
func (p *parser) checkCount(count *expr, user *cell) {
	for _, c := range cellsOf(count) {
		switch {
		case isReadAfter(c, user):
			p.usedTooEarly(c.name)
		case !c.list.holds(user.list):
			p.fail(both.Say("“{0}” has many values, so it can't be a count here", "у «{0}» много значений, поэтому здесь оно не может задавать количество", shown(c.name)))
		case slices.ContainsFunc(c.guards, func(g guard) bool { return g.cell.kind == choiceCell && !user.needs(g) }):
			p.fail(both.Say("“{0}” is in only some lines of “one of”, so it can't be a count here", "«{0}» есть не во всех строках «one of», поэтому здесь оно не может задавать количество", shown(c.name)))
		}
	}
}

func isReadAfter(c, user *cell) bool {
	if c.kind == totalCell {
		return c.over.holds(user.list) || slices.ContainsFunc(cellsOf(c.term), func(inner *cell) bool { return isReadAfter(inner, user) })
	}
	return c.isValue() && c.id >= user.id
}

func (p *parser) usedTooEarly(name string) {
	p.fail(both.Say("the count “{0}” is used before it is read", "количество «{0}» используется раньше, чем прочитано", shown(name)),
		both.Say("A count must come earlier in the input than what it counts", "Количество должно стоять во входных данных раньше того, что оно считает"))
}
