package search

import (
	"bytes"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// dispute is a second output that differs from a trial's, and what to make of that.
type dispute struct {
	judge.Disagreement
	difference *judge.Difference
	line       int
	isSure     bool // or else both outputs may be right
}

// differ returns nil unless no judge of the problem takes two outputs for the same answer, as far as can be told.
func (s *itself) differ(t *trial, kind judge.DisagreementKind, output, other []byte) *dispute {
	if bytes.Equal(output, other) {
		return nil
	}
	d := &dispute{Disagreement: judge.Disagreement{Kind: kind, Output: other}}
	rule := func(output, answer []byte) (oracle.Ruling, error) {
		expected := oracle.Expectation{Outcome: oracle.Known, Answer: answer}
		return s.stored.Check(t.in, expected, output, oracle.Effort{})
	}
	ruling, err := rule(output, other)
	if err != nil && s.problem.Checker.Run != nil { // which gives up on an answer that is worse than the output
		ruling, err = rule(other, output)
	}
	if err != nil || !ruling.Verdict.IsOfOutput() {
		return nil
	}
	d.difference = ruling.Difference
	if d.difference == nil {
		return d
	}
	d.Span = d.difference.Answer
	if hint := d.difference.Hint; hint == judge.MayNeedAnyOrder || hint == judge.MayNeedTolerance {
		return nil
	}
	d.difference.Hint = ""
	return d
}

// applyDispute gives a trial that has otherwise passed the verdict of its dispute. An answer has the last word.
func (e *executor) applyDispute(t *trial) {
	d := t.dispute
	if d == nil || t.Verdict != judge.Passed || t.Doubt.Kind != "" {
		return
	}
	if !t.HasNoAnswer && (d.Kind != judge.OtherMemory || !e.isRefuted(t, d.Output)) {
		e.itself.cases.areTied.CompareAndSwap(false, d.Kind == judge.CasesAlone)
		e.itself.wide.isUseless.CompareAndSwap(false, d.Kind == judge.WiderIntegers)
		return
	}
	t.Disagreement, t.Difference, t.Line = &d.Disagreement, d.difference, d.line
	verdict := judge.WrongAnswer
	if d.Kind == judge.OtherMemory {
		verdict, t.IsOutputRight = judge.Faulty, !t.HasNoAnswer
		t.Fault = &judge.Fault{Kind: judge.NoValue, Name: d.Name}
	}
	if d.isSure {
		t.Verdict = verdict
	} else {
		t.Doubt = judge.Doubt{Kind: judge.BothMayBeRight, Verdict: verdict}
	}
}

// ruleOn returns the oracle's verdict on another output for a trial that has an answer.
func (e *executor) ruleOn(t *trial, output []byte) oracle.Ruling {
	ruling, err := e.oracle.Check(t.in, t.expected, output, oracle.Effort{Source: e.source})
	if err != nil {
		return oracle.Ruling{Verdict: judge.Skipped}
	}
	return ruling
}

func (e *executor) isRefuted(t *trial, output []byte) bool {
	return e.ruleOn(t, output).Verdict.IsOfOutput()
}

func (e *executor) isAccepted(t *trial, output []byte) bool {
	ruling := e.ruleOn(t, output)
	return ruling.Verdict == judge.Passed && ruling.Doubt.Kind == ""
}

// tryDisputed is tryLike for a model that disagrees with itself.
func (e *executor) tryDisputed(model *trial, in *problem.Input, how plan) *trial {
	how.only = model.Disagreement.Kind
	if how.only == judge.OtherBuild {
		how.only = judge.OtherMemory
	}
	t := e.newTrial(in, how)
	e.runTimed(t)
	if how.only == judge.OtherMemory && e.hasChecks {
		e.runChecked(t)
	}
	if !model.HasNoAnswer {
		e.askOracle(t)
	}
	e.decide(t)
	e.compareWithItself(t)
	if t.Disagreement != nil && model.HasNoAnswer && in.Size <= largeInput {
		e.askOracle(t)
		e.decide(t)
	}
	return t
}

// explainWrongAnswer adds to a finding that its cases are right alone, or that it is right with wider integers.
func (e *executor) explainWrongAnswer(t *trial) {
	if e.itself == nil || !t.restsOnAnswer() || t.IsFlaky || t.Fault != nil {
		return
	}
	explained := *t
	explained.plan.ctx = nil
	for _, explain := range []func(*trial) *dispute{e.explainByCases, e.explainByWidth} {
		d := explain(&explained)
		if d != nil {
			d.IsRight = true
			t.Disagreement, t.Line = &d.Disagreement, d.line
			return
		}
	}
}

// restsOnAnswer reports whether a failure is only as good as the oracle's answer.
func (t *trial) restsOnAnswer() bool { return t.Verdict.IsOfOutput() && !t.HasNoAnswer }
