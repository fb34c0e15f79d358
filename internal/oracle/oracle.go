// Package oracle answers one question for the search: is this run right? A built-in solver can
// answer it, a reference, or the answers that are stored with the tests.
package oracle

import (
	"cmp"
	"context"
	"time"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

// Oracle judges runs. Goroutines may call it at once. When one of the problem's own parts is at
// fault, the error is a *judge.Breakage.
type Oracle interface {
	// Expect looks at an input before any run on it is judged.
	Expect(in *problem.Input, effort Effort) (Expectation, error)
	// Run runs the program. An oracle with an interactor gives the verdict on the dialogue with that.
	Run(program judge.Runner, call judge.Call) (judge.Result, error)
	// Check judges the output of a run that ended well, on an input whose outcome is Known.
	Check(in *problem.Input, expected Expectation, output []byte, effort Effort) (Ruling, error)
	// CheckUnanswered is Check for an input whose outcome isn't Known. It passes what it can't tell to be wrong.
	CheckUnanswered(in *problem.Input, output []byte, effort Effort) (Ruling, error)
	// Confirm makes sure of the oracle itself, before an output is called wrong.
	Confirm(in *problem.Input, expected Expectation) error
	// Retract is asked when an output was wrong, or there was an error. It reports whether the oracle
	// has found that it can't be trusted on so large an input. Such inputs are TooHard from then on.
	Retract(in *problem.Input, expected Expectation, err error) bool
}

// Of returns the best oracle that a problem has.
func Of(p *problem.Problem) Oracle {
	switch {
	case p.Solver != nil:
		return builtIn{NewStored(p)}
	case p.Interactor.Run != nil:
		return newInteractive(p)
	case p.Reference.Run != nil:
		return newReference(p)
	case p.IsJudgedByChecker():
		return newCheckerAlone(p)
	default:
		return NewStored(p)
	}
}

// Effort is what an oracle may spend on a question. The first fields are those of judge.Call.
type Effort struct {
	Context   context.Context
	Time      time.Duration
	MayBeWarm bool
	Source    []byte // of the program whose output is checked, if it is known
}

// Outcome is what an oracle makes of an input.
type Outcome int

// The outcomes.
const (
	Unknown Outcome = iota // it can't tell a right output from a wrong one, or wasn't asked
	Known                  // it can
	TooHard                // it ran out of time, memory or stack
	Refused                // the problem doesn't allow this input
)

// Expectation is what an oracle knows of an input.
type Expectation struct {
	Outcome Outcome
	Answer  []byte       // a right one, if the oracle has one
	Run     judge.Result // of the reference, if one ran

	isAgreed bool        // the answer came with the input, and the reference's run bears it out
	solved   *solver.Run // of a built-in problem
}

// IsSlow reports whether the input was too much for the oracle, and not the machine too busy.
func (e Expectation) IsSlow() bool { return e.Outcome == TooHard && e.Run.Verdict != judge.TooBusy }

// IsCrash reports whether a crash of the reference was taken for a refusal.
func (e Expectation) IsCrash() bool {
	return e.Outcome == Refused && e.Run.Verdict == judge.Crash && !e.Run.FailedAssertion
}

// Breakage is the error for a problem whose inputs have only this outcome, Refused or TooHard.
func (e Expectation) Breakage(in *problem.Input) error {
	kind := judge.ReferenceTooSlow
	switch {
	case e.IsCrash():
		kind = judge.ReferenceBroke
	case e.Outcome == Refused:
		kind = judge.ReferenceRefusesMost
	}
	return &judge.Breakage{Kind: kind, Input: in.Text, Run: e.Run}
}

// Ruling is a decision on an output.
type Ruling struct {
	Verdict    judge.Verdict
	Comment    string            // a checker's
	Difference *judge.Difference // where only one answer is right
	Reasons    solver.Verdict    // a solver's
	Doubt      judge.Doubt       // of an output that passes; the difference is then the stricter judge's
}

// Fill writes the ruling into a failure.
func (r Ruling) Fill(f *judge.Failure) {
	f.Verdict, f.Comment, f.Difference, f.Check = r.Verdict, r.Comment, r.Difference, r.Reasons
	f.Doubt = cmp.Or(r.Doubt, f.Doubt)
}

// Answer is Expect for an answer that is shown or saved, and so can't be taken back later.
func Answer(o Oracle, in *problem.Input, limit time.Duration) (Expectation, error) {
	expected, err := o.Expect(in, Effort{Time: limit})
	isRetracted := (err != nil || expected.Outcome == Known) && o.Retract(in, expected, err)
	if isRetracted {
		return o.Expect(in, Effort{Time: limit})
	}
	return expected, err
}

// CheckOutput judges an output that the user has given. An answer that came with the input is taken as it is.
func CheckOutput(o Oracle, in *problem.Input, expected Expectation, output []byte) (*judge.Failure, error) {
	output = ints.Decode(output)
	ruling, err := o.Check(in, expected, output, Effort{})
	if err == nil && ruling.Verdict.IsOfOutput() && in.Answer == nil {
		err = o.Confirm(in, expected)
	}
	if err != nil {
		return nil, err
	}
	checked := &judge.Failure{Result: judge.Result{Output: output}, Answer: expected.Answer}
	ruling.Fill(checked)
	checked.ApplyDoubt()
	return checked, nil
}
