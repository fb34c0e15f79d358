package oracle

import (
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

// builtIn asks a problem's solver. That has tests of its own, so there is nothing to confirm or retract.
type builtIn struct{ Stored }

func (b builtIn) Expect(in *problem.Input, _ Effort) (Expectation, error) {
	run := new(solver.Run)
	_ = run.Read(b.Problem.Solver, in.Text) // an Input is valid
	run.Solve(b.Problem.Solver.Methods[0])
	run.Write()
	// Without the solver's scratch memory, since failing trials are kept.
	solved := &solver.Run{Input: run.Input, Answer: run.Answer}
	return Expectation{Outcome: Known, Answer: run.Output, solved: solved}, nil
}

func (b builtIn) Check(_ *problem.Input, expected Expectation, output []byte, _ Effort) (Ruling, error) {
	reasons := expected.solved.Check(b.Problem.Solver, output)
	ruling := Ruling{Verdict: judge.Verdict(reasons.Outcome), Reasons: reasons}
	if ruling.Verdict == judge.WrongAnswer && !b.Problem.Solver.HasManyAnswers {
		ruling.Difference = comparison{}.firstDifference(output, expected.Answer)
	}
	return ruling, nil
}

func (builtIn) Confirm(*problem.Input, Expectation) error { return nil }
