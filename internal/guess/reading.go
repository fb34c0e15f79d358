package guess

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/model"
)

// reading is the samples as one layout sees them.
type reading struct {
	layout   []*step
	columns  map[*field]*column
	queries  map[*step][]*query
	mostRows map[*step]int
	counters []*field
	weight   int // its cost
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
	roofs    []*field // every value is below each of them
}

// readAll returns nil if the layout doesn't fit an input, or if none has a value for some name.
func readAll(layout []*step, inputs [][][]token) *reading {
	notes := &reading{
		layout: layout, counters: counters(layout),
		columns: map[*field]*column{}, queries: map[*step][]*query{}, mostRows: map[*step]int{},
	}
	for _, lines := range inputs {
		r := reader{lines: lines, queries: notes.queries, notes: notes}
		fits := r.block(layout, nil)
		if !fits || r.at < len(lines) {
			return nil
		}
	}
	isWhole := true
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
		c.roofs = slices.Clone(scope)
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
	c.roofs = slices.DeleteFunc(c.roofs, func(f *field) bool { return f.latest.number <= t.number })
}

func (c *column) every(holds func(text string) bool) bool {
	return !slices.ContainsFunc(c.values, func(t *token) bool { return !holds(t.text) })
}

func (c *column) isOfOneLength() bool {
	return c.every(func(text string) bool { return utf8.RuneCountInString(text) == c.longest })
}

// realKind returns the property that makes the values real numbers, or "" if they aren't.
func (c *column) realKind() model.PropertyKind {
	const longest = 9 // on each side of the point
	fewest, most, isPadded := longest, 0, false
	for _, t := range c.values {
		whole, places, _ := strings.Cut(t.text, ".")
		if !decimal.MatchString(t.text) || len(whole) > longest || len(places) > longest {
			return ""
		}
		fewest, most = min(fewest, len(places)), max(most, len(places))
		isPadded = isPadded || strings.HasSuffix(places, "0")
	}
	switch {
	case most == 0:
		return ""
	case isPadded && fewest == most:
		return model.PropertyKind(fmt.Sprintf("fixed(%d)", most))
	default:
		return model.PropertyKind(fmt.Sprintf("real(%d)", most))
	}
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

// areBelow reports whether the fields keep from 0 to one less than a name.
func (r *reading) areBelow(roof *field, fields []*field) bool {
	return r.isInteger(roof) && !slices.ContainsFunc(fields, func(f *field) bool {
		return !r.isInteger(f) || r.columns[f].least < 0 || !slices.Contains(r.columns[f].roofs, roof)
	})
}

// firstVertex is 0 or 1.
func (r *reading) firstVertex(edges *step) int64 {
	ends := edges.body[0].fields
	return min(r.columns[ends[0]].least, r.columns[ends[1]].least, 1)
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
	n := s.repeats.of
	if s.repeats.form == oneLess && (r.areWithin(n, ends[:2]) || r.mostRows[s] > 2 && r.areBelow(n, ends[:2])) {
		return n
	}
	vertices := r.ceilingOf(ends[:2]...)
	if head := r.layout[0].fields; vertices == nil && len(head) > 1 && n == head[1] && r.mostRows[s] > 2 {
		if r.areBelow(head[0], ends[:2]) {
			vertices = head[0]
		}
	}
	if vertices != n || !s.repeats.isPlain() {
		return vertices
	}
	return nil
}
