// Package cuttingout is the problem Cutting Out: which array of k values can be cut out of a given
// one the most times.
package cuttingout

import (
	"time"

	"upsolve/solver"
)

// Problem is Cutting Out. Every method gives the lexicographically smallest optimal array.
var Problem = &solver.Problem{
	ID:             "cutting-out",
	TimeLimit:      3 * time.Second,
	MemoryLimit:    256 << 20,
	HasManyAnswers: true,
	Format: solver.Format{
		Params: []solver.Param{{Name: "n"}, {Name: "k", Max: "n", EndsLine: true}},
		Count:  "n",
	},
	Samples: []solver.Sample{
		{Input: "7 3\n1 2 3 2 4 3 1\n", Answer: "1 2 3\n"},
		{Input: "10 4\n1 3 1 3 10 3 7 7 12 3\n", Answer: "7 3 1 3\n"},
		{Input: "15 2\n1 2 1 1 1 2 1 1 2 1 2 1 1 1 1\n", Answer: "1 1\n"},
	},
	Methods: []solver.Method{
		{Name: "linear", Solve: linear},
		{Name: "textbook", Solve: textbook},
		{Name: "naive", Solve: naive},
	},
	Shapes:    shapes,
	Tests:     tests,
	Check:     check,
	Summarize: summarize,
	Explain:   explain,
}

const factSummary = "summary"

func unpack(in *solver.Input) (k int, values []int32) {
	return in.Params[1], in.Values
}

func summarize(in *solver.Input, scratch *solver.Scratch) solver.Fact {
	k, values := unpack(in)
	return solver.NewFact(factSummary, mostCopies(countValues(values, scratch), k, scratch))
}
