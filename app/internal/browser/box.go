package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/text"
)

// box is where a field is shown. Its other half is in web/box/.
type box struct{ id string }

// Box implements page.World.
func (World) Box(name string) field.Box { return box{id: name} }

// ConnectBox has a field hear of what the user does in its box, which must be mounted. Ctrl+Enter
// in a box for code calls run, and says whether Shift was down too.
func ConnectBox(f *field.Field, run func(isShifted bool)) {
	owner := map[string]any{
		"edited": callback(func(args []app.Value) { f.Edited(textOf(args[0]), args[1].Bool()) }),
		"run":    callback(func(args []app.Value) { run(args[0].Bool()) }),
		"isNewText": app.FuncOf(func(_ app.Value, args []app.Value) any {
			return f.IsNewText(args[0].Bool(), args[1].Bool())
		}),
	}
	element := Element(f.Name)
	boxes[f.Name] = element.Get("box")
	if element.Get("tagName").String() == "INPUT" {
		boxes[f.Name] = bridge().Get("Line").New(element)
	}
	boxes[f.Name].Call("connect", owner)
}

// OnPaste has a connected box tell, after the edit, which bytes a paste has brought, and their HTML if there was any.
func OnPaste(f *field.Field, pasted func(searching.Paste)) {
	boxes[f.Name].Set("pasted", callback(func(args []app.Value) {
		pasted(searching.Paste{Start: args[0].Int(), End: args[1].Int(), HTML: args[2].String()})
	}))
}

var boxes = map[string]app.Value{}

func (b box) Show(t text.Text) { boxes[b.id].Call("show", arrayOf(t)) }

func (b box) Select(t text.Text, start, end int) { boxes[b.id].Call("select", arrayOf(t), start, end) }

func (b box) Focus() { boxes[b.id].Call("focus") }
