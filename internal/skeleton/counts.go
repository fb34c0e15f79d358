package skeleton

import (
	"strconv"
	"strings"

	"upsolve/internal/format/model"
)

// code is an expression, with how tightly it binds.
type code struct {
	text  string
	binds precedence
}

type precedence int

const (
	asSum precedence = iota
	asProduct
	asAtom
)

func atom(text string) code { return code{text, asAtom} }

func (c code) atLeast(binds precedence) string {
	if c.binds < binds {
		return "(" + c.text + ")"
	}
	return c.text
}

// expr translates a count.
func (w *writer) expr(e *model.Expr) code {
	switch {
	case e.Op == model.OpCell:
		return w.number(e.Cell)
	case e.Op == model.OpConstant && e.Value.Sign() < 0:
		return code{e.Value.String(), asSum}
	case e.Op == model.OpConstant:
		return atom(e.Value.String())
	case e.Right == nil:
		return atom(w.fill(e.Op.Sign(), w.expr(e.Left).text))
	}
	left, right := w.expr(e.Left), w.expr(e.Right)
	switch sign := e.Op.Sign(); sign {
	case "+", "-":
		return code{left.text + " " + sign + " " + right.atLeast(asProduct), asSum}
	case "*":
		return code{left.atLeast(asProduct) + " * " + right.atLeast(asAtom), asProduct}
	case "/", "%", "^":
		return code{w.fill(sign, left.atLeast(asAtom), right.atLeast(asAtom)), asProduct}
	default:
		return atom(w.fill(sign, left.text, right.text))
	}
}

// number is a cell's number as the model has it: a word's is its length, and a real one's counts its last decimals.
func (w *writer) number(c *model.Cell) code {
	switch c.Kind {
	case model.IndexCell:
		if !w.isKept(c.List) {
			return atom("case_number")
		}
		return code{w.rows[c.List] + " + 1", asSum}
	case model.WordCell:
		return atom(w.fill("letters", w.value(c)))
	case model.TallyCell:
		return atom(w.fill("count", w.value(c.Of), strconv.Quote(c.Sought)))
	case model.MatchCell:
		return atom(w.fill("=", w.value(c.Of), strconv.Quote(c.Sought)))
	case model.EarlierCell:
		defer w.goToRow(c.List, w.rows[c.List]+" - "+strconv.Itoa(c.Distance))()
		return w.number(c.Of)
	case model.TotalCell:
		if c.Place == nil {
			return atom(w.fill("fold "+c.Fold.Sign(), w.terms(c)))
		}
		defer w.goToRow(c.Over, w.expr(c.Place).text+" - 1")()
		return w.expr(c.Term)
	}
	if c.IsReal() {
		return atom(w.fill("round", w.value(c), c.Unit()))
	}
	return atom(w.value(c))
}

func (w *writer) goToRow(l *model.List, row string) (goBack func()) {
	before := w.rows[l]
	w.rows[l] = row
	return func() { w.rows[l] = before }
}

// terms is the list of what the rows add to a total.
func (w *writer) terms(total *model.Cell) string {
	l, c := total.Over, total.Term.Cell
	if total.Term.Op == model.OpCell && c.IsInteger() && !c.IsReal() && (l.IsArray || w.choices[c].kind == nil) {
		return w.variable(c, l.Parent)
	}
	row := w.names.index(l)
	defer w.goToRow(l, row)()
	if conditions := w.conditionsOf(total.Term); len(conditions) > 0 {
		return w.fill("terms if", w.expr(total.Term).text, row, w.size(l), strings.Join(conditions, w.forms["and"]))
	}
	return w.fill("terms", w.expr(total.Term).text, row, w.size(l))
}

// size is 0 for an array that this line of a "one of" lacks, whatever its count.
func (w *writer) size(l *model.List) string {
	if l.IsArray {
		return "len(" + w.variable(l.Columns[0], l.Parent) + ")"
	}
	return w.expr(l.Count).text
}

// conditionsOf says when the present row has all that a term names. Other rows add nothing to a total.
func (w *writer) conditionsOf(term *model.Expr) (conditions []string) {
	for _, c := range model.CellsOf(term) {
		conditions = append(conditions, w.conditionsOfCell(c)...)
	}
	return conditions
}

func (w *writer) conditionsOfCell(c *model.Cell) []string {
	switch {
	case c.Kind == model.EarlierCell:
		row, distance := w.rows[c.List], strconv.Itoa(c.Distance)
		defer w.goToRow(c.List, row+" - "+distance)()
		return append([]string{row + " >= " + distance}, w.conditionsOfCell(c.Of)...)
	case c.Of != nil:
		return w.conditionsOfCell(c.Of)
	case c.Place != nil:
		place := w.expr(c.Place).text
		conditions := append(w.conditionsOf(c.Place), place+" >= 1", place+" <= "+w.size(c.Over))
		defer w.goToRow(c.Over, place+" - 1")()
		return append(conditions, w.conditionsOf(c.Term)...)
	case c.Kind == model.TotalCell && c.Fold.Sign() != "+":
		return []string{"len(" + w.terms(c) + ") > 0"}
	case c.Kind == model.TotalCell && c.Over.IsArray:
		return w.conditionsOfCell(c.Over.Columns[0])
	case w.choices[c].kind != nil:
		var kinds []string
		for _, start := range w.choices[c].starts {
			kinds = append(kinds, w.isKind(w.choices[c].kind, start))
		}
		return []string{"(" + strings.Join(kinds, w.forms["or"]) + ")"}
	default:
		return nil
	}
}
