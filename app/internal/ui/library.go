package ui

import (
	"strings"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/library"
	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

func libraryView(l wording.Lang, m *library.Machine) app.UI {
	add := func(_ app.Context, e app.Event) { browser.OpenChosen(e, m.Add) }
	chooser := func(id, label, attribute string) app.UI {
		input := app.Input().ID(id).Class("unseen").Type("file").Attr(attribute, "true").OnChange(add)
		return app.Label().Class("button").Body(input, app.Text(label))
	}
	title := l.Say("My library")
	var rows []app.UI
	for i, item := range m.Items {
		title += [...]string{": ", ", "}[min(i, 1)] + item.Name
		remove := button("library-remove-"+item.Key, l.Say("Remove"), func() {
			m.Remove(item.Key)
			browser.World{}.Focus("library-files")
		})
		rows = append(rows, app.Li().Class("draft").Body(
			app.Span().Body(app.Code().Text(item.Name), span("quiet", l.Say(" {0}, {1} {1|file|files}, {2}",
				running.Find(item.Language).Name, item.Files, l.Size(item.Record.Text.Len())))),
			remove.Aria("label", l.Say("Remove")+" "+item.Name)))
	}
	said := libraryOutcome(l, m.Outcome)
	if len(m.Lost) > 0 {
		said = append(said, button("library-back", l.Say("Bring back what was there"), func() {
			m.BringBack()
			browser.World{}.Focus("library-files")
		}))
	}
	if !m.IsKept() {
		said = append(said, paragraph("message bad",
			l.Say("This browser's storage is full or blocked. What you added works until this tab is closed.")))
	}
	return app.Details().ID("library").OnDrop(add).Body(
		app.Summary().Text(title),
		paragraph("quiet", l.Say("Headers and modules for every program in this browser, such as the AtCoder Library, "+
			"testlib.h or your debug.h. Choose or drop them: up to {0} MiB of code. Add one again to replace it. "+
			"Links don't carry them.", sheet.MaxLibraryBytes>>20)),
		div("actions",
			chooser("library-files", l.Say("Add files or a zip"), "multiple"),
			chooser("library-folder", l.Say("Add a folder"), "webkitdirectory")),
		app.Div().ID("library-status").Role("status").Aria("busy", m.IsLoading).Body(said...),
		app.Ul().ID("library-items").Body(rows...),
	)
}

func libraryOutcome(l wording.Lang, outcome library.Outcome) (said []app.UI) {
	if outcome.IsLoading {
		said = append(said, paragraph("message note", l.Say("Loading…")))
	}
	tone := "warning"
	for _, taken := range outcome.Taken {
		said, tone = append(said, paragraph("message good", taken)), "note"
	}
	for _, note := range outcome.Notes {
		said = append(said, paragraph("message "+tone, note))
	}
	return said
}

// canAdd reports whether a program lacks something that isn't known to be compiled code, or the system's own.
func canAdd(result *judge.Result) bool {
	const compiled = " numpy scipy numba pandas sklearn gmpy2 ortools tkinter windows.h conio.h intrin.h gmp.h gmpxx.h "
	return result.LacksLibrary() && !strings.Contains(compiled, " "+result.Detail+" ")
}

const aclHome = "github.com/atcoder/ac-library"

// offerToAdd stands under a message that names a missing header or module. Its buttons open the library's choosers.
func offerToAdd(l wording.Lang, result *judge.Result) app.UI {
	choose := func(id, label string) app.HTMLButton {
		return app.Button().Type("button").Text(label).
			OnClick(func(app.Context, app.Event) { browser.Element(id).Call("click") }, app.EventScope(id))
	}
	return when(canAdd(result), func() app.UI {
		name, where := l.Quote(result.Detail), []app.UI{}
		if strings.HasPrefix(result.Detail, "atcoder/") {
			name, where = "AtCoder Library", []app.UI{
				app.Text(l.Say(" Press Code, and then Download ZIP, at ")),
				app.A().Href("https://" + aclHome).Target("_blank").Rel("noreferrer").Text(aclHome),
			}
		}
		offer := app.Text(l.Say("Add {0} to My library once, and every program here can use it.", name))
		return div("strip add-library",
			app.P().Body(append([]app.UI{offer}, where...)...),
			choose("library-files", l.Say("Add files or a zip")).Class("primary"),
			choose("library-folder", l.Say("Add a folder")))
	})
}

func definesView(l wording.Lang, m *judging.Machine) app.UI {
	bad := m.BadDefine()
	input := app.Input().ID("defines").Type("text").Value(m.Defines).MaxLength(500).
		Placeholder("LOCAL -UONLINE_JUDGE").
		Spellcheck(false).Attr("autocapitalize", "off").Attr("autocomplete", "off").
		Aria("describedby", "defines-error").Aria("invalid", bad != "").
		Title(l.Say("Macros for C++, environment variables for Python. -UONLINE_JUDGE removes that one.")).
		OnInput(func(_ app.Context, e app.Event) { m.SetDefines(e.Get("target").Get("value").String()) }).
		OnKeyDown(func(_ app.Context, e app.Event) {
			// A held key would restart the run, and an input method takes Enter to end a word.
			if e.Get("key").String() == "Enter" && !e.Get("repeat").Truthy() && !e.Get("isComposing").Truthy() {
				m.RunOnInput()
			}
		})
	return app.Div().Body(
		labelled(l.Say("Defines, only for Run on the input"), input).Class("defines"),
		app.Div().ID("defines-error").Aria("live", "polite").Body(when(bad != "", func() app.UI {
			return paragraph("message bad",
				l.Say("{0} isn't a define. Write names such as LOCAL, DEBUG=2 or -UONLINE_JUDGE.", l.Quote(bad)))
		})),
	)
}
