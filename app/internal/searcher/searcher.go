// Package searcher answers the page's requests that need the search or the format language.
// app/searcher runs it in a Web Worker.
package searcher

import (
	"errors"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// New returns a searcher that has no job yet. It calls connect once for each job.
func New(connect func() Sandboxes) protocol.Handlers {
	handlers, s := protocol.Handlers{}, &searcher{connect: connect}
	protocol.Handle(handlers, searching.Start, s.start)
	protocol.Handle(handlers, searching.Follow, s.follow)
	protocol.Handle(handlers, searching.Review, s.review)
	protocol.Handle(handlers, searching.Inspect, s.inspect)
	protocol.Handle(handlers, searching.Guess, guessFormat)
	protocol.Handle(handlers, searching.Skeleton, s.skeleton)
	protocol.Handle(handlers, searching.ReadStatement, readStatement)
	protocol.Handle(handlers, searching.WarmUp, warmUp)
	protocol.Handle(handlers, searching.Pack, pack)
	protocol.Handle(handlers, searching.Unpack, unpack)
	protocol.Handle(handlers, searching.PackBackup, packBackup)
	protocol.Handle(handlers, searching.UnpackBackup, unpackBackup)
	protocol.Handle(handlers, searching.ReadLibrary, readLibrary)
	protocol.Handle(handlers, searching.Resume, s.resume)
	protocol.Handle(handlers, searching.Inquire, s.inquire)
	return handlers
}

type searcher struct {
	connect func() Sandboxes
	latest  *session
	inquiry *inquiry

	formats  formatCache
	input    *problem.Input // of the last job that found an answer
	expected oracle.Expectation
}

// session is a job under way. It has a goroutine of its own, and doesn't wait for the page.
type session struct {
	*searcher
	*programs
	parts problem.Parts // of an own problem
	news  *news
	step  searching.Step // the last one, with the result
}

func (s *searcher) start(job searching.Job, text []byte) (searching.Step, []byte) {
	if s.latest != nil {
		s.latest.queue.stop()
	}
	started := s.newSession(job)
	s.latest = started
	go func() {
		made, err := started.carryOut(job, text)
		started.queue.stop()
		started.queue.sandboxes.Close()
		started.news.end(lastStep(started.step, err), made)
	}()
	return started.news.take()
}

func (s *searcher) newSession(job searching.Job) *session {
	sandboxes := s.connect()
	return &session{
		searcher: s, news: newNews(),
		programs: &programs{job: job, queue: newQueue(sandboxes), pace: &pace{share: sandboxes.Share}},
		parts:    s.partsOf(job.Sheet), // not in the job's goroutine, as the requests share the cache
	}
}

func (s *searcher) follow(protocol.None, []byte) (searching.Step, []byte) {
	return s.latest.news.take()
}

func lastStep(result searching.Step, err error) searching.Step {
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	if err != nil && !isBroken {
		return searching.Step{IsLast: true, HasFailed: true, Reason: err.Error()}
	}
	result.IsLast, result.Broken = true, broken
	return result
}
