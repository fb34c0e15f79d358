package prose

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// condition is a sentence that tells the rest of a line by its first value: "If t = 1, two integers l and r follow".
type condition struct {
	mark string
	rest *sentence
}

func conditionOf(s *sentence) *condition {
	m := grammar.Prefix(`<condition>`, s.tokens)
	if m == nil {
		return nil
	}
	mark := m.Text("mark") + pattern.Find(`^[^=]+= *(\d+)$`, formula.Plain(m.Text("equation")))
	if m.Has("ordinal") {
		mark = strconv.Itoa(slices.Index(ordinals, m.Text("ordinal")) + 1)
	}
	if mark == "" {
		return nil
	}
	return &condition{mark, parseTokens(s.source, m.Rest())}
}

// values returns the passage that tells the rest of the line, or nil.
func (c *condition) values() *passage {
	if c == nil || len(c.rest.passages) == 0 {
		return nil
	}
	p := c.rest.passages[0]
	isNamed := p.groups != nil && p.groups[0].symbols != nil && p.groups[0].noun != otherNoun
	if !isNamed || p.count != "" || p.ordinal != "" {
		return nil
	}
	return p
}

// readCondition reads a sentence as a kind of the latest rows, if it is one.
func (b *builder) readCondition(s *sentence) bool {
	later := b.sentences[slices.Index(b.sentences, s):]
	if s.condition == nil || b.announced != nil || len(b.latest) == 0 && b.selector == nil {
		return false
	}
	if b.selector == nil {
		first := b.latest[0]
		hasValues := slices.ContainsFunc(later, func(s *sentence) bool { return s.condition.values() != nil })
		if len(b.latest) != 1 || first.count != nil || first.block.outer != b.open || len(first.block.lines) != 1 ||
			!hasValues || !b.doubts.either(true) {
			return false
		}
		b.selector, first.block.lines[0].values, first.block.lines[0].kinds = first, nil, []*line{}
		b.values = slices.DeleteFunc(b.values, func(v *value) bool { return v == first })
	}
	oneOf, c := b.selector.block.lines[0], s.condition
	if told := oneOf.kindOf(c.mark); told >= 0 {
		if oneOf.kinds[told].values != nil || c.values() == nil {
			return false
		}
		oneOf.kinds = slices.Delete(oneOf.kinds, told, told+1)
	}
	kind, end := &line{source: s.source}, 0
	if p := c.values(); p != nil {
		outer := b.open
		b.open = b.selector.block
		kind, end = b.addValues(c.rest, p), p.end
		b.open.lines, b.open = b.open.lines[:1], outer
	}
	kind.literal = &syntax.Literal{Text: c.mark, IsQuoted: !isNumber(c.mark)}
	oneOf.kinds = append(oneOf.kinds, kind)
	b.say(s.source, c.rest.tokens[end:], kind.values)
	return true
}

// checkKinds refuses a line of only one kind. The kinds have replaced the selector, so its bounds go, unless they have
// a number that starts no kind.
func (b *builder) checkKinds() {
	if oneOf := b.oneOf(); oneOf != nil && len(oneOf.kinds) < 2 {
		b.hasFailed = true
	}
	isUntold := func(number string) bool { return b.selector.block.lines[0].kindOf(number) < 0 }
	for _, c := range b.clauses {
		if !slices.Contains(c.subjects, b.selector) {
			continue
		}
		c.subjects = nil
		if !slices.ContainsFunc(pattern.Compiled(`\d+`).FindAllString(words.Join(c.tokens), -1), isUntold) {
			c.tokens = without(`$|#|\(|\)|either|or`, c.tokens)
		}
	}
}
