package format

import (
	"strings"
	"unicode"

	"upsolve/internal/ints"
	"upsolve/solver"
)

// parser builds a Format. It panics with a *Mistake, which Parse recovers.
type parser struct {
	*Format
	at     source
	tokens []token
	depth  int // of brackets

	names      map[string]*cell
	words      map[string]bool // the names that have a pattern
	totals     map[string]*cell
	subscripts map[*cell]string // in the present bound
	allNames   map[string]bool  // in the layout, those still to come too
}

var (
	patternLine  = lazyRegexp(`^(\pL[^:"<>=]*):(.*)$`)
	propertyLine = lazyRegexp(`^[^"]*[^\s"]\s+is(\s|$)`)
	boundLine    = lazyRegexp(`^(?:[^"<>=]|"[^"]*")*[<>=]`)
)

// Parse reads a format. Its error is a *Mistake.
func Parse(text []byte) (f *Format, err error) {
	if len(text) > MaxFormatBytes {
		return nil, mistakeAt(0, both.Say("a format may be at most {0} kB long", "формат не может быть длиннее {0} кБ", MaxFormatBytes>>10))
	}
	defer func() {
		switch raised := recover().(type) {
		case nil:
		case *Mistake:
			f, err = nil, raised
		default:
			panic(raised)
		}
	}()
	p := parser{Format: &Format{}, names: map[string]*cell{}, words: map[string]bool{}, totals: map[string]*cell{}, allNames: map[string]bool{}}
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
func sortLines(text string) (layout, patterns, bounds, properties []source) {
	for i, indented := range strings.Split(text, "\n") {
		indented = strings.TrimRightFunc(strings.Map(plainSpace, indented), unicode.IsSpace)
		at := source{line: i + 1, text: strings.TrimSpace(indented)}
		switch {
		case at.text == "" || at.text[0] == '#':
		case patternLine().MatchString(at.text) && !blockHead().MatchString(at.text):
			patterns = append(patterns, at)
		case boundLine().MatchString(inPlainSigns(at.text)):
			bounds = append(bounds, at)
		case propertyLine().MatchString(at.text):
			properties = append(properties, at)
		default:
			layout = append(layout, source{line: i + 1, text: indented})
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

func (p *parser) each(lines []source, parse func()) {
	for _, p.at = range lines {
		parse()
	}
}

func (p *parser) fail(cause solver.Phrase, fix ...solver.Phrase) {
	panic(mistakeAt(p.at.line, cause, fix...))
}

func (p *parser) warn(cause solver.Phrase, fix ...solver.Phrase) {
	p.Warnings = append(p.Warnings, mistakeAt(p.at.line, cause, fix...))
}

func (p *parser) newCell(kind cellKind, name string, l *list, guards []guard) *cell {
	if len(p.cells) == maxCells {
		p.fail(both.Say("the format has too many names, lists and sums: the limit is {0}", "в формате слишком много имён, списков и сумм: предел — {0}", maxCells))
	}
	c := &cell{id: len(p.cells), line: p.at.line, kind: kind, name: name, list: l, guards: guards}
	p.cells = append(p.cells, c)
	if kind <= choiceCell {
		c.column, l.columns = len(l.columns), append(l.columns, c)
		l.hasWords = l.hasWords || kind == wordCell
	}
	return c
}

// scopeOf returns the innermost list of the cells, or nil if they lie in lists that are side by side.
func (p *parser) scopeOf(cells []*cell) *list {
	scope := p.top()
	for _, c := range cells {
		if scope.holds(c.list) {
			scope = c.list
		} else if !c.list.holds(scope) {
			return nil
		}
	}
	return scope
}

func (p *parser) sharedScope(cells []*cell) *list {
	scope := p.scopeOf(cells)
	if _, canHold := guardsOf(cells); scope == nil || !canHold {
		p.fail(both.Say("these are never in one row: {0}", "эти имена не бывают в одной строке: {0}", namesOf(cells)),
			both.Say("To compare whole lists, use min, max or sum", "Чтобы сравнить списки целиком, возьмите min, max или sum"))
	}
	return scope
}

// guardsOf returns what must hold for all the cells to exist.
func guardsOf(cells []*cell) (guards []guard, canHold bool) {
	canHold = true
	place := map[*cell]int{}
	for _, c := range cells {
		for _, g := range c.guards {
			i, isKnown := place[g.cell]
			if !isKnown {
				place[g.cell], guards = len(guards), append(guards, g)
			} else if guards[i].lines &= g.lines; g.cell.kind == choiceCell && guards[i].lines == 0 {
				canHold = false
			}
		}
	}
	return guards, canHold
}

func namesOf(cells []*cell) string {
	names := make([]string, len(cells))
	for i, c := range cells {
		names[i] = c.name
	}
	return shown(strings.Join(names, ", "))
}

func (p *parser) addRule(left *expr, relation relation, right *expr, origin origin) *rule {
	if len(p.rules) == maxRules {
		p.fail(both.Say("the format comes to more than {0} comparisons", "в формате выходит больше {0} сравнений", maxRules))
	}
	r := &rule{id: len(p.rules), left: left, relation: relation, right: right, origin: origin, source: p.at, cells: cellsOf(left, right)}
	r.guards, _ = guardsOf(r.cells)
	if origin == written {
		scope := p.sharedScope(r.cells)
		scope.rules = append(scope.rules, r)
	}
	p.rules = append(p.rules, r)
	return r
}
