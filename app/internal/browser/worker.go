package browser

import (
	"slices"

	"github.com/maxence-charriere/go-app/v10/pkg/app"

	"upsolve/app/internal/protocol"
)

// Worker is a solver in a Web Worker. It starts when first needed, and does one job at a time.
type Worker struct {
	// Failed is called when the worker can't load or dies. Its jobs are then gone.
	Failed func()

	thread  app.Value
	events  app.Func
	running *job
	waiting []*job
}

// Done receives the reply to a request, and the text that came with it.
type Done func(protocol.Reply, Text)

type job struct {
	topic   string
	request protocol.Request
	text    Text
	done    Done
}

// Ask queues a request. It supersedes earlier ones on the same topic, so a fast typist or a
// dragged slider builds no backlog and gets no stale reply.
func (w *Worker) Ask(topic string, request protocol.Request, text Text, done Done) {
	w.Forget(topic)
	w.waiting = append(w.waiting, &job{topic: topic, request: request, text: text, done: done})
	w.next()
}

// Forget drops the requests on the given topics.
func (w *Worker) Forget(topics ...string) {
	w.waiting = slices.DeleteFunc(w.waiting, func(j *job) bool { return slices.Contains(topics, j.topic) })
	if w.running != nil && slices.Contains(topics, w.running.topic) {
		w.running.done = nil
	}
}

// Interrupt ends the worker if it is busy with the topic. The waiting jobs go to a new one.
func (w *Worker) Interrupt(topic string) {
	if waiting := w.waiting; w.running != nil && w.running.topic == topic {
		w.Stop()
		w.waiting = waiting
		w.next()
	}
}

// Stop ends the worker at once, with all its jobs. The next request starts a new one.
func (w *Worker) Stop() {
	if w.thread != nil {
		w.thread.Call("end")
		w.events.Release()
	}
	w.thread, w.running, w.waiting = nil, nil, nil
}

func (w *Worker) next() {
	if w.running != nil || len(w.waiting) == 0 {
		return
	}
	if w.thread == nil {
		w.events = callback(w.receive)
		w.thread = bridge().Call("startSolver", w.events, w.events)
	}
	w.running = w.waiting[0]
	w.waiting = slices.Delete(w.waiting, 0, 1)
	w.thread.Call("send", NewText(protocol.Marshal(w.running.request)).js(), w.running.text.js())
}

// receive takes a reply's head and text, or nothing if the worker has failed.
func (w *Worker) receive(args []app.Value) {
	if len(args) == 0 {
		w.Stop()
		w.Failed()
		return
	}
	finished := w.running
	w.running = nil
	if finished != nil && finished.done != nil {
		finished.done(protocol.Unmarshal[protocol.Reply](textOf(args[0]).Bytes()), textOf(args[1]))
	}
	w.next()
}
