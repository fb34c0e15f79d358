package search

import (
	"context"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/judge"
)

func TestAHangThatRanAheadCountsThoughItUsedUpTheBudget(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	right := program(largest).runner(t, p.Format)
	var now atomic.Int64
	var hanging atomic.Value
	hasHung := make(chan struct{})
	solution := func(call judge.Call) (judge.Result, error) {
		const waiting, ahead = 200, 210
		if hanging.Load() == string(call.Input) {
			return timedOut, nil
		}
		switch call.TestNumber() {
		case waiting: // so the other worker gets ahead
			<-hasHung
		case ahead:
			hanging.Store(string(call.Input))
			now.Add(int64(time.Minute))
			close(hasHung)
			return timedOut, nil
		}
		return right(call)
	}
	options := Defaults()
	options.Runs, options.Budget, options.Workers = Unlimited, time.Second, 2
	options.Now = func() time.Time { return time.Unix(0, now.Add(int64(20*time.Microsecond))) }
	report, err := Run(p, solution, options)
	if err != nil || report.Verdict() != judge.TimeOut || hanging.Load() != string(report.Failure.Input) {
		t.Errorf("%v, after %d tests (%v)", report.Verdict(), report.RandomTests, err)
	}
}

func TestATestThatWasCalledOffRunsAgain(t *testing.T) {
	starts := map[int]int{}
	p := newPool(3, func(ctx context.Context, test *smallTest) func() *trial {
		starts[test.number]++
		mustWait := test.number > 1 && starts[test.number] == 1
		return func() *trial {
			if mustWait {
				<-ctx.Done()
				return &trial{err: ctx.Err()}
			}
			return &trial{Failure: judge.Failure{Values: test.number}}
		}
	})
	for number := 1; number <= 3; number++ {
		p.add(&smallTest{number: number})
	}
	for number := 1; number <= 3; number++ {
		if got := p.next(); got.err != nil || got.Values != number {
			t.Errorf("test %d: %+v", number, got)
		}
		p.pause()
	}
	if starts[1] != 1 || starts[2] != 2 || starts[3] != 2 {
		t.Errorf("started %v", starts)
	}
}
