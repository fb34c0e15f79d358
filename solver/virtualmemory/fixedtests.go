package virtualmemory

import "upsolve/solver"

var tests = []solver.Test{
	solver.Generated("random", 1),
	{Name: "tie", Text: "3\n2\n1\n3\n"},
	{Name: "start-pages-stay", Text: "2\n2\n1\n1\n"},
	{Name: "hit-only", Text: "3\n2\n1\n1\n"},
	{Name: "one-frame", Text: "3\n1\n3\n2 1 3\n"},
	{Name: "evicted-page-returns", Text: "4\n3\n2\n4 1\n"},
	{Name: "recent-beats-frequent", Text: "3\n2\n4\n1 1 2 3\n"},
	{Name: "touched-beats-untouched", Text: "5\n4\n3\n1 3 5\n"},
	{Name: "numeric-order", Text: "10\n2\n2\n10 9\n"},
	{Name: "largest-page", Text: "200000\n1\n1\n200000\n"},
	{Name: "largest-memory", Text: "200000\n200000\n1\n200000\n"},
	{Name: "one-page-short", Text: "200000\n199999\n2\n1 200000\n"},
	solver.Generated("few-pages", 30),
	solver.Generated("ties", 30),
	solver.Generated("random", 1000),
	solver.Generated("few-pages", solver.JudgeLimit),
	solver.Generated("all-equal", solver.JudgeLimit),
	solver.Generated("random", solver.JudgeLimit),
	solver.Generated("all-misses", solver.JudgeLimit),
	solver.Generated("all-hits", solver.JudgeLimit),
	solver.Generated("all-distinct", solver.JudgeLimit),
	solver.Generated("ties", solver.JudgeLimit),
	solver.Generated("full-memory", solver.JudgeLimit),
	solver.Generated("largest-pages", solver.JudgeLimit),
}
