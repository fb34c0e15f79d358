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

func (s *slowed) judged(t *testing.T, p *problem.Problem, isPython bool) judge.Report {
	t.Helper()
	options := Defaults()
	options.Runs, options.IsPython = 100, isPython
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
	s := slowed{run: standin.Runner(sport, standin.Right(sport)), takes: beyond(100_000, 3*time.Second)}
	report := s.judged(t, problem.BuiltIn(sport), true)
	earned, possible := report.Score()
	if report.Verdict() != judge.Depends || earned == 0 || earned+report.UndecidedPoints() != possible {
		t.Errorf("%s, %+v", report.Verdict(), report.Subtasks)
	}
}
