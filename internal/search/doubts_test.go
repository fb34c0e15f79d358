package search

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

func saysIfLong(word string) program {
	return program(largest).unless(longerThan(2), printed(word))
}

func TestADifferenceOfCaseDependsOnTheSetting(t *testing.T) {
	wanted := map[string]judge.Verdict{"": judge.Depends, sheet.Yes: judge.Passed, sheet.No: judge.WrongAnswer}
	for setting, want := range wanted {
		p := ownProblem(t, arrayFormat, saysIfLong("Yes"))
		p.IgnoreCase = setting
		if report := judgedOwn(t, p, saysIfLong("YES")); report.Verdict() != want {
			t.Errorf("%q: %s", setting, report.Verdict())
		}
	}
}

func TestADoubtIsShrunkAndDoesNotEndTheSearch(t *testing.T) {
	p := ownProblem(t, arrayFormat, saysIfLong("Yes"))
	report := judgedOwn(t, p, saysIfLong("YES"))
	f, want := report.Undecided, judge.Doubt{Kind: judge.LetterCase, Verdict: judge.WrongAnswer}
	if f.Doubt != want || string(f.Input) != "3\n1 1 1\n" || f.Difference == nil || report.LargeTests != 48 {
		t.Errorf("%+v after %d large tests", f, report.LargeTests)
	}
	report = judgedOwn(t, p, saysIfLong("YES").unless(longerThan(2500), printed("NO")))
	if report.Verdict() != judge.WrongAnswer || report.Failure.Values != 2502 || report.Undecided != nil {
		t.Errorf("%+.40v", report)
	}
}

func TestARunnersDoubtCountsOnlyIfTheOutputIsRight(t *testing.T) {
	doubting := func(p program) program {
		return func(n []int) judge.Result {
			result := p(n)
			result.Doubt = judge.Doubt{Kind: judge.System, Verdict: judge.MemoryLimit}
			return result
		}
	}
	p := ownProblem(t, arrayFormat, largest)
	if f := judgedOwn(t, p, doubting(largest)).Undecided; f.Verdict != judge.Depends || f.Doubt.Kind != judge.System {
		t.Errorf("%+v", f)
	}
	f := judgedOwn(t, p, doubting(saysIfLong("0"))).Failure
	if f == nil || f.Verdict != judge.WrongAnswer || f.Doubt.Kind != "" {
		t.Errorf("%+v", f)
	}
}

func TestAFailureWithinGuessedBoundsNeedsAKnownInput(t *testing.T) {
	const confirmed = "4\n5 6 7 8\n"
	for _, result := range []judge.Result{printed(0), crashed, timedOut} {
		p := ownProblem(t, sheet.GuessMark.EN+"all of it\n"+arrayFormat, largest)
		wrong := program(largest).unless(longerThan(2), result)
		report := judgedOwn(t, p, wrong, func(o *Options) {
			o.Found = func(*judge.Failure, bool) { t.Error("it was announced") }
		})
		f := report.Undecided
		if report.Verdict() != judge.Unconfirmed || f.Doubt.Kind != judge.GuessedFormat || f.Values != 4 {
			t.Errorf("%s: %+v", result.Verdict, f)
		}
		p.Tests = []problem.Test{{Name: "confirmed", Input: []byte(confirmed)}}
		report = judgedOwn(t, p, wrong)
		if report.Verdict() != f.Doubt.Verdict || string(report.Failure.Input) != confirmed || report.Undecided != nil {
			t.Errorf("%s: %+v", result.Verdict, report)
		}
	}
}

func TestALargeFixedTestConfirmsAFailureWithinGuessedBounds(t *testing.T) {
	p := ownProblem(t, sheet.GuessMark.RU+"\n"+arrayFormat, largest)
	input := slices.Concat([]byte("2500\n"), slices.Repeat([]byte("1 "), 2500))
	p.Tests = []problem.Test{{Name: "large", Input: input}}
	report := judgedOwn(t, p, saysIfLong("0"))
	if report.Verdict() != judge.WrongAnswer || report.Failure.Values != 2501 {
		t.Errorf("%+.40v", report)
	}
}
