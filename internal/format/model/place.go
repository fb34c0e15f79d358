package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/exact"
	"upsolve/internal/format/syntax"
)

// place is one subscript of a name: a certain row, as in a[n], or any row, as in a[i] and a[i+1].
type place struct {
	at    *Expr // nil for any row
	shift int
	text  string
}

const maxShift = 100

// reference gives the meaning of a name with its subscripts. That may be a number, a letter or a word.
func (b *builder) reference(name *syntax.Name) *Expr {
	c, ending := b.find(name)
	if c.IsWord() {
		return b.textAt(c, b.placesOf(c, ending, name.Subscript))
	}
	return b.inRows(valueOf(c), b.rowsOf(c, ending, name.Subscript))
}

// rowsOf returns no places for a subscript that only says "each value".
func (b *builder) rowsOf(c *Cell, ending, subscript string) []place {
	if b.picks || b.isPicking(ending+subscript) {
		return b.placesOf(c, ending, subscript)
	}
	names := syntax.NamesIn(ending + subscript)
	b.notePositions(c, names)
	name := syntax.Shown(c.Name)
	cause := both.Say("{0} stands for every value of “{1}”", syntax.Shown(c.Name+ending+subscript), name)
	switch {
	case slices.ContainsFunc(names, func(name string) bool { return !b.isPosition(name) }):
		b.warn(cause, both.Say("For one element, put a number in a subscript, as in a[h][w+0]"))
	case len(names) == 2 && names[0] == names[1]:
		b.warn(cause, both.Say("For a diagonal, put an assert in the reference"))
	case len(names) == 1 && c.List != b.Top() && plainly(names[0]) == plainly(c.List.CountText):
		b.warn(cause, both.Say("Did you mean “{0}”?", name+"["+syntax.Shown(c.List.CountText)+"]"))
	}
	return nil
}

// isPicking reports whether a subscript means another value than the row's own.
func (b *builder) isPicking(subscript string) bool {
	return !anyPositions().MatchString(subscript) || !b.isPosition(strings.Join(syntax.NamesIn(subscript), ""))
}

// picksElements reports whether the chain plainly picks elements or letters. Then a[h][w] in it is one too.
func (b *builder) picksElements(written syntax.Chain) bool {
	return written.Has(func(e syntax.Expr) bool {
		name, isName := e.(*syntax.Name)
		if !isName {
			return false
		}
		_, ending := b.stemOf(name.Text)
		return b.isPicking(ending + name.Subscript)
	})
}

// isPosition reports whether a name in a subscript stands for any row. A query's own i or j doesn't stop those letters
// from doing so.
func (b *builder) isPosition(name string) bool {
	named := b.names[name]
	return named == nil || named.List != b.Top() && (name == "i" || name == "j")
}

// notePositions refuses a_i != a_j, which is of all pairs.
func (b *builder) notePositions(c *Cell, positions []string) {
	letters := strings.Join(positions, "")
	if letters == "" || b.subscripts == nil {
		return
	}
	if earlier := b.subscripts[c]; earlier != "" && earlier != letters {
		b.fail(both.Say("a bound can compare neighbours, but not all pairs of “{0}”", syntax.Shown(c.Name)),
			both.Say("Perhaps “{0} is distinct”, “{0} is sorted” or “{0} is increasing” says it", syntax.Shown(c.Name)))
	}
	b.subscripts[c] = letters
}

func (b *builder) placesOf(c *Cell, ending, subscript string) (places []place) {
	terms, areTerms := syntax.Places(ending, subscript)
	if !areTerms {
		b.unclearPlace(ending + subscript)
	}
	var positions []string
	for _, term := range terms {
		position, shift := b.positionIn(term)
		p := place{shift: shift, text: nameOf(term)}
		if position == "" {
			p.at = b.fixedPlace(term)
		}
		if position != "" && shift == 0 && slices.Contains(positions, position) { // a diagonal
			b.unclearPlace(ending + subscript)
		}
		places, positions = append(places, p), append(positions, position)
	}
	b.notePositions(c, positions)
	return places
}

// positionIn returns the i and the number of i, i+1 or i-1. It returns "" for any other term.
func (b *builder) positionIn(term syntax.Expr) (position string, shift int) {
	switch term := term.(type) {
	case *syntax.Name:
		if term.Subscript == "" && b.isPosition(term.Text) {
			return term.Text, 0
		}
	case *syntax.Binary:
		name, isName := term.Left.(*syntax.Name)
		number, isNumber := term.Right.(*syntax.Number)
		sign := map[string]int{"+": 1, "-": -1}[term.Op]
		if isName && isNumber && sign != 0 && b.isPosition(name.Text) {
			if by, decimals := number.Value(); decimals == 0 && by.Clamped() <= maxShift {
				return name.Text, sign * int(by.Clamped())
			}
		}
	}
	return "", 0
}

