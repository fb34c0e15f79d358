package ui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/text"
	"upsolve/internal/wording"
	"upsolve/solver"
)

func statementView(l wording.Lang, p *solver.Problem, isOpen bool, hidesAnswerTo func(text.Text) bool) app.UI {
	manual, samples := &p.Manual, slices.Clone(p.Samples)
	for i, sample := range samples {
		if hidesAnswerTo(text.Of(sample.Input)) {
			samples[i].Answer = "?"
		}
	}
	return statementCard(l, l.Pick(manual.Title), app.Raw(l.Pick(manual.Statement)), samples,
		paragraph("quiet", l.Say("The judge allows {0} and 256 MB.", l.Duration(p.TimeLimit))),
		app.P().Body(app.A().Href(manual.URL).Target("_blank").Rel("noreferrer").
			Text(l.Say("The original: {0}", l.Pick(manual.Origin)))),
	).Open(isOpen)
}

func statementCard(l wording.Lang, title string, body app.UI, samples []solver.Sample, end ...app.UI) app.HTMLDetails {
	var rows []app.UI
	for _, sample := range samples {
		rows = append(rows, app.Tr().Body(
			app.Td().Text(strings.TrimSpace(sample.Input)),
			app.Td().Text(strings.TrimSpace(sample.Answer)),
		))
	}
	table := app.Table().Class("samples").Body(
		app.THead().Body(app.Tr().Body(app.Th().Text(l.Say("Input")), app.Th().Text(l.Say("Output")))),
		app.TBody().Body(rows...),
	)
	return app.Details().ID("statement").Class("card").Body(
		app.Summary().ID("statement-title").Body(
			app.H2().Text(title),
			span("quiet", l.Say("Statement, limits and samples")),
		),
		div("statement",
			div("prose", body),
			app.Div().Body(
				app.H3().Text(l.Say("Samples")).Hidden(len(rows) == 0),
				div("wide", table).TabIndex(0).Role("group").Aria("label", l.Say("Samples")).Hidden(len(rows) == 0),
				app.Div().Body(end...),
			),
		),
	)
}

func samplesView(l wording.Lang, samples []text.Text, show func(index int)) app.UI {
	buttons := []app.UI{span("quiet", l.Say("Samples"))}
	for i, sample := range samples {
		if sample.Len() == 0 {
			continue
		}
		number := strconv.Itoa(i + 1)
		buttons = append(buttons, button("sample-"+number, number, func() { show(i) }).
			Aria("label", l.Say("Load sample {0}", number)))
	}
	return div("actions samples", buttons...).Hidden(len(buttons) == 1)
}
