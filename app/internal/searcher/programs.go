package searcher

import (
	"bytes"
	"cmp"
	"sync"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/runfiles"
	"upsolve/internal/sheet"
)

// Of an output that is over the limit, the page has no use for more.
const keptOfFlood = 4000

// programs makes runners of a job's programs.
type programs struct {
	job   searching.Job
	queue *queue
	pace  *pace

	mutex     sync.Mutex
	lastInput []byte       // the solution's
	lastRun   judge.Result // on it: the timed run, or the checked one if there was no other
}

func (p *programs) runner(role sheet.Role) judge.Runner {
	plan := p.planOf(role)
	return func(call judge.Call) (judge.Result, error) {
		whole := p.complete(role, call)
		if call.Interactor == nil {
			whole.Plan = plan
		}
		result, err := p.queue.run(whole)
		if role != sheet.Solution { // the solution's time-outs have a pacer beside them
			p.pace.excuse(&result, call.Time)
		}
		if result.Dialogue != nil {
			p.pace.excuse(&result.Dialogue.InteractorRun, call.Interactor.Time)
		}
		if result.Verdict == judge.OutputLimit {
			result.Output = result.Output[:min(len(result.Output), keptOfFlood)]
		}
		if role == sheet.Solution && err == nil {
			p.noteRun(call, result)
		}
		return result, err
	}
}

func (p *programs) planOf(role sheet.Role) *runfiles.Plan {
	if role == searching.OnWindows {
		role = sheet.Solution
	}
	parts := p.job.Sheet
	limits, _ := parts.Limits()
	switch rules := runfiles.RulesOf(limits, role); {
	case !rules.HasFiles():
		return nil
	case role == sheet.Solution:
		return rules.For(string(p.job.Source), p.job.IsPython)
	default:
		return rules.For(parts.Get(string(role)), p.isPython(role))
	}
}

func (p *programs) isPython(role sheet.Role) bool {
	if role == sheet.Solution || role == searching.OnWindows {
		return p.job.IsPython
	}
	return p.job.Sheet.Get(role.Language()) == string(language.Python)
}

// complete gives a call its program and its time limit.
func (p *programs) complete(role sheet.Role, call judge.Call) Call {
	call.Mode = cmp.Or(call.Mode, judge.Timed)
	whole := Call{Call: call, Role: role, Program: p.job.HandleOf(role)}
	if call.Interactor != nil {
		whole.Interactor = &judge.Interactor{Time: p.pace.stretch(call.Interactor.Time)}
		whole.InteractorHandle = p.job.HandleOf(sheet.Interactor)
	}
	whole.TimeOutIsVerdict = call.Time == 0 && call.Mode == judge.Timed
	whole.Time = call.Mode.TimeLimit(cmp.Or(p.pace.stretch(call.Time), p.job.TimeLimit))
	if role == sheet.Solution && call.Mode == judge.Timed && call.Time > p.job.TimeLimit {
		whole.Time, whole.TimeOutIsVerdict = call.Time, true // the pacer stretches it
	}
	if call.Time == 0 && call.Mode == judge.Checked && p.hasTimedOutOn(call.Input) {
		whole.Time = p.job.JudgesTimeLimit // a fault that makes a program hang comes early
	}
	return whole
}

func (p *programs) hasTimedOutOn(input []byte) bool {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	return p.lastRun.Verdict == judge.TimeOut && bytes.Equal(input, p.lastInput)
}

func (p *programs) noteRun(call judge.Call, result judge.Result) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	if cmp.Or(call.Mode, judge.Timed) == judge.Timed || !bytes.Equal(call.Input, p.lastInput) {
		p.lastInput, p.lastRun = call.Input, result
	}
}

// takeLastRun returns the solution's, or nothing if it hasn't run since the last time.
func (p *programs) takeLastRun() (input []byte, run judge.Result) {
	p.mutex.Lock()
	defer p.mutex.Unlock()
	input, run = p.lastInput, p.lastRun
	p.lastInput, p.lastRun = nil, judge.Result{}
	return input, run
}
