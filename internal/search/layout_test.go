package search

import (
	"regexp"
	"strings"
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
		{inColumns, anyLayout, anyLayout, right, "ok"},
		{inColumns, plain, anyLayout, wrong, "wrong-answer 3\n1\n1\n1\n"},
		{inColumns, anyLayout, columns, right, "layout-matters"},
		{inColumns, columns, anyLayout, right, "layout-matters"},
		{inColumns, anyLayout, plain, right, "layout-misread"},
		{inColumns, columns, columns, wrongOnSample, "wrong-answer " + inColumns},
		{untidy, plain, plain, right, "ok"},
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
		if once.Verdict.IsFailure() && err == nil && !strings.HasSuffix(c.want, c.sample) {
			t.Errorf("%+v: one run is blamed with %s", c, once.Verdict)
		}
	}
}
