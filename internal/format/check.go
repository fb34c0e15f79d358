package format

import (
	"slices"
	"strings"

	"upsolve/solver"
)

// checker holds values to the format's bounds, patterns and properties. Every Input has passed it,
// whether it was read or built.
type checker struct {
	*cursor
	isPartial bool // reading stopped early, so totals and whole lists aren't known
	first     *flaw
}

// check returns the flaw that comes first in the text, or nil.
func (f *Format) check(root *table, isPartial bool) *flaw {
	k := checker{cursor: f.newCursor(root, &effort{allowed: mostWork}), isPartial: isPartial}
	if k.table(root); k.isSpent() {
		return &flaw{cause: both.Say("the format takes too long to check on an input of this size", "на входных данных такого размера формат проверяется слишком долго")}
	}
	return k.first
}

// note words a flaw only if it is the first so far.
func (k *checker) note(mark int32, of source, cause func() solver.Phrase) {
	if offset := max(int(mark)-1, 0); k.first == nil || offset < k.first.offset {
		k.first = &flaw{offset: offset, cause: cause(), source: of}
	}
}

func (k *checker) table(t *table) {
	l := t.list
	trackers := k.trackersFor(t)
	for row := 0; row < t.rows && !k.isSpent(); row++ {
		k.rows[l.id] = row
		for _, r := range l.rules {
			k.rule(r)
		}
		for _, c := range l.columns {
			if c.kind == wordCell && k.markOf(c) != 0 {
				k.pattern(c)
			}
		}
		for _, tr := range trackers {
			k.property(tr)
		}
		for _, inner := range l.lists {
			if k.enter(inner) != nil {
				k.table(k.tables[inner.id])
			}
		}
	}
	for _, tr := range trackers {
		if !k.isPartial && tr.parts > 1 {
			k.note(k.lastMark(l), tr.source, func() solver.Phrase {
				return both.Say("the edges don't connect all the vertices from {0} to {1}, against “{2}”", "рёбра не связывают все вершины от {0} до {1}, а это нарушает «{2}»",
					whole(tr.firstVertex).String(), whole(tr.lastVertex).String(), shown(tr.source.text))
			})
		}
	}
}

// lastMark is where a list ends, or for an empty one, where the row that has it does.
func (k *checker) lastMark(l *list) (last int32) {
	(*k.slot(l)).each(func(t *table) {
		for _, mark := range t.marks {
			last = max(last, mark)
		}
	})
	for _, mark := range k.tables[l.parent.id].rowMarks(k.rows[l.parent.id]) {
		last = max(last, mark)
	}
	return last
}

func (k *checker) rule(r *rule) {
	k.isUndefined = false
	left, isLeftThere := k.eval(r.left)
	right, isRightThere := k.eval(r.right)
	if !isLeftThere || !isRightThere || !k.isUndefined && r.relation.holds(left, right) {
		return
	}
	var last int32
	for _, c := range r.cells {
		switch {
		case c.kind == totalCell && k.isPartial:
			return
		case c.kind == totalCell && k.first == nil:
			last = max(last, k.lastMark(c.over))
		case c.kind == totalCell:
			return // finding its end for every row would take long
		case c.isValue():
			last = max(last, k.markOf(c))
		}
	}
	k.note(last, r.source, func() solver.Phrase {
		return both.Say("{0} breaks the bound {1}", "{0} нарушает ограничение {1}", k.describe(r.cells), shown(r.source.text))
	})
}

func (k *checker) pattern(c *cell) {
	if s := k.shapeOf(c.pattern); s.matches(k.word(c), k.effort) && (k.number(c) > 0 || !c.isNeverEmpty) {
		return
	}
	k.note(k.markOf(c), c.patternSource, func() solver.Phrase {
		pattern := shown(c.patternSource.text)
		if len(c.countCells) > 0 {
			pattern += " (" + k.describe(c.countCells) + ")"
		}
		return both.Say("{0} = “{1}”, of length {2}, doesn't fit the pattern {3}", "{0} = «{1}» длины {2} не подходит под шаблон {3}", k.nameOf(c), shown(k.word(c)), int(k.number(c)), pattern)
	})
}

func (k *checker) property(tr *tracker) {
	if !k.hasAll(tr.cells) {
		return
	}
	if clash := tr.clash(); clash != noClash {
		k.note(k.markOf(tr.last()), tr.source, func() solver.Phrase { return k.clashCause(tr, clash) })
	}
	tr.add()
}

func (k *checker) clashCause(tr *tracker, c clash) solver.Phrase {
	var values []string
	for _, c := range tr.cells {
		if c.kind == wordCell {
			values = append(values, k.nameOf(c)+" = "+shown(k.word(c)))
		} else {
			values = append(values, k.describe([]*cell{c}))
		}
	}
	row, property := strings.Join(values, ", "), shown(tr.source.text)
	switch c {
	case repeated:
		return both.Say("{0} has come before, against “{1}”", "{0} уже встречалось, а это нарушает «{1}»", row, property)
	case outOfOrder:
		return both.Say("{0} is out of order, against “{1}”", "{0} стоит не по порядку, а это нарушает «{1}»", row, property)
	case loop:
		return both.Say("the edge {0} is a loop, against “{1}”", "ребро {0} — петля, а это нарушает «{1}»", row, property)
	default:
		return both.Say("the edge {0} closes a cycle, against “{1}”", "ребро {0} замыкает цикл, а это нарушает «{1}»", row, property)
	}
}

// describe gives the cells' values, the innermost first.
func (k *checker) describe(cells []*cell) string {
	cells = slices.Clone(cells)
	slices.SortStableFunc(cells, func(a, b *cell) int { return b.list.depth - a.list.depth })
	parts := make([]string, len(cells))
	for i, c := range cells {
		name := k.nameOf(c)
		if c.kind == wordCell {
			name = "len(" + name + ")"
		}
		value, _ := k.valueOf(c)
		parts[i] = name + " = " + value.String()
	}
	if len(parts) < 2 {
		return strings.Join(parts, "")
	}
	return parts[0] + " (" + strings.Join(parts[1:], ", ") + ")"
}
