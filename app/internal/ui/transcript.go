package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// dialogue stands in place of the output and the answer.
func (v findingsView) dialogue(f *judge.Failure) app.UI {
	comment, isOfChecker := v.InteractorsComment(f.Dialogue), f.Verdict.IsOfOutput() && f.Mishap() == ""
	return app.Div().Body(
		transcriptView(v.Lang, f.Dialogue, "transcript"),
		when(comment != "", func() app.UI { return paragraph("quiet", comment) }),
		when(isOfChecker, func() app.UI {
			return v.titled(v.Say("What the interactor wrote for the checker"), text.Of(f.Output))
		}),
	)
}

// transcriptView has a column for each side. It scrolls, and starts at its end, where things go wrong.
func transcriptView(l wording.Lang, d *judge.Dialogue, id string) app.UI {
	var rows []app.UI
	for _, row := range l.Rows(d, judge.TranscriptEnds, judge.TranscriptEnds) {
		if row.Gap != "" {
			rows = append(rows, app.Tr().Body(app.Td().Class("quiet").ColSpan(2).Text(row.Gap)))
		} else {
			rows = append(rows, app.Tr().Body(cellView(row.Solution), cellView(row.Interactor)))
		}
	}
	if len(rows) == 0 {
		rows = append(rows, app.Tr().Body(app.Td().Class("quiet").ColSpan(2).Text(l.Say("(nothing)"))))
	}
	title := l.Say("The dialogue")
	left, right := l.Speakers(d)
	headings := app.THead().Body(app.Tr().Body(app.Th().Scope("col").Text(left), app.Th().Scope("col").Text(right)))
	return app.Div().Body(
		app.H3().Text(title),
		div("transcript", app.Table().ID(id).Body(headings, app.TBody().Body(rows...))).
			TabIndex(0).Role("region").Aria("label", title),
	)
}

func cellView(cell wording.Cell) app.UI {
	return app.Td().Class(classIf(cell.IsRemark, "quiet")).Text(cell.Text)
}

func noOutput(l wording.Lang) string {
	return l.Say("An interactive problem has a dialogue in place of an answer. " +
		"To see it, press “Run on the input” under Find my bug.")
}
