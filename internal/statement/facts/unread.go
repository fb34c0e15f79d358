package facts

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// isHarmless reports whether the words that no phrase took can't rule out any input.
func (c *clause) isHarmless(tokens []words.Token) bool {
	rest := filter(c.leftover, func(token words.Token) bool { return token.Kind != words.Sign })
	c.graph.isDirected = c.graph.isDirected || has(`<directed>`, tokens)
	switch {
	case pattern.Matches(`\\boxed\{[^{}]*\?\}`, c.sentence.Text): // what the paste lost
		return false
	case len(rest) == 0 || grammar.Whole(`<harmless>`, tokens) != nil:
		return true
	case len(c.introduced) == 0 && (has(`<permission>`, rest) || !c.isStrict && has(`<permission>`, tokens)) &&
		!has(`<restriction>`, rest) && !slices.ContainsFunc(rest, isComparison) && !has(`<promise>`, tokens):
		return true
	case starts(`\(? (in other words | that is | i . e)`, tokens) && len(c.introduced) == 0:
		return true // it repeats the sentence before it, which was read or is unread already
	case c.isStrict:
		return false
	}
	c.keepLooseLetters(tokens)
	if slices.ContainsFunc(rest, func(token words.Token) bool { return isAmount(token) && evaluate(formula.Expr(token.Text)) > 9 }) {
		c.withNumbers = append(c.withNumbers, c.sentence)
	}
	if len(c.introduced) == 0 && starts(`<interpretation>`, tokens) && !c.hasOpenComparison() {
		return true
	}
	if c.hasOpenComparison() || has(`<strong>`, c.leftover) && !c.describesNumbers() {
		return false
	}
	if len(c.introduced) > 0 {
		return true
	}
	return !has(`<weak>`, rest) && has(`<explanation>`, tokens) && !isForeign(rest)
}

func isComparison(token words.Token) bool {
	return token.Kind == words.Formula && strings.ContainsAny(token.Text, "<≤≥>≠∈")
}

// hasOpenComparison reports whether a comparison was left that isn't the condition of an explanation.
func (c *clause) hasOpenComparison() bool {
	for i, token := range c.leftover {
		if isComparison(token) && (i == 0 || !starts(`if|when|whether`, c.leftover[i-1:])) {
			return true
		}
	}
	return false
}

// isForeign reports whether most of the words are missing from the glossary, so that a promise could hide among them.
func isForeign(tokens []words.Token) bool {
	foreign := filter(tokens, words.Token.IsRussian)
	return len(foreign) > 3 && 3*len(foreign) > 2*len(tokens)
}

func (c *clause) keepLooseLetters(tokens []words.Token) {
	if c.sentence.Section != document.Input || has(`example`, tokens) {
		return
	}
	for i, token := range c.leftover {
		isDigit := token.Kind == words.Number && isLetter(token.Text) && starts(`if|otherwise`, c.leftover[i+1:])
		if isLooseLetter(token) || isDigit {
			c.looseLetters = append(c.looseLetters, looseLetter{token.Text, c.sentence})
		}
	}
}

// describesNumbers reports whether the clause brings in single numbers, and has its strong words only in what they
// mean, as "k — the number of distinct colours" has.
func (c *clause) describesNumbers() bool {
	if len(c.introduced) == 0 || slices.ContainsFunc(c.introduced, func(v *value) bool { return v.isArray || v.isWord }) {
		return false
	}
	tokens := c.introduced[0].introduction.tokens
	meaning := grammar.Find(`— | denot~|represent~|indicat~|meaning`, tokens)
	return meaning != nil && !has(`guarantee~|exceed~ | \( ... <strong>`, meaning.Rest()) &&
		!slices.ContainsFunc(tokens[:meaning.Start], func(token words.Token) bool {
			return slices.Contains(c.leftover, token) && token.Kind == words.Word
		})
}
