package search

import (
	"cmp"
	"errors"
	"slices"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/need"
	"upsolve/internal/problem"
	"upsolve/internal/standin"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

var rightCutter = standin.Right(catalog.Find("cutting-out"))

// firstValues is wrong for Cutting Out wherever the first k values aren't a best array.
func firstValues(params []int, values []int32, _ func(int)) (answer []int) {
	for _, value := range values[:params[1]] {
		answer = append(answer, int(value))
	}
	return answer
}

// judged gives the shrinker a budget of runs: its clock moves on by a tick at each reading.
func judged(t *testing.T, id string, run func(*solver.Problem) judge.Runner, tick time.Duration) judge.Report {
	t.Helper()
	options, now := Defaults(), time.Time{}
	options.Now = func() time.Time { now = now.Add(tick); return now }
	p := catalog.Find(id)
	report, err := Run(problem.BuiltIn(p), run(p), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func judgedSolution(t *testing.T, id string, solve standin.Solution, tick time.Duration) judge.Report {
	t.Helper()
	return judged(t, id, func(p *solver.Problem) judge.Runner { return standin.Runner(p, solve) }, tick)
}

func TestAFailureThatNeedsTwoValuesShrinksFromFullSize(t *testing.T) {
	need.Time(t)
	right := rightCutter
	f := judgedSolution(t, "cutting-out", func(params []int, values []int32, spend func(int)) []int {
		if slices.Contains(values, 123_456) && slices.Contains(values, 99_999) {
			panic("crash")
		}
		return right(params, values, spend)
	}, 0).Failure
	if string(f.Input) != "2 1\n99999 123456\n" || f.TestValues != solver.JudgeLimit {
		t.Errorf("got %.60q from %d values", f.Input, f.TestValues)
	}
}

func TestRandomTestsFindWhatTheFixedOnesMiss(t *testing.T) {
	right := standin.Right(catalog.Find("sport"))
	report := judgedSolution(t, "sport", func(params []int, values []int32, spend func(int)) []int {
		if params[0] == 9 {
			return nil
		}
		return right(params, values, spend)
	}, 0)
	if score, _ := report.Score(); report.Failure.Test != "" || string(report.Failure.Input) != "9 1 1\n1 1 1 1 1 1 1 1 1\n" || score != 0 {
		t.Errorf("%d points, %+v", score, report.Failure)
	}
}

func TestShrinkingKeepsTheKindOfFailure(t *testing.T) {
	right := rightCutter
	f := judgedSolution(t, "cutting-out", func(params []int, values []int32, spend func(int)) []int {
		switch {
		case slices.Equal(values, []int32{1, 1, 1}): // no fixed test, but the shrinker comes by
			panic("crash")
		case len(values) >= 5:
			return nil
		}
		return right(params, values, spend)
	}, 0).Failure
	if f.Verdict != judge.WrongAnswer || f.Values != 5 {
		t.Errorf("%s on %q", f.Verdict, f.Input)
	}
}

// scripted answers the given runs, counted from 1, with a verdict, and the others rightly.
func scripted(verdict judge.Verdict, isAffected func(run int) bool) func(*solver.Problem) judge.Runner {
	return func(p *solver.Problem) judge.Runner {
		runs, right := 0, standin.Runner(p, standin.Right(p))
		return func(call judge.Call) (judge.Result, error) {
			if runs++; isAffected(runs) {
				return judge.Result{Verdict: verdict}, nil
			}
			return right(call)
		}
	}
}

func TestAFailureThatDoesNotRepeat(t *testing.T) {
	need.Time(t)
	once := func(run int) bool { return run == 2 }
	if f := judged(t, "sport", scripted(judge.Crash, once), 0).Failure; !f.IsFlaky || f.IsShrunk || f.Test != "02-sample-2" {
		t.Errorf("%+v", f)
	}
	report := judged(t, "sport", scripted(judge.TimeOut, once), 0)
	if score, _ := report.Score(); report.Failure != nil || !report.TooSlow.IsFlaky || score != 100 {
		t.Errorf("one slow start gave %d points, and %+v", score, report.TooSlow)
	}
}

func TestAFailureThatRepeatsComesBeforeOneThatDoesNot(t *testing.T) {
	wrong, hasCrashed := firstValues, false
	f := judgedSolution(t, "cutting-out", func(params []int, values []int32, spend func(int)) []int {
		if len(values) == 1 && !hasCrashed {
			hasCrashed = true
			panic("once")
		}
		return wrong(params, values, spend)
	}, 0).Failure
	if f.IsFlaky || f.Verdict != judge.WrongAnswer {
		t.Errorf("%+v", f)
	}
}

func TestAnEndlessLoopCostsFewTimeOuts(t *testing.T) {
	for _, p := range catalog.All() {
		var waited time.Duration
		report, err := Run(problem.BuiltIn(p), func(call judge.Call) (judge.Result, error) {
			waited += call.Mode.TimeLimit(cmp.Or(call.Time, p.TimeLimit))
			return judge.Result{Verdict: judge.TimeOut}, nil
		}, Defaults())
		f := report.Failure
		if err != nil || waited > 13*p.TimeLimit || f.Verdict != judge.TimeOut || f.Recipe == nil || f.Values != 1 {
			t.Errorf("%s: after %s, %+v, %v", p.ID, waited, f, err)
		}
	}
}

func TestAnEndlessLoopOverTheMemoryLimitCostsFewTimeOutsToo(t *testing.T) {
	for _, p := range catalog.All() {
		runs := map[judge.Mode]int{}
		report, err := Run(problem.BuiltIn(p), func(call judge.Call) (judge.Result, error) {
			runs[call.Mode]++
			return judge.Result{Verdict: judge.TimeOut, Memory: p.MemoryLimit + 1}, nil
		}, quick(true))
		if err != nil || report.Verdict() != judge.MemoryLimit || report.Failure.Values != 1 || runs[judge.Timed] > 10 || runs[judge.Checked] > 2 {
			t.Errorf("%s: %s after the runs %v, %v", p.ID, report.Verdict(), runs, err)
		}
	}
}

func TestARuntimeLimitIsNotTheProgramsFault(t *testing.T) {
	report := judged(t, "sport", scripted(judge.RuntimeLimit, func(run int) bool { return run == 330 }), 0)
	if report.Failure != nil || report.Undecided == nil || report.Subtasks[5].Verdict != judge.RuntimeLimit || report.Subtasks[1].Verdict != judge.Passed {
		t.Errorf("%+v", report.Subtasks)
	}
}

func TestARunnersErrorEndsTheJudging(t *testing.T) {
	broken, runs := errors.New("broken"), 0
	_, err := Run(problem.BuiltIn(catalog.Find("sport")), func(judge.Call) (judge.Result, error) {
		runs++
		return judge.Result{}, broken
	}, Defaults())
	if !errors.Is(err, broken) || runs != 1 {
		t.Errorf("%v after %d runs", err, runs)
	}
}

func TestAFindingDoesNotWaitForTheOtherFixedTests(t *testing.T) {
	p, options := problem.BuiltIn(catalog.Find("sport")), quick(false)
	rows, rowsAtFinding := 0, 0
	options.Progress = func(progress judge.Progress) {
		if progress.Stage == judge.FixedTests {
			rows++
		}
	}
	options.Found = func(*judge.Failure, bool) { rowsAtFinding = rows }
	crashes := func(judge.Call) (judge.Result, error) { return judge.Result{Verdict: judge.Crash}, nil }
	report, err := Run(p, crashes, options)
	if err != nil || rowsAtFinding != 1 || len(report.Tests) != len(p.Tests) {
		t.Errorf("found after %d tests, and %d ran in all: %v", rowsAtFinding, len(report.Tests), err)
	}
}
