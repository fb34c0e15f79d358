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
	if limits.HasTolerance || limits.Compare+limits.IgnoreCase+limits.System+limits.Python+files != "" {
		title += v.Say(" (in use)")
	}
	return app.Div().Body(
		div("form",
			v.line(sheet.Time, v.Say("Time limit"), "2s"), v.line(sheet.Memory, v.Say("Memory limit"), "256MB")),
		fold("settings", title, div("settings",
			v.choice(sheet.Compare, v.Say("Comparison")),
			v.line(sheet.Tolerance, v.Say("Tolerance"), "1e-6"),
			v.choice(sheet.IgnoreCase, v.Say("Letter case")),
			v.choice(sheet.System, v.Say("System")),
			v.choice(sheet.Python, "Python"),
			v.line(sheet.InputFile, v.Say("Input file"), "stdin"),
			v.line(sheet.OutputFile, v.Say("Output file"), "stdout"),
			v.choice(sheet.Streams, v.Say("Standard input and output")).Hidden(files == ""),
		)),
		app.P().ID("limits-error").Role("status").Class(classIf(unreadable != "", "message bad")).Body(
			when(unreadable != "", func() app.UI {
				return app.Text(wording.Sentence(v.WrongSetting(unreadable, v.m.Text(unreadable))))
			})),
	)
}

func (v ownView) choice(setting, label string) app.HTMLLabel {
	chosen := v.m.Rules().Get(setting)
	options := []app.UI{option("unknown", v.Say("Not known"), chosen == "")}
	for _, value := range sheet.Choices[setting] {
		options = append(options, option(value, settingLabel(v.Lang, setting, value), value == chosen))
	}
	return labelled(label, choice(setting, options, func(value string) {
		if value == "unknown" { // go-app leaves out an empty value
			value = ""
		}
		v.m.SetSetting(setting, value)
	}))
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
	return map[string]string{
		sheet.Words: l.Say("Word by word"), sheet.Lines: l.Say("Line by line, with spaces"),
		sheet.AnyOrder: l.Say("In any order"),
		sheet.Yes:      l.Say("“YES” is the same as “Yes”"), sheet.No: l.Say("The case matters"),
		sheet.Linux: "Linux", sheet.Windows: l.Say("Windows, as at Codeforces"),
		sheet.CPython: "CPython", sheet.PyPy: "PyPy",
	}[value]
}
