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

// Thread is a real worker. It measures nothing: see Timing.
type Thread struct {
	Requests int
	IsEnded  bool
	Fail     func()

	tab      *Tab
	handlers protocol.Handlers
	hangsOn  func(head []byte) bool
	receive  func(protocol.Message)
	runs     chan func() // of programs, which the test's own goroutine makes while it waits for a reply
}

// Timing is what every measurement gives, except that the last method of a problem never finishes.
var Timing = solver.Timing{Each: time.Microsecond, Repeats: 5}

const slowestMethod = 2

// SpawnSolver implements page.World.
func (t *Tab) SpawnSolver(receive func(protocol.Message), fail func()) protocol.Thread {
	handlers := worker.New().Handlers
	protocol.Handle(handlers, protocol.Time, func(protocol.TimeRequest, []byte) (solver.Timing, []byte) {
		return Timing, nil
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
	thread := &Thread{tab: t, receive: receive, Fail: fail, runs: make(chan func())}
	thread.handlers = searcher.New(func() searcher.Sandboxes { return sandboxes{thread} })
	t.Searchers = append(t.Searchers, thread)
	return thread
}

// Send implements protocol.Thread. As in a browser, a reply may be on its way when the thread is ended.
func (t *Thread) Send(request protocol.Message) {
	t.Requests++
	if t.hangsOn != nil && t.hangsOn(request.Head) {
		return
	}
	t.tab.Later(func() { t.receive(t.answer(request)) })
}

func (t *Thread) answer(request protocol.Message) protocol.Message {
	replies := make(chan protocol.Message)
	go func() {
		head, body := t.handlers.Answer(request.Head, request.Body.Bytes())
		replies <- protocol.Message{Head: head, Body: text.Of(string(body))}
	}()
	for {
		select {
		case run := <-t.runs:
			run()
		case reply := <-replies:
			return reply
		}
	}
}

// Hang makes the thread answer no more requests.
func (t *Thread) Hang() { t.hangsOn = func([]byte) bool { return true } }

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
	// Parts are an own problem's programs. One that is missing doesn't compile.
	Parts    map[sheet.Role]func(searcher.Call) judge.Result
	PartRuns int
	Messages int    // to the sandboxes
	Failure  string // if set, the runtime doesn't load
	Stops    int
	Warmed   []language.ID

	tab *Tab
}

// IsAvailable implements running.Runtime.
func (r *Runner) IsAvailable() bool { return true }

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
	r.Prepared.Handle = len(r.Programs)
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
			done(running.Prepared{Handle: r.Prepared.Handle})
		}
	})
}

// sandboxes implements searcher.Sandboxes with the tab's Runner.
type sandboxes struct{ *Thread }

func (s sandboxes) Run(call searcher.Call) (judge.Result, error) {
	results, _, err := s.RunBatch([]searcher.Call{call})
	return results[0], err
}

func (s sandboxes) RunBatch(calls []searcher.Call) (results []judge.Result, slow int, err error) {
	done := make(chan struct{})
	s.runs <- func() {
		s.tab.Runner.Messages++
		for _, call := range calls {
			results = append(results, s.tab.Runner.run(call))
		}
		close(done)
	}
	<-done
	return results, 0, nil
}

// Pause is exact in a test of package synctest, whose clock moves only when all goroutines wait.
func (sandboxes) Pause() { time.Sleep(time.Nanosecond) }

func (sandboxes) Share() float64 { return 1 }

func (sandboxes) Close() {}

func (r *Runner) run(call searcher.Call) judge.Result {
	if call.Program == 0 {
		panic("the job has not prepared its " + call.Role)
	}
	input := string(call.Input)
	switch {
	case call.Role != sheet.Solution:
		r.PartRuns++
		return r.Parts[call.Role](call)
	case call.Mode == judge.Checked:
		return r.Checked(input)
	}
	r.Inputs = append(r.Inputs, input)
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

// WarmUp implements running.Runtime.
func (r *Runner) WarmUp(program running.Program) { r.Warmed = append(r.Warmed, program.Language) }

// Forget implements running.Runtime.
func (r *Runner) Forget() {}
