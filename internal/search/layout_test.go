package search

import (
	"regexp"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// reading crashes unless the whole input matches a regular expression.
func (p program) reading(t *testing.T, layout string) judge.Runner {
	matcher, run := regexp.MustCompile(`^(?:`+layout+`)$`), p.runner(t, nil)
	return func(call judge.Call) (judge.Result, error) {
		if !matcher.Match(call.Input) {
			return crashed, nil
		}
		return run(call)
	}
}

func TestNoFailureIsDueToASamplesLayout(t *testing.T) {
	const (
		anyLayout, plain, blanks, columns = `[\d\s]*`, `\d\n(\d+\n)+`, `\d\n(\n\d+\n)+`, `\d\n([ \d]\d\n)+`
		withBlanks, inColumns, untidy     = "2\n\n5\n\n17\n", "2\n 5\n17\n", "\n2 \n5\n17\n\n"
	)
	right := program(largest)
	wrong, wrongOnSample := right.unless(longerThan(2), printed(0)), right.unless(longerThan(0), printed(0))
	for _, c := range []struct {
		sample, referenceReads, solutionReads string
		solution                              program
		want                                  string // a verdict and its input, or a breakage
	}{
		{withBlanks, anyLayout, blanks, right, "ok"},
		{withBlanks, plain, blanks, right, "ok"},
		{withBlanks, blanks, blanks, wrong, "wrong-answer 3\n\n1\n\n1\n\n1\n"},
		{withBlanks, anyLayout, plain, right, "layout-misread"},
		{withBlanks, anyLayout, plain, wrong, "wrong-answer 3\n1\n1\n1\n"},
		{withBlanks, blanks, plain, wrongOnSample, "wrong-answer 1\n1\n"},
		{inColumns, anyLayout, plain, wrong, "wrong-answer 3\n1\n1\n1\n"},
		{inColumns, columns, plain, wrongOnSample, "wrong-answer 2\n5\n17\n"},
		{inColumns, anyLayout, anyLayout, right, "ok"},
		{inColumns, plain, anyLayout, wrong, "wrong-answer 3\n1\n1\n1\n"},
		{inColumns, anyLayout, columns, right, "layout-matters"},
		{inColumns, columns, anyLayout, right, "layout-matters"},
		{inColumns, anyLayout, plain, right, "layout-misread"},
		{inColumns, columns, columns, wrongOnSample, "wrong-answer " + inColumns},
		{untidy, plain, plain, right, "ok"},
		{untidy, plain, plain, wrongOnSample, "wrong-answer 1\n1\n"},
		{"1\n17\n\n", anyLayout, `\d\n(\d+\n\n)+`, right, "layout-matters"},
	} {
		p := ownProblem(t, "n\nrepeat n\n  a\n1 <= n <= 9\n1 <= a <= 99", right)
		p.Tests = []problem.Test{{Name: "1", Input: []byte(c.sample), Answer: []byte("17\n")}}
		p.Reference.Run = right.reading(t, c.referenceReads)
		p.FollowSamples()
		report, err := Run(p, c.solution.reading(t, c.solutionReads), Defaults())
		got := string(report.Verdict())
		if report.Broken != nil {
			got = string(report.Broken.Kind)
		} else if report.Failure != nil {
			got += " " + string(report.Failure.Input)
		}
		if err != nil || got != c.want {
			t.Errorf("%+v: %q, %v", c, got, err)
		}
		once, _, err := RunOnce(p, c.solution.reading(t, c.solutionReads), Defaults(), []byte(c.sample))
		isBlamed := once.Verdict.IsFailure() && err == nil
		failsSample := report.Failure != nil && report.Tests[0].Verdict.IsFailure()
		if isBlamed != failsSample {
			t.Errorf("%+v: one run gives %s, %v", c, once.Verdict, err)
		}
	}
}

func TestFixedTestsRunThoughTheLayoutMatters(t *testing.T) {
	const columns, failing = `\d\n([ \d]\d\n)+`, "3\n10\n20\n30\n"
	right := program(largest)
	p := ownProblem(t, "n\nrepeat n\n  a\n1 <= n <= 9\n1 <= a <= 99", right)
	p.Tests = []problem.Test{{Name: "1", Input: []byte("2\n 5\n17\n")}, {Name: "2", Input: []byte(failing)}}
	p.Reference.Run = right.runner(t, nil)
	p.FollowSamples()
	report, err := Run(p, right.unless(longerThan(2), printed(0)).reading(t, columns), Defaults())
	if err != nil || report.Verdict() != judge.WrongAnswer || string(report.Failure.Input) != failing {
		t.Errorf("%+v, %v", report, err)
	}
}
