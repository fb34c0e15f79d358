package oracle

import (
	"bytes"
	"cmp"
	"slices"

	"upsolve/internal/judge"
)

// inAnyOrder compares the words of an answer of one line, or else the lines.
func (c comparison) inAnyOrder(output, answer []byte) *judge.Difference {
	isOfLines := bytes.Contains(bytes.TrimSpace(answer), []byte("\n"))
	extra, missing := c.unpaired(sorted(rowsOf(output, !isOfLines)), sorted(rowsOf(answer, !isOfLines)))
	if extra == nil && missing == nil {
		return nil
	}
	d := &judge.Difference{IsOfLines: isOfLines, IsUnordered: true, Output: endOf(output), Answer: endOf(answer)}
	if missing != nil {
		d.Answer = missing.span()
	}
	if extra != nil {
		d.Output, d.Number = extra.span(), extra[0].line+1
	}
	if extra != nil && !isOfLines {
		d.Number = len(bytes.Fields(output[:extra[0].End]))
	}
	return d
}

// sortedRow is a row with its place in an order that keeps near numbers, and both cases of a word, together.
type sortedRow struct {
	row
	keys []sortKey
}

type sortKey struct {
	value float64
	lower string
}

func (a sortedRow) compare(b sortedRow) int {
	return slices.CompareFunc(a.keys, b.keys, func(x, y sortKey) int {
		return cmp.Or(cmp.Compare(x.value, y.value), cmp.Compare(x.lower, y.lower))
	})
}

func sorted(rows []row) []sortedRow {
	all := make([]sortedRow, len(rows))
	for i, r := range rows {
		all[i].row = r
		for _, w := range r {
			value, _ := w.number()
			all[i].keys = append(all[i].keys, sortKey{value, string(bytes.ToLower(w.text))})
		}
	}
	slices.SortFunc(all, sortedRow.compare)
	return all
}

// unpaired returns a row of the output that the answer lacks, and one of the answer that the output lacks.
// Either may be nil.
func (c comparison) unpaired(found, expected []sortedRow) (extra, missing row) {
	isSame := func(a, b sortedRow) bool { return slices.EqualFunc(a.row, b.row, c.isSame) }
	var spare, wanted []sortedRow
	for len(found) > 0 && len(expected) > 0 {
		switch {
		case isSame(found[0], expected[0]):
			found, expected = found[1:], expected[1:]
		case found[0].compare(expected[0]) < 0:
			spare, found = append(spare, found[0]), found[1:]
		default:
			wanted, expected = append(wanted, expected[0]), expected[1:]
		}
	}
	spare, wanted = append(spare, found...), append(wanted, expected...)
	// A tiny error in a line's first number may have moved it far from its partner.
	for _, w := range wanted {
		i := slices.IndexFunc(spare, func(s sortedRow) bool { return isSame(s, w) })
		if i < 0 {
			missing = w.row
			break
		}
		copy(spare[1:], spare[:i])
		spare = spare[1:]
	}
	if len(spare) == 0 {
		return nil, missing
	}
	isPartner := func(w sortedRow) bool { return isSame(spare[0], w) }
	if missing != nil && slices.ContainsFunc(wanted, isPartner) { // the pairing was cut short
		return nil, missing
	}
	return spare[0].row, missing
}
