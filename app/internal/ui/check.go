package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
	"upsolve/solver"
)

func (s *session) outputChanged() {
	s.check()
	s.explain() // without the old verdict's mark
	s.leaveLink()
}

// shelveOutput puts away an output that was written for the input that is about to go.
func (s *session) shelveOutput() { s.output.put(drafts.Sample, browser.Text{}, "") }

func (s *session) check() {
	s.verdict = nil
	s.solver.Forget("verdict")
	if !s.answer.isReady || s.output.text.Len() == 0 {
		return
	}
	s.solver.Ask("verdict", protocol.Request{Op: protocol.Check}, s.output.text, func(reply protocol.Reply, _ browser.Text) {
		s.verdict = &reply.Verdict
		s.explain()
	})
}

type checkTab struct {
	app.Compo
	Props
}

func (c *checkTab) Render() app.UI {
	return app.Div().OnDrop(c.output.onDrop).Body(
		div("toolbar",
			app.Label().For("output").Text(c.Say("What your program prints for the input above", "Что ваша программа выводит на ввод выше")),
			c.output.fileButtons("output-file"),
		),
		c.output.render("").Aria("describedby", "verdict"),
		c.output.summary(),
		c.verdictView(),
		c.output.history(),
	)
}

func (c *checkTab) verdictView() app.UI {
	view, verdict := app.Div().ID("verdict").Role("status"), c.verdict
	var said app.UI
	switch {
	case verdict == nil && c.output.text.Len() == 0:
		said = paragraph("message hint", c.Say("Paste your output to see whether a judge would accept it, and if not, why.",
			"Вставьте свой вывод, чтобы узнать, примет ли его жюри, а если нет — почему."))
	case verdict == nil:
		said = paragraph("message hint", c.Say("The verdict comes once the input has an answer.", "Вердикт появится, когда у ввода будет ответ."))
	case verdict.Outcome == solver.Accepted:
		said = paragraph("message good", c.Say("✓ Accepted: this is a right answer.", "✓ Принято: это верный ответ."))
	default:
		text := "✗ " + wording.Sentence(c.Verdict(judge.Verdict(verdict.Outcome))+": "+c.Reasons(c.problem, *verdict))
		said = paragraph("message bad", text)
		if verdict.Flaw != nil && verdict.Flaw.Line > 0 {
			said = button("verdict-place", text, c.selectFlaw).Class("message bad")
		}
	}
	if verdict != nil {
		view = view.DataSet("verdict", string(verdict.Outcome))
	}
	return view.Body(said, c.output.troubleView())
}

func (s *session) selectFlaw() {
	if s.verdict != nil && s.verdict.Flaw != nil {
		s.output.selectPlace(s.verdict.Flaw)
	}
}
