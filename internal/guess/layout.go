package guess

import "upsolve/internal/format/model"

// step is a line of a layout: values, a repeat, or a "one of", whose lines are learnt in reading.
type step struct {
	fields   []*field
	repeats  *count
	body     []*step
	isChoice bool
}

// field is a name: one value; or an array, which is then the last of its line; or a whole line of text.
type field struct {
	length *count
	isText bool
	latest token // of one value
}

func scalars(line []token) []*field {
	fields := make([]*field, len(line))
	for i, t := range line {
		fields[i] = &field{latest: t}
	}
	return fields
}

// form makes a count of a name: times*n + plus.
type form struct {
	times, plus int64
	cost        int
}

var (
	plain   = form{times: 1}
	oneLess = form{times: 1, plus: -1, cost: 3}
	forms   = []form{plain, oneLess, {times: 2, cost: 4}, {times: 1, plus: 1, cost: 6}, {times: 2, plus: -1, cost: 7}}
)

// count is a form of a name; or without a name, a constant, or what is found in reading up to an ending.
type count struct {
	of *field
	form
	until *ending
}

func constant(n int) count { return count{form: form{plus: int64(n), cost: constantCost}} }

// value is negative if the name's latest value can't be a count.
func (c count) value() int {
	if c.until != nil {
		return -1
	}
	if c.of == nil {
		return int(c.plus)
	}
	if t := c.of.latest; !t.isInteger || t.number < 0 || t.number > model.MaxValues {
		return -1
	}
	return int(c.times*c.of.latest.number + c.plus)
}

func (c count) isPlain() bool { return c.form == plain }

// countsOf returns the likeliest first.
func countsOf(scope []*field) (counts []count) {
	for _, shape := range forms {
		for _, f := range scope {
			if c := (count{of: f, form: shape}); c.value() >= 0 {
				counts = append(counts, c)
			}
		}
	}
	return counts
}

// widen adds the fields that later counts may name.
func widen(scope, fields []*field) []*field {
	const most = 12
	for _, f := range fields {
		if f.length == nil && f.latest.isInteger && len(scope) < most {
			scope = append(scope[:len(scope):len(scope)], f)
		}
	}
	return scope
}

// isRow reports whether the step repeats a single line.
func (s *step) isRow() bool { return len(s.body) == 1 }

// walk visits each step, with the repeat that holds it, if any.
func walk(steps []*step, within *step, visit func(s, within *step)) {
	for _, s := range steps {
		visit(s, within)
		walk(s.body, s, visit)
	}
}

// counters returns the fields that the layout's counts name.
func counters(steps []*step) (named []*field) {
	walk(steps, nil, func(s, _ *step) {
		if s.repeats != nil {
			named = append(named, s.repeats.of)
		}
		for _, f := range s.fields {
			if f.length != nil {
				named = append(named, f.length.of)
			}
		}
	})
	return named
}
