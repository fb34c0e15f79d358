package sport

import (
	"slices"

	"upsolve/solver"
)

var tests = []solver.Test{
	solver.Generated("random", 1),
	{Name: "repeat-in-one-leg", Text: "2 1 2\n1 1\n"},
	{Name: "two-laps", Text: "3 1 2\n1 1 1\n"},
	{Name: "wrap-around", Text: "3 2 2\n1 1 2\n"},
	{Name: "last-type-absent", Text: "2 2 1\n1 1\n"},
	{Name: "first-type-absent", Text: "3 3 2\n3 2 3\n"},
	{Name: "k-divides-n", Text: "6 3 3\n1 1 2 2 3 1\n"},
	{Name: "gap-equals-k", Text: "7 2 3\n2 1 1 2 1 1 1\n"},
	{Name: "blocks-of-two", Text: "10 4 4\n4 1 1 2 1 1 3 1 2 4\n"},
	solver.Generated("common-divisor", 360),
	solver.Generated("subtask-1", 400),
	solver.Generated("all-distinct", 2000),
	solver.Generated("subtask-2", 2000),
	solver.Generated("subtask-4", solver.JudgeLimit-1), // k = 10 is coprime to it
	solver.Generated("subtask-4", solver.JudgeLimit),
	solver.Generated("short-blocks", solver.JudgeLimit),
	solver.Generated("few-types-blocks", solver.JudgeLimit),
	solver.Generated("subtask-3", solver.JudgeLimit),
	solver.Generated("k-equals-n", solver.JudgeLimit),
	solver.Generated("common-divisor", solver.JudgeLimit),
	solver.Generated("longest-run", solver.JudgeLimit),
	solver.Generated("random", solver.JudgeLimit),
	solver.Generated("k-coprime", solver.JudgeLimit),
	solver.Generated("all-equal", solver.JudgeLimit),
	solver.Generated("all-distinct", solver.JudgeLimit),
	solver.Generated("subtask-5", solver.JudgeLimit),
}

var subtasks = []solver.Subtask{
	{Points: 0, Covers: isJudgeSample},
	{Points: 10, Covers: func(in *solver.Input) bool { return in.Params[0] <= 400 }},
	{Points: 20, Needs: []int{1}, Covers: func(in *solver.Input) bool { return in.Params[0] <= 2000 }},
	{Points: 20, Covers: func(in *solver.Input) bool { return in.Params[1] <= 10 }},
	{Points: 10, Covers: func(in *solver.Input) bool { return in.Params[2] <= 10 }},
	{Points: 40, Needs: []int{1, 2, 3, 4}, Covers: func(*solver.Input) bool { return true }},
}

func isJudgeSample(in *solver.Input) bool {
	return len(in.Values) < 10 && slices.ContainsFunc(samples[:3], func(sample solver.Sample) bool {
		return sample.Input == string(format.Append(nil, in))
	})
}
