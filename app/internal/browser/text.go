package browser

import "github.com/maxence-charriere/go-app/v10/pkg/app"

// Text is an unchanging byte array that stays in JavaScript's memory, so that megabytes pass from
// a paste to the worker, a file or storage without going through the page's. The zero value is empty.
type Text struct {
	array app.Value
	size  int
}

func textOf(array app.Value) Text { return Text{array: array, size: array.Length()} }

// NewText copies data into a Text.
func NewText(data []byte) Text {
	array := app.Window().Get("Uint8Array").New(len(data))
	app.CopyBytesToJS(array, data)
	return Text{array: array, size: len(data)}
}

// Encode turns a JavaScript string into UTF-8 with LF line ends.
func Encode(str app.Value) Text { return textOf(bridge().Call("encode", str)) }

// Join returns the parts as one text.
func Join(parts ...Text) Text {
	arrays := make([]any, len(parts))
	for i, part := range parts {
		arrays[i] = part.js()
	}
	return textOf(bridge().Call("join", arrays))
}

func (t Text) js() app.Value {
	if t.array == nil {
		return NewText(nil).array
	}
	return t.array
}

// Len returns the size in bytes.
func (t Text) Len() int { return t.size }

// Slice returns bytes start to end, as far as the text has them, without copying.
func (t Text) Slice(start, end int) Text { return textOf(t.js().Call("subarray", start, end)) }

// Bytes copies the text into the page's memory.
func (t Text) Bytes() []byte {
	if t.size == 0 {
		return nil
	}
	data := make([]byte, t.size)
	app.CopyBytesToGo(data, t.array)
	return data
}

// Equal reports whether two texts have the same bytes.
func (t Text) Equal(other Text) bool { return bridge().Call("equal", t.js(), other.js()).Bool() }

// Decode returns the text as a JavaScript string.
func (t Text) Decode() app.Value { return bridge().Call("decode", t.js()) }

// SplitAtSelection returns what stands before, in and after the selection of a text area.
func SplitAtSelection(box app.Value) (before, selected, after Text) {
	parts := bridge().Call("splitAtSelection", box)
	return textOf(parts.Index(0)), textOf(parts.Index(1)), textOf(parts.Index(2))
}

func (t Text) String() string { return string(t.Bytes()) }

// Copy puts the text on the clipboard, and tells done whether the browser allowed that.
func (t Text) Copy(done func(ok bool)) {
	await(bridge().Call("copy", t.js()), func(_ app.Value, ok bool) { done(ok) })
}

// Download offers the text as a file.
func (t Text) Download(name string) { bridge().Call("download", t.js(), name) }

// ReadFile reads a file that the user chose or dropped.
func ReadFile(file app.Value, done func(data Text, ok bool)) {
	await(file.Call("arrayBuffer"), func(buffer app.Value, ok bool) {
		if !ok {
			done(Text{}, false)
			return
		}
		done(textOf(app.Window().Get("Uint8Array").New(buffer)), true)
	})
}
