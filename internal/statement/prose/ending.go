package prose

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// ending is how an input without a count says where it ends.
type ending struct {
	sentence *sentence
	marks    []string // the closing line; none for the end of the input
	fillsRow bool     // the one mark stands for each value of a case's first line, as in "n = m = 0"
	isOfRows bool     // "several lines" may be one row again and again, but not several cases
	isUsed   bool
}

// findEnding looks for a sentence that says where the input ends.
func (b *builder) findEnding() {
	for _, s := range b.sentences {
		if s.passages == nil {
			continue
		}
		if holds(`<caseCount>`, s.tokens) && s.hasValues() {
			b.ending = nil
			return
		}
		if b.ending == nil || b.ending.sentence == nil {
			b.ending = cmp.Or(endingOf(s), b.ending)
		}
	}
	if b.ending != nil && b.ending.marks != nil && !b.doubts.either(true) {
		b.ending = nil
	}
}

func endingOf(s *sentence) *ending {
	if holds(`<endOfInput>`, s.tokens) {
		return &ending{sentence: s}
	}
	m := grammar.Find(`<closing>`, s.tokens)
	if m != nil && (m.Has("last") && !s.hasNames() || holds(`<input>|<case>|sequence|list`, s.tokens)) {
		zeros, _ := strconv.Atoi(m.Text("zeros"))
		equal := pattern.Find(`^[\pL= ]+= *(-?\d+)$`, formula.Plain(m.Text("equation")))
		switch {
		case zeros > 0:
			return &ending{sentence: s, marks: slices.Repeat([]string{"0"}, zeros)}
		case pattern.Matches(`^(0|-1)( +(0|-1))*$`, m.Text("mark")) || m.Has("mark") && holds(`<input>`, s.tokens):
			return &ending{sentence: s, marks: strings.Fields(m.Text("mark"))}
		case equal != "":
			return &ending{sentence: s, marks: []string{equal}, fillsRow: true}
		}
	}
	if holds(`<manyCases>`, s.tokens) {
		return &ending{}
	}
	if holds(`<manyRows>`, s.tokens) {
		return &ending{isOfRows: true}
	}
	return nil
}

// readEnding keeps the ending's sentence out of the layout, unless it tells the first values, or lines of its own.
func (b *builder) readEnding(s *sentence) bool {
	if b.ending == nil || b.ending.sentence != s || len(b.values) == 0 && s.hasValues() {
		return false
	}
	p := s.passages[0]
	if p.count != "" || p.isNewLine() && p.groups != nil && p.groups[0].isClosed {
		return false
	}
	if p.groups != nil && p.groups[0].symbols != nil && b.find(p.groups[0].symbols[0]) == nil &&
		!p.isNewLine() && b.testBlock() == nil {
		b.addRowsToEnding(s, p)
		b.say(s.source, s.tokens[p.end:], b.latest)
		return true
	}
	rest := without(`<aboutEnd>`, s.tokens)
	if b.ending.fillsRow {
		rest = without(`$`, rest)
	}
	if !isAboutCases(rest) {
		b.say(s.source, s.tokens, nil)
	}
	return true
}

// runsToEnding reports whether "the following lines" have no count since the ending closes them.
func (b *builder) runsToEnding(p *passage) bool {
	return p.isMany && p.count == "" && b.announced == nil && len(b.values) > 0 && b.testBlock() == nil &&
		b.ending != nil && b.ending.sentence != nil && !b.ending.isUsed && b.doubts.either(!b.isOneTest)
}

// addRowsToEnding lays out "each of the next lines, up to the end of the input, contains a and b".
func (b *builder) addRowsToEnding(s *sentence, p *passage) {
	b.begin(s.source, b.hiddenCount().use)
	b.open.until = b.ending.until(len(b.addValues(s, p).values))
	b.open = b.open.outer
}

// until returns the ending for rows of some width.
func (e *ending) until(width int) *syntax.Until {
	until := &syntax.Until{}
	if e == nil {
		return until
	}
	marks := e.marks
	if e.isUsed = true; e.fillsRow {
		marks = slices.Repeat(marks, width)
	}
	for _, mark := range marks {
		until.Mark = append(until.Mark, &syntax.Literal{Text: mark, IsQuoted: !isNumber(mark)})
	}
	return until
}

// hiddenCount returns a count that isn't in the input.
func (b *builder) hiddenCount() *value {
	count := b.newValue(&group{noun: integerNoun})
	count.isCount, b.values = true, append(b.values, count)
	return count
}

// runToEnding makes an array whose count isn't in the input, if nothing that came before may be meant by that.
func (b *builder) runToEnding(v *value, count string) {
	symbols := formula.List(count)
	mayHaveCount := !v.group.isClosed &&
		slices.ContainsFunc(b.values, func(v *value) bool { return v.canCount() && !v.isCount })
	if b.values != nil && b.ending == nil || count != "" && len(symbols) != 1 || mayHaveCount {
		b.hasFailed = true
		return
	}
	hidden := b.hiddenCount()
	if count != "" {
		hidden.name(symbols[0], "", false)
	}
	v.count, v.until = hidden.use, b.ending.until(1)
}

// repeatToEnding makes the whole layout a case that is repeated up to the ending, if there is one.
func (b *builder) repeatToEnding() {
	e := b.ending
	if e == nil || e.isUsed || b.hasFailed || len(b.values) == 0 {
		return
	}
	if e.isOfRows && len(b.root.lines) > 1 {
		return
	}
	if e.marks != nil && !b.isOneTest && !holds(`<input>|<case>`, e.sentence.tokens) {
		b.hasFailed = true // "the list ends with 0" doesn't make the whole input repeat
		return
	}
	isCounted := b.values[0].isCount && slices.Contains([]string{"t", "T", "q", "Q"}, b.values[0].symbol.Base)
	if b.testBlock() != nil || e.sentence == nil && !b.isOneTest && b.doubts.either(isCounted) {
		return // the cases have a count after all
	}
	cases, first := b.root, b.root.lines[0]
	b.root = &block{lines: []*line{{source: first.source, repeat: cases}}}
	b.open = b.root
	count := b.hiddenCount()
	count.countsCases = true
	cases.outer, cases.count, cases.until = b.root, count.use, e.until(max(len(first.values), 1))
	b.boundCases(count)
}

// boundCases makes "there are at most 100 test cases" a bound of their hidden count.
func (b *builder) boundCases(count *value) {
	for _, c := range b.clauses {
		if m := grammar.Find(`<fewCases>`, c.tokens); m != nil && isAboutCases(m.Without()) {
			c.tokens, c.subjects = append(words.Split("at most"), m.Get("most")...), []*value{count}
		}
	}
}
