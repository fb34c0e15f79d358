package facts

import (
	"slices"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/words"
)

// readDifference takes a_i ≠ a_j, (x_i, y_i) ≠ (x_j, y_j), {u_i, v_i} ≠ {u_j, v_j} and (x, y) ≠ (0, 0).
func (c *clause) readDifference(left, right syntax.Expr) bool {
	lefts, rights := parts(left), parts(right)
	if len(lefts) != len(rights) {
		return false
	}
	t := c.translator(formula.Symbols(call("", left, right)))
	var lists []*value
	var distance syntax.Expr
	for i := range lefts {
		x, y := t.translate(lefts[i]), t.translate(rights[i])
		switch v := c.bare(x.expr); {
		case x.expr == nil || y.expr == nil:
			return false
		case v != nil && same(x.expr, y.expr) && !slices.Equal(x.indices, y.indices):
			lists = append(lists, v)
		case !areAligned([]term{x}, []term{y}):
			return false
		}
		step := bars(&syntax.Binary{Left: x.expr, Op: "-", Right: y.expr})
		if evaluate(y.expr) == 0 {
			step = bars(x.expr)
		}
		if i > 0 {
			step = &syntax.Binary{Left: distance, Op: "+", Right: step}
		}
		distance = step
	}
	set, isCall := left.(*syntax.Call)
	switch {
	case len(lists) == len(lefts) && isCall && set.Function == formula.Set:
		c.addProperty(c.sentence, "simple", lists...)
		return true
	case len(lists) == len(lefts) && t.variants > 1:
		found, _ := c.find(formula.Symbols(left)[0])
		return len(lefts) == 1 && c.writeDifferent(found)
	case len(lists) == len(lefts) && isSameColumn(left, right):
		return false
	case len(lists) == len(lefts):
		return c.writeDistinct(lists, len(lefts) == 1 && isSameRow(left, right))
	case len(lists) == 0 && len(lefts) > 1:
		c.add(c.sentence, syntax.Compare(distance, ">", syntax.Int(0)))
		return true
	}
	return false
}

func parts(e syntax.Expr) []syntax.Expr {
	if tuple, isCall := e.(*syntax.Call); isCall && (tuple.Function == formula.Tuple || tuple.Function == formula.Set) {
		return tuple.Args
	}
	return []syntax.Expr{e}
}

func isSameRow(left, right syntax.Expr) bool {
	a, b := formula.Symbols(left)[0].Subscripts, formula.Symbols(right)[0].Subscripts
	return len(a) > 1 && len(b) > 1 && a[0] == b[0]
}

func isSameColumn(left, right syntax.Expr) bool {
	a, b := formula.Symbols(left)[0].Subscripts, formula.Symbols(right)[0].Subscripts
	return len(a) > 1 && len(b) > 1 && a[1] == b[1]
}

// readEitherDiffers takes "x_i ≠ x_j or y_i ≠ y_j".
func (c *clause) readEitherDiffers(m *words.Match) bool {
	var lefts, rights []syntax.Expr
	for _, token := range m.Get("f") {
		chains := filter(formula.Chains(token.Text), func(chain syntax.Chain) bool { return !c.isRemark(chain) })
		if len(chains) != 1 || !slices.Equal(chains[0].Signs, []string{"!="}) {
			return false
		}
		lefts, rights = append(lefts, chains[0].Groups[0][0]), append(rights, chains[0].Groups[1][0])
	}
	return !c.isHedged && c.readDifference(call(formula.Tuple, lefts...), call(formula.Tuple, rights...))
}

// writeDistinct says that no two rows agree in all the lists.
func (c *clause) writeDistinct(lists []*value, isOfEachRow bool) bool {
	if !every(lists, c.isList) {
		return false
	}
	if len(lists) == 1 && !isOfEachRow && c.isOfWholeTable(lists[0]) {
		c.addProperty(c.sentence, "all-distinct", lists...)
		return true
	}
	c.addProperty(c.sentence, "distinct", lists...)
	if c.levels(lists[0]) > 1 && !isOfEachRow {
		c.leaveUnread(c.sentence)
	}
	return true
}

