package facts

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// nameLengths finds "let n be the length of s" and "n = |s|" beforehand, since a bound on n may come first.
func (r *reader) nameLengths(clauses []reading.Clause) {
	name := func(length, word string) {
		found, _ := r.lookUp(formula.Symbol{Base: length})
		values := r.mentioned([]words.Token{{Kind: words.Formula, Text: word}})
		if len(found) == 0 && len(values) == 1 && values[0].Kind != reading.Integer {
			values[0].isWord, values[0].spelling.lengthSymbol = true, length
		}
	}
	for _, c := range clauses {
		tokens := tidy(c.Tokens)
		if m := grammar.Find(`<lengthName>`, tokens); m != nil && isLetter(m.Text("length")) {
			name(m.Text("length"), m.Text("word"))
		}
		for _, token := range filter(tokens, isAmount) {
			sides := pattern.Groups(`^(?:(\pL) *= *)?\|([^|]+)\|(?: *= *(\pL))?$`, token.Text)
			if sides != nil && sides[0]+sides[2] != "" {
				name(sides[0]+sides[2], sides[1])
			}
		}
	}
}

// readLengthName takes "n is the length of s".
func (c *clause) readLengthName(m *words.Match) bool {
	length, values := c.amount(m.Get("length")), c.valuesIn(m.Get("word"))
	if length == nil || len(values) != 1 || c.isHedged {
		return false
	}
	if values[0].isWord && !c.isLost {
		c.writeBound(syntax.Compare(call("len", values[0].ident()), "=", length).Chains[0])
	}
	return true
}

// readLengthSymbol takes the "length n" of "its length n is at most 9", where the input has no n.
func (c *clause) readLengthSymbol(m *words.Match) bool {
	values := c.subjectValues()
	if len(values) != 1 || values[0].isArray || !isLetter(m.Text("name")) || c.amount(m.Get("name")) != nil {
		return false
	}
	if _, high := c.limits(values[0]); high != nil {
		return false
	}
	values[0].isWord, values[0].spelling.lengthSymbol, c.measure = true, m.Text("name"), ofLength
	return true
}

// readOtherLength takes "is at most that of s", said of a length.
func (c *clause) readOtherLength(m *words.Match) bool {
	values, others := c.subjectValues(), c.valuesIn(m.Get("name"))
	if c.measure != ofLength || len(values) != 1 || len(others) != 1 || !values[0].isWord || !others[0].isWord ||
		c.isList(values[0]) || c.isList(others[0]) {
		return false
	}
	sign := "="
	if m.Has("least") || m.Has("most") {
		sign = map[bool]string{true: ">=", false: "<="}[m.Has("least")]
	}
	c.add(c.sentence, syntax.Compare(call("len", values[0].ident()), sign, call("len", others[0].ident())))
	return true
}

// readLengthInThings takes "a string of n moves", if a move is a letter. Only a list of the letters can show that.
func (c *clause) readLengthInThings(m *words.Match) bool {
	values, length := c.subjectValues(), c.amount(m.Get("equal"))
	if len(values) != 1 || !values[0].isWord || length == nil || !starts(`, each <opening>`, m.Rest()) ||
		len(filter(m.Rest(), isLooseLetter)) < 2 {
		return false
	}
	c.add(c.sentence, syntax.Compare(call("len", values[0].ident()), "=", length))
	c.measure = ofLetters
	return true
}

// linkLengths finds the length of a word in the description of an earlier number: "n — the length of the string".
func (r *reader) linkLengths() {
	for _, v := range filter(r.values, isWord) {
		if _, longest := r.lengthLimits(v); longest != nil || v.Length != nil {
			continue
		}
		lengths := filter(r.values[:v.order], func(number *value) bool {
			m := grammar.Find(`<lengthOf>`, number.description())
			return m != nil && !number.isWord && (!m.Has("names") || slices.Contains(r.mentioned(m.Get("names")), v))
		})
		if len(lengths) == 1 {
			r.add(lengths[0].introduction.Sentence, syntax.Compare(call("len", v.ident()), "=", lengths[0].ident()))
		}
	}
}

// exactLength returns a word's length if it depends only on earlier numbers, and takes its line out of the facts.
func (r *reader) exactLength(v *value) syntax.Expr {
	isKnown := func(e syntax.Expr) bool {
		return every(formula.Symbols(e), func(s formula.Symbol) bool {
			other := r.named(s.Base)
			return other != nil && other.order < v.order && !other.isWord
		})
	}
	var length syntax.Expr
	if v.Length != nil && isKnown(v.Length) {
		length = v.Length
	}
	r.Facts = filter(r.Facts, func(f reading.Fact) bool {
		pairs := comparisonsOf(f)
		if len(pairs) != 1 || pairs[0].sign != "=" || !isLengthOf(pairs[0].left, v) || !isKnown(pairs[0].right) ||
			length != nil && !same(length, pairs[0].right) {
			return true
		}
		length = pairs[0].right
		return false
	})
	return length
}

// nameTheLength takes a constraint on an n that the input lacks for one on the length of its first word.
func (c *clause) nameTheLength(chain syntax.Chain) {
	n := formula.Symbol{Base: "n"}
	found, _ := c.find(n)
	isNamed := slices.ContainsFunc(symbolsOf(chain), func(s formula.Symbol) bool { return s.String() == n.Base })
	first := c.values[0]
	if isNamed && len(found) == 0 && c.lengthNamed(n) == nil && first.isWord && first.Length == nil &&
		c.sentence.Section == document.Constraints {
		first.spelling.lengthSymbol = n.Base
	}
}
