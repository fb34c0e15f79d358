package guess

import (
	"slices"
	"strconv"
	"strings"
)

// names gives each field the letter that statements use for its part.
type names struct {
	of    map[*field]string
	taken map[string]bool
}

func (r *reading) chooseNames() names {
	n := names{of: map[*field]string{}, taken: map[string]bool{}}
	n.give(r.caseCount(), "t")
	sizes := slices.Clone(r.counters)
	walk(r.layout, nil, func(s, within *step) {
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
	if f == nil || n.of[f] != "" {
		return
	}
	choices := strings.Split(letters, "")
	for i := 0; n.of[f] == ""; i++ {
		name := choices[0] + strconv.Itoa(i-len(choices)+2)
		if i < len(choices) {
			name = choices[i]
		}
		if !n.taken[name] {
			n.of[f], n.taken[name] = name, true
		}
	}
}

func (n names) count(c count) string {
	if c.of == nil {
		return strconv.FormatInt(c.plus, 10)
	}
	text := n.of[c.of]
	if c.times > 1 {
		text = strconv.FormatInt(c.times, 10) + "*" + text
	}
	if c.plus > 0 {
		text += "+"
	}
	if c.plus != 0 {
		text += strconv.FormatInt(c.plus, 10)
	}
	return text
}

// fields returns them in the order of the layout.
func (r *reading) fields() (all []*field) {
	walk(r.layout, nil, func(s, _ *step) {
		all = append(all, s.fields...)
		for _, q := range r.queries[s] {
			all = append(all, q.fields...)
		}
	})
	return all
}
