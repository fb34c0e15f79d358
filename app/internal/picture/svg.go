package picture

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

// Every panel is this wide, which fits a phone unscaled; a wider screen puts panels side by side.
const width = 324.0

// element makes an SVG element from pairs of an attribute's name and value. Looks come from classes
// alone, because the content security policy forbids style attributes.
func element(tag, class string, attributes ...any) app.HTMLElem {
	e := app.Elem(tag).XMLNS("http://www.w3.org/2000/svg").Class(class)
	for i := 0; i < len(attributes); i += 2 {
		if value, isFloat := attributes[i+1].(float64); isFloat {
			attributes[i+1] = number(value)
		}
		e = e.Attr(attributes[i].(string), attributes[i+1])
	}
	return e
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

func point(x, y float64) string { return number(x) + " " + number(y) }

func label(class string, x, y float64, text string) app.UI {
	return element("text", class, "x", x, "y", y).Text(text)
}

func rectangle(class string, x, y, w, h float64) app.UI {
	return element("rect", class, "x", x, "y", y, "width", w, "height", h, "rx", 3)
}

func path(class, commands string) app.UI { return element("path", class, "d", commands) }

// drawing is an SVG picture with a title and a line under the title.
func drawing(title, caption string, height float64, shapes []app.UI) app.UI {
	return app.Figure().Body(
		app.FigCaption().Body(app.H3().Text(title), app.P().Class("quiet").Text(caption)),
		element("svg", "", "viewBox", "0 0 "+point(width, height), "role", "img", "aria-label", title+". "+caption).Body(shapes...),
	)
}

func classIf(condition bool, class string) string {
	if condition {
		return " " + class
	}
	return ""
}
