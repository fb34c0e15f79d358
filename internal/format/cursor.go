package format

// cursor stands at one row of each list, and evaluates expressions there.
type cursor struct {
	*effort
	tables []*table // by list
	rows   []int

	isUndefined bool // a division by zero, or a negative power, was met
}

func (f *Format) newCursor(root *table, e *effort) *cursor {
	at := &cursor{effort: e, tables: make([]*table, len(f.lists)), rows: make([]int, len(f.lists))}
	at.tables[0] = root
	return at
}

// slot is where the present row of a list's parent keeps it.
func (at *cursor) slot(l *list) **table { return at.tables[l.parent.id].inner(at.rows[l.parent.id], l) }

// enter returns nil for a list that the present row lacks.
func (at *cursor) enter(l *list) *table {
	at.tables[l.id] = *at.slot(l)
	return at.tables[l.id]
}

func (at *cursor) find(c *cell) (t *table, place int) {
	t = at.tables[c.list.id]
	return t, t.place(at.rows[c.list.id], c)
}

func (at *cursor) number(c *cell) int64 {
	t, place := at.find(c)
	return t.numbers[place]
}

func (at *cursor) word(c *cell) string {
	t, place := at.find(c)
	return t.words[place]
}

func (at *cursor) markOf(c *cell) int32 {
	t, place := at.find(c)
	return t.marks[place]
}

func (at *cursor) hasAll(cells []*cell) bool {
	for _, c := range cells {
		if at.markOf(c) == 0 {
			return false
		}
	}
	return true
}

// eval has no value for an expression that names something which isn't there.
func (at *cursor) eval(e *expr) (value number, isThere bool) {
	at.work += e.op.cost()
	switch e.op {
	case opConstant:
		return e.value, true
	case opCell:
		return at.valueOf(e.cell)
	}
	left, isThere := at.eval(e.left)
	var right number
	if isThere && e.right != nil {
		right, isThere = at.eval(e.right)
	}
	if !isThere {
		return zero, false
	}
	if left.big != nil || right.big != nil {
		at.work += 10 * e.op.cost()
	}
	value, isDefined := e.op.apply(left, right)
	at.isUndefined = at.isUndefined || !isDefined
	return value, true
}

func (at *cursor) valueOf(c *cell) (value number, isThere bool) {
	switch c.kind {
	case indexCell:
		return whole(at.rows[c.list.id] + 1), true
	case sizeCell:
		if t := *at.slot(c.over); t != nil {
			return whole(t.size), true
		}
		return zero, false
	case totalCell:
		return at.total(c)
	default:
		t, place := at.find(c)
		return whole(t.numbers[place]), t.marks[place] != 0
	}
}

func (at *cursor) total(c *cell) (value number, isThere bool) {
	t := *at.slot(c.over)
	if t == nil || int64(t.rows) < t.size {
		return zero, false
	}
	if t.totals == nil {
		t.totals = make([]*number, len(c.over.totals))
	}
	if t.totals[c.column] == nil {
		t.totals[c.column] = new(at.fold(c, t))
	}
	value = *t.totals[c.column]
	return value, value.abs().cmp(endless) != 0
}

func (at *cursor) fold(c *cell, t *table) number {
	id := c.over.id
	tableBefore, rowBefore := at.tables[id], at.rows[id]
	total := c.fold.neutral()
	for at.tables[id], at.rows[id] = t, 0; at.rows[id] < t.rows && !at.isSpent(); at.rows[id]++ {
		if term, isThere := at.eval(c.term); isThere {
			total, _ = c.fold.apply(total, term)
		}
	}
	at.tables[id], at.rows[id] = tableBefore, rowBefore
	return total
}
