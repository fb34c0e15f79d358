// Package searcher answers the page's requests that need the search or the format language.
// app/searcher runs it in a Web Worker.
package searcher

import (
	"errors"
	"iter"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/language/diagnose"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// New returns a searcher that has no job yet.
func New() protocol.Handlers {
	handlers, s := protocol.Handlers{}, &searcher{giveUp: func() {}}
	protocol.Handle(handlers, searching.Start, s.start)
	protocol.Handle(handlers, searching.Resume, s.resume)
	protocol.Handle(handlers, searching.Review, s.review)
	protocol.Handle(handlers, searching.Inspect, s.inspect)
	protocol.Handle(handlers, searching.Guess, guessFormat)
	protocol.Handle(handlers, searching.Pack, pack)
	protocol.Handle(handlers, searching.Unpack, unpack)
	return handlers
}

// searcher turns a job inside out: it is suspended at each run, which the page carries out.
type searcher struct {
	nextText func() ([]byte, bool)
	giveUp   func()
	yield    func([]byte) bool
	runs     searching.Runs
	ahead    runsAhead
	step     searching.Step // that goes out next

	formats  formatCache
	input    *problem.Input // of the last job that found an answer
	expected oracle.Expectation
}

var errGivenUp = errors.New("the page has another job")

func (s *searcher) start(job searching.Job, text []byte) (searching.Step, []byte) {
	s.giveUp()
	s.ahead = runsAhead{}
	s.nextText, s.giveUp = iter.Pull(func(yield func([]byte) bool) {
		s.yield = yield
		made, err := s.carryOut(job, text)
		s.step.Broken, _ = errors.AsType[*judge.Breakage](err)
		yield(made)
	})
	return s.advance()
}

func (s *searcher) runner(role sheet.Role) judge.Runner {
	return func(call judge.Call) (judge.Result, error) {
		if result, hasRun := s.ahead.take(role, call); hasRun {
			return result, nil
		}
		next := s.ahead.wanted(role, call)
		s.step.Call = &searching.Call{Role: role, Mode: call.Mode, Time: call.Time, Args: call.Args, Next: next}
		for name, content := range call.Files {
			s.step.Call.Files = append(s.step.Call.Files, searching.File{Name: name, Content: content})
		}
		if !s.yield(call.Input) {
			return judge.Result{}, errGivenUp
		}
		s.ahead.keep(role, call.Time, next, s.runs.Next)
		return s.runs.Asked, nil
	}
}

func (s *searcher) resume(runs searching.Runs, output []byte) (searching.Step, []byte) {
	if runs.Asked.Verdict == judge.OutputLimit {
		output = output[:min(len(output), 4000)] // the page has no use for megabytes of it
	}
	diagnose.InBrowser(&runs.Asked, runs.Asked.Evidence) // SHIM
	for i := range runs.Next {
		diagnose.InBrowser(&runs.Next[i], runs.Next[i].Evidence)
	}
	s.runs = runs
	s.runs.Asked.Output = output
	return s.advance()
}

func (s *searcher) advance() (searching.Step, []byte) {
	s.step = searching.Step{}
	text, _ := s.nextText()
	return s.step, text
}
