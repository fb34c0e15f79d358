package virtualmemory_test

import (
	"cmp"
	"slices"
	"strconv"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/standin"
	"upsolve/internal/standin/mistakes"
	"upsolve/solver"
	"upsolve/solver/virtualmemory"
)

func TestTheUsualMistakesAreCaught(t *testing.T) {
	need.Time(t)
	mistakes.List{
		Problem: virtualmemory.Problem,
		With:    lru,
		Small: map[string]string{
			"evicts the highest page on a tie": "3\n2\n1\n3\n",
			"starts with empty memory":         "2\n2\n1\n1\n",
			"tops up from n":                   "3\n2\n1\n1\n",
			"a hit doesn't refresh":            "3\n2\n2\n1 3\n",
			"has no room for the largest page": "200000\n1\n1\n200000\n",
			"sorts as text":                    "10\n2\n1\n10\n",
		},
		Large: map[string]mistakes.Large{
			"scans memory on each miss": {Verdict: judge.TimeOut},
			"keeps time in 16 bits":     {Verdict: judge.WrongAnswer},
		},
		Random: []string{"skips stale entries with a 16-bit count"},
	}.AreCaught(t)
}

// lru solves virtual-memory, with the named bug.
func lru(bug string) standin.Solution {
	if bug == "skips stale entries with a 16-bit count" {
		return skipsStaleEntriesIn16Bits
	}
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
			slices.SortFunc(answer, func(a, b int) int { return cmp.Compare(strconv.Itoa(a), strconv.Itoa(b)) })
		}
		return answer
	}
}

// skipsStaleEntriesIn16Bits queues every access, and hangs when an eviction follows a long run of hits.
func skipsStaleEntriesIn16Bits(params []int, accesses []int32, spend func(int)) (resident []int) {
	queue, latest := []int32{0}, make([]int, params[0]+1)
	for page := 1; page <= params[1]; page++ {
		queue, latest[page] = append(queue, int32(page)), page
	}
	head := 1
	for _, page := range accesses {
		if latest[page] == 0 {
			var stale uint16
			for ; latest[queue[head+int(stale)]] != head+int(stale); stale++ {
				spend(100)
			}
			head += int(stale)
			latest[queue[head]] = 0
		}
		queue, latest[page] = append(queue, page), len(queue)
	}
	for page, time := range latest {
		if time > 0 {
			resident = append(resident, page)
		}
	}
	return resident
}
