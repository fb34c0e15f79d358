package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"upsolve/internal/outline"
)

// How much of an input an outline has.
const (
	mostSections, mostPlaces, mostGridRows = 7, 40, 20
	mostVertices, mostEdges                = 30, 60
)

// Outline names the input's values, and tells its graphs and grids.
func (in *Input) Outline() outline.Outline {
	o := outliner{Format: in.format, cursor: in.format.newCursor(in.root, &effort{allowed: mostWork}), kinds: map[*cell][]*line{}}
	o.noteKinds(in.format.layout)
	o.addSection(in.root, 0, nil)
	return o.Outline
}

type outliner struct {
	outline.Outline
	*Format
	cursor *cursor
	kinds  map[*cell][]*line // of each "one of"
}

func (o *outliner) noteKinds(block []*line) {
	for _, l := range block {
		if l.choice != nil {
			o.kinds[l.choice] = l.block
		}
		o.noteKinds(l.block)
	}
}

// textAt is "" for a value that the row lacks.
func (o *outliner) textAt(t *table, row int, c *cell) string {
	switch place := t.place(row, c); {
	case t.marks[place] == 0:
		return ""
	case c.kind == choiceCell:
		return shown(o.kinds[c][t.numbers[place]].items[0].literal)
	case c.kind == wordCell:
		return shown(t.words[place])
	default:
		return strconv.FormatInt(t.numbers[place], 10)
	}
}

// shownName is "" for the kind of a line.
func (c *cell) shownName() string {
	if c.kind == choiceCell {
		return ""
	}
	return c.name
}

func (o *outliner) addSection(t *table, row int, place []int) {
	o.cursor.rows[t.list.id] = row
	section := outline.Section{Place: place}
	for _, c := range t.list.columns {
		if t.marks[t.place(row, c)] != 0 {
			section.Values = append(section.Values, outline.Value{Name: c.shownName(), Text: o.textAt(t, row, c)})
		}
	}
	var cases []*table
	for _, l := range t.list.lists {
		switch inner := *t.inner(row, l); {
		case inner == nil || len(l.columns)+len(l.lists) == 0:
		case len(l.lists) == 0:
			section.Figures = append(section.Figures, o.figureOf(inner))
		case len(l.columns) == 0 && len(l.lists) == 1 && l.lists[0].isArray && len(l.lists[0].columns) == 1:
			section.Figures = append(section.Figures, o.matrixOf(inner))
		default:
			cases = append(cases, inner)
		}
	}
	o.Sections = append(o.Sections, section)
	for _, inner := range cases {
		o.cursor.enter(inner.list)
		for i := range inner.rows {
			if len(o.Sections) == mostSections {
				o.Omitted += inner.rows - i
				break
			}
			o.addSection(inner, i, append(slices.Clone(place), i+1))
		}
	}
}

func (o *outliner) column(t *table, c *cell) (texts []string) {
	for row := range min(t.rows, mostPlaces) {
		texts = append(texts, o.textAt(t, row, c))
	}
	return texts
}

func (o *outliner) matrixOf(t *table) outline.Figure {
	array := t.list.lists[0]
	figure := outline.Figure{Name: array.columns[0].name, Height: t.rows}
	for row := range min(t.rows, mostGridRows) {
		values := *t.inner(row, array)
		figure.Width, figure.Cells = max(figure.Width, values.rows), append(figure.Cells, o.column(values, array.columns[0]))
	}
	return figure
}

func (o *outliner) figureOf(t *table) outline.Figure {
	if isGrid(t) {
		return gridOf(t)
	}
	figure := outline.Figure{Height: len(t.list.columns), Width: t.rows, Graph: o.graphOf(t)}
	for _, c := range t.list.columns {
		figure.RowNames, figure.Cells = append(figure.RowNames, c.shownName()), append(figure.Cells, o.column(t, c))
	}
	figure.Name = strings.TrimSpace(strings.Join(figure.RowNames, " "))
	return figure
}

