package search

import (
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/aim"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver/catalog"
)

func aimedAt(code string) func(*Options) {
	return func(o *Options) { o.Source, o.Runs, o.ShrinkBudget = []byte(code), 50, 0 }
}

func TestABugInANarrowBandIsFound(t *testing.T) {
	t.Parallel()
	isAtBlockEnd := func(n []int) bool { return n[0] == 2048 }
	brute := program(largest).unless(longerThan(8), timedOut)
	for name, c := range map[string]struct {
		reference program
		result    judge.Result
	}{"answered": {largest, printed(0)}, "unanswered": {brute, crashed}} {
		p, wrong := ownProblem(t, arrayFormat, c.reference), program(largest).unless(isAtBlockEnd, c.result)
		f := judgedOwn(t, p, wrong, aimedAt("int block[1 << 11];")).Failure
		if f == nil || f.Source != judge.LargeRandom || f.Test != "2048" {
			t.Errorf("%s: %+.40v", name, f)
		}
		report := judgedOwn(t, p, wrong, aimedAt("int block[1 << 9];"))
		if report.Verdict() != judge.Passed || report.AimedTests == 0 {
			t.Errorf("%s, by another constant: %+.40v", name, report)
		}
	}
}

const keysFormat = "n\na[n]\n1 <= n <= 30000\n1 <= a <= 10^9"

// repeatsTheFirst is true of the test for GCC's table, and of its control.
func repeatsTheFirst(n []int) bool {
	return n[0] > 29000 && !slices.Contains(n[2:9000], n[1]) && !slices.ContainsFunc(n[25000:], func(key int) bool {
		return key != n[1]
	})
}

func sharesABucket(n []int) bool { return repeatsTheFirst(n) && (n[9000]-n[1])%10273 == 0 }

func TestCollidingKeysAreBlamedOnTheTable(t *testing.T) {
	t.Parallel()
	hashing, source := program(largest).unless(sharesABucket, timedOut), aimedAt("unordered_map")
	p := ownProblem(t, keysFormat, hashing)
	f := judgedOwn(t, p, hashing, source).Failure
	if f == nil || f.Verdict != judge.TimeOut || f.Source != judge.Colliding || f.Test != "unordered_map" {
		t.Fatalf("%+.40v", f)
	}
	again := judgedOwn(t, p, hashing, source, func(o *Options) { o.First = f.Input }).Failure
	if again == nil || again.Source != judge.Colliding {
		t.Errorf("given again: %+.40v", again)
	}
	// It is of no matter that the reference has such a table.
	if report := judgedOwn(t, p, largest, source); report.Verdict() != judge.Passed || report.Uncompared > 0 {
		t.Errorf("with a hash of its own: %+.40v", report)
	}
	// This one is slow on the control too.
	f = judgedOwn(t, p, program(largest).unless(repeatsTheFirst, timedOut), source).Failure
	if f == nil || f.Source != judge.LargeRandom {
		t.Errorf("slow for another reason: %+.40v", f)
	}
}

func TestCollidingKeysInPython(t *testing.T) {
	t.Parallel()
	// Those tests have thousands of small keys, and then one again and again.
	collides := func(n []int) bool {
		return n[0] > 25000 && n[1] < 100 && n[1] != n[2] && n[2] < 100 && n[n[0]] > 1<<14
	}
	p := ownProblem(t, keysFormat, largest)
	judged := func(code string) judge.Report {
		return judgedOwn(t, p, program(largest).unless(collides, timedOut), aimedAt(code), func(o *Options) {
			o.IsPython, o.Runs = true, 25
		})
	}
	if f := judged("Counter").Failure; f == nil || f.Test != "dict" || f.Waited != 5*time.Second {
		t.Errorf("a dict: %+.40v", f)
	}
	report := judged("set")
	if report.Verdict() != judge.Passed || report.TooSlow == nil || report.TooSlow.Test != "set" {
		t.Errorf("a set: %+.40v", report)
	}
}

func TestCollidingKeysHideNoFailureOnALateSmallTest(t *testing.T) {
	t.Parallel()
	var isLate atomic.Bool
	failsLate := func(n []int) bool { return isLate.Load() && n[0] < 10 }
	solution := program(largest).unless(sharesABucket, timedOut).unless(failsLate, crashed)
	report := judgedOwn(t, withOnlyAFormat(t, keysFormat), solution, aimedAt("unordered_map"), func(o *Options) {
		o.Runs = testsBeforeComparing + 30
		o.Progress = func(p judge.Progress) { isLate.CompareAndSwap(false, p.Stage == judge.LargeTests) }
	})
	if report.Verdict() != judge.Crash {
		t.Error(report.Verdict())
	}
}

func TestABuiltInProblemGetsNoCollidingKeys(t *testing.T) {
	s := &search{problem: problem.BuiltIn(catalog.Find("cutting-out")), code: aim.Read([]byte("Counter"), true)}
	if len(s.code.Collisions(s.problem.Format, false)) == 0 || s.collisions() != nil {
		t.Error("its judge has no such test, though its format has room for one")
	}
}

func TestABrowsersExtraTimeDoesNotHideCollidingKeys(t *testing.T) {
	t.Parallel()
	// The lists of this format's keys take a judge 100 ms at the least.
	wanted := map[time.Duration]judge.Verdict{50 * time.Millisecond: judge.TimeOut, time.Second: judge.Passed}
	for limit, want := range wanted {
		p := ownProblem(t, keysFormat, largest)
		p.Time = limit
		report, err := Run(p, func(call judge.Call) (judge.Result, error) {
			walks := program(largest).unless(sharesABucket, timedOut) // for twice the limit
			if call.Time == 0 || call.Time > 2*limit {
				walks = largest
			}
			return walks.runner(t, p.Format)(call)
		}, browserOptions())
		if err != nil || report.Verdict() != want {
			t.Errorf("within %v: %v, %v", limit, report.Verdict(), err)
		}
	}
}

func browserOptions() Options {
	options := Defaults()
	aimedAt("unordered_map")(&options)
	options.Slowdown = 3
	return options
}
