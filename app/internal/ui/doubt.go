package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// doubt shows a failure that is in doubt, and asks the one question that would settle it.
func (v findingsView) doubt(f *judge.Failure) []app.UI {
	return []app.UI{v.question(f),
		v.titled(v.Say("The input"), text.Of(f.Input)), v.outputs(f.Suspected()), v.errorOutput(&f.Result)}
}

func (v findingsView) question(f *judge.Failure) app.UI {
	if v.isWithheld(f) {
		return noSureAnswer(v.Lang)
	}
	canAnswer := v.m.Problem.Solver() == nil && !v.m.IsOld
	return app.Div().ID("doubt").Body(
		paragraph("message warning", v.Doubt(v.m.Problem.Solver(), f)),
		v.quotedLine(f.Line),
		referenceLine(v.Lang, f.Doubt),
		when(canAnswer, func() app.UI { return div("actions", v.answers(f)...) }),
	)
}

// answers are buttons that change the problem, and run the code again.
func (v findingsView) answers(f *judge.Failure) (buttons []app.UI) {
	m, own := v.m, v.own
	add := func(id, label string, change func(latest *judge.Failure)) {
		buttons = append(buttons, button(id, label, func() {
			change(m.Doubtful())
			m.RunAgain()
		}))
	}
	for _, answer := range sheet.Answers(f.Doubt) {
		add("set-"+answer.Setting+"-"+answer.Value, settingLabel(v.Lang, answer.Setting, answer.Value),
			func(*judge.Failure) { own.SetSetting(answer.Setting, answer.Value) })
	}
	switch kind := f.Doubt.Kind; {
	case kind.IsOfSetting() || !own.HasRoomForSample() || m.Single != nil:
	case kind.IsOfInput():
		add("confirm-input", v.Say("The problem allows this input"), func(f *judge.Failure) {
			own.ConfirmTest(f.Input, nil)
		})
	default:
		add("confirm-answer", v.Say("The reference's answer is right"), func(f *judge.Failure) {
			own.ConfirmTest(f.Input, f.Answer)
		})
	}
	if f.Doubt.Kind == judge.GuessedFormat {
		add("confirm-format", v.Say("The whole format is right"), func(*judge.Failure) { own.ConfirmFormat() })
		buttons = append(buttons, button("mend-format", v.Say("Mend the format"), own.Fields[sheet.Format].Focus))
	}
	return buttons
}
