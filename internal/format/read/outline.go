package read

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/format/model"
	"upsolve/internal/format/syntax"
	"upsolve/internal/outline"
)

// How much of an input an outline has.
const (
	mostSections, mostPlaces, mostGridRows = 7, 40, 20
	mostVertices, mostEdges                = 30, 60
)

// Outline names the input's values, and tells its graphs and grids.
func (in *Input) Outline() outline.Outline {
	o := outliner{Format: in.Format, cursor: NewCursor(in.Format, in.Root, &model.Budget{Limit: model.MaxWork})}
	o.addSection(in.Root, 0, nil)
	return o.Outline
}

type outliner struct {
	outline.Outline
	*model.Format
	cursor *Cursor
}

// textAt is "" for a value that the row lacks.
func textAt(t *Table, row int, c *model.Cell) string {
	switch place := t.Place(row, c); {
	case t.Marks[place] == 0:
		return ""
	case c.Kind == model.ChoiceCell:
		return syntax.Shown(c.Alternatives[t.Numbers[place]].Items[0].Literal)
	case c.IsWord():
		return strings.ReplaceAll(syntax.Shown(t.Words[place]), " ", "␣") // a page would merge or drop spaces
	case c.IsReal():
		return string(appendReal(nil, Spot{t, c, place}))
	default:
		return strconv.FormatInt(t.Numbers[place], 10)
	}
}

// shownName is "" for the kind of a line.
func shownName(c *model.Cell) string {
	if c.Kind == model.ChoiceCell {
		return ""
	}
	return c.Name
}

func (o *outliner) addSection(t *Table, row int, place []int) {
	o.cursor.Rows[t.List.ID] = row
	section := outline.Section{Place: place}
	for _, c := range t.List.Columns {
		if t.Marks[t.Place(row, c)] != 0 {
			section.Values = append(section.Values, outline.Value{Name: shownName(c), Text: textAt(t, row, c)})
		}
	}
	var cases []*Table
	for _, l := range t.List.Lists {
		switch inner := *t.Inner(row, l); {
		case inner == nil || len(l.Columns)+len(l.Lists) == 0:
		case len(l.Lists) == 0:
			section.Figures = append(section.Figures, o.figureOf(inner))
		case len(l.Columns) == 0 && len(l.Lists) == 1 && l.Lists[0].IsArray && len(l.Lists[0].Columns) == 1:
			section.Figures = append(section.Figures, matrixOf(inner))
		default:
			cases = append(cases, inner)
		}
	}
	o.Sections = append(o.Sections, section)
	for _, inner := range cases {
		o.cursor.enter(inner.List)
		for i := range inner.Rows {
			if len(o.Sections) == mostSections {
				o.Omitted += inner.Rows - i
				break
			}
			o.addSection(inner, i, append(slices.Clone(place), i+1))
		}
	}
}

func column(t *Table, c *model.Cell) (texts []string) {
	for row := range min(t.Rows, mostPlaces) {
		texts = append(texts, textAt(t, row, c))
	}
	return texts
}

func matrixOf(t *Table) outline.Figure {
	array := t.List.Lists[0]
	figure := outline.Figure{Name: array.Columns[0].Name, Height: t.Rows}
	for row := range min(t.Rows, mostGridRows) {
		values := *t.Inner(row, array)
		figure.Width = max(figure.Width, values.Rows)
		figure.Cells = append(figure.Cells, column(values, array.Columns[0]))
	}
	return figure
}

func (o *outliner) figureOf(t *Table) outline.Figure {
	if isGrid(t) {
		return gridOf(t)
	}
	figure := outline.Figure{Height: len(t.List.Columns), Width: t.Rows, Graph: o.graphOf(t)}
	for _, c := range t.List.Columns {
		figure.RowNames, figure.Cells = append(figure.RowNames, shownName(c)), append(figure.Cells, column(t, c))
	}
	figure.Name = strings.TrimSpace(strings.Join(figure.RowNames, " "))
	return figure
}

// isGrid reports whether the list is words alone on their lines, whose pattern gives them one length.
func isGrid(t *Table) bool {
	if t.List.IsArray || len(t.List.Columns) != 1 || t.List.Columns[0].Kind != model.WordCell {
		return false
	}
	p := t.List.Columns[0].Pattern
	return p.Kind == model.RepeatPattern && p.Least == p.Most
}

