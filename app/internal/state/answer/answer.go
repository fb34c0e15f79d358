// Package answer is what the solver says of the current input, and how long that takes it.
package answer

import (
	"cmp"
	"strings"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/solver"
)

const (
	// Timing waits for a pause in the typing, so that it doesn't stand in the way of the next answer.
	timingDelay = 150 * time.Millisecond
	// Past this size, a new worker starts sooner than the old one finishes with an input.
	slowInputBytes = 4 << 20
	// A longer answer would slow the page, so only its beginning is shown.
	longestShown, beginningBytes = 50_000, 1000
)

// Machine keeps the answer up to date.
type Machine struct {
	State

	Forgotten func() // the worker no longer has the input that the last answer was to
	Solved    func() // the input has an answer
	Refused   func() // the input is not valid

	solver     *protocol.Client
	clock      port.Clock
	exporter   port.Exporter
	requests   ticket.Issuer
	current    ticket.Ticket
	inputBytes int
}

// State is all that is known of one input.
type State struct {
	protocol.SolveReply
	Problem  *solver.Problem
	IsReady  bool
	Text     text.Text
	Timings  []solver.Timing // by phase, as far as they are measured
	IsCopied *bool           // nil until a copy is tried
}

// New returns a machine without an answer.
func New(solver *protocol.Client, clock port.Clock, exporter port.Exporter) *Machine {
	return &Machine{solver: solver, clock: clock, exporter: exporter}
}

// Solve asks for the answer to an input.
func (m *Machine) Solve(p *solver.Problem, input text.Text) {
	m.Forget()
	m.Problem, m.inputBytes, m.current = p, input.Len(), m.requests.Take()
	protocol.Solve.Ask(m.solver, m.current, protocol.SolveRequest{Problem: p.ID}, input, func(reply protocol.SolveReply, answer text.Text) {
		m.SolveReply, m.Text, m.IsReady = reply, answer, reply.Refusal == nil
		if !m.IsReady {
			m.Refused()
			return
		}
		m.Solved()
		m.clock.After(timingDelay, m.current.Guard(m.timeNextPhase))
	})
}

// Take shows an answer that an own problem's reference has given.
func (m *Machine) Take(answer text.Text) {
	m.current, m.Text, m.IsReady = m.requests.Take(), answer, true
}

// Forget drops the answer, because its input is going away.
func (m *Machine) Forget() {
	m.requests.Void()
	m.State = State{Problem: m.Problem}
	m.Forgotten()
	if m.inputBytes > slowInputBytes {
		m.solver.Interrupt()
	}
	m.inputBytes = 0
}

func (m *Machine) timeNextPhase() {
	phase := protocol.Phase(len(m.Timings))
	if phase == protocol.PhaseCount {
		return
	}
	request := protocol.TimeRequest{Phase: phase}
	protocol.Time.Ask(m.solver, m.current, request, text.Text{}, func(timing solver.Timing, _ text.Text) {
		m.Timings = append(m.Timings, timing)
		m.timeNextPhase()
	})
}

// MayGoOn reports whether the input is unfinished. Until the solver has said, a short one may be.
func (s *State) MayGoOn(isShort bool) bool {
	if s.Refusal != nil {
		return s.Refusal.Unfinished()
	}
	return !s.IsReady && isShort
}

// IsCut reports whether the answer is too long to show whole.
func (s *State) IsCut() bool { return s.Text.Len() > longestShown }

// Shown returns the answer as the page shows it.
func (s *State) Shown() string {
	if !s.IsCut() {
		return strings.TrimSuffix(s.Text.String(), "\n")
	}
	beginning := s.Text.Excerpt(0, beginningBytes)
	return cmp.Or(beginning[:strings.LastIndexAny(beginning, " \n")+1], beginning) + "…"
}

// Copy puts the whole answer on the clipboard.
func (m *Machine) Copy() {
	if m.IsReady {
		m.exporter.Copy(m.Text, ticket.Guard(m.current, func(isCopied bool) { m.IsCopied = &isCopied }))
	}
}

// Download offers the whole answer as a file.
func (m *Machine) Download() { m.exporter.Download(m.Text, m.Problem.ID+"-answer.txt") }
