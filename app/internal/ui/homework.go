package ui

import (
	"cmp"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/page"
	"upsolve/app/internal/state/share"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

func homeworkSwitch(l wording.Lang, m *share.Machine) app.UI {
	return checkbox("homework", l.Say("Homework"), m.WantsHomework, m.SetWantsHomework).
		Title(l.Say("The link opens with the answer and the lessons hidden"))
}

// homeworkView stands in place of the answer.
func homeworkView(l wording.Lang, isInteractive bool, reveal func()) app.UI {
	meaning := l.Say("This is homework, so the answer is hidden. " +
		"Type your answer under Check my output, or use Find my bug.")
	label := l.Say("Reveal the answer")
	if isInteractive {
		meaning, label = noOutput(l), l.Say("Reveal the problem's code")
	}
	return app.Div().Body(
		app.P().ID("meaning").Text(meaning),
		app.Div().ID("timings").Class("form").
			Body(button("reveal", label, reveal)),
	)
}

// homeworkVerdict stands in place of the verdict. The usual one may say what a verdict waits for.
func homeworkVerdict(l wording.Lang, p *page.Page, usual app.UI) app.UI {
	view := app.Div().ID("verdict").Role("status")
	broken := cmp.Or(p.Reference.Broken, p.Reference.CheckBroken)
	switch outcome := p.OutputVerdict(); {
	case p.Frame.IsOwn() && !p.Own.IsTrusted() && isAnsweringHomework(p.Frame):
		said := l.Say("Checking needs the problem's code, which is somebody else's. It runs in a sandbox.")
		return view.Body(ownView{l, p.Own}.trustStrip(said, "output"))
	case p.Frame.IsOwn() && broken != nil && canAdd(&broken.Run):
		return view.Body(hiddenBreakage(l, broken))
	case outcome != "":
		return bareVerdict(l, outcome)
	case p.Fields.Output.Text().Len() == 0:
		return view.Body(paragraph("message hint", l.Say("Type your answer to see whether it is right.")))
	default:
		return usual
	}
}

func isAnsweringHomework(m *frame.Machine) bool { return m.IsHomework && m.Tab == frame.Check }

// bareVerdict says only whether an output is right: its reasons would give the answer away.
func bareVerdict(l wording.Lang, verdict judge.Verdict) app.UI {
	view := app.Div().ID("verdict").Role("status")
	switch {
	case verdict == judge.Passed:
		return view.DataSet("verdict", string(verdict)).Body(acceptedVerdict(l))
	case verdict.IsFailure():
		return view.DataSet("verdict", string(verdict)).Body(paragraph("message bad", notRight(l)))
	default:
		return view.Body(noSureAnswer(l))
	}
}

// hiddenBreakage names only what is missing, such as a library, which the student can add without seeing the answer.
func hiddenBreakage(l wording.Lang, b *judge.Breakage) app.UI {
	if b.Kind == judge.Interactive { // a missing interactor gives nothing away
		return paragraph("message warning", l.Breakage(b))
	}
	if !canAdd(&b.Run) {
		return noSureAnswer(l)
	}
	said := l.Say("There is no verdict yet: the problem's own programs need {0}. Its author has it.",
		l.Quote(b.Run.Detail))
	return app.Div().Body(paragraph("message warning", said), offerToAdd(l, &b.Run))
}

func noSureAnswer(l wording.Lang) app.UI {
	return paragraph("message warning",
		l.Say("There is no verdict: the problem gives no sure answer to this input. Reveal says why."))
}

func notRight(l wording.Lang) string {
	return l.Say("✗ This is not a right answer.")
}
