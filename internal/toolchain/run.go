package toolchain

import (
	"cmp"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

// Run is a judge.Runner, and may be called from many goroutines at once. No run sees the files of another.
func (p *Program) Run(call judge.Call) (judge.Result, error) {
	if p.Refusal != nil {
		return *p.Refusal, nil
	}
	session, err := p.sessions.take()
	if err != nil {
		return judge.Result{}, err
	}
	defer p.sessions.giveBack(session)

	b := p.buildFor(call)
	outcome, dir, err := p.execute(session, b, call)
	if err != nil {
		return judge.Result{}, err
	}
	if outcome.Time > 0 {
		p.hasRun.Store(true)
	}
	if outcome.HasReadInput {
		p.hasReadInput.Store(true)
	}
	if err := p.takeOutput(dir, &outcome); err != nil {
		return judge.Result{}, err
	}
	if p.command == nil {
		b.explainFailure(&outcome.Result)
		outcome.TriedFiles = len(call.Files) == 0 && p.triedOtherFiles(dir, &outcome)
	}
	return outcome.Result, nil
}

// execute returns the bare outcome of a run, and its folder if it had one.
func (p *Program) execute(session *process.Session, b build, call judge.Call) (_ process.Outcome, dir string, err error) {
	if !p.runsInPlace(call) {
		dir, err = p.options.prepareFolder(session, call)
		if err != nil {
			return process.Outcome{}, "", err
		}
	}
	command := process.Command{Args: slices.Concat(b.args, call.Args), Dir: dir, Env: b.env, Limits: p.options.Limits}
	command.Limits.Time = cmp.Or(call.Time, command.Limits.Time)
	if p.options.OutputFile != "" {
		command.MaxFileBytes = maxFileBytes
	}
	input := p.options.standardInput(call)
	if !call.MayBeWarm || !p.canBeWarm || call.Mode == judge.Unbuffered {
		outcome, err := session.Run(command, input, call.Mode)
		return outcome, dir, err
	}
	warmth := process.Warmth{Modules: p.preloads, FullTime: p.options.Limits.Time}
	outcome, isDone, err := session.RunWarm(command, warmth, input, call.Mode)
	if outcome.WasWarm = isDone; isDone || err != nil {
		return outcome, dir, err
	}
	call.MayBeWarm = false
	return p.execute(session, b, call) // from the start, since the warm run may have changed the folder
}

func (p *Program) runsInPlace(call judge.Call) bool {
	return p.command != nil && p.options.InputFile == "" && p.options.OutputFile == "" && len(call.Files) == 0
}

func (p *Program) buildFor(call judge.Call) build {
	b := p.plain
	if p.runsInPlace(call) {
		b.args = p.command
	}
	switch {
	case call.Mode == judge.Checked && p.HasChecks:
		b = p.checked
	case call.Mode == judge.Unbuffered && p.command != nil:
		b.args = withoutBuffer(b.args)
	}
	return b
}

func (b build) explainFailure(r *judge.Result) {
	if hasLostThread(r) {
		r.Verdict = judge.Crash
	}
	if r.Verdict == judge.Crash || r.Verdict == judge.MemoryLimit {
		b.explain(r)
	}
}

func isSilent(r *judge.Result) bool { return r.Verdict == "" && len(r.Output) == 0 }

// hasLostThread notices an exception in the thread that Python and Java programs start for its
// larger stack: it leaves the exit status 0.
func hasLostThread(r *judge.Result) bool {
	return isSilent(r) && matches(`(?m)^Exception in thread `, string(r.Errors))
}
