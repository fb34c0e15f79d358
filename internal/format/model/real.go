package model

import (
	"math/big"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// A real number is kept as an integer, in units of its last decimal. While a bound is built, each expression has a
// constant denominator; a comparison multiplies them out, so rules know only integers.

const usualDecimals, maxDecimals = 6, 18

var realKind = syntax.LazyRegexp(`^(?:real|(real|fixed)\((\d+)\))$`)

// Real says how a real number is written. An integer has the zero value.
type Real struct {
	Decimals int
	IsFixed  bool // it has all its decimals, zeros too
}

// IsReal reports whether the cell is a real number of the input.
func (c *Cell) IsReal() bool { return c.Decimals > 0 }

// Unit is the number that the cell keeps for 1.
func (c *Cell) Unit() int64 { return max(c.unit.Clamped(), 1) }

// Show gives a number of the cell as a reader knows it.
func (c *Cell) Show(value exact.Int) string {
	switch {
	case c.IsLetter:
		return "“" + syntax.Shown(string(rune(value.Clamped()))) + "”"
	case c.Unit() == 1:
		return value.String()
	}
	quotient, _ := new(big.Rat).SetString(value.String() + "/" + c.unit.String())
	return strings.TrimSuffix(strings.TrimRight(quotient.FloatString(maxDecimals), "0"), ".")
}

// noteReals comes before the layout, whose counts mustn't be real.
func (b *builder) noteReals(line *syntax.Property) {
	for _, kind := range line.Kinds {
		parts := realKind().FindStringSubmatch(kind)
		if parts == nil {
			continue
		}
		form := Real{Decimals: usualDecimals, IsFixed: parts[1] == "fixed"}
		if parts[2] != "" {
			form.Decimals, _ = strconv.Atoi(parts[2])
		}
		if form.Decimals < 1 || form.Decimals > maxDecimals {
			b.fail(both.Say("a real number may have 1 to {0} digits after the point", maxDecimals))
		}
		for _, name := range line.Names {
			stem, _ := b.stemOf(name.Text)
			if earlier, isKnown := b.reals[stem]; isKnown && earlier != form {
				b.fail(both.Say("another line gives “{0}” other digits after the point", syntax.Shown(stem)))
			}
			b.reals[stem] = form
		}
	}
}

func (c *Cell) makeReal(form Real) {
	c.Real, c.unit, c.List.HasReals = form, powerOfTen(form.Decimals), true
}

func powerOfTen(exponent int) exact.Int { return exact.Of(10).Pow(exact.Of(exponent)) }

func (b *builder) namesReal(written syntax.Chain) bool {
	return written.Has(func(e syntax.Expr) bool {
		name, isName := e.(*syntax.Name)
		if !isName {
			return false
		}
		stem, _ := b.stemOf(name.Text)
		return b.reals[stem].Decimals > 0
	})
}

func (e *Expr) denominator() exact.Int { return exact.Greater(e.per, exact.One) }

func (e *Expr) isWhole() bool { return !exact.One.Less(e.per) }

func (b *builder) fraction(numerator *Expr, denominator exact.Int) *Expr {
	if denominator.IsWide() {
		b.tooWide()
	}
	e := *numerator
	e.per = denominator
	return &e
}

// alike brings expressions to one denominator.
func (b *builder) alike(exprs ...*Expr) []*Expr {
	common := exact.One
	for _, e := range exprs {
		switch own := e.denominator(); {
		case own.Mod(common).Sign() == 0:
			common = own
		case common.Mod(own).Sign() != 0:
			common = common.Mul(own)
		}
	}
	exprs = slices.Clone(exprs)
	for i, e := range exprs {
		if factor := common.Div(e.denominator()); exact.One.Less(factor) {
			exprs[i] = b.fraction(combine(opMul, e, constant(factor)), common)
		}
	}
	return exprs
}

// calculate is combine for written expressions, which may be fractions.
func (b *builder) calculate(op Operator, left, right *Expr) *Expr {
	switch {
	case op == opMul:
		return b.fraction(combine(op, left, right), left.denominator().Mul(right.denominator()))
	case op == opPow:
		return b.power(left, right)
	case op == opDiv && (b.isOfReals || !left.isWhole() || !right.isWhole()):
		return b.calculate(opMul, left, b.reciprocal(right))
	}
	sides := b.alike(left, right)
	if op == opSame {
		return combine(op, sides[0], sides[1])
	}
	return b.fraction(combine(op, sides[0], sides[1]), sides[0].per)
}

func (b *builder) reciprocal(e *Expr) *Expr {
	if e.Op != OpConstant {
		b.fail(both.Say("a bound with real numbers can divide only by a constant"),
			both.Say("Multiply both sides instead"))
	}
	if e.Value.Sign() == 0 {
		b.fail(both.Say("division by zero"))
	}
	return b.fraction(constant(e.denominator().Mul(exact.Of(e.Value.Sign()))), e.Value.Abs())
}

func (b *builder) power(base, exponent *Expr) *Expr {
	isNegative := exponent.Op == OpConstant && exponent.Value.Sign() < 0
	switch {
	case !exponent.isWhole() || !base.isWhole() && exponent.Op != OpConstant:
		b.fail(both.Say("with real numbers, an exponent must be a constant integer"))
	case isNegative && !b.isOfReals:
		b.fail(both.Say("a negative power is not an integer"))
	case isNegative:
		return b.power(b.reciprocal(base), constant(exponent.Value.Neg()))
	}
	return b.fraction(combine(opPow, base, exponent), base.denominator().Pow(exponent.Value))
}

func (b *builder) number(written *syntax.Number) *Expr {
	value, decimals := written.Value()
	if decimals > 0 && !b.isOfReals {
		b.fail(both.Say("{0} is not an integer", syntax.Shown(written.Text)),
			both.Say("If it bounds a real number, add a line such as x is real(2)"))
	}
	return b.fraction(constant(value), powerOfTen(decimals))
}
