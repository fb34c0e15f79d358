// Package reference is what an own problem makes of the page's input and output: its format reads
// the one, its reference answers it, and its checker judges the other. It also makes its tests.
package reference

import (
	"slices"
	"strings"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/drafts"
	"upsolve/app/internal/state/field"
	"upsolve/app/internal/state/own"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/outline"
	"upsolve/internal/sheet"
)

// How long the typing has to pause. Code that is half typed isn't worth compiling.
const (
	InputPause   = 100 * time.Millisecond
	ProblemPause = 800 * time.Millisecond
)

// LongestWait is for work that is no longer wanted. It is about what a new searcher takes to start.
const LongestWait = time.Second

// Status is how far the answer has come.
type Status int

// The statuses.
const (
	Working Status = iota
	AwaitsJudging
	NoInput
	Held // by an obstacle of the problem's
	BadFormat
	BadInput
	Interactive // the problem is, so no input has an answer
	NoRuntime   // this copy of the site has none
	Done        // with a run, a breakage, or both
	Failed      // the runtime did
)

// Ports is what the machine needs.
type Ports struct {
	Jobs      running.Jobs
	Clock     port.Clock
	Own       *own.Machine
	Fields    field.Pair
	IsJudging func() bool
}

// Machine keeps the answer and the verdict on the output up to date.
type Machine struct {
	State
	Outline *outline.Outline // stays while a new input is read, so that the page doesn't jump

	Solved func(answer text.Text)

	ports   Ports
	tickets ticket.Issuer
	redo    func() // the present job; nil if there is none
}

// State is all that is known of one input.
type State struct {
	Status      Status
	Preparation *running.Preparation
	InputFault  *searching.Remark
	Run         *searching.Answered
	Broken      *judge.Breakage
	Reason      string // why it failed, in the browser's words

	Checked     *judge.Failure // the verdict on the output
	CheckBroken *judge.Breakage
	TestBroken  *judge.Breakage // why no test was made
}

// New returns a machine without an input.
func New(ports Ports) *Machine { return &Machine{ports: ports} }

// HasAnswer reports whether the reference has given one.
func (s *State) HasAnswer() bool {
	return s.Run != nil && !s.Run.IsRefused && !s.Run.IsTooHard && !s.Run.IsMissing
}

// Forget drops all that was known, and all work.
func (m *Machine) Forget() {
	m.replaceJob()
	m.State, m.Outline, m.redo = State{}, nil, nil
}

// Redo starts the work again, for a new searcher, which knows nothing of it or of the input.
func (m *Machine) Redo() {
	if m.redo != nil {
		m.redo()
	}
}

func (m *Machine) replaceJob() ticket.Ticket {
	m.ports.Jobs.Runtime.Stop(false)
	m.Preparation, m.redo = nil, func() { m.Solve(0) }
	return m.tickets.Take()
}

// Solve reads the input and has it answered, after a pause.
func (m *Machine) Solve(pause time.Duration) {
	job, input := m.replaceJob(), m.ports.Fields.Input.Text()
	m.State = State{}
	switch rules := m.ports.Own.Rules(); {
	case strings.TrimSpace(input.Excerpt(0, 1000)) == "" && input.Len() < 1000:
		m.Status, m.Outline = NoInput, nil
	case rules.Get(sheet.Format) == "":
		m.Outline = nil
		m.ports.Clock.After(pause, job.Guard(func() { m.answer(job, input) }))
	default:
		m.ports.Clock.After(pause, job.Guard(func() { m.inspect(job, rules.Get(sheet.Format), input) }))
	}
}

func (m *Machine) inspect(job ticket.Ticket, format string, input text.Text) {
	request := searching.FormatRequest{Format: format}
	searching.Inspect.Ask(m.ports.Jobs.Searcher, job, request, input, func(reply searching.InspectReply, _ text.Text) {
		m.Outline, m.InputFault = reply.Outline, reply.InputFault
		switch {
		case reply.FormatFault != nil:
			m.Status = BadFormat
		case reply.InputFault != nil:
			m.Status = BadInput
		default:
			m.answer(job, input)
		}
	})
}

