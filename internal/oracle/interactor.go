package oracle

import (
	"errors"
	"sync"
	"sync/atomic"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// interactive is the oracle of a problem with an interactor. The verdict comes with the run, and only a checker
// adds to it. A reference is one more solution, which shows that the interactor can be satisfied.
type interactive struct {
	Stored
	alone *checkerAlone // where nothing says what the interactor should write

	trials           sync.Map    // by the kind of rubbish: a func() error, whose breakage says that it is accepted
	referenceTalksOn atomic.Bool // so this judge doesn't mind that
	hasAccepted      atomic.Bool // a dialogue, so the interactor can be talked to
}

func newInteractive(p *problem.Problem) *interactive {
	return &interactive{Stored: NewStored(p), alone: newCheckerAlone(p)}
}

// Run makes a dialogue of the call. If there is a checker, the result's Output is what the interactor wrote for it.
func (o *interactive) Run(program judge.Runner, call judge.Call) (judge.Result, error) {
	return o.converse(program, call, false)
}

func (o *interactive) converse(program judge.Runner, call judge.Call, isOfReference bool) (judge.Result, error) {
	p := o.Problem
	call.Interactor = &judge.Interactor{Run: p.Interactor.Run, Time: p.InteractorTimeLimit()}
	run, err := program(call)
	if err != nil || run.Dialogue == nil {
		return run, err
	}
	run.Dialogue = new(*run.Dialogue) // the runner may keep its own
	run.Dialogue.IsOfReference = isOfReference
	err = hearing{interactive: o, input: call.Input, run: &run, Dialogue: run.Dialogue}.blame()
	if p.Checker.Run != nil && run.Verdict == "" {
		run.Output = run.Dialogue.InteractorRun.Output
	}
	return run, err
}

// Expect has the reference talk to the interactor, if there is a reference.
func (o *interactive) Expect(in *problem.Input, effort Effort) (Expectation, error) {
	expected := Expectation{Outcome: Known}
	if o.Problem.Checker.Run != nil {
		expected.Answer = in.Answer
	}
	if o.Problem.Reference.Run == nil {
		return expected, nil
	}
	run, err := o.runReference(in.Text, effort)
	expected.Run = run
	isTooHard := isOverLimit(run) && !run.IsDeadlock() || run.Limit == judge.LongOutput
	switch {
	case err != nil:
		return Expectation{}, err
	case run.Verdict == "" && o.Problem.Checker.Run != nil:
		expected.Answer = append([]byte{}, run.Output...) // an empty one isn't none
	case run.Verdict == "":
	case run.FailedAssertion && in.Source == judge.Fixed:
		err = &judge.Breakage{Kind: judge.ReferenceRefusesTest, Test: in.Test, Input: in.Text, Run: run}
	case run.FailedAssertion:
		expected.Outcome = Refused
	case isTooHard && expected.Answer == nil:
		expected.Outcome = TooHard
	case isTooHard:
	case run.Verdict.IsOfOutput() || run.IsDeadlock():
		err = &judge.Breakage{Kind: judge.ReferenceFailsDialogue, Test: in.Test, Input: in.Text, Run: run}
	default:
		err = &judge.Breakage{Kind: judge.ReferenceBroke, Input: in.Text, Run: run}
	}
	return expected, err
}

// runReference gives a refused reference more chances, since many accepted solutions count on luck.
func (o *interactive) runReference(input []byte, effort Effort) (run judge.Result, err error) {
	const chances = 3
	call := judge.Call{
		Input: input, Mode: judge.Timed, Context: effort.Context, Time: effort.Time, MayBeWarm: effort.MayBeWarm,
	}
	for range chances {
		run, err = o.converse(o.Problem.Reference.Run, call, true)
		if err != nil || !run.Verdict.IsOfOutput() {
			break
		}
		if run.Dialogue.Mishap == judge.TalksOn {
			o.referenceTalksOn.Store(true)
		}
		call.MayBeWarm = false
	}
	return run, err
}

// Check has the checker read what the interactor wrote.
func (o *interactive) Check(in *problem.Input, expected Expectation, output []byte, effort Effort) (Ruling, error) {
	if o.Problem.Checker.Run == nil {
		return Ruling{Verdict: judge.Passed}, nil
	}
	var ruling Ruling
	var err error
	if expected.Answer != nil {
		ruling, err = o.Stored.Check(in, expected, output, effort)
	} else {
		ruling, err = o.alone.checkWithoutAnswer(in, output, effort)
	}
	switch broken, isBroken := errors.AsType[*judge.Breakage](err); {
	case isBroken && broken.Kind == judge.CheckerAcceptsRubbish: // many an interactor decides all by itself
		return Ruling{Verdict: judge.Passed}, o.laxness(in.Text, true)
	case isBroken && broken.Kind == judge.CheckerNeedsAnswer:
		return Ruling{}, &judge.Breakage{Kind: judge.CheckerNeedsDialogue}
	default:
		return ruling, err
	}
}

// Confirm holds the checker to what the interactor wrote of the reference.
func (o *interactive) Confirm(in *problem.Input, expected Expectation) error {
	if expected.Answer == nil {
		return nil
	}
	return o.Stored.Confirm(in, expected)
}
