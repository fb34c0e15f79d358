// Package mistakes holds a built-in problem's tests to the usual wrong solutions, which lie in the problem's folder.
package mistakes

import (
	"testing"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/standin"
	"upsolve/solver"
)

// List is what a problem's tests must catch, by the names of the bugs.
type List struct {
	Problem *solver.Problem
	With    func(bug string) standin.Solution // is right for ""

	Small  map[string]string // the input that a fixed test shrinks to
	Large  map[string]Large  // for a large fixed test
	Random []string          // only for the large random tests
}

// Large is what a mistake gets.
type Large struct {
	Verdict judge.Verdict
	Points  int
}

// judged gives the shrinker a budget of runs: its clock moves on by a tick at each reading.
func (l List) judged(t *testing.T, bug string, tick time.Duration) judge.Report {
	t.Parallel()
	options, now := search.Defaults(), time.Time{}
	options.Now = func() time.Time { now = now.Add(tick); return now }
	report, err := search.Run(problem.BuiltIn(l.Problem), standin.Runner(l.Problem, l.With(bug)), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

// AreCaught also expects the solution without a bug to pass.
func (l List) AreCaught(t *testing.T) {
	t.Run("right", func(t *testing.T) {
		report := l.judged(t, "", 0)
		if earned, possible := report.Score(); report.Failure != nil || report.RandomTests != search.Defaults().Runs || earned != possible {
			t.Errorf("%d of %d points, %d random tests, %+.60v", earned, possible, report.RandomTests, report.Failure)
		}
	})
	for bug, smallest := range l.Small {
		t.Run(bug, func(t *testing.T) {
			if f := l.judged(t, bug, 0).Failure; f == nil || f.Test == "" || string(f.Input) != smallest || f.IsFlaky || f.OutOfTime {
				t.Errorf("got %+.60v", f)
			}
		})
	}
	for bug, want := range l.Large {
		t.Run(bug, func(t *testing.T) {
			report := l.judged(t, bug, 100*time.Millisecond)
			points, _ := report.Score()
			if f := report.Failure; f == nil || (Large{f.Verdict, points}) != want || f.Recipe == nil || f.OutOfTime != (want.Verdict != judge.TimeOut) {
				t.Errorf("%d points, %+.40v", points, f)
			}
		})
	}
	for _, bug := range l.Random {
		t.Run(bug, func(t *testing.T) {
			if f := l.judged(t, bug, time.Hour).Failure; f == nil || f.Source != judge.LargeRandom {
				t.Errorf("%+.40v", f)
			}
		})
	}
}
