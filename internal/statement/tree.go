package statement

import (
	"slices"
	"strconv"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
)

// eachExpr visits every node of the expressions in some lines, the inner ones first, and may replace it.
func eachExpr(lines []syntax.Line, visit func(*syntax.Expr)) {
	w := walker(visit)
	syntax.Walk(lines, func(l syntax.Line, _ int) {
		switch l := l.(type) {
		case *syntax.Row:
			for _, v := range valuesIn(l) {
				w.expr(&v.Count)
			}
		case *syntax.Repeat:
			w.expr(&l.Count)
		case *syntax.Words:
			w.names(l.Names)
			w.pattern(l.Pattern)
		case *syntax.Property:
			w.names(l.Names)
		case *syntax.Bound:
			for _, chain := range l.Chains {
				for _, group := range chain.Groups {
					w.all(group)
				}
			}
		}
	})
}

type walker func(*syntax.Expr)

func (visit walker) expr(at *syntax.Expr) {
	switch e := (*at).(type) {
	case nil:
		return
	case *syntax.Negation:
		visit.expr(&e.Of)
	case *syntax.Brackets:
		visit.expr(&e.Of)
	case *syntax.Binary:
		visit.expr(&e.Left)
		visit.expr(&e.Right)
	case *syntax.Call:
		visit.all(e.Args)
	}
	visit(at)
}

func (visit walker) all(terms []syntax.Expr) {
	for i := range terms {
		visit.expr(&terms[i])
	}
}

func (visit walker) names(names []*syntax.Name) {
	for _, name := range names {
		visit(new(syntax.Expr(name)))
	}
}

func (visit walker) pattern(p syntax.Pattern) {
	var parts []syntax.Pattern
	switch p := p.(type) {
	case syntax.Sequence:
		parts = p
	case syntax.Choice:
		parts = p
	case *syntax.Group:
		parts = append(parts, p.Of)
	case *syntax.Repeated:
		parts = append(parts, p.Of)
		visit.expr(&p.Least)
		visit.expr(&p.Most)
	}
	for _, part := range parts {
		visit.pattern(part)
	}
}

func valuesIn(row *syntax.Row) (values []*syntax.Value) {
	for _, item := range row.Items {
		if v, isValue := item.(*syntax.Value); isValue {
			values = append(values, v)
		}
	}
	return values
}

// usedIn returns the names in the lines' expressions. Those of a layout are the names that its counts use.
func usedIn(lines ...syntax.Line) (names []string) {
	eachExpr(lines, func(e *syntax.Expr) {
		if name, isName := (*e).(*syntax.Name); isName {
			names = append(names, name.Text)
		}
	})
	return names
}

// givenIn returns the names of the values that an input has.
func givenIn(layout []syntax.Line) (names []string) {
	syntax.Walk(layout, func(l syntax.Line, _ int) {
		if row, isRow := l.(*syntax.Row); isRow {
			for _, v := range valuesIn(row) {
				names = append(names, v.Name)
			}
		}
	})
	return names
}

// declaredIn returns a layout's names, with those of the counts that the input lacks.
func declaredIn(layout []syntax.Line) (names []string) {
	add := func(name string, isDeclared bool) {
		if isDeclared && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	syntax.Walk(layout, func(l syntax.Line, _ int) {
		switch l := l.(type) {
		case *syntax.Repeat:
			add(syntax.ExprString(l.Count), l.Until != nil)
		case *syntax.Row:
			for _, v := range valuesIn(l) {
				add(syntax.ExprString(v.Count), v.Until != nil)
				add(v.Name, true)
			}
		}
	})
	return names
}

// spellOutFlatPowers writes 105 as 100+5, which a format doesn't take for 10^5 without its exponent.
func spellOutFlatPowers(lines ...syntax.Line) {
	eachExpr(lines, func(e *syntax.Expr) {
		if number, isNumber := (*e).(*syntax.Number); isNumber && pattern.Matches(`^10([3-9]|1[0-8])$`, number.Text) {
			n, _ := strconv.ParseInt(number.Text, 10, 64)
			*e = &syntax.Binary{Left: syntax.Int(n - n%100), Op: "+", Right: syntax.Int(n % 100)}
		}
	})
}
