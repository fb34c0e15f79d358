package ui

import (
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/judging"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

func (v findingsView) score(report *judge.Report) app.UI {
	var rows []app.UI
	for number, subtask := range report.Subtasks {
		name, points := v.Subtask(number, subtask)
		rows = append(rows, v.row(app.Text(name), subtask.Verdict, points))
	}
	return app.Div().ID("score").Body(app.H3().Text(v.Score(report)), app.Table().Class("figures").Body(app.TBody().Body(rows...)))
}

func (v findingsView) tests() app.UI {
	var groups []app.UI
	for _, test := range v.m.Tests {
		elapsed, memory, isOpen := "", "", test.Name == v.m.OpenTest
		if test.Time > 0 {
			elapsed = runTime(v.Lang, test.Time)
		}
		// A worker that was ended tells no figure.
		if test.Time > 0 && test.Verdict != judge.TimeOut && !test.Verdict.IsUndecided() {
			memory = v.Memory(max(test.Memory, 1))
		}
		title := v.TestTitle(v.m.Problem.Entry(), test.Name)
		name := button("test-"+test.Name, title, func() { v.m.ToggleTest(test.Name) }).
			Class("to-line").Title(test.Name).Aria("expanded", isOpen).Disabled(test.Verdict == judge.Skipped)
		groups = append(groups, app.TBody().Body(v.row(name, test.Verdict, elapsed, memory), when(isOpen, func() app.UI { return v.testTexts(&test) })))
	}
	return app.Div().ID("tests").Body(app.H3().Text(v.Say("Fixed tests")), app.Table().Class("figures").Body(groups...))
}

func (v findingsView) testTexts(test *judging.Test) app.UI {
	return app.Tr().Body(app.Td().ColSpan(4).Body(
		app.H3().Text(v.Say("The input")),
		programText(app.Text(beginning(v.Lang, test.Input, shortText))),
		// A fault stops a run that isn't timed, which has no whole output.
		when(test.Time > 0, func() app.UI {
			if test.Run.Dialogue != nil {
				return transcriptView(v.Lang, test.Run.Dialogue, "test-transcript")
			}
			return v.titled(v.Say("Your output"), test.Printed)
		}),
		v.errorOutput(&test.Run),
		button("load-test", v.loadLabel(), v.m.ChooseTest),
	))
}

func (v findingsView) row(name app.UI, verdict judge.Verdict, figures ...string) app.UI {
	cells := []app.UI{app.Th().Scope("row").Body(name), app.Td().Class(classIf(verdict.IsFailure(), "failed")).Text(v.Verdict(verdict))}
	for _, figure := range figures {
		cells = append(cells, app.Td().Class("number").Text(figure))
	}
	return app.Tr().Body(cells...)
}

// runTime doesn't pretend to more than a browser's clock can tell of one run.
func runTime(l wording.Lang, d time.Duration) string {
	if d < time.Millisecond {
		return "< " + l.Duration(time.Millisecond)
	}
	return l.Duration(d.Round(time.Millisecond))
}
