package search

import (
	"errors"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// A checker with no reference may turn out to read the right answer. Then none of its verdicts count, and the search
// starts again with what can be found without answers.

func needsAnswer(err error) bool {
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	return isBroken && broken.Kind == judge.CheckerNeedsAnswer
}

// withSamplesOnly returns the problem and the options for that.
func withSamplesOnly(p *problem.Problem, options Options) (*problem.Problem, Options) {
	limited := *p
	limited.CheckerNeedsAnswer, options.Oracle = true, nil
	return &limited, options
}

// runAgainWithSamplesOnly doesn't tell again of the fixed tests that the first search has told of.
func (s *search) runAgainWithSamplesOnly(program judge.Runner, options Options) (judge.Report, error) {
	p, options := withSamplesOnly(s.problem, options)
	tell, told := options.Progress, len(s.report.Tests)
	options.Progress = func(progress judge.Progress) {
		if progress.Stage != judge.FixedTests || progress.Done > told {
			tell(progress)
		}
	}
	return Run(p, program, options)
}

// nameChecker puts the checker in a report that would speak of a reference.
func (s *search) nameChecker() {
	s.report.IsByChecker = s.problem.IsJudgedByChecker()
	switch f := s.report.Undecided; {
	case f == nil:
	case f.Shortage.Cause == judge.SlowReference && s.report.IsByChecker:
		f.Shortage.Cause = judge.SlowChecker
	case f.Shortage.Cause == judge.NoReference && s.problem.CheckerNeedsAnswer:
		f.Shortage.Cause = judge.NoAnswerForChecker
	}
}
