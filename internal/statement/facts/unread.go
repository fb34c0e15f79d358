package facts

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// isHarmless reports whether the words that no phrase took can't rule out any input.
func (c *clause) isHarmless(tokens []words.Token) bool {
	rest := filter(c.leftover, func(token words.Token) bool { return token.Kind != words.Sign })
	isWhole := len(c.introduced) == 0
	switch {
	case pattern.Matches(`\\boxed\{[^{}]*\?\}`, c.sentence.Text): // a formula that the paste lost
		return false
	case len(rest) == 0 || grammar.Whole(`<harmless>`, tokens) != nil && !has(`<guarantee>`, tokens):
		return true
	case isWhole && starts(`\(? <restatement>`, tokens): // the sentence before it was read, or is unread already
		return true
	case isWhole && c.isPermission(tokens, rest):
		return true
	case c.isStrict || c.hasOpenComparison():
		return false
	case isWhole && starts(`<interpretation>`, tokens):
		return true
	case isWhole:
		return !has(`<strong>`, c.leftover) && !has(`<weak>`, rest) && has(`<explanation>`, c.written) &&
			!has(`<fixedPart>`, tokens) && !c.leavesAfterthought(tokens) && !isForeign(rest)
	}
	return c.isDescription(tokens)
}

// isPermission reports whether a sentence only allows something, as "the numbers may repeat" does.
func (c *clause) isPermission(tokens, rest []words.Token) bool {
	if has(`<restriction>`, rest) || slices.ContainsFunc(rest, isComparison) || has(`<promise>`, tokens) {
		return false
	}
	return has(`<permission>`, rest) || !c.isStrict && has(`<permission>|<possibility>`, tokens)
}

// isDescription reports whether what is left of a clause with new values only says what they mean.
func (c *clause) isDescription(tokens []words.Token) bool {
	start := len(tokens)
	if m := grammar.Find(`<definition>`, c.written); m != nil {
		start = min(start, len(tidy(c.written[:m.Start])))
	}
	before := c.leftoverOf(tokens[:start])
	// An unknown word there may be a promise, unless it is the very name of the values, as in "n heights".
	isName := len(before) > 0 && before[0] == tokens[0] && !has(`<strong>|<weak>|<qualifier>`, before) &&
		(len(filter(before, isWording)) == 1 && !starts(`% <thing>`, tokens) || starts(`% of|about`, tokens))
	if slices.ContainsFunc(before, isWording) && !isName || c.leavesAfterthought(tokens) {
		return false
	}
	// What a single number means may well have a strong word, as "the length of the sorted part" has.
	if !slices.ContainsFunc(c.introduced, func(v *value) bool { return c.isList(v) || v.isWord }) {
		return !has(`guarantee~ | # distinct|different`, c.leftover) && !has(`\( ... <strong>`, filter(tokens[start:],
			func(token words.Token) bool { return token == sign("(") || slices.Contains(c.leftover, token) }))
	}
	return !has(`<strong>`, c.leftover)
}

// leftoverOf returns what no phrase took of the clause's first tokens.
func (c *clause) leftoverOf(head []words.Token) []words.Token {
	count := 0
	for _, token := range head {
		if count < len(c.leftover) && token == c.leftover[count] {
			count++
		}
	}
	return c.leftover[:count]
}

// leavesAfterthought reports whether something unknown is added to a description: "the heights, each a square".
func (c *clause) leavesAfterthought(tokens []words.Token) bool {
	m := grammar.Find(`<afterthought>`, tokens)
	return m != nil && has(`%`, c.leftover[len(c.leftoverOf(tokens[:m.Start])):])
}

func isWording(token words.Token) bool { return starts(`!<glue> %|#`, []words.Token{token}) }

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

// keepClues notes what a harmless sentence may yet tell of a value that is left open.
func (c *clause) keepClues(tokens []words.Token) {
	isLarge := func(token words.Token) bool { return isAmount(token) && evaluate(formula.Expr(token.Text)) > 9 }
	if slices.ContainsFunc(c.leftover, isLarge) {
		c.withNumbers = append(c.withNumbers, c.sentence)
	}
	if c.isStrict || has(`example`, tokens) || !has(`<key>`, tokens) {
		return
	}
	for i, token := range c.leftover {
		isDigit := token.Kind == words.Number && isLetter(token.Text) && starts(`if|otherwise`, c.leftover[i+1:])
		if isLooseLetter(token) || isDigit {
			c.looseLetters = append(c.looseLetters, looseLetter{token.Text, c.sentence})
		}
	}
}
