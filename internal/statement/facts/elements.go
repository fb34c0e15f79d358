package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// readCount takes "contains at least one `#`" and "`S` occurs exactly once".
func (c *clause) readCount(m *words.Match) bool {
	values := c.subjectValues()
	isOfEach := len(values) > 0 && !m.Has("grid") && strings.Contains(c.sentence.Text, "_")
	if m.Has("names") {
		values = c.valuesIn(m.Get("names"))
	} else if len(values) == 0 {
		values = onlyOne(filter(c.values, isWord))
	}
	count, sign := c.amount(m.Get("count")), "="
	if !m.Has("count") {
		count = syntax.Int(1)
	}
	if m.Has("least") || m.Has("most") {
		sign = map[bool]string{true: ">=", false: "<="}[m.Has("least")]
	}
	if len(values) == 0 || count == nil || c.isHedged || c.isLost || !every(m.Get("item"), isLooseLetter) {
		return false
	}
	for _, v := range values {
		for _, item := range m.Get("item") {
			c.add(c.sentence, syntax.Compare(c.count(v, &syntax.Quoted{Text: item.Text}, isOfEach), sign, count))
		}
	}
	return true
}

// count says how often something occurs in a value within one test case, or in each of its rows.
func (c *clause) count(v *value, sought syntax.Expr, isOfEachRow bool) syntax.Expr {
	isOfEachRow = isOfEachRow || c.isOfEachRow
	switch {
	case v.isArray && c.levels(v) > 1 && !isOfEachRow:
		return sum(syntax.Count(v.Text, sought))
	case !v.isArray && v.isWord && v.Depth > 0 && (isOfEachRow || !c.isList(v)):
		return call("count", syntax.At(v.Text, syntax.Ident("i")), sought)
	}
	return syntax.Count(v.Text, sought)
}

// readFirstLetter takes "the first character of s is `a`" and "s doesn't start with `0`".
func (c *clause) readFirstLetter(m *words.Match) bool {
	values := c.subjectValues()
	if m.Has("names") {
		values = c.valuesIn(m.Get("names"))
	}
	letter, sign := m.Text("item"), map[bool]string{true: "!=", false: "="}[m.Has("not")]
	if m.Has("zeros") {
		letter, sign = "0", "!="
		if len(values) == 0 {
			values = c.nearby
		}
		// A value with bounds never has any.
		values = filter(values, func(v *value) bool { _, high := c.limits(v); return v.isWord && high == nil })
		if len(values) > 0 && c.sentence.Section == document.Constraints && starts(`all the? <number>`, c.written) {
			return false // a string of digits may or may not count as a number
		}
	}
	if c.isHedged || !isLetter(letter) || len(values) == 0 && !m.Has("zeros") || slices.ContainsFunc(values, c.isList) {
		return false
	}
	for _, v := range values {
		c.add(c.sentence, syntax.Compare(syntax.At(v.Text, syntax.Int(1)), sign, &syntax.Quoted{Text: letter}))
	}
	return true
}

// readElement takes "s_1 is `a`" and "s_1 is not `a`".
func (c *clause) readElement(m *words.Match) bool {
	sign := map[bool]string{true: "!=", false: "="}[m.Has("not")]
	if !c.isLive() || !c.isStrict || c.measure != ofValue {
		return false
	}
	for _, e := range c.subjects {
		c.add(c.sentence, syntax.Compare(e, sign, &syntax.Quoted{Text: m.Text("item")}))
	}
	return true
}

// readExistence takes "there is at least one i such that t_i = 2".
func (c *clause) readExistence(m *words.Match) bool {
	symbol, number, isEquation := strings.Cut(m.Text("f"), "=")
	values := c.valuesIn([]words.Token{{Kind: words.Formula, Text: symbol}})
	var sought syntax.Expr = &syntax.Quoted{Text: m.Text("item")}
	if isEquation {
		sought = formula.Expr(number)
	}
	if c.isHedged || len(values) != 1 || !c.isList(values[0]) || c.isOfEachRow || isEquation == m.Has("item") ||
		sought == nil || !formula.IsConstant(sought) {
		return false
	}
	sign := map[bool]string{true: "=", false: ">="}[m.Has("exactly")]
	c.add(c.sentence, syntax.Compare(c.count(values[0], sought, false), sign, syntax.Int(1)))
	return true
}
