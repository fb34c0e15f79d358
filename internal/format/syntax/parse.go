package syntax

import (
	"slices"
	"strings"
	"unicode"

	"upsolve/internal/ints"
	"upsolve/solver"
)

// MaxBytes is the length of the longest format.
const MaxBytes = 16 << 10

const tabWidth = 4

var (
	blockHead    = LazyRegexp(`^(repeat\b|one\s+of\b)`)
	wordsLine    = LazyRegexp(`^\pL[^:"<>=]*:`)
	propertyLine = LazyRegexp(`^[^"]*[^\s"]\s+is(\s|$)`)
	boundLine    = LazyRegexp(`^(?:[^"<>=]|"[^"]*")*[<>=]`)
	anyName      = LazyRegexp(`\pL[\pL\d_]*`)
)

// Parse returns the tree of a text. A mistake in a line is kept in that line's Written, and the other lines are still
// parsed. The error, a *Mistake, is only for a text that is too long.
func Parse(text []byte) (*File, error) {
	if len(text) > MaxBytes {
		return nil, MistakeAt(0, both.Say("a format may be at most {0} kB long", MaxBytes>>10))
	}
	var lines []textLine
	for line := range strings.Lines(string(ints.Decode(text))) {
		line = strings.Map(plainSpace, line)
		written := Written{Number: len(lines) + 1, Text: strings.TrimSpace(line)}
		lines = append(lines, textLine{written: written, indent: indentOf(line), parsed: parseUnlessLayout(written)})
	}
	return &File{Lines: parseBlock(lines)}, nil
}

// textLine is a line before it has its place in the tree.
type textLine struct {
	written Written
	indent  int
	parsed  Line // nil for a line of the layout, which is parsed with those under it
}

func plainSpace(r rune) rune {
	switch {
	case ints.IsZeroWidth(r):
		return -1
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	default:
		return r
	}
}

func indentOf(line string) (width int) {
	for _, r := range line {
		switch r {
		case ' ':
			width++
		case '\t':
			width += tabWidth - width%tabWidth
		default:
			return width
		}
	}
	return width
}

// parseUnlessLayout tells a line's kind by its look.
func parseUnlessLayout(w Written) Line {
	switch {
	case w.Text == "" || w.Text[0] == '#':
		return &Comment{Written: w, Remark: w.Text}
	case wordsLine().MatchString(w.Text) && !blockHead().MatchString(w.Text):
		return parseWords(w)
	case boundLine().MatchString(inPlainSigns(w.Text)):
		return parseBound(w)
	case propertyLine().MatchString(w.Text):
		return parseProperty(w)
	default:
		return nil
	}
}

// parser reads one line. At the first mistake it drops the rest of the line, so that every loop ends by itself.
type parser struct {
	*Written
	tokens  []token
	letters []rune // the rest of a pattern
	isBare  bool   // in a bound, and in none of its brackets or powers
}

func (p *parser) fail(cause solver.Phrase, fix ...solver.Phrase) {
	if p.Mistake == nil {
		p.Mistake = MistakeAt(p.Number, cause, fix...)
	}
	p.tokens, p.letters = nil, nil
}

func (p *parser) warn(cause solver.Phrase, fix ...solver.Phrase) {
	p.Warnings = append(p.Warnings, MistakeAt(p.Number, cause, fix...))
}

var comparisons = []string{"<", "<=", "=", "!=", ">=", ">"}

func parseBound(w Written) *Bound {
	bound := &Bound{Written: w}
	p := parser{Written: &bound.Written, isBare: true}
	p.lex(w.Text)
	p.warnOfLostExponent()
	for len(p.tokens) > 0 && slices.Contains([]string{".", ",", ";"}, p.tokens[len(p.tokens)-1].text) {
		p.tokens = p.tokens[:len(p.tokens)-1]
	}
	for isMore := true; isMore; isMore = p.take(";") {
		bound.Chains = append(bound.Chains, p.chain())
	}
	if p.peek().text == "(" {
		p.fail(both.Say("a remark in brackets follows the bound"),
			both.Say("Leave it out: a bound holds for every row"))
	}
	p.expectEnd()
	return bound
}

func (p *parser) chain() Chain {
	c := Chain{Groups: [][]Expr{p.terms()}}
	for slices.Contains(comparisons, p.peek().text) {
		c.Signs = append(c.Signs, p.next().text)
		c.Groups = append(c.Groups, p.terms())
	}
	if len(c.Signs) == 0 {
		p.expectEnd()
		p.fail(both.Say("a bound needs a comparison"))
	}
	return c
}

func parseProperty(w Written) *Property {
	property := &Property{Written: w}
	p := parser{Written: &property.Written}
	p.lex(w.Text)
	property.Names = p.names()
	p.expect("is")
	for _, t := range p.tokens {
		if !slices.Contains([]string{",", "and", "a"}, t.text) {
			property.Kinds = append(property.Kinds, t.text)
		}
	}
	return property
}

// names reads names, with or without commas, up to "is" or the end.
func (p *parser) names() (names []*Name) {
	if p.peek().kind != nameToken {
		p.unexpected(p.peek())
	}
	for p.peek().kind == nameToken && (p.peek().text != "is" || len(names) == 0) {
		names = append(names, p.name(p.next().text))
		p.take(",")
	}
	return names
}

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
	p := parser{Written: &head.written}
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
		p.Mentions = NamesIn(countsAndQuotes().ReplaceAllString(p.Text, " "))
	}
	return append([]Line{&Row{Written: *p.Written, Items: items}}, body...)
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
	p.take("times")
	p.take(":")
	p.expectEnd()
	return &Repeat{Written: *p.Written, Count: count, Body: body}
}

func (p *parser) items() (items []Item) {
	for p.peek().kind != endToken {
		t := p.next()
		switch {
		case t.kind == nameToken:
			items = append(items, p.value(t.text))
		case t.kind == numberToken:
			items = append(items, &Literal{Text: t.text})
		case t.text == "-" && p.peek().kind == numberToken:
			items = append(items, &Literal{Text: "-" + p.next().text})
		case t.kind == quotedToken && len(strings.Fields(t.text)) == 1 && t.text != `""`:
			items = append(items, &Literal{Text: strings.Trim(t.text, `"`), IsQuoted: true})
		case t.kind == quotedToken:
			p.fail(both.Say("quotes must hold one word, without spaces"))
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
	if p.Mistake != nil && p.Unfinished == nil {
		p.Unfinished = v
	}
	return v
}
