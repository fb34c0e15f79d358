package facts

import (
	"fmt"
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// amount translates a number or a formula, or returns nil.
func (c *clause) amount(tokens []words.Token) syntax.Expr {
	if len(tokens) != 1 {
		return nil
	}
	return c.translator(nil).translate(formula.Expr(tokens[0].Text)).expr
}

// measured returns what a bound in words is about: the subjects, their lengths or their absolute values.
func (c *clause) measured(m *words.Match) []syntax.Expr {
	isLength := m.Has("length") || starts(`[<case>|english|latin|decimal]* <letter>|digit~`, m.Rest())
	if !isLength && !c.isLive() || c.measure == ofLetters && !isLength {
		return nil
	}
	var terms []syntax.Expr
	switch {
	case isLength && c.isLive() && len(c.subjectValues()) == 0: // a sum of lengths
		return c.subjects
	case isLength || c.measure == ofLength:
		for _, v := range c.subjectsOrIntroduced() {
			if v.isWord || c.mayBeWord(v) && !v.isArray && c.isLive() && c.sentence.Section != document.Legend {
				v.isWord, terms = true, append(terms, call("len", v.ident()))
			}
		}
	case m.Has("magnitude") || c.measure == ofMagnitude:
		for _, e := range c.subjects {
			terms = append(terms, bars(e))
		}
	default:
		return c.subjects
	}
	return terms
}

// readBound takes a bound in words, on one side or both.
func (c *clause) readBound(m *words.Match) bool {
	chain := syntax.Chain{Groups: [][]syntax.Expr{nil}}
	for _, side := range []struct{ name, sign string }{
		{"least", "<="}, {"above", "<"}, {"most", "<="}, {"below", "<"}, {"other", "!="}, {"equal", "="},
	} {
		limit := c.amount(m.Get(side.name))
		switch {
		case !m.Has(side.name):
		case limit == nil:
			return false
		case side.name == "least" || side.name == "above":
			chain.Groups, chain.Signs = [][]syntax.Expr{{limit}, nil}, []string{side.sign}
		default:
			chain.Groups, chain.Signs = append(chain.Groups, []syntax.Expr{limit}), append(chain.Signs, side.sign)
		}
	}
	terms := c.measured(m)
	if len(terms) == 0 || m.Has("exclusive") {
		return false
	}
	chain.Groups[slices.IndexFunc(chain.Groups, func(group []syntax.Expr) bool { return group == nil })] = terms
	c.writeBound(chain)
	if m.Has("length") && c.isLive() {
		c.measure = ofLength // for "of length at least 1 and at most 10"
	}
	return true
}

// readInterval takes "in the range [1, n]".
func (c *clause) readInterval(m *words.Match) bool {
	ends, isCall := formula.Expr(m.Text("f")).(*syntax.Call)
	if !isCall || ends.Function != formula.Range || len(ends.Args) != 2 {
		return false
	}
	t := c.translator(nil)
	low, high, terms := t.translate(ends.Args[0]).expr, t.translate(ends.Args[1]).expr, c.measured(m)
	if low == nil || high == nil || len(terms) == 0 {
		return false
	}
	c.writeBound(syntax.Between(low, high, terms...).Chains[0])
	return true
}

// readLength takes "of length n" and "n characters".
func (c *clause) readLength(m *words.Match) bool {
	// The layout has taken the start of "each of them has length n".
	if len(c.subjects)+len(c.leftover) == 0 && starts(`<exactLength> END`, tidy(c.written)) && m.Has("length") &&
		starts(`each`, words.Split(c.sentence.Text)) {
		c.setSubjects(onlyOne(c.wordsAmong(c.nearby)))
	}
	values := c.subjectsOrIntroduced()
	if len(values) > 0 && every(values, func(v *value) bool { return !v.isWord && c.isList(v) && !m.Has("letters") }) &&
		(values[0].isArray || values[0].Kind == reading.Integer) {
		return true // of an array, which the layout has
	}
	if other := c.bare(c.amount(m.Get("equal"))); other != nil && (other.isWord || other.isArray) {
		return false // "the length of s"
	}
	symbols := formula.List(m.Text("equal"))
	if len(symbols) == 1 && len(values) == 1 && c.mayBeWord(values[0]) && c.amount(m.Get("equal")) == nil {
		values[0].isWord, values[0].spelling.lengthSymbol = true, symbols[0].Name()
		return true
	}
	return (m.Has("length") || c.measure == ofLength || !c.isLost) && c.readBound(m)
}

// readEquation takes "is 0" and "is not n". In an explanation they would only be about one case.
func (c *clause) readEquation(m *words.Match) bool {
	return (c.isStrict || c.measure == ofLength) && c.readBound(m)
}

func (c *clause) readEqualLengths(m *words.Match) bool {
	values := c.subjectValues()
	if !m.Has("length") && c.measure != ofLength {
		return false
	}
	for _, v := range values[min(1, len(values)):] {
		c.add(c.sentence, syntax.Compare(call("len", v.ident()), "=", call("len", values[0].ident())))
	}
	return len(values) > 1
}

// readSum takes "the sum of n over all test cases" as a subject.
func (c *clause) readSum(m *words.Match) bool {
	var sums []syntax.Expr
	for _, names := range m.All("names") {
		terms, _ := c.termsIn(names)
		if len(terms) == 0 {
			return false
		}
		sums = append(sums, c.total(terms, m))
	}
	if counts := c.countsOf(m.Text("counted")); len(counts) == 1 {
		sums = append(sums, c.total([]syntax.Expr{counts[0].ident()}, m))
	}
	if !m.Has("names") && m.Has("length") {
		var terms []syntax.Expr
		measured := c.wordsAmong(c.nearby)
		if m.Has("arrays") {
			measured = onlyOne(filter(c.values, func(v *value) bool { return v.isArray }))
		} else if len(measured) == 0 && m.Has("strings") {
			measured = onlyOne(filter(c.nearby, func(v *value) bool { return c.mayBeWord(v) && !v.isArray }))
		}
		for _, v := range measured {
			terms = append(terms, v.ident())
		}
		if len(terms) > 0 {
			sums = append(sums, c.total(terms, m))
		}
	}
	if len(sums) == 0 || slices.Contains(sums, nil) || c.isLost && !c.isStrict {
		return false
	}
	c.subjects, c.measure = sums, ofValue
	c.isLost = c.isLost && !m.Has("cases")
	c.isHedged = c.isHedged && c.isLost
	return true
}

// countsOf returns the values that are described as "the number of" some things.
func (r *reader) countsOf(things string) []*value {
	return filter(r.values, func(v *value) bool {
		m := grammar.Find(`number|amount|count of things:%`, v.description())
		return m != nil && m.Text("things") == things && v.Depth > 0
	})
}

// total adds terms up over their list, or over all the test cases.
func (c *clause) total(terms []syntax.Expr, m *words.Match) syntax.Expr {
	var total syntax.Expr
	for _, e := range terms {
		depth := 0
		for _, s := range formula.Symbols(e) {
			depth = max(depth, c.named(s.Base).Depth)
		}
		if v := c.bare(e); v != nil && v.isWord || v != nil && m.Has("length") && !v.isArray {
			e = call("len", e)
		} else if m.Has("length") && v != nil {
			e, depth = v.count, depth-1
		}
		if inner, isCall := e.(*syntax.Call); isCall && inner.Function == "sum" {
			depth--
		}
		if c.hasCases && depth > 1 && !c.isOverCases(m) {
			depth--
		}
		for range depth {
			e = sum(e)
		}
		if total != nil {
			e = &syntax.Binary{Left: total, Op: "+", Right: e}
		}
		total = e
	}
	return total
}

// isOverCases reports whether a sum is of all the test cases together, which may be said before it or after.
func (c *clause) isOverCases(m *words.Match) bool {
	tokens := slices.Concat(m.Get("cases"), m.Rest())
	if opening := grammar.Prefix(`<promise>? ,? cases:<cases>`, tidy(c.written)); opening != nil && !m.Has("cases") {
		tokens = slices.Concat(opening.Get("cases"), tokens)
	}
	for scope := grammar.Find(`all:<cases>`, tokens); scope != nil; scope = grammar.Find(`all:<cases>`, scope.Rest()) {
		// Queries and sets may be the cases, or lie within one.
		isInner := has(`queries|sets`, scope.Get("all")) && !has(`input|data`, scope.Get("all")) &&
			!has(`queries|sets`, c.values[0].introduction.tokens)
		if !isInner {
			return !starts(`<oneCase>`, scope.Get("all"))
		}
	}
	return false
}

// readSign takes "positive" and the like. They count only where no bound says more.
func (c *clause) readSign(m *words.Match) bool {
	values, adjective := c.subjectValues(), m.Text("sign")
	for _, v := range values {
		c.postpone(func() bool {
			_, high := c.limits(v)
			switch least := map[string]int64{"positive": 1, "natural": 1}[adjective]; {
			case adjective == "nonempty" || v.isWord || isHuge(high):
			case adjective == "nonzero":
				c.add(c.sentence, syntax.Compare(v.ident(), "!=", syntax.Int(0)))
			case adjective == "negative":
				c.add(c.sentence, syntax.Compare(v.ident(), "<", syntax.Int(0)))
			case c.least(v) >= float64(least):
			case v.Kind == reading.Real && least == 1:
				c.add(c.sentence, syntax.Compare(syntax.Int(0), "<", v.ident()))
			default:
				c.add(c.sentence, syntax.Compare(syntax.Int(least), "<=", v.ident()))
			}
			return true
		})
	}
	return len(values) > 0
}

// readDigits takes "a three-digit number".
func (c *clause) readDigits(m *words.Match) bool {
	digits := evaluate(c.amount(m.Get("count")))
	values := c.subjectValues()
	if len(values) == 0 || slices.ContainsFunc(values, isWord) || !(digits > 1 && digits < 19) {
		return false
	}
	power := func(n float64) syntax.Expr { return formula.Expr(fmt.Sprint("10^", n)) }
	c.writeBound(syntax.Chain{Groups: [][]syntax.Expr{{power(digits - 1)}, c.subjects, {power(digits)}},
		Signs: []string{"<=", "<"}})
	return true
}

// readMultiple takes "even", "odd", "prime" and "a multiple of k".
func (c *clause) readMultiple(m *words.Match) bool {
	divisor, kind, terms := c.amount(m.Get("divisor")), m.Text("kind"), c.measured(m)
	if kind != "" {
		divisor = syntax.Int(2)
	}
	if len(terms) == 0 || divisor == nil {
		return false
	}
	for _, e := range terms {
		v, sign := c.bare(e), "="
		if m.Has("not") || kind == "odd" {
			sign = "!="
		}
		switch {
		case v != nil && v.isWord || v == nil && kind == "prime":
			return false
		case v != nil && kind != "":
			c.addProperty(c.sentence, kind, v)
		default:
			c.add(c.sentence, syntax.Compare(&syntax.Binary{Left: e, Op: "%", Right: divisor}, sign, syntax.Int(0)))
		}
	}
	return true
}

// readReal takes "real", and "with at most 3 digits after the point".
func (c *clause) readReal(m *words.Match) bool {
	values := c.subjectValues()
	if m.Has("digits") && len(values) == 0 {
		values = filter(c.values, func(v *value) bool { return v.isReal })
	}
	for _, v := range values {
		v.isReal = true
		switch {
		case m.Has("most"):
			v.notation, v.spelling.sentence = "real("+m.Text("digits")+")", c.sentence
		case m.Has("digits"):
			v.notation, v.spelling.sentence = "fixed("+m.Text("digits")+")", c.sentence
		}
	}
	return len(values) > 0
}

// readOtherIntegers takes "all values other than s are integers", if it is told elsewhere what s is.
func (c *clause) readOtherIntegers(m *words.Match) bool {
	values := c.valuesIn(m.Get("names"))
	c.postpone(func() bool {
		return len(values) > 0 &&
			every(values, func(v *value) bool { return v.isWord || v.isReal || v.spelling.choices != nil })
	})
	return !c.isHedged
}
