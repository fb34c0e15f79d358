package main

import (
	"syscall/js"

	"upsolve/app/internal/protocol"
)

// main offers web/worker.js the function answer(head, text), which returns [head, text].
func main() {
	var w worker
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		head := make([]byte, args[0].Length())
		js.CopyBytesToGo(head, args[0])
		request := protocol.Unmarshal[protocol.Request](head)

		text := w.textBuffer(request.Op, args[1].Length())
		js.CopyBytesToGo(text, args[1])

		reply, replyText := w.handle(request, text)
		return []any{toJS(protocol.Marshal(reply)), toJS(replyText)}
	}))
	select {}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
