package ui

import (
	"time"

	"upsolve/app/internal/browser"
	"upsolve/app/internal/picture"
	"upsolve/app/internal/protocol"
	"upsolve/solver"
)

var chartSizes = []int{10, 30, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, solver.JudgeLimit}

// speed compares the methods, on a worker of its own so that answers keep coming meanwhile.
type speed struct {
	worker   browser.Worker
	watchdog browser.Timer
	shape    string // empty for the problem's first

	input   browser.Text    // what onInput was, or is being, measured on
	onInput []solver.Timing // by method; zero for one that passed the limit
	sizes   []int
	series  []picture.Series

	isRunning, failed bool
	done, total       int
}

func (c *speed) stop() {
	c.worker.Stop()
	c.watchdog.Stop()
	c.isRunning = false
}

func (c *speed) reset() {
	c.stop()
	c.shape, c.sizes, c.series, c.failed = "", nil, nil, false
}

// forgetInput drops the times of an input that has changed. The chart doesn't depend on it.
func (c *speed) forgetInput() { c.input, c.onInput = browser.Text{}, nil }

// updateSpeed measures what an open Speed tab lacks, unless the user has stopped it.
func (s *session) updateSpeed() {
	switch c := &s.speed; {
	case s.tab != tabSpeed:
	case len(c.sizes) == 0:
		s.compareMethods()
	case c.input.Len() == 0 && s.answer.isReady && (c.isRunning || c.done == c.total):
		c.stop()
		c.input, c.isRunning = s.input.text, true
		s.measureOnInput()
	}
}

func (s *session) compareMethods() {
	c := &s.speed
	c.stop()
	c.forgetInput()
	c.sizes, c.series = nil, nil
	for _, n := range chartSizes {
		if n <= s.chosenShape(c.shape).Largest() {
			c.sizes = append(c.sizes, n)
		}
	}
	for _, method := range s.problem.Methods {
		c.series = append(c.series, picture.Series{Name: method.Name})
	}
	c.isRunning, c.failed, c.done, c.total = true, false, 0, len(c.sizes)*len(c.series)
	if s.answer.isReady {
		c.input = s.input.text
	}
	s.measureOnInput()
}

func (s *session) measureOnInput() {
	c := &s.speed
	if c.input.Len() == 0 || len(c.onInput) == len(c.series) {
		s.measureNextPoint()
		return
	}
	s.measure(protocol.Request{Op: protocol.Solve}, c.input, len(c.onInput), func(timing solver.Timing) {
		if c.input.Len() > 0 {
			c.onInput = append(c.onInput, timing)
		}
		s.measureOnInput()
	})
}

// measureNextPoint goes size by size, so that the lines grow together.
func (s *session) measureNextPoint() {
	c := &s.speed
	for c.done < c.total && c.series[c.done%len(c.series)].IsDropped {
		c.done++
	}
	if c.done == c.total {
		c.stop()
		return
	}
	method := c.done % len(c.series)
	recipe := solver.Recipe{Shape: s.chosenShape(c.shape).Name, N: c.sizes[c.done/len(c.series)], Seed: 1}
	s.measure(protocol.Request{Op: protocol.Load, Recipe: recipe}, browser.Text{}, method, func(timing solver.Timing) {
		series := &c.series[method]
		if series.IsDropped = timing.Repeats == 0; !series.IsDropped {
			series.Times = append(series.Times, timing.Each)
		}
		c.done++
		s.measureNextPoint()
	})
}

// measure loads an input and times one method on it. A method that passes the judge's limit is
// ended, and gives a zero timing.
func (s *session) measure(load protocol.Request, text browser.Text, method int, done func(solver.Timing)) {
	const solvePhase, grace = 1, 200 * time.Millisecond
	c, limit := &s.speed, s.problem.TimeLimit
	load.Problem = s.problem.ID
	c.worker.Ask("load", load, text, func(reply protocol.Reply, _ browser.Text) {
		if reply.Error != nil {
			c.forgetInput()
			done(solver.Timing{})
			return
		}
		c.watchdog.After(limit+grace, func() {
			c.worker.Stop()
			done(solver.Timing{})
		})
		c.worker.Ask("time", protocol.Request{Op: protocol.Time, Phase: solvePhase, Method: method}, browser.Text{}, func(reply protocol.Reply, _ browser.Text) {
			c.watchdog.Stop()
			if reply.Timing.Each > limit {
				reply.Timing = solver.Timing{}
			}
			done(reply.Timing)
		})
	})
}
