package serve

import (
	"syscall/js"

	"upsolve/app/internal/protocol"
)

// Forever offers the script the function answer(head, body, reply), which calls reply(head, body) now or later.
// buffer gives the place for a request's body.
func Forever(handlers protocol.Handlers, buffer func(head []byte, size int) []byte) {
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		head := make([]byte, args[0].Length())
		js.CopyBytesToGo(head, args[0])
		body := buffer(head, args[1].Length())
		js.CopyBytesToGo(body, args[1])

		// A handler may wait for JavaScript, which goes on only when this function has returned.
		go func() {
			reply, replyBody := handlers.Answer(head, body)
			args[2].Invoke(toJS(reply), toJS(replyBody))
		}()
		return nil
	}))
	select {}
}

func toJS(data []byte) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, data)
	return array
}
