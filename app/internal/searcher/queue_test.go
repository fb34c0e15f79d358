package searcher

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
)

// fakeSandboxes echo an input, and log each message. An input that starts with "slow" takes a second.
type fakeSandboxes struct {
	log []string
	err error
}

func isSlow(call Call) bool { return strings.HasPrefix(string(call.Input), "slow") }

func (f *fakeSandboxes) Run(call Call) (judge.Result, error) {
	f.log = append(f.log, string(call.Role[:3])+" "+string(call.Input))
	if isSlow(call) {
		return judge.Result{Output: call.Input, Time: time.Second}, f.err
	}
	return judge.Result{Output: call.Input}, f.err
}

func (f *fakeSandboxes) RunBatch(calls []Call) (results []judge.Result, slow int, err error) {
	var inputs []string
	for _, call := range calls {
		if isSlow(call) || string(call.Input) == "unfit" && call.Role == sheet.Solution {
			slow = 1
			break
		}
		results, inputs = append(results, judge.Result{Output: call.Input}), append(inputs, string(call.Input))
	}
	f.log = append(f.log, string(calls[0].Role[:3])+" ["+strings.Join(inputs, " ")+"]")
	return results, slow, f.err
}

func (*fakeSandboxes) Share() float64 { return 1 }

// Pause outlasts the starts of the tests below.
func (*fakeSandboxes) Pause() { time.Sleep(time.Second) }

func (*fakeSandboxes) Close() {}

// runTests runs a reference and then a solution on each input, all at once. The solution's run on
// an input that ends in "!" fails, and calls the other tests off.
func runTests(t *testing.T, earlierRuns int, inputs string) (log string) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		sandboxes := &fakeSandboxes{}
		p := &programs{pace: &pace{}, queue: newQueue(sandboxes)}
		reference, solution := p.runner(sheet.Reference), p.runner(sheet.Solution)
		for range earlierRuns {
			_, _ = reference(judge.Call{})
			_, _ = solution(judge.Call{})
		}
		sandboxes.log = nil
		ctx, callOff := context.WithCancel(t.Context())
		defer callOff()
		var tests sync.WaitGroup
		// The oldest starts last.
		for number, input := range slices.Backward(strings.Fields(inputs)) {
			call := judge.Call{Input: []byte(input), Context: judge.WithTestNumber(ctx, number)}
			call.MayBeWarm = input != "cold"
			tests.Go(func() {
				for _, run := range []judge.Runner{reference, solution} {
					result, err := run(call)
					if errors.Is(err, context.Canceled) {
						return
					}
					if err != nil || string(result.Output) != input {
						t.Errorf("%s got %q, %v", input, result.Output, err)
					}
				}
				if strings.HasSuffix(input, "!") {
					callOff()
				}
			})
			synctest.Wait()
		}
		tests.Wait()
		p.queue.stop()
		time.Sleep(time.Minute)
		log = strings.Join(sandboxes.log, ", ")
	})
	return log
}

func TestTheOrderOfRuns(t *testing.T) {
	for _, c := range []struct {
		name         string
		earlierRuns  int
		inputs, want string
	}{
		{"the first tests go one by one", 0, "a b", "ref a, sol a, ref b, sol b"},
		{"later ones go together", runsBeforeBatches, "a b c", "ref [a b c], sol [a b c]"},
		{"a lone run doesn't wait for the first batch to be prepared", runsBeforeBatches, "a", "ref a, sol a"},
		{"a confirming run goes alone", runsBeforeBatchesOfOne, "cold a", "ref cold, sol cold, ref [a], sol [a]"},
		{
			"a slow run goes alone, and so does the next", runsBeforeBatchesOfOne, "a slow b c",
			"ref [a], sol [a], ref slow, sol [], sol slow, ref b, sol b, ref [c], sol [c]",
		},
		{
			"a program that no batch can run is soon left out of them", runsBeforeBatchesOfOne,
			strings.Repeat("unfit ", 7),
			"ref [" + strings.Repeat("unfit ", 6) + "unfit]" + strings.Repeat(", sol [], sol unfit", 5) +
				", sol unfit, sol unfit",
		},
		{"a finding waits for no slow run", runsBeforeBatchesOfOne, "a! slow slow", "ref [a!], sol [a!]"},
	} {
		if got := runTests(t, c.earlierRuns, c.inputs); got != c.want {
			t.Errorf("%s: got %s, want %s", c.name, got, c.want)
		}
	}
}

func TestNothingRunsAfterAFailureOfTheRuntime(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		sandboxes := &fakeSandboxes{err: errors.New("no memory")}
		run := (&programs{pace: &pace{}, queue: newQueue(sandboxes)}).runner(sheet.Solution)
		for range 2 {
			if _, err := run(judge.Call{}); !errors.Is(err, sandboxes.err) || len(sandboxes.log) != 1 {
				t.Errorf("got %v after %v", err, sandboxes.log)
			}
		}
		time.Sleep(time.Minute)
	})
}

func TestTheTimeLimitOfARun(t *testing.T) {
	p := &programs{pace: &pace{}, job: searching.Job{TimeLimit: 6 * time.Second, JudgesTimeLimit: 2 * time.Second}}
	p.noteRun(judge.Call{Input: []byte("hangs")}, judge.Result{Verdict: judge.TimeOut})
	for _, c := range []struct {
		call             judge.Call
		want             time.Duration
		timeOutIsVerdict bool
	}{
		{judge.Call{}, 6 * time.Second, true},
		{judge.Call{Time: time.Second}, time.Second, false},
		{judge.Call{Mode: judge.Checked}, 18 * time.Second, false},
		{judge.Call{Mode: judge.Checked, Input: []byte("hangs")}, 2 * time.Second, false},
		{judge.Call{Mode: judge.Unbuffered}, judge.UnbufferedTime, false},
	} {
		if got := p.complete(sheet.Solution, c.call); got.Time != c.want || got.TimeOutIsVerdict != c.timeOutIsVerdict {
			t.Errorf("%+v got %v, a verdict: %v", c.call, got.Time, got.TimeOutIsVerdict)
		}
	}
}
