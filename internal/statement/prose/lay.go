package prose

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
)

// lay adds a passage to the layout, and reports whether it told any of that.
func (b *builder) lay(s *sentence, p *passage) bool {
	if b.lead != nil {
		placed := *p
		placed.place, placed.hasVerb = b.lead.place, true
		p, b.lead = &placed, nil
	}
	if g := p.groups; len(g) == 1 && g[0].noun == otherNoun && g[0].symbols == nil && !isNumber(g[0].count) &&
		!p.isExplicit() && !p.isEach && len(b.uses(g[0].count)) == 1 && b.uses(g[0].count)[0].block == b.open {
		p = &passage{place: place{cases: g[0].count}, start: p.start, body: p.body, end: p.end} // then n rectangles follow
	}
	if len(p.groups) == 0 {
		return b.announce(s, p)
	}
	if b.isRetold(p) {
		return b.retell(s, p)
	}
	if !b.isNews(p) {
		return false
	}
	count := b.enter(s, p)
	if count == "" {
		b.addRow(s, p)
		return true
	}
	b.addRows(s, p, count)
	return true
}

// announce notes a passage without values.
func (b *builder) announce(s *sentence, p *passage) bool {
	rest := s.unspent(p.body, p.end)
	if counters := b.uses(p.cases); len(counters) == 1 && counters[0].block == b.open && p.count == "" {
		counters[0].countsCases = counters[0].countsCases || len(b.values) == 1 && holds(`<case>|queries`, s.tokens)
		b.announced = &announcement{count: p.cases, source: s.source, remark: &clause{}, isOfCases: true}
	}
	switch {
	case p.isNewLine() && starts(`empty|blank END`, rest):
		b.enter(s, p)
		b.open.lines = append(b.open.lines, &line{source: s.source, literal: &syntax.Literal{IsQuoted: true}})
		return true
	case p.ordinal != "" && b.announced == nil && s.passages[len(s.passages)-1] == p && len(rest) > 0 &&
		(p.hasVerb || starts(`describ~`, rest)) && b.doubts.either(true):
		told := *p // by its meaning alone: "the second line contains the message"
		told.groups = []*group{{start: p.body, tail: p.body, end: p.end}}
		return b.lay(s, &told)
	case p.count != "" && (p.isOfTest || p.unit != "") && isNumber(p.count) && len(b.values) > 0:
		b.enterCase(s, p)
	case p.count != "":
		if b.announced != nil && isNumber(p.count) {
			return false
		}
		if b.announced != nil && !b.isSame(p.count, b.announced.count) && !b.startsCase(p) {
			b.settle()
		}
		b.enterCase(s, p)
	case p.end == len(s.tokens):
		return false
	}
	remark := &clause{}
	if !isAboutCases(rest) {
		if p.count == "" && !p.isExplicit() && (b.announced == nil || !p.isEach && p.unit == "") {
			return false
		}
		remark = b.say(s.source, rest, nil)
	}
	if p.count != "" {
		b.announced, b.index = &announcement{count: p.count, source: s.source, remark: remark}, p.index
	}
	next := slices.IndexFunc(s.passages, func(next *passage) bool { return next.start == p.end })
	if next > 0 && p.count == "" && !s.passages[next].isExplicit() {
		b.lead = p // "the second line describes the array: n integers"
	}
	return true
}

func isNumber(tex string) bool {
	_, err := strconv.Atoi(tex)
	return err == nil
}

// isNews reports whether a passage brings values, and isn't a remark on those that came before.
func (b *builder) isNews(p *passage) bool {
	g := p.groups[0]
	isNamed := len(g.symbols) > 0
	isFresh := isNamed && b.find(g.symbols[0]) == nil
	isSure := g.isDefinite() || isFresh || isNamed && g.noun != otherNoun
	isCounted := slices.ContainsFunc(b.uses(b.firstCount(p)), func(v *value) bool { return !v.isCount })
	switch {
	case p.isNewLine() || p.count != "":
		return true
	case len(b.values) == 0:
		return (isSure || (p.isExplicit() || p.hasVerb) && g.noun != otherNoun) && !b.hasFirstLine()
	case b.announced != nil && (!b.announced.isOfCases || b.caseCounter() == nil):
		return isSure && (p.hasVerb || p.start > 0 || isFresh && g.noun != otherNoun) ||
			p.hasVerb && (p.isEach || p.unit != "" && g.noun != otherNoun && !g.isPlural)
	case p.isOfTest && b.testBlock() == nil && !b.isOneTest:
		return isSure || p.hasVerb && !isNamed
	case isNamed:
		return isFresh && (p.hasVerb && g.noun != otherNoun || isCounted)
	}
	return p.hasVerb && g.isDefinite() && (isCounted && p.unit == "" && !p.isEach || b.announced != nil)
}

