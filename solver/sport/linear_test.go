package sport

import (
	"slices"
	"testing"

	"upsolve/solver"
)

func TestLinearDividesExactlyAtTheLargestSize(t *testing.T) {
	const n = solver.HardLimit
	for _, g := range []int{1, 625, n / 5, n / 2, n} {
		// Type 2 stands on both sides of the last border of blocks, and type 3 at the very end.
		trees := slices.Repeat([]int32{1}, n)
		trees[max(n-g-1, 0)], trees[min(n-g, n-2)], trees[n-1] = 2, 2, 3
		run := solver.Run{Input: solver.Input{Params: []int{n, 3, g}, Values: trees}}
		want := textbook(nil, &run.Input, new(solver.Scratch))
		if run.Solve(Problem.Methods[0]); !slices.Equal(run.Answer, want) {
			t.Errorf("blocks of %d: %v, want %v", g, run.Answer, want)
		}
	}
}
