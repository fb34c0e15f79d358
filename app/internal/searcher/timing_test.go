package searcher

import (
	"slices"
	"strconv"
	"testing"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/growth"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// timed returns the times that the page ends up with, and how often each size was run.
func timed(t *testing.T, run func(n, try int) judge.Result) (times []time.Duration, tries map[int]int) {
	t.Helper()
	const full, limit = 200_000, 4 * time.Second
	tries = map[int]int{}
	inputs := series{growth.Sizes(full), full, func(n int) []byte { return []byte(strconv.Itoa(n)) }}
	timing := &timing{series: inputs, role: sheet.Solution, limit: limit}
	timing.run = func(input []byte) (judge.Result, error) {
		n, err := strconv.Atoi(string(input))
		tries[n]++
		result := run(n, tries[n])
		if result.Time > limit {
			result.Verdict = judge.TimeOut
		}
		return result, err
	}
	timing.tell = func(point searching.Point) {
		if point.Index < len(times) {
			times[point.Index] = point.Time
		} else if point.Verdict == "" {
			times = append(times, point.Time)
		}
	}
	if err := timing.measure(); err != nil {
		t.Fatal(err)
	}
	return times, tries
}

func quadratic(n, _ int) judge.Result {
	return judge.Result{Time: time.Millisecond + time.Duration(5*n*n)}
}

func TestANoisyPointIsTimedAgain(t *testing.T) {
	want, tries := timed(t, quadratic)
	if tries[20_000] != 1 || tries[50_000] != 1 {
		t.Errorf("on a quiet machine, long runs were repeated: %v", tries)
	}
	for name, noise := range map[string]judge.Result{
		"a pause":    {Time: 3900 * time.Millisecond},
		"a time-out": {Time: time.Minute},
		"too busy":   {Verdict: judge.TooBusy},
	} {
		for _, noisy := range growth.Sizes(20_000) {
			got, _ := timed(t, func(n, try int) judge.Result {
				if n == noisy && try == 1 {
					return noise
				}
				return quadratic(n, try)
			})
			if !slices.Equal(got, want) {
				t.Errorf("%s at n = %d: got %v", name, noisy, got)
			}
		}
	}
}

func TestAPointThatStaysOffTheLineIsLeftThere(t *testing.T) {
	for _, odd := range []judge.Result{{Time: 3 * time.Second}, {Verdict: judge.TooBusy}} {
		_, tries := timed(t, func(n, try int) judge.Result {
			if n == 10_000 {
				return odd
			}
			return quadratic(n, try)
		})
		if tries[10_000] != 1+mostRetimings {
			t.Errorf("%+v: %v", odd, tries)
		}
	}
}
