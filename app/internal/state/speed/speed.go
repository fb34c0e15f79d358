// Package speed compares a problem's methods, on a worker of its own so that answers keep coming.
package speed

import (
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/solver"
)

// A method gets this long past the limit before its worker is ended.
const grace = 200 * time.Millisecond

// Status is how the comparison stands.
type Status int

// The statuses.
const (
	NotStarted Status = iota
	Running
	Finished
	Stopped // by the user
	Failed  // the worker did
)

// Series is one method's times, or a program's, as far as they are measured.
type Series struct {
	Name      string
	Times     []time.Duration // for the first sizes
	Limit     time.Duration
	EndedBy   judge.Verdict // anything else that a program met at the next size
	IsDropped bool          // the next size passed the limit
}

// Machine measures each method on the user's input, and then on a shape at growing sizes.
type Machine struct {
	Problem *solver.Problem
	Shape   solver.Shape
	Status  Status

	OnInput     []solver.Timing // by method; zero for one that passed the limit
	Sizes       []int
	Series      []Series
	Done, Total int // points of the chart

	worker    *protocol.Client
	clock     port.Clock
	steps     ticket.Issuer
	input     text.Text // empty unless it is valid
	isVisible bool
	isHeld    bool
}

// New returns a machine that waits to be shown.
func New(spawn protocol.Spawn, clock port.Clock) *Machine {
	m := &Machine{worker: protocol.NewClient(spawn), clock: clock}
	m.worker.Failed = func() { m.end(Failed) }
	return m
}

// Open turns to another problem.
func (m *Machine) Open(p *solver.Problem) {
	m.end(NotStarted)
	m.Problem, m.Shape = p, p.Shapes[0]
	m.input, m.isHeld = text.Text{}, false
	m.clear()
	m.catchUp()
}

// SetInput takes a valid input, or an empty text when there is none. The chart doesn't depend on it.
func (m *Machine) SetInput(input text.Text) {
	wasOnInput := m.lacksInputTimes()
	m.input, m.OnInput = input, nil
	if m.Status == Running && (wasOnInput || m.lacksInputTimes()) {
		m.resume()
	}
	m.catchUp()
}

// SetVisible says whether the user can see the comparison. It starts only then.
func (m *Machine) SetVisible(isVisible bool) {
	m.isVisible = isVisible
	m.catchUp()
}

// Hold keeps the methods waiting, or lets them go on.
func (m *Machine) Hold(isHeld bool) {
	if m.isHeld = isHeld; isHeld && m.Status == Running {
		m.end(NotStarted)
	}
	m.catchUp()
}

// HasInput reports whether the page's input is valid.
func (m *Machine) HasInput() bool { return m.input.Len() > 0 }

// catchUp measures what a visible comparison lacks, unless it was stopped.
func (m *Machine) catchUp() {
	switch {
	case !m.isVisible || m.isHeld:
	case m.Status == NotStarted:
		m.Start()
	case m.Status == Finished && m.lacksInputTimes():
		m.resume()
	}
}

func (m *Machine) lacksInputTimes() bool {
	return m.input.Len() > 0 && len(m.OnInput) < len(m.Series)
}

// Choose starts again with the named shape.
func (m *Machine) Choose(name string) {
	if shape, isKnown := m.Problem.Shape(name); isKnown {
		m.Shape = shape
		m.Start()
	}
}

// Start measures everything afresh.
func (m *Machine) Start() {
	m.clear()
	m.resume()
}

func (m *Machine) clear() {
	m.OnInput, m.Sizes, m.Series = nil, growth.Sizes(min(m.Shape.Largest(), solver.JudgeLimit)), nil
	for _, method := range m.Problem.Methods {
		m.Series = append(m.Series, Series{Name: method.Name, Limit: m.Problem.TimeLimit})
	}
	m.Done, m.Total = 0, len(m.Sizes)*len(m.Series)
}

// Stop ends the measuring at once.
func (m *Machine) Stop() {
	if m.Status == Running {
		m.end(Stopped)
	}
}

func (m *Machine) end(status Status) {
	m.steps.Void()
	m.worker.Stop()
	m.Status = status
}

// resume gives up the measurement under way, and goes on with the first that is missing.
func (m *Machine) resume() {
	m.end(Running)
	m.next()
}

func (m *Machine) next() {
	for m.Done < m.Total && m.Series[m.Done%len(m.Series)].IsDropped {
		m.Done++
	}
	switch {
	case m.lacksInputTimes():
		m.measureOnInput()
	case m.Done < m.Total:
		m.measurePoint()
	default:
		m.end(Finished)
	}
}

func (m *Machine) measureOnInput() {
	protocol.Solve.Ask(m.worker, m.steps.Take(), protocol.SolveRequest{Problem: m.Problem.ID}, m.input, func(protocol.SolveReply, text.Text) {
		m.time(len(m.OnInput), func(timing solver.Timing) { m.OnInput = append(m.OnInput, timing) })
	})
}

// measurePoint goes size by size, so that the lines grow together.
func (m *Machine) measurePoint() {
	method := m.Done % len(m.Series)
	recipe := solver.Recipe{Shape: m.Shape.Name, N: m.Sizes[m.Done/len(m.Series)], Seed: 1}
	request := protocol.GenerateRequest{Problem: m.Problem.ID, Recipe: recipe}
	protocol.Load.Ask(m.worker, m.steps.Take(), request, text.Text{}, func(protocol.None, text.Text) {
		m.time(method, func(timing solver.Timing) {
			series := &m.Series[method]
			series.IsDropped = timing.Repeats == 0
			if !series.IsDropped {
				series.Times = append(series.Times, timing.Each)
			}
			m.Done++
		})
	})
}

// time measures one method on the worker's input. One that passes the judge's limit gives a zero timing.
func (m *Machine) time(method int, record func(solver.Timing)) {
	step, limit := m.steps.Take(), m.Problem.TimeLimit
	m.clock.After(limit+grace, step.Guard(func() {
		record(solver.Timing{})
		m.resume()
	}))
	request := protocol.TimeRequest{Phase: protocol.Solving, Method: method}
	protocol.Time.Ask(m.worker, step, request, text.Text{}, func(timing solver.Timing, _ text.Text) {
		if timing.Each > limit {
			timing = solver.Timing{}
		}
		record(timing)
		m.next()
	})
}
