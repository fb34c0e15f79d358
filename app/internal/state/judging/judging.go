// Package judging is Find my bug: the user's code, its language, and what the search has found.
package judging

import (
	"slices"
	"strings"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// Status is what the machine is doing, or why it isn't.
type Status int

// The statuses.
const (
	Idle Status = iota
	NoCode
	NoProblem // an own one isn't ready
	BadDefines
	Preparing
	Running
	Stopped        // by the user
	Failed         // the runtime did
	SearcherFailed // to load, or later
)

// Problem is the one that is open. The searcher makes a problem.Problem of its entry's id and its sheet.
type Problem interface {
	Entry() *solver.Problem  // in the list of problems
	Solver() *solver.Problem // nil unless it is built in
	Owner() string           // of its drafts and settings
	IsReady() bool
	IsOnItsWay() bool   // it may be ready in a moment, with no help from the user
	Sheet() sheet.Sheet // nil if it is built in
	Limits() sheet.Limits
}

// Ports is what the machine needs.
type Ports struct {
	Jobs        running.Jobs
	Settings    port.Settings
	Code, Input *field.Field
}

// Machine is the state of Find my bug.
type Machine struct {
	Findings
	Problem            Problem
	Language           *language.Language
	WasLanguageNoticed bool // the code chose it, and not the user
	WantsChecks        bool
	Defines            string           // as typed
	Download           running.Download // of the language's runtime
	Edits              int              // how often the code has changed

	Cleared       func()               // the findings are gone
	FailureChosen func(*judge.Failure) // the user wants to see it in the input, Check and Explain
	TimeOutChosen func(*judge.Failure) // the user wants to see it on the chart
	OutputChosen  func(text.Text)      // the user wants it checked
	LineChosen    func(line int)       // of the code

	ports       Ports
	presses     ticket.Issuer
	sizes       ticket.Issuer
	isVisible   bool
	lastFailing text.Text // the input that is tried first
	awaited     func()    // a press that came while the problem was on its way

	rejected      [][]byte // inputs that the user has said the problem doesn't allow
	rejectedUnder string   // the format of that time; another may allow them
	accepted      [][]byte // inputs on which they have said this code's output is right
}

// New returns an idle machine.
func New(ports Ports) *Machine {
	m := &Machine{ports: ports, Language: language.InPage()[0], WantsChecks: true}
	m.ports.Jobs.Searcher.Failed = func() {
		m.Stop()
		m.Status = SearcherFailed
	}
	return m
}

const checksSetting = "checks"

// Open turns to another problem, and to the language last used for it.
func (m *Machine) Open(p Problem) {
	m.Problem, m.lastFailing, m.WantsChecks = p, text.Text{}, m.ports.Settings.Setting(checksSetting) != "off"
	m.rejected, m.Defines = nil, m.ports.Settings.Setting(definesSetting)
	m.useLanguage(language.ID(m.ports.Settings.Setting(m.languageSetting())))
	m.ports.Jobs.Runtime.Forget()
}

func (m *Machine) startOver(findings Findings) {
	if m.IsOld || findings.Status != Preparing {
		m.accepted = nil
	}
	m.Findings, m.awaited = findings, nil
	m.Cleared()
}

// SetChecks switches the checked build on or off, for later visits too.
func (m *Machine) SetChecks(areOn bool) {
	m.WantsChecks = areOn
	m.ports.Settings.SetSetting(checksSetting, map[bool]string{true: "on", false: "off"}[areOn])
	m.noteAge()
}

// CodeChanged marks the findings as old, unless the code is again the one that they are about.
func (m *Machine) CodeChanged() {
	m.Edits++
	m.WasLanguageNoticed = m.WasLanguageNoticed && m.Program.Code.Len() == 0 // after a run it is no longer news
	m.followCode()
	m.noteAge()
}

// ProblemChanged does the same for a part of an own problem.
func (m *Machine) ProblemChanged() {
	m.noteAge()
	switch {
	case m.Status != NoProblem || m.Problem.IsOnItsWay():
	case m.awaited != nil:
		m.awaited()
	case m.Problem.IsReady():
		m.Status = Idle
	}
}

func (m *Machine) noteAge() {
	now, then := m.programFor(m.Goal), m.Program
	isBuiltAlike := now.WantsChecks == then.WantsChecks && now.Library == then.Library && now.Defines == then.Defines
	m.IsOld = then.Code.Len() > 0 &&
		(!now.Code.Equal(then.Code) || !isBuiltAlike || !m.Sheet.JudgesAs(m.Problem.Sheet()))
}

// LibraryChanged marks the findings as old.
func (m *Machine) LibraryChanged() { m.noteAge() }

// LibraryAdded goes on with what has stopped for want of a header or a module.
// Code that has changed since may be a link's, which runs only at a press.
func (m *Machine) LibraryAdded() {
	if m.LacksLibrary() && m.Program.Code.Equal(m.ports.Code.Text()) {
		m.RunAgain()
	}
}

// programFor leaves the defines out of a search: the judge has none.
func (m *Machine) programFor(goal searching.Goal) running.Program {
	program := m.program()
	if goal == searching.RunOnce {
		program.Defines, _ = readDefines(m.Defines)
		program.IsLocal = true
	}
	return program
}

func (m *Machine) program() running.Program {
	program := running.Program{
		Role: sheet.Solution, Language: m.Language.ID, Code: m.ports.Code.Text(),
		MemoryLimit: m.Problem.Limits().Memory, WantsChecks: m.WantsChecks && m.Language.HasChecks(),
		IsOnWindows: m.Problem.Limits().System == sheet.Windows,
		IsOnCPython: m.Problem.Limits().Python == sheet.CPython, Library: m.ports.Jobs.Library(),
	}
	// What the user types keeps its sandbox from run to run. A link's code or a file's may be someone else's.
	if origin := m.ports.Code.Draft().Origin; origin == drafts.Link || origin == drafts.File {
		program.Tenant = program.Code.String()
	}
	program.Tenant += m.Problem.Sheet().Get(string(sheet.Interactor)) // which runs in the same sandbox
	return program
}

// PlainProgram is the code as it stands, to be built without checks.
func (m *Machine) PlainProgram() running.Program {
	program := m.program()
	program.WantsChecks = false
	return program
}

// WarmUp has the solution's sandbox started before the user asks for a run. C++ waits for CodeTouched.
func (m *Machine) WarmUp() {
	if m.Language.ID != language.Cpp {
		m.ports.Jobs.Runtime.WarmUp(m.program())
	}
}

// CodeTouched gets the compiler ready, once the user has given it something to compile.
func (m *Machine) CodeTouched() {
	if running.LanguageOfCode(m.ports.Code.Text()) == language.Cpp {
		m.ports.Jobs.Runtime.WarmUp(m.program())
	}
}

// ChooseTimeOut asks why the program is slow.
func (m *Machine) ChooseTimeOut() {
	if slow := m.TimeOut(); slow != nil {
		m.TimeOutChosen(slow)
	}
}

// CanRun reports whether this copy of the site can run code.
func (m *Machine) CanRun() bool { return m.ports.Jobs.Runtime.IsAvailable() }

// IsBusy reports whether there is something to stop.
func (m *Machine) IsBusy() bool { return m.Status == Preparing || m.Status == Running }

// TimeLimit is what a test gets in the browser.
func (m *Machine) TimeLimit() time.Duration {
	return m.Problem.Limits().Time * time.Duration(m.Language.Slowdown)
}

// Stop ends the work, and keeps the tests done so far.
func (m *Machine) Stop() {
	if m.IsBusy() {
		m.presses.Void()
		m.ports.Jobs.Runtime.Stop(true)
		m.ports.Jobs.Searcher.Stop()
		m.Status = Stopped
		m.askDownloadSize() // some or all of it may have arrived
	}
}

func (m *Machine) fail(reason string) {
	m.Stop()
	m.Status, m.Reason = Failed, reason
}

// RunOnInput runs the code once, on the page's input.
func (m *Machine) RunOnInput() { m.start(searching.RunOnce, m.ports.Input.Text()) }

// ForgetSingleRun drops the run on an input that has changed.
func (m *Machine) ForgetSingleRun() { m.Single = nil }

// FindBug judges the code.
func (m *Machine) FindBug() { m.start(searching.FindBug, m.lastFailing) }

// RunAgain does what gave the present findings.
func (m *Machine) RunAgain() {
	if m.Goal == searching.RunOnce {
		m.RunOnInput()
	} else {
		m.FindBug()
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
		if test.Name != m.OpenTest {
			continue
		}
		chosen := &judge.Failure{Input: test.Input.Bytes(), Result: judge.Result{Output: test.Printed.Bytes()}}
		if builtIn := m.Problem.Solver(); builtIn != nil {
			chosen.Recipe = builtIn.FixedTests()[i].Recipe
		}
		m.FailureChosen(chosen)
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

// IsOnPagesInput reports whether a run was on the input that the page shows.
func (m *Machine) IsOnPagesInput(f *judge.Failure) bool {
	input := m.ports.Input.Text()
	return m.Single != nil || input.Len() < 2*len(f.Input)+100 && slices.Equal(strings.Fields(input.String()), strings.Fields(string(f.Input)))
}
