package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

func div(class string, children ...app.UI) app.HTMLDiv {
	return app.Div().Class(class).Body(children...)
}

func paragraph(class, text string) app.HTMLP {
	return app.P().Class(class).Text(text)
}

func span(class, text string) app.HTMLSpan {
	return app.Span().Class(class).Text(text)
}

// when renders something or nothing.
func when(condition bool, render func() app.UI) app.UI {
	return app.If(condition, render)
}

// button needs an id that stands for what the click does: go-app compares handlers by their code,
// and keeps the old closure for as long as the id stays the same.
func button(id, label string, click func()) app.HTMLButton {
	return app.Button().ID(id).Type("button").Text(label).
		OnClick(func(app.Context, app.Event) { click() }, app.EventScope(id))
}

func classIf(condition bool, class string) string {
	if condition {
		return class
	}
	return ""
}

func labelled(label string, control app.UI) app.HTMLLabel {
	return app.Label().Body(span("quiet", label), control)
}

// measurement is an entry of a description list.
func measurement(name, figure, note string) app.UI {
	return app.Div().Body(app.Dt().Text(name), app.Dd().Class("figure").Text(figure), app.Dd().Text(note))
}

func progressBar(label string, done, total int) app.HTMLProgress {
	return app.Progress().Aria("label", label).Value(float64(done) / float64(max(total, 1)))
}

// choice is a select that tells chosen the value of the option that the user picks.
func choice(id string, options []app.UI, chosen func(value string)) app.HTMLSelect {
	return app.Select().ID(id).Body(options...).
		OnChange(func(_ app.Context, e app.Event) { chosen(e.Get("target").Get("value").String()) }, app.EventScope(id))
}

func option(value, label string, isSelected bool) app.UI {
	return app.Option().Value(value).Selected(isSelected).Text(label)
}

func checkbox(id, label string, isChecked bool, set func(bool)) app.HTMLLabel {
	onChange := func(_ app.Context, e app.Event) { set(e.Get("target").Get("checked").Bool()) }
	return app.Label().Class("switch").Body(app.Input().ID(id).Type("checkbox").Checked(isChecked).OnChange(onChange, app.EventScope(id)), app.Text(label))
}
