package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/answer"
	"upsolve/internal/wording"
	"upsolve/solver"
)

func answerButtons(l wording.Lang, m *answer.Machine) []app.UI {
	return []app.UI{
		button("copy", l.Say("Copy"), m.Copy).Disabled(!m.IsReady),
		button("download", l.Say("Download"), m.Download).Disabled(!m.IsReady),
	}
}

// answerText is filled by page.World's ShowAnswer.
func answerText(m *answer.Machine) app.UI {
	return app.Div().ID("answer").Class(classIf(m.Text.Len() > 48, "long")).TabIndex(0).Role("region").Aria("labelledby", "answer-title")
}

func answerProgress(l wording.Lang, m *answer.Machine) string {
	switch {
	case m.Refusal != nil:
		return l.Say("The answer appears once the input is valid.")
	case m.IsReady:
		return ""
	default:
		return l.Say("Solving…")
	}
}

func meaningView(l wording.Lang, m *answer.Machine) app.UI {
	spoken, meaning := "", ""
	if m.IsReady {
		spoken, meaning = spokenAnswer(l, m), l.Fact(m.Problem, m.Summary)
	}
	if m.IsCut() {
		meaning += l.Say(" Shown is the beginning of {0} {0|number|numbers}, {1}; Copy and Download give them all.",
			m.Numbers, l.Size(m.Text.Len()))
	}
	return app.Div().Role("status").Aria("atomic", true).Body(span("unseen", spoken), app.P().ID("meaning").Text(meaning))
}

// spokenAnswer is for screen readers, which should not be made to read thousands of numbers.
func spokenAnswer(l wording.Lang, m *answer.Machine) string {
	if m.Numbers > 20 {
		return l.Say("The answer has {0} {0|number|numbers}.", m.Numbers)
	}
	return wording.Sentence(l.Say("answer: {0}", m.Shown()))
}

func timingsView(l wording.Lang, m *answer.Machine) app.UI {
	view := app.Dl().ID("timings").Class("measurements").
		Title(l.Say("Measured in this browser: the mean of the repeats"))
	if len(m.Timings) < int(protocol.PhaseCount) {
		return view
	}
	var cells []app.UI
	for phase, timing := range m.Timings {
		view = view.DataSet(wording.English.Phases()[phase], timing.Each.Nanoseconds())
		cells = append(cells, measurement(l.Phases()[phase], l.Duration(timing.Each), l.Repeats(timing)))
	}
	return view.Body(cells...)
}

func copiedView(l wording.Lang, m *answer.Machine) app.UI {
	return app.Div().Role("status").Body(when(m.IsCopied != nil, func() app.UI {
		if *m.IsCopied {
			return paragraph("message note", l.Say("The answer is copied."))
		}
		return paragraph("message note", l.Say("The browser blocks the clipboard; download the answer instead."))
	}))
}

func refusalView(l wording.Lang, m *answer.Machine) app.UI {
	return when(m.Refusal != nil, func() app.UI {
		text, tone := wording.Sentence(l.Diagnostic(m.Problem, m.Refusal)), "bad"
		if m.Refusal.Unfinished() {
			tone = "hint"
		}
		if m.Refusal.Line == 0 {
			return paragraph("message "+tone, text)
		}
		return app.Button().Type("button").Class("message", tone).
			Title(l.Say("Show this place in the input")).Text(text)
	})
}

func selectRefusal(m *answer.Machine, selectPlace func(*solver.Diagnostic)) app.EventHandler {
	return func(app.Context, app.Event) {
		if m.Refusal != nil {
			selectPlace(m.Refusal)
		}
	}
}

func notesView(l wording.Lang, m *answer.Machine) app.UI {
	var notes []app.UI
	for _, note := range m.Notes {
		notes = append(notes, paragraph("message note", wording.Sentence(l.Diagnostic(m.Problem, &note))))
	}
	return app.Div().ID("notes").Aria("live", "polite").Body(notes...)
}
