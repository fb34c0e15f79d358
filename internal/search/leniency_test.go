package search

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
)

func TestWrappingRoundIsNoFailureByItself(t *testing.T) {
	const line = 7
	stop := &judge.Result{Verdict: judge.Unconfirmed, Line: line, Fault: &judge.Fault{MayBeMeant: true}}
	for _, c := range []struct {
		verdict, want judge.Verdict
		hasNoAnswer   bool
		meant, learnt []int
		line          int
	}{
		{verdict: judge.Passed, want: judge.Passed, learnt: []int{line}},
		{verdict: judge.WrongAnswer, want: judge.WrongAnswer, line: line},
		{verdict: judge.Crash, want: judge.Crash},
		{verdict: judge.Passed, hasNoAnswer: true, want: judge.Unconfirmed, line: line},
		{verdict: judge.Passed, hasNoAnswer: true, meant: []int{line}, want: judge.Passed, learnt: []int{line}},
	} {
		tried := &trial{checked: stop}
		tried.Verdict, tried.HasNoAnswer = c.verdict, c.hasNoAnswer
		tried.weighLeniency(c.meant)
		tried.ApplyDoubt()
		if tried.Verdict != c.want || tried.Line != c.line || !slices.Equal(tried.withMeantLine(c.meant), c.learnt) {
			t.Errorf("%+v: %s on line %d", c, tried.Verdict, tried.Line)
		}
	}
}
