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
	plotLeft, plotRight, plotTop, plotBottom = 58.0, width - 10, 26.0, 236.0
	leastSize, mostSize                      = 1, 5.45 // values
	leastTime, mostTime                      = 1, 10   // nanoseconds
)

func plotX(n float64) float64 {
	return plotLeft + (plotRight-plotLeft)*(math.Log10(n)-leastSize)/(mostSize-leastSize)
}

func plotY(d time.Duration) float64 {
	return plotBottom - (plotBottom-plotTop)*max(math.Log10(float64(d))-leastTime, 0)/(mostTime-leastTime)
}

// Methods differ by their marks and dashes as well as by colour.
var marks = [...]string{"m-3.5 0a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0", "m-3-3h6v6h-6z", "m0-4 4 7h-8z"}

// Chart plots time against the number of values, both on logarithmic axes.
func Chart(l wording.Lang, sizes []int, methods []speed.Series, limit time.Duration) app.UI {
	shapes := append(axes(l),
		path("limit", "M"+point(plotLeft, plotY(limit))+"H"+number(plotRight)),
		label("note start", plotLeft+4, plotY(limit)-4, l.Say("the judge's limit, {0}", "лимит жюри, {0}", l.Duration(limit))),
	)
	for i, method := range methods {
		legendX, mark := 20+float64(i)*104, marks[i%len(marks)]
		line, points := "M"+point(legendX, 9)+"h28", "M"+point(legendX+14, 9)+mark
		pen := "M"
		for j, each := range method.Times {
			place := point(plotX(float64(sizes[j])), plotY(each))
			line, pen = line+pen+place, "L"
			points += "M" + place + mark
		}
		series := []shape{path("line", line), path("marks", points), label("note start", legendX+33, 13, method.Name)}
		if method.IsDropped {
			series = append(series, path("dropped", "M"+point(plotX(float64(sizes[len(method.Times)])), plotY(limit))+"m-4-4 8 8m0-8-8 8"))
		}
		shapes = append(shapes, group("series series-"+strconv.Itoa(i%len(marks)), series...))
	}
	return drawing(l.Say("Time against n", "Время в зависимости от n"),
		l.Say("Both axes are logarithmic; × is where a method was dropped", "Обе оси логарифмические; × — здесь метод снят с замеров"), plotBottom+36, shapes)
}

func axes(l wording.Lang) []shape {
	lines := ""
	shapes := []shape{
		label("note", (plotLeft+plotRight)/2, plotBottom+31, l.Say("n, the number of values", "n, число значений")),
		element("text", "note", shape(l.Say("time to solve", "время решения")), "transform", "translate("+point(10, (plotTop+plotBottom)/2)+") rotate(-90)"),
	}
	for n := 10; math.Log10(float64(n)) < mostSize; n *= 10 {
		x := plotX(float64(n))
		lines += "M" + point(x, plotTop) + "V" + number(plotBottom)
		shapes = append(shapes, label("note", x, plotBottom+14, strconv.Itoa(n)))
	}
	for d := 10 * time.Nanosecond; d <= 10*time.Second; d *= 10 {
		lines += "M" + point(plotLeft, plotY(d)) + "H" + number(plotRight)
		shapes = append(shapes, label("note end", plotLeft-4, plotY(d)+3.5, l.Duration(d)))
	}
	return append(shapes, path("gridlines", lines))
}
