// Package explain is where the user is in the steps of the current input.
package explain

import (
	"math"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/solver"
)

// PlayInterval is long enough to read a sentence that differs from the last in its numbers.
const PlayInterval = 1800 * time.Millisecond

// LastStep stands for the last step, whichever that is.
const LastStep = math.MaxInt32

// Machine fetches the step that is wanted.
type Machine struct {
	Problem   *solver.Problem
	Wanted    int
	Step      *protocol.ExplainReply // stays while a new input is solved, so that the page doesn't jump
	IsCurrent bool                   // Step belongs to the current input
	IsPlaying bool
	Check     *solver.Verdict // on the user's output, whose difference the picture marks

	Shown func() // Step is another
	Moved func() // the user chose a step

	solver   *protocol.Client
	clock    port.Clock
	isSolved bool
	requests ticket.Issuer
	plays    ticket.Issuer
}

// New returns a machine without an input.
func New(solver *protocol.Client, clock port.Clock) *Machine {
	return &Machine{solver: solver, clock: clock}
}

// Open turns to another problem.
func (m *Machine) Open(p *solver.Problem) {
	m.Forget()
	m.Problem, m.Wanted, m.Step = p, 0, nil
}

// Start explains the input that the worker has solved.
func (m *Machine) Start() {
	m.isSolved = true
	m.fetch()
}

// Forget stops explaining an input that is going away.
func (m *Machine) Forget() {
	m.Pause()
	m.requests.Void()
	m.isSolved, m.IsCurrent = false, false
}

// Hide takes away the step of an earlier input, since the present one has none.
func (m *Machine) Hide() { m.Step = nil }

// Want sets the step to show, now or once the input is solved.
func (m *Machine) Want(step int) {
	m.Wanted = step
	m.fetch()
}

// Mark shows where a checked output differs, or nothing for nil.
func (m *Machine) Mark(check *solver.Verdict) {
	m.Check = check
	m.fetch()
}

// Differs is the page, type or value at which the user's output is wrong, or 0.
func (m *Machine) Differs() int {
	if m.Check == nil {
		return 0
	}
	return m.Check.Differs
}

func (m *Machine) fetch() {
	if !m.isSolved {
		return
	}
	request := protocol.ExplainRequest{Step: m.Wanted, Focus: m.Differs()}
	protocol.Explain.Ask(m.solver, m.requests.Take(), request, text.Text{}, func(step protocol.ExplainReply, _ text.Text) {
		m.Wanted, m.Step, m.IsCurrent = step.Number, &step, true
		m.Shown()
	})
}

// GoTo shows the step that the user chose, or the nearest that there is.
func (m *Machine) GoTo(step int) {
	if !m.IsCurrent {
		return
	}
	m.Pause()
	m.Want(min(max(step, 0), m.Step.Last))
	m.Moved()
}

// TogglePlay pauses, or plays from the next step; after the last, from the start.
func (m *Machine) TogglePlay() {
	switch {
	case m.IsPlaying || !m.IsCurrent:
		m.Pause()
	case m.Wanted >= m.Step.Last:
		m.play(0)
	default:
		m.play(m.Wanted + 1)
	}
}

func (m *Machine) play(step int) {
	m.Want(step)
	m.IsPlaying = step < m.Step.Last
	if m.IsPlaying {
		m.clock.After(PlayInterval, m.plays.Take().Guard(func() { m.play(step + 1) }))
	}
}

// Pause stops playing.
func (m *Machine) Pause() {
	m.plays.Void()
	m.IsPlaying = false
}
