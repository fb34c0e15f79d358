package syntax

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// String prints the format in plain signs, with two spaces for each level. A line with a mistake keeps its text,
// but not its indentation.
func (f *File) String() string {
	var text strings.Builder
	Walk(f.Lines, func(l Line, depth int) {
		line := l.AsWritten().Text
		if l.AsWritten().Mistake == nil {
			line = l.String()
		}
		if line != "" {
			text.WriteString(strings.Repeat("  ", depth))
		}
		text.WriteString(line + "\n")
	})
	return text.String()
}

func (l *Comment) String() string { return l.Remark }

func (l *Row) String() string { return join(l.Items, " ", Item.itemText) }

func (l *Repeat) String() string { return "repeat " + ExprString(l.Count) + l.Until.text() }

func (u *Until) text() string {
	switch {
	case u == nil:
		return ""
	case len(u.Mark) == 0:
		return " until end"
	default:
		return " until " + join(u.Mark, " ", (*Literal).itemText)
	}
}

func (l *OneOf) String() string { return "one of" }

func (l *Words) String() string {
	pattern := patternAt(l.Pattern, choiceLevel)
	// At the ends, these would get the warning that is meant for a regular expression's anchors.
	if strings.HasPrefix(pattern, "^") {
		pattern = `\` + pattern
	}
	if rest, endsSo := strings.CutSuffix(pattern, "$"); endsSo {
		pattern = rest + `\$`
	}
	return join(l.Names, ", ", (*Name).text) + ": " + pattern
}

func (l *Bound) String() string { return join(l.Chains, "; ", Chain.text) }

func (l *Property) String() string {
	return join(l.Names, " ", (*Name).text) + " is " + strings.Join(l.Kinds, ", ")
}

func (c Chain) text() string {
	text := join(c.Groups[0], ", ", ExprString)
	for i, sign := range c.Signs {
		group := join(c.Groups[i+1], ", ", ExprString)
		if sign == "in" {
			group = "{" + group + "}"
		}
		text += " " + sign + " " + group
	}
	return text
}

func (it *Literal) itemText() string {
	if it.IsQuoted {
		return `"` + it.Text + `"`
	}
	return it.Text
}

func (it *Value) itemText() string {
	if it.Count == nil {
		return it.Name
	}
	return it.Name + "[" + ExprString(it.Count) + "]" + it.Until.text()
}

func join[T any](parts []T, between string, text func(T) string) string {
	texts := make([]string, len(parts))
	for i, part := range parts {
		texts[i] = text(part)
	}
	return strings.Join(texts, between)
}

// precedence says how tightly a node holds together. One that is looser than its place demands gets brackets.
type precedence int

const (
	sumLevel, choiceLevel precedence = iota, iota
	productLevel, sequenceLevel
	powerLevel, repeatedLevel
	atomLevel, unitLevel
)

func bracketed(text string, has, needs precedence) string {
	if has < needs {
		return "(" + text + ")"
	}
	return text
}

// ExprString prints an expression, with no spaces but after commas.
func ExprString(e Expr) string { return exprAt(e, sumLevel) }

func exprAt(e Expr, needs precedence) string {
	if e == nil {
		return ""
	}
	text, has := e.exprText()
	return bracketed(text, has, needs)
}

func (e *Name) text() string { return e.Text + e.Subscript }

func (e *Name) exprText() (string, precedence) { return e.text(), atomLevel }

func (e *Number) exprText() (string, precedence) { return e.Text, atomLevel }

func (e *Quoted) exprText() (string, precedence) { return `"` + e.Text + `"`, atomLevel }

func (e *Dots) exprText() (string, precedence) { return "...", atomLevel }

func (e *Negation) exprText() (string, precedence) { return "-" + exprAt(e.Of, powerLevel), powerLevel }

func (e *Binary) exprText() (string, precedence) {
	own, left, right := productLevel, productLevel, powerLevel
	switch e.Op {
	case "+", "-":
		own, left, right = sumLevel, sumLevel, productLevel
	case "^":
		own, left, right = powerLevel, atomLevel, powerLevel
	}
	before, op, after := exprAt(e.Left, left), e.Op, exprAt(e.Right, right)
	if op == "" && needsTimesSign(before, after) {
		op = "*"
	}
	return before + op + after, own
}

// needsTimesSign reports whether two factors side by side would read as one name, one number, or a difference.
func needsTimesSign(before, after string) bool {
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	return first == '-' || unicode.IsDigit(first) || unicode.IsLetter(last) && unicode.IsLetter(first)
}

func (e *Brackets) exprText() (string, precedence) {
	return e.Open + ExprString(e.Of) + closers[e.Open], atomLevel
}

func (e *Call) exprText() (string, precedence) {
	return e.Function + "(" + join(e.Args, ", ", ExprString) + ")", atomLevel
}

func patternAt(p Pattern, needs precedence) string {
	text, has := p.patternText()
	return bracketed(text, has, needs)
}

func escaped(r rune, special string) string {
	if strings.ContainsRune(special, r) {
		return `\` + string(r)
	}
	return string(r)
}

// A dot needs no backslash, but without one it would be misread as any letter.
func (p Letter) patternText() (string, precedence) {
	if p == ' ' { // a bare one would be lost at the line's end
		return "[ ]", unitLevel
	}
	return escaped(rune(p), `\()[]{}?*+|.`), unitLevel
}

func (p *Class) patternText() (string, precedence) {
	open := "["
	if p.IsNegated {
		open = "[^"
	}
	return open + join(p.Ranges, "", Range.text) + "]", unitLevel
}

func (r Range) text() string {
	const special = `\[]^-`
	if r.First == r.Last {
		return escaped(r.First, special)
	}
	return escaped(r.First, special) + "-" + escaped(r.Last, special)
}

func (p Sequence) patternText() (string, precedence) {
	return join(p, "", func(part Pattern) string { return patternAt(part, repeatedLevel) }), sequenceLevel
}

func (p Choice) patternText() (string, precedence) {
	return join(p, "|", func(part Pattern) string { return patternAt(part, sequenceLevel) }), choiceLevel
}

func (p *Group) patternText() (string, precedence) {
	return "(" + patternAt(p.Of, choiceLevel) + ")", unitLevel
}

func (p *Repeated) patternText() (string, precedence) {
	unit, least, most := patternAt(p.Of, unitLevel), ExprString(p.Least), ExprString(p.Most)
	switch {
	case p.Sign != 0:
		return unit + string(p.Sign), repeatedLevel
	case p.Most == nil && !p.IsOpen:
		return unit + "{" + least + "}", repeatedLevel
	case len(most) > 1 && most[0] == '0': // {1,000} would be taken for a number in groups
		most = " " + most
	}
	return unit + "{" + least + "," + most + "}", repeatedLevel
}
