package search

import (
	"bytes"
	"sync"

	"upsolve/internal/judge"
	"upsolve/internal/source"
)

// The checked build is optimised less, and has rubbish in each variable that was given no value. So its output is a
// second opinion that costs nothing. If that differs, a twin with zeros there tells which of the two is the cause.

// memoryTwins are the builds that differ only in what their variables start with.
type memoryTwins struct {
	canRebuild     bool
	zeroed, filled func() (judge.Runner, error)
	unset          func() (filled string, variables []source.Variable)
}

func (m *memoryTwins) prepare(code string, rebuild judge.Rebuilder) {
	m.canRebuild = rebuild != nil
	m.unset = sync.OnceValues(func() (string, []source.Variable) { return source.WithFilledLocals(code) })
	m.zeroed = lazyTwin(rebuild, judge.ZeroedTwin, func() string { return code })
	m.filled = lazyTwin(rebuild, judge.FilledTwin, func() string {
		filled, variables := m.unset()
		if len(variables) == 0 {
			return ""
		}
		return filled
	})
}

// disputeOf returns nil if another output may be as right as the trial's own. The oracle decides that, if it can.
func (e *executor) disputeOf(t *trial, other []byte) *dispute {
	if bytes.Equal(t.timed.Output, other) || !t.HasNoAnswer && !e.isRefuted(t, other) {
		return nil
	}
	d := e.itself.differ(t, judge.OtherMemory, t.timed.Output, other)
	if d == nil && !t.HasNoAnswer {
		return &dispute{Disagreement: judge.Disagreement{Kind: judge.OtherMemory, Output: other}}
	}
	return d
}

func (e *executor) compareChecked(t *trial) *dispute {
	self, output := e.itself, t.checked.Output
	if t.checked.Verdict != "" || !self.memory.canRebuild {
		return nil
	}
	d := e.disputeOf(t, output)
	if d == nil {
		self.count(&self.agreed.OtherBuild)
		return nil
	}
	self.count(&self.differed.OtherBuild)
	checked := e.repeating(t, e.program, judge.Checked, output)
	if !e.areSteady(t, checked) { // before a build is spent on it
		return nil
	}
	zeroed := t.twin(self.memory.zeroed)
	if zeroed == nil {
		return nil
	}
	withZeros := e.rerun(t, zeroed, judge.Checked, t.Input, true).Output
	if withZeros == nil {
		return nil
	}
	// The plain build isn't repeated: with rubbish of its own, it may well be unsteady.
	runs := []repeatable{checked, e.repeating(t, zeroed, judge.Checked, withZeros), checked}
	filled := e.runFilled(t)
	isOfLocals := filled != nil && !bytes.Equal(filled, withZeros) && !bytes.Equal(filled, t.timed.Output)
	if isOfLocals {
		runs = append(runs, e.repeating(t, t.twin(self.memory.filled), judge.Timed, filled))
		e.nameVariable(d)
	}
	d.isSure = isOfLocals || !bytes.Equal(withZeros, output)
	if !d.isSure {
		d.Kind = judge.OtherBuild
	}
	if !d.isSure && (!t.HasNoAnswer || self.mayChoose()) || !e.areSteady(t, runs...) {
		return nil
	}
	return d
}

// runFilled runs a plain build, in which the variables that the source seems to leave unset are large.
func (e *executor) runFilled(t *trial) []byte {
	filled := t.twin(e.itself.memory.filled)
	if filled == nil {
		return nil
	}
	return e.rerun(t, filled, judge.Timed, t.Input, true).Output
}

func (e *executor) compareFilled(t *trial) *dispute {
	output := e.runFilled(t)
	if output == nil {
		return nil
	}
	d := e.disputeOf(t, output)
	if d == nil {
		return nil
	}
	// A seed from the clock must not pass for the cause. The checked build shows that, as its rubbish never changes.
	own := e.rerun(t, e.program, judge.Checked, t.Input, true).Output
	filled := e.repeating(t, t.twin(e.itself.memory.filled), judge.Timed, output)
	checked := e.repeating(t, e.program, judge.Checked, own)
	if own == nil || bytes.Equal(own, output) || !e.areSteady(t, filled, checked) {
		return nil
	}
	d.isSure = true
	e.nameVariable(d)
	return d
}

func (e *executor) nameVariable(d *dispute) {
	if _, variables := e.itself.memory.unset(); len(variables) == 1 {
		d.Name, d.line = variables[0].Name, variables[0].Line
	}
}
