package judge

// SubtaskResult is what a subtask earned. An input counts for every subtask whose constraint it meets.
type SubtaskResult struct {
	Points  int
	Verdict Verdict // Passed, the first failure in it or in one that it needs, or why it is undecided
}

// Score returns the points earned and the points possible; both are 0 for a problem without subtasks.
func (r *Report) Score() (earned, possible int) {
	for _, subtask := range r.Subtasks {
		possible += subtask.Points
		if subtask.Verdict == Passed {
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
