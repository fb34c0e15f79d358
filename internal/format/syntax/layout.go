package syntax

import (
	"slices"
	"strings"
)

var countsAndQuotes = LazyRegexp(`\[[^\]]*\]|"[^"]*"`)

// parseBlock takes the indentation of the first line of the layout for the block's.
func parseBlock(lines []textLine) (block []Line) {
	first := slices.IndexFunc(lines, isOfLayout)
	for rest := lines; len(rest) > 0; {
		head := rest[0]
		rest = rest[1:]
		if !isOfLayout(head) {
			block = append(block, head.parsed)
			continue
		}
		under := deeperThan(lines[first].indent, rest)
		rest = rest[len(under):]
		block = append(block, parseLayout(head, head.indent == lines[first].indent, under)...)
	}
	return block
}

func isOfLayout(l textLine) bool { return l.parsed == nil }

// deeperThan returns the first lines, up to the last one of the layout that is still indented further.
func deeperThan(indent int, lines []textLine) (deeper []textLine) {
	for i, l := range lines {
		if isOfLayout(l) && l.indent <= indent {
			break
		}
		if isOfLayout(l) {
			deeper = lines[:i+1]
		}
	}
	return deeper
}

// parseLayout returns one line, unless those under it can't belong to it.
func parseLayout(head textLine, isAligned bool, under []textLine) []Line {
	p := parser{Written: &head.written, clashes: head.clashes}
	if !isAligned {
		p.fail(both.Say("the indentation matches no line above"))
	}
	p.lex(p.Text)
	isHead, body := blockHead().MatchString(p.Text), parseBlock(under)
	switch {
	case p.Mistake != nil:
	case isHead && len(under) == 0:
		p.fail(both.Say("“{0}” has no lines under it", Shown(p.Text)), both.Say("Indent the lines that belong to it"))
	case isHead:
		return []Line{p.blockOf(body)}
	case len(under) > 0:
		p.fail(both.Say("the line is indented, but the one above is neither “repeat” nor “one of”"))
		p.Mistake.Line = under[slices.IndexFunc(under, isOfLayout)].written.Number
	}
	items := p.items()
	if !isHead {
		p.Mentions = p.mentions(items)
	}
	return append([]Line{&Row{Written: *p.Written, Items: items}}, body...)
}

// mentions leaves out the words of an "until", and has the count that it names.
func (p *parser) mentions(items []Item) []string {
	names := NamesIn(countsAndQuotes().ReplaceAllString(p.Text, " "))
	for _, item := range items {
		v, isValue := item.(*Value)
		if !isValue || v.Until == nil {
			continue
		}
		at, words := slices.Index(names, "until"), 1
		if len(v.Until.Mark) == 0 && p.Mistake == nil {
			words++
		}
		if at >= 0 {
			names = slices.Replace(names, at, at+words, ExprString(v.Count))
		}
	}
	return names
}

func (p *parser) blockOf(body []Line) Line {
	if p.take("one") {
		p.expect("of")
		p.take(":")
		p.expectEnd()
		return &OneOf{Written: *p.Written, Body: body}
	}
	p.expect("repeat")
	count := p.sum()
	if ExprString(count) == "until" && (p.peek().text == "end" || p.isLiteralNext()) {
		p.needsCountName()
		count = nil
	}
	p.take("times")
	until := p.until(count, maxLineTokens)
	if until != nil {
		p.Mentions = []string{ExprString(count)}
	}
	p.take(":")
	p.expectEnd()
	return &Repeat{Written: *p.Written, Count: count, Until: until, Body: body}
}

// until reads "until end", or "until" and a mark of at most so many literals. It returns nil if neither comes.
func (p *parser) until(count Expr, longestMark int) *Until {
	if !p.take("until") {
		return nil
	}
	if name, isName := count.(*Name); !isName || name.Subscript != "" {
		p.needsCountName()
		return nil
	}
	until := &Until{}
	if p.take("end") {
		return until
	}
	for p.isLiteralNext() && len(until.Mark) < longestMark {
		until.Mark = append(until.Mark, p.literal())
	}
	if len(until.Mark) == 0 {
		p.fail(both.Say("“until” must be followed by “end”, a number or a word in quotes"))
	}
	return until
}

func (p *parser) needsCountName() {
	p.fail(both.Say("“until” needs a new name for the count"),
		both.Say("Write “repeat t until end” or “a[n] until 0”, and give that name its bounds"))
}

func (p *parser) isLiteralNext() bool {
	next := p.peek()
	return next.kind == numberToken || next.kind == quotedToken ||
		next.text == "-" && len(p.tokens) > 1 && p.tokens[1].kind == numberToken
}

func (p *parser) literal() *Literal {
	t := p.next()
	switch {
	case t.text == "-":
		return &Literal{Text: "-" + p.next().text}
	case t.kind == numberToken:
		return &Literal{Text: t.text}
	case len(strings.Fields(t.text)) != 1 || t.text == `""`:
		p.fail(both.Say("quotes must hold one word, without spaces"))
	}
	return &Literal{Text: strings.Trim(t.text, `"`), IsQuoted: true}
}

func (p *parser) items() (items []Item) {
	if len(p.tokens) == 1 && p.peek().text == `""` {
		return []Item{&Literal{IsQuoted: true}}
	}
	for p.peek().kind != endToken {
		if p.isLiteralNext() {
			items = append(items, p.literal())
			continue
		}
		t := p.next()
		switch {
		case t.kind == nameToken:
			items = append(items, p.value(t.text))
		case t.text == ",":
			p.fail(both.Say("a comma in the layout"), both.Say("Separate the names with spaces"))
		case t.text == "#" || t.text == "...":
			p.unexpected(t)
		default:
			p.fail(both.Say("“{0}” is neither a name nor a number", Shown(t.text)),
				both.Say(`If the input has that very sign, write "{0}"`, Shown(t.text)))
		}
	}
	if len(items) == 0 {
		p.unexpected(token{})
	}
	return items
}

func (p *parser) value(name string) *Value {
	v := &Value{Name: name}
	if !p.take("[") {
		return v
	}
	v.Count = p.sum()
	p.finish(v, "]")
	if p.peek().text == "[" {
		p.fail(both.Say("an array has one count"), both.Say("For a table, write “repeat n”, and a[m] under it"))
	}
	if !p.hasNameUntil {
		v.Until = p.until(v.Count, 1)
	}
	if p.Mistake != nil && p.Unfinished == nil {
		p.Unfinished = v
	}
	return v
}
