package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// reveal unfolds an element, brings it onto the screen and gives it the keyboard.
func reveal(id string) { browser.World{}.Reveal(id) }

// summary shows what was read of the statement, and what wasn't.
func (v ownView) summary() app.UI {
	m := v.m
	var rows, unread []app.UI
	for i, line := range m.Statement.Summary {
		rows = append(rows, v.summaryLine(i, line))
	}
	if held, read := m.SamplesHeld(); read > 0 {
		rows = append(rows, summaryRow(v.Lang, button("correct-samples", v.Say("Samples: {0}", read),
			func() { reveal("sample-input") }).Class("to-line"), held == read))
	}
	for i, sentence := range sheet.Unread(m.Text(sheet.Format)) {
		unread = append(unread, app.Li().Body(
			app.Span().Body(withFormulas(sentence)...),
			button("covered-"+strconv.Itoa(i+1), v.Say("The format covers it"), func() { m.DismissUnread(i) }),
		))
	}
	return app.Section().ID("summary").Class("card").TabIndex(-1).Hidden(len(rows)+len(unread) == 0).Body(
		app.H2().Text(v.Say("What was read")),
		app.Div().Class("message warning").Hidden(len(unread) == 0).Body(
			paragraph("", v.Say("These sentences weren't understood, so a failing input may break them. "+
				"You will be asked about it, unless you put them into the format.")),
			app.Ul().ID("unread").Body(unread...),
		),
		when(m.IsInteractive(), v.interactiveSteps),
		when(m.LacksChecker(), v.checkerStep),
		paragraph("quiet", v.Say("Click a line to correct it.")).Hidden(len(rows) == 0),
		app.Table().Body(app.TBody().Body(rows...)),
		when(m.IsCorrected(), func() app.UI {
			return div("strip",
				paragraph("", v.Say("The problem differs from what was read, and your version is in force.")),
				button("use-statement", v.Say("Use what was read"), m.UseStatement))
		}),
	)
}

// interactiveSteps asks for what no statement gives.
func (v ownView) interactiveSteps() app.UI {
	lacksFormat, lacksInteractor := v.m.HasNoFormat(), !v.m.Rules().Has(sheet.Interactor)
	return div("strip warning",
		paragraph("", v.Say("The problem is interactive. It needs the format of the hidden input, which only "+
			"the judge knows, and an interactor: a program that plays the judge. "+
			"The statement's samples aren't tests.")),
		button("add-format", v.Say("Write the format"), func() { reveal("format") }).Hidden(!lacksFormat),
		button("add-interactor", v.Say("Write the interactor"), func() { reveal("interactor") }).
			Hidden(!lacksInteractor),
	).ID("interactive-steps").Hidden(!lacksFormat && !lacksInteractor)
}

func (v ownView) checkerStep() app.UI {
	return div("strip warning",
		paragraph("", v.Say("Several answers may be right. To tell them from wrong ones, the problem needs a checker: "+
			"a program that tests an output.")),
		button("write-checker", v.Say("Write the checker"), func() { reveal("checker") }))
}

func (v ownView) summaryLine(index int, line searching.SummaryLine) app.UI {
	said, element := line.Text, line.Part
	if box := v.m.Fields[line.Part]; box != nil {
		element = box.Name
	} else {
		said = settingLabel(v.Lang, line.Part, line.Text)
	}
	if line.Part != sheet.Format {
		said = partName(v.Lang, line.Part) + ": " + said
	}
	source := withFormulas(line.Sentence)
	if line.Sentence == "" && line.Part == sheet.Format {
		source = []app.UI{app.Em().Text(v.Say("Guessed from the samples"))}
	}
	correct := button("correct-"+element+"-"+strconv.Itoa(index+1), said, func() {
		reveal(element)
		if line.Part == sheet.Format {
			v.m.SelectRead(v.m.Statement.Summary[index])
		}
	})
	return summaryRow(v.Lang, correct.Class("to-line "+element), v.m.Holds(line), source...)
}

// summaryRow starts with the button that leads to where the line can be corrected.
func summaryRow(l wording.Lang, correct app.UI, holds bool, source ...app.UI) app.UI {
	read := []app.UI{correct}
	if !holds {
		read = []app.UI{app.Del().Body(correct), span("quiet", " "+l.Say("(changed)"))}
	}
	return app.Tr().Body(app.Td().Body(read...), app.Td().Class("quiet").Body(source...))
}
