package browser

import (
	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol"
)

// thread is a Go program in a Web Worker. Its other half is web/workers.js.
type thread struct {
	worker        app.Value
	receive, fail app.Func
}

// SpawnSolver implements page.World.
func (World) SpawnSolver(receive func(protocol.Message), fail func()) protocol.Thread {
	return spawn("startSolver", receive, fail)
}

// SpawnSearcher implements page.World.
func (World) SpawnSearcher(receive func(protocol.Message), fail func()) protocol.Thread {
	return spawn("startSearcher", receive, fail)
}

func spawn(starter string, receive func(protocol.Message), fail func()) protocol.Thread {
	t := thread{
		receive: callback(func(args []app.Value) {
			receive(protocol.Message{Head: textOf(args[0]).Bytes(), Body: textOf(args[1])})
		}),
		fail: callback(func([]app.Value) { fail() }),
	}
	t.worker = bridge().Call(starter, t.receive, t.fail)
	return t
}

func (t thread) Send(request protocol.Message) {
	t.worker.Call("send", newArray(request.Head), arrayOf(request.Body))
}

func (t thread) End() {
	t.worker.Call("end")
	t.receive.Release()
	t.fail.Release()
}
