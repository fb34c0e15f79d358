package toolchain

import (
	"bytes"
	"errors"
	"path/filepath"

	"upsolve/internal/judge"
	"upsolve/internal/process"
)

// dialogue is a run with an interactor.
type dialogue struct {
	process.Talk
	result judge.Result // the solution's
}

// runDialogue is runBuild for a call with an interactor, whose runner must lead to a Program too.
func (p *Program) runDialogue(b build, call judge.Call) (judge.Result, error) {
	if p.files.HasFiles() {
		return judge.Result{}, errors.New("an interactive problem can't have files in place of the standard streams")
	}
	d, err := p.converse(b, call, judge.Timed)
	if errors.Is(err, process.ErrWireUsed) {
		call.MayBeWarm = false
		d, err = p.converse(b, call, judge.Timed)
	}
	if err == nil && d.IsDeadlock && call.Mode != judge.Unbuffered {
		err = p.findUnflushed(d, call)
	}
	d.result.WasWarm = d.result.WasWarm || d.InteractorRun.WasWarm
	d.result.Dialogue = new(d.Dialogue)
	return d.result, err
}

func (p *Program) converse(b build, call judge.Call, interactorsMode judge.Mode) (*dialogue, error) {
	var ofSolution, ofInteractor judge.Result
	talk, err := process.Converse(func(wire *process.Wire) (err error) {
		own := call
		own.Input, own.Interactor, own.Wire = nil, nil, wire
		ofSolution, err = p.runBuild(b, own)
		return err
	}, func(wire *process.Wire) (err error) {
		other := judge.InteractorCall(call.Input)
		other.Mode, other.Time, other.Wire = interactorsMode, call.Interactor.Time, wire
		other.Context, other.MayBeWarm = call.Context, call.MayBeWarm
		ofInteractor, err = call.Interactor.Run(other)
		return err
	})
	talk.InteractorRun = ofInteractor
	return &dialogue{talk, ofSolution}, err
}

// findUnflushed repeats a deadlock with one side's buffer off. What that side then sends more, it had held back.
func (p *Program) findUnflushed(d *dialogue, call judge.Call) error {
	call.MayBeWarm = false
	for _, isOfSolution := range []bool{true, false} {
		interactorsMode := judge.Timed
		call.Mode = judge.Unbuffered
		if !isOfSolution {
			call.Mode, interactorsMode = interactorsMode, call.Mode
		}
		again, err := p.converse(p.buildFor(call), call, interactorsMode)
		if err != nil {
			return err
		}
		ofSolution, isSolutionSame := bytes.CutPrefix(again.result.Output, d.result.Output)
		ofInteractor, isInteractorSame := bytes.CutPrefix(again.InteractorSent, d.InteractorSent)
		// Where either draws random numbers, only a side that had never said a word can be seen to say more.
		isSame := isSolutionSame && isInteractorSame
		switch {
		case isOfSolution && len(ofSolution) > 0 && (isSame || len(d.result.Output) == 0):
			d.Solution.Unflushed = firstLine(ofSolution)
			return nil
		case !isOfSolution && len(ofInteractor) > 0 && isSame:
			d.Interactor.Unflushed = firstLine(ofInteractor)
		case isOfSolution:
			d.result.HidesBuffer = d.result.HidesBuffer || !isSame || again.result.Verdict.IsUndecided()
		default:
			d.InteractorRun.HidesBuffer = d.InteractorRun.HidesBuffer || !isSame || again.InteractorRun.Verdict != ""
		}
	}
	return nil
}

func firstLine(text []byte) []byte {
	for line := range bytes.Lines(text) {
		return line[:min(len(line), judge.MaxLineBytes)]
	}
	return nil
}

// finishSide adds to the result of one side's run what a dialogue needs of it.
func (p *Program) finishSide(r *judge.Result, call judge.Call, dir string) {
	r.HidesBuffer = p.code == "" && !p.isPython // only C, C++ and Python have the mode Unbuffered
	if _, isInteractor := call.Files[judge.InteractorInput]; isInteractor {
		r.Output, _ = readOutputFile(filepath.Join(dir, judge.InteractorOutput)) // it needn't write one
	}
}
