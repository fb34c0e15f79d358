package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/picture"
	"upsolve/internal/wording"
)

type explainTab struct {
	app.Compo
	Props
}

func (t *explainTab) Render() app.UI {
	e := &t.explanation
	hasStep := e.shown != nil && t.answer.refusal == nil
	narration := t.Say("The steps appear once the input has an answer.", "Шаги появятся, когда у ввода будет ответ.")
	if hasStep {
		narration = t.Fact(t.problem, e.shown.Narration)
	}
	return app.Div().Body(
		app.Div().Class(classIf(hasStep && !e.isCurrent, "stale")).OnKeyDown(t.onKey).Body(
			t.controls(hasStep),
			app.P().ID("narration").Aria("live", "polite").Text(narration),
			app.Div().ID("picture").TabIndex(0).Role("group").Aria("labelledby", "narration").Body(when(hasStep, func() app.UI {
				return &picture.Step{Lang: t.Lang, Problem: t.problem.ID, Scene: e.shown.Scene, Differs: t.differs()}
			})),
			when(t.differs() != 0, func() app.UI {
				return paragraph("message bad", t.Say("≠ marks where your output differs. ", "Знак ≠ показывает, где расходится ваш вывод. ")+
					wording.Sentence(t.Reasons(t.problem, *t.verdict)))
			}),
		),
		&lessons{Lang: t.Lang, Problem: t.problem.ID},
	)
}

func (t *explainTab) controls(hasStep bool) app.UI {
	e, position := &t.explanation, ""
	if hasStep {
		position = t.Say("Step {0} of {1}", "Шаг {0} из {1}", e.shown.Number, e.shown.Last)
	}
	play := t.Say("Play", "Пуск")
	if e.player.IsSet() {
		play = t.Say("Pause", "Пауза")
	}
	return div("player",
		button("back", "←", func() { t.goToStep(e.wanted - 1) }).Aria("label", t.Say("Previous step", "Предыдущий шаг")).Disabled(!hasStep),
		button("play", play, t.togglePlay).Class("primary").Disabled(!hasStep),
		button("forward", "→", func() { t.goToStep(e.wanted + 1) }).Aria("label", t.Say("Next step", "Следующий шаг")).Disabled(!hasStep),
		app.Span().ID("position").Class("quiet").Text(position),
		app.Input().ID("step").Type("range").Aria("label", t.Say("Step", "Шаг")).Disabled(!hasStep).
			OnInput(func(_ app.Context, e app.Event) { t.goToStep(e.Get("target").Get("valueAsNumber").Int()) }),
	)
}

func (t *explainTab) onKey(_ app.Context, e app.Event) {
	move, isArrow := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[e.Get("key").String()]
	if isArrow && !e.Get("altKey").Bool() && !e.Get("metaKey").Bool() { // those are Back and Forward
		e.PreventDefault()
		t.goToStep(t.explanation.wanted + move)
	}
}
