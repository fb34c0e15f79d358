package ui

import (
	"slices"
	"strconv"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/picture"
	"upsolve/app/internal/state/page"
	"upsolve/app/internal/state/slowness"
	"upsolve/app/internal/state/speed"
	"upsolve/internal/wording"
)

func mineButton(l wording.Lang, p *page.Page) app.HTMLButton {
	return button("measure-mine", l.Say("Time my solution"), p.TimeSolution).Disabled(!p.Judging.CanRun())
}

func speedView(l wording.Lang, p *page.Page) app.UI {
	m, mine := p.Speed, slownessView{l, p.Slowness}
	isRunning := m.Status == speed.Running
	all := slices.Clone(m.Series)
	for i := range all {
		all[i].Name = l.Title(m.Problem, all[i].Name)
	}
	return app.Div().Body(
		div("form",
			shapeChoice(l, "speed-shape", m.Problem, m.Shape, p.ChooseShape),
			button("measure", l.Say("Measure"), m.Start).Class("primary").
				Disabled(p.Slowness.Status == slowness.Running),
			mineButton(l, p),
			button("stop", l.Say("Stop"), p.StopTiming).Disabled(!isRunning && p.Slowness.Status != slowness.Running),
			progressBar(l.Say("Measuring"), m.Done, m.Total).Hidden(!isRunning),
			app.P().ID("speed-status").Class("quiet").Role("status").Text(speedStatus(l, m.Status)+
				l.Say("These are this browser's times, not the judge's: a method's for solving alone, "+
					"and your solution's with reading and printing.")),
		),
		mine.render(""),
		app.H3().Text(l.Say("On your input")),
		timesOnInput(l, m),
		comparison(l, m.Sizes, append(all, mine.series()...), m.Problem.TimeLimit),
	)
}

// ownSpeedView has the solution and the reference, and measures nothing unasked.
func ownSpeedView(l wording.Lang, p *page.Page) app.UI {
	mine := slownessView{l, p.Slowness}
	return app.Div().Body(
		div("form",
			mineButton(l, p).Class("primary"),
			button("stop", l.Say("Stop"), p.StopTiming).Disabled(p.Slowness.Status != slowness.Running),
			app.P().ID("speed-status").Class("quiet").
				Text(l.Say("Your solution against the reference, on the input that timed out or else on one of full "+
					"size, cut down. These are this browser's times, not the judge's.")),
		),
		mine.render(obstacleText(l, p.Own)),
		when(p.Slowness.Sizes != nil, func() app.UI { return comparison(l, p.Slowness.Sizes, mine.series(), p.Own.Limits().Time) }),
	)
}

func comparison(l wording.Lang, sizes []int, all []speed.Series, judgesLimit time.Duration) app.UI {
	chart := []app.UI{picture.Chart(l, sizes, all, judgesLimit)}
	for _, series := range all {
		if note := endNote(l, sizes, series); note != "" {
			chart = append(chart, paragraph("message warning", wording.Sentence(note)))
		}
	}
	return div("beside", app.Div().ID("chart").Body(chart...), timesTable(l, sizes, all))
}

func speedStatus(l wording.Lang, status speed.Status) string {
	switch status {
	case speed.Finished:
		return ""
	case speed.NotStarted:
		return l.Say("The methods are measured after your solution. ")
	case speed.Running:
		return l.Say("Measuring… ")
	case speed.Stopped:
		return l.Say("Stopped by you; Measure starts the methods again. ")
	case speed.Failed:
		return l.Say("The solver stopped; press Measure to try again. ")
	default:
		return wording.Missing
	}
}

func timesOnInput(l wording.Lang, m *speed.Machine) app.UI {
	var cells []app.UI
	for i, method := range m.Problem.Methods {
		figure, note := "–", l.Say("not measured yet")
		switch {
		case !m.HasInput():
			note = l.Say("needs a valid input")
		case i < len(m.OnInput) && m.OnInput[i].Repeats == 0:
			figure, note = "> "+l.Duration(m.Problem.TimeLimit), l.Say("stopped at the limit")
		case i < len(m.OnInput):
			figure, note = l.Duration(m.OnInput[i].Each), l.Repeats(m.OnInput[i])
		}
		cells = append(cells, measurement(l.Title(m.Problem, method.Name), figure, note))
	}
	return app.Dl().ID("methods").Class("measurements").Body(cells...)
}

func timesTable(l wording.Lang, sizes []int, all []speed.Series) app.UI {
	head := []app.UI{app.Th().Text("n")}
	for _, series := range all {
		head = append(head, app.Th().Text(series.Name))
	}
	var rows []app.UI
	for i, n := range sizes {
		cells := []app.UI{app.Th().Scope("row").Text(strconv.Itoa(n))}
		for _, series := range all {
			figure := "–"
			if i < len(series.Times) {
				figure = l.Duration(series.Times[i])
			} else if i == len(series.Times) && series.IsDropped {
				figure = "> " + l.Duration(series.Limit)
			}
			cells = append(cells, app.Td().Text(figure))
		}
		rows = append(rows, app.Tr().Body(cells...))
	}
	return app.Div().Class("wide").TabIndex(0).Role("group").Aria("label", l.Say("Times")).
		Body(app.Table().ID("speed-table").Class("figures").Body(app.THead().Body(app.Tr().Body(head...)), app.TBody().Body(rows...)))
}
