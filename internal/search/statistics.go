package search

import (
	"sync"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// Statistics is what a phase ran and spent. The work's times add up over the workers, so they may pass the phase's.
type Statistics struct {
	Phase                  string
	Time                   time.Duration
	Program, Checked       Work // the runs of the two builds
	Answers, Checks, Trust Work // the oracle's: looking at inputs, judging outputs, making sure of itself
}

// Work is a number of calls, and their time by the clock.
type Work struct {
	Calls int
	Time  time.Duration
}

func (s *search) runPhase(p phase) {
	start := time.Now()
	p.run(s)
	if m := s.executor.meter; m != nil {
		m.statistics.Phase, m.statistics.Time = p.name, time.Since(start)
		s.PhaseEnded(m.statistics)
		m.statistics = Statistics{}
	}
}

// meter counts all that goes through an oracle, and so the program's runs too.
type meter struct {
	oracle.Oracle
	mutex      sync.Mutex
	statistics Statistics
}

func (m *meter) add(work *Work, start time.Time) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	work.Calls++
	work.Time += time.Since(start)
}

func (m *meter) Run(program judge.Runner, call judge.Call) (judge.Result, error) {
	work := &m.statistics.Program
	if call.Mode == judge.Checked {
		work = &m.statistics.Checked
	}
	defer m.add(work, time.Now())
	return m.Oracle.Run(program, call)
}

func (m *meter) Expect(in *problem.Input, effort oracle.Effort) (oracle.Expectation, error) {
	defer m.add(&m.statistics.Answers, time.Now())
	return m.Oracle.Expect(in, effort)
}

func (m *meter) Check(
	in *problem.Input, expected oracle.Expectation, output []byte, effort oracle.Effort,
) (oracle.Ruling, error) {
	defer m.add(&m.statistics.Checks, time.Now())
	return m.Oracle.Check(in, expected, output, effort)
}

func (m *meter) Confirm(in *problem.Input, expected oracle.Expectation) error {
	defer m.add(&m.statistics.Trust, time.Now())
	return m.Oracle.Confirm(in, expected)
}

func (m *meter) Retract(in *problem.Input, expected oracle.Expectation, err error) bool {
	defer m.add(&m.statistics.Trust, time.Now())
	return m.Oracle.Retract(in, expected, err)
}
