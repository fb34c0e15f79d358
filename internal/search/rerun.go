package search

import (
	"bytes"

	"upsolve/internal/judge"
)

// How often the runs of a dispute are repeated before it counts.
const steadyRepeats = 3

// rerun runs a build on an input. The output is nil if, and only if, that ends badly.
func (e *executor) rerun(t *trial, program judge.Runner, mode judge.Mode, input []byte, isWarm bool) judge.Result {
	other, again := *e, trial{plan: t.plan, err: t.err}
	other.program, again.Input = program, input
	again.plan.mayBeWarm, again.plan.programLimit = isWarm && t.plan.mayBeWarm, 2*shortLimit(t.timed.Time)
	if !again.plan.mayBeWarm || mode == judge.Checked {
		again.plan.programLimit = max(again.plan.programLimit, e.timeLimit)
	}
	result := other.run(&again, mode)
	t.err = again.err
	if result.Verdict != "" {
		result.Output = nil
	} else if result.Output == nil {
		result.Output = []byte{}
	}
	return result
}

// repeatable is a way to get an output, and what it gave at first.
type repeatable struct {
	output []byte
	again  func() []byte // in a fresh process
}

// areSteady repeats runs by turns, so that a seed from the clock shows too. It takes those on trust that shrinking
// makes with its shortcuts, since it confirms what it ends on.
func (e *executor) areSteady(t *trial, runs ...repeatable) bool {
	if t.plan.only != "" && t.plan.mayBeWarm {
		return true
	}
	repeats := steadyRepeats
	if t.in.Size > largeInput || t.plan.only != "" {
		repeats = 1
	}
	for range repeats {
		for _, run := range runs {
			output := run.again()
			if output != nil && !bytes.Equal(output, run.output) {
				e.itself.isRandom.Store(true)
			}
			if output == nil || e.itself.isRandom.Load() {
				return false
			}
		}
	}
	return true
}

// repeating is the repeatable for one build on the trial's own input.
func (e *executor) repeating(t *trial, program judge.Runner, mode judge.Mode, output []byte) repeatable {
	return repeatable{output, func() []byte { return e.rerun(t, program, mode, t.Input, false).Output }}
}
