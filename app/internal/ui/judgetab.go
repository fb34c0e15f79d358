package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
)

type judgeTab struct {
	app.Compo
	Props
}

func (t *judgeTab) Render() app.UI {
	h, canRun := &t.hunt, browser.HasRuntimes()
	var options []app.UI
	for _, language := range languages {
		options = append(options, app.Option().Value(language.id).Selected(language == h.language).Text(language.name))
	}
	status := ""
	if h.status != nil {
		status = h.status()
	}
	return app.Div().Class("beside").OnDrop(t.code.onDrop).Body(
		app.Div().Body(
			div("toolbar",
				app.Label().For("code").Text(t.Say("Your solution", "Ваше решение")),
				app.Select().ID("language").Aria("label", t.Say("Programming language", "Язык программирования")).Body(options...).
					OnChange(func(_ app.Context, e app.Event) { t.setCodeLanguage(e.Get("target").Get("value").String()) }),
				t.code.fileButtons("code-file"),
			),
			t.code.render("").Wrap("off").Placeholder(t.Say("Paste the code as you would submit it. It stays in this browser, and never goes into a link.",
				"Вставьте код таким, каким отправили бы. Он остаётся в браузере и не попадает в ссылки.")),
			t.code.summary(),
			app.Div().Role("status").Body(t.code.troubleView()),
			t.code.history(),
		),
		app.Div().Body(
			div("form",
				button("judge", t.Say("Find my bug", "Найти ошибку"), t.findBug).Class("primary").Disabled(!canRun),
				button("run", t.Say("Run on the input", "Запустить на вводе"), t.runOnce).Disabled(!canRun),
				// Speed has a button of this id while its own tab is open.
				when(t.tab != tabSpeed, func() app.UI { return button("stop", t.Say("Stop", "Стоп"), t.stopHunt).Disabled(!h.isBusy) }),
			),
			t.terms(canRun),
			div("actions",
				progressBar(t.Say("Progress", "Ход работы"), h.done, h.total).Hidden(!h.isBusy),
				app.P().ID("judge-status").Role("status").Aria("busy", h.isBusy).Text(status),
			),
			&findingsView{Props: t.Props},
		),
	)
}

// terms says what pressing the buttons will cost, and how the code is timed.
func (t *judgeTab) terms(canRun bool) app.UI {
	h := &t.hunt
	if !canRun {
		return app.Div().ID("terms").Body(
			paragraph("message warning", t.Say("This copy of the site was built without C++ and Python. The command line does the same, for any language:",
				"Эта копия сайта собрана без C++ и Python. То же самое, для любого языка, делает команда:")),
			t.judgeCommand(),
		)
	}
	download := ""
	if h.missingBytes > 0 {
		download = t.Say("The first run downloads {0} for {1}, and keeps it for offline use. ",
			"При первом запуске для {1} загрузится {0}; потом всё работает и без сети. ", t.Size(h.missingBytes), h.language.name)
	}
	return app.P().ID("terms").Class("quiet").Body(
		app.Strong().Text(download),
		app.Text(t.Say("Code runs slower in a browser, so a test gets {0}: {1} times the judge's limit. ",
			"В браузере код работает медленнее, поэтому на тест даётся {0} — в {1} {1|раз|раза|раз} больше, чем у жюри. ", t.Duration(t.browserTimeLimit()), h.language.slowdown)),
		app.A().Href("licences.txt").Target("_blank").Text(t.Say("Licences", "Лицензии")),
	)
}

func (s *session) judgeCommand() app.UI {
	return app.Pre().Class("wrapped").Text("upsolve judge " + s.problem.ID + " -- " + s.hunt.language.command)
}
