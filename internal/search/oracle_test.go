package search

import (
	"fmt"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// withoutReference returns a problem that has only a format.
func withoutReference(t *testing.T, format string) *problem.Problem {
	p := ownProblem(t, format, largest)
	p.Reference.Run = nil
	return p
}

func TestWithNothingToAskOnlyCrashesAreFound(t *testing.T) {
	p := withoutReference(t, arrayFormat)
	f := judgedOwn(t, p, program(largest).unless(longerThan(4), crashed)).Failure
	if f == nil || string(f.Input) != "5\n1 1 1 1 1\n" || !f.HasNoAnswer {
		t.Errorf("%+v", f)
	}
	wrong := program(largest).unless(longerThan(4), printed(0))
	if report := judgedOwn(t, p, wrong); !report.Verdict().IsUndecided() || report.Uncompared != 648 {
		t.Errorf("%+v", report)
	}
}

func TestStoredAnswersAloneJudgeTheirTests(t *testing.T) {
	p := withoutReference(t, arrayFormat)
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("5\n1 2 3 4 5\n"), Answer: []byte("5")}}
	f := judgedOwn(t, p, program(largest).unless(longerThan(4), printed(0))).Failure
	if f == nil || f.Verdict != judge.WrongAnswer || f.Test != "sample" || f.IsShrunk {
		t.Errorf("%+v", f)
	}
}

// withoutAnswers can judge a run on any input, and has no answer to show.
type withoutAnswers struct{ oracle.Stored }

func (withoutAnswers) Expect(*problem.Input, oracle.Effort) (oracle.Expectation, error) {
	return oracle.Expectation{Outcome: oracle.Known}, nil
}

func (withoutAnswers) Confirm(*problem.Input, oracle.Expectation) error { return nil }

func TestACheckerAloneCanBeTheOracle(t *testing.T) {
	p := withoutReference(t, "n\n2 <= n <= 10^9")
	p.Checker.Run = func(call judge.Call) (judge.Result, error) {
		var n, a, b int
		_, err := fmt.Sscan(string(call.Files["input"])+string(call.Files["output"]), &n, &a, &b)
		if err != nil || a+b != n {
			return judge.Result{Verdict: judge.Crash, ExitStatus: 1, Errors: []byte("not the sum")}, nil
		}
		return judge.Result{}, nil
	}
	alone := func(o *Options) { o.Oracle = withoutAnswers{oracle.NewStored(p)} }
	halves := func(n []int) judge.Result { return printed(fmt.Sprint(n[0]/2, n[0]/2)) }
	if f := judgedOwn(t, p, halves, alone).Failure; f == nil || string(f.Input) != "3\n" || f.Comment != "not the sum" {
		t.Errorf("%+v", f)
	}
	right := func(n []int) judge.Result { return printed(fmt.Sprint(1, n[0]-1)) }
	if report := judgedOwn(t, p, right, alone); report.Verdict() != judge.Passed {
		t.Errorf("%+v", report)
	}
}

func TestAnyProblemMayHaveSubtasks(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	upTo := func(n int) func(*problem.Input) bool { return func(in *problem.Input) bool { return in.Values <= n+1 } }
	p.Subtasks = []problem.Subtask{{Points: 30, Covers: upTo(4)}, {Points: 70, Needs: []int{0}, Covers: upTo(3000)}}
	report := judgedOwn(t, p, program(largest).unless(longerThan(4), printed(0)))
	if earned, possible := report.Score(); earned != 30 || possible != 100 {
		t.Errorf("%+v", report.Subtasks)
	}
}

func TestEachPhaseSaysWhatItRan(t *testing.T) {
	ran := map[string]Statistics{}
	judgedOwn(t, ownProblem(t, arrayFormat, largest), largest, func(o *Options) {
		o.HasChecks, o.PhaseEnded = true, func(s Statistics) { ran[s.Phase] = s }
	})
	small, large := ran["small random tests"], ran["large random tests"]
	if len(ran) != len(phases) || small.Program.Calls != 600 || small.Checked.Calls != 600 ||
		small.Answers.Calls != 601 || large.Checks.Calls != 48 || ran["shrinking"].Program.Calls != 0 {
		t.Errorf("%+v", ran)
	}
}
