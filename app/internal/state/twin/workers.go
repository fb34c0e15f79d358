package twin

import (
	"slices"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/searcher"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/app/internal/worker"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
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

// Runner runs a Go function in place of the user's code. It implements running.Runtime.
type Runner struct {
	Program func(input string) string
	Time    func(input string) time.Duration // that it takes, if set
	// Checked, if set, is the checked build.
	Checked  func(input string) judge.Result
	Prepared running.Prepared // what compiling gives
	Inputs   []string         // of the timed runs
	Programs []running.Program
	Parts    map[sheet.Role]func(running.Call) judge.Result // an own problem's programs; one that is missing doesn't compile
	PartRuns int
	Calls    int
	Failure  string // if set, the runtime doesn't load
	IsAbsent bool
	Stops    int

	tab *Tab
}

// IsAvailable implements running.Runtime.
func (r *Runner) IsAvailable() bool { return !r.IsAbsent }

// PendingDownload implements running.Runtime, with a megabyte for each letter of the language's id until a program is prepared in it.
func (r *Runner) PendingDownload(id language.ID, done func(running.Download)) {
	pending := running.Download{Bytes: len(id) * 1e6}
	if slices.ContainsFunc(r.Programs, func(p running.Program) bool { return p.Language == id }) {
		pending.Bytes = 0
	}
	r.tab.Later(func() { done(pending) })
}

// Prepare implements running.Runtime.
func (r *Runner) Prepare(program running.Program, progress func(running.Preparation), done func(running.Prepared), fail func(string)) {
	r.Programs = append(r.Programs, program)
	r.Prepared.HasChecks = program.WantsChecks && r.Checked != nil
	r.tab.Later(func() { progress(running.Preparation{Step: running.Compiling}) })
	r.tab.Later(func() {
		switch {
		case r.Failure != "":
			fail(r.Failure)
		case program.Role == sheet.Solution:
			done(r.Prepared)
		case r.Parts[program.Role] == nil:
			done(running.Prepared{Result: judge.Result{Verdict: judge.CompileError}})
		default:
			done(running.Prepared{})
		}
	})
}

// Run implements running.Runtime. It goes on to the next inputs until a run has a verdict.
func (r *Runner) Run(call running.Call, done func(running.Run), _ func(string)) {
	r.Calls++
	if call.Role != sheet.Solution {
		r.PartRuns++
	}
	if call.Role == sheet.Solution && call.Mode != judge.Checked {
		r.Inputs = append(r.Inputs, call.Input.String())
	}
	r.tab.Later(func() {
		last := r.resultOf(call)
		run := running.Run{Result: last, Printed: text.Of(last.Output)}
		run.Output = nil
		for _, next := range call.Next {
			if last.Verdict == "" {
				call.Input = text.Of(next)
				last = r.resultOf(call)
				run.Next = append(run.Next, last)
			}
		}
		done(run)
	})
}

func (r *Runner) resultOf(call running.Call) judge.Result {
	input := call.Input.String()
	switch {
	case call.Role != sheet.Solution:
		return r.Parts[call.Role](call)
	case call.Mode == judge.Checked:
		return r.Checked(input)
	}
	result := judge.Result{Output: []byte(r.Program(input))}
	if r.Time != nil {
		result.Time = r.Time(input)
	}
	if result.Time > call.Time {
		result.Verdict = judge.TimeOut
	}
	return result
}

// Stop implements running.Runtime. As in a browser, what was asked for may still report.
func (r *Runner) Stop(isUrgent bool) {
	if isUrgent {
		r.Stops++
	}
}

// Forget implements running.Runtime.
func (r *Runner) Forget() {}
