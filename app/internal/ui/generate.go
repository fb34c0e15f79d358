package ui

import (
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/state/generate"
	"upsolve/internal/wording"
	"upsolve/solver"
)

func generatorToggle(l wording.Lang, m *generate.Machine) app.HTMLButton {
	return button("generator", l.Say("Generate"), m.Toggle).Aria("expanded", m.IsOpen).
		Aria("controls", "generator-form")
}

// generatorForm leaves the size and the seed in their elements.
func generatorForm(l wording.Lang, m *generate.Machine) app.UI {
	return app.Form().ID("generator-form").Class("form").Hidden(!m.IsOpen).OnSubmit(submitRecipe(m)).Body(
		shapeChoice(l, "shape", m.Problem, m.Shape, m.Choose),
		labelled(l.Say("Values"),
			app.Input().ID("size").Type("number").Required(true).Min(1).Max(m.Shape.Largest()).Value("12")),
		seedInput(l),
		app.Button().ID("generate").Class("primary").Text(l.Say("Make the test")),
		paragraph("quiet", l.Pick(m.Problem.Manual.Shapes[m.Shape.Name])),
	)
}

func shapeChoice(l wording.Lang, id string, p *solver.Problem, chosen solver.Shape, choose func(name string)) app.UI {
	var options []app.UI
	for _, shape := range p.Shapes {
		options = append(options, option(shape.Name, l.Title(p, shape.Name), shape.Name == chosen.Name))
	}
	return labelled(l.Say("Shape"), choice(id, options, choose))
}

// submitRecipe runs only for a form that the browser has found valid.
func submitRecipe(m *generate.Machine) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		e.PreventDefault()
		m.Submit(browser.Element("size").Get("valueAsNumber").Int(), typedSeed())
	}
}

func seedInput(l wording.Lang) app.UI {
	return labelled(l.Say("Seed"),
		app.Input().ID("seed").Type("number").Min(0).Max("4294967295").Placeholder(l.Say("any")))
}

// typedSeed is a random one if the box is empty.
func typedSeed() uint32 {
	seed, err := strconv.ParseFloat(browser.Element("seed").Get("value").String(), 64)
	if err != nil {
		return rand.Uint32N(100_000)
	}
	return uint32(seed)
}

// recipeView names the generated test in the input, so that it can be made again.
func recipeView(m *generate.Machine) app.UI {
	recipe, isGenerated := m.Recipe()
	return app.Div().ID("recipe").Body(when(isGenerated, func() app.UI {
		return app.P().Class("message note").Body(app.Code().Text(wording.GenCall(m.Problem, &recipe)))
	}))
}
