package model

import (
	"slices"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// builder makes a Format of a tree. It panics with a *syntax.Mistake, which Build recovers.
type builder struct {
	*Format
	at      Source          // of the rules that are being added
	written *syntax.Written // of the present line
	depth   int             // in an expression

	names    map[string]*Cell
	words    []string // the names that have a pattern
	reals    map[string]Real
	derived  map[derivedKey]*Cell
	allNames []string // in the layout, those still to come too
	counting *List    // whose rows a plain "index" counts; nil outside a count

	// Of the present chain of a bound.
	subscripts    map[*Cell]string
	isOfReals     bool
	picks         bool // elements or letters
	hasNeighbours bool
}

// derivedKey names a cell that isn't in the layout, so that each is made once.
type derivedKey struct {
	kind      CellKind
	of, other *Cell
	text      string
	isOfReals bool
}

// Build returns what a tree from syntax.Parse means. Its error is a *syntax.Mistake: the first in the layout, or else
// in the patterns, the bounds or the properties, in that order.
func Build(file *syntax.File) (f *Format, err error) {
	defer func() {
		switch raised := recover().(type) {
		case nil:
		case *syntax.Mistake:
			f, err = nil, raised
		default:
			panic(raised)
		}
	}()
	b := &builder{
		Format: &Format{}, names: map[string]*Cell{}, reals: map[string]Real{}, derived: map[derivedKey]*Cell{},
	}
	// The layout has to know the names that are still to come, and the words from the numbers.
	each(b, file, func(l *syntax.Row) { b.allNames = append(b.allNames, l.Mentions...) })
	each(b, file, func(l *syntax.Repeat) { b.allNames = append(b.allNames, l.Mentions...) })
	each(b, file, func(l *syntax.Words) { b.words = append(b.words, l.Mentions...) })
	var wordSets syntax.File
	each(b, file, func(l *syntax.Bound) { wordSets.Lines = append(wordSets.Lines, b.wordSets(l)...) })
	each(b, file, b.noteReals)
	b.addLayout(file.Lines)
	each(b, file, b.addWords)
	each(b, &wordSets, b.addWords)
	each(b, file, b.addBound)
	each(b, file, b.addProperties)
	b.analyse()
	return b.Format, nil
}

// each visits the lines of one kind.
func each[Kind syntax.Line](b *builder, file *syntax.File, visit func(Kind)) {
	syntax.Walk(file.Lines, func(l syntax.Line, _ int) {
		if l, isOfKind := l.(Kind); isOfKind {
			b.enter(l)
			visit(l)
		}
	})
}

func (b *builder) enter(l syntax.Line) {
	b.written = l.AsWritten()
	b.at = Source{Line: b.written.Number, Text: b.written.Text}
}

// checkSyntax reports the line's mistake of syntax, if it has one. It is called once all that stands before such a
// mistake has been checked, so that the leftmost mistake of either kind is the one reported.
func (b *builder) checkSyntax() {
	if b.written.Mistake != nil {
		panic(b.written.Mistake)
	}
}

// checkFinished is checkSyntax at the end of a node.
func (b *builder) checkFinished(node any) {
	if b.written.Unfinished == node {
		b.checkSyntax()
	}
}

func (b *builder) fail(cause solver.Phrase, fix ...solver.Phrase) {
	panic(syntax.MistakeAt(b.at.Line, cause, fix...))
}

func (b *builder) warn(cause, fix solver.Phrase) {
	warning := syntax.MistakeAt(b.at.Line, cause, fix)
	if !slices.ContainsFunc(b.Warnings, func(earlier *syntax.Mistake) bool { return *earlier == *warning }) {
		b.Warnings = append(b.Warnings, warning)
	}
}

func (b *builder) newCell(kind CellKind, name string, l *List, guards []Guard) *Cell {
	if len(b.Cells) == maxCells {
		b.fail(both.Say("the format has too many names, lists and sums: the limit is {0}", maxCells))
	}
	c := &Cell{ID: len(b.Cells), line: b.at.Line, Kind: kind, Name: name, List: l, Guards: guards}
	b.Cells = append(b.Cells, c)
	if kind <= ChoiceCell {
		c.Column, l.Columns = len(l.Columns), append(l.Columns, c)
		l.HasWords = l.HasWords || kind == WordCell
	}
	return c
}

// scopeOf returns the innermost list of the cells, or nil if they lie in lists that are side by side.
func (b *builder) scopeOf(cells []*Cell) *List {
	scope := b.Top()
	for _, c := range cells {
		if scope.Contains(c.List) {
			scope = c.List
		} else if !c.List.Contains(scope) {
			return nil
		}
	}
	return scope
}

func (b *builder) sharedScope(cells []*Cell) *List {
	scope := b.scopeOf(cells)
	if _, canHold := guardsOf(cells); scope == nil || !canHold {
		b.fail(both.Say("these are never in one row: {0}", namesOf(cells)),
			both.Say("To compare whole lists, use min, max or sum"))
	}
	return scope
}

// guardsOf returns what must hold for all the cells to exist.
func guardsOf(cells []*Cell) (guards []Guard, canHold bool) {
	canHold = true
	place := map[*Cell]int{}
	for _, c := range cells {
		for _, g := range c.Guards {
			i, isKnown := place[g.cell]
			if !isKnown {
				place[g.cell], guards = len(guards), append(guards, g)
				continue
			}
			guards[i].lines &= g.lines
			canHold = canHold && (g.cell.Kind != ChoiceCell || guards[i].lines != 0)
		}
	}
	return guards, canHold
}

func namesOf(cells []*Cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.Name
	}
	return syntax.Shown(strings.Join(names, ", "))
}

func (b *builder) addRule(left *Expr, relation Relation, right *Expr, origin origin) *Rule {
	if len(b.Rules) == maxRules {
		b.fail(both.Say("the format comes to more than {0} comparisons", maxRules))
	}
	r := &Rule{id: len(b.Rules), Left: left, Relation: relation, Right: right, origin: origin, Source: b.at}
	r.Cells = CellsOf(left, right)
	r.guards, _ = guardsOf(r.Cells)
	if origin == written {
		scope := b.sharedScope(r.Cells)
		scope.Rules = append(scope.Rules, r)
	}
	b.Rules = append(b.Rules, r)
	return r
}

var both wording.Both
