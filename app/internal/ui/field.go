package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/drafts"
	"upsolve/app/internal/protocol"
	"upsolve/solver"
)

// field is a box with a draft for each problem, which a file can fill.
type field struct {
	box
	s       *session
	shelf   *drafts.Shelf
	trouble message // why a file or a link didn't open
	pending func()  // asks again for a text that the solver failed to deliver
	changed func()
	opened  func(fileName string) // optional
}

func newField(s *session, id string, changed func()) *field {
	f := &field{s: s, shelf: new(drafts.Shelf), changed: changed}
	f.box = box{
		id:         id,
		edited:     f.edit,
		replaced:   func(text browser.Text) { f.replace(drafts.Typed, text) },
		awaitsMore: func() bool { return false },
	}
	return f
}

// open shows the draft for the session's problem.
func (f *field) open(sample string) {
	f.shelf = f.s.store.Shelf(f.id+"/"+f.s.problem.ID, sample)
	f.showCurrent()
}

func (f *field) showCurrent() {
	f.settle()
	f.show(f.shelf.Current.Text)
}

// settle drops a text that is still on its way here, which would overwrite a newer one.
func (f *field) settle() {
	f.trouble, f.pending = nil, nil
	f.s.solver.Forget(f.id)
}

// fetch asks the solver for a text that is to go into the field.
func (f *field) fetch(request protocol.Request, data browser.Text, done func(browser.Text)) {
	f.pending = func() {
		f.s.solver.Ask(f.id, request, data, func(_ protocol.Reply, text browser.Text) { done(text) })
	}
	f.pending()
}

func (f *field) edit(text browser.Text) {
	f.settle()
	f.shelf.Edit(text)
	f.changed()
}

// put replaces the text without telling the session.
func (f *field) put(origin string, text browser.Text, recipe string) {
	f.shelf.Replace(origin, text, recipe)
	f.showCurrent()
}

func (f *field) replace(origin string, text browser.Text) {
	f.shelf.Replace(origin, text, "")
	f.settle()
	// The solver gets the text first, and works while the browser lays it out.
	f.text = text
	f.changed()
	f.show(text)
}

// adopt takes what was typed before the wasm arrived. A link in the address still wins over it.
func (f *field) adopt(text browser.Text) {
	f.put(drafts.Typed, text, "")
	f.s.solve()
}

func (f *field) bringBack(draft drafts.Draft) {
	f.put(draft.Origin, draft.Text, draft.Recipe)
	f.changed()
}

func (f *field) clear() {
	f.replace(drafts.Typed, browser.Text{})
	f.element().Call("focus")
}

func (f *field) onDrop(_ app.Context, e app.Event) {
	if files := e.Get("dataTransfer").Get("files"); files.Length() > 0 {
		e.PreventDefault()
		e.Call("stopPropagation")
		f.openFirst(files)
	}
}

func (f *field) onFileChosen(_ app.Context, e app.Event) {
	f.openFirst(e.Get("target").Get("files"))
	e.Get("target").Set("value", "") // so that the same file can be chosen again
}

func (f *field) openFirst(files app.Value) {
	if files.Length() == 0 {
		return
	}
	s, file, shelf := f.s, files.Index(0), f.shelf
	name := file.Get("name").String()
	if file.Get("size").Float() > solver.MaxTextBytes {
		f.trouble = func() string {
			return s.Say("The file {0} is larger than the limit of {1} MiB.", "Файл {0} больше предела в {1} МиБ.", s.Quote(name), solver.MaxTextBytes>>20)
		}
		return
	}
	browser.ReadFile(file, func(data browser.Text, ok bool) {
		if f.shelf != shelf {
			return // the user has gone to another problem
		}
		if !ok {
			f.trouble = func() string {
				return s.Say("{0} can't be read as a file.", "Не удалось прочитать {0} как файл.", s.Quote(name))
			}
			return
		}
		f.fetch(protocol.Request{Op: protocol.Decode}, data, func(text browser.Text) {
			f.replace(drafts.File, text)
			if f.opened != nil {
				f.opened(name)
			}
		})
	})
}
