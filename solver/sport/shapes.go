package sport

import "upsolve/solver"

// Links depend on what these make: add shapes, but never change one.
var shapes = []solver.Shape{
	{Name: "random", Make: func(n int, r *solver.Random) solver.Input {
		return randomTrees(n, r.Between((n+1)/2, n), r.Between(1, n), r)
	}},
	{Name: "k-coprime", Make: func(n int, r *solver.Random) solver.Input {
		return randomTrees(n, (n+1)/2, coprimeUpTo(n/2, n), r)
	}},
	{Name: "k-equals-n", Make: func(n int, r *solver.Random) solver.Input {
		return randomTrees(n, (n+1)/2, n, r)
	}},
	{Name: "longest-run", Make: func(n int, r *solver.Random) solver.Input {
		return randomTrees(n, n, max(n-1, 1), r)
	}},
	{Name: "common-divisor", Make: func(n int, r *solver.Random) solver.Input {
		return randomTrees(n, (n+3)/4, sharingADivisor(n), r)
	}},
	{Name: "all-equal", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, coprimeUpTo(n/2, n), r.Values(n, n, n))
	}},
	{Name: "all-distinct", Make: func(n int, r *solver.Random) solver.Input {
		return pack(n, coprimeUpTo(n/2, n), r.Permutation(1, n))
	}},
	{Name: "subtask-1", MaxN: 400, Make: manyLongLegs},
	{Name: "subtask-2", MaxN: 2000, Make: manyLongLegs},
	{Name: "subtask-3", Make: func(n int, r *solver.Random) solver.Input {
		// Without a rare type, every long leg would see them all, and the answer could be guessed.
		types := min(n, 10)
		trees := r.Values(n, 1, max(types-1, 1))
		trees[r.Between(0, n-1)] = int32(types)
		return pack(types, coprimeUpTo(n/2, n), trees)
	}},
	{Name: "subtask-4", Make: func(n int, r *solver.Random) solver.Input {
		// Neighbours often share a type, so that a short leg has repeats too.
		trees := r.Values(n, 1, n)
		for i := 1; i < n; i++ {
			if r.Between(0, 2) == 0 {
				trees[i] = trees[r.Between(max(i-12, 0), i-1)]
			}
		}
		return pack(n, coprimeUpTo(min(n, 10), n), trees)
	}},
	{Name: "subtask-5", Make: manyLongLegs},
	{Name: "few-types-blocks", Make: func(n int, r *solver.Random) solver.Input {
		types := min(n, 10)
		trees := r.Values(n, 1, 1)
		for range 3 * types {
			trees[r.Between(0, n-1)] = int32(r.Between(1, types))
		}
		return pack(types, sharingADivisor(n), trees)
	}},
	{Name: "short-blocks", Make: func(n int, r *solver.Random) solver.Input {
		// At full size k = 6 has a divisor in common with n, and doesn't divide it.
		return randomTrees(n, min(n, 20), min(n, 6), r)
	}},
}

func pack(types, legLength int, trees []int32) solver.Input {
	return solver.Input{Params: []int{len(trees), types, legLength}, Values: trees}
}

func randomTrees(n, types, legLength int, r *solver.Random) solver.Input {
	return pack(types, legLength, r.Values(n, 1, types))
}

func manyLongLegs(n int, r *solver.Random) solver.Input {
	return randomTrees(n, (n+2)/3, coprimeUpTo(n*3/4, n), r)
}

// coprimeUpTo returns the largest number up to limit that is coprime to n, and at least 1.
func coprimeUpTo(limit, n int) int {
	k := max(limit, 1)
	for gcd(n, k) != 1 {
		k--
	}
	return k
}

// sharingADivisor returns a k near n/2 whose gcd with n is n's largest divisor up to √n.
func sharingADivisor(n int) int {
	g := 1
	for divisor := 2; divisor*divisor <= n; divisor++ {
		if n%divisor == 0 {
			g = divisor
		}
	}
	return g * coprimeUpTo(n/g/2, n/g)
}