// isGrid reports whether the list is words alone on their lines, whose pattern gives them one length.
func isGrid(t *table) bool {
	if t.list.isArray || len(t.list.columns) != 1 || t.list.columns[0].kind != wordCell {
		return false
	}
	p := t.list.columns[0].pattern
	for p.kind != repeatPattern && len(p.parts) == 1 {
		p = p.parts[0]
	}
	return p.kind == repeatPattern && p.least == p.most
}

func gridOf(t *table) outline.Figure {
	figure := outline.Figure{Name: t.list.columns[0].name, Height: t.rows}
	for _, word := range t.words[:min(t.rows, mostGridRows)] {
		figure.Width = max(figure.Width, utf8.RuneCountInString(word))
		letters := strings.SplitN(word, "", mostPlaces+1)
		figure.Cells = append(figure.Cells, letters[:min(len(letters), mostPlaces)])
	}
	return figure
}

// graphOf returns nil for a list that is no graph, or too large a one.
func (o *outliner) graphOf(t *table) *outline.Graph {
	from, to, vertices := o.endsOf(t)
	if from == nil || t.rows > mostEdges {
		return nil
	}
	endsAt := func(row int) (int64, int64) {
		if to == nil { // the row's own vertex comes after the root
			return t.numbers[t.place(row, from)], vertices[0] + int64(row) + 1
		}
		return t.numbers[t.place(row, from)], t.numbers[t.place(row, to)]
	}
	for row := range t.rows {
		u, v := endsAt(row)
		vertices = append(vertices, u, v)
	}
	vertices = slices.Compact(slices.Sorted(slices.Values(vertices)))
	if len(vertices) == 0 || len(vertices) > mostVertices {
		return nil
	}
	graph := &outline.Graph{}
	for _, vertex := range vertices {
		graph.Vertices = append(graph.Vertices, strconv.FormatInt(vertex, 10))
	}
	for row := range t.rows {
		var others []string
		for _, c := range t.list.columns {
			if c != from && c != to {
				others = append(others, o.textAt(t, row, c))
			}
		}
		u, v := endsAt(row)
		graph.Edges = append(graph.Edges, outline.Edge{From: slices.Index(vertices, u), To: slices.Index(vertices, v), Label: strings.Join(others, " ")})
	}
	return graph
}

// endsOf finds the ends of the edges: those of a property, a list of parents, or the usual u and v.
// It also gives the vertices that are known to be there, with edges or not.
func (o *outliner) endsOf(t *table) (from, to *cell, vertices []int64) {
	l := t.list
	if slices.ContainsFunc(l.columns, func(c *cell) bool { return c.kind == choiceCell }) {
		return nil, nil, nil
	}
	for _, pr := range l.properties {
		if pr.kind.isOfEdges() {
			return pr.cells[0], pr.cells[1], o.verticesBetween(pr.firstVertex, pr.lastVertex)
		}
	}
	for _, r := range l.rules {
		if c := r.left.cell; c != nil && c.list == l && c.kind == integerCell && r.right.cell == l.index && r.relation <= notAbove {
			root := map[relation]int64{below: 0, notAbove: 1}[r.relation]
			if o.domains[c.id].low.clamped() == root {
				return c, nil, []int64{root}
			}
		}
	}
	if len(l.columns) > 1 && strings.EqualFold(l.columns[0].name+" "+l.columns[1].name, "u v") && !l.hasWords {
		return l.columns[0], l.columns[1], o.verticesBetween(endOf(l.columns[0], true), endOf(l.columns[1], false))
	}
	return nil, nil, nil
}

// verticesBetween returns none if an end isn't known, or if there are too many to draw.
func (o *outliner) verticesBetween(firstVertex, lastVertex *expr) []int64 {
	if firstVertex == nil || lastVertex == nil {
		return nil
	}
	first, _ := o.cursor.eval(firstVertex)
	last, _ := o.cursor.eval(lastVertex)
	if count := last.sub(first).clamped(); count >= 0 && count < mostVertices {
		return consecutive(first.clamped(), count+1)
	}
	return nil
}
