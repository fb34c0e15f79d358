package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/check"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
	"upsolve/solver"
)

func checkView(l wording.Lang, m *check.Machine, hasOutput bool, selectPlace func(*solver.Diagnostic)) app.UI {
	view := app.Div().ID("verdict").Role("status")
	if m.Result == nil {
		return view.Body(awaitedVerdict(l, hasOutput))
	}
	verdict := judge.Verdict(m.Result.Outcome)
	view = view.DataSet("verdict", string(verdict))
	if verdict == judge.Passed {
		return view.Body(acceptedVerdict(l))
	}
	text := "✗ " + wording.Sentence(l.Verdict(verdict)+": "+l.Reasons(m.Problem, *m.Result))
	if m.Place() == nil {
		return view.Body(paragraph("message bad", text))
	}
	return view.Body(button("verdict-place", text, func() {
		if place := m.Place(); place != nil {
			selectPlace(place)
		}
	}).Class("message bad"))
}

func awaitedVerdict(l wording.Lang, hasOutput bool) app.UI {
	if hasOutput {
		return paragraph("message hint", l.Say("The verdict comes once the input has an answer."))
	}
	return paragraph("message hint",
		l.Say("Paste your output to see whether a judge would accept it, and if not, why."))
}

func acceptedVerdict(l wording.Lang) app.UI {
	return paragraph("message good", l.Say("✓ Accepted: this is a right answer."))
}
