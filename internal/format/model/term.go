package model

import (
	"maps"
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

func (p *parser) parseSum() *Expr {
	e := p.parseProduct()
	for {
		switch {
		case p.take("+"):
			e = combine(opAdd, e, p.parseProduct())
		case p.take("-"):
			e = combine(opSub, e, p.parseProduct())
		default:
			return e
		}
	}
}

func (p *parser) parseProduct() *Expr {
	e := p.parsePower()
	for {
		switch next := p.peek(); {
		case p.take("*"), !next.afterSpace && (next.kind == nameToken || next.text == "("): // as in 2n
			e = combine(opMul, e, p.parsePower())
		case p.take("/"):
			divisor := p.parsePower()
			if divisor.Op == OpConstant && divisor.Value.Sign() == 0 {
				p.fail(both.Say("division by zero", "деление на ноль"))
			}
			e = combine(opDiv, e, divisor)
		default:
			return e
		}
	}
}

func (p *parser) parsePower() *Expr {
	p.depth++
	if p.depth > maxBrackets {
		p.fail(both.Say("an expression may be nested at most {0} deep", "вложенность выражения не может быть больше {0}", maxBrackets))
	}
	defer func() { p.depth-- }()
	if p.take("-") {
		return combine(opSub, constant(exact.Zero), p.parsePower())
	}
	base := p.parseAtom()
	if !p.take("^") {
		return base
	}
	exponent := p.parsePower()
	if exponent.Op == OpConstant && exponent.Value.Sign() < 0 {
		p.fail(both.Say("a negative power is not an integer", "отрицательная степень — не целое число"))
	}
	return combine(opPow, base, exponent)
}

func (p *parser) parseAtom() *Expr {
	switch t := p.next(); {
	case t.kind == numberToken:
		p.checkDigits(t)
		return constant(t.value)
	case t.kind == nameToken && slices.Contains(reserved, t.text):
		return p.parseCall(t.text)
	case t.kind == nameToken:
		return p.integer(p.lookUp(t.text))
	case t.text == "(":
		return p.parseUpTo(")")
	case t.text == "{":
		return p.parseUpTo("}")
	case t.text == "|":
		return p.parseBars()
	case t.text == "∑" || t.text == "Σ":
		p.fail(both.Say("“{0}” doesn't belong here", "«{0}» здесь не к месту", t.text), both.Say("Write sum(n)", "Напишите sum(n)"))
	default:
		p.unexpected(t)
	}
	return nil
}

func (p *parser) parseUpTo(closing string) *Expr {
	e := p.parseSum()
	p.expect(closing)
	return e
}

// checkDigits catches 200 000 and 200,000. The second would pass for two terms.
func (p *parser) checkDigits(t token) {
	next := p.tokens
	isBare := p.subscripts != nil && p.depth == 1 // and not as in {1,100} or min(5,100)
	if len(next) > 1 && (next[0].text == "," || next[0].text == "'") && !next[1].afterSpace && (isBare || strings.HasPrefix(next[1].text, "0")) {
		next = next[1:]
	}
	if len(next) > 0 && next[0].kind == numberToken && len(next[0].text) == 3 {
		p.fail(both.Say("the number that starts with {0} is split into groups", "число, которое начинается с {0}, разбито на группы", syntax.Shown(t.text)),
			both.Say("Write its digits together, as in 200000, or write 2*10^5", "Пишите цифры слитно, как в 200000, или напишите 2*10^5"))
	}
}

func (p *parser) integer(c *Cell) *Expr {
	if c.Kind == WordCell {
		p.fail(both.Say("“{0}” is a word, not a number", "«{0}» — слово, а не число", syntax.Shown(c.Name)), both.Say("Its length is len({0})", "Его длина — len({0})", syntax.Shown(c.Name)))
	}
	return valueOf(c)
}

// parseBars reads a word's length, or an absolute value.
func (p *parser) parseBars() *Expr {
	before := p.tokens
	if t := p.next(); t.kind == nameToken && !slices.Contains(reserved, t.text) {
		if c := p.lookUp(t.text); c.Kind == WordCell {
			p.expect("|")
			return valueOf(c)
		}
	}
	p.tokens = before
	return &Expr{Op: opAbs, Left: p.parseUpTo("|")}
}

func (p *parser) parseCall(function string) *Expr {
	before := p.tokens
	p.expect("(")
	if function == "len" || function == "index" {
		c := p.parseName()
		p.expect(")")
		return p.measure(function, c)
	}
	e := p.parseSum()
	fold, isFold := map[string]Operator{"sum": opAdd, "min": opMin, "max": opMax}[function]
	switch {
	case function == "abs":
		p.expect(")")
		return &Expr{Op: opAbs, Left: e}
	case !isFold:
		p.unexpected(token{kind: nameToken, text: function})
	case function != "sum" && p.peek().text == ",":
		for p.take(",") {
			e = combine(fold, e, p.parseSum())
		}
		p.expect(")")
		return e
	}
	p.expect(")")
	return valueOf(p.total(function+textOf(before[:len(before)-len(p.tokens)]), fold, e))
}

func (p *parser) measure(function string, c *Cell) *Expr {
	switch {
	case function == "index" && c.List == p.Top():
		p.notRepeated(c.Name)
	case function == "index":
		return valueOf(c.List.Index)
	case c.Kind != WordCell:
		p.fail(both.Say("“{0}” is not a word, so it has no length", "«{0}» — не слово, и длины у него нет", syntax.Shown(c.Name)), wordFix(c))
	}
	return valueOf(c)
}

func (p *parser) notRepeated(names string) {
	p.fail(both.Say("“{0}” is not in an array or a repeat", "«{0}» не входит ни в массив, ни в повтор", syntax.Shown(names)))
}

func (p *parser) total(name string, fold Operator, term *Expr) *Cell {
	if c := p.totals[name]; c != nil {
		return c
	}
	over := p.sharedScope(CellsOf(term))
	if over == p.Top() {
		p.notRepeated(name[len("sum(") : len(name)-1])
	}
	guards := over.Size.Guards
	if fold != opAdd {
		guards = over.Index.Guards // no rows have no least or greatest
	}
	c := p.newCell(TotalCell, name, over.Parent, slices.Clone(guards))
	c.Over, c.Fold, c.Term = over, fold, term
	c.hasGaps = slices.ContainsFunc(CellsOf(term), func(c *Cell) bool {
		return slices.ContainsFunc(c.Guards, func(g Guard) bool { return !over.Index.needs(g) })
	})
	c.Column, over.Totals = len(over.Totals), append(over.Totals, c)
	p.totals[name] = c
	return c
}

func (p *parser) parseName() *Cell {
	t := p.next()
	if t.kind != nameToken {
		p.unexpected(t)
	}
	return p.lookUp(t.text)
}

var (
	subscripted  = syntax.LazyRegexp(`^(.+?)((?:_\pL?)+|_[ijk]{2}|[ijk]|ij)$`)
	anyPositions = syntax.LazyRegexp(`^[_\[\]{},\pL]*$`)
)

// lookUp finds a name, and passes over its subscript.
func (p *parser) lookUp(name string) *Cell {
	c, subscript := p.names[name], ""
	if parts := subscripted().FindStringSubmatch(name); c == nil && parts != nil && !p.allNames[name] {
		c, subscript = p.names[parts[1]], parts[2]
	}
	if c == nil || subscript != "" && subscript[0] != '_' && c.List == p.Top() {
		p.unknownName(name)
	}
	if strings.HasSuffix(subscript, "_") && p.peek().text == "{" {
		subscript += p.textUpTo("}")
	}
	for p.peek().text == "[" {
		subscript += p.textUpTo("]")
	}
	p.checkSubscript(c, subscript)
	return c
}

func (p *parser) textUpTo(closing string) (text string) {
	for p.peek().kind != endToken && p.peek().text != closing {
		text += p.next().text
	}
	p.expect(closing)
	return text + closing
}

// checkSubscript refuses what means another value than the row's own: dropping that would change the bound.
func (p *parser) checkSubscript(c *Cell, subscript string) {
	letters := strings.Join(anyName().FindAllString(subscript, -1), "")
	earlier, named := p.subscripts[c], p.names[letters]
	// A query's own i or j doesn't stop those letters from being the usual subscripts.
	isValue := named != nil && (named.List == p.Top() || letters != "i" && letters != "j")
	if !anyPositions().MatchString(subscript) || isValue || letters != "" && earlier != "" && letters != earlier {
		p.fail(both.Say("a bound holds for each value of “{0}” alone, and can't pick one or compare two", "ограничение относится к каждому значению «{0}» по отдельности: выбрать одно или сравнить два нельзя", syntax.Shown(c.Name)),
			both.Say("Perhaps “{0} is distinct”, “{0} is sorted” or “{0} is increasing” says it", "Возможно, подойдёт «{0} is distinct», «{0} is sorted» или «{0} is increasing»", syntax.Shown(c.Name)))
	}
	if letters != "" && p.subscripts != nil {
		p.subscripts[c] = letters
	}
}

func (p *parser) unknownName(name string) {
	if p.allNames[name] && p.Layout == nil {
		p.usedTooEarly(name)
	}
	cause := both.Say("the layout has no name “{0}”", "в описании строк нет имени «{0}»", syntax.Shown(name))
	known := slices.Sorted(maps.Keys(p.allNames))
	stem, _, _ := strings.Cut(name, "_")
	switch like := closest(stem, append(known, reserved...)); {
	case like != "" && plainly(like) == plainly(stem) && !strings.EqualFold(like, stem):
		p.fail(cause, both.Say("Did you mean “{0}”? One of the two has a Cyrillic letter", "Может быть, «{0}»? В одном из них русская буква вместо латинской", syntax.Shown(like)))
	case like != "":
		p.fail(cause, both.Say("Did you mean “{0}”?", "Может быть, «{0}»?", syntax.Shown(like)))
	case name == "i" || name == "j":
		p.fail(cause, both.Say("A bound holds for every row, so leave out the range of {0}. The row's number is index(a)", "Ограничение действует в каждой строке, так что диапазон {0} не нужен. Номер строки — это index(a)", name))
	default:
		p.fail(cause, both.Say("It has: {0}", "Есть такие: {0}", syntax.Shown(strings.Join(known, ", "))))
	}
}
