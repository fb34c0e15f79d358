package guess

import (
	"slices"
	"strconv"
)

// Fewer values than this stay below another name, or form a permutation, by chance.
const enoughValues = 4

// bounds are narrow rather than wide: a test beyond the statement's would blame a right solution.
// Each name has a line of its own, to be corrected, but an edge's ends share one.
func (d draft) bounds() (lines []string) {
	edges := map[*field]*step{} // by their first end
	walk(d.layout, nil, func(s, _ *step) {
		if d.verticesOf(s) != nil {
			edges[s.body[0].fields[0]] = s
		}
	})
	var done *field
	for _, f := range d.fields() {
		if f == done || !d.isInteger(f) {
			continue
		}
		name, ceiling := d.names.of[f], d.ceilingOf(f)
		low, high := d.columns[f].roundBounds()
		if s := edges[f]; s != nil {
			done = s.body[0].fields[1]
			name, high = name+", "+d.names.of[done], d.names.of[d.verticesOf(s)]
		} else if ceiling != nil && len(d.columns[f].values) >= enoughValues && !slices.Contains(d.counters, f) {
			high = d.names.of[ceiling]
		}
		lines = append(lines, low+" <= "+name+" <= "+high)
	}
	return lines
}

func (c *column) roundBounds() (low, high string) {
	const largestRound = 1e18
	switch {
	case c.least < -largestRound || c.greatest > largestRound:
		low, high = "-2^63", "2^63-1"
	case c.least == 0 && c.greatest == 1 && len(c.values) >= enoughValues:
		high = "1"
	default:
		high = roundUp(max(c.greatest, -c.least))
		low = "-" + high
	}
	if c.least >= 0 {
		low = strconv.FormatInt(min(c.least, 1), 10)
	}
	return low, high
}

// roundUp gives a power of ten, 100 at least.
func roundUp(n int64) string {
	if n <= 100 {
		return "100"
	}
	return "10^" + strconv.Itoa(len(strconv.FormatInt(n-1, 10)))
}

// hunches returns groups of constraints that the sample may obey, the narrowest of a group first.
func (d draft) hunches() (groups [][]string) {
	walk(d.layout, nil, func(s, _ *step) {
		if d.verticesOf(s) != nil {
			u, v := d.names.of[s.body[0].fields[0]], d.names.of[s.body[0].fields[1]]
			isOf := u + " " + v + " is "
			if s.repeats.form == oneLess {
				groups = append(groups, []string{isOf + "tree", isOf + "simple"})
			} else {
				groups = append(groups, []string{isOf + "simple"}, []string{u + " <= " + v})
			}
		}
		for _, f := range s.fields {
			if name := d.names.of[f]; f.length != nil && d.columns[f].widest >= enoughValues && d.ceilingOf(f) != nil {
				switch ceiling := d.ceilingOf(f); *f.length {
				case count{of: ceiling, form: plain}:
					groups = append(groups, []string{name + " is permutation"})
				case count{of: ceiling, form: oneLess}: // a tree's parents
					groups = append(groups, []string{name + " <= index(" + name + ")"})
				}
			}
		}
	})
	return groups
}
