package judge

import (
	"slices"

	"upsolve/solver"
)

// SubtaskResult is what a subtask earned. An input counts for every subtask whose constraint it meets.
type SubtaskResult struct {
	Points  int
	Verdict Verdict // Passed, the first failure in it or in one that it needs, or why it is undecided
}

// Score returns the points earned and the points possible; both are 0 for a problem without subtasks.
func (r *Report) Score() (earned, possible int) {
	for _, subtask := range r.Subtasks {
		if possible += subtask.Points; subtask.Verdict == Passed {
			earned += subtask.Points
		}
	}
	return earned, possible
}

// UndecidedPoints returns the points that may or may not be earned.
func (r *Report) UndecidedPoints() (points int) {
	for _, subtask := range r.Subtasks {
		if subtask.Verdict.IsUndecided() {
			points += subtask.Points
		}
	}
	return points
}

type score struct {
	subtasks []solver.Subtask
	verdicts []Verdict
}

func newScore(subtasks []solver.Subtask) score {
	return score{subtasks, slices.Repeat([]Verdict{Passed}, len(subtasks))}
}

func worse(old, next Verdict) Verdict {
	if old.IsFailure() || next == Passed || next == Skipped {
		return old
	}
	return next
}

func (s score) record(in *solver.Input, verdict Verdict) {
	for i, subtask := range s.subtasks {
		if subtask.Covers(in) {
			s.verdicts[i] = worse(s.verdicts[i], verdict)
		}
	}
}

// dependsOn reports whether the input belongs to a subtask that has not failed yet.
func (s score) dependsOn(in *solver.Input) bool {
	for i, subtask := range s.subtasks {
		if !s.verdicts[i].IsFailure() && subtask.Covers(in) {
			return true
		}
	}
	return false
}

func (s score) results() []SubtaskResult {
	var results []SubtaskResult
	for i, subtask := range s.subtasks {
		verdict := s.verdicts[i]
		for _, needed := range subtask.Needs {
			verdict = worse(verdict, s.verdicts[needed])
		}
		results = append(results, SubtaskResult{Points: subtask.Points, Verdict: verdict})
	}
	return results
}
