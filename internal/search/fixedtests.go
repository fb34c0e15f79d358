package search

import (
	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// After this many time-outs, a test as large as one of them runs only if points depend on it.
const maxTimeOuts = 3

func (s *search) runSmallFixedTests() {
	for i, test := range s.problem.Tests {
		// A finding needn't wait for the rest, unless a simpler test could spare it some slow shrinking.
		if s.problem.HasFullTestSet && s.hasFailedOnSmallInput() && s.findings.timeOuts == 0 {
			s.largeFixed = s.problem.Tests[i:]
			return
		}
		in, err := s.problem.Load(test)
		s.stopAt(err)
		switch {
		case s.err != nil:
			return
		case in.Size <= largeInput:
			s.runFixedTest(in)
		case s.problem.HasFullTestSet: // the rest are larger still, and take time to load
			s.largeFixed = s.problem.Tests[i:]
			return
		default:
			s.largeFixed = append(s.largeFixed, test)
		}
	}
}

// runLargeFixedTests runs after a finding too, for the table and the score.
func (s *search) runLargeFixedTests() {
	for _, test := range s.largeFixed {
		in, err := s.problem.Load(test)
		s.stopAt(err)
		if s.err != nil {
			return
		}
		s.runFixedTest(in)
	}
}

func (s *search) runFixedTest(in *problem.Input) {
	row := judge.TestResult{Name: in.Test, Verdict: judge.Skipped}
	switch f := &s.findings; {
	case !s.mayGoOn():
		s.score.record(in, judge.TooBusy)
	case f.nearMisses.areEnoughFor(in) && !s.score.hasPointsFor(in):
	case f.timeOuts < maxTimeOuts || in.Size < sizeOf(f.stopped) || s.score.dependsOn(in):
		t := s.take(s.executor.try(in, s.planFixedTest(in)))
		row.Verdict, row.Time, row.Memory = t.Verdict, t.Time, t.Memory
		if t.Verdict == judge.Passed && t.HasNoAnswer && !s.problem.HasAnswers() {
			row.Verdict = judge.Unchecked
		}
		if !s.problem.HasFullTestSet {
			s.scheduler.noteSample(in)
		}
	}
	if s.err == nil {
		s.report.Tests = append(s.report.Tests, row)
		done, total := len(s.report.Tests), len(s.problem.Tests)
		s.Progress(judge.Progress{Stage: judge.FixedTests, Done: done, Total: total, Test: row})
	}
}

// planFixedTest doesn't wait long for an oracle that is only being held to a known answer.
func (s *search) planFixedTest(in *problem.Input) plan {
	switch {
	case in.Answer == nil:
		return s.executor.careful()
	case s.tally.wasSlowOnFixed && in.Size > smallInput:
		return plan{oracleLimit: spareTime}
	default:
		return plan{oracleLimit: s.executor.timeLimit}
	}
}
