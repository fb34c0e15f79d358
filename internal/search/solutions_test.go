package search

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// solution stands for a user's program. It calls spend for its work, which is how a test sees a
// time-out without a clock.
type solution func(params []int, values []int32, spend func(steps int)) []int

const stepLimit = 50_000_000

func runnerOf(p *solver.Problem, solve solution) judge.Runner {
	return func(call judge.Call) (result judge.Result, err error) {
		input := call.Input
		if invalid := p.Validate(input); invalid != nil {
			return result, fmt.Errorf("%.80q: %w", input, invalid)
		}
		defer func() {
			if cause := recover(); cause == judge.TimeOut {
				result.Verdict = judge.TimeOut
			} else if cause != nil {
				result.Verdict, result.Detail = judge.Crash, fmt.Sprint(cause)
			}
		}()
		in, spent := p.TestInput(solver.Test{Text: string(input)}), 0
		answer := solve(in.Params, in.Values, func(steps int) {
			if spent += steps; spent > stepLimit {
				panic(judge.TimeOut)
			}
		})
		return judge.Result{Output: []byte(strings.Trim(fmt.Sprint(answer), "[]"))}, nil
	}
}

// lru solves virtual-memory, with the named bug.
func lru(bug string) solution {
	return func(params []int, accesses []int32, spend func(int)) []int {
		n, m := params[0], params[1]
		var order []int32 // oldest first
		for page := range int32(m) {
			order = append(order, page+1)
		}
		switch bug {
		case "evicts the highest page on a tie":
			slices.Reverse(order)
		case "starts with empty memory":
			order = nil
		case "tops up from n":
			for page := m + 1; page <= n; page++ {
				order = append(order, int32(page))
			}
		}
		last := make([]int, solver.JudgeLimit+1)
		if bug == "has no room for the largest page" {
			last = last[:solver.JudgeLimit]
		}
		for i, page := range order {
			last[page] = i + 1
		}
		loads := len(order)
		for _, page := range accesses {
			isHit := last[page] > 0 && last[page] > loads-m
			if bug == "scans memory on each miss" && !isHit {
				spend(m)
			}
			if bug != "a hit doesn't refresh" || !isHit {
				order, loads = append(order, page), loads+1
				last[page] = loads
			}
			if bug == "keeps time in 16 bits" {
				last[page] = int(uint16(loads))
			}
		}
		pages := slices.Compact(slices.Sorted(slices.Values(order)))
		slices.SortFunc(pages, func(a, b int32) int { return last[b] - last[a] })
		var answer []int
		for _, page := range pages[:min(m, len(pages))] {
			answer = append(answer, int(page))
		}
		slices.Sort(answer)
		if bug == "sorts as text" {
			slices.SortFunc(answer, func(a, b int) int { return cmp.Compare(fmt.Sprint(a), fmt.Sprint(b)) })
		}
		return answer
	}
}

// runner solves sport, with the named bug.
func runner(bug string) solution {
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

// cutter solves cutting-out, with the named bug. It prints the largest array, where we print the smallest.
func cutter(bug string) solution {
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
