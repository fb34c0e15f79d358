package search

import (
	"bytes"
	"strconv"
	"time"

	"upsolve/internal/judge"
)

// isTrifling reports whether not even trying all orders or all subsets takes long on an input.
func isTrifling(f *judge.Failure) bool {
	const mostBytes, mostValues, largest = 60, 16, 7
	if len(f.Input) > mostBytes {
		return false
	}
	words := bytes.Fields(f.Input)
	for _, word := range words {
		number, err := strconv.ParseFloat(string(word), 64)
		isLarge := len(word) > largest || err == nil && max(number, -number) > largest
		if isLarge && !f.IsTiny { // a built-in problem has no work that grows so fast
			return false
		}
	}
	return len(words) <= mostValues
}

// hangOf tells an endless loop from a slow program, by the input and by the runs that have passed.
func (c *tally) hangOf(f *judge.Failure, limit time.Duration) judge.Hang {
	isNoticeablySlow := c.wasLate || c.quickestPass > limit/4 || c.slowestTrifle-c.quickestPass > limit/20
	switch {
	case f.Verdict != judge.TimeOut || f.IsFlaky || !isTrifling(f) || isNoticeablySlow:
		return ""
	case c.hasPassed:
		return judge.EndlessLoop
	default:
		return judge.LoopOrSlowStart
	}
}
