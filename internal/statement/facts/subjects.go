package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

func (c *clause) setSubjects(values []*value) {
	c.subjects, c.measure = nil, ofValue
	for _, v := range values {
		c.subjects = append(c.subjects, v.ident())
	}
}

// isLive reports whether what comes next is said of the subjects, and holds.
func (c *clause) isLive() bool { return len(c.subjects) > 0 && !c.isLost && !c.isHedged }

// subjectValues returns the subjects, if they are live and each is a whole value.
func (c *clause) subjectValues() []*value {
	var values []*value
	for _, e := range c.subjects {
		values = append(values, c.bare(e))
	}
	if !c.isLive() || slices.Contains(values, nil) {
		return nil
	}
	return values
}

// subjectsOrIntroduced serves the phrases that keep their meaning inside a description.
func (c *clause) subjectsOrIntroduced() []*value {
	if c.isLive() || c.isHedged {
		return c.subjectValues()
	}
	return c.introduced
}

// termsIn translates formulas such as "a_i, b_i", "(x_i, y_i)", "a_1, …, a_n" and "n*m". It returns nil if one fails.
func (c *clause) termsIn(tokens []words.Token) (terms []syntax.Expr, isTuple bool) {
	var texts []string
	for _, token := range tokens {
		if token.Kind == words.Formula {
			text, _, _ := strings.Cut(token.Text, "=(") // A=(A_1, …)
			texts = append(texts, text)
		}
	}
	text := strings.Join(texts, ",")
	var group []syntax.Expr
	if symbols := formula.List(text); len(symbols) > 1 && (strings.ContainsAny(text, ",…")) {
		for _, s := range symbols {
			group = append(group, s.Node())
		}
		isTuple = strings.HasPrefix(text, "(")
	} else if chains := formula.Chains(text + "=0"); len(chains) == 1 && len(chains[0].Signs) == 1 {
		group = chains[0].Groups[0]
	}
	t := c.translator(formula.Symbols(call("", group...)))
	for t.variant = range t.variants {
		for _, x := range t.group(group, false) {
			if x.expr == nil {
				return nil, false
			}
			if !slices.ContainsFunc(terms, func(e syntax.Expr) bool { return same(e, x.expr) }) {
				terms = append(terms, x.expr)
			}
		}
	}
	return terms, isTuple
}

func (c *clause) valuesIn(tokens []words.Token) []*value {
	terms, _ := c.termsIn(tokens)
	var values []*value
	for _, e := range terms {
		if v := c.bare(e); v != nil {
			values = append(values, v)
		}
	}
	return values
}

// readSubject takes formulas that name values.
func (c *clause) readSubject(m *words.Match) bool {
	terms, isTuple := c.termsIn(m.Get("names"))
	if len(terms) == 0 || every(terms, formula.IsConstant) {
		return false
	}
	if c.isLost && !m.Has("noun") {
		c.leftover = append(c.leftover, m.Get("names")...)
		return true
	}
	c.subjects, c.measure, c.isLost = terms, measureOf(m), c.isLost && c.isStrict
	if isTuple || starts(`<row>`, m.Get("noun")) {
		c.measure = ofRows
	}
	c.saysAll = c.saysAll || strings.Contains(m.Text("names"), formula.Dots)
	c.isOfEachRow = c.isOfEachRow || pattern.Matches(`_\{?i, ?1\b`, m.Text("names"))
	if starts(`<string>`, m.Get("noun")) {
		c.markWords()
	}
	return true
}

func measureOf(m *words.Match) measure {
	switch {
	case m.Has("length"):
		return ofLength
	case m.Has("letters"):
		return ofLetters
	case m.Has("magnitude"):
		return ofMagnitude
	}
	return ofValue
}

// readPronoun takes words that stand for values named before: "they", "each character", "the strings".
func (c *clause) readPronoun(m *words.Match) bool {
	if c.isLost && !m.Has("each") {
		return false
	}
	values := c.subjectValues()
	isLive := len(values) > 0
	if !isLive {
		values = c.nearby
	}
	switch {
	case isLive && !m.Has("each") && m.Has("noun") && !m.Has("length") && !m.Has("letters"):
		return false // "s is a string"
	case starts(`number~|integer~|value~`, m.Get("noun")) && !has(`each|every`, m.Get("each")) && !m.Has("input") &&
		len(c.introduced) == 0 && has(`<limit>`, m.Rest()) && len(c.withoutLimit()) > 0:
		values = c.withoutLimit()
	case isLive && !m.Has("input"):
	case starts(`<row>`, m.Get("noun")):
		return false
	case starts(`array~|sequence~|matrix|table|list`, m.Get("noun")) && !slices.ContainsFunc(values, c.isList):
		values = onlyOne(filter(c.values, c.isList))
	case has(`both|all`, m.Get("each")) && starts(`<string>|lines`, m.Get("noun")):
		values = filter(c.values, isWord)
	case m.Has("input"):
		values = filter(c.values, func(v *value) bool { return !v.isWord && !v.isHiddenCount() })
	case m.Has("letters") || m.Has("length") || starts(`<string>|line~|row~`, m.Get("noun")):
		values = c.wordsAmong(values)
	case m.Has("noun") && len(values) == 0:
		values = onlyOne(filter(c.values, c.isList))
	}
	if len(values) == 0 {
		return false
	}
	c.setSubjects(values)
	c.measure, c.isLost = measureOf(m), false
	return true
}

