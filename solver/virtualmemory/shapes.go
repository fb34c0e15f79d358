package virtualmemory

import "upsolve/solver"

// Links depend on what these make: add shapes, but never change one. Their n is the number of accesses.
var shapes = []solver.Shape{
	{Name: "random", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, aboutHalf(n, r), r.Values(n, 1, n))
	}},
	{Name: "all-misses", Make: func(n int, r *solver.Random) solver.Input {
		// The upper half pushes out the whole lower one, which then has to come back.
		pages := max(n, 2)
		return pack(pages, pages/2, append(r.Permutation(pages/2+1, pages), r.Permutation(1, pages/2)...)[:n])
	}},
	{Name: "all-hits", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, (n+1)/2, r.Values(n, 1, (n+1)/2))
	}},
	{Name: "all-equal", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, (n+1)/2, r.Values(n, n, n))
	}},
	{Name: "all-distinct", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, aboutHalf(n, r), r.Permutation(1, n))
	}},
	{Name: "ties", Make: func(n int, r *solver.Random) solver.Input {
		pages := max(n, 3)
		frames, reach := pages*2/3, max(pages/10, 1)
		return pack(pages, frames, r.Values(n, frames-reach+1, frames+reach))
	}},
	{Name: "few-pages", Make: func(n int, r *solver.Random) solver.Input {
		pages := r.Between(3, 10)
		return pack(pages, r.Between(2, pages-1), r.Values(n, 1, pages))
	}},
	{Name: "full-memory", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, n, r.Values(n, 1, n))
	}},
	{Name: "largest-pages", Make: func(n int, r *solver.Random) solver.Input {
		pages := max(n, solver.JudgeLimit)
		accesses := r.Values(n, pages-n+1, pages)
		accesses[n-1] = int32(pages)
		return pack(pages, aboutHalf(n, r), accesses)
	}},
}

func pack(pages, frames int, accesses []int32) solver.Input {
	return solver.Input{Params: []int{pages, frames, len(accesses)}, Values: accesses}
}

func aboutHalf(n int, r *solver.Random) int {
	return r.Between(n*2/5+1, max(n*3/5, n*2/5+1))
}
