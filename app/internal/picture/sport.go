package picture

import (
	"math"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
	"upsolve/solver/sport"
)

func drawSport(l wording.Lang, s sport.Scene, differs int) []app.UI {
	return []app.UI{ring(l, s), leg(l, s), totals(l, s, differs)}
}

// track is the geometry of the ring. Tree 0 is at the top, and the run goes clockwise.
type track struct {
	trees  int
	radius float64
}

func (t track) height() float64 { return 2*t.radius + 66 }

// at gives the point at a distance outside the trees, for a position that may lie between two.
func (t track) at(position, outwards float64) (x, y float64) {
	sin, cos := math.Sincos(2 * math.Pi * position / float64(t.trees))
	return width/2 + (t.radius+outwards)*sin, t.height()/2 + 4 - (t.radius+outwards)*cos
}

// arc draws a leg inside the trees, with an arrowhead. It is drawn in thirds, so that a whole lap shows.
func (t track) arc(start, length int) shape {
	const inside = -22.0
	margin := max(0.35, float64(t.trees)/200) // the shortest leg of the longest ring is still visible
	from, to := float64(start)-margin, float64(start+length-1)+margin
	bend := "A" + point(t.radius+inside, t.radius+inside) + " 0 0 1 "
	barb := to - 8/(2*math.Pi*(t.radius+inside))*float64(t.trees)
	return path("leg", "M"+point(t.at(from, inside))+bend+point(t.at((2*from+to)/3, inside))+bend+point(t.at((from+2*to)/3, inside))+bend+point(t.at(to, inside))+
		"M"+point(t.at(barb, inside-5))+"L"+point(t.at(to, inside))+"L"+point(t.at(barb, inside+5)))
}

func ring(l wording.Lang, s sport.Scene) app.UI {
	t := track{trees: s.Trees, radius: 90}
	treeRadius := 13.0
	if len(s.Ring) > 18 {
		t.radius, treeRadius = 138, 10
	}
	centreY := t.height()/2 + 4
	shapes := []shape{
		circle("track", width/2, centreY, t.radius),
		label("note", width/2, centreY-t.radius-17, l.Say("tree 1")),
		label("value", width/2, centreY-2, l.Say("{0} of {1}", s.Done, s.Legs)),
		label("note", width/2, centreY+14, l.Say("legs run")),
	}
	for i, kind := range s.Ring {
		class := ""
		if place := (i - s.Start + s.Trees) % s.Trees; place < len(s.Leg) {
			class = "passed" + classIf(s.Leg[place].IsFirst, "hit current")
		}
		x, y := t.at(float64(i), 0)
		shapes = append(shapes, group("cell "+class,
			circle("", x, y, treeRadius),
			label("value"+classIf(treeRadius < 13, "tight"), x, y+4.2, strconv.Itoa(kind)),
		))
	}
	caption := l.Say("Trees show their types; a bold one gets a photo")
	if len(s.Ring) == 0 {
		caption = l.Say("{0} {0|tree|trees}; the arrow is this leg", s.Trees)
		shapes = append(shapes, path("axis", "M"+point(t.at(0, -8))+"L"+point(t.at(0, 12))))
	}
	if len(s.Leg) > 0 {
		shapes = append(shapes, t.arc(s.Start, s.LegLength))
	}
	return drawing(l, l.Say("The track"), caption, t.height(), shapes)
}

func leg(l wording.Lang, s sport.Scene) app.UI {
	title := l.Say("This leg")
	if len(s.Leg) == 0 {
		return grid(l, title, l.Say("None: the runner is at tree 1"), nil, 0)
	}
	var cells []cell
	for _, tree := range s.Leg {
		c := cell{index: tree.Index, text: strconv.Itoa(tree.Value), note: l.Say("repeat"), class: "future"}
		if tree.IsFirst {
			c.note, c.class = l.Say("photo"), "hit"
		}
		cells = append(cells, c)
	}
	return grid(l, title,
		l.Say("{0} {0|tree|trees} passed, {1} {1|photo|photos} sent", s.LegLength, s.Photos), cells, s.LegLength)
}

func totals(l wording.Lang, s sport.Scene, differs int) app.UI {
	isAnswer := s.Done > 0 && len(s.Leg) == 0
	var cells []cell
	for _, total := range s.Totals {
		kind := total.Index + 1
		c := cell{index: total.Index, text: strconv.Itoa(total.Value), note: strconv.Itoa(kind), isDifferent: kind == differs}
		if s.Types < 10 {
			c.note = l.Say("type {0}", kind)
		}
		c.class = classIf(isAnswer, "hit") + classIf(total.IsRaised, "hit current")
		cells = append(cells, c)
	}
	if isAnswer {
		return grid(l, l.Say("Photos in all: the answer"), l.Say("Under each, its type"), cells, s.Types)
	}
	return grid(l, l.Say("Photos so far"), l.Say("Under each, its type; a bold one just gained 1"), cells, s.Types)
}
