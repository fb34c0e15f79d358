package prose

import (
	"cmp"
	"slices"
	"strings"
)

// testBlock returns the open block of a test case, or nil.
func (b *builder) testBlock() *block {
	for open := b.open; open != nil; open = open.outer {
		if open.isTest {
			return open
		}
	}
	return nil
}

// caseCounter returns the number of test cases, if nothing has been repeated by it yet.
func (b *builder) caseCounter() *value {
	i := slices.IndexFunc(b.values, func(v *value) bool { return v.countsCases && !v.isCount })
	if i < 0 {
		return nil
	}
	return b.values[i]
}

// startsCase reports whether a passage tells the lines of each of the announced things: "each level has n lines".
func (b *builder) startsCase(p *passage) bool {
	return b.announced != nil && b.announced.isOfCases && p.unit != "" && p.count != ""
}

// startsPart reports whether a passage tells the lines of each of the things that a test case has just counted:
// "n — the number of rooms. Each room takes two lines".
func (b *builder) startsPart(p *passage) bool {
	thing, _, _ := strings.Cut(p.unit, " ")
	if !b.open.isTest || len(b.open.lines) == 0 || thing == "" || p.isOfTest || !isNumber(p.count) {
		return false
	}
	counter := b.unitCounter(p)
	return slices.ContainsFunc(b.clauses, func(c *clause) bool {
		m := grammar.Find(`number of things:%`, c.tokens)
		return m != nil && m.Text("things") == thing+"s" && slices.Equal(c.subjects, []*value{counter})
	})
}

// enterCase opens the block of a test case, a query or the like if a passage starts one, and closes any that it ends.
func (b *builder) enterCase(s *sentence, p *passage) {
	counts := p.count
	if counts == "" && len(p.groups) > 0 {
		counts = p.firstCount()
	}
	used := b.uses(counts)
	// "The first line" again is that of a block.
	isRestart := p.ordinal == "first" && (b.announced == nil || !isNumber(b.announced.count)) &&
		(len(b.open.lines) > 1 || len(b.open.lines) == 1 && len(b.latest) > 0 && b.latest[0].block == b.open)
	// "The first line contains q. Each query is …"
	isAfterLoneCount := b.testBlock() == nil && len(b.values) == 1 && len(used) == 0 &&
		(p.isOfTest && !b.isOneTest || p.unit != "")
	counter := b.caseCounter()
	switch {
	case len(b.values) == 0:
		b.isOneTest = p.isOfTest
		if p.isEach && p.count == "" && !p.isNewLine() && holds(`each|every [input] <line>`, s.tokens[:p.body]) {
			b.isOneTest, b.ending = true, cmp.Or(b.ending, &ending{})
		}
	case counter != nil && !slices.Contains(used, counter):
		b.beginCases(s, p, counter)
	case counter != nil: // "Each of the next t lines" makes its own repeat
	case b.startsCase(p), b.startsPart(p), isRestart, isAfterLoneCount:
		b.beginCases(s, p, b.unitCounter(p))
	case b.open != b.root && !b.open.isTest && len(b.open.lines) > 0: // an inner block may be over
		isInside := p.unit != "" && strings.Contains(p.unit, b.open.unit) ||
			slices.ContainsFunc(used, func(v *value) bool { return v.block == b.open })
		if !isInside && b.doubts.either(p.isOfTest || p.ordinal == "") {
			b.open = b.open.outer
		}
	}
}

// unitCounter returns the value that counts the blocks that a passage starts, or nil.
func (b *builder) unitCounter(p *passage) *value {
	if b.announced != nil {
		if used := b.uses(b.announced.count); len(used) == 1 {
			return used[0]
		}
	}
	idle := slices.DeleteFunc(slices.Clone(b.values), func(v *value) bool {
		return v.isCount || !v.canCount() || v.block != b.open
	})
	if len(idle) == 1 {
		return idle[0]
	}
	if strings.HasPrefix(p.unit, "quer") {
		return b.counter("q", "Q")
	}
	return b.counter()
}

// beginCases opens a block that is repeated by a counter.
func (b *builder) beginCases(s *sentence, p *passage, counter *value) {
	if counter == nil || !counter.canCount() {
		b.hasFailed = true
		return
	}
	isTest := b.open == b.root && (counter.countsCases || p.isOfTest || len(b.values) == 1 && b.doubts.either(true))
	counter.isCount, b.announced = true, nil
	b.begin(s.source, counter.use)
	b.open.isTest, b.open.unit = isTest, p.unit
}
