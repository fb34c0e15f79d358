package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/picture"
	"upsolve/app/internal/state/explain"
	"upsolve/internal/wording"
)

func explainView(l wording.Lang, m *explain.Machine) app.UI {
	narration := l.Say("The steps appear once the input has an answer.")
	if m.Step != nil {
		narration = l.Fact(m.Problem, m.Step.Narration)
	}
	return app.Div().Body(
		app.Div().Class(classIf(m.Step != nil && !m.IsCurrent, "stale")).OnKeyDown(stepWithArrows(m)).Body(
			playerView(l, m),
			app.P().ID("narration").Aria("live", "polite").Text(narration),
			app.Div().ID("picture").TabIndex(0).Role("group").Aria("labelledby", "narration").Body(when(m.Step != nil, func() app.UI {
				return &picture.Step{Lang: l, Problem: m.Problem.ID, Scene: m.Step.Scene, Differs: m.Differs()}
			})),
			when(m.Differs() != 0, func() app.UI {
				return paragraph("message bad", l.Say("≠ marks where your output differs. ")+
					wording.Sentence(l.Reasons(m.Problem, *m.Check)))
			}),
		),
		&lessons{Lang: l, Problem: m.Problem.ID},
	)
}

// ownExplainView keeps the slider in the page, where a built-in problem's first step may look for it before a render.
func ownExplainView(l wording.Lang, m *explain.Machine, outline app.UI) app.UI {
	return app.Div().Body(app.Div().Hidden(true).Body(playerView(l, m)), outline)
}

func playerView(l wording.Lang, m *explain.Machine) app.UI {
	isOff, position := m.Step == nil, ""
	if !isOff {
		position = l.Say("Step {0} of {1}", m.Step.Number, m.Step.Last)
	}
	play := l.Say("Play")
	if m.IsPlaying {
		play = l.Say("Pause")
	}
	return div("player",
		button("back", "←", func() { m.GoTo(m.Wanted - 1) }).Aria("label", l.Say("Previous step")).Disabled(isOff),
		button("play", play, m.TogglePlay).Class("primary").Disabled(isOff),
		button("forward", "→", func() { m.GoTo(m.Wanted + 1) }).Aria("label", l.Say("Next step")).Disabled(isOff),
		app.Span().ID("position").Class("quiet").Text(position),
		app.Input().ID("step").Type("range").Aria("label", l.Say("Step")).Disabled(isOff).
			OnInput(func(_ app.Context, e app.Event) { m.GoTo(e.Get("target").Get("valueAsNumber").Int()) }),
	)
}

func stepWithArrows(m *explain.Machine) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		move, isArrow := map[string]int{"ArrowLeft": -1, "ArrowRight": 1}[e.Get("key").String()]
		if isArrow && !e.Get("altKey").Bool() && !e.Get("metaKey").Bool() { // those are Back and Forward
			e.PreventDefault()
			m.GoTo(m.Wanted + move)
		}
	}
}
