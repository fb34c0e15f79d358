// Package virtualmemory is the problem Virtual Memory: which pages stay in a memory that evicts
// the least recently used one.
package virtualmemory

import (
	"time"

	"upsolve/solver"
)

// Problem is Virtual Memory.
var Problem = &solver.Problem{
	ID:          "virtual-memory",
	TimeLimit:   time.Second,
	MemoryLimit: 256 << 20,
	Format: solver.Format{
		Params:   []solver.Param{{Name: "n", EndsLine: true}, {Name: "m", Max: "n", EndsLine: true}, {Name: "k", EndsLine: true}},
		Count:    "k",
		ValueMax: "n",
	},
	Samples: []solver.Sample{{Input: "3\n2\n2\n1 3\n", Answer: "1 3\n"}},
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

func unpack(in *solver.Input) (pages, frames int, accesses []int32) {
	return in.Params[0], in.Params[1], in.Values
}

func summarize(in *solver.Input, scratch *solver.Scratch) solver.Fact {
	pages, frames, accesses := unpack(in)
	memory := newMemory(pages, frames, scratch)
	faults := 0
	for _, page := range accesses {
		if memory.access(page) != 0 {
			faults++
		}
	}
	return solver.NewFact(factSummary, faults, len(accesses)-faults)
}
