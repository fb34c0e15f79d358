package search

import (
	"slices"

	"upsolve/internal/judge"
)

// In Pascal and Rust an overflow wraps round by the language's own rules, and a hash counts on that.
// So such a check explains a failure, and never makes one.

// meantStop returns the checked run, if it was stopped at something that the program may mean to do.
func (t *trial) meantStop() *judge.Result {
	if t.checked == nil || t.checked.Fault == nil || !t.checked.Fault.MayBeMeant {
		return nil
	}
	return t.checked
}

// withMeantLine adds the line of such a stop, if the output has shown that it does no harm.
func (t *trial) withMeantLine(lines []int) []int {
	stop := t.meantStop()
	if stop == nil || t.Verdict != judge.Passed || t.HasNoAnswer || slices.Contains(lines, stop.Line) {
		return lines
	}
	return append(slices.Clip(lines), stop.Line) // copies of the executor share the old array
}

// weighLeniency settles what such a stop means, now that the output is judged.
func (t *trial) weighLeniency(meantLines []int) {
	stop := t.meantStop()
	switch {
	case stop == nil || t.Fault != nil || t.Doubt.Kind != "":
	case t.Verdict.IsOfOutput() || t.Verdict == judge.TimeOut:
		t.Fault, t.Line = stop.Fault, stop.Line
	case t.Verdict == judge.Passed && t.HasNoAnswer && !slices.Contains(meantLines, stop.Line):
		t.Fault, t.Line = stop.Fault, stop.Line
		t.Doubt = judge.Doubt{Kind: judge.MayBeMeant, Verdict: judge.Faulty}
	}
}
