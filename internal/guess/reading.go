package guess

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"
)

// reading is the sample as one layout sees it.
type reading struct {
	layout   []*step
	columns  map[*field]*column
	queries  map[*step][]*query
	mostRows map[*step]int
	counters []*field
}

// column has all the values of a name.
type column struct {
	values             []*token
	integers, numerals int
	least, greatest    int64
	longest            int // in letters
	widest             int // in values on a line
	isAlone            bool

	lengths  []count  // each is the length of every value
	ceilings []*field // no value is above any of them
}

// readAll returns nil if the sample has no value for some name of the layout.
func readAll(layout []*step, lines [][]token) *reading {
	notes := &reading{
		layout: layout, counters: counters(layout),
		columns: map[*field]*column{}, queries: map[*step][]*query{}, mostRows: map[*step]int{},
	}
	r := reader{lines: lines, queries: notes.queries, notes: notes}
	isWhole := r.block(layout, nil)
	walk(layout, nil, func(s, _ *step) {
		slices.SortFunc(notes.queries[s], func(a, b *query) int { return cmp.Compare(a.head.text, b.head.text) })
		for _, f := range s.fields {
			isWhole = isWhole && notes.columns[f] != nil
			if isWhole {
				notes.columns[f].isAlone = len(s.fields) == 1 && f.length == nil
			}
		}
	})
	if !isWhole {
		return nil
	}
	return notes
}

func (r *reading) add(f *field, values []token, scope []*field) {
	if len(values) == 0 {
		return
	}
	c := r.columns[f]
	if c == nil {
		first := values[0].number
		c = &column{least: first, greatest: first, lengths: countsOf(scope), ceilings: slices.Clone(scope)}
		r.columns[f] = c
	}
	c.widest = max(c.widest, len(values))
	for i := range values {
		c.add(&values[i])
	}
}

func (c *column) add(t *token) {
	c.values = append(c.values, t)
	if t.isInteger {
		c.integers++
	}
	if t.looksNumeric() {
		c.numerals++
	}
	length := utf8.RuneCountInString(t.text)
	c.least, c.greatest, c.longest = min(c.least, t.number), max(c.greatest, t.number), max(c.longest, length)
	c.lengths = slices.DeleteFunc(c.lengths, func(n count) bool { return n.value() != length })
	c.ceilings = slices.DeleteFunc(c.ceilings, func(f *field) bool { return f.latest.number < t.number })
}

func (c *column) every(holds func(text string) bool) bool {
	return !slices.ContainsFunc(c.values, func(t *token) bool { return !holds(t.text) })
}

func (c *column) hasOnly(letters string) bool {
	return c.every(func(text string) bool { return strings.Trim(text, letters) == "" })
}

// isInteger reports whether the name is a number, which a row of digits such as 1101 may not be.
func (r *reading) isInteger(f *field) bool {
	c := r.columns[f]
	return c.integers == len(c.values) && r.wordLength(f) == nil
}

// wordLength returns the count that gives a word its length, or nil.
func (r *reading) wordLength(f *field) *count {
	c := r.columns[f]
	if len(c.lengths) == 0 || slices.Contains(r.counters, f) {
		return nil
	}
	// In a square grid, the width is the name that doesn't count the rows.
	countsNoRows := func(n count) bool { return n.isPlain() && !slices.Contains(r.counters, n.of) }
	length := c.lengths[max(slices.IndexFunc(c.lengths, countsNoRows), 0)]
	isLikely := length.isPlain() && (c.isAlone || c.longest > 1) || c.isAlone && c.longest > 3
	if c.numerals == len(c.values) {
		isOddNumber := c.integers < c.numerals || c.longest > 4 || c.longest > 1 && c.hasOnly("01")
		isLikely = c.isAlone && c.hasOnly("0123456789") && length.isPlain() && isOddNumber
	}
	if !isLikely || r.columns[length.of].integers < len(r.columns[length.of].values) {
		return nil
	}
	return &length
}

// ceilingOf returns the earliest name that the values of all the fields seem to be positions in, or nil.
func (r *reading) ceilingOf(fields ...*field) *field {
	for _, ceiling := range r.columns[fields[0]].ceilings {
		isSize := slices.Contains(r.counters, ceiling) || slices.Index(r.layout[0].fields, ceiling) == 0
		if isSize && ceiling != r.caseCount() && r.areWithin(ceiling, fields) {
			return ceiling
		}
	}
	return nil
}

func (r *reading) areWithin(ceiling *field, fields []*field) bool {
	return r.isInteger(ceiling) && !slices.ContainsFunc(fields, func(f *field) bool {
		return !r.isInteger(f) || r.columns[f].least < 1 || !slices.Contains(r.columns[f].ceilings, ceiling)
	})
}

// caseCount returns nil unless the input is a count and that many cases.
func (r *reading) caseCount() *field {
	if len(r.layout) == 2 && len(r.layout[0].fields) == 1 && len(r.layout[1].body) > 1 {
		return r.layout[1].repeats.of
	}
	return nil
}

// verticesOf returns the number of vertices if the step's rows start with an edge or a range, or else nil.
func (r *reading) verticesOf(s *step) *field {
	if !s.isRow() || r.mostRows[s] < 2 {
		return nil
	}
	ends := s.body[0].fields
	if len(ends) < 2 || ends[len(ends)-1].length != nil {
		return nil
	}
	if s.repeats.form == oneLess && r.areWithin(s.repeats.of, ends[:2]) {
		return s.repeats.of
	}
	if vertices := r.ceilingOf(ends[:2]...); vertices != s.repeats.of || !s.repeats.isPlain() {
		return vertices
	}
	return nil
}
