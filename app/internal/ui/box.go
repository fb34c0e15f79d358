package ui

import (
	"bytes"
	"strings"
	"unicode/utf8"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/browser"
)

const (
	// A longer text in the DOM slows every keystroke, and a full-size one freezes the page.
	domLimit = 50_000
	// How much of a longer text is shown.
	excerptSize = 1000
)

// box is a text area that go-app doesn't control. It holds its text whole, or a part of a long one.
type box struct {
	id         string
	text       browser.Text
	start, end int  // the bytes of text that are in the element
	editsPart  bool // the coming input event changes the shown part, not the whole text

	edited   func(browser.Text) // the user changed the text, which the box shows already
	replaced func(browser.Text) // the user gave a new text, for the owner to show
	// awaitsMore reports whether a long paste continues the text, or else takes its place.
	awaitsMore func() bool
}

func (b *box) element() app.Value { return browser.Element(b.id) }

func (b *box) isPartial() bool { return b.end-b.start < b.text.Len() }

func (b *box) show(text browser.Text) {
	b.text = text
	// While the layout is still clean: after the new text, this would lay it out at once.
	b.element().Set("scrollTop", 0)
	b.showAround(0)
	b.element().Call("setSelectionRange", 0, 0)
}

// showAround puts the whole text in the element or, if it is long, the part near a byte offset.
func (b *box) showAround(offset int) {
	b.start, b.end = 0, b.text.Len()
	if b.text.Len() > domLimit {
		b.start = wordStart(b.text, max(offset-100, 0))
		b.end = wordStart(b.text, min(b.start+excerptSize, b.text.Len()))
	}
	b.element().Set("value", b.text.Slice(b.start, b.end).Decode())
}

// wordStart moves an offset back to the start of its word or, in a very long one, of its character.
func wordStart(text browser.Text, offset int) int {
	if offset == text.Len() {
		return offset
	}
	from := max(offset-20, 0)
	near := text.Slice(from, offset+1).Bytes()
	if space := bytes.LastIndexAny(near[:len(near)-1], " \n"); space >= 0 {
		return from + space + 1
	}
	for offset > from && !utf8.RuneStart(near[offset-from]) {
		offset--
	}
	return offset
}

// selectBytes selects a span of the text, and scrolls to it.
func (b *box) selectBytes(start, end int) {
	if start < b.start || end > b.end {
		b.showAround(start)
	}
	position := func(offset int) int {
		units := 0
		for _, r := range b.text.Slice(b.start, min(offset, b.end)).String() {
			units += 1 + min(int(r>>16), 1) // the element counts in UTF-16
		}
		return units
	}
	// Browsers scroll to the caret on focus, but not to a selection.
	element := b.element()
	element.Call("blur")
	element.Call("setSelectionRange", position(start), position(start))
	element.Call("focus")
	element.Call("setSelectionRange", position(start), position(end))
}

func (b *box) isAllSelected() bool {
	before, _, after := browser.SplitAtSelection(b.element())
	return before.Len()+after.Len() == 0
}

func (b *box) onBeforeInput(_ app.Context, e app.Event) {
	isUndo := strings.HasPrefix(e.Get("inputType").String(), "history") // it knows only the part, whatever is selected
	b.editsPart = b.isPartial() && (isUndo || !b.isAllSelected())
	if data := e.Get("data"); data.Truthy() {
		if inserted := browser.Encode(data); inserted.Len() > domLimit {
			e.PreventDefault()
			b.paste(inserted)
		}
	}
}

func (b *box) onInput(app.Context, app.Event) {
	shown := browser.Encode(b.element().Get("value"))
	editsPart := b.editsPart
	b.editsPart = false
	switch {
	case editsPart:
		b.text = browser.Join(b.text.Slice(0, b.start), shown, b.text.Slice(b.end, b.text.Len()))
		b.end = b.start + shown.Len()
	case b.isPartial() || shown.Len() > 2*domLimit:
		b.replaceByUser(shown)
		return
	default:
		b.text, b.start, b.end = shown, 0, shown.Len()
	}
	b.edited(b.text)
}

func (b *box) onPaste(_ app.Context, e app.Event) {
	pasted := browser.Encode(e.Get("clipboardData").Call("getData", "text/plain"))
	// Into a long text, a few numbers are a correction, and several lines are a new text.
	if pasted.Len() > domLimit || b.isPartial() && strings.Contains(pasted.String(), "\n") {
		e.PreventDefault()
		// Getting a megabyte from the clipboard is as much as one task should do.
		browser.NextTask(func() { b.paste(pasted) })
	}
}

func (b *box) paste(pasted browser.Text) {
	b.editsPart = false
	if before, _, after := browser.SplitAtSelection(b.element()); !b.isPartial() && b.awaitsMore() && before.Len()+after.Len() > 0 {
		pasted = browser.Join(before, pasted, after)
	}
	b.replaceByUser(pasted)
}

// replaceByUser leaves the caret after a short text, where typing goes on.
func (b *box) replaceByUser(text browser.Text) {
	if b.replaced(text); !b.isPartial() {
		b.element().Call("setSelectionRange", text.Len(), text.Len())
	}
}

// onCopy makes "select all" mean the whole text, not the part that is shown.
func (b *box) onCopy(_ app.Context, e app.Event) {
	if !b.isPartial() || !b.isAllSelected() {
		return
	}
	e.PreventDefault()
	e.Get("clipboardData").Call("setData", "text/plain", b.text.Decode())
	if e.Get("type").String() == "cut" {
		b.replaced(browser.Text{})
	}
}

func (b *box) render(prerendered string) app.HTMLTextarea {
	scope := app.EventScope(b.id)
	return app.Textarea().ID(b.id).Spellcheck(false).Attr("autocapitalize", "off").Attr("autocomplete", "off").
		On("beforeinput", b.onBeforeInput, scope).OnInput(b.onInput, scope).
		OnPaste(b.onPaste, scope).OnCopy(b.onCopy, scope).OnCut(b.onCopy, scope).
		Body(app.Text(prerendered))
}
