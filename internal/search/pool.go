package search

import (
	"context"
	"errors"
	"slices"

	"upsolve/internal/judge"
)

// Tests are planned this far ahead of the results, however many workers there are. So what is
// learned from an answer changes the same tests on every machine.
const plannedAhead = 32

// pool runs several tests at once, and gives their trials back in order. Only the search's own
// goroutine calls it, and it starts tests only within next.
type pool struct {
	workers int
	start   func(context.Context, *smallTest) (work func() *trial)

	jobs     []*job
	running  int
	finished chan *job
	ctx      context.Context // of the running jobs
	cancel   context.CancelFunc
}

type job struct {
	test                *smallTest
	isStarted, hasEnded bool
	trial               *trial
}

func newPool(workers int, start func(context.Context, *smallTest) func() *trial) *pool {
	return &pool{workers: max(workers, 1), start: start, finished: make(chan *job, plannedAhead)}
}

func (p *pool) size() int { return len(p.jobs) }

func (p *pool) add(test *smallTest) { p.jobs = append(p.jobs, &job{test: test}) }

// next waits for the oldest test.
func (p *pool) next() *trial {
	oldest := p.jobs[0]
	for len(p.finished) > 0 {
		p.await()
	}
	p.fill()
	for !oldest.hasEnded {
		p.await()
		if !oldest.hasEnded {
			p.fill()
		}
	}
	return p.take(0)
}

// fill gives every idle worker a test.
func (p *pool) fill() {
	if p.ctx == nil {
		p.ctx, p.cancel = context.WithCancel(context.Background())
	}
	for _, j := range p.jobs {
		if j.isStarted || p.running >= p.workers {
			continue
		}
		work := p.start(judge.WithTestNumber(p.ctx, j.test.number), j.test)
		j.isStarted = true
		p.running++
		go func() {
			j.trial = work()
			p.finished <- j
		}()
	}
}

// await waits for any running job. One that was called off will start anew.
func (p *pool) await() {
	j := <-p.finished
	p.running--
	isCalledOff := p.ctx.Err() != nil && j.trial != nil && errors.Is(j.trial.err, context.Canceled)
	j.isStarted, j.hasEnded = !isCalledOff, !isCalledOff
}

// pause calls off the running tests, and returns when nothing runs.
func (p *pool) pause() {
	if p.ctx == nil {
		return
	}
	p.cancel()
	for p.running > 0 {
		p.await()
	}
	p.ctx = nil
}

// firstFinding returns the place of the oldest test that has ended in a failure, sure or not; or -1.
func (p *pool) firstFinding() int {
	return slices.IndexFunc(p.jobs, func(j *job) bool {
		return j.hasEnded && j.trial != nil && (j.trial.Verdict.IsFailure() || j.trial.isInDoubt())
	})
}

// take removes a test that has ended.
func (p *pool) take(place int) *trial {
	t := p.jobs[place].trial
	p.jobs = slices.Delete(p.jobs, place, place+1)
	return t
}
