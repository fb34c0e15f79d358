package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/internal/wording"
)

type answerPane struct {
	app.Compo
	Props
}

func (p *answerPane) Render() app.UI {
	a := &p.answer
	return app.Section().Class("card answer").Body(
		div("toolbar",
			app.H2().ID("answer-title").Text(p.Say("Answer", "Ответ")),
			div("actions",
				button("copy", p.Say("Copy", "Копировать"), p.copyAnswer).Disabled(!a.isReady),
				button("download", p.Say("Download", "Скачать"), func() { a.text.Download(p.problem.ID + "-answer.txt") }).Disabled(!a.isReady),
				button("share", p.Say("Share", "Поделиться"), p.share).Class("primary").Disabled(app.IsServer || p.input.pending != nil),
			),
		),
		div("result",
			app.Div().ID("answer").Class(classIf(a.text.Len() > 48, "long")).TabIndex(0).Role("region").Aria("labelledby", "answer-title"),
			app.P().ID("progress").Class("quiet").Hidden(a.isReady || p.solverFailed).Text(p.progress()),
		),
		app.Div().Role("status").Aria("atomic", true).Body(
			span("unseen", p.spokenAnswer()),
			app.P().ID("meaning").Text(p.meaning()),
		),
		p.timings(),
		app.Div().Role("status").Body(when(a.copied != nil, func() app.UI { return paragraph("message note", a.copied()) })),
		p.sharedView(),
	)
}

func (p *answerPane) progress() string {
	switch {
	case app.IsServer:
		return p.Say("Loading the solver… You can type already.", "Решатель загружается… Вводить уже можно.")
	case p.answer.refusal != nil:
		return p.Say("The answer appears once the input is valid.", "Ответ появится, когда ввод станет корректным.")
	case p.answer.isReady:
		return ""
	default:
		return p.Say("Solving…", "Решаем…")
	}
}

// spokenAnswer is for screen readers, which should not be made to read thousands of numbers.
func (p *answerPane) spokenAnswer() string {
	switch a := &p.answer; {
	case !a.isReady:
		return ""
	case a.numbers > 20:
		return p.Say("The answer has {0} {0|number|numbers}.", "В ответе {0} {0|число|числа|чисел}.", a.numbers)
	default:
		return wording.Sentence(p.Say("answer: {0}", "ответ: {0}", a.text.Slice(0, a.text.Len()-1).String()))
	}
}

func (p *answerPane) meaning() string {
	a := &p.answer
	if !a.isReady {
		return ""
	}
	meaning := p.Fact(p.problem, a.summary)
	if a.text.Len() > domLimit {
		meaning += p.Say(" Shown is the beginning of {0} {0|number|numbers}, {1}; Copy and Download give them all.",
			" Показано начало: всего {0} {0|число|числа|чисел}, {1}. Копируется и скачивается весь ответ.", a.numbers, p.Size(a.text.Len()))
	}
	return meaning
}

func (p *answerPane) timings() app.UI {
	view := app.Dl().ID("timings").Class("measurements").Title(p.Say("Measured in this browser: the mean of the repeats", "Измерено в этом браузере: среднее по повторам"))
	if len(p.answer.timings) < len(p.Phases()) {
		return view
	}
	var cells []app.UI
	for phase, timing := range p.answer.timings {
		view = view.DataSet(wording.English.Phases()[phase], timing.Each.Nanoseconds())
		cells = append(cells, measurement(p.Phases()[phase], p.Duration(timing.Each), p.Repeats(timing)))
	}
	return view.Body(cells...)
}
