package guess

import (
	"math"
	"slices"

	"upsolve/internal/format/syntax"
)

// Tree is a guess in its parts, for a caller that knows some of the names and bounds.
type Tree struct {
	Layout     []syntax.Line
	Values     []Value
	Properties []syntax.Line
}

// Value is a name of the layout.
type Value struct {
	Name        string
	Line        int // among the layout's rows, from 0
	Depth       int // how many arrays and repeats it lies in
	IsWord      bool
	IsImplied   bool          // it is the count of an "until", which the input doesn't give
	Constraints []syntax.Line // its bounds or its pattern
}

// FromAll guesses a format that reads all the samples. Its error is a *syntax.Mistake.
// If rename isn't nil, it returns a name for each value, or "" to leave the choice to the guess.
func FromAll(samples [][]byte, rename func([]Value) []string) (*Tree, error) {
	d, err := bestDraft(samples, quickWork)
	if err != nil {
		return nil, err
	}
	if rename != nil {
		given, fields := names{}, d.fields()
		for i, name := range rename(d.values()) {
			if name != "" {
				given[fields[i]] = name
			}
		}
		d.names, d.properties = d.chooseNames(given), nil
		d = d.narrowed()
	}
	return &Tree{Layout: d.block(d.layout), Values: d.values(), Properties: d.properties}, nil
}

// values are in the order of fields.
func (d draft) values() (all []Value) {
	line, depths := 0, map[*step]int{nil: -1}
	addRow := func(fields []*field, depth int) {
		for _, f := range fields {
			v := Value{Name: d.names[f], Line: line, Depth: depth, Constraints: d.constraintsOf(f)}
			v.IsWord = !d.isInteger(f) && d.columns[f].realKind() == ""
			if f.length != nil {
				v.Depth++
			}
			all = append(all, v)
		}
		line++
	}
	walk(d.layout, nil, func(s, within *step) {
		depths[s] = depths[within] + 1
		if f := s.implied(); f != nil {
			v := Value{Name: d.names[f], Line: line, Depth: depths[s], IsImplied: true, Constraints: d.constraintsOf(f)}
			all = append(all, v)
		}
		if s.fields != nil {
			addRow(s.fields, depths[s])
		}
		for _, q := range d.queries[s] {
			addRow(q.fields, depths[s])
		}
	})
	return all
}

// Bounds returns narrow round bounds for some numbers, which may be reals, or none at all.
func Bounds(values []string) (low, high syntax.Expr) { return columnOf(values, "1").roundBounds() }

// Pattern returns a narrow pattern for some words, or for none at all.
func Pattern(values []string) syntax.Pattern { return columnOf(values, "word").pattern() }

// columnOf takes the usual value if there is no other.
func columnOf(values []string, usual string) *column {
	values = slices.DeleteFunc(slices.Clone(values), func(text string) bool { return text == "" })
	if len(values) == 0 {
		values = []string{usual}
	}
	c := &column{least: math.MaxInt64, greatest: math.MinInt64}
	for _, text := range values {
		c.add(new(newToken(text)))
	}
	return c
}
