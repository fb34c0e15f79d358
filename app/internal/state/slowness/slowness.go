// Package slowness times the user's own program at growing sizes, and an own problem's reference beside it.
package slowness

import (
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/judging"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/state/speed"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// Status is how the measuring stands.
type Status int

// The statuses.
const (
	NotStarted Status = iota
	NoCode
	NoProblem // an own one isn't ready
	NoFormat  // an own one has only a generator, whose tests can't be scaled
	Running
	Finished
	NotBuilt // the code
	Stopped  // by the user, or for Find my bug
	Failed   // the runtime or the searcher did
)

// Ports is what the machine needs.
type Ports struct {
	Jobs    running.Jobs
	Judging *judging.Machine // has the code, its language and the problem
}

// Machine is the state of the measuring.
type Machine struct {
	Result

	Changed func() // the measuring has started or ended

	ports   Ports
	tickets ticket.Issuer
}

// Result is what the latest measuring has brought.
type Result struct {
	Status      Status
	Reason      string // why the runtime failed
	Preparation *running.Preparation
	Broken      *judge.Breakage

	Program             running.Program
	Sheet               sheet.Sheet
	Shape               string    // of a built-in problem
	Model               text.Text // the input of an own problem that is scaled down, or nothing
	Sizes               []int
	FullSize            int
	Solution, Reference speed.Series
	SlowLines           []judge.SlowLine
}

// New returns a machine that has measured nothing.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports}
	ports.Jobs.Searcher.Failed = func() { m.end(Failed) }
	return m
}

// Forget drops the result.
func (m *Machine) Forget() {
	m.Stop()
	m.Result = Result{}
}

// Stop keeps the points so far.
func (m *Machine) Stop() {
	if m.Status == Running {
		m.ports.Jobs.Runtime.Stop(true)
		m.end(Stopped)
	}
}

func (m *Machine) end(status Status) {
	m.tickets.Void()
	m.ports.Jobs.Searcher.Stop()
	m.Status, m.Preparation = status, nil
	m.Changed()
}

// IsOld reports whether the code has changed since it was measured.
func (m *Machine) IsOld() bool {
	now := m.ports.Judging.PlainProgram()
	return m.Sizes != nil && (!m.Program.Code.Equal(now.Code) || m.Program.Language != now.Language)
}

// Measure starts afresh, on a shape of a built-in problem or on an input of an own one.
func (m *Machine) Measure(shape string, model text.Text) {
	m.Forget()
	j := m.ports.Judging
	m.Result = Result{Status: Running, Program: j.PlainProgram(), Sheet: j.Problem.Sheet(), Shape: shape, Model: model}
	switch {
	case !j.Problem.IsReady():
		m.Status = NoProblem
	case m.Sheet.Has(sheet.Generator) && m.Sheet.Get(sheet.Format) == "":
		m.Status = NoFormat
	case m.Program.Code.Len() == 0:
		m.Status = NoCode
	default:
		m.Changed()
		m.start(j.Problem.Entry().ID, j.TimeLimit())
	}
}

func (m *Machine) start(problem string, limit time.Duration) {
	m.Solution.Limit, m.Reference.Limit = limit, limit
	others := running.ProgramsOf(m.Sheet, sheet.Reference, sheet.Interactor)
	m.ports.Jobs.Start(m.tickets.Take(), running.Job{
		Job: searching.Job{
			Goal: searching.Measure, Problem: problem, Sheet: m.Sheet, Shape: m.Shape, TimeLimit: limit,
			WantsLines: m.Program.Language == language.Python, Source: m.Program.Code.Bytes(),
		},
		Text:      m.Model,
		Codes:     append([]running.Program{m.Program}, others...),
		Preparing: func(preparation running.Preparation) { m.Preparation = &preparation },
		Prepared: func(program running.Program, prepared running.Prepared) {
			if program.Role == sheet.Solution && prepared.Verdict != "" {
				m.end(NotBuilt)
			}
		},
		Step: m.note,
		Failed: func(reason string) {
			m.Reason = reason
			m.end(Failed)
		},
	})
}

func (m *Machine) note(step searching.Step, _ text.Text) {
	m.Preparation = nil
	if step.Sizes != nil {
		m.Sizes, m.FullSize = step.Sizes, step.FullSize
	}
	for _, point := range step.Points {
		series := &m.Solution
		if point.Role == sheet.Reference {
			series = &m.Reference
		}
		switch {
		case point.Index < len(series.Times):
			series.Times[point.Index] = point.Time
		case point.Verdict == "":
			series.Times = append(series.Times, point.Time)
		case point.Verdict == judge.TimeOut:
			series.IsDropped = true
		default:
			series.EndedBy = point.Verdict
		}
	}
	if step.IsLast {
		m.SlowLines, m.Broken = step.SlowLines, step.Broken
		m.end(Finished)
	}
}

// Estimate says how the solution's time grows.
func (m *Machine) Estimate() growth.Estimate {
	var stoppedAt time.Duration
	if m.Solution.IsDropped {
		stoppedAt = m.Solution.Limit
	}
	return growth.Of(m.Sizes, m.Solution.Times, stoppedAt, m.FullSize)
}
