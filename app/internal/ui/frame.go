package ui

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/frame"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver/catalog"
)

func headerView(m *frame.Machine) app.UI {
	l := m.Lang
	var problems []app.UI
	for _, p := range append(catalog.All(), sheet.Problem) {
		link := app.A().ID("problem-" + p.ID).Href("#p=" + p.ID).Text(l.Pick(p.Manual.Title))
		if p == m.Problem {
			link = link.Aria("current", "page")
		}
		problems = append(problems, link)
	}
	return app.Header().Body(
		app.H1().Body(logo(), app.Text("Upsolve")),
		app.Nav().Aria("label", l.Say("Problems")).Body(problems...),
		app.Div().Class("languages").Role("group").Aria("label", l.Say("Language")).Body(
			langButton(m, wording.English, "EN"),
			langButton(m, wording.Russian, "RU"),
		),
	)
}

// purposeView tells a first visitor what the site is for. Whoever follows a link to an output has come for that.
func purposeView(m *frame.Machine) app.UI {
	return app.P().ID("purpose").Hidden(m.IsOwn() || m.IsHomework || m.IsAboutOutput).Body(
		app.Text(m.Lang.Say("Upsolve finds the smallest test that breaks your solution.")+" "),
		app.A().ID("to-own").Href("#p="+sheet.Problem.ID).Text(m.Lang.Say("Paste a statement and your code")),
	)
}

func langButton(m *frame.Machine, lang wording.Lang, code string) app.UI {
	return button("language-"+string(lang), code, func() { m.SetLang(lang) }).
		Lang(string(lang)).Title(lang.Say("English")).Aria("pressed", m.Lang == lang)
}

func logo() app.UI {
	return app.Raw(`<svg class="logo" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8"></rect><path d="M7 23h6v-6h6v-6h6"></path></svg>`)
}

func bannersView(m *frame.Machine, isSaving, hasSlowWorker bool, linkFault app.UI) app.UI {
	l := m.Lang
	return div("banners",
		linkFault,
		// web/prerendered.js shows this one too, when the page's own scripts or wasm fail.
		app.Div().ID("failure").Class("banner bad").Role("alert").Hidden(!m.HasSolverFailed).Body(
			paragraph("", l.Say("The solver failed to load, or stopped. Your input and drafts are kept.")),
			button("retry", l.Say("Try again"), m.Retry),
		),
		app.Div().Role("status").Body(when(hasSlowWorker, func() app.UI {
			return div("banner",
				paragraph("", l.Say("This is taking long. On a slow or busy device, wait. Otherwise, try again.")),
				button("retry-slow", l.Say("Try again"), m.Retry),
			)
		})),
		app.Div().Role("status").Body(when(m.IsUpdateReady, func() app.UI {
			return div("banner",
				paragraph("", l.Say("A new version of Upsolve is ready.")),
				when(!isSaving, func() app.UI {
					return paragraph("", l.Say("Updating would lose your unsaved drafts: copy them first."))
				}),
				button("update", l.Say("Update"), m.Update),
			)
		})),
		app.Div().ID("storage").Role("status").Body(when(!isSaving, func() app.UI {
			return paragraph("banner warning", l.Say("Drafts aren't being saved: "+
				"this browser's storage is full or blocked. Share a link to keep your input."))
		})),
	)
}

// tabsView keeps the hidden panels in the page, with their text areas.
func tabsView(m *frame.Machine, contents map[frame.Tab]app.UI) app.UI {
	var labels, panels []app.UI
	for _, tab := range frame.Tabs {
		labelID, panelID := "tab-"+string(tab), "panel-"+string(tab)
		label := button(labelID, tabName(m.Lang, tab), func() { m.Show(tab) }).
			Role("tab").Aria("controls", panelID).Aria("selected", tab == m.Tab).Disabled(len(contents) == 0).Hidden(!slices.Contains(m.Tabs(), tab))
		if tab != m.Tab {
			label = label.TabIndex(-1)
		}
		labels = append(labels, label)
		panels = append(panels, app.Div().ID(panelID).Role("tabpanel").Aria("labelledby", labelID).Hidden(tab != m.Tab).Body(contents[tab]))
	}
	return app.Section().Class("card tabs").Body(
		app.Div().Role("tablist").OnKeyDown(moveBetweenTabs(m)).Body(labels...),
		app.Div().Body(panels...),
	)
}

func tabName(l wording.Lang, tab frame.Tab) string {
	switch tab {
	case frame.Explain:
		return l.Say("Explain")
	case frame.Check:
		return l.Say("Check my output")
	case frame.Judge:
		return l.Say("Find my bug")
	case frame.Speed:
		return l.Say("Speed")
	default:
		return wording.Missing
	}
}

func moveBetweenTabs(m *frame.Machine) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		current, count := slices.Index(m.Tabs(), m.Tab), len(m.Tabs())
		next, isMove := map[string]int{"ArrowLeft": current + count - 1, "ArrowRight": current + 1, "Home": 0, "End": count - 1}[e.Get("key").String()]
		if isMove {
			e.PreventDefault()
			m.ShowAndFocus(m.Tabs()[next%count])
		}
	}
}
