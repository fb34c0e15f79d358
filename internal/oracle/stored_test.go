package oracle_test

import (
	"errors"
	"fmt"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

func TestTheFirstDifference(t *testing.T) {
	for output, want := range map[string]string{"1  20 3": "2 20 2", "1 2": "3  3", "1 2 3 4": "4 4 ", "": "1  1"} {
		const answer = "1 2 3\n"
		d := oracle.Comparison{}.FirstDifference([]byte(output), []byte(answer))
		if got := fmt.Sprintf("%d %s %s", d.Number, output[d.Output.Start:d.Output.End], answer[d.Answer.Start:d.Answer.End]); got != want {
			t.Errorf("%q: %q", output, got)
		}
	}
}

func TestComparing(t *testing.T) {
	exact, loose := oracle.Comparison{}, oracle.Comparison{Tolerance: 1e-6, IgnoreCase: true}
	for _, c := range []struct {
		output, answer   string
		isExact, isLoose bool
	}{
		{" 1\r\n2 ", "1 2\n", true, true},
		{"", "\n", true, true},
		{"YES", "Yes", false, true},
		{"да", "ДА", false, true},
		{"0.5", "0.500000", false, true},
		{"1e-7", "0", false, true},
		{"0.300001", "0.3", false, true},
		{"0.3000011", "0.3", false, false},
		{"1000000.9", "1000000", false, true},
		{"nan", "0.5", false, false},
		{"inf", "1e999", false, false},
		{"0x1p-1", "0.5", false, false},
		{"0,5", "0.5", false, false},
		{"1 2", "12", false, false},
	} {
		for comparison, want := range map[oracle.Comparison]bool{exact: c.isExact, loose: c.isLoose} {
			if got := comparison.FirstDifference([]byte(c.output), []byte(c.answer)) == nil; got != want {
				t.Errorf("%+v: %q and %q", comparison, c.output, c.answer)
			}
		}
	}
}

func TestOnlyACheckersOwnChoiceIsAVerdict(t *testing.T) {
	for _, c := range []struct {
		run  judge.Result
		want judge.Verdict
	}{
		{judge.Result{}, judge.Passed},
		{judge.Result{Verdict: judge.Crash, ExitStatus: 1}, judge.WrongAnswer},
		{judge.Result{Verdict: judge.Crash, ExitStatus: 2}, judge.WrongFormat},
		{judge.Result{Verdict: judge.Crash, ExitStatus: 3}, judge.BrokenProblem},
		{judge.Result{Verdict: judge.Crash, ExitStatus: -1}, judge.BrokenProblem},
		{judge.Result{Verdict: judge.Crash, ExitStatus: 1, HasTrace: true}, judge.BrokenProblem},
		{judge.Result{Verdict: judge.TimeOut}, judge.BrokenProblem},
	} {
		var p problem.Problem
		p.Checker.Run = func(judge.Call) (judge.Result, error) { return c.run, nil }
		ruling, err := oracle.Of(&p).Check(&problem.Input{}, oracle.Expectation{}, nil, oracle.Effort{})
		if _, isBroken := errors.AsType[*judge.Breakage](err); isBroken {
			ruling.Verdict = judge.BrokenProblem
		}
		if ruling.Verdict != c.want {
			t.Errorf("%+v: %s", c.run, ruling.Verdict)
		}
	}
}
