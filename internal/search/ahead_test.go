package search

import (
	"testing"
	"time"

	"upsolve/internal/judge"
)

func TestAHangThatWasRunAheadCountsThoughItUsedUpTheBudget(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	right := program(largest).runner(t, p.Format)
	var now time.Time
	var hanging string
	isKept := false
	solution := func(call judge.Call) (judge.Result, error) {
		if hanging == "" && len(call.Next) > 10 {
			hanging, isKept, now = string(call.Next[10]), true, now.Add(time.Minute)
		}
		if string(call.Input) == hanging {
			isKept = false
			return timedOut, nil
		}
		return right(call)
	}
	options := Defaults()
	options.Runs, options.Budget, options.Now = Unlimited, time.Second, func() time.Time { now = now.Add(time.Microsecond); return now }
	options.HasRun = func(input []byte) bool { return isKept && string(input) == hanging }
	report, err := Run(Own(p), solution, options)
	if err != nil || report.Verdict() != judge.TimeOut || string(report.Failure.Input) != hanging {
		t.Errorf("%v, after %d tests (%v)", report.Verdict(), report.RandomTests, err)
	}
}
