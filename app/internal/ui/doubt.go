package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// doubt shows a failure that is in doubt, and asks the one question that would settle it.
func (v findingsView) doubt(f *judge.Failure) []app.UI {
	input := v.titled(v.Say("The input"), text.Of(f.Input))
	return []app.UI{v.question(f, input), v.outputs(f.Suspected()), v.errorOutput(&f.Result)}
}

// question stands under what it is about, which may be nil.
func (v findingsView) question(f *judge.Failure, subject app.UI) app.UI {
	if v.isWithheld(f) {
		return noSureAnswer(v.Lang)
	}
	answers := v.answers(f)
	canAnswer := v.m.Problem.Solver() == nil && !v.m.IsOld && len(answers) > 0
	return app.Div().ID("doubt").Body(
		paragraph("message warning", v.Doubt(v.m.Problem.Solver(), f)),
		v.quotedLine(f.Line),
		referenceLine(v.Lang, f.Doubt),
		subject,
		when(canAnswer, func() app.UI {
			return app.Div().Body(app.H3().Text(v.questionOf(f.Doubt.Kind)), div("actions", answers...))
		}),
	)
}

func (v findingsView) questionOf(kind judge.DoubtKind) string {
	switch {
	case kind.IsOfSetting():
		return v.Say("How does your judge do it?")
	case kind.IsOfInput():
		return v.Say("Does the statement allow this input?")
	default:
		return v.Say("Is the reference's answer right?")
	}
}

// answers are buttons that change the problem, and run the code again.
func (v findingsView) answers(f *judge.Failure) (buttons []app.UI) {
	m, own := v.m, v.own
	add := func(id, label string, change func(latest *judge.Failure)) {
		buttons = append(buttons, button(id, label, func() {
			change(m.Doubtful())
			m.RunAgain()
			browser.Element("judge").Call("focus", map[string]any{"preventScroll": true}) // the button goes away
		}))
	}
	for _, answer := range sheet.Answers(f.Doubt) {
		add("set-"+answer.Setting+"-"+answer.Value, settingLabel(v.Lang, answer.Setting, answer.Value),
			func(*judge.Failure) { own.SetSetting(answer.Setting, answer.Value) })
	}
	switch kind := f.Doubt.Kind; {
	case kind.IsOfSetting() || !own.HasRoomForSample() || m.Single != nil:
	case kind.IsOfInput():
		add("confirm-input", v.Say("Yes, it does"), func(f *judge.Failure) {
			own.ConfirmTest(f.Input, nil)
		})
	default:
		add("confirm-answer", v.Say("Yes, it is"), func(f *judge.Failure) {
			own.ConfirmTest(f.Input, f.Answer)
		})
	}
	if f.Doubt.Kind == judge.GuessedFormat {
		add("confirm-format", v.Say("Yes, the whole format is right"), func(*judge.Failure) { own.ConfirmFormat() })
		buttons = append(buttons, button("edit-format", v.Say("No, edit the format"), func() {
			browser.Element("parts").Set("open", true)
			browser.Element("format").Call("scrollIntoView", map[string]any{"block": "center"})
			own.Fields[sheet.Format].Focus()
		}))
	}
	return buttons
}