// start runs a job of the open problem, with those of its programs that the goal needs.
func (m *Machine) start(t ticket.Ticket, job searching.Job, body text.Text, done func(searching.Step, text.Text)) {
	job.Problem = sheet.Problem.ID
	roles := []sheet.Role{sheet.Reference, sheet.Checker}
	if job.Goal == searching.Generate {
		roles = nil
		if job.Length == 0 {
			roles = []sheet.Role{sheet.Generator}
		}
	}
	roles = slices.DeleteFunc(roles, func(role sheet.Role) bool { return !job.Sheet.Has(role) })
	m.ports.Jobs.Start(t, running.Job{
		Job: job, Text: body, Codes: running.ProgramsOf(m.ports.Own.Rules(), roles...),
		Preparing: func(preparation running.Preparation) { m.Preparation = &preparation },
		Failed: func(reason string) {
			m.Status, m.Reason, m.Preparation = Failed, reason, nil
		},
		Step: func(step searching.Step, made text.Text) {
			m.Preparation = nil
			if step.IsLast {
				done(step, made)
			}
		},
	})
}

func (m *Machine) answer(job ticket.Ticket, input text.Text) {
	switch {
	case !m.ports.Own.IsReady():
		m.Status = Held
	case m.ports.Own.Rules().Has(sheet.Interactor):
		m.Status = Interactive
	case !m.ports.Jobs.Runtime.IsAvailable():
		m.Status = NoRuntime
	case m.ports.IsJudging(): // a slow reference would hold the worker, and use up the search's time
		m.Status = AwaitsJudging
		m.ports.Clock.After(ProblemPause, job.Guard(func() { m.answer(job, input) }))
	default:
		m.Status = Working
		isOfChecker := func(part sheet.Part) bool { return part.Name == string(sheet.Checker) }
		m.askReference(job, slices.DeleteFunc(m.ports.Own.Sheet(), isOfChecker), input)
	}
}

// askReference has the checker built only if the reference's answer to a sample isn't the sample's own.
func (m *Machine) askReference(job ticket.Ticket, parts sheet.Sheet, input text.Text) {
	wanted := searching.Job{Goal: searching.Answer, Sheet: parts}
	m.start(job, wanted, input, func(step searching.Step, answer text.Text) {
		isDisputed := step.Broken != nil && step.Broken.Kind == judge.ReferenceFailsTest
		if whole := m.ports.Own.Sheet(); isDisputed && whole.Has(sheet.Checker) && !parts.Has(sheet.Checker) {
			m.askReference(job, whole, input)
			return
		}
		m.Status, m.Run, m.Broken = Done, step.Answered, step.Broken
		if m.HasAnswer() {
			m.Solved(answer)
		}
		m.Check()
	})
}

// WarmUp gets ready for one of the problem's programs.
func (m *Machine) WarmUp(role sheet.Role) {
	for _, program := range running.ProgramsOf(m.ports.Own.Rules(), role) {
		m.ports.Jobs.Runtime.WarmUp(program)
	}
}

// Retry asks again for an answer that the runtime has failed to give, or is slow to start for.
func (m *Machine) Retry() {
	m.ports.Jobs.Runtime.Stop(true)
	m.Solve(0)
}

// Check judges the output, if the input has an answer or a checker needs none.
func (m *Machine) Check() {
	rules := m.ports.Own.Rules()
	isCheckerAlone := m.Run != nil && rules.Has(sheet.Checker) && !rules.Has(sheet.Reference)
	if !m.HasAnswer() && !isCheckerAlone {
		return
	}
	job, output := m.replaceJob(), m.ports.Fields.Output.Text()
	m.Checked, m.CheckBroken = nil, nil
	if output.Len() > 0 {
		wanted := searching.Job{Goal: searching.Check, Sheet: m.ports.Own.Sheet()}
		m.start(job, wanted, output, func(step searching.Step, _ text.Text) {
			m.Checked, m.CheckBroken = step.Single, step.Broken
		})
	}
}

// CanGenerate reports whether the format, or else the problem's generator, can make a test.
func (m *Machine) CanGenerate(byGenerator bool) bool {
	p := m.ports.Own
	if byGenerator {
		return p.Rules().Has(sheet.Generator) && p.IsTrusted() && m.ports.Jobs.Runtime.IsAvailable()
	}
	return !p.HasNoFormat()
}

// Generate puts a test in the input: one of the format's of that length, or for 0, the generator's.
func (m *Machine) Generate(length int, seed uint32) {
	if !m.CanGenerate(length == 0) {
		return
	}
	job := m.replaceJob()
	m.TestBroken, m.redo = nil, func() { m.Generate(length, seed) }
	wanted := searching.Job{Goal: searching.Generate, Sheet: m.ports.Own.Sheet(), Length: length, Seed: seed}
	m.start(job, wanted, text.Text{}, func(step searching.Step, test text.Text) {
		if step.Broken == nil {
			m.ports.Fields.Input.Replace(drafts.Content{Origin: drafts.Generated, Text: test})
			return
		}
		m.Solve(0) // this job may have taken the place of the answer's
		m.TestBroken = step.Broken
	})
}
