package cuttingout

import "upsolve/solver"

// Links depend on what these make: add shapes, but never change one.
var shapes = []solver.Shape{
	{Name: "random", Make: func(n int, r *solver.Random) solver.Input {
		return pack(r.Between(n/5+1, max(n/2, n/5+1)), r.Values(n, 1, n))
	}},
	{Name: "all-equal", Make: func(n int, r *solver.Random) solver.Input {
		value := r.Between(1, solver.JudgeLimit)
		return pack(1, r.Values(n, value, value))
	}},
	{Name: "all-distinct", Make: func(n int, r *solver.Random) solver.Input {
		return pack((n+1)/2, r.Permutation(1, n))
	}},
	{Name: "k-equals-n", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, r.Values(n, 1, n))
	}},
	{Name: "few-values", Make: func(n int, r *solver.Random) solver.Input {
		values := make([]int32, n)
		for i := range values {
			values[i] = int32(r.Between(1, r.Between(1, 10))) // skewed, so that the counts differ
		}
		return pack(r.Between(1, (n+4)/5), values)
	}},
	{Name: "one-dominant", Make: func(n int, r *solver.Random) solver.Input {
		values := r.Permutation(1, n)
		for i, value := range values {
			values[i] = min(value, int32(n/2+1))
		}
		return pack(min(n, 2), values)
	}},
	{Name: "staircase", Make: func(n int, r *solver.Random) solver.Input {
		values, steps := make([]int32, 0, n), 0
		for len(values) < n {
			steps++
			values = append(values, r.Values(min(steps, n-len(values)), steps, steps)...)
		}
		return pack(steps, r.Shuffle(values))
	}},
	{Name: "largest-values", Make: func(n int, r *solver.Random) solver.Input {
		// The largest value takes a third of the array, so that no right answer can leave it out.
		values := r.Values(n, solver.JudgeLimit-min(n, 1000), solver.JudgeLimit)
		for i := 0; i < n; i += 3 {
			values[i] = solver.JudgeLimit
		}
		return pack((n+9)/10, values)
	}},
	{Name: "close-rivals", Make: func(n int, r *solver.Random) solver.Input {
		// The winner is neither the smallest value nor the largest, so only the exact best x finds it.
		values := r.Values(n, 2, 2)
		for i := range (n - 1) / 3 {
			values[2*i], values[2*i+1] = 1, 3
		}
		return pack(1, r.Shuffle(values))
	}},
	{Name: "wrapping-product", Make: func(n int, r *solver.Random) solver.Input {
		// k times n/2, the first guess of a binary search, is just past 2³², and so small in 32 bits.
		return pack(int(min(1<<32/int64((n+1)/2)+1, int64(n))), r.Values(n, 1, 1))
	}},
	{Name: "one-stray", Make: func(n int, r *solver.Random) solver.Input {
		// One value must fill every slot, so a count or a share that is cut short lets the stray in.
		values := r.Values(n, 2, 2)
		values[0] = 1
		return pack(max((n-1)/2, 1), r.Shuffle(values))
	}},
}

func pack(k int, values []int32) solver.Input {
	return solver.Input{Params: []int{len(values), k}, Values: values}
}
