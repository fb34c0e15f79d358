package main

import (
	"syscall/js"

	"upsolve/app/internal/worker"
)

// main offers web/worker.js the function answer(head, body), which returns [head, body].
func main() {
	w := worker.New()
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		head := make([]byte, args[0].Length())
		js.CopyBytesToGo(head, args[0])
		body := w.Buffer(head, args[1].Length())
		js.CopyBytesToGo(body, args[1])

		reply, replyBody := w.Answer(head, body)
		return []any{toJS(reply), toJS(replyBody)}
	}))
	select {}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