func gridOf(t *Table) outline.Figure {
	figure := outline.Figure{Name: t.List.Columns[0].Name, Height: t.Rows}
	for _, word := range t.Words[:min(t.Rows, mostGridRows)] {
		figure.Width = max(figure.Width, utf8.RuneCountInString(word))
		letters := strings.SplitN(word, "", mostPlaces+1)
		figure.Cells = append(figure.Cells, letters[:min(len(letters), mostPlaces)])
	}
	return figure
}

// graphOf returns nil for a list that is no graph, or too large a one.
func (o *outliner) graphOf(t *Table) *outline.Graph {
	from, to, vertices := o.endsOf(t)
	if from == nil || t.Rows > mostEdges {
		return nil
	}
	endsAt := func(row int) (int64, int64) {
		if to == nil { // the row's own vertex comes after the root
			return t.Numbers[t.Place(row, from)], vertices[0] + int64(row) + 1
		}
		return t.Numbers[t.Place(row, from)], t.Numbers[t.Place(row, to)]
	}
	for row := range t.Rows {
		u, v := endsAt(row)
		vertices = append(vertices, u, v)
	}
	vertices = slices.Compact(slices.Sorted(slices.Values(vertices)))
	if len(vertices) == 0 || len(vertices) > mostVertices {
		return nil
	}
	graph := &outline.Graph{IsDirected: from.Is(model.Acyclic)}
	for _, vertex := range vertices {
		graph.Vertices = append(graph.Vertices, strconv.FormatInt(vertex, 10))
	}
	for row := range t.Rows {
		var others []string
		for _, c := range t.List.Columns {
			if c != from && c != to {
				others = append(others, textAt(t, row, c))
			}
		}
		u, v := endsAt(row)
		edge := outline.Edge{From: slices.Index(vertices, u), To: slices.Index(vertices, v)}
		edge.Label = strings.Join(others, " ")
		graph.Edges = append(graph.Edges, edge)
	}
	return graph
}

// endsOf finds the ends of the edges: those of a property, a list of parents, or the usual u and v.
// It also gives the vertices that are known to be there, with edges or not.
func (o *outliner) endsOf(t *Table) (from, to *model.Cell, vertices []int64) {
	l := t.List
	if slices.ContainsFunc(l.Columns, func(c *model.Cell) bool { return c.Kind == model.ChoiceCell }) {
		return nil, nil, nil
	}
	for _, pr := range l.Properties {
		if pr.Kind.IsOfEdges() {
			from, to = pr.Cells[0], pr.Cells[1]
			if pr.From == to {
				from, to = to, from
			}
			return from, to, o.verticesBetween(pr.FirstVertex, pr.LastVertex)
		}
	}
	for _, r := range l.Rules {
		c := r.Left.Cell
		if c != nil && c.List == l && c.IsInteger() && r.Right.Cell == l.Index && r.Relation <= model.NotAbove {
			root := map[model.Relation]int64{model.Below: 0, model.NotAbove: 1}[r.Relation]
			if o.Domains[c.ID].Low.Clamped() == root {
				return c, nil, []int64{root}
			}
		}
	}
	if len(l.Columns) > 1 && strings.EqualFold(l.Columns[0].Name+" "+l.Columns[1].Name, "u v") && !l.HasWords {
		if u, v := l.Columns[0], l.Columns[1]; !u.IsReal() && !v.IsReal() {
			return u, v, o.verticesBetween(u.LowerBound(), v.UpperBound())
		}
	}
	return nil, nil, nil
}

// verticesBetween returns none if an end isn't known, or if there are too many to draw.
func (o *outliner) verticesBetween(firstVertex, lastVertex *model.Expr) (vertices []int64) {
	if firstVertex == nil || lastVertex == nil {
		return nil
	}
	first, _ := o.cursor.Eval(firstVertex)
	last, _ := o.cursor.Eval(lastVertex)
	if count := last.Sub(first).Clamped(); count < mostVertices {
		for i := range count + 1 {
			vertices = append(vertices, first.Clamped()+i)
		}
	}
	return vertices
}
