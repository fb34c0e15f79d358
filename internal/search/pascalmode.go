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
	other := e.decideBy(t, &run.Result, nil)
	verdict := cmp.Or(other.Doubt.Verdict, other.Verdict)
	switch {
	case other.isInDoubt() && other.Doubt.Kind == t.Doubt.Kind:
		verdict = judge.Passed // the doubt isn't of the mode
	case verdict == judge.Passed && t.HasNoAnswer && run.changesOutput:
		verdict = judge.WrongAnswer // in one mode or the other
	}
	e.compareBuilds(t, other, verdict, judge.Doubt{Kind: judge.PascalMode, IsOfDelphi: true})
}
