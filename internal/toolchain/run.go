package toolchain

import (
	"cmp"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/pattern"
	"upsolve/internal/process"
)

// Run is a judge.Runner, and may be called from many goroutines at once. No run sees the files of another.
func (p *Program) Run(call judge.Call) (judge.Result, error) {
	if p.pypy != nil {
		return p.runOnEither(call)
	}
	return p.run(call)
}

func (p *Program) run(call judge.Call) (judge.Result, error) {
	return p.runBuild(p.buildFor(call), call)
}

func (p *Program) runBuild(b build, call judge.Call) (judge.Result, error) {
	if p.Refusal != nil {
		return *p.Refusal, nil
	}
	if call.Interactor != nil {
		return p.runDialogue(b, call)
	}
	session, err := p.sessions.take()
	if err != nil {
		return judge.Result{}, err
	}
	defer p.sessions.giveBack(session)

	command := p.commandFor(b, call)
	outcome, err := p.execute(session, &command, call)
	if err != nil {
		return judge.Result{}, err
	}
	if outcome.Time > 0 {
		p.hasRun.Store(true)
	}
	if outcome.HasReadInput {
		p.hasReadInput.Store(true)
	}
	left, err := p.leftIn(command.Dir, &outcome)
	if err != nil {
		return judge.Result{}, err
	}
	p.files.TakeOutput(&outcome.Result, left)
	if p.command == nil {
		b.explainFailure(&outcome.Result)
		outcome.TriedFiles = len(call.Files) == 0 && p.files.TriedOtherFiles(&outcome.Result, left)
	} else if outcome.Verdict == judge.Crash {
		b.explain(&outcome.Result)
	}
	if command.Wire != nil {
		p.finishSide(&outcome.Result, call, command.Dir)
	}
	outcome.IsOfPyPy = p.isPyPy
	return outcome.Result, nil
}

func (p *Program) commandFor(b build, call judge.Call) process.Command {
	limits := p.options.Limits
	command := process.Command{Args: slices.Concat(b.args, call.Args), Env: b.env,
		Limits: process.Limits{Time: cmp.Or(call.Time, limits.Time), Memory: limits.Memory}, UsualTime: limits.Time}
	command.HasOwnEnv = p.command == nil
	command.Wire, _ = call.Wire.(*process.Wire)
	if command.Wire != nil { // the user's own setting would hide a missing flush
		command.Env = append(slices.Clip(b.env), "PYTHONUNBUFFERED=")
	}
	if p.files.Output != "" {
		command.MaxFileBytes = maxFileBytes
	}
	return command
}

// execute gives the command its folder, if it needs one, and returns the bare outcome of a run.
func (p *Program) execute(session *process.Session, c *process.Command, call judge.Call) (process.Outcome, error) {
	if !p.runsInPlace(call) {
		dir, err := p.prepareFolder(session, call)
		if err != nil {
			return process.Outcome{}, err
		}
		c.Dir = dir
	}
	input := p.files.StandardInput(call.Input)
	if !call.MayBeWarm || p.forkServer == nil || call.Mode == judge.Unbuffered {
		return session.Run(*c, input, call.Mode)
	}
	outcome, err := session.RunWarm(*c, *p.forkServer, input, call.Mode)
	if outcome.WasWarm || err != nil {
		return outcome, err
	}
	call.MayBeWarm = false
	return p.execute(session, c, call) // from the start, since the warm run may have changed the folder
}

func (p *Program) runsInPlace(call judge.Call) bool {
	return p.command != nil && !p.files.HasFiles() && len(call.Files) == 0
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

// hasLostThread notices an exception in the thread that a program starts for its
// larger stack: it leaves the exit status 0.
func hasLostThread(r *judge.Result) bool {
	const lost = `(?m)^(Exception in thread |thread '.* panicked at )`
	return r.Verdict == "" && len(r.Output) == 0 && pattern.Matches(lost, string(r.Errors))
}
