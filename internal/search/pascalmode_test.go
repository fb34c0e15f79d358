package search

import (
	"testing"
	"time"

	"upsolve/internal/judge"
)

func TestTheModesAreComparedWithoutAnAnswer(t *testing.T) {
	one, two := judge.Result{Output: []byte("1")}, judge.Result{Output: []byte("2")}
	crash, late := judge.Result{Verdict: judge.Crash}, judge.Result{Verdict: judge.TimeOut}
	slow := judge.Result{Time: time.Second / 2}
	for name, c := range map[string]struct {
		delphi     judge.Result
		other      modeRun
		want, is   judge.Verdict
		isOfDelphi bool
	}{
		"alike":          {delphi: one, other: modeRun{Result: one}, want: judge.Passed},
		"by chance":      {delphi: one, other: modeRun{Result: two}, want: judge.Passed},
		"by the mode":    {one, modeRun{two, true}, judge.Unconfirmed, judge.WrongAnswer, false},
		"default's":      {one, modeRun{Result: crash}, judge.Unconfirmed, judge.Crash, false},
		"Delphi's":       {crash, modeRun{Result: one}, judge.Unconfirmed, judge.Crash, true},
		"both":           {delphi: crash, other: modeRun{Result: late}, want: judge.Crash},
		"endless":        {one, modeRun{Result: late}, judge.Unconfirmed, judge.TimeOut, false},
		"near the limit": {delphi: slow, other: modeRun{Result: late}, want: judge.Passed},
	} {
		e := &executor{timeLimit: time.Second}
		tried := &trial{timed: &c.delphi, inDefaultMode: &c.other}
		tried.HasNoAnswer = true
		e.decide(tried)
		if tried.Verdict != c.want || tried.Doubt.Verdict != c.is || tried.Doubt.IsOfDelphi != c.isOfDelphi {
			t.Errorf("%s: %s, %+v", name, tried.Verdict, tried.Doubt)
		}
	}
}
