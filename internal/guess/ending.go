package guess

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
)

// ending closes a list whose length the input doesn't give.
type ending struct {
	mark   []token // none for the end of the input, or of the line
	length *field
}

func until(mark []token) *count {
	cost := openCost
	if mark != nil {
		cost = markCost
	}
	return &count{form: form{cost: cost}, until: &ending{mark: mark, length: &field{}}}
}

// isMark reports whether values are such as close a list: 0, "0 0", -1 or END.
func isMark(values []token) bool {
	isOther := func(t token) bool { return t.text != values[0].text }
	isUsual := slices.Contains([]string{"0", "-1", "#", "*", "END", "end"}, values[0].text)
	return isUsual && len(values) <= mostScalars && !slices.ContainsFunc(values, isOther)
}

func (e *ending) isAt(values []token) bool {
	return slices.EqualFunc(values, e.mark, func(a, b token) bool { return a.text == b.text })
}

// endings proposes how the lines from a place may end, if they are enough to show it.
func (s *search) endings(start int) (counts []*count) {
	rest := s.lines[start:]
	if len(rest) < 3 || len(rest) < 5 && len(slices.Concat(rest...)) < 5 {
		return nil
	}
	if last := rest[len(rest)-1]; isMark(last) {
		counts = append(counts, until(last))
	}
	return append(counts, until(nil))
}

// ragged returns a layout for inputs of a few lines, which may differ in width.
func ragged(inputs [][][]token) []*step {
	steps := spelledOut(inputs[0])
	for _, lines := range inputs[1:] {
		for i, line := range lines {
			if len(line) != len(inputs[0][i]) {
				steps[i] = &step{fields: []*field{{length: until(nil)}}}
			}
		}
	}
	return steps
}

func (r *reader) repeatUntil(s *step, scope []*field) bool {
	e, times := s.repeats.until, 0
	for ; r.at < len(r.lines) && !e.isAt(r.lines[r.at]); times++ {
		before := r.at
		if !r.block(s.body, scope) || r.at == before {
			return false
		}
	}
	if e.mark != nil {
		r.at++
	}
	if r.notes != nil {
		r.notes.mostRows[s] = max(r.notes.mostRows[s], times)
		r.notes.addLength(e, times)
	}
	return r.at <= len(r.lines)
}

func (r *reader) arrayUntil(f *field, line []token, scope []*field) bool {
	e := f.length.until
	width := len(line) - len(e.mark)
	if width < 0 || !e.isAt(line[width:]) {
		return false
	}
	if r.notes != nil {
		r.notes.add(f, line[:width], scope)
		r.notes.addLength(e, width)
	}
	return e.mark == nil || !slices.ContainsFunc(line[:width], func(t token) bool { return t.text == e.mark[0].text })
}

func (r *reading) addLength(e *ending, length int) {
	r.add(e.length, []token{newToken(strconv.Itoa(length))}, nil)
}

// implied returns the step's count that the input doesn't give, or nil.
func (s *step) implied() *field {
	c := s.repeats
	if len(s.fields) > 0 {
		c = s.fields[len(s.fields)-1].length
	}
	if c == nil || c.until == nil {
		return nil
	}
	return c.until.length
}

func untilOf(c *count) *syntax.Until {
	if c == nil || c.until == nil {
		return nil
	}
	u := &syntax.Until{}
	for _, t := range c.until.mark {
		u.Mark = append(u.Mark, t.literal())
	}
	return u
}
