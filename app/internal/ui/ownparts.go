package ui

import (
	"slices"
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/field"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// line is a box of one line. Like the others, it is filled by web/box/.
func (v ownView) line(part, placeholder string) app.UI {
	input := app.Input().ID(v.m.Fields[part].Name).Type("text").Placeholder(placeholder).Attr("autocomplete", "off").MaxLength(200)
	return app.Label().Class("entry "+part).Body(span("quiet", partName(v.Lang, part)), input)
}

func (v ownView) part(f *field.Field, title string, area app.HTMLTextarea, tools app.UI, below ...app.UI) app.UI {
	return app.Div().OnDrop(dropInto(f), app.EventScope(f.Name)).Body(
		div("toolbar", boxLabel(f, title), tools),
		boxView(v.Lang, f, area),
		app.Div().Body(below...),
		app.Div().Role("status").Body(troubleView(v.Lang, f)),
		draftsView(v.Lang, f),
	)
}

func (v ownView) remark(tone string, remark *searching.Remark) app.UI {
	return when(remark != nil, func() app.UI { return paragraph("message "+tone, wording.Sentence(v.Pick(remark.Said))) })
}

func (v ownView) samples(hidesAnswer bool) app.UI {
	m := v.m
	var numbers []app.UI
	for number := 1; number <= m.Samples(); number++ {
		numbers = append(numbers, button("own-sample-"+strconv.Itoa(number), strconv.Itoa(number), func() { m.ShowSample(number) }).
			Aria("pressed", number == m.SampleNumber).Aria("label", v.Say("Sample {0}", number)))
	}
	add := button("own-sample-new", "+", m.AddSample).Aria("label", v.Say("Add a sample")).Disabled(!m.CanAddSample())
	title, hint := v.Say("A sample"), v.Say("Paste a sample input from the statement, and a format is proposed.")
	if m.IsInteractive() {
		title = v.Say("A hidden input")
		hint = v.Say("Optional. What only the judge knows in one test, and not the statement's dialogue.")
		hidesAnswer = hidesAnswer || m.Answer.Text().Len() == 0
	}
	input := textArea(v.Lang, m.Sample, "").Wrap("off").Aria("describedby", "sample-error").Placeholder(hint)
	return app.Div().Body(
		v.part(m.Sample, title, input, div("actions", div("actions", numbers...), add),
			app.Div().ID("sample-error").Aria("live", "polite").Body(
				v.remark("bad", m.GuessFault),
				when(m.SampleFault != nil, func() app.UI {
					return div("strip bad",
						paragraph("", wording.Sentence(v.Say("the sample doesn't fit the format: {0}",
							v.Pick(m.SampleFault.Said)))),
						button("guess", v.Say("Guess the format"), m.GuessFormat))
				}),
			)),
		app.Div().Hidden(hidesAnswer).Body(v.part(m.Answer, v.Say("Its answer"), textArea(v.Lang, m.Answer, "").
			Placeholder(v.Say("Optional. The reference is held to it.")), nil)),
	)
}

func (v ownView) format() app.UI {
	m, f := v.m, v.m.Fields[sheet.Format]
	blamed := 0
	var warnings, tests []app.UI
	for _, warning := range m.Warnings {
		warnings = append(warnings, v.remark("warning", &warning))
	}
	for _, test := range m.Tests {
		tests = append(tests, app.Pre().TabIndex(0).Text(test))
	}
	if m.Fault != nil {
		blamed = m.Fault.Line
	}
	area := textArea(v.Lang, f, "").Wrap("off").DataSet("syntax", "format").DataSet("blamed", blamed).
		Aria("describedby", "format-error").Aria("invalid", m.Fault != nil).
		Placeholder(v.Say("For example:") + "\n\nn\na[n]\n1 <= n <= 10^5\n-10^9 <= a <= 10^9")
	title := v.Say("The input's format")
	if m.IsInteractive() {
		title = v.Say("The hidden input's format")
	}
	return v.part(f, title, area, nil,
		app.Div().ID("format-error").Aria("live", "polite").Body(when(m.Fault != nil, func() app.UI {
			return button("format-place", wording.Sentence(v.Pick(m.Fault.Said)), m.ShowFault).Class("message bad")
		})),
		app.Div().ID("format-warnings").Aria("live", "polite").Body(
			app.Div().Body(warnings...),
			v.guessWarning(),
		),
		app.Div().Body(when(len(tests) > 0, func() app.UI {
			return app.Div().ID("format-tests").
				Body(paragraph("quiet", v.Say("Tests that it allows:")), div("tests", tests...))
		})),
		&languageHelp{Lang: v.Lang},
	)
}

func (v ownView) guessWarning() app.UI {
	return when(sheet.HasGuess(v.m.Text(sheet.Format)), func() app.UI { return paragraph("message warning", v.GuessWarning()) })
}

func (v ownView) program(role sheet.Role, title, placeholder string) app.UI {
	f, chosen := v.m.Fields[string(role)], v.m.Language(role)
	choose := languageChoice(v.Lang, role.Language(), chosen, func(id language.ID) { v.m.SetLanguage(role, id) })
	area := textArea(v.Lang, f, "").Wrap("off").DataSet("syntax", string(chosen.ID)).
		Placeholder(placeholder).Aria("describedby", "code-keys")
	skeleton := button(f.Name+"-skeleton", v.Say("Skeleton"), func() { v.m.WriteSkeleton(role) }).
		Title(v.Say("Start from code that has the input read already")).Hidden(!v.m.OffersSkeleton(role))
	return v.part(f, title, area, div("actions", choose, skeleton, fileButtons(v.Lang, f, f.Name+"-file")),
		app.Div().ID(f.Name+"-status").Role("status").Body(v.skeletonStatus(role)))
}

func (v ownView) skeletonStatus(role sheet.Role) app.UI {
	f := v.m.Fields[string(role)]
	switch line := sheet.UnfinishedLine(f.Text().String()); {
	case v.m.NoSkeleton == role:
		return button(f.Name+"-to-format", v.Say("A skeleton is made from the format: write or mend that first."),
			func() { reveal("format") }).Class("message bad")
	case line > 0:
		return button(f.Name+"-unfinished", v.Say("Not used yet: write your code in place of line {0}.", line),
			func() { f.SelectLine(sheet.UnfinishedLine(f.Text().String())) }).Class("message warning")
	default:
		return nil
	}
}

// helpers is open for a link's code, which has to be seen before it is let run, and for an interactive problem.
func (v ownView) helpers() app.HTMLDetails {
	rules, title := v.m.Rules(), v.Say("A checker, a generator and an interactor")
	roles := []sheet.Role{sheet.Checker, sheet.Generator, sheet.Interactor}
	if slices.ContainsFunc(roles, rules.Has) {
		title += v.Say(" (in use)")
	}
	isOpen := slices.ContainsFunc(roles, rules.HasCode) && !v.m.IsTrusted() || v.m.Text(sheet.Interactive) == sheet.Yes
	return app.Details().ID("helpers").Open(isOpen).Body(
		app.Summary().Text(title),
		div("parts",
			v.program(sheet.Checker, v.Say("A checker"), v.Say("Only if several answers are right.\n"+
				"It can do without a reference.\nIts arguments are the files of the input,\n"+
				"the output and the answer.\nIt exits with 0 to accept, or 1 to refuse.")),
			v.program(sheet.Generator, v.Say("A generator"), v.Say(
				"Only for inputs that the format can't describe.\nIt gets a seed as its argument, and prints a test.")),
			v.program(sheet.Interactor, v.Say("An interactor"), v.Say("Only for an interactive problem.\n"+
				"Its first argument is the file of the hidden input.\nIt talks with the solution through its standard "+
				"streams,\nand exits with 0 to accept, or 1 to refuse.")),
		),
	)
}
