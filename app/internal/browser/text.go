package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/state/field"
	"upsolve/app/internal/text"
)

// array is a text's bytes in JavaScript's memory.
type array struct {
	value app.Value
	size  int
}

func (a *array) Len() int { return a.size }

func (a *array) CopyTo(part []byte, offset int) {
	app.CopyBytesToGo(part, a.value.Call("subarray", offset, offset+len(part)))
}

// CommonPrefix implements text.Comparer: the page's own code takes ten times as long.
func (a *array) CommonPrefix(other text.Source) (size int, isComparable bool) {
	held, isHeld := other.(*array)
	if !isHeld {
		return 0, false
	}
	return bridge().Call("commonPrefix", a.value, held.value).Int(), true
}

func textOf(value app.Value) text.Text {
	return text.Text{Source: &array{value: value, size: value.Length()}}
}

// arrayOf returns a Uint8Array, which is a copy only for a text in the page's own memory.
func arrayOf(t text.Text) app.Value {
	if held, isHeld := t.Source.(*array); isHeld {
		return held.value
	}
	return newArray(t.Bytes())
}

func newArray(data []byte) app.Value {
	value := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(value, data)
	return value
}

// Copy implements port.Exporter.
func (World) Copy(t text.Text, done func(isCopied bool)) {
	await(bridge().Call("copy", arrayOf(t)), func(_ app.Value, ok bool) { done(ok) })
}

// Download implements port.Exporter.
func (World) Download(t text.Text, name string) { bridge().Call("download", arrayOf(t), name) }

// OpenChosen opens, as one file, all that an event has brought to the library. See web/chosen.js.
func OpenChosen(e app.Event, open func(field.File)) {
	await(bridge().Call("chosenFiles", e.Value), func(files app.Value, _ bool) { OpenFirst(files, open) })
}

// OpenFirst opens the first of a FileList, if it has one.
func OpenFirst(files app.Value, open func(field.File)) {
	if files.Length() == 0 {
		return
	}
	file := files.Index(0)
	open(field.File{Name: file.Get("name").String(), Size: int64(file.Get("size").Float()), Read: func(done func(*text.Text)) {
		await(file.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
			if !ok {
				done(nil)
				return
			}
			data := textOf(app.Window().Get("Uint8Array").New(buffer))
			done(&data)
		})
	}})
}
