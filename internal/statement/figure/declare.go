package figure

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/syntax"
	"upsolve/internal/pattern"
	"upsolve/internal/statement/document"
	"upsolve/internal/statement/formula"
	"upsolve/internal/statement/reading"
)

// turning says which runs are read against their look: as a word if they have spaces, and as an array if not.
type turning int

const (
	asDrawn turning = iota
	inTables
	inLists
)

// declarer turns lines into a layout.
type declarer struct {
	reading.Reading
	turned   turning
	shared   []*reading.Name // by the lines of the present choice
	isFailed bool

	differsByKind map[string]bool
}

func declare(lines []line, turned turning, differsByKind map[string]bool) (r reading.Reading, isRead bool) {
	d := &declarer{turned: turned, differsByKind: differsByKind}
	d.Sources = map[syntax.Line]document.Sentence{}
	d.Layout = d.block(lines, nil)
	// What is said of x_i holds for x_1 and x_2, unless there is an x as well.
	isTaken := map[string]bool{}
	for _, name := range d.Names {
		isTaken[name.Symbols[0]] = true
	}
	for _, name := range d.Names {
		if base, _, _ := strings.Cut(name.Symbols[0], "_"); !isTaken[base] {
			name.Symbols = append(name.Symbols, base)
		}
	}
	return d.Reading, !d.isFailed
}

// block takes the lines with the repeats around them, the outermost first.
func (d *declarer) block(lines []line, within []*span) (layout []syntax.Line) {
	for _, l := range lines {
		var written syntax.Line
		switch {
		case l.isChoice:
			written = d.choice(l, within)
		case l.rows != nil:
			repeat := &syntax.Repeat{}
			if len(within) == 0 && len(lines) == 1 && pattern.Matches(`^\pL$`, l.rows.last) { // nothing gives the count
				count := d.item(item{Symbol: formula.Symbol{Base: l.rows.last}}, nil).(*syntax.Value)
				repeat.Count, repeat.Until = syntax.Ident(count.Name), &syntax.Until{}
			} else {
				repeat.Count = d.count(l.rows)
			}
			repeat.Body = d.block(l.body, append(slices.Clip(within), l.rows))
			written = repeat
		default:
			row := &syntax.Row{}
			for _, it := range l.items {
				row.Items = append(row.Items, d.item(it, within))
			}
			written = row
		}
		d.Sources[written], layout = l.source, append(layout, written)
	}
	return layout
}

func (d *declarer) choice(l line, within []*span) *syntax.OneOf {
	oneOf, start := &syntax.OneOf{}, len(d.Names)
	for _, kind := range l.body {
		oneOf.Body = append(oneOf.Body, d.block([]line{kind}, within)...)
		d.shared = d.Names[start:]
	}
	d.shared = nil
	return oneOf
}

func (d *declarer) item(it item, within []*span) syntax.Item {
	if it.isLiteral {
		_, err := strconv.Atoi(it.Base)
		return &syntax.Literal{Text: it.Base, IsQuoted: err != nil}
	}
	value, name := &syntax.Value{}, &reading.Name{Symbols: []string{it.symbol()}, Depth: len(within)}
	lists := within
	if it.run != nil {
		isTurned := d.turned == inTables && len(it.Subscripts) > 1 || d.turned == inLists && len(it.Subscripts) == 1
		if it.IsJoined != isTurned {
			name.Kind, name.Length = reading.Word, d.count(it.run)
		} else {
			value.Count, name.Depth, lists = d.count(it.run), name.Depth+1, []*span{it.run}
		}
	}
	if len(lists) > 0 && lists[len(lists)-1].growth == 0 {
		if first, err := strconv.Atoi(lists[len(lists)-1].first); err == nil && first != 1 {
			name.First = &first
		}
	}
	isSame := func(n *reading.Name) bool { return n.Symbols[0] == name.Symbols[0] && n.Depth == name.Depth }
	if i := slices.IndexFunc(d.shared, isSame); i >= 0 && !d.differsByKind[it.Base] {
		name = d.shared[i]
	} else {
		name.Text = d.freeName(it.Name())
		d.Names = append(d.Names, name)
	}
	value.Name = name.Text
	return value
}

// symbol is how formulas write the item: "A" for A_{i,j}, "x_1" for a single value, and "x_i,1" for a row's first x.
func (it item) symbol() string {
	s := formula.Symbol{Base: it.Base}
	for i, subscript := range it.Subscripts {
		if subscript != "" {
			s.Subscripts = append(s.Subscripts, slices.Repeat([]string{"i"}, i-len(s.Subscripts))...)
			s.Subscripts = append(s.Subscripts, subscript)
		}
	}
	return s.String()
}

func (d *declarer) freeName(wanted string) string {
	name := wanted
	for n := 2; slices.ContainsFunc(d.Names, func(other *reading.Name) bool { return other.Text == name }); n++ {
		name = wanted + strconv.Itoa(n)
	}
	return name
}

// count returns the length of a list.
func (d *declarer) count(s *span) syntax.Expr {
	last := reading.Count(d.Names, s.last)
	first, err := strconv.ParseInt(s.first, 10, 32)
	if last == nil || err != nil {
		d.isFailed = true
		return nil
	}
	index := syntax.Ident("index")
	switch s.growth {
	case 1:
		return index
	case -1:
		return &syntax.Binary{Left: syntax.Plus(last, 2-first), Op: "-", Right: index}
	default:
		return syntax.Plus(last, 1-first)
	}
}
