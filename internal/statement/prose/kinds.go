package prose

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// form is a picture of a line within a sentence: "1 l r", "+ x" or "t x y".
type form struct {
	literal     string
	symbols     []formula.Symbol
	start, end  int
	isAnnounced bool // as "in the format"
}

// forms finds those at a sentence's start, or after words that lead to one.
func forms(tokens []words.Token) []form {
	var found []form
	for at := 0; at < len(tokens); at = skip(tokens, at) {
		if at > 0 && !starts(`:|,|;|—|format|form|structure|either|or|and|as|contains|is|like`, tokens[at-1:]) {
			continue
		}
		m := grammar.Prefix(`(#|@|$) (#|@|$)* | % (!($ th) $)+`, tokens[at:])
		if m == nil || tokens[at].Kind == words.Word && (at > 0 || !starts(`:|—|\(`, m.Rest())) {
			continue
		}
		f, isForm := parseForm(tokens[at : at+m.End])
		f.isAnnounced = holds(`format|form|structure :? END`, tokens[:at]) ||
			tokens[at].Kind != words.Number && holds(`written|given as END`, tokens[:at])
		isAlone := at == 0 && starts(`END|:|—|,|\(`, m.Rest())
		if isForm && (f.symbols != nil || isAlone || f.isAnnounced || len(found) > 0 && tokens[at].Kind == words.Code) {
			f.start, f.end = at, at+m.End
			found, at = append(found, f), f.end-1
		}
	}
	return found
}

func parseForm(tokens []words.Token) (f form, isForm bool) {
	var texts []string
	for _, token := range tokens {
		texts = append(texts, formula.Plain(token.Text))
	}
	text := strings.Join(texts, " ")
	if parts := pattern.Groups(`^\{?(\d+|[-+?!*=<>#]|[A-Z]|[A-Za-z]{2,})\}?(?: +(.*))?$`, text); parts != nil {
		f.literal, text = parts[0], parts[1]
	}
	f.symbols = listed(words.Token{Kind: words.Formula, Text: text})
	if f.literal == "" {
		return f, len(f.symbols) > 1 && tokens[0].Kind == words.Code
	}
	return f, text == "" || f.symbols != nil
}

// readKinds reads the forms in a sentence as kinds of the announced line, and reports whether it had any.
func (b *builder) readKinds(s *sentence) bool {
	if len(s.forms) == 0 || len(s.passages) == 0 {
		return false
	}
	p, first := s.passages[0], s.forms[0]
	isRemark := len(s.forms) == 1 && !first.isAnnounced && p.groups != nil && p.groups[0].start < first.start
	switch {
	case isRemark || p.isNewLine() || p.count != "" && first.start < p.body:
		return false
	case p.count != "":
		b.announceLines(s, p, nil)
	case b.announced == nil && b.oneOf() == nil:
		return false
	}
	return b.addKinds(s.source, s.tokens, s.forms)
}

// kindOf returns the index of the kind that starts with a literal, or -1.
func (l *line) kindOf(literal string) int {
	return slices.IndexFunc(l.kinds, func(k *line) bool { return k.literal != nil && k.literal.Text == literal })
}

// oneOf returns the latest line if it has kinds, or nil.
func (b *builder) oneOf() *line {
	if size := len(b.open.lines); size > 0 && b.open.lines[size-1].repeat != nil {
		if inner := b.open.lines[size-1].repeat.lines; len(inner) == 1 && inner[0].kinds != nil {
			return inner[0]
		}
	}
	return nil
}

// addKinds adds forms to the announced line or the latest one with kinds, and reports whether they are new.
func (b *builder) addKinds(source document.Sentence, tokens []words.Token, found []form) bool {
	if b.announced == nil {
		if found[0].literal == "" || b.oneOf().kindOf(found[0].literal) >= 0 {
			return false
		}
		b.open = b.open.lines[len(b.open.lines)-1].repeat
	} else {
		b.begin(b.announced.source, b.expr(b.announced.count))
		b.open.lines, b.announced = []*line{{source: source}}, nil
	}
	oneOf := b.open.lines[0]
	if lead := tokens[:found[0].start]; !isAboutKinds(lead) {
		b.say(source, lead, nil)
	}
	for i, f := range found {
		end := len(tokens)
		if i+1 < len(found) {
			end = found[i+1].start
		}
		kind := &line{source: source}
		if f.literal != "" {
			kind.literal = &syntax.Literal{Text: f.literal, IsQuoted: !isNumber(f.literal)}
		}
		if len(f.symbols) > 0 {
			kind.values = b.listedValues(&group{symbols: f.symbols})
		}
		if !isAboutKinds(tokens[f.end:end]) {
			b.say(source, tokens[f.end:end], kind.values)
		}
		oneOf.kinds, b.latest = append(oneOf.kinds, kind), kind.values
	}
	if found[0].literal == "" {
		b.open.lines, b.hasFailed = oneOf.kinds, b.hasFailed || len(oneOf.kinds) > 1
	}
	b.open = b.open.outer
	return true
}

func isAboutKinds(tokens []words.Token) bool {
	return isAboutCases(without(`#|either|type~|kind~|format~|form|forms|<query>|may|can|;|.`, tokens))
}

// kindsOfLegend reads the announced lines from a list of forms in the legend, and reports whether it has one.
func (b *builder) kindsOfLegend(a *announcement) bool {
	var items []document.Sentence
	for _, s := range b.doc.Sentences(document.Legend) {
		if s.Kind != document.Item {
			continue
		}
		if found := forms(split(s.Text)); len(found) > 0 && found[0].start == 0 && found[0].literal != "" {
			items = append(items, s)
		}
	}
	if len(items) < 2 || !holds(`<query>`, words.Split(a.source.Text)) {
		return false
	}
	b.announced = a
	for _, s := range items {
		tokens := split(s.Text)
		b.hasFailed = !b.addKinds(s, tokens, forms(tokens)[:1]) || b.hasFailed
	}
	return true
}
