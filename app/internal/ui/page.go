// Package ui is the page: its state, in a session, and the go-app components that show it.
//
// go-app matches children by position, and a text area that it mounts again loses its text. So
// whatever comes and goes stands last among its siblings, or in a wrapper that is always there.
package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// Run starts the page in the browser.
func Run() {
	// go-app panics on a fragment such as "#100%", so it starts without one.
	fragment := browser.Fragment()
	browser.SetFragment("")
	// Whatever the path is, it is ours. A pattern would link a regular expression compiler.
	app.Route(app.Window().URL().Path, func() app.Composer {
		browser.SilenceRouter()
		browser.SetFragment(fragment)
		early := readPrerendered()
		return &page{session: newSession(early.lang, early.problem), early: early}
	})
	app.RunWhenOnBrowser()
}

// Prerender returns the page's HTML as it stands until the wasm has arrived.
func Prerender(lang wording.Lang, p *solver.Problem) string {
	return app.HTMLString(&page{session: newSession(lang, p)})
}

// Props is what every component gets. go-app renders a component when its exported fields change,
// so the revision rises with each render of the page.
type Props struct {
	*session
	Revision int
}

type page struct {
	app.Compo
	session  *session
	early    prerendered
	revision int
}

func (p *page) OnMount(ctx app.Context) {
	browser.Attach(ctx)
	p.session.start(p.early)
}

func (p *page) Render() app.UI {
	p.revision++
	s, props := p.session, Props{p.session, p.revision}
	return app.Div().Class("page").Lang(string(s.Lang)).DataSet("problem", s.problem.ID).
		OnDragOver(allowFileDrop).OnDrop(s.input.onDrop).
		Body(
			&header{Props: props},
			app.Main().Body(
				&banners{Props: props},
				&statement{Props: props},
				div("panes", &inputPane{Props: props}, &answerPane{Props: props}),
				&tabs{Props: props},
			),
			app.Footer().Text(s.Say("Everything runs in this browser. Nothing you paste is sent anywhere.",
				"Всё работает в этом браузере. То, что вы вставляете, никуда не отправляется.")),
		)
}

type header struct {
	app.Compo
	Props
}

func (h *header) Render() app.UI {
	var problems []app.UI
	for _, p := range catalog.All() {
		link := app.A().ID("problem-" + p.ID).Href("#p=" + p.ID).Text(h.Pick(p.Manual.Title))
		if p == h.problem {
			link = link.Aria("current", "page")
		}
		problems = append(problems, link)
	}
	return app.Header().Body(
		app.H1().Body(logo(), app.Text("Upsolve")),
		app.Nav().Aria("label", h.Say("Problems", "Задачи")).Body(problems...),
		app.Div().Class("languages").Role("group").Aria("label", h.Say("Language", "Язык")).Body(
			h.languageButton(wording.English, "EN", "English"),
			h.languageButton(wording.Russian, "RU", "Русский"),
		),
	)
}

func (h *header) languageButton(lang wording.Lang, code, name string) app.UI {
	return button("language-"+string(lang), code, func() { h.setLanguage(lang) }).
		Lang(string(lang)).Title(name).Aria("pressed", h.Lang == lang)
}

func logo() app.UI {
	return app.Raw(`<svg class="logo" viewBox="0 0 32 32" aria-hidden="true"><rect width="32" height="32" rx="8"></rect><path d="M7 23h6v-6h6v-6h6"></path></svg>`)
}

type banners struct {
	app.Compo
	Props
}

func (b *banners) Render() app.UI {
	return div("banners",
		// web/boot.js shows this one too, when the page's own wasm fails.
		app.Div().ID("failure").Class("banner bad").Role("alert").Hidden(!b.solverFailed).Body(
			paragraph("", b.Say("The solver failed to load, or stopped. Your input is untouched.",
				"Решатель не загрузился или остановился. Ваш ввод цел.")),
			button("retry", b.Say("Try again", "Повторить"), b.retry),
		),
		app.Div().Role("status").Body(when(b.updateReady, func() app.UI {
			return div("banner",
				paragraph("", b.Say("A new version of Upsolve is ready.", "Готова новая версия Upsolve.")),
				when(!b.store.IsSaving(), func() app.UI {
					return paragraph("", b.Say("Updating would lose your unsaved drafts: copy them first.", "Несохранённые черновики при обновлении пропадут: сначала скопируйте их."))
				}),
				button("update", b.Say("Update", "Обновить"), browser.ApplyUpdate),
			)
		})),
		app.Div().ID("storage").Role("status").Body(when(b.store != nil && !b.store.IsSaving(), func() app.UI {
			return paragraph("banner warning", b.Say(
				"Drafts aren't being saved: this browser's storage is full or blocked. Share a link to keep your input.",
				"Черновики не сохраняются: хранилище браузера переполнено или заблокировано. Чтобы не потерять ввод, сохраните ссылку на него."))
		})),
	)
}
