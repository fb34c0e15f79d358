package model

import (
	"math"
	"slices"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// addSet is for "term in {values}".
func (b *builder) addSet(term *Expr, values []*Expr) {
	if term.isText() || slices.ContainsFunc(values, (*Expr).isText) {
		b.addTextSet(term, values)
		return
	}
	all := b.alike(b.inOneRow(append([]*Expr{term}, values...)...)...)
	term, values = all[0], all[1:]
	if slices.ContainsFunc(values, func(e *Expr) bool { return e.Op != OpConstant || e.Value.IsBig() }) {
		b.addSetOfTerms(term, values)
		return
	}
	var members exact.Members
	for _, value := range values {
		members = append(members, value.Value.Clamped())
	}
	slices.Sort(members)
	b.addSieve(term, slices.Compact(members))
}

func (b *builder) addSetOfTerms(term *Expr, values []*Expr) {
	least, greatest, isAny := values[0], values[0], combine(opSame, term, values[0])
	for _, value := range values[1:] {
		least, greatest = combine(opMin, least, value), combine(opMax, greatest, value)
		isAny = combine(opMax, isAny, combine(opSame, term, value))
	}
	b.addRule(least, NotAbove, term, written)
	b.addRule(term, NotAbove, greatest, written)
	b.addRule(isAny, Equal, constant(exact.One), written)
}

func (b *builder) addSieve(term *Expr, sieve exact.Sieve) {
	b.addRule(&Expr{Op: OpMember, Left: term, Sieve: sieve}, Equal, constant(exact.One), written)
}

func (b *builder) addParity(c *Cell, remainder int, of origin) {
	b.addRule(combine(opMod, valueOf(c), constant(exact.Of(2))), Equal, constant(exact.Of(remainder)), of)
}

// addKindOfNumber is for even, odd and prime.
func (b *builder) addKindOfNumber(c *Cell, kind PropertyKind) {
	switch {
	case c.IsWord():
		b.fail(both.Say("“{0}” is a property of numbers, not of words", string(kind)),
			both.Say("For a length, write len({0}) % 2 = 0", syntax.Shown(c.Name)))
	case c.IsReal():
		b.notOfReals(kind)
	case kind == even:
		b.addParity(c, 0, written)
	case kind == odd:
		b.addParity(c, 1, written)
	default:
		b.addSieve(valueOf(c), exact.Primes{})
	}
}

func (b *builder) notOfReals(kind PropertyKind) {
	b.fail(both.Say("“{0}” is a property of integers, not of real numbers", string(kind)))
}

// asSieve returns the cell that the rule keeps within a sieve, if that is all that it says; or nil.
func (r *Rule) asSieve() (*Cell, exact.Sieve) {
	test, result := r.Left, r.Right
	if r.Relation != Equal || result.Op != OpConstant || test.Left == nil || test.Left.Op != OpCell {
		return nil, nil
	}
	switch {
	case test.Op == OpMember:
		return test.Left.Cell, test.Sieve
	case test.Op == opMod && test.Right.Op == OpConstant && !test.Right.Value.Abs().IsBig():
		return test.Left.Cell, exact.Residues{
			Modulus: test.Right.Value.Abs().Clamped(), Remainder: result.Value.Clamped(),
		}
	}
	return nil, nil
}

// noteSieve lets the builder go straight to a value that the rule allows.
func (r *Rule) noteSieve() {
	c, sieve := r.asSieve()
	if members, isListed := sieve.(exact.Members); isListed {
		c.Members = members
	}
	switch {
	case c != nil && c.Sieve != nil:
		c.Sieve = exact.Both{c.Sieve, sieve}
	case c != nil:
		c.Sieve = sieve
	case r.Left.Op == opMod && r.Left.Right.Op == OpCell && r.Relation == Equal && r.Right.Op == OpConstant:
		r.Left.Right.Cell.Divides = combine(opSub, r.Left.Left, r.Right)
	}
}

// countMembers says how many values of its domain the cell's sieve has. Once those are enough, it may say any more.
func (b *builder) countMembers(c *Cell, enough int64) exact.Int {
	domain := b.Domains[c.ID]
	width := domain.High.Sub(domain.Low)
	low, high := domain.Ends()
	_, arePrimes := c.Sieve.(exact.Primes)
	if arePrimes && fewestPrimes(float64(low), float64(high)) > float64(enough) {
		return width
	}
	count := int64(0)
	for n, isFound := c.Sieve.Next(low, 1); isFound && n <= high; n, isFound = exact.After(c.Sieve, n, 1) {
		const mostCounted = 200_000 // a moment's work
		if count++; count == min(enough, mostCounted) {
			return width.Add(exact.One)
		}
	}
	return exact.Of(count)
}

// fewestPrimes is a low estimate for a range, which spares testing all its numbers.
func fewestPrimes(low, high float64) float64 {
	const widestMeanGap = 50 // between primes of 64 bits
	const leastForLog = 17   // from there on, more than x / ln x numbers up to x are prime
	if high < leastForLog {
		return 0
	}
	return max((high-low)/widestMeanGap, high/math.Log(high)-max(low, 0))
}

// sifted moves the ends of an interval in to members of a sieve. An open end stays so, unless the members are listed.
func sifted(a exact.Interval, sieve exact.Sieve) exact.Interval {
	low, isFound := sieve.Next(a.Low.Clamped(), 1)
	if !isFound {
		return exact.Empty
	}
	if _, isListed := sieve.(exact.Members); a.High.IsBig() && !isListed {
		return exact.Interval{Low: exact.Of(low), High: a.High}
	}
	high, isFound := sieve.Next(a.High.Clamped(), -1)
	if !isFound {
		return exact.Empty
	}
	return exact.Interval{Low: exact.Of(low), High: exact.Of(high)}
}
