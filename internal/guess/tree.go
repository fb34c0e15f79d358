package guess

import "upsolve/internal/format/syntax"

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
	Constraints []syntax.Line // its bound or its pattern
}

// FromAll guesses a format that reads all the samples. Its error is a *syntax.Mistake.
// If rename isn't nil, it returns a name for each value, or "" to leave the choice to the guess.
func FromAll(samples [][]byte, rename func([]Value) []string) (*Tree, error) {
	d, err := bestDraft(samples)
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
			v := Value{Name: d.names[f], Line: line, Depth: depth, IsWord: !d.isInteger(f)}
			if f.length != nil {
				v.Depth++
			}
			v.Constraints = d.constraintsOf(f)
			all = append(all, v)
		}
		line++
	}
	walk(d.layout, nil, func(s, within *step) {
		depths[s] = depths[within] + 1
		if s.fields != nil {
			addRow(s.fields, depths[s])
		}
		for _, q := range d.queries[s] {
			addRow(q.fields, depths[s])
		}
	})
	return all
}
