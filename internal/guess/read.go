package guess

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// reader holds a layout to the sample's lines.
type reader struct {
	lines   [][]token
	at      int
	queries map[*step][]*query
	notes   *reading // nil if only the fit matters, which takes no look at an array's values
}

// query is a line of a "one of".
type query struct {
	head   token
	fields []*field
}

func (r *reader) block(steps []*step, scope []*field) bool {
	for _, s := range steps {
		if !r.step(s, scope) {
			return false
		}
		if r.notes != nil && len(steps) > 1 {
			scope = widen(scope, s.fields)
		}
	}
	return true
}

func (r *reader) step(s *step, scope []*field) bool {
	switch {
	case s.repeats != nil && s.repeats.until != nil:
		return r.repeatUntil(s, scope)
	case s.repeats != nil:
		return r.repeat(s, scope)
	case len(s.fields) == 1 && s.fields[0].length != nil && s.fields[0].length.value() == 0:
		return true // its line is blank
	case r.at == len(r.lines):
		return false
	}
	line := r.lines[r.at]
	r.at++
	if s.isChoice {
		q := r.queryFor(s, line)
		return q != nil && r.values(q.fields, line[1:], scope)
	}
	return r.values(s.fields, line, scope)
}

func (r *reader) repeat(s *step, scope []*field) bool {
	times := s.repeats.value()
	if times < 0 || times > len(r.lines)-r.at {
		return false
	}
	if r.notes != nil {
		r.notes.mostRows[s] = max(r.notes.mostRows[s], times)
	}
	for range times {
		before := r.at
		if !r.block(s.body, scope) || r.at == before {
			return false
		}
	}
	return true
}

func (r *reader) values(fields []*field, line []token, scope []*field) bool {
	for _, f := range fields {
		if f.length != nil && f.length.until != nil {
			return r.arrayUntil(f, line, scope)
		}
		if f.isText {
			if r.notes != nil {
				r.notes.add(f, []token{joined(line)}, scope)
			}
			return true
		}
		width := 1
		if f.length != nil {
			width = f.length.value()
		}
		if width < 0 || width > len(line) {
			return false
		}
		if f.length == nil {
			f.latest = line[0]
		}
		if r.notes != nil {
			r.notes.add(f, line[:width], scope)
		}
		line = line[width:]
	}
	return len(line) == 0
}

// queryFor learns a line of a "one of" where it first comes. It returns nil for what can't be one.
func (r *reader) queryFor(s *step, line []token) *query {
	const mostQueries = 8
	known, head := r.queries[s], line[0]
	if i := slices.IndexFunc(known, func(q *query) bool { return q.head.text == head.text }); i >= 0 {
		return known[i]
	}
	isOfOtherKind := len(known) > 0 && known[0].head.isInteger != head.isInteger
	if len(known) == mostQueries || len(line) > mostScalars || !canHead(head) || isOfOtherKind {
		return nil
	}
	if r.queries == nil {
		r.queries = map[*step][]*query{}
	}
	q := &query{head: head, fields: scalars(line[1:])}
	r.queries[s] = append(known, q)
	return q
}

func canHead(t token) bool {
	if t.looksNumeric() {
		return len(t.text) == 1
	}
	return utf8.RuneCountInString(t.text) <= 20 && !strings.Contains(t.text, `"`)
}
