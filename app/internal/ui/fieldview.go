package ui

import (
	"strings"
	"time"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/drafts"
)

// fileButtons opens a file into the field, and clears it.
func (f *field) fileButtons(fileID string) app.UI {
	return div("actions",
		app.Label().Class("button").Body(
			app.Input().ID(fileID).Class("unseen").Type("file").OnChange(f.onFileChosen, app.EventScope(f.id)),
			app.Text(f.s.Say("Open file", "Открыть файл")),
		),
		button(f.id+"-clear", f.s.Say("Clear", "Очистить"), f.clear),
	)
}

// summary says that the box holds only a part of the text.
func (f *field) summary() app.UI {
	s := f.s
	return app.Div().ID(f.id + "-summary").Body(when(f.isPartial(), func() app.UI {
		part := s.Say("Only the beginning is shown", "Показано только начало")
		if f.start > 0 {
			part = s.Say("Only a part is shown", "Показана только часть")
		}
		return div("strip",
			paragraph("", s.Say("{0} of text. {1}; paste another to replace it.", "{0} текста. {1}; чтобы заменить, вставьте другой.", s.Size(f.text.Len()), part)),
			button(f.id+"-download", s.Say("Download", "Скачать"), func() { f.text.Download(s.problem.ID + "-" + f.id + ".txt") }),
		)
	}))
}

// history offers what the current text replaced, and the drafts before that.
func (f *field) history() app.UI {
	s := f.s
	replaced, hasReplaced := f.shelf.Replaced()
	earlier := f.shelf.Earlier()
	return div("history",
		app.Div().Body(when(hasReplaced, func() app.UI {
			return div("draft",
				span("quiet", s.Say("Replaced:", "Заменено:")),
				f.preview(replaced),
				button(f.id+"-undo", s.Say("Bring back", "Вернуть"), f.undo),
			)
		})),
		when(len(earlier) > 0, func() app.UI {
			rows := []app.UI{app.Summary().Text(s.Say("Earlier drafts: {0}", "Прежние черновики: {0}", len(earlier)))}
			for _, draft := range earlier {
				rows = append(rows, div("draft",
					span("quiet", time.UnixMilli(draft.SavedAt).Format(s.Say("Jan 2, 15:04", "02.01, 15:04"))),
					f.preview(draft),
					button("draft-"+draft.ID, s.Say("Open", "Открыть"), func() { f.bringBack(draft) }),
				))
			}
			return app.Details().ID(f.id + "-earlier").Body(rows...)
		}),
	)
}

func (f *field) undo() {
	if replaced, found := f.shelf.Replaced(); found {
		f.bringBack(replaced)
		f.element().Call("focus")
	}
}

func (f *field) preview(draft drafts.Draft) app.UI {
	beginning := strings.ToValidUTF8(draft.Text.Slice(0, 100).String(), "")
	return app.Code().Text(strings.ReplaceAll(strings.TrimSpace(beginning), "\n", " / "))
}

func (f *field) troubleView() app.UI {
	return when(f.trouble != nil, func() app.UI { return paragraph("message bad", f.trouble()) })
}
