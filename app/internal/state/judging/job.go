package judging

import (
	"cmp"
	"slices"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

func (m *Machine) start(goal searching.Goal, first text.Text) {
	if !m.CanRun() {
		return
	}
	m.Stop()
	m.followCode()
	program := m.programFor(goal)
	switch {
	case goal == searching.RunOnce && m.BadDefine() != "":
		m.startOver(Findings{Status: BadDefines})
		return
	case !m.Problem.IsReady():
		m.startOver(Findings{Status: NoProblem})
		if m.Problem.IsOnItsWay() {
			m.awaited = func() { m.start(goal, first) }
		}
		return
	case program.Code.Len() == 0:
		m.startOver(Findings{Status: NoCode})
		return
	}
	if format := m.Problem.Sheet().Get(sheet.Format); format != m.rejectedUnder {
		m.rejected, m.rejectedUnder = nil, format
	}
	starting := running.Preparation{Step: running.Starting}
	m.startOver(Findings{Status: Preparing, Preparation: starting, Program: program, TimeAllowed: m.TimeLimit()})
	code := program.Code.Excerpt(0, running.CodeBytes)
	m.Goal, m.FileLines, m.Sheet = goal, source.FileLines(code), m.Problem.Sheet()
	m.ports.Jobs.Start(m.presses.Take(), running.Job{
		Job: searching.Job{
			Goal: goal, Problem: m.Problem.Entry().ID, Sheet: m.Sheet, Source: []byte(code),
			TimeLimit: m.TimeAllowed, JudgesTimeLimit: m.Problem.Limits().Time,
			IsPython: m.Language.ID == language.Python, GarbledLine: source.GarbledLine(code, m.Language),
			Rejected: slices.Concat(m.rejected, m.accepted),
		},
		Text:  first,
		Codes: append(m.onEachSystem(program), running.ProgramsOf(m.Sheet, sheet.Programs...)...),
		IsNeedless: func(next running.Program) bool {
			return next.Role == searching.OnWindows && !m.Prepared.HasLongInLibrary && source.WithWideLong(code) == code
		},
		Preparing: func(preparation running.Preparation) { m.Preparation = preparation },
		Prepared:  m.prepared,
		Step:      func(step searching.Step, texts text.Text) { m.note(step, texts, first) },
		Failed:    m.fail,
	})
}

// onEachSystem adds a build with a 32-bit long, if the problem's system isn't known.
func (m *Machine) onEachSystem(program running.Program) []running.Program {
	if m.Problem.Limits().System != "" || program.Language != language.Cpp {
		return []running.Program{program}
	}
	narrow := program
	narrow.Role, narrow.IsOnWindows = searching.OnWindows, true
	return []running.Program{program, narrow}
}

func (m *Machine) prepared(program running.Program, prepared running.Prepared) {
	m.Preparation = running.Preparation{Step: running.Starting}
	if program.Role != sheet.Solution {
		return
	}
	m.askDownloadSize()
	m.Prepared = &prepared
	if m.Refusal() != nil {
		m.finish()
	}
}

func (m *Machine) finish() {
	m.ports.Jobs.Searcher.Stop()
	m.Status = Idle
}

func (m *Machine) note(step searching.Step, texts, first text.Text) {
	m.Status = Running
	m.Progress = cmp.Or(step.Progress, m.Progress)
	start := 0
	for _, row := range step.Rows {
		middle, end := start+row.InputSize, start+row.InputSize+row.OutputSize
		m.Tests = append(m.Tests, Test{Row: row, Input: texts.Part(start, middle), Printed: texts.Part(middle, end)})
		start = end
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
	if step.IsLast {
		m.finish()
	}
}
