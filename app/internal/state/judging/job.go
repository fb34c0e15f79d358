package judging

import (
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

func (m *Machine) start(goal searching.Goal, first text.Text) {
	if !m.CanRun() {
		return
	}
	m.Stop()
	m.followCode()
	program := m.program()
	switch {
	case m.IsOwn() && !m.ports.Own.IsReady():
		m.startOver(Findings{Status: NoProblem})
		return
	case program.Code.Len() == 0:
		m.startOver(Findings{Status: NoCode})
		return
	}
	m.startOver(Findings{Status: Preparing, Preparation: running.Preparation{Step: running.Starting}, Program: program, TimeAllowed: m.TimeLimit()})
	code := program.Code.Excerpt(0, running.CodeBytes)
	if m.FileLines = source.FileLines(code); m.IsOwn() {
		m.Sheet = m.ports.Own.Sheet()
	}
	m.relay.Start(m.presses.Take(), running.Job{
		Job:       searching.Job{Goal: goal, Problem: m.Problem.ID, Sheet: m.Sheet, Source: []byte(code)},
		Text:      first,
		Programs:  append([]running.Program{program}, running.ProgramsOf(m.Sheet, sheet.Programs...)...),
		Preparing: func(preparation running.Preparation) { m.Preparation = preparation },
		Prepared:  m.prepared,
		Step:      func(step searching.Step, _ text.Text) { m.note(step, first) },
		Failed:    m.fail,
		Solution:  runs{m},
	})
}

func (m *Machine) prepared(program running.Program, prepared running.Prepared) {
	m.Preparation = running.Preparation{Step: running.Starting}
	if program.Role == sheet.Reference {
		m.ReferenceWordSize = prepared.WordSize
	}
	if program.Role != sheet.Solution {
		return
	}
	m.askDownloadSize()
	if m.Prepared = &prepared; m.Refusal() != nil {
		m.finish()
	}
}

func (m *Machine) finish() {
	m.relay.Searcher.Stop()
	m.Status = Idle
}

func (m *Machine) note(step searching.Step, first text.Text) {
	m.Status = Running
	for _, progress := range step.Progress {
		m.Progress = &progress
		if progress.Stage == judge.FixedTests {
			m.lastRun.TestResult = progress.Test
			m.Tests, m.lastRun = append(m.Tests, m.lastRun), Test{}
		}
	}
	if step.Found != nil {
		m.Failure, m.IsFinal = step.Found, step.IsFinal
	}
	if step.Broken != nil {
		step.Report = &judge.Report{Broken: step.Broken}
	}
	if step.Report != nil {
		m.Report, m.Failure, m.IsFinal = step.Report, step.Report.Failure, true
	}
	if m.Failure != nil && (step.Found != nil || step.Report != nil) {
		m.lastFailing = text.Of(m.Failure.Input)
	}
	if step.Single != nil && first.Equal(m.ports.Input.Text()) {
		m.Single = &Single{Failure: step.Single, Given: first, IsJudged: step.IsJudged}
	}
	if step.Call == nil {
		m.finish()
	}
}

// runs implements running.Solution.
type runs struct{ m *Machine }

func (r runs) TimeLimit(mode judge.Mode, input text.Text) time.Duration {
	m := r.m
	if mode == judge.Checked && m.lastRun.Run.Verdict == judge.TimeOut && input.Equal(m.lastRun.Input) {
		return m.TimeAllowed / time.Duration(m.Language.Slowdown) // a fault that makes a program hang comes early
	}
	return mode.TimeLimit(m.TimeAllowed)
}

// Ran keeps for a row the timed run, or the checked one if there was no other.
func (r runs) Ran(mode judge.Mode, input text.Text, run running.Run) {
	if mode == judge.Timed || !input.Equal(r.m.lastRun.Input) {
		r.m.lastRun = Test{Input: input, Run: run}
	}
}
