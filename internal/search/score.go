package search

import (
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// score is the worst verdict so far in each subtask.
type score struct {
	subtasks []problem.Subtask
	verdicts []judge.Verdict
}

func newScore(subtasks []problem.Subtask) score {
	return score{subtasks, slices.Repeat([]judge.Verdict{judge.Passed}, len(subtasks))}
}

func worse(old, next judge.Verdict) judge.Verdict {
	if old.IsFailure() || next == judge.Passed || next == judge.Skipped {
		return old
	}
	return next
}

func (s score) record(in *problem.Input, verdict judge.Verdict) {
	for i, subtask := range s.subtasks {
		if subtask.Covers(in) {
			s.verdicts[i] = worse(s.verdicts[i], verdict)
		}
	}
}

func (s score) recordAll(verdict judge.Verdict) {
	for i, old := range s.verdicts {
		s.verdicts[i] = worse(old, verdict)
	}
}

// dependsOn reports whether the input belongs to a subtask that has not failed yet.
func (s score) dependsOn(in *problem.Input) bool {
	for i, subtask := range s.subtasks {
		if !s.verdicts[i].IsFailure() && subtask.Covers(in) {
			return true
		}
	}
	return false
}

// hasPointsFor reports whether the input belongs to a subtask whose tests have all passed so far.
func (s score) hasPointsFor(in *problem.Input) bool {
	for i, subtask := range s.subtasks {
		if s.verdicts[i] == judge.Passed && subtask.Covers(in) {
			return true
		}
	}
	return false
}

func (s score) results() []judge.SubtaskResult {
	var results []judge.SubtaskResult
	for i, subtask := range s.subtasks {
		verdict := s.verdicts[i]
		for _, needed := range subtask.Needs {
			verdict = worse(verdict, s.verdicts[needed])
		}
		results = append(results, judge.SubtaskResult{Points: subtask.Points, Verdict: verdict})
	}
	return results
}
