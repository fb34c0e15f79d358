package guess

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/syntax"
)

// names gives each field the letter that statements use for its part.
type names map[*field]string

// chooseNames adds to the names that are given already.
func (r *reading) chooseNames(n names) names {
	n.give(r.caseCount(), "t")
	sizes := slices.Clone(r.counters)
	walk(r.layout, nil, func(s, within *step) {
		if len(s.body) > 1 {
			n.give(s.implied(), "t")
		}
		sizes = append(sizes, s.implied())
		switch vertices := r.verticesOf(s); {
		case vertices != nil:
			sizes = append(sizes, vertices)
			n.give(s.body[0].fields[0], "u")
			n.give(s.body[0].fields[1], "v")
		case s.isChoice:
			n.give(within.repeats.of, "q")
		}
	})
	for _, f := range r.fields() {
		if length := r.wordLength(f); length != nil {
			sizes = append(sizes, length.of)
		}
	}
	for _, f := range r.fields() {
		switch c := r.columns[f]; {
		case slices.Contains(sizes, f):
			n.give(f, "nmk")
		case !r.isInteger(f) && (c.numerals < len(c.values) || c.isAlone && c.hasOnly("0123456789")):
			n.give(f, "sw")
		case f.length != nil:
			n.give(f, "abcd")
		default:
			n.give(f, "xyzpefgh")
		}
	}
	return n
}

// give takes the first of the letters that is free, or else numbers the first.
func (n names) give(f *field, letters string) {
	if f == nil || n[f] != "" {
		return
	}
	choices, taken := strings.Split(letters, ""), slices.Collect(maps.Values(n))
	for i := 0; n[f] == ""; i++ {
		name := choices[0] + strconv.Itoa(i-len(choices)+2)
		if i < len(choices) {
			name = choices[i]
		}
		if !slices.Contains(taken, name) {
			n[f] = name
		}
	}
}

func (n names) use(f *field) syntax.Expr { return syntax.Ident(n[f]) }

func (n names) all(fields ...*field) (used []*syntax.Name) {
	for _, f := range fields {
		used = append(used, syntax.Ident(n[f]))
	}
	return used
}

// count is nil if there is no count.
func (n names) count(c *count) syntax.Expr {
	switch {
	case c == nil:
		return nil
	case c.until != nil:
		return n.use(c.until.length)
	case c.of == nil:
		return syntax.Int(c.plus)
	}
	e := n.use(c.of)
	if c.times > 1 {
		e = &syntax.Binary{Left: syntax.Int(c.times), Op: "*", Right: e}
	}
	return syntax.Plus(e, c.plus)
}

// fields returns them in the order of the layout.
func (r *reading) fields() (all []*field) {
	walk(r.layout, nil, func(s, _ *step) {
		if implied := s.implied(); implied != nil {
			all = append(all, implied)
		}
		all = append(all, s.fields...)
		for _, q := range r.queries[s] {
			all = append(all, q.fields...)
		}
	})
	return all
}
