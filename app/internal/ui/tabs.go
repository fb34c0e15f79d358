package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
)

const (
	tabExplain = "explain"
	tabCheck   = "check"
	tabJudge   = "judge"
	tabSpeed   = "speed"
)

var tabOrder = []string{tabExplain, tabCheck, tabJudge, tabSpeed}

type tabs struct {
	app.Compo
	Props
}

// Render keeps the hidden panels in the page, with their text areas.
func (t *tabs) Render() app.UI {
	var labels, panels []app.UI
	for _, tab := range tabOrder {
		name, content := t.panel(tab)
		label := button("tab-"+tab, name, func() { t.showTab(tab) }).
			Role("tab").Aria("controls", "panel-"+tab).Aria("selected", tab == t.tab).Disabled(app.IsServer)
		if tab != t.tab {
			label = label.TabIndex(-1)
		}
		labels = append(labels, label)
		if app.IsServer {
			content = nil // nothing in it works without the wasm
		}
		panels = append(panels, app.Div().ID("panel-"+tab).Role("tabpanel").Aria("labelledby", "tab-"+tab).Hidden(tab != t.tab).Body(content))
	}
	return app.Section().Class("card").Body(
		app.Div().Role("tablist").OnKeyDown(t.onKey).Body(labels...),
		app.Div().Body(panels...),
	)
}

func (t *tabs) panel(tab string) (name string, content app.UI) {
	switch tab {
	case tabExplain:
		return t.Say("Explain", "Объяснение"), &explainTab{Props: t.Props}
	case tabJudge:
		return t.Say("Find my bug", "Найти ошибку"), &judgeTab{Props: t.Props}
	case tabSpeed:
		return t.Say("Speed", "Скорость"), &speedTab{Props: t.Props}
	default:
		return t.Say("Check my output", "Проверить мой вывод"), &checkTab{Props: t.Props}
	}
}

func (t *tabs) onKey(_ app.Context, e app.Event) {
	current, count := slices.Index(tabOrder, t.tab), len(tabOrder)
	next, isMove := map[string]int{"ArrowLeft": current + count - 1, "ArrowRight": current + 1, "Home": 0, "End": count - 1}[e.Get("key").String()]
	if isMove {
		e.PreventDefault()
		t.showTab(tabOrder[next%count])
		browser.Element("tab-" + t.tab).Call("focus")
	}
}

func (s *session) showTab(tab string) {
	s.tab = tab
	s.explanation.player.Stop()
	if tab == tabJudge {
		s.askDownloadSize()
	}
	s.updateSpeed()
}
