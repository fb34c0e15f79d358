package figure

import (
	"slices"
	"strings"

	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

var grammar words.Grammar

// leadIns are the phrases that only announce a picture.
var leadIns = []string{
	`... following|below [#] format~|form|forms|manner [from standard input] [:|,]`,
	`... format~ below [:|,]`,
	`... 1 of [the] following [#] [type~|kind~] [is given] [:|,]`,
	`... as follows [:|,]`,
	`each [test] case|query|event|operation is [given] [as|by] :`,
	`or END`,
	`[the] input is given from standard input [:|,]`,
	`[the] first line contains the number of test cases [,] [$] [:]`,
	`[then|next] [,] [the following] $ (test cases | queries | lines represent $ test cases) [follow~] [:]`,
}

// ofOneCase says what a subscript means: "X_i is the value of X in the i-th test case".
const ofOneCase = `[here ,] $ [and $] is|are|represent~|denote~ the ... for|in the $ th (test case | query) $? [:]`

// clauses returns what the Input and Constraints sections say besides the pictures.
func (p *parser) clauses(ofPictures document.Section) (clauses []reading.Clause) {
	for _, s := range p.doc.Sentences(document.Input, document.Constraints) {
		if s.Kind == document.Figure {
			continue
		}
		tokens := words.Split(s.Text)
		if s.Section == ofPictures {
			tokens = p.withoutLayout(tokens)
		}
		if m := grammar.Find(`: END`, tokens); m != nil {
			tokens = m.Without()
		}
		if len(tokens) > 0 {
			clauses = append(clauses, reading.Clause{Sentence: s, Tokens: tokens})
		}
	}
	return clauses
}

func (p *parser) withoutLayout(tokens []words.Token) []words.Token {
	for _, phrase := range leadIns {
		m := grammar.Prefix(phrase, tokens)
		if m == nil || promises(tokens[:m.End]) {
			continue
		}
		tokens = m.Rest()
		if where := grammar.Prefix(`[,] where|with|and`, tokens); where != nil {
			tokens = where.Rest()
		}
	}
	if promises(tokens) {
		return tokens
	}
	if grammar.Whole(ofOneCase, tokens) != nil {
		return nil
	}
	if p.stands == nil {
		return tokens
	}
	// The pictures of the queries have told which values each kind has.
	if slices.ContainsFunc(tokens, p.isStand) || grammar.Whole(`(@ [,] [and|or])+`, tokens) != nil ||
		grammar.Find(`which means | the following is given | additionally given | followed by`, tokens) != nil {
		return nil
	}
	return tokens
}

// promises reports whether some words may say more of the input than its layout.
func promises(tokens []words.Token) bool {
	const strong = `guarante~|distinct|unique|least|most|no|not|never|always|even|odd|prime|sorted|` +
		`ascending|descending|increasing|decreasing|positive|nonnegative|permutation|between`
	return slices.ContainsFunc(tokens, isBound) || grammar.Find(strong, tokens) != nil
}

// isBound reports whether a token compares anything but a row's number.
func isBound(t words.Token) bool {
	if t.Kind != words.Formula {
		return false
	}
	text := pattern.Compiled(`[01] ?≤ ?[ijkq] ?[≤<]`).ReplaceAllString(formula.Plain(t.Text), "")
	return strings.ContainsAny(text, "≤≥<>≠")
}

func (p *parser) isStand(t words.Token) bool {
	if t.Kind != words.Formula {
		return false
	}
	base := pattern.Find(`^[{ ]*(\pL+)`, formula.Plain(t.Text))
	return slices.ContainsFunc(p.stands, func(stand string) bool { return strings.EqualFold(stand, base) })
}

// boundedByKind returns the symbols that have a bound for one kind of query, and another for another.
func boundedByKind(clauses []reading.Clause) map[string]bool {
	isBounded, differs := map[string]bool{}, map[string]bool{}
	for _, clause := range clauses {
		if grammar.Find(`type~|kind~|format~`, clause.Tokens) == nil {
			continue
		}
		var symbols []string
		for _, t := range clause.Tokens {
			if isBound(t) {
				symbols = append(symbols, pattern.Compiled(`\pL+`).FindAllString(formula.Plain(t.Text), -1)...)
			}
		}
		for _, s := range slices.Compact(slices.Sorted(slices.Values(symbols))) {
			differs[s], isBounded[s] = isBounded[s], true
		}
	}
	return differs
}
