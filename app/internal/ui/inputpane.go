package ui

import (
	"strconv"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/internal/wording"
	"upsolve/solver"
)

type inputPane struct {
	app.Compo
	Props
}

func (p *inputPane) Render() app.UI {
	prerendered := ""
	if app.IsServer {
		prerendered = p.problem.Samples[0].Input
	}
	refusal := p.answer.refusal
	var notes []app.UI
	for _, note := range p.answer.notes {
		notes = append(notes, paragraph("message note", wording.Sentence(p.Diagnostic(p.problem, &note))))
	}
	return app.Section().Class("card").Body(
		div("toolbar",
			app.H2().Body(app.Label().For("input").Text(p.Say("Input", "Ввод"))),
			p.samples(),
			p.generatorToggle(),
			p.input.fileButtons("file"),
		),
		p.generatorForm(),
		p.input.render(prerendered).
			Placeholder(p.Say("Type, paste or drop an input here", "Введите, вставьте или перетащите сюда ввод")).
			Aria("describedby", "error").Aria("invalid", refusal != nil && !refusal.Unfinished()),
		p.input.summary(),
		p.recipeView(),
		app.Div().ID("error").Aria("live", "polite").OnClick(p.onErrorClick).Body(
			p.input.troubleView(),
			when(refusal != nil, p.refusalView),
		),
		app.Div().ID("notes").Aria("live", "polite").Body(notes...),
		p.input.history(),
	)
}

func (p *inputPane) samples() app.UI {
	buttons := []app.UI{span("quiet", p.Say("Samples", "Примеры"))}
	for i := range p.problem.Samples {
		number := strconv.Itoa(i + 1)
		buttons = append(buttons, button("sample-"+number, number, func() { p.loadSample(i) }).
			Aria("label", p.Say("Load sample {0}", "Загрузить пример {0}", number)))
	}
	return div("actions samples", buttons...)
}

func (s *session) loadSample(i int) {
	s.shelveOutput()
	s.input.replace(drafts.Sample, browser.NewText([]byte(s.problem.Samples[i].Input)))
}

func (p *inputPane) refusalView() app.UI {
	refusal := p.answer.refusal
	text, tone := wording.Sentence(p.Diagnostic(p.problem, refusal)), "bad"
	if refusal.Unfinished() {
		tone = "hint"
	}
	if refusal.Line == 0 {
		return paragraph("message "+tone, text)
	}
	return app.Button().Type("button").Class("message", tone).
		Title(p.Say("Show this place in the input", "Показать это место во вводе")).Text(text)
}

func (p *inputPane) onErrorClick(app.Context, app.Event) {
	if refusal := p.answer.refusal; refusal != nil {
		p.input.selectPlace(refusal)
	}
}

func (f *field) selectPlace(d *solver.Diagnostic) {
	const byteOrderMark = "\uFEFF"
	skipped := 0
	if f.text.Slice(0, len(byteOrderMark)).String() == byteOrderMark {
		skipped = len(byteOrderMark) // the solver counts from after it
	}
	f.selectBytes(d.Start+skipped, d.End+skipped)
}
