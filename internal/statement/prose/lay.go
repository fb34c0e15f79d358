package prose

import (
	"slices"

	"upsolve/internal/pattern"
)

// lay adds a passage to the layout, and reports whether it told any of that.
func (b *builder) lay(s *sentence, p *passage) bool {
	if b.lead != nil {
		placed := *p
		placed.place, placed.hasVerb = b.lead.place, true
		p, b.lead = &placed, nil
	}
	switch {
	case len(p.groups) == 0:
		return b.announce(s, p)
	case b.countsThings(p):
		return b.announce(s, &passage{place: place{cases: p.groups[0].count}, start: p.start, body: p.body, end: p.end})
	case b.isRetold(p):
		b.retell(s, p)
	case !b.isNews(p):
		return false
	case b.runsToEnding(p):
		b.addRowsToEnding(s, p)
	default:
		if count := b.enter(s, p); count != "" {
			b.addRows(s, p, count)
		} else {
			b.addRow(s, p)
		}
	}
	return true
}

// countsThings reports whether a passage counts something that has lines of its own: "then n rectangles follow".
func (b *builder) countsThings(p *passage) bool {
	g := p.groups[0]
	if len(p.groups) > 1 || g.noun != otherNoun || g.symbols != nil || p.isExplicit() || p.isEach {
		return false
	}
	counters := b.uses(g.count)
	return len(counters) == 1 && counters[0].block == b.open
}

// isNews reports whether a passage brings values, and isn't a remark on those that came before.
func (b *builder) isNews(p *passage) bool {
	g := p.groups[0]
	isNamed := len(g.symbols) > 0
	isFresh := isNamed && b.find(g.symbols[0]) == nil
	isSure := g.isDefinite() || isFresh || isNamed && g.noun != otherNoun
	// Its count is a value that has counted nothing yet.
	isCounted := slices.ContainsFunc(b.uses(p.firstCount()), func(v *value) bool { return !v.isCount })
	switch {
	case p.isNewLine() || p.count != "":
		return true
	case len(b.values) == 0: // "You are given two integers"
		return (isSure || (p.isExplicit() || p.hasVerb) && g.noun != otherNoun) && !b.hasFirstLine()
	case b.awaitsRows(): // "Each line contains u and v"
		return isSure && (p.hasVerb || p.start > 0 || isFresh && g.noun != otherNoun) ||
			p.hasVerb && (p.isEach || p.unit != "" && g.noun != otherNoun && !g.isPlural)
	case p.isOfTest && b.testBlock() == nil && !b.isOneTest: // "Each test case is an integer x"
		return isSure || p.hasVerb && !isNamed
	case isNamed: // "Then k integers c_j follow"
		return isFresh && p.hasVerb && g.noun != otherNoun || isCounted && (isFresh || p.hasVerb && g.isDefinite())
	}
	return p.hasVerb && g.isDefinite() && (isCounted && p.unit == "" && !p.isEach || b.announced != nil)
}

// hasFirstLine reports whether some passage tells the values of a first line.
func (b *builder) hasFirstLine() bool {
	return slices.ContainsFunc(b.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.passages, func(p *passage) bool { return p.ordinal == "first" && p.groups != nil })
	})
}

// enter opens or closes blocks for a passage with values. It returns the count of its lines, or "" for one line.
func (b *builder) enter(s *sentence, p *passage) (count string) {
	if a := b.announced; b.awaitsRows() {
		isWhole := len(b.uses(a.count)) == 0 || !pattern.Matches(`^ *\d`, a.count) // 2n lines may be n pairs of them
		isTold := !p.isNewLine() && p.count == "" && (!p.isOfTest || b.testBlock() != nil) && (isWhole || p.unit == "")
		if isTold || p.count != "" && b.isSame(p.count, a.count) && !b.startsCase(p) {
			return a.count
		}
	}
	if p.count != "" && !b.startsCase(p) {
		b.settle()
	}
	before := b.open
	b.enterCase(s, p)
	if b.announced != nil && !isNumber(b.announced.count) {
		b.settle()
	}
	b.announced = nil
	if b.open == before && !p.isExplicit() && len(b.values) > 0 {
		return b.impliedRows(s, p)
	}
	if p.ordinal != "" && p.ordinal != "first" && len(b.values) == 0 {
		b.hasFailed = true // nothing was understood of the first line
	}
	return p.count
}

// impliedRows returns the count of lines that is left unsaid in "after that, each line contains x", or "".
func (b *builder) impliedRows(s *sentence, p *passage) string {
	isRows := p.isEach && !starts(`it`, s.tokens[p.start:]) || p.unit != "" || p.isMany
	v := b.counter("q", "m")
	if !isRows || v == nil || v.isCount || !v.isNamed() || slices.Contains(b.uses(p.firstCount()), v) {
		return ""
	}
	return v.Symbols[0]
}
