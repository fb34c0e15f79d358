package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// settings folds away all but the limits, since a search asks for the others when they matter.
func (v ownView) settings() app.UI {
	limits, unreadable := v.m.Rules().Limits()
	title := v.Say("More about the judge")
	files := limits.InputFile + limits.OutputFile + limits.Streams
	choices := limits.Compare + limits.IgnoreCase + limits.System + limits.Python
	if limits.HasTolerance || choices+limits.SeveralAnswers+limits.Interactive+files != "" {
		title += v.Say(" (in use)")
	}
	return app.Div().Body(
		div("form",
			v.line(sheet.Time, "2s"), v.line(sheet.Memory, "256MB")),
		fold("settings", title, div("settings",
			v.choice(sheet.Compare),
			v.line(sheet.Tolerance, "1e-6"),
			v.choice(sheet.IgnoreCase),
			v.choice(sheet.System),
			v.choice(sheet.Python),
			v.choice(sheet.SeveralAnswers),
			v.choice(sheet.Interactive),
			v.line(sheet.InputFile, "stdin"),
			v.line(sheet.OutputFile, "stdout"),
			v.choice(sheet.Streams).Hidden(files == ""),
		)),
		app.P().ID("limits-error").Role("status").Class(classIf(unreadable != "", "message bad")).Body(
			when(unreadable != "", func() app.UI {
				return app.Text(wording.Sentence(v.WrongSetting(unreadable, v.m.Text(unreadable))))
			})),
	)
}

func (v ownView) choice(setting string) app.HTMLLabel {
	chosen := v.m.Rules().Get(setting)
	options := []app.UI{option("unknown", v.Say("Not known"), chosen == "")}
	for _, value := range sheet.Choices[setting] {
		options = append(options, option(value, settingLabel(v.Lang, setting, value), value == chosen))
	}
	return labelled(partName(v.Lang, setting), choice(setting, options, func(value string) {
		if value == "unknown" { // go-app leaves out an empty value
			value = ""
		}
		v.m.SetSetting(setting, value)
	}))
}

// partName names the title or a setting.
func partName(l wording.Lang, part string) string {
	return map[string]string{
		sheet.Title: l.Say("Title"), sheet.Time: l.Say("Time limit"), sheet.Memory: l.Say("Memory limit"),
		sheet.Compare: l.Say("Comparison"), sheet.Tolerance: l.Say("Tolerance"), sheet.IgnoreCase: l.Say("Letter case"),
		sheet.System: l.Say("System"), sheet.Python: "Python",
		sheet.SeveralAnswers: l.Say("Right answers"), sheet.Interactive: l.Say("Interaction"),
		sheet.InputFile: l.Say("Input file"), sheet.OutputFile: l.Say("Output file"),
		sheet.Streams: l.Say("Standard input and output"),
	}[part]
}

// settingLabel names a setting's value.
func settingLabel(l wording.Lang, setting, value string) string {
	if setting == sheet.Tolerance && value == "0" {
		return l.Say("No error is allowed")
	}
	if setting == sheet.Tolerance {
		return l.Say("An error of {0} is allowed", value)
	}
	if setting == sheet.Streams {
		return map[string]string{sheet.Yes: l.Say("Accepted too"), sheet.No: l.Say("Not accepted")}[value]
	}
	if setting == sheet.SeveralAnswers {
		return map[string]string{sheet.Yes: l.Say("There may be several"), sheet.No: l.Say("There is only one")}[value]
	}
	if setting == sheet.Interactive {
		return map[string]string{sheet.Yes: l.Say("Interactive"), sheet.No: l.Say("Not interactive")}[value]
	}
	return map[string]string{
		sheet.Words: l.Say("Word by word"), sheet.Lines: l.Say("Line by line, with spaces"),
		sheet.AnyOrder: l.Say("In any order"),
		sheet.Yes:      l.Say("“YES” is the same as “Yes”"), sheet.No: l.Say("The case matters"),
		sheet.Linux: "Linux", sheet.Windows: l.Say("Windows, as at Codeforces"),
		sheet.CPython: "CPython", sheet.PyPy: "PyPy",
	}[value]
}