// isOfWholeTable reports whether a constraint can only be about all the cells of a table, as "the A_{i,j} are
// distinct" and A_{i,j} ≠ A_{k,l} are.
func (c *clause) isOfWholeTable(v *value) bool {
	isRagged := slices.ContainsFunc(formula.Symbols(v.count), func(s formula.Symbol) bool {
		return c.named(s.Base) == nil || c.named(s.Base).Depth > 0
	})
	letters := len(slices.Compact(slices.Sorted(slices.Values(c.subscripts))))
	return v.isArray && v.Depth == 2 && !c.hasCases && !isRagged && !has(`each|row~|column~|line~`, c.written) &&
		(letters == 4 || has(`distinct|different`, c.written) && pattern.Matches(`_ *\{ *i *, *j *\}`, c.sentence.Text))
}

// writeDifferent says that values of one row differ from each other.
func (c *clause) writeDifferent(values []*value) bool {
	for i, v := range values {
		for _, later := range values[i+1:] {
			c.add(c.sentence, syntax.Compare(v.ident(), "!=", later.ident()))
		}
	}
	return len(values) > 1
}

func (c *clause) readDistinct(m *words.Match) bool {
	values := c.subjectValues()
	switch {
	case len(values) == 0 || c.measure == ofLetters || c.measure == ofLength:
		return false
	case len(c.introduced) == 0 && !starts(`<ended> | <thing>|<row>|<letter>|<adjective>`, m.Rest()):
		return false // "has a unique solution"
	case c.measure == ofRows && len(values) > 1 || len(values) == 1:
		return c.writeDistinct(values, c.isOfEachRow || len(c.introduced) > 0)
	case !slices.ContainsFunc(values, func(v *value) bool { return v.isArray || c.isList(v) && c.saysAll }):
		return c.writeDifferent(values)
	}
	// The format can't keep several lists apart from each other.
	for _, v := range values {
		c.writeDistinct([]*value{v}, false)
	}
	c.leaveUnread(c.sentence)
	return true
}

func (c *clause) readPermutation(m *words.Match) bool {
	lists := c.subjectsOrIntroduced()
	if m.Has("name") {
		lists = c.valuesIn(m.Get("name"))
	}
	lists = filter(lists, c.isList)
	if starts(`of`, m.Rest()) && (c.isStrict || starts(`of %? %? $|@`, m.Rest())) {
		return false
	}
	if len(lists) == 0 && len(c.introduced) > 0 {
		return !c.isHedged // "the length of the permutation"
	}
	start := m.Text("from")
	if list := m.Text("list"); list != "" {
		start = pattern.Find(`^\PL?\s*([01]) *,`, list)
		if start == "" && (c.amount(m.Get("list")) == nil || slices.ContainsFunc(c.valuesIn(m.Get("list")), c.isList)) {
			return false
		}
	}
	for _, v := range lists {
		c.postpone(func() bool { return c.writePermutation(v, start == "0") })
	}
	return len(lists) > 0 && !c.isHedged
}

func (c *clause) writePermutation(v *value, isFromZero bool) bool {
	low, high := c.limits(v)
	isFromZero = isFromZero || evaluate(low) == 0
	switch {
	case v.isWord || c.levels(v) > 1 && !v.isArray:
		return false
	case isFromZero && (high == nil || same(high, syntax.Plus(v.count, -1))):
		if high == nil {
			c.add(c.sentence, syntax.Between(syntax.Int(0), syntax.Plus(v.count, -1), v.ident()))
		}
		c.addProperty(c.sentence, "distinct", v)
	case !isFromZero && (high == nil || same(high, v.count) || evaluate(high) > 0):
		c.addProperty(c.sentence, "permutation", v)
	default:
		return false
	}
	return true
}

// readApart takes "no two towers stand at the same point".
func (c *clause) readApart(*words.Match) bool {
	lists := c.coordinates()
	return !c.isHedged && !c.isLost && len(lists) > 0 && c.writeDistinct(lists, false)
}

// readEachOnce takes "each number from 1 to n occurs exactly once".
func (c *clause) readEachOnce(m *words.Match) bool {
	lists := filter(c.nearby, c.isList)
	if m.Has("names") {
		lists = c.valuesIn(m.Get("names"))
	}
	if c.isHedged || len(lists) != 1 || !same(lists[0].count, c.amount(m.Get("last"))) {
		return false
	}
	c.postpone(func() bool { return c.writePermutation(lists[0], false) })
	return true
}
