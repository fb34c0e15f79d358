// Package judging is Find my bug: it has the user's code compiled, and carries inputs from the
// searcher to the program, and results back.
package judging

import (
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/source"
	"upsolve/solver"
)

// Status is what the machine is doing, or why it isn't.
type Status int

// The statuses.
const (
	Idle Status = iota
	NoCode
	Preparing
	Running
	Stopped        // by the user
	Failed         // the runtime did
	SearcherFailed // to load, or later
)

// Source is a box that the machine reads when a button is pressed.
type Source interface {
	Text() text.Text
}

// Ports is what the machine needs.
type Ports struct {
	Runtime       Runtime
	SpawnSearcher protocol.Spawn
	Settings      port.Settings
	Code, Input   Source
}

// Machine is the state of Find my bug.
type Machine struct {
	Findings
	Problem            *solver.Problem
	Language           *Language
	WasLanguageNoticed bool // the code chose it, and not the user
	WantsChecks        bool
	MissingBytes       int // of the language's runtime

	FailureChosen func(*judge.Failure) // the user wants to see it in the input, Check and Explain
	OutputChosen  func(text.Text)      // the user wants it checked
	LineChosen    func(line int)       // of the code

	ports       Ports
	searcher    *protocol.Client
	presses     ticket.Desk
	sizes       ticket.Desk
	isVisible   bool
	lastFailing text.Text // the input that is tried first
	lastRun     Test
}

// New returns an idle machine.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports, searcher: protocol.NewClient(ports.SpawnSearcher), Language: Languages[0], WantsChecks: true}
	m.searcher.Failed = func() {
		m.Stop()
		m.Status = SearcherFailed
	}
	return m
}

const checksSetting = "checks"

// Open turns to another problem, and to the language last used for it.
func (m *Machine) Open(p *solver.Problem) {
	m.Problem, m.lastFailing, m.WantsChecks = p, text.Text{}, m.ports.Settings.Setting(checksSetting) != "off"
	m.useLanguage(LanguageID(m.ports.Settings.Setting(m.languageSetting())))
}

// SetChecks switches the checked build on or off, for later visits too.
func (m *Machine) SetChecks(areOn bool) {
	m.WantsChecks = areOn
	m.ports.Settings.SetSetting(checksSetting, map[bool]string{true: "on", false: "off"}[areOn])
	m.noteAge()
}

// CodeChanged marks the findings as old, unless the code is again the one that they are about.
func (m *Machine) CodeChanged() {
	m.followCode()
	m.noteAge()
}

func (m *Machine) noteAge() {
	now := m.program()
	m.IsOld = m.Program.Code.Len() > 0 && (!now.Code.Equal(m.Program.Code) || now.WantsChecks != m.Program.WantsChecks)
}

func (m *Machine) program() Program {
	return Program{Language: m.Language.ID, Code: m.ports.Code.Text(), MemoryLimit: m.Problem.MemoryLimit, WantsChecks: m.WantsChecks && m.Language.HasChecks}
}

// CanRun reports whether this copy of the site can run code.
func (m *Machine) CanRun() bool { return m.ports.Runtime.IsAvailable() }

// IsBusy reports whether there is something to stop.
func (m *Machine) IsBusy() bool { return m.Status == Preparing || m.Status == Running }

// TimeLimit is what a test gets in the browser.
func (m *Machine) TimeLimit() time.Duration {
	return m.Problem.TimeLimit * time.Duration(m.Language.Slowdown)
}

// Stop ends the work, and keeps the tests done so far.
func (m *Machine) Stop() {
	if m.IsBusy() {
		m.presses.Void()
		m.ports.Runtime.Stop()
		m.searcher.Stop()
		m.Status = Stopped
	}
}

func (m *Machine) fail(reason string) {
	m.Stop()
	m.Status, m.Reason = Failed, reason
}

// RunOnInput runs the code once, on the page's input.
func (m *Machine) RunOnInput() { m.start(true, m.ports.Input.Text()) }

// ForgetSingleRun drops the run on an input that has changed.
func (m *Machine) ForgetSingleRun() { m.Single = nil }

// FindBug judges the code.
func (m *Machine) FindBug() { m.start(false, m.lastFailing) }

