// Package check holds the user's own output against the answer.
package check

import (
	"upsolve/app/internal/protocol"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/solver"
)

// Machine keeps the checker's decision up to date.
type Machine struct {
	Problem *solver.Problem
	Result  *solver.Verdict // nil without an output, or without an answer to hold it to

	Changed func()

	solver   *protocol.Client
	requests ticket.Issuer
}

// New returns a machine without a result.
func New(solver *protocol.Client) *Machine { return &Machine{solver: solver} }

// Check judges an output for the input that the worker has solved.
func (m *Machine) Check(p *solver.Problem, output text.Text) {
	m.Forget()
	if output.Len() == 0 {
		return
	}
	protocol.Check.Ask(m.solver, m.requests.Take(), protocol.None{}, output, func(check solver.Verdict, _ text.Text) {
		m.Problem, m.Result = p, &check
		m.Changed()
	})
}

// Forget drops the result.
func (m *Machine) Forget() {
	m.requests.Void()
	if m.Result != nil {
		m.Result = nil
		m.Changed()
	}
}

// Place returns the flaw that has a place in the output, or nil.
func (m *Machine) Place() *solver.Diagnostic {
	if m.Result == nil || m.Result.Flaw == nil || m.Result.Flaw.Line == 0 {
		return nil
	}
	return m.Result.Flaw
}
