package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/picture"
)

type speedTab struct {
	app.Compo
	Props
}

func (t *speedTab) Render() app.UI {
	c := &t.speed
	if t.tab != tabSpeed {
		return app.Div()
	}
	return app.Div().Body(
		div("form",
			t.shapeSelect("speed-shape", &c.shape, t.compareMethods),
			button("measure", t.Say("Measure", "Измерить"), t.compareMethods).Class("primary"),
			button("stop", t.Say("Stop", "Стоп"), c.stop).Disabled(!c.isRunning),
			progressBar(t.Say("Measuring", "Идут замеры"), c.done, c.total).Hidden(!c.isRunning),
			app.P().ID("speed-status").Class("quiet").Role("status").Text(t.status()),
		),
		app.H3().Text(t.Say("On your input", "На вашем вводе")),
		t.onInput(),
		when(len(c.sizes) > 0, func() app.UI {
			return div("beside",
				app.Div().ID("chart").Body(append([]app.UI{picture.Chart(t.Lang, c.sizes, c.series, t.problem.TimeLimit)}, t.droppedNotes()...)...),
				t.table(),
			)
		}),
	)
}

func (t *speedTab) status() string {
	c, state := &t.speed, ""
	switch {
	case c.failed:
		state = t.Say("The solver stopped; press Measure to try again. ", "Решатель остановился; нажмите «Измерить» ещё раз. ")
	case c.isRunning:
		state = t.Say("Measuring… ", "Идут замеры… ")
	case c.done < c.total && len(c.sizes) > 0:
		state = t.Say("Stopped. ", "Остановлено. ")
	}
	return state + t.Say("These are this browser's times for solving alone, not the judge's.", "Это время одного лишь решения в вашем браузере, а не в тестирующей системе.")
}

func (t *speedTab) overLimit() string { return "> " + t.Duration(t.problem.TimeLimit) }

func (t *speedTab) onInput() app.UI {
	c := &t.speed
	var cells []app.UI
	for i, method := range t.problem.Methods {
		figure, note := "–", t.Say("not measured", "не измерено")
		if i < len(c.onInput) && c.onInput[i].Repeats == 0 {
			figure, note = t.overLimit(), t.Say("stopped at the limit", "остановлен по лимиту")
		} else if i < len(c.onInput) {
			figure, note = t.Duration(c.onInput[i].Each), t.Repeats(c.onInput[i])
		}
		cells = append(cells, measurement(method.Name, figure, note))
	}
	return app.Dl().ID("methods").Class("measurements").Body(cells...)
}

func (t *speedTab) droppedNotes() (notes []app.UI) {
	for _, series := range t.speed.series {
		if series.IsDropped {
			notes = append(notes, paragraph("message warning", t.Say("{0} passed the limit at n = {1}, and was dropped.",
				"{0} превысил лимит при n = {1} и снят с замеров.", series.Name, t.speed.sizes[len(series.Times)])))
		}
	}
	return notes
}

func (t *speedTab) table() app.UI {
	c := &t.speed
	head := []app.UI{app.Th().Text("n")}
	for _, series := range c.series {
		head = append(head, app.Th().Text(series.Name))
	}
	var rows []app.UI
	for i, n := range c.sizes {
		cells := []app.UI{app.Th().Scope("row").Text(strconv.Itoa(n))}
		for _, series := range c.series {
			figure := "–"
			if i < len(series.Times) {
				figure = t.Duration(series.Times[i])
			} else if i == len(series.Times) && series.IsDropped {
				figure = t.overLimit()
			}
			cells = append(cells, app.Td().Text(figure))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Table().ID("speed-table").Class("figures").Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...))
}
