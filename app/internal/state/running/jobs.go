package running

import (
	"strconv"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// Jobs has a job's programs compiled, starts the job in the searcher, and follows it.
type Jobs struct {
	Searcher *protocol.Client
	Runtime  Runtime
	Library  func() *Library
}

// Job is a job of the searcher's, with the code of its programs and those who follow it.
type Job struct {
	searching.Job
	Text  text.Text
	Codes []Program
	// IsNeedless, if set, is asked of each program once those before it are prepared.
	IsNeedless func(Program) bool

	Preparing func(Preparation)
	Prepared  func(Program, Prepared) // may be nil. The job ends there if the solution can't run
	Step      func(searching.Step, text.Text)
	Failed    func(reason string) // the runtime has
}

// Start carries out a job for as long as its ticket isn't stale.
func (j Jobs) Start(t ticket.Ticket, job Job) {
	j.Searcher.Start() // it downloads and starts while the runtime does
	for i := range job.Codes {
		job.Codes[i].Library = j.Library()
	}
	j.prepare(t, job, job.Codes)
	for _, program := range job.Codes {
		j.Runtime.WarmUp(program) // the solution's sandbox and the problem's start side by side
	}
}

func (j Jobs) prepare(t ticket.Ticket, job Job, left []Program) {
	if len(left) == 0 {
		searching.Start.Ask(j.Searcher, t, job.Job, job.Text, j.follower(t, job))
		return
	}
	program := left[0]
	if job.IsNeedless != nil && job.IsNeedless(program) {
		j.prepare(t, job, left[1:])
		return
	}
	progress := func(preparation Preparation) {
		if program.Role != searching.OnWindows {
			preparation.Role = program.Role
		}
		job.Preparing(preparation)
	}
	done := func(prepared Prepared) {
		if program.Role == searching.OnWindows && prepared.Verdict != "" {
			j.prepare(t, job, left[1:])
			return
		}
		job.HasChecks = job.HasChecks || prepared.HasChecks
		job.Programs = append(job.Programs, searching.Program{Role: program.Role, Handle: prepared.Handle})
		if job.Prepared != nil {
			job.Prepared(program, prepared)
		}
		switch {
		case prepared.Verdict == "":
			j.prepare(t, job, left[1:])
		case program.Role != sheet.Solution:
			broken := &judge.Breakage{Kind: judge.NotBuilt, Test: string(program.Role), Run: prepared.Result}
			job.Step(searching.Step{IsLast: true, Broken: broken}, text.Text{})
		}
	}
	j.Runtime.Prepare(program, ticket.Guard(t, progress), ticket.Guard(t, done), ticket.Guard(t, job.Failed))
}

// follower returns a function that passes a step on, and asks for the next.
func (j Jobs) follower(t ticket.Ticket, job Job) func(searching.Step, text.Text) {
	return func(step searching.Step, body text.Text) {
		if step.HasFailed {
			job.Step(searching.Step{News: step.News}, body)
			job.Failed(step.Reason)
			return
		}
		job.Step(step, body)
		if !step.IsLast {
			searching.Follow.Ask(j.Searcher, t, protocol.None{}, text.Text{}, j.follower(t, job))
		}
	}
}

// ProgramsOf returns those of the roles that a problem has. All its programs together are one tenant, so
// none meets what a program that was since edited or removed has left behind.
func ProgramsOf(parts sheet.Sheet, roles ...sheet.Role) (programs []Program) {
	const allMemory = 1 << 30 // these aren't on trial
	tenant := ""
	for _, role := range sheet.Programs {
		tenant += strconv.Quote(parts.Get(string(role)))
	}
	for _, role := range roles {
		if parts.Has(role) {
			id, code := language.ID(parts.Get(role.Language())), text.Of(parts.Get(string(role)))
			programs = append(programs, Program{
				Role: role, Language: id, Code: code, MemoryLimit: allMemory, Tenant: tenant,
			})
		}
	}
	return programs
}
