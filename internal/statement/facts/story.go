package facts

import (
	"slices"
	"strings"

	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// readStory looks for promises outside the sections on the input.
func (r *reader) readStory() {
	var met []*value
	for _, s := range r.story {
		if s.Section == document.Legend {
			r.graph.overhear(s.tokens)
		}
		switch {
		case len(s.tokens) > maxTokens:
			r.leaveUnread(s.Sentence)
			continue
		case has(`<guarantee>`, s.tokens) && !has(`assume`, s.tokens):
			r.readGuarantee(s)
		case s.Section == document.Legend && !has(`<supposition>`, s.tokens):
			r.readSetting(s, met)
		}
		if s.Section == document.Legend {
			met = append(met, r.mentioned(s.tokens)...)
		}
	}
}

func (r *reader) readGuarantee(s sentence) {
	if !has(`<theorem>`, s.tokens) {
		r.readPromise(s, s.tokens[grammar.Find(`$? <guarantee>`, s.tokens).Start:])
	}
}

// readPromise reads the end of a sentence as a constraint.
func (r *reader) readPromise(s sentence, tokens []words.Token) {
	c := r.newClause(s.Sentence, tokens)
	c.isStrict, c.nearby = true, r.mentioned(s.tokens[:len(s.tokens)-len(tokens)])
	c.readAll(tokens)
	if !c.isHarmless(s.tokens) {
		r.leaveUnread(s.Sentence)
	}
}

func (r *reader) mentioned(tokens []words.Token) []*value {
	var values []*value
	for _, token := range tokens {
		if token.Kind == words.Formula {
			for _, s := range formula.List(token.Text) {
				found, _ := r.lookUp(s)
				values = append(values, filter(found, func(v *value) bool { return !slices.Contains(values, v) })...)
			}
		}
	}
	return values
}

// readSetting reads a sentence of the legend up to where it sets the task. It trusts only what is said of a value where
// the legend first names it, since later the same letter may be that of an operation or of the answer.
func (r *reader) readSetting(s sentence, met []*value) {
	tokens := s.tokens
	if task := grammar.Find(`<task>`, tokens); task != nil {
		tokens = tokens[:task.Start]
	}
	c := r.newClause(s.Sentence, nil)
	c.readGraphSetting(tokens)
	c.readOrderSetting(tokens, met)
	for rest := tokens; ; {
		m := grammar.Find(`<apposition>`, rest)
		if m == nil {
			break
		}
		rest = m.Rest()
		values := filter(r.mentioned(m.Get("names")), func(v *value) bool { return !slices.Contains(met, v) })
		if !m.Has("names") && len(met) == 0 && has(`given|has|have`, tokens) {
			values = r.onlyOfKind(m.Get("words"))
		}
		if len(values) > 0 {
			c.readApposition(values, m)
		}
	}
	if starts(`<outcome>`, s.tokens) {
		r.leaveUnread(s.Sentence)
	}
	if !r.repeatsPromises {
		r.readSideRemarks(s, tokens)
	}
}

// readSideRemarks looks for what the legend promises in passing. The setting is the sentence up to its task.
func (r *reader) readSideRemarks(s sentence, setting []words.Token) {
	m := grammar.Prefix(`<given> head:... <proviso>`, s.tokens)
	if m != nil && !has(`<task>`, m.Get("head")) && len(r.mentioned(m.Get("head"))) > 0 {
		r.readPromise(s, m.Rest())
	}
	if m := grammar.Find(`<parity>`, setting); m != nil && r.named(m.Text("name")) != nil {
		r.readPromise(s, slices.Concat(m.Get("name"), []words.Token{word("is")}, m.Get("kind")))
	}
	if r.hidesPromise(setting) {
		r.leaveUnread(s.Sentence)
	}
}

// readOrderSetting takes a formula such as t_1 < t_2 < … < t_n, if its list is new.
func (c *clause) readOrderSetting(tokens []words.Token, met []*value) {
	for _, token := range filter(tokens, isComparison) {
		for _, chain := range formula.Chains(token.Text) {
			symbols := symbolsOf(chain)
			isNew := every(symbols, func(s formula.Symbol) bool {
				found, subscripts := c.find(s)
				return s.IsDots() || len(found) == 1 && (len(subscripts) == 0 || !slices.Contains(met, found[0]))
			})
			if isNew && slices.ContainsFunc(symbols, formula.Symbol.IsDots) {
				c.readOrder(chain)
			}
		}
	}
}

// onlyOfKind returns the value that "a binary string" or "a permutation" must be, though it has no name.
func (r *reader) onlyOfKind(noun []words.Token) []*value {
	switch {
	case has(`<string>`, noun):
		return onlyOne(filter(r.values, isWord))
	case has(`permutation|array|sequence`, noun):
		return onlyOne(filter(r.values, r.isList))
	}
	return nil
}

// readApposition reads the adjectives before a value, and the phrases after it up to the first unknown word.
func (c *clause) readApposition(values []*value, m *words.Match) {
	adjectives := m.Get("words")
	unread := slices.Clone(c.Unread)
	c.focus = focus{}
	c.setSubjects(values)
	c.saysAll = strings.Contains(m.Text("names"), formula.Dots)
	if has(`<row>`, adjectives) {
		c.measure = ofRows
	}
	for len(adjectives) > 0 {
		rest, isRead := c.readPhrase(adjectives)
		if adjectives = rest; !isRead {
			adjectives = rest[1:]
		}
	}
	for rest := m.Rest(); len(rest) > 0 && !c.isLost && !starts(`(and | , and?) $|#|<thing>|<adjective>`, rest); {
		rest = c.step(rest)
		c.isLost = c.isLost || !slices.Equal(c.subjectValues(), values)
	}
	if c.hasConstraints {
		c.Unread = unread
	}
}

func (c *clause) readGraphSetting(tokens []words.Token) {
	if m := grammar.Find(`kinds:(<graphAdjective> ,|and?)* noun:graph|tree|trees|forest`, tokens); m != nil {
		kinds := map[string][]string{"simple": {noLoops, noRepeats}, connected: {connected}, acyclic: {acyclic}}
		for _, adjective := range m.Get("kinds") {
			if !has(`not necessarily`, tokens) && !c.graph.isKnown {
				c.claimGraph(kinds[adjective.Text]...)
			}
		}
		if has(`tree|trees`, m.Get("noun")) && !has(`spanning`, tokens) {
			c.claimGraph(tree)
		}
		if has(`forest`, m.Get("noun")) && has(`given|has|have`, tokens) && has(`vertices|nodes`, tokens) {
			c.claimGraph(maybeForest)
		}
		c.graph.isKnown = true
	}
	if has(`<specialGraph>`, tokens) && has(`given|has|have|is|form~`, tokens) && !c.hasConstraints {
		c.claimGraph(special)
	}
	if has(`<permission>`, tokens) && !has(`<reachable>`, tokens) {
		return
	}
	if m := grammar.Find(`<denial>`, tokens); m != nil {
		c.readDenial(m)
	}
	if has(`<reachable>`, tokens) && !has(`not`, tokens) {
		c.claimGraph(connected)
	}
	if has(`<noRepeats>`, tokens) {
		c.claimGraph(noRepeats)
	}
}

// hidesPromise reports whether a sentence of the legend sounds like a promise of a kind that the facts lack.
func (r *reader) hidesPromise(tokens []words.Token) bool {
	lists := filter(r.values, r.isList)
	lacks := func(kinds ...string) bool {
		return len(lists) > 0 && len(r.postponed) == 0 && len(r.graph.claims) == 0 &&
			!slices.ContainsFunc(lists, func(v *value) bool { return r.hasProperty(v, kinds...) })
	}
	return !has(`<permission>|when`, tokens) &&
		(starts(`<hiddenPart>|<specialGiven>|<knownOfAll>`, tokens) ||
			has(`<allDiffer>`, tokens) && lacks("distinct", "increasing", "decreasing") ||
			has(`<inOrder>`, tokens) && lacks("sorted", "increasing", "decreasing", "non-increasing"))
}