func (m *Machine) start(isSingle bool, first text.Text) {
	if !m.CanRun() {
		return
	}
	m.Stop()
	m.followCode()
	program := m.program()
	if program.Code.Len() == 0 {
		m.Findings = Findings{Status: NoCode}
		return
	}
	m.Findings = Findings{Status: Preparing, Preparation: Preparation{Step: Starting}, Program: program}
	m.FileLines = source.FileLines(program.Code.Excerpt(0, codeBytes))
	press := m.presses.Take()
	progress := func(preparation Preparation) { m.Preparation = preparation }
	done := func(prepared Prepared) {
		m.askDownloadSize()
		m.Prepared, m.Preparation = &prepared, Preparation{Step: Starting}
		if m.Refusal() != nil {
			m.searcher.Stop()
			m.Status = Idle
			return
		}
		request := searching.JudgeRequest{Problem: m.Problem.ID, HasChecks: prepared.HasChecks, IsSingle: isSingle}
		searching.Judge.Ask(m.searcher, press, request, first, func(reply searching.JudgeReply, input text.Text) {
			m.Status = Running
			m.relay(press, first, reply, input)
		})
	}
	m.searcher.Start() // it downloads and starts while the runtime does
	m.ports.Runtime.Prepare(program, ticket.Guard(press, progress), ticket.Guard(press, done), ticket.Guard(press, m.fail))
}

// relay takes the judge's news, and carries out the run that it asks for.
func (m *Machine) relay(press ticket.Ticket, first text.Text, reply searching.JudgeReply, input text.Text) {
	m.note(reply)
	if reply.Single != nil && first.Equal(m.ports.Input.Text()) {
		m.Single = &Single{Failure: reply.Single, Given: first, IsJudged: reply.IsJudged}
	}
	if reply.Mode == "" {
		m.searcher.Stop()
		m.Status = Idle
		return
	}
	resume := func(run Run) {
		// A row shows the timed run, or the checked one if there was no other.
		if reply.Mode == judge.Timed || !input.Equal(m.lastRun.Input) {
			m.lastRun = Test{Input: input, Run: run}
		}
		searching.Resume.Ask(m.searcher, press, searching.ResumeRequest{Result: run.Result}, run.Printed, func(next searching.ResumeReply, input text.Text) {
			m.relay(press, first, searching.JudgeReply(next), input)
		})
	}
	limit := reply.Mode.TimeLimit(m.TimeLimit())
	if reply.Mode == judge.Checked && m.lastRun.Run.Verdict == judge.TimeOut && input.Equal(m.lastRun.Input) {
		limit = m.Problem.TimeLimit // a fault that makes a program hang comes early
	}
	m.ports.Runtime.Run(input, reply.Mode, limit, ticket.Guard(press, resume), ticket.Guard(press, m.fail))
}

func (m *Machine) note(reply searching.JudgeReply) {
	for _, progress := range reply.Progress {
		m.Progress = &progress
		if progress.Stage == judge.FixedTests {
			m.lastRun.TestResult = progress.Test
			m.Tests, m.lastRun = append(m.Tests, m.lastRun), Test{}
		}
	}
	if reply.Found != nil {
		m.Failure, m.IsFinal = reply.Found, reply.IsFinal
	}
	if reply.Report != nil {
		m.Report, m.Failure, m.IsFinal = reply.Report, reply.Report.Failure, true
	}
	if m.Failure != nil && (reply.Found != nil || reply.Report != nil) {
		m.lastFailing = text.Of(m.Failure.Input)
	}
}

// ToggleTest shows or hides the texts of a row.
func (m *Machine) ToggleTest(name string) {
	if m.OpenTest == name {
		name = ""
	}
	m.OpenTest = name
}

// ChooseTest hands the open row's input and output to the rest of the page.
func (m *Machine) ChooseTest() {
	for i, test := range m.Tests {
		if test.Name == m.OpenTest {
			m.FailureChosen(&judge.Failure{
				Input: test.Input.Bytes(), Result: judge.Result{Output: test.Run.Printed.Bytes()}, Recipe: m.Problem.FixedTests()[i].Recipe,
			})
		}
	}
}

// ChooseFailure hands the failure that was found to the rest of the page.
func (m *Machine) ChooseFailure() {
	if m.Failure != nil {
		m.FailureChosen(m.Failure)
	}
}

// ChooseOutput hands the output of the single run to the rest of the page.
func (m *Machine) ChooseOutput() {
	if m.Single != nil {
		m.OutputChosen(text.Of(m.Single.Output))
	}
}
