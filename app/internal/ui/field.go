package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/internal/language"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// textArea is an element that go-app doesn't control: web/box/ fills it, and reads its attributes for the editor.
func textArea(l wording.Lang, f *field.Field, prerendered string) app.HTMLTextarea {
	return app.Textarea().ID(f.Name+"-area").Spellcheck(false).Attr("autocapitalize", "off").
		Attr("autocomplete", "off").DataSet("lang", string(l)).Body(app.Text(prerendered))
}

func boxLabel(f *field.Field, title string) app.UI {
	return app.Label().For(f.Name + "-area").Text(title)
}

// boxView gives the field's id to web/box/element.js. Playwright follows the label around that to the text area.
func boxView(l wording.Lang, f *field.Field, area app.HTMLTextarea) app.UI {
	size := f.Text().Len()
	return app.Div().Body(
		app.Label().Class("box "+f.Name).Body(app.Elem("upsolve-box").ID(f.Name).TabIndex(-1).Body(area)),
		app.Div().ID(f.Name+"-summary").Body(when(size > field.LongBytes, func() app.UI {
			return div("strip",
				paragraph("", l.Say("{0} of text.", l.Size(size))),
				button(f.Name+"-start", l.Say("To the start"), f.GoToStart),
				when(!f.IsInput, func() app.UI { // the input always has this button
					return button(f.Name+"-download", l.Say("Download"), f.Download)
				}),
			)
		})),
	)
}

// fileButton lets the user choose a file. accept lists the extensions, or is empty for any.
func fileButton(id, label, accept string, open func(field.File)) app.UI {
	onChosen := func(_ app.Context, e app.Event) {
		browser.OpenFirst(e.Get("target").Get("files"), open)
		e.Get("target").Set("value", "") // so that the same file can be chosen again
	}
	input := app.Input().ID(id).Class("unseen").Type("file").Accept(accept).OnChange(onChosen, app.EventScope(id))
	return app.Label().Class("button").Body(input, app.Text(label))
}

// fileButtons opens a file into the field, and clears it.
func fileButtons(l wording.Lang, f *field.Field, fileID string) app.UI {
	return div("actions",
		fileButton(fileID, l.Say("Open file"), "", f.OpenFile),
		button(f.Name+"-clear", l.Say("Clear"), f.Clear),
	)
}

func allowFileDrop(_ app.Context, e app.Event) {
	if e.Get("dataTransfer").Get("types").Call("includes", "Files").Bool() {
		e.PreventDefault()
	}
}

func dropInto(f *field.Field) app.EventHandler {
	return func(_ app.Context, e app.Event) {
		if files := e.Get("dataTransfer").Get("files"); files.Length() > 0 {
			e.PreventDefault()
			e.Call("stopPropagation")
			browser.OpenFirst(files, f.OpenFile)
		}
	}
}

func troubleView(l wording.Lang, f *field.Field) app.UI {
	return when(f.Trouble != nil, func() app.UI {
		name := l.Quote(f.Trouble.File)
		if f.Trouble.IsTooLarge {
			return paragraph("message bad",
				l.Say("The file {0} is larger than the limit of {1} MiB.", name, solver.MaxTextBytes>>20))
		}
		if f.Trouble.UnreadableLine > 0 && f.IsProse {
			return paragraph("message bad", l.NotUTF8(f.Trouble.File, f.Trouble.UnreadableLine))
		}
		if f.Trouble.UnreadableLine > 0 {
			return paragraph("message warning", l.NotUTF8(f.Trouble.File, f.Trouble.UnreadableLine)+
				l.Say(" Here its other letters show as “\uFFFD”."))
		}
		return paragraph("message bad", l.Say("{0} can't be read as a file.", name))
	})
}

func outputView(l wording.Lang, output *field.Field, label string, check app.UI) app.UI {
	return app.Div().OnDrop(dropInto(output), app.EventScope(output.Name)).Body(
		div("toolbar",
			boxLabel(output, label),
			fileButtons(l, output, "output-file"),
		),
		boxView(l, output, textArea(l, output, "").Aria("describedby", "verdict")),
		check,
		app.Div().Role("status").Body(troubleView(l, output)),
		draftsView(l, output),
	)
}

func codeView(l wording.Lang, code *field.Field, syntax language.ID, blamed int, languageChoice, beside app.UI) app.UI {
	area := textArea(l, code, "").Wrap("off").DataSet("syntax", string(syntax)).DataSet("blamed", blamed).
		Aria("describedby", "code-keys").
		Placeholder(l.Say(
			"Paste the code as you would submit it.\nIt stays in this browser, and goes into a link only if you ask."))
	return app.Div().Class("workbench").OnDrop(dropInto(code), app.EventScope(code.Name)).Body(
		app.Div().Body(
			div("toolbar",
				boxLabel(code, l.Say("Your solution")),
				languageChoice,
				fileButtons(l, code, "code-file"),
			),
			boxView(l, code, area),
			app.P().ID("code-keys").Class("quiet").Text(l.Say("Ctrl+Enter finds the bug; "+
				"with Shift, it runs on the input. Tab indents; Esc, then Tab, leaves the editor.")),
			app.Div().Role("status").Body(troubleView(l, code), when(code.Draft().Origin == drafts.Link, func() app.UI {
				return paragraph("message warning", l.Say("This code came with a link. It runs only when you press a "+
					"button, and in a sandbox. The link's input is in Input, and its output under Check my output."))
			})),
			draftsView(l, code),
		),
		beside,
	)
}