func (b *builder) fixedPlace(term syntax.Expr) *Expr {
	if slices.ContainsFunc(syntax.NamesIn(nameOf(term)), func(name string) bool {
		return (name == "i" || name == "j") && b.isPosition(name)
	}) {
		b.unclearPlace(nameOf(term))
	}
	wasOfReals := b.isOfReals
	b.isOfReals = false
	at := b.expr(term)
	b.isOfReals = wasOfReals
	if at.Op == OpConstant && at.Value.Sign() <= 0 {
		b.fail(both.Say("places are counted from 1"))
	}
	return at
}

func (b *builder) unclearPlace(text string) {
	b.fail(both.Say("“{0}” can't be a place here", syntax.Shown(text)),
		both.Say("Write a number, a single value that comes earlier, or i, i+1 or i-1"))
}

// inRows applies places to a cell's value: the last one to its own list, and so on outwards.
func (b *builder) inRows(value *Expr, places []place) *Expr {
	isAnyRow := false
	for _, p := range slices.Backward(places) {
		switch {
		case p.at == nil && p.shift == 0:
		case isAnyRow:
			b.wholeRows()
		case p.at != nil:
			value = valueOf(b.element(value.Cell, p))
		default:
			b.checkInEveryRow(value.Cell)
			value.shift = p.shift
		}
		isAnyRow = isAnyRow || p.at == nil
	}
	return value
}

func (b *builder) wholeRows() {
	b.fail(both.Say("a bound can't pick whole rows of a table, or compare them"),
		both.Say("Put an assert in the reference"))
}

func (b *builder) checkInEveryRow(c *Cell) {
	if c.List == b.Top() {
		b.notRepeated(c.Name)
	}
	if slices.ContainsFunc(c.Guards, func(g Guard) bool { return g.cell.Kind == ChoiceCell && g.cell.List == c.List }) {
		b.fail(both.Say("“{0}” is in only some lines of “one of”, so it has no places", syntax.Shown(c.Name)))
	}
}

// element is a total to which only one row adds.
func (b *builder) element(of *Cell, p place) *Cell {
	b.checkInEveryRow(of)
	stem, inner, hasInner := strings.Cut(of.Name, "[")
	name := stem + "[" + p.text + "]"
	if hasInner {
		name += "[" + inner
	} else if of.IsWord() {
		name = "len(" + name + ")"
	}
	key := derivedKey{kind: TotalCell, of: of, text: p.text}
	if b.derived[key] == nil {
		over := of.List
		b.checkPlace(p, func(c *Cell) bool { return c.List.Contains(over.Parent) })
		guards := b.gated(over.Parent, over.Size.Guards, roomAround(p.at, valueOf(over.Size)))
		c := b.newTotal(name, opMax, valueOf(of), over, guards)
		c.Place, c.IsLetter, c.hasGaps = p.at, of.IsLetter, false
		b.derived[key] = c
	}
	return b.derived[key]
}

// checkPlace makes sure that a place is known before what it picks from is built.
func (b *builder) checkPlace(p place, comesBefore func(*Cell) bool) {
	isUnknown := func(c *Cell) bool { return c.Kind == TotalCell || !comesBefore(c) }
	if !p.at.isWhole() || len(shiftedIn(p.at)) > 0 || slices.ContainsFunc(CellsOf(p.at), isUnknown) {
		b.unclearPlace(p.text)
	}
}

// roomAround is positive if a place is from 1 to a length.
func roomAround(at, length *Expr) *Expr { return combine(opMin, at, countFrom(at, length)) }

// gated returns the guards of a cell that exists only where an expression is positive.
func (b *builder) gated(l *List, guards []Guard, room *Expr) []Guard {
	guards, _ = guardsOf(append(CellsOf(room), &Cell{Guards: guards}))
	gate := b.newCell(gateCell, "", l, guards)
	gate.Term = room
	return append(slices.Clone(guards), Guard{cell: gate})
}

// placeOrder compares the row that is being built with an element's. It isn't known outside that list.
func (n *Narrower) placeOrder(element *Cell) (order int, isKnown bool) {
	row, at := n.Domains[element.Over.Index.ID], n.span(element.Place)
	return row.Low.Cmp(at.Low), n.RunningTotals[element.Over.ID] != nil && row.IsPoint() && at.IsPoint()
}

// picked is what the rows so far say of an element.
func (n *Narrower) picked(element *Cell) exact.Interval {
	order, isKnown := n.placeOrder(element)
	if !isKnown || order < 0 {
		return n.Domains[element.ID]
	}
	if order == 0 {
		return n.span(element.Term)
	}
	if done := n.RunningTotals[element.Over.ID][element.Column].Done; !done.IsInfinite() {
		return exact.Point(done)
	}
	return n.Domains[element.ID]
}
