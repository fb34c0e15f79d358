// Package catalog lists the problems.
package catalog

import (
	"upsolve/solver"
	"upsolve/solver/cuttingout"
	"upsolve/solver/sport"
	"upsolve/solver/virtualmemory"
)

// All returns the problems, in the order in which the page shows them.
func All() []*solver.Problem {
	return []*solver.Problem{
		virtualmemory.Problem,
		sport.Problem,
		cuttingout.Problem,
	}
}

// Find returns the problem with the given id, or nil.
func Find(id string) *solver.Problem {
	for _, problem := range All() {
		if problem.ID == id {
			return problem
		}
	}
	return nil
}
