package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/picture"
	"upsolve/app/internal/state/speed"
	"upsolve/internal/wording"
)

func speedView(l wording.Lang, m *speed.Machine) app.UI {
	isRunning := m.Status == speed.Running
	return app.Div().Body(
		div("form",
			shapeChoice(l, "speed-shape", m.Problem, m.Shape, m.Choose),
			button("measure", l.Say("Measure", "Измерить"), m.Start).Class("primary"),
			button("stop", l.Say("Stop", "Стоп"), m.Stop).Disabled(!isRunning),
			progressBar(l.Say("Measuring", "Идут замеры"), m.Done, m.Total).Hidden(!isRunning),
			app.P().ID("speed-status").Class("quiet").Role("status").Text(speedStatus(l, m.Status)+
				l.Say("These are this browser's times for solving alone, not the judge's.", "Это время одного лишь решения в вашем браузере, а не в тестирующей системе.")),
		),
		app.H3().Text(l.Say("On your input", "На вашем вводе")),
		timesOnInput(l, m),
		div("beside",
			app.Div().ID("chart").Body(append([]app.UI{picture.Chart(l, m.Sizes, m.Series, m.Problem.TimeLimit)}, droppedNotes(l, m)...)...),
			timesTable(l, m),
		),
	)
}

func speedStatus(l wording.Lang, status speed.Status) string {
	switch status {
	case speed.NotStarted, speed.Finished:
		return ""
	case speed.Running:
		return l.Say("Measuring… ", "Идут замеры… ")
	case speed.Stopped:
		return l.Say("Stopped. ", "Остановлено. ")
	case speed.Failed:
		return l.Say("The solver stopped; press Measure to try again. ", "Решатель остановился; нажмите «Измерить» ещё раз. ")
	default:
		return wording.Missing
	}
}

func overLimit(l wording.Lang, m *speed.Machine) string {
	return "> " + l.Duration(m.Problem.TimeLimit)
}

func timesOnInput(l wording.Lang, m *speed.Machine) app.UI {
	var cells []app.UI
	for i, method := range m.Problem.Methods {
		figure, note := "–", l.Say("not measured", "не измерено")
		if i < len(m.OnInput) && m.OnInput[i].Repeats == 0 {
			figure, note = overLimit(l, m), l.Say("stopped at the limit", "остановлен по лимиту")
		} else if i < len(m.OnInput) {
			figure, note = l.Duration(m.OnInput[i].Each), l.Repeats(m.OnInput[i])
		}
		cells = append(cells, measurement(method.Name, figure, note))
	}
	return app.Dl().ID("methods").Class("measurements").Body(cells...)
}

func droppedNotes(l wording.Lang, m *speed.Machine) (notes []app.UI) {
	for _, series := range m.Series {
		if series.IsDropped {
			notes = append(notes, paragraph("message warning", l.Say("{0} passed the limit at n = {1}, and was dropped.",
				"{0} превысил лимит при n = {1} и снят с замеров.", series.Name, m.Sizes[len(series.Times)])))
		}
	}
	return notes
}

func timesTable(l wording.Lang, m *speed.Machine) app.UI {
	head := []app.UI{app.Th().Text("n")}
	for _, series := range m.Series {
		head = append(head, app.Th().Text(series.Name))
	}
	var rows []app.UI
	for i, n := range m.Sizes {
		cells := []app.UI{app.Th().Scope("row").Text(strconv.Itoa(n))}
		for _, series := range m.Series {
			figure := "–"
			if i < len(series.Times) {
				figure = l.Duration(series.Times[i])
			} else if i == len(series.Times) && series.IsDropped {
				figure = overLimit(l, m)
			}
			cells = append(cells, app.Td().Text(figure))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Table().ID("speed-table").Class("figures").Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...))
}
