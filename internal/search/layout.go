package search

import (
	"bytes"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// choosePhases leaves out the format's tests if the program or the reference may misread them.
func (s *search) choosePhases() []phase {
	failed, err := s.executor.tryLayouts(s.problem)
	if failed == nil {
		s.stopAt(err)
		return phases
	}
	unformatted, in := *s.problem, *failed // so that it isn't shrunk into another layout
	s.problem, unformatted.Format, in.Parsed = &unformatted, nil, nil
	return []phase{
		{"small fixed tests", func(s *search) { s.runFixedTest(&in) }},
		{"shrinking", (*search).shrinkFailure},
		{"shrinking a time-out", (*search).shrinkTimeOut},
	}
}

// tryLayouts runs the program on the odd samples, as they are and as the format says. It returns a breakage if a
// failure could be due to the layout, and with it a sample that the program fails either way, if there is one.
func (e *executor) tryLayouts(p *problem.Problem) (failed *problem.Input, doubt error) {
	doubt = p.CheckReferenceLayout()
	for _, sample := range p.OddSamples {
		given, plain := newTrial(sample.Input, e.careful()), newTrial(sample.Input, e.careful())
		plain.Input = sample.Plain
		e.runTimed(given)
		e.runTimed(plain)
		if doubt == nil && endAlike(given.timed, plain.timed) {
			continue
		}
		e.askOracle(given)
		plain.expected, plain.Answer, plain.HasNoAnswer = given.expected, given.Answer, given.HasNoAnswer
		e.decide(given)
		e.decide(plain)
		switch {
		case given.Verdict.IsFailure() && meritOf(plain) > meritOf(given):
			return nil, sample.Breakage(judge.LayoutMisread)
		case sample.IsFollowed && doubt == nil:
		case given.Verdict.IsFailure():
			return sample.Input, sample.Breakage(judge.LayoutMatters)
		case plain.Verdict.IsFailure():
			doubt = sample.Breakage(judge.LayoutMatters)
		}
	}
	return nil, doubt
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
