package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
)

func oneWorker(o *Options) { o.Workers = 1 }

func echo(n []int) judge.Result { return printed(n[0]) }

func TestTheBudgetCountsWork(t *testing.T) {
	const ms = time.Millisecond
	for name, c := range map[string]struct {
		clock, work time.Duration // of a run
		runs        int64
		cause       judge.ShortageCause
	}{
		"many quiet cores":      {100 * ms, 400 * ms, 200, ""},
		"half a core":           {200 * ms, 100 * ms, 200, ""},
		"a tenth of a core":     {1000 * ms, 100 * ms, 60, ""},
		"a slow start":          {3000 * ms, 3000 * ms, leastCompared + leastLargeTests, ""},
		"next to no processor":  {10_000 * ms, 100 * ms, 12, judge.BusyMachine},
		"a far too slow start ": {10_000 * ms, 10_000 * ms, 12, judge.SlowRuns},
	} {
		var runs atomic.Int64
		counted := func(n []int) judge.Result { runs.Add(1); return largest(n) }
		report := judgedOwn(t, ownProblem(t, arrayFormat, largest), counted, oneWorker, func(o *Options) {
			o.Runs, o.Budget = Unlimited, DefaultBudget
			o.Now = func() time.Time { return time.Time{}.Add(time.Duration(runs.Load()) * c.clock) }
			o.Work = func() time.Duration { return time.Duration(runs.Load()) * c.work }
		})
		isAsWanted := report.Verdict() == judge.Passed
		if c.cause != "" {
			isAsWanted = report.Verdict() == judge.TooBusy && report.Undecided.Shortage.Cause == c.cause
		}
		if !isAsWanted || runs.Load() != c.runs {
			t.Errorf("%s: %s after %d runs", name, report.Verdict(), runs.Load())
		}
	}
}

func TestOnlyWhatTheReferenceReachedCounts(t *testing.T) {
	const sample = 316560849
	for reach, want := range map[int]judge.Verdict{0: judge.Unchecked, 4: judge.TooBusy, 30: judge.Passed} {
		isSlow := func(n []int) bool { return n[0] > reach && n[0] != sample && (n[0] != 1e9 || reach == 0) }
		p := ownProblem(t, "x\n1 <= x <= 10^9", program(echo).unless(isSlow, timedOut))
		p.Tests = []problem.Test{{Name: "sample", Input: fmt.Appendln(nil, sample), Answer: fmt.Appendln(nil, sample)}}
		p.Subtasks = []problem.Subtask{{Points: 100, Covers: func(*problem.Input) bool { return true }}}
		report := judgedOwn(t, p, echo, oneWorker)
		var said int
		_, _ = fmt.Sscanf(report.Compared, "x ≤ %d", &said) // nothing may have been compared
		if report.Verdict() != want || report.Subtasks[0].Verdict != want || said > reach || said < reach*2/3 {
			t.Errorf("up to %d: %s, %+v", reach, report.Verdict(), report)
		}
	}
}

func TestTheReachIsThatOfOneTest(t *testing.T) {
	isSlow := func(n []int) bool { return n[0]*n[1] > 1e6 }
	report := judgedOwn(t, ownProblem(t, "n x\n1 <= n, x <= 10^6", program(echo).unless(isSlow, timedOut)), echo)
	var n, x int
	if _, err := fmt.Sscanf(report.Compared, "n ≤ %d, x ≤ %d", &n, &x); err != nil || isSlow([]int{n, x}) {
		t.Errorf("%q, %v", report.Compared, err)
	}
}

func TestABusyMomentHidesNoSize(t *testing.T) {
	for _, length := range []int64{1, 8} { // in runs of the reference
		var runs atomic.Int64
		isBusy := func([]int) bool { run := runs.Add(1); return run > 30 && run <= 30+length }
		p := ownProblem(t, arrayFormat, program(largest).unless(isBusy, timedOut))
		var long atomic.Int64
		report := judgedOwn(t, p, func(n []int) judge.Result {
			if n[0] >= 10 && n[0] <= 300 {
				long.Add(1)
			}
			return largest(n)
		}, oneWorker)
		if report.Verdict() != judge.Passed || long.Load() < 80 || length == 1 && report.Uncompared > 0 {
			t.Errorf("%d long tests, %+v", long.Load(), report)
		}
	}
}

func mostTies(n []int) (most int) {
	counts := map[int]int{}
	for _, value := range n[1:] {
		counts[value]++
		most = max(most, counts[value])
	}
	return most
}

const shortArrayFormat = "n\na[n]\n1 <= n <= 100\n1 <= a <= 10^9"

func TestAReferenceThatIsSlowOnAKindOfInputJudgesTheOthers(t *testing.T) {
	for kind, isSlow := range map[string]func([]int) bool{
		"ties":   func(n []int) bool { return mostTies(n) > 15 },
		"sorted": func(n []int) bool { return n[0] > 15 && slices.IsSorted(n[1:]) },
		"large":  func(n []int) bool { return n[0] > 15 && slices.Min(n[1:]) > 10 },
	} {
		for _, length := range []int{25, 70} {
			p := ownProblem(t, shortArrayFormat, program(largest).unless(isSlow, timedOut))
			p.Reference.Language = language.OfFile("reference.py")
			f := judgedOwn(t, p, program(largest).unless(longerThan(length), printed(0))).Failure
			if f == nil || f.Verdict != judge.WrongAnswer || f.Values != length+2 {
				t.Errorf("%s, above %d: %+.60v", kind, length, f)
			}
		}
	}
}