// withoutLimit returns the numbers that have come so far and have no upper bound yet.
func (c *clause) withoutLimit() []*value {
	return filter(c.values, func(v *value) bool {
		_, high := c.limits(v)
		return !v.isWord && high == nil && !v.isHiddenCount() && v.introduction.Block <= c.sentence.Block
	})
}

// wordsAmong returns the words among some values, or else those of the whole input.
func (c *clause) wordsAmong(values []*value) []*value {
	if found := filter(values, isWord); len(found) > 0 {
		return found
	}
	return filter(c.values, isWord)
}

func onlyOne(values []*value) []*value {
	if len(values) != 1 {
		return nil
	}
	return values
}

// readNoun takes a subject such as "all heights", which is the value that was introduced with that word.
func (c *clause) readNoun(m *words.Match) bool {
	// "The adjacent numbers" and "the red points" are only some of them.
	isPart := m.Has("which") && !starts(`<filler>|these`, m.Get("which")) && len(c.describedAs(m.Text("which"))) == 0
	if c.isLost || c.isHedged || isPart || len(c.introduced) > 0 && !m.Has("each") {
		return false
	}
	values := c.describedAs(m.Text("noun"))
	if starts(`<row>`, m.Get("noun")) && len(c.coordinates()) > 0 {
		c.setSubjects(c.coordinates())
		c.measure = ofRows
		return true
	}
	if lists := filter(values, c.isList); len(lists) > 0 {
		values = lists
	}
	// Several values may share a bound, but a word that fits several is too weak a sign for anything else.
	if len(values) == 0 && starts(`name~`, m.Get("noun")) {
		values = filter(c.values, isWord)
	}
	if len(values) == 0 || (len(values) > 1 || !c.isList(values[0])) && !has(`<limit>`, m.Rest()) ||
		slices.ContainsFunc(values, func(v *value) bool { return v.introduction.Block > c.sentence.Block }) {
		return false
	}
	c.setSubjects(values)
	return true
}

// describedAs returns the values whose description has a word, but for those that count such things.
func (r *reader) describedAs(noun string) []*value {
	isNoun := func(t words.Token) bool { return strings.TrimSuffix(t.Text, "s") == strings.TrimSuffix(noun, "s") }
	return filter(r.values, func(v *value) bool {
		description := v.description()
		return slices.ContainsFunc(description, isNoun) && (r.isList(v) || !has(`number|amount|count of`, description))
	})
}

// coordinates returns the values of the input's only list of pairs or points, or the only list.
func (c *clause) coordinates() []*value {
	lists := filter(c.nearby, c.isList)
	if len(lists) == 0 || !c.isList(c.nearby[0]) || c.hasConstraints {
		lists = filter(c.values, c.isList)
	}
	if len(lists) == 0 || !every(lists, func(v *value) bool { return slices.Equal(v.rows, lists[0].rows) }) {
		return nil
	}
	if len(lists) > 2 {
		lists = filter(lists, func(v *value) bool { return pattern.Matches(`^[xyzXYZ]$`, v.Text) })
		if len(lists) < 2 {
			return nil
		}
	}
	return lists
}

// readRemark takes "for each i", "if i ≠ j" and the like, which only say what an index runs over.
func (c *clause) readRemark(m *words.Match) bool {
	isRemark := every(m.Get("f"), func(token words.Token) bool {
		if symbols := formula.List(token.Text); len(symbols) > 0 {
			return every(symbols, func(s formula.Symbol) bool { return c.isIndex(s.String()) })
		}
		chains := formula.Chains(token.Text)
		isFixed := func(chain syntax.Chain) bool { return chain.Signs[0] == "=" && len(chain.Groups[1]) == 1 }
		return len(chains) > 0 && every(chains, c.isRemark) && !slices.ContainsFunc(chains, isFixed)
	})
	if condition := grammar.Prefix(`such that f:$`, m.Rest()); condition != nil {
		isRemark = isRemark && c.readRemark(condition)
	}
	c.isOfEachRow = c.isOfEachRow || isRemark && m.Has("each")
	return isRemark
}
