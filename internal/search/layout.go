package search

import (
	"bytes"
	"cmp"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// fixedPhases make no test of their own.
var fixedPhases = []phase{
	{"small fixed tests", (*search).runSmallFixedTests},
	{"large fixed tests", (*search).runLargeFixedTests},
	{"shrinking", (*search).shrinkFailure},
	{"shrinking a time-out", (*search).shrinkTimeOut},
	{"shrinking a doubt", (*search).shrinkDoubt},
}

// choosePhases leaves out the format's tests if the program or the reference may misread them.
func (s *search) choosePhases() []phase {
	s.stopAt(s.executor.tryUntrimmed(s.problem))
	misread, matters := s.executor.tryLayouts(s.problem)
	s.layoutDoubt = cmp.Or(misread, matters)
	if matters == nil {
		return phases
	}
	unformatted := *s.problem
	unformatted.Format = nil // so that a test isn't shrunk into another layout
	s.problem = &unformatted
	return fixedPhases
}

// confirmLayout is for a failure outside a search. It returns the trial to believe, whose error is a breakage if the
// failure may be due to the layout.
func (e *executor) confirmLayout(p *problem.Problem, t *trial) *trial {
	t.err = e.tryUntrimmed(p)
	if t.err != nil {
		return t
	}
	misread, matters := e.tryLayouts(p)
	if misread != nil {
		t = e.try(t.in, t.plan)
	}
	switch {
	case t.err != nil:
	case !t.Verdict.IsFailure():
		t.err = misread
	case matters != nil && !p.IsFixedTest(t.in):
		t.err = matters
	}
	return t
}

// tryLayouts runs the program on the odd samples, as they are and as the format is written. Its results are breakages.
//
// With misread, the program fails a sample and does better on the written layout, which it gets from now on. If it
// fails there too, it is wrong whichever the judge has. With matters, the format's tests may be misread.
func (e *executor) tryLayouts(p *problem.Problem) (misread, matters error) {
	matters = p.CheckReferenceLayout()
	for _, sample := range p.OddSamples {
		given, plain := e.tryBothWays(sample)
		switch {
		case given.Verdict.IsFailure() && meritOf(plain) > meritOf(given):
			misread = cmp.Or(misread, sample.Breakage(judge.LayoutMisread))
		case plain.Verdict.IsFailure() && !sample.IsFollowed:
			matters = cmp.Or(matters, sample.Breakage(judge.LayoutMatters))
		}
	}
	if misread != nil {
		e.layOut = p.InWrittenLayout
	}
	return misread, matters
}

// tryUntrimmed returns a breakage if the program needs the blank lines that a sample has lost at its ends.
func (e *executor) tryUntrimmed(p *problem.Problem) error {
	if p.Untrimmed == nil {
		return nil
	}
	given, trimmed := e.tryBothWays(*p.Untrimmed)
	if given.hasEndedWell() && trimmed.Verdict.IsFailure() {
		return p.Untrimmed.Breakage(judge.LayoutMatters)
	}
	return nil
}

// tryBothWays skips the verdicts if the program ends alike both ways.
func (e *executor) tryBothWays(sample problem.OddSample) (given, plain *trial) {
	given, plain = e.newTrial(sample.Input, e.careful()), e.newTrial(sample.Input, e.careful())
	given.Input, plain.Input = sample.Given, sample.Plain
	e.runTimed(given)
	e.runTimed(plain)
	if endAlike(given.timed, plain.timed) {
		given.Verdict, plain.Verdict = judge.Skipped, judge.Skipped
		return given, plain
	}
	e.askOracle(given)
	plain.expected, plain.Answer, plain.HasNoAnswer = given.expected, given.Answer, given.HasNoAnswer
	e.decide(given)
	e.decide(plain)
	return given, plain
}

func endAlike(a, b *judge.Result) bool {
	return a.Verdict == b.Verdict && a.Line == b.Line && bytes.Equal(a.Output, b.Output)
}

// meritOf is how far a run came: to a right output, to some output, or neither.
func meritOf(t *trial) int {
	switch {
	case t.hasEndedWell():
		return 2
	case t.Verdict.IsOfOutput():
		return 1
	default:
		return 0
	}
}
