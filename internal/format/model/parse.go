package model

import (
	"strings"
	"unicode"

	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/solver"
)

// parser builds a Format. It panics with a *Mistake, which Parse recovers.
type parser struct {
	*Format
	at     Source
	tokens []token
	depth  int // of brackets

	names      map[string]*Cell
	words      map[string]bool // the names that have a pattern
	totals     map[string]*Cell
	subscripts map[*Cell]string // in the present bound
	allNames   map[string]bool  // in the layout, those still to come too
}

var (
	patternLine  = syntax.LazyRegexp(`^(\pL[^:"<>=]*):(.*)$`)
	propertyLine = syntax.LazyRegexp(`^[^"]*[^\s"]\s+is(\s|$)`)
	boundLine    = syntax.LazyRegexp(`^(?:[^"<>=]|"[^"]*")*[<>=]`)
)

// Parse reads a format. Its error is a *Mistake.
func Parse(text []byte) (f *Format, err error) {
	if len(text) > syntax.MaxBytes {
		return nil, syntax.MistakeAt(0, both.Say("a format may be at most {0} kB long", "формат не может быть длиннее {0} кБ", syntax.MaxBytes>>10))
	}
	defer func() {
		switch raised := recover().(type) {
		case nil:
		case *syntax.Mistake:
			f, err = nil, raised
		default:
			panic(raised)
		}
	}()
	p := parser{Format: &Format{}, names: map[string]*Cell{}, words: map[string]bool{}, totals: map[string]*Cell{}, allNames: map[string]bool{}}
	layout, patterns, bounds, properties := sortLines(string(ints.Decode(text)))
	p.each(patterns, p.noteWords)
	p.parseLayout(layout)
	p.each(patterns, p.parsePatternLine)
	p.each(bounds, p.parseBounds)
	p.each(properties, p.parseProperty)
	p.analyse()
	return p.Format, nil
}

// sortLines keeps the indentation of the layout's lines only.
func sortLines(text string) (layout, patterns, bounds, properties []Source) {
	for i, indented := range strings.Split(text, "\n") {
		indented = strings.TrimRightFunc(strings.Map(plainSpace, indented), unicode.IsSpace)
		at := Source{Line: i + 1, Text: strings.TrimSpace(indented)}
		switch {
		case at.Text == "" || at.Text[0] == '#':
		case patternLine().MatchString(at.Text) && !blockHead().MatchString(at.Text):
			patterns = append(patterns, at)
		case boundLine().MatchString(inPlainSigns(at.Text)):
			bounds = append(bounds, at)
		case propertyLine().MatchString(at.Text):
			properties = append(properties, at)
		default:
			layout = append(layout, Source{Line: i + 1, Text: indented})
		}
	}
	return layout, patterns, bounds, properties
}

func plainSpace(r rune) rune {
	switch {
	case ints.IsZeroWidth(r):
		return -1
	case r != '\t' && unicode.IsSpace(r):
		return ' '
	default:
		return r
	}
}

func (p *parser) each(lines []Source, parse func()) {
	for _, p.at = range lines {
		parse()
	}
}

func (p *parser) fail(cause solver.Phrase, fix ...solver.Phrase) {
	panic(syntax.MistakeAt(p.at.Line, cause, fix...))
}

func (p *parser) warn(cause solver.Phrase, fix ...solver.Phrase) {
	p.Warnings = append(p.Warnings, syntax.MistakeAt(p.at.Line, cause, fix...))
}

func (p *parser) newCell(kind CellKind, name string, l *List, guards []Guard) *Cell {
	if len(p.Cells) == maxCells {
		p.fail(both.Say("the format has too many names, lists and sums: the limit is {0}", "в формате слишком много имён, списков и сумм: предел — {0}", maxCells))
	}
	c := &Cell{ID: len(p.Cells), line: p.at.Line, Kind: kind, Name: name, List: l, Guards: guards}
	p.Cells = append(p.Cells, c)
	if kind <= ChoiceCell {
		c.Column, l.Columns = len(l.Columns), append(l.Columns, c)
		l.HasWords = l.HasWords || kind == WordCell
	}
	return c
}

// scopeOf returns the innermost list of the cells, or nil if they lie in lists that are side by side.
func (p *parser) scopeOf(cells []*Cell) *List {
	scope := p.Top()
	for _, c := range cells {
		if scope.Contains(c.List) {
			scope = c.List
		} else if !c.List.Contains(scope) {
			return nil
		}
	}
	return scope
}

func (p *parser) sharedScope(cells []*Cell) *List {
	scope := p.scopeOf(cells)
	if _, canHold := guardsOf(cells); scope == nil || !canHold {
		p.fail(both.Say("these are never in one row: {0}", "эти имена не бывают в одной строке: {0}", namesOf(cells)),
			both.Say("To compare whole lists, use min, max or sum", "Чтобы сравнить списки целиком, возьмите min, max или sum"))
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
			} else if guards[i].lines &= g.lines; g.cell.Kind == ChoiceCell && guards[i].lines == 0 {
				canHold = false
			}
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

func (p *parser) addRule(left *Expr, relation Relation, right *Expr, origin origin) *Rule {
	if len(p.rules) == maxRules {
		p.fail(both.Say("the format comes to more than {0} comparisons", "в формате выходит больше {0} сравнений", maxRules))
	}
	r := &Rule{id: len(p.rules), Left: left, Relation: relation, Right: right, origin: origin, Source: p.at, Cells: CellsOf(left, right)}
	r.guards, _ = guardsOf(r.Cells)
	if origin == written {
		scope := p.sharedScope(r.Cells)
		scope.Rules = append(scope.Rules, r)
	}
	p.rules = append(p.rules, r)
	return r
}
