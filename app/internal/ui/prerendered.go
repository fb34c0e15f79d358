package ui

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
	"upsolve/internal/wording"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// prerendered is what the user did to the page before the wasm arrived. Mounting replaces those
// elements, but they can still be read afterwards.
type prerendered struct {
	lang                 wording.Lang
	problem              *solver.Problem
	box, file, statement app.Value
	focused              string
}

func readPrerendered() prerendered {
	document := browser.Document()
	return prerendered{
		lang:      wording.Match(browser.Language()),
		problem:   catalog.Find(document.Get("body").Get("firstElementChild").Get("dataset").Get("problem").String()),
		box:       browser.Element("input"),
		file:      browser.Element("file"),
		statement: browser.Element("statement"),
		focused:   document.Get("activeElement").Get("id").String(),
	}
}

func (p prerendered) carryOver(s *session) {
	browser.Element("statement").Set("open", p.statement.Get("open"))
	if focused := browser.Element(p.focused); focused.Truthy() {
		focused.Call("focus", map[string]any{"preventScroll": true})
	}
	if pasted := p.box.Get("longText"); pasted.Truthy() { // kept out of the element by web/boot.js
		s.input.adopt(browser.Encode(pasted))
	} else if typed := p.box.Get("value"); !typed.Equal(p.box.Get("defaultValue")) {
		s.input.adopt(browser.Encode(typed))
	}
	browser.Element("input").Call("setSelectionRange", p.box.Get("selectionStart"), p.box.Get("selectionEnd"))
	s.input.openFirst(p.file.Get("files"))
}
