package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/app/internal/state/running"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// door is the card that the page opens on. A statement has its samples' answers, so homework hides the box.
func (v ownView) door(page *frame.Machine, hidesBox bool) app.UI {
	f, asksTrust := v.m.Fields[sheet.Statement], page.IsOwn() && !v.m.IsTrusted() && !isAnsweringHomework(page)
	area := textArea(v.Lang, f, "").Aria("describedby", "statement-status").
		OnFocus(func(app.Context, app.Event) { v.m.ExpectStatement() }).
		Placeholder(v.Say("Copy the whole problem from the judge's page, with its samples, and paste it here."))
	box := v.part(f, v.Say("The statement"), area, fileButtons(v.Lang, f, "statement-file"),
		app.Div().ID("statement-status").Role("status").Aria("busy", v.m.IsReading).Body(v.readingStatus()...))
	return app.Section().ID("own").Class("card").Hidden(!page.IsOwn() || hidesBox && !asksTrust).Body(
		app.Div().Hidden(hidesBox).Body(box),
		when(asksTrust, v.trust),
	)
}

func (v ownView) readingStatus() (said []app.UI) {
	m := v.m
	switch {
	case m.IsReading:
		return []app.UI{paragraph("quiet", v.Say("Reading the statement…"))}
	case m.Statement.Fault != nil:
		kept := v.Say("The text is kept, and the format, the samples and the limits are as they were.")
		return []app.UI{paragraph("message bad", v.whyNoStatement()+" "+kept)}
	case m.Statement.Sheet == nil:
		return nil
	case m.Left != nil:
		said = append(said, paragraph("message note", v.Say("This is another statement, so it starts a new problem. "+
			"{0} is kept, with its reference, among your problems.", v.Quote(v.titleOf(*m.Left)))+" "+
			v.Say("The solution's box is unchanged.")))
	}
	_, samples := m.SamplesHeld()
	outcome, tone := v.Say("Read, with {0} {0|sample|samples}.", samples), "good"
	if m.IsInteractive() { // whose samples are no tests
		outcome = v.Say("The statement is read.")
	}
	warn := func(isSo bool, warning string) {
		if isSo {
			outcome, tone = outcome+" "+warning, "warning"
		}
	}
	unread := len(sheet.Unread(m.Text(sheet.Format)))
	warn(m.HasNoFormat(), noFormatText(v.Lang, m))
	warn(m.LacksChecker(), v.Say("Several answers may be right: write a checker, further down."))
	warn(sheet.HasGuess(m.Text(sheet.Format)), v.Say("Some of the format is a guess."))
	warn(unread > 0, v.Say("Sentences not understood: {0}.", unread))
	warn(m.IsCorrected(), v.Say("Your corrections stay in force."))
	return append(said, app.P().Class("message "+tone).Body(app.Text(outcome+" "),
		button("to-summary", v.Say("See what was read"), func() { reveal("summary") }).Class("to-line")))
}

// whyNoStatement knows the two things that are most often pasted by mistake.
func (v ownView) whyNoStatement() string {
	pasted, reason := v.m.Fields[sheet.Statement].Text(), wording.Sentence(v.Pick(v.m.Statement.Fault.Said))
	switch words := strings.Fields(pasted.Excerpt(0, 1000)); {
	case len(words) == 1 && strings.Contains(words[0], "://"):
		return v.Say("A link can't be opened from here. Open it yourself, and copy the problem from that page.")
	case running.LanguageOfCode(pasted) != "":
		return reason + " " + v.Say("It looks like code, which goes into the box of your solution.")
	default:
		return reason
	}
}
