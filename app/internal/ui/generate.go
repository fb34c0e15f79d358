package ui

import (
	"cmp"
	"math/rand/v2"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/app/internal/protocol"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// generator is the form that makes a test. Its size and seed live in their elements.
type generator struct {
	isOpen bool
	shape  string // empty for the problem's first
}

// generate puts a generated test in the input, and then calls done.
func (s *session) generate(recipe *solver.Recipe, done func()) {
	s.forgetAnswer()
	request := protocol.Request{Op: protocol.Generate, Problem: s.problem.ID, Recipe: *recipe}
	s.input.fetch(request, browser.Text{}, func(text browser.Text) {
		s.input.put(drafts.Generated, text, recipe.String())
		done()
	})
}

func (s *session) chosenShape(name string) solver.Shape {
	shape, _ := s.problem.Shape(cmp.Or(name, s.problem.Shapes[0].Name))
	return shape
}

func (s *session) generatorToggle() app.UI {
	return button("generator", s.Say("Generate", "Создать"), func() { s.generator.isOpen = !s.generator.isOpen }).
		Aria("expanded", s.generator.isOpen).Aria("controls", "generator-form").Disabled(app.IsServer)
}

func (s *session) generatorForm() app.UI {
	shape := s.chosenShape(s.generator.shape)
	return app.Form().ID("generator-form").Class("form").Hidden(!s.generator.isOpen).OnSubmit(s.onGenerate).Body(
		s.shapeSelect("shape", &s.generator.shape, func() {}),
		labelled(s.Say("Values", "Значений"), app.Input().ID("size").Type("number").Required(true).Min(1).Max(shape.Largest()).Value("12")),
		labelled(s.Say("Seed", "Зерно"), app.Input().ID("seed").Type("number").Min(0).Max("4294967295").Placeholder(s.Say("any", "любое"))),
		app.Button().ID("generate").Class("primary").Text(s.Say("Make the test", "Создать тест")),
		paragraph("quiet", s.Pick(s.problem.Manual.Shapes[shape.Name])),
	)
}

// shapeSelect offers the problem's shapes, and keeps the choice in *chosen.
func (s *session) shapeSelect(id string, chosen *string, changed func()) app.UI {
	var options []app.UI
	for _, shape := range s.problem.Shapes {
		options = append(options, app.Option().Value(shape.Name).Selected(shape.Name == s.chosenShape(*chosen).Name).Text(shape.Name))
	}
	return labelled(s.Say("Shape", "Вид теста"), app.Select().ID(id).Body(options...).
		OnChange(func(_ app.Context, e app.Event) {
			*chosen = e.Get("target").Get("value").String()
			changed()
		}, app.EventScope(id)))
}

// onGenerate runs only for a form that the browser has found valid.
func (s *session) onGenerate(_ app.Context, e app.Event) {
	e.PreventDefault()
	recipe := solver.Recipe{Shape: s.chosenShape(s.generator.shape).Name, N: browser.Element("size").Get("valueAsNumber").Int(), Seed: rand.Uint32N(100_000)}
	if seed, err := strconv.ParseFloat(browser.Element("seed").Get("value").String(), 64); err == nil {
		recipe.Seed = uint32(seed)
	}
	if s.problem.Admits(recipe) {
		s.shelveOutput()
		s.generate(&recipe, s.inputChanged)
	}
}

// recipeView names the generated test in the input, so that it can be made again.
func (s *session) recipeView() app.UI {
	recipe, isGenerated := solver.ParseRecipe(s.input.shelf.Current.Recipe)
	return app.Div().ID("recipe").Body(when(isGenerated, func() app.UI {
		return app.P().Class("message note").Body(app.Code().Text(wording.GenCall(s.problem, &recipe)))
	}))
}
