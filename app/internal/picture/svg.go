package picture

import (
	"html"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
)

// Every panel is this wide, which fits a phone unscaled; a wider screen puts panels side by side.
const width = 324.0

// shape is SVG markup. A picture reaches the DOM as one string, because element by element a
// full-size one would hold up the page for 30 ms. It holds only numbers and our own words.
type shape string

// element makes a shape from pairs of an attribute's name and its value, a string or a float64.
// Looks come from classes alone, because the content security policy forbids style attributes.
func element(tag, class string, content shape, attributes ...any) shape {
	markup := "<" + tag + ` class="` + class + `"`
	for i := 0; i < len(attributes); i += 2 {
		value, isText := attributes[i+1].(string)
		if !isText {
			value = number(attributes[i+1].(float64))
		}
		markup += " " + attributes[i].(string) + `="` + html.EscapeString(value) + `"`
	}
	return shape(markup+">") + content + shape("</"+tag+">")
}

func group(class string, shapes ...shape) shape {
	var content strings.Builder
	for _, s := range shapes {
		content.WriteString(string(s))
	}
	return element("g", class, shape(content.String()))
}

func circle(class string, x, y, radius float64) shape {
	return element("circle", class, "", "cx", x, "cy", y, "r", radius)
}

func number(value float64) string { return strconv.FormatFloat(value, 'f', 1, 64) }

func point(x, y float64) string { return number(x) + " " + number(y) }

func label(class string, x, y float64, text string) shape {
	return element("text", class, shape(html.EscapeString(text)), "x", x, "y", y)
}

func rectangle(class string, x, y, w, h float64) shape {
	return element("rect", class, "", "x", x, "y", y, "width", w, "height", h, "rx", "3")
}

func path(class, commands string) shape { return element("path", class, "", "d", commands) }

// drawing is an SVG picture with a title and a line under the title.
func drawing(l wording.Lang, title, caption string, height float64, shapes []shape) app.UI {
	return app.Figure().Body(
		captionOf(l, title, caption),
		app.Raw(string(element("svg", "", group("", shapes...), "viewBox", "0 0 "+point(width, height), "role", "img", "aria-label", title+". "+caption))),
	)
}

// captionOf has the button that web/bridge.js listens to.
func captionOf(l wording.Lang, title, caption string) app.UI {
	save := app.Button().Type("button").Class("save-picture").Text("SVG").
		Aria("label", l.Say("Save as SVG: {0}", title)).
		Title(l.Say("Save this picture"))
	return app.FigCaption().Body(save, app.H3().Text(title), app.P().Class("quiet").Text(caption))
}

func classIf(condition bool, class string) string {
	if condition {
		return " " + class
	}
	return ""
}
