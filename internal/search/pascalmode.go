package search

import (
	"bytes"
	"cmp"

	"upsolve/internal/judge"
)

// Pascal that names no mode is built in Delphi's by some judges, and by others in Free Pascal's default one,
// where integer has 16 bits and a string at most 255 characters.

// modeRun is a timed run in the default mode.
type modeRun struct {
	judge.Result
	changesOutput bool // and that isn't by chance, as it would be with random numbers
}

// runInDefaultMode follows a timed run. Not a time-out: the clock may differ, and not the mode.
func (e *executor) runInDefaultMode(t *trial) {
	t.inDefaultMode = nil
	if e.inDefaultMode == nil || t.timed.Verdict == judge.TimeOut || t.timed.Verdict == judge.TooBusy {
		return
	}
	twin := *e
	twin.program = e.inDefaultMode
	other := &modeRun{Result: twin.run(t, judge.Timed)}
	if t.timed.Verdict == "" && other.Verdict == "" && !bytes.Equal(other.Output, t.timed.Output) {
		again := e.run(t, judge.Timed)
		other.changesOutput = bytes.Equal(again.Output, t.timed.Output)
	}
	t.inDefaultMode = other
}

// compareModes makes a doubt of a failure that only one mode has.
func (e *executor) compareModes(t *trial) {
	run := t.inDefaultMode
	if run == nil || t.showsFault() {
		return
	}
	if run.Verdict == t.timed.Verdict && bytes.Equal(run.Output, t.Output) && t.Verdict != judge.MemoryLimit {
		return
	}
	other := *t
	other.timed, other.checked, other.inDefaultMode = &run.Result, nil, nil
	e.decide(&other)
	t.err = other.err
	failure := cmp.Or(other.Doubt.Verdict, other.Verdict)
	if failure == judge.Passed && t.HasNoAnswer && run.changesOutput {
		failure = judge.WrongAnswer // in one mode or the other
	}
	isSharedDoubt := other.isInDoubt() && other.Doubt.Kind == t.Doubt.Kind
	switch {
	case t.Verdict == judge.Passed && failure.IsFailure() && !isSharedDoubt && !e.isLateByChance(t, &other):
		t.Failure = other.Failure
		t.Verdict, t.Doubt = judge.Passed, judge.Doubt{Kind: judge.PascalMode, Verdict: failure}
	case t.Verdict.IsFailure() && (other.Verdict == judge.Passed || other.isInDoubt()):
		t.Verdict, t.Doubt = judge.Passed, judge.Doubt{Kind: judge.PascalMode, Verdict: t.Verdict, IsOfDelphi: true}
	}
}
