package cuttingout_test

import (
	"maps"
	"slices"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/standin"
	"upsolve/internal/standin/mistakes"
	"upsolve/solver"
	"upsolve/solver/cuttingout"
)

func TestTheUsualMistakesAreCaught(t *testing.T) {
	need.Time(t)
	mistakes.List{
		Problem: cuttingout.Problem,
		With:    cutter,
		Small: map[string]string{
			"divides by zero":                "1 1\n1\n",
			"prints more than k values":      "2 1\n1 2\n",
			"searches only up to k":          "3 1\n1 1 2\n",
			"asks for exactly k slots":       "5 1\n1 1 2 2 3\n",
			"takes the most frequent values": "2 2\n1 1\n",
			"halves counts greedily":         "4 4\n1 2 2 2\n",
			"searches only below n":          "1 1\n1\n",
			"overlooks the largest value":    "1 1\n200000\n",
		},
		Large: map[string]mistakes.Large{
			"searches only up to 65535": {Verdict: judge.WrongAnswer},
			"has k × copies in 32 bits": {Verdict: judge.WrongAnswer},
			"tries every x":             {Verdict: judge.TimeOut},
		},
		Random: []string{"prints a value 100000 times at most"},
	}.AreCaught(t)
}

// cutter solves cutting-out, with the named bug. It prints the largest array, where we print the smallest.
func cutter(bug string) standin.Solution {
	if bug == "prints a value 100000 times at most" {
		return capsRepeats
	}
	return func(params []int, values []int32, spend func(int)) []int {
		n, k, counts := params[0], params[1], map[int]int{}
		for _, value := range values {
			if value < solver.JudgeLimit || bug != "overlooks the largest value" {
				counts[int(value)]++
			}
		}
		distinct := slices.SortedFunc(maps.Keys(counts), func(a, b int) int { return b - a })
		slots := func(x int) (total int) {
			spend(len(counts))
			for _, count := range counts {
				total += count / x
			}
			return total
		}
		low, high := 1, n
		switch bug {
		case "divides by zero":
			low = 0
		case "searches only up to k":
			high = k
		case "searches only up to 65535":
			high = min(n, 65535)
		case "searches only below n":
			high = n - 1
		case "has k × copies in 32 bits":
			if x := (n + 1) / 2; uint32(k)*uint32(x) <= uint32(n) && k*x > n {
				return nil
			}
		case "tries every x":
			spend(n * len(counts))
		case "takes the most frequent values":
			slices.SortStableFunc(distinct, func(a, b int) int { return counts[b] - counts[a] })
			return distinct[:min(k, len(distinct))]
		case "halves counts greedily":
			return halveGreedily(counts, distinct, k, spend)
		}
		best := 0
		for low <= high {
			x := (low + high) / 2
			total := slots(x)
			if total < k {
				high = x - 1
				continue
			}
			if low = x + 1; total == k || bug != "asks for exactly k slots" {
				best = x
			}
		}
		if bug == "asks for exactly k slots" {
			best = max(best, 1)
		}
		var answer []int
		for _, value := range distinct {
			answer = append(answer, slices.Repeat([]int{value}, counts[value]/best)...)
		}
		if bug == "prints more than k values" {
			return answer
		}
		return answer[:k]
	}
}

func halveGreedily(counts map[int]int, distinct []int, k int, spend func(int)) (answer []int) {
	slices.Reverse(distinct)
	for range k {
		spend(10 * len(distinct))
		top := slices.MaxFunc(distinct, func(a, b int) int { return counts[a] - counts[b] })
		answer, counts[top] = append(answer, top), counts[top]/2
	}
	return answer
}

// capsRepeats goes wrong only when k is large and one value fills most of the answer.
func capsRepeats(params []int, values []int32, spend func(int)) []int {
	printed := map[int]int{}
	return slices.DeleteFunc(cutter("")(params, values, spend), func(value int) bool {
		printed[value]++
		return printed[value] > 100_000
	})
}
