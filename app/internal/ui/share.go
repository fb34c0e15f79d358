package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/internal/permalink"
	"upsolve/solver"
)

// sharing is a link to what the page shows now.
type sharing struct {
	link      string
	isTooLong bool
	isCopied  bool
	isDone    bool
}

func (s *session) currentLink() permalink.Link {
	link := permalink.Link{Problem: s.problem, Step: s.explanation.wanted}
	if recipe, isGenerated := solver.ParseRecipe(s.input.shelf.Current.Recipe); isGenerated {
		link.Recipe = &recipe
	} else {
		link.Input = append([]byte{}, s.input.text.Bytes()...)
	}
	if s.output.text.Len() > 0 {
		link.Output = s.output.text.Bytes()
	}
	return link
}

func (s *session) share() {
	state, link, site := new(sharing), s.currentLink(), browser.Site()
	s.shared = state
	go func() {
		address, err := links.Encode(site, link)
		browser.Dispatch(func() {
			if s.shared != state {
				return // the page has changed meanwhile
			}
			if err != nil {
				state.isTooLong, state.isDone = true, true
				return
			}
			state.link = address
			browser.NewText([]byte(address)).Copy(func(ok bool) { state.isCopied, state.isDone = ok, true })
		})
	}()
}

func (s *session) sharedView() app.UI {
	state := s.shared
	return app.Div().ID("shared").Body(
		app.Div().Body(when(state != nil && state.link != "", func() app.UI {
			return app.Input().ID("link").ReadOnly(true).Value(state.link).Aria("label", s.Say("Link", "Ссылка")).
				OnFocus(func(_ app.Context, e app.Event) { e.Get("target").Call("select") })
		})),
		app.Div().Role("status").Body(when(state != nil, func() app.UI { return s.sharedStatus(state) })),
	)
}

func (s *session) sharedStatus(state *sharing) app.UI {
	status := s.Say("Making the link…", "Готовим ссылку…")
	switch {
	case state.isTooLong:
		status = s.Say("This is too much for a link: browsers would refuse it. Send the file instead.",
			"Для ссылки это слишком много: браузеры её не примут. Отправьте файл.")
	case state.isCopied && s.output.text.Len() > 0:
		status = s.Say("The link is copied. It holds the input and your output; no server stores anything.",
			"Ссылка скопирована. Ввод и ваш вывод хранятся в ней самой, а не на сервере.")
	case state.isCopied:
		status = s.Say("The link is copied. It holds the input itself; no server stores anything.",
			"Ссылка скопирована. Ввод хранится в ней самой, а не на сервере.")
	case state.isDone:
		status = s.Say("The browser blocks the clipboard; copy the link from the field.", "Браузер не даёт доступа к буферу обмена; скопируйте ссылку из поля.")
	}
	isLong := len(state.link) > permalink.ChatLimit
	if isLong {
		status += s.Say(" It has {0} {0|character|characters}, and chat apps may cut a link of more than {1}; a file is safer.",
			" В ней {0} {0|символ|символа|символов}, а мессенджеры могут обрезать ссылку длиннее {1}; надёжнее отправить файл.", len(state.link), permalink.ChatLimit)
	}
	return div("strip "+classIf(isLong || state.isTooLong, "warning"),
		paragraph("", status),
		when(isLong || state.isTooLong, func() app.UI {
			return button("share-file", s.Say("Download the input", "Скачать ввод"), func() { s.input.text.Download(s.problem.ID + "-input.txt") })
		}),
	)
}
