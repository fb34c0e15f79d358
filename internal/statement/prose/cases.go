package prose

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/statement/reading"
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

// isCaseCount reports whether a count is of the input's only value so far, or of the number of test cases.
func (b *builder) isCaseCount(count string) bool {
	used := b.uses(count)
	return len(used) == 1 && b.open == b.root && (used[0].countsCases || len(b.values) == 1)
}

// enterCase opens the block of a test case, a query or the like if a passage starts one, and closes any that it ends.
func (b *builder) enterCase(s *sentence, p *passage) {
	counts := p.count
	if counts == "" && len(p.groups) > 0 {
		counts = b.firstCount(p)
	}
	used := b.uses(counts)
	isRestart := p.ordinal == "first" && len(b.open.lines) > 0 && (b.announced == nil || !isNumber(b.announced.count))
	counter := b.caseCounter()
	switch {
	case len(b.values) == 0:
		b.beginUncounted(s, p)
	case counter != nil && !slices.Contains(used, counter):
		b.beginCases(s, p, counter)
	case counter != nil:
	case isRestart && (len(b.open.lines) > 1 || len(b.latest) > 0 && b.latest[0].block == b.open):
		b.beginCases(s, p, b.unitCounter(p))
	case b.testBlock() == nil && len(b.values) == 1 && len(used) == 0 && (p.isOfTest && !b.isOneTest || p.unit != ""):
		b.beginCases(s, p, b.unitCounter(p))
	case b.open != b.root && !b.open.isTest && len(b.open.lines) > 0:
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
	if strings.HasPrefix(p.unit, "quer") {
		return b.counter("q", "Q")
	}
	return b.counter()
}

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

// beginUncounted opens the block of cases that go on until the input's end or a closing line, if the statement has one.
func (b *builder) beginUncounted(s *sentence, p *passage) {
	if b.open != b.root {
		return
	}
	b.isOneTest = p.isOfTest
}

// settle ends an announcement whose values were never told. Such lines can only be read if they are a grid.
func (b *builder) settle() {
	a := b.announced
	b.announced = nil
	if a == nil || b.isCaseCount(a.count) && b.caseCounter() != nil || isNumber(a.count) && len(a.remark.tokens) == 0 {
		return
	}
	if b.kindsOfLegend(a) {
		return
	}
	if !holds(`grid|map|board|field|maze|labyrinth|table|matrix|picture`, a.remark.tokens) {
		b.hasFailed = true
		return
	}
	width := b.width(a.count)
	b.begin(a.source, b.expr(a.count))
	v := b.newValue(&group{})
	if b.doubts.either(true) {
		v.Kind, v.Length = reading.Word, width
	} else {
		v.count = width
	}
	b.hasFailed = b.hasFailed || width == nil
	b.values, b.latest = append(b.values, v), []*value{v}
	b.open.lines = []*line{{source: a.source, values: b.latest}}
	b.open, a.remark.subjects = b.open.outer, b.latest
}

// width returns that of a grid whose height is known: the value next to the height, or the height if it is alone.
func (b *builder) width(height string) syntax.Expr {
	used := b.uses(height)
	if len(used) != 1 {
		return nil
	}
	together := slices.DeleteFunc(slices.Clone(b.values), func(v *value) bool { return v.group != used[0].group })
	switch {
	case len(together) == 1:
		return used[0].use
	case len(together) == 2 && together[1] == used[0]:
		return together[0].use
	case len(together) == 2 || together[0] == used[0] && strings.EqualFold(together[1].symbol.Base, "m"):
		return together[1].use
	}
	return nil
}
