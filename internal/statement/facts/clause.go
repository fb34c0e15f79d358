package facts

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// These are far beyond any statement, and keep a strange paste quick. What is past them stays unread.
const (
	maxTokens = 300 // in a sentence
	maxTerms  = 24  // in a chain of comparisons
	maxFacts  = 100
)

// clause is read from left to right. Some phrases name a subject, and others say something of it.
type clause struct {
	*reader
	sentence document.Sentence
	isStrict bool          // it is a promise, so every word of it counts
	written  []words.Token // with their articles: "is the height" explains a value, and "is a square" restricts it

	introduced []*value      // by this very clause
	nearby     []*value      // those, or the values of the line before it
	scope      []*value      // where to look first for a symbol
	scopeKinds []*syntax.Row // the kinds of query that it speaks of
	subscripts []string      // the letters that run over its lists
	remarks    []syntax.Chain

	focus
	isOfEachRow bool
	leftover    []words.Token // what no phrase took
	beforeLast  int           // how many facts there were before the last phrase
}

// focus is what the words so far are about.
type focus struct {
	subjects []syntax.Expr
	measure  measure
	saysAll  bool // "all a and b are distinct" says more than a ≠ b
	isLost   bool // unknown words have come since, so what follows may be about something else
	isHedged bool // a word such as "if" or "no" has come, so what follows need not hold
}

// measure says what is meant of a subject.
type measure int

const (
	ofValue measure = iota
	ofLength
	ofLetters
	ofMagnitude
	ofRows // the subjects together, as the coordinates of a point
)

func (r *reader) readClause(given reading.Clause) {
	tokens := r.markNames(tidy(given.Tokens))
	whole := words.Split(given.Sentence.Text)
	c := r.newClause(given.Sentence, tokens)
	c.written = given.Tokens
	c.nearby = filter(r.values, func(v *value) bool { return slices.Contains(given.Subjects, v.Name) })
	isPart := len(c.nearby) > 0 && len(given.Tokens) < len(whole)
	isPromise := has(`<promise>`, tidy(whole)) || r.isInPromise && given.Sentence.Kind == document.Item
	r.isInPromise = isPromise && (given.Sentence.Kind == document.Item || strings.HasSuffix(given.Sentence.Text, ":"))
	if isPart && !starts(`<each> % is|are`, tokens) && (!isPromise || c.nearby[0].group == nil) {
		c.introduced = c.nearby
	}
	for _, v := range filter(c.introduced, func(v *value) bool { return v.group == nil }) {
		v.introduction, v.group = sentence{given.Sentence, tokens}, c.introduced
	}
	c.scope = c.nearby
	if len(c.nearby) == 0 {
		c.nearby = r.latest
	}
	c.isStrict = len(c.introduced) == 0 && (given.Sentence.Section == document.Constraints || isPromise)
	c.setSubjects(c.introduced)
	c.saysAll = has(`all`, tokens) && len(c.introduced) == 0
	c.readAll(tokens)
	if values := c.subjectValues(); len(values) > 0 {
		r.latest = values
	}
	r.graph.overhear(tidy(whole))
	c.keepClues(tokens)
	if !c.isHarmless(tokens) {
		r.leaveUnread(c.sentence)
	}
}

func (r *reader) newClause(s document.Sentence, tokens []words.Token) *clause {
	c := &clause{reader: r, sentence: s, beforeLast: len(r.Facts)}
	var chains []syntax.Chain
	for i, token := range tokens {
		if token.Kind != words.Formula {
			continue
		}
		if i+1 < len(tokens) && tokens[i+1] == word("th") {
			c.subscripts = append(c.subscripts, filter([]string{token.Text}, r.isIndex)...)
		}
		chains = append(chains, formula.Chains(token.Text)...)
	}
	for _, chain := range chains {
		for _, s := range symbolsOf(chain) {
			c.subscripts = append(c.subscripts, filter(s.Subscripts, r.isIndex)...)
		}
	}
	c.remarks = filter(chains, c.isRemark)
	return c
}

func (c *clause) readAll(tokens []words.Token) {
	if len(tokens) > maxTokens || len(c.Facts)+len(c.postponed) > maxFacts {
		c.leaveUnread(c.sentence)
		return
	}
	for len(tokens) > 0 {
		tokens = c.step(tokens)
	}
}

// step reads one phrase, one pair of brackets or one unknown token, and returns the rest.
func (c *clause) step(tokens []words.Token) []words.Token {
	before := len(c.Facts)
	if rest, isRead := c.readPhrase(tokens); isRead {
		if len(c.Facts) > before {
			c.beforeLast = before
		}
		return rest
	}
	if tokens[0] == sign("(") {
		return c.readBrackets(tokens)
	}
	c.skip(tokens)
	return tokens[1:]
}

func (c *clause) readPhrase(tokens []words.Token) (rest []words.Token, isRead bool) {
	for _, rule := range c.rules {
		if m := grammar.Prefix(rule.phrase, tokens); m != nil && m.End > 0 && rule.read(c, m) {
			return m.Rest(), true
		}
	}
	return tokens, false
}

func (c *clause) readBrackets(tokens []words.Token) []words.Token {
	end, depth := 1, 1
	for ; end < len(tokens); end++ {
		if depth += map[words.Token]int{sign("("): 1, sign(")"): -1}[tokens[end]]; depth == 0 {
			break
		}
	}
	outer := c.focus
	if len(c.introduced) > 0 {
		c.focus = focus{}
		c.setSubjects(c.introduced)
	} else if c.isLost && !c.isStrict {
		c.isLost, c.subjects = false, nil
	}
	c.beforeLast = len(c.Facts)
	c.readAll(tokens[1:end])
	c.focus, c.beforeLast = outer, len(c.Facts)
	return tokens[min(end+1, len(tokens)):]
}

// skip passes over a token that no phrase starts with.
func (c *clause) skip(tokens []words.Token) {
	c.leftover = append(c.leftover, tokens[0])
	if starts(`<condition>`, tokens) && c.beforeLast < len(c.Facts) { // what was just read holds only sometimes
		c.Facts = c.Facts[:c.beforeLast]
		c.leaveUnread(c.sentence)
	}
	c.beforeLast = len(c.Facts)
	c.isHedged = c.isHedged || starts(`<condition> | <hedge>`, tokens) ||
		tokens[0] == word("for") && (!c.isStrict || starts(`for $`, tokens))
	c.isLost = true
}

// readPause takes a sign or word after which a new subject may come.
func (c *clause) readPause(m *words.Match) bool {
	if m.Has("stop") {
		c.isHedged, c.beforeLast = c.isHedged && c.isStrict && m.Text("stop") != "that", len(c.Facts)
	}
	if c.isLost {
		c.setSubjects(c.introduced)
		if len(c.introduced) > 1 && !starts(`<aboutAll>`, m.Rest()) { // the comma may part what each one means
			c.subjects = nil
		}
	}
	c.isLost = false
	return true
}

// readMeaning takes "the number of" in a description, after which "odd" or "zeros" isn't said of the value.
func (c *clause) readMeaning(*words.Match) bool {
	isMeaning := len(c.introduced) > 0 && c.isLive() && !slices.ContainsFunc(c.introduced, isWord)
	c.isLost = c.isLost || isMeaning
	return isMeaning
}

func (c *clause) postpone(write func() bool) {
	if !c.isHedged {
		c.postponed = append(c.postponed, promise{c.sentence, write})
	}
}
