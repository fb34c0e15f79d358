package syntax

import (
	"slices"
	"strings"
)

// Reserved are the words that can't be names.
var Reserved = []string{"repeat", "is", "sum", "min", "max", "abs", "len", "index"}

var closers = map[string]string{"(": ")", "{": "}", "[": "]", "|": "|"}

// terms reads expressions with commas between them.
func (p *parser) terms() []Expr {
	terms := []Expr{p.sum()}
	for p.take(",") {
		terms = append(terms, p.sum())
	}
	return terms
}

func (p *parser) sum() Expr {
	e := p.product()
	for p.peek().text == "+" || p.peek().text == "-" {
		e = &Binary{Left: e, Op: p.next().text, Right: p.product()}
	}
	return e
}

func (p *parser) product() Expr {
	e := p.power()
	for {
		switch next := p.peek(); {
		case next.text == "*" || next.text == "/" || next.text == "%":
			e = &Binary{Left: e, Op: p.next().text, Right: p.power()}
		case !next.afterSpace && (next.kind == nameToken || next.text == "("): // as in 2n
			e = &Binary{Left: e, Right: p.power()}
		default:
			return e
		}
	}
}

func (p *parser) power() Expr {
	if p.take("-") {
		return &Negation{Of: nested(p, p.power)}
	}
	base := p.atom()
	if !p.take("^") {
		return base
	}
	return &Binary{Left: base, Op: "^", Right: nested(p, p.power)}
}

func nested[T any](p *parser, parse func() T) T {
	wasBare := p.isBare
	p.isBare = false
	defer func() { p.isBare = wasBare }()
	return parse()
}

func (p *parser) atom() Expr {
	t := p.next()
	switch {
	case t.kind == numberToken && p.areDigitsNext():
		p.fail(both.Say("the number that starts with {0} is split into groups", Shown(t.text)),
			both.Say("Write its digits together, as in 200000, or write 2*10^5"))
	case t.kind == numberToken:
		return &Number{Text: t.text}
	case t.kind == quotedToken:
		return &Quoted{Text: strings.Trim(t.text, `"`)}
	case t.text == "...":
		return &Dots{}
	case t.text == "index" && p.peek().text != "(":
		return Ident(t.text)
	case t.kind == nameToken && slices.Contains(Reserved, t.text), t.text == "count" && p.areArgumentsNext():
		return p.call(t.text)
	case t.kind == nameToken:
		return p.name(t.text)
	case t.text == "(" || t.text == "{" || t.text == "|":
		brackets := &Brackets{Open: t.text, Of: nested(p, p.sum)}
		p.finish(brackets, closers[t.text])
		return brackets
	case t.text == "∑":
		p.fail(both.Say("“{0}” doesn't belong here", t.text), both.Say("Write sum(n)"))
	default:
		p.unexpected(t)
	}
	return nil
}

// areDigitsNext catches the rest of 200 000 and of 200,000. The second would pass for two terms, which in {1,100} and
// in min(5,100) it is.
func (p *parser) areDigitsNext() bool {
	const groupLength = 3
	next := p.tokens
	hasComma := len(next) > 1 && (next[0].text == "," || next[0].text == "'") && !next[1].afterSpace
	if hasComma && (p.isBare || strings.HasPrefix(next[1].text, "0")) {
		next = next[1:]
	}
	return len(next) > 0 && next[0].kind == numberToken && len(next[0].text) == groupLength
}

// areArgumentsNext tells count(a, 0) from count(n-1), which is a product of the name "count".
func (p *parser) areArgumentsNext() bool {
	if p.peek().text != "(" {
		return false
	}
	depth := 0
	for _, t := range p.tokens {
		switch t.text {
		case "(", "[", "{":
			depth++
		case ")", "]", "}":
			depth--
		}
		if depth == 0 || depth == 1 && t.text == "," {
			return depth == 1
		}
	}
	return false
}

func (p *parser) call(function string) Expr {
	call := &Call{Function: function}
	p.expect("(")
	if p.Mistake != nil {
		return nil
	}
	switch function {
	case "len", "index":
		if p.peek().kind != nameToken {
			p.unexpected(p.peek())
			return nil
		}
		call.Args = []Expr{p.name(p.next().text)}
	case "count":
		call.Args = []Expr{nested(p, p.sum)}
		p.expect(",")
		call.Args = append(call.Args, nested(p, p.sum))
	case "min", "max":
		call.Args = nested(p, p.terms)
	default:
		call.Args = []Expr{nested(p, p.sum)}
	}
	if (function == "repeat" || function == "is") && p.Mistake == nil {
		p.unexpected(token{kind: nameToken, text: function})
		p.Unfinished = call
	}
	p.finish(call, ")")
	return call
}

// name reads the subscript of a name that has been passed.
func (p *parser) name(text string) *Name {
	name := &Name{Text: text}
	for p.peek().text == "[" || p.peek().text == "{" && strings.HasSuffix(name.text(), "_") {
		closer := closers[p.peek().text]
		for p.peek().kind != endToken && p.peek().text != closer {
			name.Subscript += p.next().text
		}
		p.finish(name, closer)
		name.Subscript += closer
	}
	return name
}

// NamesIn returns all that could be names in a text, such as a subscript.
func NamesIn(text string) []string { return anyName().FindAllString(text, -1) }

var betweenPlaces = strings.NewReplacer("][", ",", "}[", ",")

// Places returns the terms of a name's subscripts: those of an ending such as _i_1, and then those in brackets.
func Places(ending, subscript string) (places []Expr, areTerms bool) {
	texts := strings.FieldsFunc(ending, func(r rune) bool { return r == '_' })
	if len(subscript) > 1 {
		texts = append(texts, betweenPlaces.Replace(subscript[1:len(subscript)-1]))
	}
	if len(texts) == 0 {
		return nil, true
	}
	p := parser{Written: &Written{}}
	p.lex(strings.Join(texts, ", "))
	places = p.terms()
	p.expectEnd()
	return places, p.Mistake == nil
}
