package search

import (
	"errors"
	"slices"
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

var solutions = map[string]func(bug string) solution{"virtual-memory": lru, "sport": runner, "cutting-out": cutter}

// judged gives the shrinker a budget of runs: its clock moves on by a tick at each reading.
func judged(t *testing.T, problem string, run func(*solver.Problem) judge.Runner, tick time.Duration) judge.Report {
	t.Helper()
	options, now := Defaults(), time.Time{}
	options.Now = func() time.Time { now = now.Add(tick); return now }
	p := catalog.Find(problem)
	report, err := Run(BuiltIn(p), run(p), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func judgedSolution(t *testing.T, problem string, solve solution, tick time.Duration) judge.Report {
	t.Helper()
	return judged(t, problem, func(p *solver.Problem) judge.Runner { return runnerOf(p, solve) }, tick)
}

func TestRightSolutionsPass(t *testing.T) {
	for problem, solve := range solutions {
		report := judgedSolution(t, problem, solve(""), 0)
		earned, possible := report.Score()
		if report.Failure != nil || report.RandomTests != Defaults().Runs || earned != possible {
			t.Errorf("%s: %d of %d points, %d random tests, %+.60v", problem, earned, possible, report.RandomTests, report.Failure)
		}
	}
}

func TestSmallMistakesAreCaughtAndShrunk(t *testing.T) {
	for _, c := range [][3]string{
		{"virtual-memory", "evicts the highest page on a tie", "3\n2\n1\n3\n"},
		{"virtual-memory", "starts with empty memory", "2\n2\n1\n1\n"},
		{"virtual-memory", "tops up from n", "3\n2\n1\n1\n"},
		{"virtual-memory", "a hit doesn't refresh", "3\n2\n2\n1 3\n"},
		{"virtual-memory", "has no room for the largest page", "200000\n1\n1\n200000\n"},
		{"virtual-memory", "sorts as text", "10\n10\n1\n1\n"},
		{"sport", "ignores the gcd", "2 1 2\n1 1\n"},
		{"sport", "counts repeats in a leg", "2 1 2\n1 1\n"},
		{"sport", "stops after one lap", "3 1 2\n1 1 1\n"},
		{"sport", "doesn't wrap round", "3 2 2\n1 1 2\n"},
		{"sport", "takes the distance modulo the ring", "1 1 1\n1\n"},
		{"sport", "skips an absent type", "2 2 1\n1 1\n"},
		{"sport", "credits an absent type", "2 2 1\n1 1\n"},
		{"cutting-out", "divides by zero", "1 1\n1\n"},
		{"cutting-out", "prints more than k values", "2 1\n1 2\n"},
		{"cutting-out", "searches only up to k", "3 1\n1 1 2\n"},
		{"cutting-out", "asks for exactly k slots", "5 1\n1 1 2 2 3\n"},
		{"cutting-out", "takes the most frequent values", "2 2\n1 1\n"},
		{"cutting-out", "halves counts greedily", "4 4\n1 2 2 2\n"},
		{"cutting-out", "searches only below n", "1 1\n1\n"},
		{"cutting-out", "overlooks the largest value", "1 1\n200000\n"},
	} {
		t.Run(c[1], func(t *testing.T) {
			t.Parallel()
			f := judgedSolution(t, c[0], solutions[c[0]](c[1]), 0).Failure
			if f == nil || f.Test == "" || string(f.Input) != c[2] || f.IsFlaky || f.OutOfTime {
				t.Errorf("got %+.60v", f)
			}
		})
	}
}

func TestLargeMistakesAreCaught(t *testing.T) {
	for _, c := range []struct {
		problem, bug string
		verdict      judge.Verdict
		score        int
	}{
		{"virtual-memory", "scans memory on each miss", judge.TimeOut, 0},
		{"virtual-memory", "keeps time in 16 bits", judge.WrongAnswer, 0},
		{"sport", "runs every leg", judge.TimeOut, 40},
		{"sport", "looks at every type in every leg", judge.TimeOut, 50},
		{"sport", "has n·k in 32 bits", judge.WrongAnswer, 40},
		{"sport", "ignores the gcd past n = 2000", judge.WrongAnswer, 30},
		{"cutting-out", "searches only up to 65535", judge.WrongAnswer, 0},
		{"cutting-out", "has k × copies in 32 bits", judge.WrongAnswer, 0},
		{"cutting-out", "tries every x", judge.TimeOut, 0},
	} {
		t.Run(c.bug, func(t *testing.T) {
			t.Parallel()
			report := judgedSolution(t, c.problem, solutions[c.problem](c.bug), 100*time.Millisecond)
			f := report.Failure
			if score, _ := report.Score(); f == nil || f.Verdict != c.verdict || f.Recipe == nil || score != c.score || f.OutOfTime != (c.verdict != judge.TimeOut) {
				t.Errorf("%d points, %+.40v", score, f)
			}
		})
	}
}

func TestAFailureThatNeedsTwoValuesShrinksFromFullSize(t *testing.T) {
	right := cutter("")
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
	right := runner("")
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
	right := cutter("")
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
		runs, right := 0, runnerOf(p, solutions[p.ID](""))
		return func(call judge.Call) (judge.Result, error) {
			if runs++; isAffected(runs) {
				return judge.Result{Verdict: verdict}, nil
			}
			return right(call)
		}
	}
}

func TestAFailureThatDoesNotRepeat(t *testing.T) {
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
	wrong, hasCrashed := cutter("prints more than k values"), false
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
	for problem := range solutions {
		runs := 0
		f := judged(t, problem, scripted(judge.TimeOut, func(run int) bool { runs = run; return true }), 0).Failure
		if runs > 5 || f.Verdict != judge.TimeOut || f.Recipe == nil || f.Values != 1 {
			t.Errorf("%s: %d runs, %+v", problem, runs, f)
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
	_, err := Run(BuiltIn(catalog.Find("sport")), func(judge.Call) (judge.Result, error) { runs++; return judge.Result{}, broken }, Defaults())
	if !errors.Is(err, broken) || runs != 1 {
		t.Errorf("%v after %d runs", err, runs)
	}
}
