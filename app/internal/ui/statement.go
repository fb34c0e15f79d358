package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"
)

type statement struct {
	app.Compo
	Props
}

func (s *statement) Render() app.UI {
	manual := &s.problem.Manual
	var samples []app.UI
	for _, sample := range s.problem.Samples {
		samples = append(samples, app.Tr().Body(
			app.Td().Text(strings.TrimSpace(sample.Input)),
			app.Td().Text(strings.TrimSpace(sample.Answer)),
		))
	}
	return app.Details().ID("statement").Class("card").Body(
		app.Summary().ID("statement-title").Body(
			app.H2().Text(s.Pick(manual.Title)),
			span("quiet", s.Say("Statement, limits and samples", "Условие, ограничения и примеры")),
		),
		div("statement",
			div("prose", app.Raw(s.Pick(manual.Statement))),
			app.Div().Body(
				app.H3().Text(s.Say("Samples", "Примеры")),
				app.Table().Class("samples").Body(
					app.THead().Body(app.Tr().Body(app.Th().Text(s.Say("Input", "Ввод")), app.Th().Text(s.Say("Output", "Вывод")))),
					app.TBody().Body(samples...),
				),
				paragraph("quiet", s.Say("The judge allows {0} and 256 MB.", "Ограничения жюри: {0} и 256 МБ.", s.Duration(s.problem.TimeLimit))),
				app.P().Body(app.A().Href(manual.URL).Target("_blank").Rel("noreferrer").
					Text(s.Say("The original: {0}", "Оригинал: {0}", s.Pick(manual.Origin)))),
			),
		),
	)
}
