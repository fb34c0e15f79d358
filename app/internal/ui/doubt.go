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
	suspected := f.Suspected()
	suspected.IsAnswerInDoubt = suspected.IsAnswerInDoubt || f.Doubt.Kind.IsOfInput() // an invalid input has none
	outputs := v.outputs(suspected)
	if f.Doubt.Kind == judge.BothMayBeRight {
		return []app.UI{v.question(f, input), outputs, paragraph("quiet", v.SettleDisagreement())}
	}
	if f.Doubt.Kind == judge.OtherAnswer { // the question is about them
		return []app.UI{v.question(f, app.Div().Body(input, outputs)), v.errorOutput(&f.Result)}
	}
	return []app.UI{v.question(f, input), outputs, v.errorOutput(&f.Result)}
}

// question stands under what it is about, which may be nil.
func (v findingsView) question(f *judge.Failure, subject app.UI) app.UI {
	if v.isWithheld(f) {
		return noSureAnswer(v.Lang)
	}
	answers, unread := v.answers(f), v.unread(f)
	canAnswer := v.m.Problem.Solver() == nil && !v.m.IsOld && len(answers) > 0
	return app.Div().ID("doubt").Body(
		paragraph("message warning", v.Doubt(v.m.Problem.Solver(), f)),
		v.quotedLine(f.Line),
		referenceLine(v.Lang, f.Doubt),
		when(f.Doubt.Kind == judge.UnverifiedDenial, func() app.UI { return paragraph("quiet", v.VerifyDenial()) }),
		when(!f.Doubt.Kind.IsOfInput() && v.m.MayBeInvalid(f), ownView{v.Lang, v.own}.guessWarning),
		div("beside", subject, when(len(unread) > 0, func() app.UI {
			return app.Div().Body(app.H3().Text(v.Say("The statement says")), app.Ul().ID("doubted").Body(unread...))
		})),
		when(canAnswer, func() app.UI {
			return app.Div().Body(app.H3().Text(v.questionOf(f.Doubt.Kind)), div("actions", answers...))
		}),
		when(canAnswer && v.m.HasRejected() && v.m.MayBeInvalid(f) && !v.isHomework, func() app.UI {
			return paragraph("message note", v.Say("To be asked no more about such inputs, write the rule into "+
				"the format, or check it with an assert in the reference: the search skips an input that fails one."))
		}),
	)
}

// addedSample lets the user take back their word for an input that a finding, or a broken problem, rests on.
func (v findingsView) addedSample() app.UI {
	if v.m.Sheet == nil || v.m.IsOld || v.isHomework || v.own.AddedSample(v.m.FailingInput()) == 0 {
		return nil
	}
	return div("strip",
		paragraph("", v.Say("The statement doesn't have this sample: you added or confirmed it.")),
		button("drop-sample", v.Say("Remove this sample"), func() {
			if number := v.own.AddedSample(v.m.FailingInput()); number > 0 {
				v.own.DropSample(number)
				v.m.RunAgain()
			}
			focusJudge()
		}))
}

// focusJudge is for a button that goes away when it is pressed.
func focusJudge() { browser.Element("judge").Call("focus", map[string]any{"preventScroll": true}) }

// unread gives the sentences that the input may break.
func (v findingsView) unread(f *judge.Failure) (sentences []app.UI) {
	if !v.m.MayBeInvalid(f) {
		return nil
	}
	for _, sentence := range sheet.Unread(v.m.Sheet.Get(sheet.Format)) {
		sentences = append(sentences, app.Li().Body(withFormulas(sentence)...))
	}
	return sentences
}

func (v findingsView) questionOf(kind judge.DoubtKind) string {
	switch {
	case kind.IsOfSetting():
		return v.Say("How does your judge do it?")
	case kind == judge.UnreadSentence:
		return v.Say("Does this input keep to what the statement says?")
	case kind.IsOfInput(), kind == judge.UnverifiedDenial:
		return v.Say("Does the statement allow this input?")
	case kind == judge.OtherAnswer:
		return v.Say("Is your output right too?")
	default:
		return v.Say("Is the reference's answer right?")
	}
}

// answers are the buttons that settle a doubt. Most change the problem, and run the code again.
func (v findingsView) answers(f *judge.Failure) (buttons []app.UI) {
	m, own := v.m, v.own
	add := func(id, label string, act func()) {
		buttons = append(buttons, button(id, label, func() {
			act()
			focusJudge()
		}))
	}
	addChange := func(id, label string, change func(latest *judge.Failure)) {
		add(id, label, func() {
			change(m.Doubtful())
			m.RunAgain()
		})
	}
	addSetting := func(setting, value, label string) {
		addChange("set-"+setting+"-"+value, label, func(*judge.Failure) { own.SetSetting(setting, value) })
	}
	for _, answer := range sheet.Answers(f.Doubt) {
		addSetting(answer.Setting, answer.Value, settingLabel(v.Lang, answer.Setting, answer.Value))
	}
	kind := f.Doubt.Kind
	switch {
	case kind == judge.OtherAnswer:
		if m.Single == nil {
			add("accept-output", v.Say("Yes, find another input"), m.AcceptOutput)
		}
		add("reject-output", v.Say("No, it is wrong"), m.RejectOutput)
		addSetting(sheet.SeveralAnswers, sheet.No, v.Say("Only one answer is ever right"))
		buttons = append(buttons, button("add-checker", v.Say("It may be: add a checker"), func() {
			own.SetLanguage(sheet.Checker, m.Language.ID)
			reveal("checker")
		}).Hidden(v.isHomework))
	case kind == judge.BothMayBeRight:
	case kind.IsOfSetting() || kind == judge.UnverifiedDenial || !own.HasRoomForSample() || m.Single != nil:
	case kind.IsOfInput():
		addChange("confirm-input", v.Say("Yes, it does"), func(f *judge.Failure) { own.ConfirmTest(f.Input, nil) })
	default:
		addChange("confirm-answer", v.Say("Yes, it is"), func(f *judge.Failure) { own.ConfirmTest(f.Input, f.Answer) })
	}
	if kind == judge.GuessedFormat {
		addChange("confirm-format", v.Say("Yes, the whole format is right"),
			func(*judge.Failure) { own.ConfirmFormat() })
	}
	switch {
	case kind == judge.GuessedFormat || kind == judge.UnreadSentence:
		if m.Single == nil {
			add("reject-input", v.Say("No, find another input"), m.RejectInput)
		}
		buttons = append(buttons, button("edit-format", v.Say("No, edit the format"), func() { reveal("format") }))
	case m.Single == nil && m.MayBeInvalid(f):
		add("reject-input", v.Say("This input isn't allowed: find another"), m.RejectInput)
	}
	return buttons
}