// hasFirstLine reports whether some passage tells the values of a first line.
func (b *builder) hasFirstLine() bool {
	return slices.ContainsFunc(b.sentences, func(s *sentence) bool {
		return slices.ContainsFunc(s.passages, func(p *passage) bool { return p.ordinal == "first" && p.groups != nil })
	})
}

// isRetold reports whether a passage tells the latest rows again, in more detail:
// "Each of the next m lines contains two integers. The i-th line contains u_i and v_i".
func (b *builder) isRetold(p *passage) bool {
	if b.announced != nil || p.isNewLine() || !p.isEach && p.unit == "" || len(b.latest) == 0 {
		return false
	}
	rows, old, g := b.latest[0].block, b.latest[0].group, p.groups[0]
	if old.tail == old.start && old.end > 0 && rows == b.open { // a line that was told by its meaning alone
		return p.count == "" && p.hasVerb && g.noun != otherNoun && (g.isDefinite() || g.noun == stringNoun)
	}
	if rows.outer != b.open || len(rows.lines) != 1 || old.symbols != nil && old.noun != otherNoun {
		return false
	}
	if p.count != "" {
		return old.noun == otherNoun && old.symbols == nil && b.isSame(p.count, rows.stated)
	}
	if old.isDefinite() && old.count != "1" {
		return g.symbols != nil && (b.isSame(old.count, g.count) || old.count == strconv.Itoa(len(g.symbols)))
	}
	return old.size == "" && g.symbols != nil || g.isDefinite() && old.noun != stringNoun
}

func (b *builder) retell(s *sentence, p *passage) bool {
	old := b.latest
	b.values = slices.DeleteFunc(b.values, func(v *value) bool { return slices.Contains(old, v) })
	open := b.open
	b.open, b.index = old[0].block, p.index
	b.open.lines = b.open.lines[:len(b.open.lines)-1]
	b.addValues(s, p)
	b.open = open
	for _, c := range b.clauses {
		if len(c.subjects) > 0 && slices.Contains(old, c.subjects[0]) {
			c.subjects = b.latest
		}
	}
	return true
}

