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
	boundLine    = LazyRegexp(`^(?:[^"<>=]|"[^"]*")*(?:[<>=∈]|\sin\s*\{)`)
	untilName    = LazyRegexp(`^until(_|[ijk]*$)`)
	nameE        = LazyRegexp(`(^|[^\pL\d_])[eE]($|[^\pL\d_])`)
	anyQuoted    = LazyRegexp(`"[^"]*"`)
	anyName      = LazyRegexp(`\pL[\pL\d_]*`)
)

// Parse returns the tree of a text. A mistake in a line is kept in that line's Written, and the other lines are still
// parsed. The error, a *Mistake, is only for a text that is too long.
func Parse(text []byte) (*File, error) {
	if len(text) > MaxBytes {
		return nil, MistakeAt(0, both.Say("a format may be at most {0} kB long", MaxBytes>>10))
	}
	var lines []textLine
	var names clashes
	for line := range strings.Lines(string(ints.Decode(text))) {
		line = strings.Map(plainSpace, line)
		written := Written{Number: len(lines) + 1, Text: strings.TrimSpace(line)}
		lines = append(lines, textLine{written: written, indent: indentOf(line)})
		names.note(written.Text)
	}
	for i := range lines {
		lines[i].clashes, lines[i].parsed = names, parseUnlessLayout(lines[i].written, names)
	}
	return &File{Lines: parseBlock(lines)}, nil
}

// clashes are the names that change how a line reads. No word is reserved for the sake of those forms.
type clashes struct {
	hasNameUntil bool // then "a[n] until 0" is three items
	hasNameE     bool // then 2e-1 is no number
}

// note goes by the layout for e. Since "until" is in the layout either way, it goes by a bound or a pattern for that.
func (c *clashes) note(text string) {
	switch kindOf(text) {
	case layoutKind:
		c.hasNameE = c.hasNameE || nameE().MatchString(text)
	case wordsKind:
		text, _, _ = strings.Cut(text, ":")
		fallthrough
	case boundKind, propertyKind:
		names := NamesIn(anyQuoted().ReplaceAllString(inPlainSigns(text), " "))
		c.hasNameUntil = c.hasNameUntil || slices.ContainsFunc(names, untilName().MatchString)
	}
}

// textLine is a line before it has its place in the tree.
type textLine struct {
	written Written
	indent  int
	parsed  Line // nil for a line of the layout, which is parsed with those under it
	clashes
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

type lineKind int

const (
	commentKind lineKind = iota
	wordsKind
	boundKind
	propertyKind
	layoutKind
)

// kindOf tells a line's kind by its look.
func kindOf(text string) lineKind {
	switch {
	case text == "" || text[0] == '#':
		return commentKind
	case wordsLine().MatchString(text) && !blockHead().MatchString(text):
		return wordsKind
	case boundLine().MatchString(inPlainSigns(text)):
		return boundKind
	case propertyLine().MatchString(text):
		return propertyKind
	default:
		return layoutKind
	}
}

func parseUnlessLayout(w Written, names clashes) Line {
	switch kindOf(w.Text) {
	case commentKind:
		return &Comment{Written: w, Remark: w.Text}
	case wordsKind:
		return parseWords(w, names)
	case boundKind:
		return parseBound(w, names)
	case propertyKind:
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
	clashes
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

func parseBound(w Written, names clashes) *Bound {
	bound := &Bound{Written: w}
	p := parser{Written: &bound.Written, isBare: true, clashes: names}
	p.lex(w.Text)
	p.warnOfLostExponent()
	for len(p.tokens) > 0 && slices.Contains([]string{".", ",", ";"}, p.tokens[len(p.tokens)-1].text) {
		p.tokens = p.tokens[:len(p.tokens)-1]
	}
	for isMore := true; isMore; isMore = p.take(";") || p.take(",") { // a chain leaves a comma only after a set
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
	if sign := p.peek().text; sign == "in" || sign == "∈" {
		p.next()
		p.expect("{")
		c.Signs, c.Groups = append(c.Signs, "in"), append(c.Groups, nested(p, p.terms))
		p.expect("}")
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
	for p.peek().kind != endToken {
		kind := p.kind()
		if !slices.Contains([]string{",", "and", "a"}, kind) {
			property.Kinds = append(property.Kinds, kind)
		}
	}
	return property
}

// kind reads a word of a property, with what is attached to it: tree, non-increasing, real(3).
func (p *parser) kind() string {
	kind := p.next().text
	if p.take("-") {
		kind += "-" + p.next().text
	}
	if p.take("(") {
		kind += "(" + p.next().text + ")"
		p.expect(")")
	}
	return kind
}

// names reads names, with or without commas, up to "is" or the end.
func (p *parser) names() (names []*Name) {
	if p.peek().kind != nameToken {
		p.unexpected(p.peek())
	}
	for p.peek().kind == nameToken && (p.peek().text != "is" || len(names) == 0) {
		if len(p.tokens) > 1 && p.tokens[1].text == "(" {
			p.fail(both.Say("“{0}” doesn't belong here", "("),
				both.Say("Only a name can stand here. For an even sum, write sum(a) % 2 = 0"))
			break
		}
		names = append(names, p.name(p.next().text))
		p.take(",")
	}
	return names
}
