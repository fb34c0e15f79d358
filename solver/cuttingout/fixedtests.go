package cuttingout

import "upsolve/solver"

var tests = []solver.Test{
	solver.Generated("random", 1),
	{Name: "spare-slots", Text: "2 1\n1 2\n"},
	{Name: "more-copies-than-k", Text: "3 1\n1 2 2\n"},
	{Name: "tie", Text: "5 1\n1 2 2 3 3\n"},
	{Name: "repeated-value", Text: "2 2\n1 1\n"},
	{Name: "n-copies", Text: "3 1\n2 2 2\n"},
	{Name: "odd-count", Text: "4 4\n1 2 2 2\n"},
	{Name: "count-in-thirds", Text: "11 3\n1 1 1 1 1 1 1 1 1 2 2\n"},
	{Name: "more-slots-than-k", Text: "9 3\n1 1 1 1 2 2 2 2 3\n"},
	{Name: "largest-value", Text: "1 1\n200000\n"},
	{Name: "largest-value-wins", Text: "4 1\n199999 200000 1 200000\n"},
	solver.Generated("few-values", 40),
	solver.Generated("staircase", 1000),
	solver.Generated("all-equal", solver.JudgeLimit),
	solver.Generated("close-rivals", solver.JudgeLimit-1),
	solver.Generated("few-values", solver.JudgeLimit),
	solver.Generated("staircase", solver.JudgeLimit),
	solver.Generated("largest-values", solver.JudgeLimit),
	solver.Generated("one-dominant", solver.JudgeLimit),
	solver.Generated("random", solver.JudgeLimit),
	solver.Generated("all-distinct", solver.JudgeLimit),
	solver.Generated("k-equals-n", solver.JudgeLimit),
	solver.Generated("wrapping-product", solver.JudgeLimit),
	solver.Generated("one-stray", solver.JudgeLimit),
}
