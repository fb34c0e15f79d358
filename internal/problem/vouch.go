package problem

import (
	"bytes"
	"slices"

	"upsolve/internal/judge"
)

// Vouch makes sure of the reference's answer, before an output is called wrong for missing it.
func (o *Own) Vouch(input, answer []byte) error {
	test := Test{Input: input, Answer: answer}
	if err := o.ExpectAccepted(test, judge.Result{Output: answer}, judge.CheckerRefusesAnswer); err != nil {
		return err
	}
	if isBlank(answer) && o.isAlwaysSilent() {
		return &judge.Breakage{Kind: judge.ReferenceSilent, Input: input}
	}
	call := judge.Call{Input: input, Mode: judge.Timed, Time: o.Patience()}
	for range 2 {
		again, outcome, err := o.Solve(call)
		if err == nil && outcome == Answered {
			err = o.ExpectAccepted(test, again, judge.ReferenceUnsteady)
		}
		if err != nil {
			return err
		}
	}
	if o.CheckedReference == nil {
		return nil
	}
	// A brute force overflows as easily as a solution does.
	call.Mode = judge.Checked
	checked, err := o.CheckedReference(call)
	if err == nil && (checked.Verdict == judge.Faulty || checked.Limit == judge.WordSize) {
		err = &judge.Breakage{Kind: judge.ReferenceBroke, Input: input, Run: checked}
	}
	return err
}

func isBlank(text []byte) bool { return len(bytes.TrimSpace(text)) == 0 }

// isAlwaysSilent tells a reference whose function is never called from one whose answer may be empty.
func (o *Own) isAlwaysSilent() bool {
	if slices.ContainsFunc(o.Tests, func(test Test) bool { return !isBlank(test.Answer) }) {
		return false // it has been held to that
	}
	const tries = 30
	for seed := range uint32(tries) {
		var input []byte
		var err error
		if o.Format != nil {
			input, err = o.Random(2+int(seed)%7, seed)
		} else {
			input, _, err = o.Generate(seed)
		}
		if err != nil {
			continue
		}
		run, outcome, _ := o.Solve(judge.Call{Input: input, Mode: judge.Timed, Time: o.TimeLimit / 4, MayBeWarm: true})
		if outcome == Answered && !isBlank(run.Output) {
			return false
		}
	}
	return true
}

// HoldToSamples tries the reference on the first short tests that have answers, for a verdict on a single input.
func (o *Own) HoldToSamples() error {
	const most, longest = 5, 10_000
	for _, test := range o.Tests[:min(len(o.Tests), most)] {
		if test.Answer == nil || len(test.Input) > longest {
			continue
		}
		input, in, err := o.ReadTest(test)
		if err != nil {
			return err
		}
		test.Input = input
		if run, _, err := o.SolveTest(test, judge.Call{Mode: judge.Timed, Time: o.TimeLimit}); err != nil && !o.FindCliff(in, run.Time) {
			return err
		}
	}
	return nil
}
