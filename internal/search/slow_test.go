package search

import (
	"cmp"
	"slices"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/need"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
	"upsolve/internal/standin"
	"upsolve/solver/catalog"
)

const forever = time.Hour

// slowed is a program that takes a given time, where the limit is a second. It adds up how long it is waited for.
type slowed struct {
	run    judge.Runner
	takes  func(input []byte) time.Duration
	waited atomic.Int64
}

func (s *slowed) runner(call judge.Call) (judge.Result, error) {
	result, err := s.run(call)
	result.Time = s.takes(call.Input)
	if limit := call.Mode.TimeLimit(cmp.Or(call.Time, time.Second)); result.Time > limit {
		result = judge.Result{Verdict: judge.TimeOut, Time: limit}
	}
	s.waited.Add(int64(result.Time))
	return result, err
}

func always(d time.Duration) func([]byte) time.Duration {
	return func([]byte) time.Duration { return d }
}

func beyond(bytes int, d time.Duration) func([]byte) time.Duration {
	return func(input []byte) time.Duration {
		if len(input) > bytes {
			return d
		}
		return time.Millisecond
	}
}

func (s *slowed) judged(t *testing.T, p *problem.Problem, isPython bool, adjust ...func(*Options)) judge.Report {
	t.Helper()
	options := Defaults()
	options.Runs, options.IsPython = 100, isPython
	for _, change := range adjust {
		change(&options)
	}
	report, err := Run(p, s.runner, options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestATimeOutOfPythonIsSureOnlyBeyondWhatPyPyMakesUp(t *testing.T) {
	const near, far = (language.PyPySpeedUp - 1) * time.Second, (language.PyPySpeedUp + 1) * time.Second
	for _, c := range []struct {
		python string
		takes  time.Duration
		want   judge.Verdict
	}{
		{"", near, judge.Depends}, {"", far, judge.TimeOut},
		{sheet.PyPy, near, judge.RuntimeLimit}, {sheet.PyPy, far, judge.TimeOut},
		{sheet.CPython, 2 * time.Second, judge.TimeOut},
	} {
		for _, quickBytes := range []int{0, 12, 5000} {
			p := ownProblem(t, arrayFormat, largest)
			p.Python = c.python
			s := slowed{run: program(largest).runner(t, p.Format), takes: beyond(quickBytes, c.takes)}
			report := s.judged(t, p, true)
			if report.Verdict() != c.want || report.TooSlow != nil {
				t.Errorf("%+v beyond %d bytes: %+.40v", c, quickBytes, report)
			}
			single, _, _ := RunOnce(p, s.runner, Options{IsPython: true, Progress: func(judge.Progress) {}},
				slices.Concat([]byte("2600\n"), slices.Repeat([]byte("1 "), 2600)))
			if single.Verdict != c.want {
				t.Errorf("%+v, once: %s", c, single.Verdict)
			}
		}
	}
}

func TestADoubtOfPyPyDoesNotHideASureTimeOut(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	s := slowed{run: program(largest).runner(t, p.Format), takes: func(input []byte) time.Duration {
		return max(beyond(12, 3*time.Second)(input), beyond(5000, forever)(input))
	}}
	if f := s.judged(t, p, true).Failure; f == nil || f.Verdict != judge.TimeOut || len(f.Input) <= 5000 {
		t.Errorf("%+.40v", f)
	}
}

func TestASlowProgramsWrongAnswerIsFound(t *testing.T) {
	const stuck = "stuck on the simplest input"
	wrong := program(largest).unless(func(n []int) bool { return n[0] >= 4 }, printed(0))
	for name, takes := range map[string]func([]byte) time.Duration{
		"always slow": always(3 * time.Second), "mostly slow": beyond(6, 3*time.Second),
		stuck: func(input []byte) time.Duration {
			return forever - beyond(4, forever-time.Millisecond)(input)
		},
	} {
		for _, isPython := range []bool{false, true} {
			p := ownProblem(t, arrayFormat, largest)
			p.Tests = []problem.Test{{Name: "sample", Input: []byte("1\n1\n")}}
			s := slowed{run: wrong.runner(t, p.Format), takes: takes}
			report := s.judged(t, p, isPython)
			isSurelySlow := !isPython || name == stuck
			if report.Verdict() != judge.WrongAnswer || string(report.Failure.Input) != "4\n1 1 1 1\n" ||
				(report.TooSlow != nil) != isSurelySlow || name != stuck && !isPython && report.TooSlow.Hang != "" {
				t.Errorf("%s, Python %v: %+v, beside %+v", name, isPython, report.Failure, report.TooSlow)
			}
		}
	}
}

func TestATimeOutOnASingleNumberDoesNotEndTheSearch(t *testing.T) {
	first := program(func(n []int) judge.Result { return printed(n[0]) })
	wrong := first.unless(func(n []int) bool { return n[0]%97 == 50 }, printed(0)).unless(longerThan(1e7), timedOut)
	report := judgedOwn(t, ownProblem(t, "n\n1 <= n <= 10^18", first), wrong)
	if report.Verdict() != judge.WrongAnswer || report.TooSlow == nil {
		t.Errorf("%+v", report)
	}
}

func TestAnEndlessLoopIsWaitedForOnce(t *testing.T) {
	for _, p := range []*problem.Problem{ownProblem(t, arrayFormat, largest), problem.BuiltIn(catalog.Find("sport"))} {
		s := slowed{run: func(judge.Call) (judge.Result, error) { return judge.Result{}, nil }, takes: always(forever)}
		report := s.judged(t, p, true)
		waited := time.Duration(s.waited.Load())
		if report.Verdict() != judge.TimeOut || waited > (language.PyPySpeedUp+20)*time.Second {
			t.Errorf("%s after %s", report.Verdict(), waited)
		}
	}
}

func TestABuiltInProblemsPointsDependOnPyPy(t *testing.T) {
	need.Time(t)
	sport := catalog.Find("sport")
	s := slowed{run: standin.Runner(sport, standin.Right(sport)), takes: beyond(100_000, 15*time.Second)}
	report := s.judged(t, problem.BuiltIn(sport), true)
	earned, possible := report.Score()
	if report.Verdict() != judge.Depends || earned == 0 || earned+report.UndecidedPoints() != possible {
		t.Errorf("%s, %+v", report.Verdict(), report.Subtasks)
	}
	if waited := time.Duration(s.waited.Load()); waited > 2*time.Minute {
		t.Errorf("it was waited for %s", waited)
	}
}

// timedBy makes a slowed program whose time goes by the input's numbers.
func timedBy(t *testing.T, solution program, takes func(n []int) time.Duration) *slowed {
	clock := program(func(n []int) judge.Result { return judge.Result{Time: takes(n)} }).runner(t, nil)
	return &slowed{run: solution.runner(t, nil), takes: func(input []byte) time.Duration {
		result, _ := clock(judge.Call{Input: input})
		return max(result.Time, time.Millisecond)
	}}
}

func when(holds bool, d time.Duration) time.Duration {
	if holds {
		return d
	}
	return 0
}

func TestALoopAmongQuickInputsGetsAShortWait(t *testing.T) {
	for _, sample := range []string{"2\n3 3\n", "2\n1000 1000\n"} {
		p := ownProblem(t, arrayFormat, largest)
		p.Tests = []problem.Test{{Name: "sample", Input: []byte(sample)}}
		s := timedBy(t, largest, func(n []int) time.Duration { return when(n[0] == 2, forever) })
		var firstNews, longest time.Duration
		report := s.judged(t, p, true, func(o *Options) {
			o.Found = func(*judge.Failure, bool) { firstNews = cmp.Or(firstNews, time.Duration(s.waited.Load())) }
			o.Progress = func(progress judge.Progress) { longest = max(longest, progress.Wait) }
		})
		f := report.Failure
		if f == nil || f.Hang != judge.EndlessLoop || firstNews > 8*time.Second || longest != 5*time.Second {
			t.Errorf("%q: after %s, with a wait of %s: %+v", sample, firstNews, longest, f)
		}
	}
}

func TestLongWorkBehindAnEarlyExitIsNoLoop(t *testing.T) {
	for name, c := range map[string]struct {
		solution program
		isQuick  func(n []int) bool
	}{
		"the shortest": {largest, func(n []int) bool { return n[0] <= 2 }},
		"one answer":   {func(n []int) judge.Result { return printed(n[0] > 2) }, longerThan(2)},
	} {
		s := timedBy(t, c.solution, func(n []int) time.Duration { return when(!c.isQuick(n), 15*time.Second) })
		if report := s.judged(t, ownProblem(t, arrayFormat, c.solution), true); report.Verdict() != judge.Depends {
			t.Errorf("%s: %+v", name, report.Failure)
		}
	}
}

func TestADoubtOfPyPyDoesNotHideAHangOnASmallInput(t *testing.T) {
	for _, others := range []time.Duration{0, 3 * time.Second} {
		p := ownProblem(t, arrayFormat, largest)
		p.Tests = []problem.Test{{Name: "sample", Input: []byte("1\n777\n")}}
		s := timedBy(t, largest, func(n []int) time.Duration {
			return max(others, when(n[1] == 777, 3*time.Second), when(n[0] == 8, forever))
		})
		if report := s.judged(t, p, true, func(o *Options) { o.Runs = 300 }); report.Verdict() != judge.TimeOut {
			t.Errorf("%s, if the others take %s", report.Verdict(), others)
		}
	}
}

func TestAHangOnAGuessedInputMakesNoOtherTimeOutSure(t *testing.T) {
	p := ownProblem(t, sheet.GuessMark.EN+"\n"+arrayFormat, largest)
	input := slices.Concat([]byte("2500\n"), slices.Repeat([]byte("1 "), 2500))
	p.Tests = []problem.Test{{Name: "large", Input: input}}
	s := timedBy(t, largest, func(n []int) time.Duration {
		return max(when(n[0] == 1, forever), when(n[0] == 2500, 2*time.Second))
	})
	if report := s.judged(t, p, true); report.Verdict() != judge.Unconfirmed {
		t.Errorf("%+.40v", report)
	}
}

func TestASlowStartIsNoTimeOutWhenAWarmFailureIsConfirmed(t *testing.T) {
	for _, start := range []time.Duration{600 * time.Millisecond, 2 * time.Second} {
		p := ownProblem(t, arrayFormat, largest)
		wrong := program(largest).unless(func(n []int) bool { return n[0] == 4 }, printed(0))
		isSlow := func(n []int) bool { return n[0] == 2 && start < time.Second }
		warm := timedBy(t, wrong, func(n []int) time.Duration { return when(isSlow(n), 3*time.Second) })
		cold := slowed{run: warm.run, takes: func(input []byte) time.Duration { return start + warm.takes(input) }}
		options := Defaults()
		options.IsPython = true
		report, err := Run(p, func(call judge.Call) (judge.Result, error) {
			if !call.MayBeWarm {
				return cold.runner(call)
			}
			result, err := warm.runner(call)
			result.WasWarm = true
			return result, err
		}, options)
		if err != nil || report.Verdict() != judge.WrongAnswer || report.TooSlow != nil {
			t.Errorf("%s: %+v, beside %+v, %v", start, report.Failure, report.TooSlow, err)
		}
	}
}

func TestAHangAfterALateLargeTestIsKept(t *testing.T) {
	var wasLate atomic.Bool
	s := timedBy(t, largest, func(n []int) time.Duration {
		wasLate.CompareAndSwap(false, n[0] == 3000)
		return max(when(n[0] == 3000, 2*time.Second), when(n[0] == 5 && wasLate.Load(), forever), 100*time.Millisecond)
	})
	report := s.judged(t, ownProblem(t, arrayFormat, largest), true, func(o *Options) {
		o.Runs, o.Budget = Unlimited, time.Minute/2
		o.Now = func() time.Time { return time.Time{}.Add(time.Duration(s.waited.Load())) }
	})
	if report.Verdict() != judge.TimeOut {
		t.Errorf("%s after %d tests", report.Verdict(), report.RandomTests)
	}
}
