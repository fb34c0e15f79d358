package twin

import (
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/searcher"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/text"
	"upsolve/app/internal/worker"
	"upsolve/internal/judge"
	"upsolve/solver"
)

// Thread is a real worker, on the test's own goroutine. It measures nothing: see Timing.
type Thread struct {
	Requests int
	IsEnded  bool
	Fail     func()

	tab      *Tab
	handlers protocol.Handlers
	hangsOn  func(head []byte) bool
	receive  func(protocol.Message)
}

// Timing is what every measurement gives, except that the last method of a problem never finishes.
var Timing = solver.Timing{Each: time.Microsecond, Repeats: 5}

const slowestMethod = 2

// SpawnSolver implements page.World.
func (t *Tab) SpawnSolver(receive func(protocol.Message), fail func()) protocol.Thread {
	handlers := worker.New().Handlers
	protocol.Handle(handlers, protocol.Time, func(protocol.TimeRequest, []byte) (protocol.TimeReply, []byte) {
		return protocol.TimeReply{Timing: Timing}, nil
	})
	thread := &Thread{tab: t, handlers: handlers, hangsOn: timesSlowestMethod, receive: receive, Fail: fail}
	t.Solvers = append(t.Solvers, thread)
	return thread
}

func timesSlowestMethod(head []byte) bool {
	return protocol.Time.Is(head) && protocol.Unmarshal[protocol.TimeRequest](head[1:]).Method == slowestMethod
}

// SpawnSearcher implements page.World.
func (t *Tab) SpawnSearcher(receive func(protocol.Message), fail func()) protocol.Thread {
	thread := &Thread{tab: t, handlers: searcher.New(), receive: receive, Fail: fail}
	t.Searchers = append(t.Searchers, thread)
	return thread
}

// Send implements protocol.Thread. As in a browser, a reply may be on its way when the thread is ended.
func (t *Thread) Send(request protocol.Message) {
	t.Requests++
	if t.hangsOn != nil && t.hangsOn(request.Head) {
		return
	}
	t.tab.Later(func() {
		head, body := t.handlers.Answer(request.Head, request.Body.Bytes())
		t.receive(protocol.Message{Head: head, Body: text.Of(string(body))})
	})
}

// End implements protocol.Thread.
func (t *Thread) End() { t.IsEnded = true }

// Runner runs a Go function in place of the user's code. It implements judging.Runtime.
type Runner struct {
	Program func(input string) string
	// Checked, if set, is the checked build.
	Checked  func(input string) judge.Result
	Prepared judging.Prepared // what compiling gives
	Inputs   []string         // of the timed runs
	Programs []judging.Program
	Failure  string // if set, the runtime doesn't load
	IsAbsent bool
	Stops    int

	tab *Tab
}

// IsAvailable implements judging.Runtime.
func (r *Runner) IsAvailable() bool { return !r.IsAbsent }

// MissingBytes implements judging.Runtime, with a megabyte for each letter of the language's id.
func (r *Runner) MissingBytes(language judging.LanguageID, done func(bytes int)) {
	r.tab.Later(func() { done(len(language) * 1e6) })
}

// Prepare implements judging.Runtime.
func (r *Runner) Prepare(program judging.Program, progress func(judging.Preparation), done func(judging.Prepared), fail func(string)) {
	r.Programs = append(r.Programs, program)
	r.Prepared.HasChecks = program.WantsChecks && r.Checked != nil
	r.tab.Later(func() { progress(judging.Preparation{Step: judging.Compiling}) })
	r.tab.Later(func() {
		if r.Failure != "" {
			fail(r.Failure)
		} else {
			done(r.Prepared)
		}
	})
}

// Run implements judging.Runtime.
func (r *Runner) Run(input text.Text, mode judge.Mode, _ time.Duration, done func(judging.Run), _ func(string)) {
	if mode == judge.Checked {
		r.tab.Later(func() { done(judging.Run{Result: r.Checked(input.String())}) })
		return
	}
	r.Inputs = append(r.Inputs, input.String())
	r.tab.Later(func() { done(judging.Run{Printed: text.Of(r.Program(input.String()))}) })
}

// Stop implements judging.Runtime. As in a browser, what was asked for may still report.
func (r *Runner) Stop() { r.Stops++ }
