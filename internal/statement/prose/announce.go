package prose

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
	"upsolve/internal/statement/words"
)

// announcement is lines whose values are yet to be told: "Then m lines follow".
type announcement struct {
	count     string
	source    document.Sentence
	remark    *clause // "describing the edges"
	isOfCases bool    // it counts cases, not lines
}

// awaitsRows reports whether the announced lines are still to be told, and aren't test cases.
func (b *builder) awaitsRows() bool {
	return b.announced != nil && (!b.announced.isOfCases || b.caseCounter() == nil)
}

// announce notes a passage without values, and reports whether it told any of the layout.
func (b *builder) announce(s *sentence, p *passage) bool {
	rest := s.unspent(p.body, p.end)
	if p.count != "" {
		return b.announceLines(s, p, rest)
	}
	if counters := b.uses(p.cases); len(counters) == 1 && counters[0].block == b.open {
		counters[0].countsCases = counters[0].countsCases || len(b.values) == 1 && holds(`<case>|queries`, s.tokens)
		b.announced = &announcement{count: p.cases, source: s.source, remark: &clause{}, isOfCases: true}
	}
	isLast := p.end == len(s.tokens)
	isTold := len(rest) > 0 && (p.hasVerb || starts(`describ~`, rest) || b.isAhead(s, p))
	switch {
	case p.isNewLine() && starts(`empty|blank END`, rest):
		b.enter(s, p)
		b.open.lines = append(b.open.lines, &line{source: s.source, literal: &syntax.Literal{IsQuoted: true}})
		return true
	case isLast && isTold && p.ordinal != "" && b.announced == nil && b.doubts.either(true):
		vague := *p // "the second line describes the board" is one value, until more is told
		vague.groups = []*group{{start: p.body, tail: p.body, end: p.end, isVague: true}}
		return b.lay(s, &vague)
	case isLast:
		return false
	case !isAboutCases(rest):
		if !p.isExplicit() && (b.announced == nil || !p.isEach && p.unit == "") {
			return false
		}
		b.say(s.source, rest, nil)
	}
	next := slices.IndexFunc(s.passages, func(next *passage) bool { return next.start == p.end })
	if !s.passages[next].isExplicit() {
		b.lead = p // "the second line describes the array: n integers"
	}
	return true
}

// isAhead reports whether a sentence starts with "the third line", or the like, where fewer lines have been told.
func (b *builder) isAhead(s *sentence, p *passage) bool {
	hasRepeat := slices.ContainsFunc(b.open.lines, func(l *line) bool { return l.repeat != nil })
	return starts(`[in|on] [the] <ordinal> line`, s.tokens) && !hasRepeat && len(b.open.lines) > 0 &&
		slices.Index(ordinals, p.ordinal) >= len(b.open.lines)
}

// announceLines notes "then m lines follow". The rest is what the passage says of them.
func (b *builder) announceLines(s *sentence, p *passage, rest []words.Token) bool {
	isOfCase := isNumber(p.count) && (p.isOfTest || p.unit != "") && len(b.values) > 0 // each case has two lines
	if b.announced != nil && !isOfCase {
		if isNumber(p.count) {
			return false
		}
		if !b.isSame(p.count, b.announced.count) && !b.startsCase(p) {
			b.settle()
		}
	}
	b.enterCase(s, p)
	if isAboutCases(rest) {
		rest = nil
	}
	b.announced, b.index = &announcement{count: p.count, source: s.source, remark: b.say(s.source, rest, nil)}, p.index
	return true
}

// settle ends an announcement whose values no passage has told. They may be plain from what the lines describe.
func (b *builder) settle() {
	a := b.announced
	b.announced = nil
	if a == nil || a.isOfCases || isNumber(a.count) && len(a.remark.tokens) == 0 {
		return
	}
	if b.kindsOfLegend(a) {
		return
	}
	b.begin(a.source, b.expr(a.count))
	b.latest = b.untoldValues(a)
	b.hasFailed = b.hasFailed || b.latest == nil
	b.values = append(b.values, b.latest...)
	b.open.lines = []*line{{source: a.source, values: b.latest}}
	b.open, a.remark.subjects = b.open.outer, b.latest
}

// untoldValues returns the values of lines that are only said to describe something, or nil.
func (b *builder) untoldValues(a *announcement) []*value {
	remark := a.remark.tokens
	symbols := slices.DeleteFunc(b.unknown(remark, "", nil, true), func(s formula.Symbol) bool {
		return len(s.Subscripts) != 1 || !isIndex(s.Subscripts[0], "")
	})
	var values []*value
	switch {
	case len(symbols) > 0: // the positions of the houses (x_i, y_i)
		for i, symbol := range symbols {
			values = append(values, b.newValue(&group{}))
			values[i].name(symbol, "", false)
		}
	case holds(`<likewise>`, remark):
		if b.canCopyLatest(a.count) {
			values = b.copyLatest()
		}
	case holds(`<grid>`, remark):
		v, width := b.newValue(&group{}), b.width(a.count)
		if width == nil {
			return nil
		}
		if b.doubts.either(!holds(`matrix|table`, remark)) {
			v.Kind, v.Length = reading.Word, width
		} else {
			v.count = width
		}
		values = []*value{v}
	case holds(`edges|edge`, remark):
		values = []*value{b.newValue(&group{}), b.newValue(&group{})}
	case holds(`strings|words|names|patterns|<character>`, remark):
		values = []*value{b.newValue(&group{noun: stringNoun})}
	}
	return values
}
