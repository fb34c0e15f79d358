// Package judging is Find my bug: it has the user's code compiled, and carries inputs from the
// judge's worker to the program, and results back.
package judging

import (
	"path"
	"slices"
	"strings"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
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
	Stopped // by the user
	Failed  // the runtime or the worker did
)

// Source is a box that the machine reads when a button is pressed.
type Source interface {
	Text() text.Text
}

// Ports is what the machine needs.
type Ports struct {
	Runtime     Runtime
	Spawn       protocol.Spawn
	Settings    port.Settings
	Code, Input Source
}

// Machine is the state of Find my bug.
type Machine struct {
	Findings
	Problem      *solver.Problem
	Language     *Language
	MissingBytes int // of the language's runtime

	FailureChosen func(*judge.Failure) // the user wants to see it in the input, Check and Explain
	OutputChosen  func(text.Text)      // the user wants it checked

	ports     Ports
	worker    *protocol.Client
	presses   ticket.Desk
	sizes     ticket.Desk
	isVisible bool
}

// Findings is what the latest press of a button has brought.
type Findings struct {
	Status      Status
	Preparation Preparation
	Progress    *judge.Progress
	Reason      string // why it failed, in the browser's words

	Refusal           *judge.Result // why the code didn't get to run
	DependsOnWordSize bool
	Tests             []judge.TestResult
	Report            *judge.Report
	SingleRun         *Run
}

// New returns an idle machine.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports, worker: protocol.NewClient(ports.Spawn), Language: Languages[0]}
	m.worker.Failed = func() { m.fail("") }
	return m
}

// Open turns to another problem, and to the language last used for it.
func (m *Machine) Open(p *solver.Problem) {
	m.Problem = p
	m.useLanguage(LanguageID(m.ports.Settings.Setting(m.languageSetting())))
}

func (m *Machine) languageSetting() string { return "code-language/" + m.Problem.ID }

// SetLanguage chooses the language of the code.
func (m *Machine) SetLanguage(id LanguageID) {
	m.useLanguage(id)
	m.ports.Settings.SetSetting(m.languageSetting(), string(m.Language.ID))
}

// GuessLanguage chooses the language that a file's name shows, if it shows one.
func (m *Machine) GuessLanguage(fileName string) {
	for _, language := range Languages {
		if slices.Contains(language.Extensions, strings.ToLower(path.Ext(fileName))) {
			m.SetLanguage(language.ID)
		}
	}
}

func (m *Machine) useLanguage(id LanguageID) {
	m.Stop()
	index := slices.IndexFunc(Languages, func(l *Language) bool { return l.ID == id })
	m.Findings, m.Language, m.MissingBytes = Findings{}, Languages[max(index, 0)], 0
	m.askDownloadSize()
}

// SetVisible says whether the user can see the tab. Nothing is loaded for it before.
func (m *Machine) SetVisible(isVisible bool) {
	m.isVisible = isVisible
	m.askDownloadSize()
}

func (m *Machine) askDownloadSize() {
	asked := m.sizes.Take()
	if m.isVisible && m.CanRun() {
		m.ports.Runtime.MissingBytes(m.Language.ID, ticket.Guard(asked, func(bytes int) { m.MissingBytes = bytes }))
	}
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
		m.worker.Stop()
		m.Status = Stopped
	}
}

func (m *Machine) fail(reason string) {
	m.Stop()
	m.Status, m.Reason = Failed, reason
}

// prepare gets the code ready to run, and then calls ready.
func (m *Machine) prepare(ready func(press ticket.Ticket)) {
	if !m.CanRun() {
		return
	}
	m.Stop()
	code := m.ports.Code.Text()
	if code.Len() == 0 {
		m.Findings = Findings{Status: NoCode}
		return
	}
	m.Findings = Findings{Status: Preparing, Preparation: Preparation{Step: Starting}}
	press := m.presses.Take()
	progress := func(preparation Preparation) { m.Preparation = preparation }
	done := func(prepared Prepared) {
		m.askDownloadSize()
		if prepared.Verdict != "" {
			m.Findings = Findings{Refusal: &prepared.Result}
			return
		}
		m.Findings = Findings{Status: Running, DependsOnWordSize: prepared.DependsOnWordSize}
		ready(press)
	}
	m.ports.Runtime.Prepare(m.Language.ID, code, ticket.Guard(press, progress), ticket.Guard(press, done), ticket.Guard(press, m.fail))
}

func (m *Machine) run(press ticket.Ticket, input text.Text, done func(Run)) {
	m.ports.Runtime.Run(input, m.TimeLimit(), ticket.Guard(press, done), ticket.Guard(press, m.fail))
}

// RunOnInput runs the code once, on the page's input.
func (m *Machine) RunOnInput() {
	m.prepare(func(press ticket.Ticket) {
		input := m.ports.Input.Text()
		m.run(press, input, func(run Run) {
			m.Status = Idle
			if input.Equal(m.ports.Input.Text()) {
				m.SingleRun = &run
			}
		})
	})
}

// ForgetSingleRun drops the run on an input that has changed.
func (m *Machine) ForgetSingleRun() { m.SingleRun = nil }

// FindBug judges the code.
func (m *Machine) FindBug() {
	m.prepare(func(press ticket.Ticket) {
		protocol.Judge.Ask(m.worker, press, protocol.JudgeRequest{Problem: m.Problem.ID}, text.Text{}, func(reply protocol.JudgeReply, input text.Text) {
			m.relay(press, reply, input)
		})
	})
}

func (m *Machine) relay(press ticket.Ticket, reply protocol.JudgeReply, input text.Text) {
	for _, progress := range reply.Progress {
		if progress.Stage == judge.FixedTests {
			m.Tests = append(m.Tests, progress.Test)
		}
		m.Progress = &progress
	}
	if reply.Report != nil {
		m.worker.Stop()
		m.Status, m.Report = Idle, reply.Report
		return
	}
	m.run(press, input, func(run Run) {
		protocol.Resume.Ask(m.worker, press, protocol.ResumeRequest{Result: run.Result}, run.Printed, func(reply protocol.ResumeReply, input text.Text) {
			m.relay(press, protocol.JudgeReply(reply), input)
		})
	})
}

// ChooseFailure hands the failure that was found to the rest of the page.
func (m *Machine) ChooseFailure() {
	if m.Report != nil && m.Report.Failure != nil {
		m.FailureChosen(m.Report.Failure)
	}
}

// ChooseOutput hands the output of the single run to the rest of the page.
func (m *Machine) ChooseOutput() {
	if m.SingleRun != nil {
		m.OutputChosen(m.SingleRun.Printed)
	}
}
