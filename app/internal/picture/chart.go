package picture

import (
	"math"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/speed"
	"upsolve/internal/wording"
)

// The plot's edges, and the powers of ten at them.
const (
	plotLeft, plotRight, plotTop, plotBottom = 58.0, width - 10, 40.0, 250.0
	leastTime, mostTime                      = 1, 10 // nanoseconds
)

// sizeAxis is the power of ten at the right edge. The left is at 10.
type sizeAxis float64

func (most sizeAxis) x(n float64) float64 {
	return plotLeft + (plotRight-plotLeft)*max(math.Log10(n)-1, 0)/(float64(most)-1)
}

func plotY(d time.Duration) float64 {
	return plotBottom - (plotBottom-plotTop)*min(max(math.Log10(float64(d))-leastTime, 0)/(mostTime-leastTime), 1)
}

// Lines differ by their marks and dashes as well as by colour.
var marks = [...]string{"m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z", "m0-4.5 4.5 4.5-4.5 4.5-4.5-4.5z"}

// Chart plots time against n, both on logarithmic axes.
func Chart(l wording.Lang, sizes []int, lines []speed.Series, limit time.Duration) app.UI {
	axis := sizeAxis(2.15)
	for _, n := range sizes {
		axis = max(axis, sizeAxis(math.Log10(float64(n))+0.15))
	}
	shapes := append(axes(l, axis),
		path("limit", "M"+point(plotLeft, plotY(limit))+"H"+number(plotRight)),
		label("note start", plotLeft+4, plotY(limit)-4, l.Say("the judge's limit, {0}", l.Duration(limit))),
	)
	for i, series := range lines {
		legend, mark := spot{20 + float64(i%2)*150, 9 + float64(i/2)*15}, marks[i%len(marks)]
		line, points := "M"+point(legend.x, legend.y)+"h28", "M"+point(legend.x+14, legend.y)+mark
		pen := "M"
		for j, each := range series.Times {
			place := point(axis.x(float64(sizes[j])), plotY(each))
			line, pen = line+pen+place, "L"
			points += "M" + place + mark
		}
		parts := []shape{path("line", line), path("marks", points), label("note start", legend.x+33, legend.y+4, series.Name)}
		if series.IsDropped {
			parts = append(parts, path("dropped", "M"+point(axis.x(float64(sizes[len(series.Times)])), plotY(series.Limit))+"m-4-4 8 8m0-8-8 8"))
		}
		shapes = append(shapes, group("series series-"+strconv.Itoa(i%len(marks)), parts...))
	}
	return drawing(l, l.Say("Time against n"),
		l.Say("Both axes are logarithmic; × is where one was too slow"), plotBottom+36, shapes)
}

func axes(l wording.Lang, axis sizeAxis) []shape {
	lines := ""
	shapes := []shape{
		label("note", (plotLeft+plotRight)/2, plotBottom+31, "n"),
		element("text", "note", shape(l.Say("time")), "transform",
			"translate("+point(9, (plotTop+plotBottom)/2+12)+") rotate(-90)"),
	}
	for power := 1; sizeAxis(power) < axis; power += 1 + int(axis)/7 {
		x, name := axis.x(math.Pow10(power)), strconv.Itoa(int(math.Pow10(power)))
		if axis > 6 {
			name = "1e" + strconv.Itoa(power)
		}
		lines += "M" + point(x, plotTop) + "V" + number(plotBottom)
		shapes = append(shapes, label("note", x, plotBottom+14, name))
	}
	for d := 10 * time.Nanosecond; d <= 10*time.Second; d *= 10 {
		lines += "M" + point(plotLeft, plotY(d)) + "H" + number(plotRight)
		shapes = append(shapes, label("note end", plotLeft-4, plotY(d)+3.5, l.Duration(d)))
	}
	return append(shapes, path("gridlines", lines))
}
