// Package sport is the problem Sport Is Sport: how many legs of a run round a ring pass each type of tree.
package sport

import (
	"time"

	"upsolve/solver"
)

// Problem is Sport Is Sport.
var Problem = &solver.Problem{
	ID:          "sport",
	TimeLimit:   time.Second,
	MemoryLimit: 256 << 20,
	Format:      format,
	Samples:     samples,
	Methods: []solver.Method{
		{Name: "linear", Solve: linear},
		{Name: "textbook", Solve: textbook},
		{Name: "naive", Solve: naive},
	},
	Shapes:    shapes,
	Tests:     tests,
	Subtasks:  subtasks,
	Check:     check,
	Summarize: summarize,
	Explain:   explain,
}

var format = solver.Format{
	Params:   []solver.Param{{Name: "n"}, {Name: "m", Max: "n"}, {Name: "k", Max: "n", EndsLine: true}},
	Count:    "n",
	ValueMax: "m",
}

// The judge has the first three; the fourth is worked through in the text of the original.
var samples = []solver.Sample{
	{Input: "4 2 2\n2 1 2 2\n", Answer: "1 2\n"},
	{Input: "5 3 4\n2 1 3 2 1\n", Answer: "5 5 4\n"},
	{Input: "7 3 5\n2 1 2 3 1 3 3\n", Answer: "7 7 7\n"},
	{Input: "6 3 4\n1 3 2 3 2 2\n", Answer: "2 3 3\n"},
}

const factSummary = "summary"

func unpack(in *solver.Input) (types, legLength int, trees []int32) {
	return in.Params[1], in.Params[2], in.Values
}

func summarize(in *solver.Input, _ *solver.Scratch) solver.Fact {
	_, legLength, trees := unpack(in)
	g := gcd(len(trees), legLength)
	return solver.NewFact(factSummary, len(trees)/g, legLength/g)
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}
