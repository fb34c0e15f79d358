package running

import (
	"cmp"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/port"
	"upsolve/app/internal/text"
	"upsolve/app/internal/ticket"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
)

// Relay has a job's programs compiled, and then carries inputs from the searcher to them, and results back.
type Relay struct {
	Searcher *protocol.Client
	Runtime  Runtime
	Screen   port.Screen
}

// Job is a job of the searcher's, with its programs and those who follow it.
type Job struct {
	searching.Job
	Text     text.Text
	Programs []Program

	Preparing func(Preparation)
	Step      func(searching.Step, text.Text) // the last has no call
	Failed    func(reason string)             // the runtime has

	// These two may be nil, if no program is on trial.
	Prepared func(Program, Prepared) // the job ends there if the solution can't run
	Solution Solution
}

// Solution is the one who follows the runs of the program that is on trial.
type Solution interface {
	// TimeLimit is for a run that gets the whole of it.
	TimeLimit(mode judge.Mode, input text.Text) time.Duration
	Ran(mode judge.Mode, input text.Text, run Run)
}

// Start carries out a job for as long as its ticket isn't stale.
func (r Relay) Start(t ticket.Ticket, job Job) {
	r.Searcher.Start() // it downloads and starts while the runtime does
	r.prepare(t, job, job.Programs)
}

func (r Relay) prepare(t ticket.Ticket, job Job, left []Program) {
	if len(left) == 0 {
		searching.Start.Ask(r.Searcher, t, job.Job, job.Text, func(step searching.Step, body text.Text) { r.pass(t, job, step, body) })
		return
	}
	program := left[0]
	progress := func(preparation Preparation) {
		preparation.Role = program.Role
		job.Preparing(preparation)
	}
	done := func(prepared Prepared) {
		if job.HasChecks = job.HasChecks || prepared.HasChecks; job.Prepared != nil {
			job.Prepared(program, prepared)
		}
		switch {
		case prepared.Verdict == "":
			r.prepare(t, job, left[1:])
		case program.Role != sheet.Solution:
			job.Step(searching.Step{Broken: &judge.Breakage{Kind: judge.NotBuilt, Test: string(program.Role), Run: prepared.Result}}, text.Text{})
		}
	}
	r.Runtime.Prepare(program, ticket.Guard(t, progress), ticket.Guard(t, done), ticket.Guard(t, job.Failed))
}

func (r Relay) pass(t ticket.Ticket, job Job, step searching.Step, input text.Text) {
	if job.Step(step, input); step.Call == nil {
		return
	}
	if step.Found == nil {
		r.Screen.RenderSoon()
	}
	call := Call{Call: *step.Call, Input: input}
	call.Mode = cmp.Or(call.Mode, judge.Timed)
	if call.Time > 0 {
		call.Time = call.Mode.TimeLimit(call.Time)
	} else {
		call.Time, call.IsOnTrial = job.Solution.TimeLimit(call.Mode, input), call.Mode == judge.Timed
	}
	resume := func(run Run) {
		if r.Screen.RenderSoon(); call.Role == sheet.Solution && job.Solution != nil {
			job.Solution.Ran(call.Mode, input, run)
			for i, result := range run.Next {
				job.Solution.Ran(call.Mode, text.Of(call.Next[i]), Run{Result: result})
			}
		}
		searching.Resume.Ask(r.Searcher, t, searching.Runs{Asked: run.Result, Next: run.Next}, run.Printed, func(next searching.Step, body text.Text) { r.pass(t, job, next, body) })
	}
	r.Runtime.Run(call, ticket.Guard(t, resume), ticket.Guard(t, job.Failed))
}

// ProgramsOf returns those of the roles that a problem has.
func ProgramsOf(parts sheet.Sheet, roles ...sheet.Role) (programs []Program) {
	const allMemory = 1 << 30 // these aren't on trial
	for _, role := range roles {
		if parts.Has(role) {
			programs = append(programs, Program{Role: role, Language: language.ID(parts.Get(role.Language())), Code: text.Of(parts.Get(string(role))), MemoryLimit: allMemory})
		}
	}
	return programs
}