// enter opens or closes blocks for a passage with values. It returns the count of its lines, or "" for one line.
func (b *builder) enter(s *sentence, p *passage) (count string) {
	if a := b.announced; a != nil && (!a.isOfCases || b.caseCounter() == nil) {
		isWhole := len(b.uses(a.count)) == 0 || !pattern.Matches(`^ *\d`, a.count) // 2n lines may be n pairs of them
		isTold := !p.isNewLine() && p.count == "" && (!p.isOfTest || b.testBlock() != nil) && (isWhole || p.unit == "")
		if isTold || p.count != "" && b.isSame(p.count, a.count) && !(a.isOfCases && p.unit != "") {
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
	if b.open == before && !p.isExplicit() && (p.isEach || p.unit != "") && len(b.values) > 0 {
		if v := b.counter("q", "m"); v != nil && !v.isCount && v.isNamed() && !slices.Contains(b.uses(b.firstCount(p)), v) {
			return v.Symbols[0]
		}
	}
	return p.count
}

// addRows adds a repeat of one row.
func (b *builder) addRows(s *sentence, p *passage, count string) {
	announced := b.announced
	b.announced = nil
	if p.index != "" || announced == nil {
		b.index = p.index
	}
	b.reopen(count)
	b.begin(s.source, b.expr(count))
	rows := b.open
	rows.stated = count
	b.addValues(s, p)
	b.open, b.index = rows.outer, ""
	if announced != nil {
		announced.remark.subjects = b.latest
	}
	if b.hasFailed {
		return
	}
	isEach := p.isEach && !p.isPerLine || holds(`each`, s.tokens[p.body:p.end]) && !p.isPerLine
	switch first := b.latest[0]; {
	case count == strconv.Itoa(len(b.latest)) && first.isNamed() && b.doubts.either(!isEach):
		// "The next two lines contain the strings s and t."
		b.open.lines = b.open.lines[:len(b.open.lines)-1]
		for _, v := range b.latest {
			v.block = b.open
			b.open.lines = append(b.open.lines, &line{source: s.source, values: []*value{v}})
		}
	case len(b.latest) == 1 && first.count != nil && syntax.ExprString(first.count) == syntax.ExprString(rows.count) &&
		b.isSame(b.countOf(first), count) && b.doubts.either(p.isPerLine || !isEach && first.group.symbols != nil):
		first.count = nil // "The next n lines contain a_1, …, a_n."
	}
}

// countOf returns the count that a value's group states or lists, in TeX.
func (b *builder) countOf(v *value) string {
	g := v.group
	if g.count == "" && len(g.symbols) > 0 {
		count, _ := span(g.symbols[0], g.symbols[len(g.symbols)-1])
		return count
	}
	return g.count
}

// begin opens a repeat.
func (b *builder) begin(source document.Sentence, count syntax.Expr) {
	if count == nil {
		b.hasFailed, count = true, syntax.Int(0)
	}
	inner := &block{outer: b.open, count: count}
	b.open.lines = append(b.open.lines, &line{source: source, repeat: inner})
	b.open = inner
}

// reopen goes back into the repeat that has just ended, if a count is one of its values.
func (b *builder) reopen(count string) bool {
	for _, v := range b.uses(count) {
		if size := len(b.open.lines); size > 0 && b.open.lines[size-1].repeat == v.block {
			b.open = v.block
			return true
		}
	}
	return false
}

// addRow adds a passage about one line. If it names no line, its values may go on the one before, or on several.
func (b *builder) addRow(s *sentence, p *passage) {
	outer := b.open
	if b.reopen(b.firstCount(p)) || p.isSame && b.reopenLatest() {
		defer func() { b.open = outer }()
	}
	size := len(b.open.lines)
	row := b.addValues(s, p)
	if b.hasFailed || p.isNewLine() && !p.isPerLine {
		return
	}
	lines := b.open.lines[:size]
	switch {
	case size > 0 && len(lines[size-1].values) > 0 && (p.isSame || b.doubts.alike("same line", b.open != outer)):
		lines[size-1].values = append(lines[size-1].values, row.values...)
		b.open.lines = lines
	case (len(row.values) > 1 || row.values[0].count != nil) &&
		b.doubts.either(p.isPerLine || row.values[0].count != nil && p.groups[0].noun == stringNoun && !p.groups[0].isSpaced):
		b.open.lines = lines
		for _, v := range row.values {
			b.addAlone(s.source, v)
		}
	}
}

func (b *builder) reopenLatest() bool {
	if len(b.latest) == 0 || b.latest[0].block.outer != b.open {
		return false
	}
	b.open = b.latest[0].block
	return true
}

func (b *builder) firstCount(p *passage) string {
	if g := p.groups[0]; g.size != "" {
		return g.size
	}
	return b.countOf(&value{group: p.groups[0]})
}

// addAlone gives a value a line of its own, or an array a line for each element.
func (b *builder) addAlone(source document.Sentence, v *value) {
	row := &line{source: source, values: []*value{v}}
	if v.count != nil && (len(b.latest) == 1 || b.doubts.either(false)) {
		v.block = &block{outer: b.open, count: v.count, until: v.until, lines: []*line{row}}
		v.count, v.until, row = nil, nil, &line{source: source, repeat: v.block}
	}
	b.open.lines = append(b.open.lines, row)
}

// addValues adds a row with a passage's values.
func (b *builder) addValues(s *sentence, p *passage) *line {
	row := &line{source: s.source}
	var said *clause
	for _, g := range p.groups {
		isKnown := slices.ContainsFunc(g.symbols, func(s formula.Symbol) bool {
			return b.find(s) != nil || b.declared[s.Base] || isIndex(s.String(), p)
		})
		if g.isDoubtful && (isKnown || !b.doubts.either(true)) {
			said.tokens = slices.Concat(said.tokens, s.tokens[g.start:g.end])
			continue
		}
		values := b.valuesOf(s, p, g)
		said = b.describe(s, g, values)
		if len(values) == 1 && b.open == b.root && values[0].canCount() && holds(`<caseCount>`, said.tokens) {
			values[0].countsCases = true
		}
		row.values = append(row.values, values...)
	}
	b.open.lines, b.latest = append(b.open.lines, row), row.values
	return row
}
