package sport_test

import (
	"cmp"
	"slices"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/standin"
	"upsolve/internal/standin/mistakes"
	"upsolve/solver/sport"
)

func TestTheUsualMistakesAreCaught(t *testing.T) {
	need.Time(t)
	mistakes.List{
		Problem: sport.Problem,
		With:    runner,
		Small: map[string]string{
			"ignores the gcd":                    "2 1 2\n1 1\n",
			"counts repeats in a leg":            "2 1 2\n1 1\n",
			"stops after one lap":                "3 1 2\n1 1 1\n",
			"doesn't wrap round":                 "3 2 2\n1 1 2\n",
			"takes the distance modulo the ring": "1 1 1\n1\n",
			"skips an absent type":               "2 2 1\n1 1\n",
			"credits an absent type":             "2 2 1\n1 1\n",
		},
		Large: map[string]mistakes.Large{
			"runs every leg":                   {Verdict: judge.TimeOut, Points: 40},
			"looks at every type in every leg": {Verdict: judge.TimeOut, Points: 50},
			"has n·k in 32 bits":               {Verdict: judge.WrongAnswer, Points: 40},
			"ignores the gcd past n = 2000":    {Verdict: judge.WrongAnswer, Points: 30},
		},
	}.AreCaught(t)
}

// runner solves sport, with the named bug.
func runner(bug string) standin.Solution {
	return func(params []int, trees []int32, spend func(int)) []int {
		n, m, k := params[0], params[1], params[2]
		g := k
		for rest := n; rest > 0; {
			g, rest = rest, g%rest
		}
		legs, photos := n/g, make([]int, m+1)
		switch bug {
		case "ignores the gcd":
			g, legs = 1, n
		case "ignores the gcd past n = 2000":
			if n > 2000 {
				g, legs = 1, n
			}
		case "runs every leg":
			spend(legs * k)
		case "looks at every type in every leg":
			spend(legs * m)
		case "has n·k in 32 bits":
			legs = int(int32(n*k)) / g / k
		case "stops after one lap":
			for start := 0; start < n; start += k {
				for _, tree := range slices.Compact(slices.Sorted(slices.Values(trees[start:min(start+k, n)]))) {
					photos[tree]++
				}
			}
			return photos[1:]
		}
		last := slices.Repeat([]int{-1}, m+1)
		for i, tree := range trees {
			if bug != "doesn't wrap round" {
				last[tree] = i/g - legs
			}
		}
		for i, tree := range trees {
			distance := i/g - last[tree]
			switch bug {
			case "counts repeats in a leg":
				distance = k
			case "takes the distance modulo the ring":
				distance %= legs
			}
			photos[tree], last[tree] = photos[tree]+min(distance, k/g), i/g
		}
		if bug == "skips an absent type" {
			return slices.DeleteFunc(photos, func(count int) bool { return count == 0 })
		}
		if bug == "credits an absent type" {
			for i := range photos {
				photos[i] = cmp.Or(photos[i], k/g)
			}
		}
		return photos[1:]
	}
}
