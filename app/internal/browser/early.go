package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/internal/permalink"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// Early is what the user did to the prerendered page before the wasm arrived. Mounting replaces
// those elements, but they can still be read afterwards.
type Early struct {
	Lang    wording.Lang
	Problem *solver.Problem

	input, file, statement app.Value
	focused                string
}

// ReadEarly must be called before the page is mounted.
func ReadEarly() Early {
	shownPage := document().Get("body").Get("firstElementChild")
	return Early{
		Lang:      wording.Match(bridge().Call("language").String()),
		Problem:   permalink.FindProblem(shownPage.Get("dataset").Get("problem").String()),
		input:     Element("input"),
		file:      Element("file"),
		statement: Element("statement"),
		focused:   document().Get("activeElement").Get("id").String(),
	}
}

// CarryOver does the same to the mounted page, and reports whether that gives it an input. A link in
// the address still wins over what was typed.
func (e Early) CarryOver(input *field.Field) (hasInput bool) {
	Element("statement").Set("open", e.statement.Get("open"))
	typed := e.input.Get("value")
	isTyped := !typed.Equal(e.input.Get("defaultValue"))
	if isTyped {
		input.Load(drafts.Content{Origin: drafts.Typed, Text: textOf(bridge().Call("encode", typed))})
	}
	Element("input").Call("setSelectionRange", e.input.Get("selectionStart"), e.input.Get("selectionEnd"))
	if focused := Element(e.focused); focused.Truthy() {
		focused.Call("focus", map[string]any{"preventScroll": true})
	}
	OpenFirst(e.file.Get("files"), input.OpenFile)
	return isTyped || e.file.Get("files").Length() > 0
}