func TestACountThatWrapsRoundOnAKindOfInputBlamesNoOne(t *testing.T) {
	// Each counts to 1 << exponent, in 32 bits. The second stops early, unless the values are equal.
	for name, c := range map[string]struct{ exponent, work func([]int) int }{
		"ties":  {mostTies, mostTies},
		"stops": {func(n []int) int { return n[0] }, mostTies},
	} {
		wraps := func(n []int) bool { return c.exponent(n) > 30 }
		slow := program(largest).unless(func(n []int) bool { return c.work(n) > 22 }, timedOut)
		faults := slow.unless(func(n []int) bool { return c.exponent(n) > 31 }, judge.Result{Verdict: judge.Faulty})
		for _, file := range []string{"reference.cpp", "Reference.java"} {
			made := func() *problem.Problem {
				p := ownProblem(t, shortArrayFormat, slow.unless(wraps, printed(-1)))
				checked := faults.runner(t, nil)
				builds := map[judge.Mode]judge.Runner{judge.Timed: p.Reference.Run, judge.Checked: checked}
				p.Reference.Language, p.Reference.Content = language.OfFile(file), []byte("1 << n")
				p.Reference.Run = func(call judge.Call) (judge.Result, error) { return builds[call.Mode](call) }
				return p
			}
			if report := judgedOwn(t, made(), largest); report.Verdict() != judge.Passed {
				t.Errorf("%s, %s: %+.60v", name, file, report)
			}
			f := judgedOwn(t, made(), program(largest).unless(longerThan(25), printed(0)), func(o *Options) {
				o.First = []byte("28\n" + strings.Repeat("100 200 ", 14))
			}).Failure
			if f == nil || f.Values != 27 {
				t.Errorf("%s, %s: %+.60v", name, file, f)
			}
		}
	}
}

func withGenerator(p *problem.Problem, generate func(seed int) int) *problem.Problem {
	p.Generator.Run = func(call judge.Call) (judge.Result, error) {
		seed, err := strconv.Atoi(call.Args[0])
		return printed(1 + generate(seed)%1e9), err
	}
	return p
}

func TestAGeneratorThatRepeatsItselfIsNoPass(t *testing.T) {
	var runs atomic.Int64
	for name, generate := range map[string]func(int) int{
		"a constant": func(int) int { return 7 },
		"the clock":  func(int) int { return int(runs.Add(1) / 30) },
		"a few":      func(seed int) int { return seed % 4 },
	} {
		p := withGenerator(ownProblem(t, "x\n1 <= x <= 10^9", echo), generate)
		if report := judgedOwn(t, p, echo); report.Verdict() != judge.Passed || report.GeneratorGave == 0 {
			t.Errorf("%s, beside a format: %+v", name, report)
		}
		p.Format = nil
		if b := judgedOwn(t, p, echo).Broken; b == nil || b.Kind != judge.GeneratorRepeats {
			t.Errorf("%s: %+v", name, b)
		}
	}
}

func TestASeedIsNamedOnlyIfItGivesTheTestAgain(t *testing.T) {
	var runs atomic.Int64
	for name, generate := range map[string]func(int) int{
		"its seed":  func(seed int) int { return seed },
		"chance":    func(int) int { return int(runs.Add(1)) },
		"the clock": func(int) int { return 7 },
	} {
		p := withGenerator(ownProblem(t, "x\n1 <= x <= 10^9", echo), generate)
		p.Format = nil
		f := judgedOwn(t, p, func([]int) judge.Result { return printed(0) }).Failure
		if f == nil || (f.Test != "") != (name == "its seed") {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestAHangIsCalledALoopOnlyOnATinyInput(t *testing.T) {
	grows := func(n []int) judge.Result {
		result := echo(n)
		result.Time <<= min(n[0]*n[0]/2, 20)
		return result
	}
	for name, c := range map[string]struct {
		solution program
		want     judge.Hang
	}{
		"at 3":          {program(echo).unless(func(n []int) bool { return n[0] == 3 }, timedOut), judge.EndlessLoop},
		"always":        {program(echo).unless(longerThan(0), timedOut), judge.LoopOrSlowStart},
		"subsets":       {program(echo).unless(longerThan(25), timedOut), ""},
		"a loop to x":   {program(echo).unless(longerThan(1e8), timedOut), ""},
		"slower by far": {program(grows).unless(longerThan(4), timedOut), ""},
	} {
		report := judgedOwn(t, ownProblem(t, "x\n1 <= x <= 10^18", echo), c.solution, oneWorker)
		if f := report.Failure; f == nil || f.Verdict != judge.TimeOut || f.Hang != c.want {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestTheSearchEndsIfAllIsRefusedButAFailingSample(t *testing.T) {
	var runs atomic.Int64
	p := ownProblem(t, arrayFormat, func(n []int) judge.Result {
		if runs.Add(1) < 5000 && !slices.Equal(n[1:], slices.Repeat([]int{777}, 60)) {
			return refusal
		}
		return largest(n)
	})
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("60\n" + strings.Repeat("777 ", 60))}}
	report := judgedOwn(t, p, func([]int) judge.Result { return printed(0) })
	if report.Verdict() != judge.WrongAnswer || report.Refused > 1000 {
		t.Errorf("%s after %d refusals", report.Verdict(), report.Refused)
	}
}
