package formula

import (
	"strings"
	"unicode"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
)

// The functions that a formula may call besides those of the format. Resolve removes the first two.
const (
	Floor = "floor"
	Ceil  = "ceil"
	Tuple = "tuple" // (a, b)
	Set   = "set"   // {a, b}
	Range = "range" // [a, b]
)

// Expr reads an arithmetic expression, or returns nil. Its names are the statement's symbols, and a run of letters is
// one name: Resolve makes it fit for a format. A sum's second argument, if it has one, is its upper limit.
func Expr(tex string) syntax.Expr {
	p := newParser(tex)
	return p.whole()
}

func (p *parser) whole() syntax.Expr {
	e := p.sum()
	if !p.isDone() {
		return nil
	}
	return e
}

// inner reads a part that was cut out of the formula.
func (p *parser) inner(text string) syntax.Expr {
	inner := parser{text: []rune(text)}
	e := inner.whole()
	if e == nil {
		p.fail()
	}
	return e
}

func (p *parser) sum() syntax.Expr {
	e := p.product()
	for p.peek() == '+' || p.peek() == '-' {
		op := string(p.here())
		p.at++
		e = &syntax.Binary{Left: e, Op: op, Right: p.product()}
	}
	return e
}

func (p *parser) product() syntax.Expr {
	e := p.power()
	for {
		op := "*"
		switch next := p.peek(); {
		case next == '*' || next == '/' || next == '%':
			op = string(next)
			p.at++
		case !p.startsFactor():
			return e
		}
		e = &syntax.Binary{Left: e, Op: op, Right: p.power()}
	}
}

// startsFactor reports whether a factor follows with no sign, as in 2n. A remark such as (1 ≤ i ≤ n) is none.
func (p *parser) startsFactor() bool {
	next := p.peek()
	if next == '(' {
		ahead := *p
		return !strings.ContainsAny(ahead.enclosed('(', ')'), comparisons)
	}
	return unicode.IsLetter(next) || strings.ContainsRune("{÷⌊⌈", next) || next == '|' && !p.isInBars
}

func (p *parser) power() syntax.Expr {
	if p.take('-') {
		return &syntax.Negation{Of: p.power()}
	}
	p.take('+')
	e := p.atom()
	if p.take('^') {
		return &syntax.Binary{Left: e, Op: "^", Right: p.inner(p.script())}
	}
	return e
}

func (p *parser) atom() syntax.Expr {
	next := p.peek()
	switch {
	case unicode.IsDigit(next):
		number := pattern.Find(`^(\d+(?:\.\d+)?(?:[eE]\d+)?)`, string(p.text[p.at:]))
		if number == "" {
			break
		}
		p.at += len(number)
		return &syntax.Number{Text: number}
	case unicode.IsLetter(next):
		return p.nameOrCall()
	case p.take('…'):
		return syntax.Ident(Dots)
	case p.take('(') || p.take('{'):
		terms := p.termsUntil(map[rune]rune{'(': ')', '{': '}'}[next])
		if len(terms) == 1 {
			return terms[0]
		}
		return &syntax.Call{Function: map[rune]string{'(': Tuple, '{': Set}[next], Args: terms}
	case p.take('⦃'):
		return &syntax.Call{Function: Set, Args: p.termsUntil('⦄')}
	case p.take('['):
		return &syntax.Call{Function: Range, Args: p.termsUntil(']')}
	case p.take('⌊'):
		return &syntax.Call{Function: Floor, Args: p.termsUntil('⌋')}
	case p.take('⌈'):
		return &syntax.Call{Function: Ceil, Args: p.termsUntil('⌉')}
	case p.take('|'):
		wasInBars := p.isInBars
		p.isInBars = true
		e := p.sum()
		p.isInBars = wasInBars
		p.expect('|')
		return &syntax.Brackets{Open: "|", Of: e}
	case p.take('÷'):
		return &syntax.Binary{Left: p.argument(), Op: "/", Right: p.argument()}
	case p.take('∑'):
		return p.total()
	}
	p.fail()
	return nil
}

// argument reads one of \frac's, which is a single character unless it has braces.
func (p *parser) argument() syntax.Expr {
	switch next := p.peek(); next {
	case '{':
		return p.inner(p.enclosed('{', '}'))
	case 0:
		p.fail()
		return nil
	default:
		p.at++
		return p.inner(string(next))
	}
}

func (p *parser) terms() []syntax.Expr {
	terms := []syntax.Expr{p.sum()}
	for p.take(',') || p.peek() == '…' || isDots(terms[len(terms)-1]) && unicode.IsDigit(p.peek()) {
		terms = append(terms, p.term())
	}
	return terms
}

// term reads an item of a list, where dots need no comma after them.
func (p *parser) term() syntax.Expr {
	if p.take('…') {
		if unicode.IsLetter(p.peek()) {
			p.text = append(p.text[:p.at:p.at], append([]rune{','}, p.text[p.at:]...)...)
		}
		return syntax.Ident(Dots)
	}
	return p.sum()
}

func isDots(e syntax.Expr) bool {
	name, isName := e.(*syntax.Name)
	return isName && name.Text == Dots
}

func (p *parser) termsUntil(closing rune) []syntax.Expr {
	terms := p.terms()
	p.expect(closing)
	return terms
}

func (p *parser) nameOrCall() syntax.Expr {
	s := p.symbol()
	if !pattern.Matches(`^(min|max|abs|len|sum|floor|ceil)$`, s.String()) {
		return s.Node()
	}
	switch {
	case p.take('('):
		return &syntax.Call{Function: s.Base, Args: p.termsUntil(')')}
	case p.take('⦃'):
		return &syntax.Call{Function: s.Base, Args: p.termsUntil('⦄')}
	case p.take('{'):
		args := p.termsUntil('}')
		if tuple, isCall := args[0].(*syntax.Call); isCall && (tuple.Function == Tuple || tuple.Function == Set) {
			args = tuple.Args
		}
		return &syntax.Call{Function: s.Base, Args: args}
	}
	return s.Node()
}

// total reads what follows ∑. It must start at a list's first element.
func (p *parser) total() syntax.Expr {
	var limit []syntax.Expr
	for range 2 {
		if p.take('_') && !pattern.Matches(`^ *\pL *(= *[01] *)?$`, p.script()) {
			p.fail()
		}
		if p.take('^') {
			limit = []syntax.Expr{p.inner(p.script())}
		}
	}
	return &syntax.Call{Function: "sum", Args: append([]syntax.Expr{p.product()}, limit...)}
}
