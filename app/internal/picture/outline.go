package picture

import (
	"math"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/outline"
	"upsolve/internal/wording"
)

// Outline draws an input of a user's own problem. It renders again only when one of its fields changes.
type Outline struct {
	app.Compo
	Lang  wording.Lang
	Input *outline.Outline
}

// Render shows each section's values, and then its lists.
func (o *Outline) Render() app.UI {
	l := o.Lang
	var sections []app.UI
	for _, section := range o.Input.Sections {
		var values, place []string
		for _, value := range section.Values {
			values = append(values, strings.TrimPrefix(value.Name+" = "+value.Text, " = "))
		}
		for _, number := range section.Place {
			place = append(place, strconv.Itoa(number))
		}
		parts := []app.UI{app.P().Body(
			app.Strong().Hidden(place == nil).Text(l.Say("No. {0}: ", strings.Join(place, "."))), app.Code().
				Text(strings.Join(values, ", ")))}
		for _, figure := range section.Figures {
			parts = append(parts, drawFigure(l, &figure)...)
		}
		sections = append(sections, app.Div().Class("section").Body(parts...))
	}
	omitted := app.P().Class("quiet").Hidden(o.Input.Omitted == 0).Text(l.Say("And {0} more.", o.Input.Omitted))
	return app.Div().Class("outline").Body(append(sections, omitted)...)
}

func drawFigure(l wording.Lang, f *outline.Figure) (parts []app.UI) {
	size := l.Say("{0} × {1}", f.Height, f.Width)
	if f.RowNames != nil {
		size = l.Say("length {0}", f.Width)
	}
	rows, width := []app.UI{nil}, 0
	for i, texts := range f.Cells {
		name := strconv.Itoa(i + 1)
		if f.RowNames != nil {
			name = f.RowNames[i]
		}
		cells := []app.UI{app.Th().Scope("row").Text(name)}
		for _, text := range texts {
			cells = append(cells, app.Td().Class(classIf(f.RowNames == nil && (text == "#" || text == "*"), "filled")).Text(text))
		}
		rows, width = append(rows, app.Tr().Body(cells...)), max(width, len(texts))
	}
	places := []app.UI{app.Td()}
	for place := range width {
		places = append(places, app.Th().Scope("col").Text(place+1))
	}
	if rows[0] = app.Tr().Body(places...); width < f.Width || len(f.Cells) < f.Height {
		size += l.Say("; the beginning is shown")
	}
	if f.Graph != nil {
		parts = append(parts, drawGraph(l, f.Name, f.Graph))
	}
	return append(parts, app.Figure().Body(
		captionOf(l, f.Name, size),
		app.Div().Class("cells").TabIndex(0).Role("group").Aria("label", f.Name+" "+size).Body(app.Table().Body(app.TBody().Body(rows...))),
	))
}

type spot struct{ x, y float64 }

const vertexRadius, margin = 11, 24

func drawGraph(l wording.Lang, name string, g *outline.Graph) app.UI {
	spots, height := inLayers(g)
	if spots == nil {
		spots, height = inCircle(len(g.Vertices))
	}
	var lines, labels []shape
	repeats := map[[2]int]float64{}
	for _, edge := range g.Edges {
		ends := [2]int{min(edge.From, edge.To), max(edge.From, edge.To)}
		a, b := spots[ends[0]], spots[ends[1]]
		bend := 14 * repeats[ends] // so that each of several edges between two vertices shows
		repeats[ends]++
		middle := spot{a.x, a.y - vertexRadius - 4}
		if length := math.Hypot(b.x-a.x, b.y-a.y); length == 0 {
			lines = append(lines, circle("track", a.x, a.y-vertexRadius, 8))
		} else {
			across := spot{(a.y - b.y) / length * bend, (b.x - a.x) / length * bend}
			// Off the middle, where the diameters of a circle would cross.
			middle = spot{a.x*0.45 + b.x*0.55 + across.x, a.y*0.45 + b.y*0.55 + across.y}
			lines = append(lines, path("track", "M"+point(a.x, a.y)+"Q"+point(middle.x+across.x, middle.y+across.y)+" "+point(b.x, b.y)))
			if g.IsDirected {
				lines = append(lines, arrowhead(spot{middle.x + across.x, middle.y + across.y}, spots[edge.To]))
			}
		}
		labels = append(labels, label("note weight", middle.x, middle.y+3, edge.Label))
	}
	for i, s := range spots {
		lines = append(lines, group("cell passed", circle("", s.x, s.y, vertexRadius), label("value tight", s.x, s.y+4, g.Vertices[i])))
	}
	caption := l.Say("{0} {0|vertex|vertices}, {1} {1|edge|edges}", len(g.Vertices), len(g.Edges))
	return drawing(l, name, caption, height, append(lines, labels...))
}

// arrowhead touches a vertex, on the side from which its edge comes.
func arrowhead(from, vertex spot) shape {
	const length, spread = 9, 0.45
	angle := math.Atan2(from.y-vertex.y, from.x-vertex.x)
	tip := spot{vertex.x + vertexRadius*math.Cos(angle), vertex.y + vertexRadius*math.Sin(angle)}
	barb := func(turn float64) string {
		return point(tip.x+length*math.Cos(angle+turn), tip.y+length*math.Sin(angle+turn))
	}
	return path("track", "M"+barb(-spread)+"L"+point(tip.x, tip.y)+"L"+barb(spread))
}

func inCircle(count int) (spots []spot, height float64) {
	radius := min(max(float64(count)*14, 60), width/2-margin)
	for i := range count {
		sin, cos := math.Sincos(2 * math.Pi * float64(i) / float64(count))
		spots = append(spots, spot{width/2 + radius*sin, margin + radius - radius*cos})
	}
	return spots, 2 * (radius + margin)
}

// inLayers hangs each tree from its first vertex. It returns nothing for a graph with a cycle, or too many leaves for a row.
func inLayers(g *outline.Graph) (spots []spot, height float64) {
	const layer, mostLeaves = 48, 12
	spots = make([]spot, len(g.Vertices))
	leaves, trees := 0.0, 0
	var hang func(vertex int, y float64)
	hang = func(vertex int, y float64) {
		first := leaves
		spots[vertex].y, height = y, max(height, y+margin)
		for _, edge := range g.Edges {
			if other := edge.From + edge.To - vertex; (edge.From == vertex || edge.To == vertex) && spots[other].y == 0 {
				hang(other, y+layer)
			}
		}
		leaves = max(leaves, first+1)
		spots[vertex].x = (first + leaves) / 2
	}
	for vertex := range spots {
		if spots[vertex].y == 0 {
			trees++
			hang(vertex, margin)
		}
	}
	if len(g.Edges) != len(spots)-trees || leaves > mostLeaves {
		return nil, 0
	}
	for i := range spots {
		spots[i].x = width/2 + (spots[i].x-leaves/2)*min(width/leaves, 64)
	}
	return spots, height
}
