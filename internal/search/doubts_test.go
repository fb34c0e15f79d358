package search

import (
	"bytes"
	"cmp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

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

func TestAFixedTestIsNotShrunkIntoAnInputThatMightBeRefused(t *testing.T) {
	refuses := program(largest).unless(func(n []int) bool { return n[0] == 3 }, refusal)
	reference := refuses.unless(longerThan(20), timedOut)
	for _, result := range []judge.Result{crashed, timedOut} {
		p := ownProblem(t, arrayFormat, reference)
		p.Tests = []problem.Test{{Name: "confirmed", Input: []byte("60\n" + strings.Repeat("777 ", 60))}}
		wrong := program(largest).unless(func(n []int) bool { return n[0] > 30 && n[1] == 777 }, result)
		if report := judgedOwn(t, p, wrong); report.Verdict() != result.Verdict {
			t.Errorf("%s for %s", report.Verdict(), result.Verdict)
		}
	}
}

func TestADoubtThatRanAheadOfItsTurnIsKept(t *testing.T) {
	const last = 50 // the budget ends with this test, which waits for the next
	var isOver atomic.Bool
	ranAhead := make(chan struct{})
	p := ownProblem(t, arrayFormat, largest)
	right, options := program(largest).runner(t, nil), Defaults()
	options.Runs, options.Workers, options.Budget = Unlimited, 2, time.Second
	options.Now = func() time.Time { return time.Time{}.Add(when(isOver.Load(), time.Minute)) }
	options.Progress = func(progress judge.Progress) { isOver.CompareAndSwap(false, progress.Done == last) }
	report, err := Run(p, func(call judge.Call) (judge.Result, error) {
		result, err := right(call)
		switch call.TestNumber() {
		case last:
			<-ranAhead
		case last + 1:
			result.Doubt = judge.Doubt{Kind: judge.Interpreter, Verdict: judge.TimeOut}
			close(ranAhead)
		}
		return result, err
	}, options)
	if err != nil || report.Verdict() != judge.Depends {
		t.Errorf("%s, %v", report.Verdict(), err)
	}
}

const unreadFormat = arrayFormat + "\n" + sheet.UnreadMark + "The first value is odd."

func TestAFailureBesideAnUnreadSentenceIsAQuestion(t *testing.T) {
	p := ownProblem(t, unreadFormat, largest)
	wrong := program(largest).unless(longerThan(2), printed(0))
	var rejected [][]byte
	for range 5 {
		report := judgedOwn(t, p, wrong, func(o *Options) { o.Rejected = rejected })
		f := report.Undecided
		if report.Verdict() != judge.Unconfirmed || f.Doubt.Kind != judge.UnreadSentence || f.Values > smallInput {
			t.Fatalf("%+.40v", report)
		}
		if slices.ContainsFunc(rejected, func(input []byte) bool { return bytes.Equal(input, f.Input) }) {
			t.Fatalf("%q was rejected before", f.Input)
		}
		rejected = append(rejected, f.Input)
	}
	p.Tests = []problem.Test{{Name: "confirmed", Input: rejected[0]}}
	if report := judgedOwn(t, p, wrong); report.Verdict() != judge.WrongAnswer {
		t.Errorf("%+.40v", report)
	}
}

func TestNothingIsLeftOnceEveryFailingInputIsRejected(t *testing.T) {
	p := ownProblem(t, "n a\nn = 1\n1 <= a <= 50\n"+sheet.UnreadMark+"a is no square of a prime.", largest)
	wrong := program(largest).unless(func(n []int) bool { return n[1] == 49 }, printed(0))
	report := judgedOwn(t, p, wrong, func(o *Options) { o.Rejected = [][]byte{[]byte("1 49\n")} })
	if report.Verdict() != judge.Passed {
		t.Errorf("%+.40v", report)
	}
}

func TestAReferenceMayCrashOnAnInputThatAnUnreadSentenceForbids(t *testing.T) {
	reference := program(largest).unless(func(n []int) bool { return n[0] == 1 }, crashed)
	wanted := map[string]judge.Verdict{arrayFormat: judge.BrokenProblem, unreadFormat: judge.Unconfirmed}
	for format, want := range wanted {
		if report := judgedOwn(t, ownProblem(t, format, reference), saysIfLong("0")); report.Verdict() != want {
			t.Errorf("%q: %+.40v", format, report)
		}
	}
	b := judgedOwn(t, ownProblem(t, unreadFormat, reference), largest).Broken
	if b == nil || b.Kind != judge.ReferenceBroke || !bytes.HasPrefix(b.Input, []byte("1\n")) {
		t.Errorf("%+v", b)
	}
}

func TestAnotherAnswerIsNotBlamedWithoutAChecker(t *testing.T) {
	p := ownProblem(t, arrayFormat, saysIfLong("YES 1 2"))
	p.SeveralAnswers = sheet.Yes
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("3\n5 5 5\n"), Answer: []byte("YES 2 1\n")}}
	other := saysIfLong("YES 3 4")
	for _, c := range []struct {
		solution program
		verdict  judge.Verdict
		values   int
	}{
		{other, judge.Unconfirmed, 4},
		{other.unless(longerThan(6), printed(-1)), judge.Unconfirmed, 8},
		{other.unless(longerThan(6), printed("NO")), judge.WrongAnswer, 8},
		{other.unless(longerThan(6), crashed), judge.Crash, 8},
	} {
		report := judgedOwn(t, p, c.solution)
		f := cmp.Or(report.Failure, report.Undecided)
		if report.Verdict() != c.verdict || f.Values != c.values {
			t.Errorf("want %s on %d values: %+.40v", c.verdict, c.values, f)
		}
	}
}

func TestWithoutAReferenceOnlyTheSamplesAreCompared(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	p.Reference.Run = nil
	for _, tests := range [][]problem.Test{nil, {{Name: "sample", Input: []byte("2\n1 7\n"), Answer: []byte("7\n")}}} {
		p.Tests = tests
		report := judgedOwn(t, p, saysIfLong("0"))
		if report.Verdict() != judge.Unchecked || report.Undecided.Shortage.Cause != judge.NoReference {
			t.Errorf("%+.40v", report)
		}
		report = judgedOwn(t, p, program(largest).unless(longerThan(2500), crashed))
		if report.Verdict() != judge.Crash || report.Failure.Values != 2502 {
			t.Errorf("%+.40v", report)
		}
	}
	p.Tests = append(p.Tests, problem.Test{Name: "unanswered", Input: []byte("1\n1\n")})
	report := judgedOwn(t, p, program(largest).unless(longerThan(0), printed(0)))
	if report.Verdict() != judge.WrongAnswer || report.Tests[1].Verdict != judge.Unchecked {
		t.Errorf("%+.40v", report)
	}
}

func TestAnInteractiveProblemGetsNoVerdict(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	p.Interactive = sheet.Yes
	if b := judgedOwn(t, p, saysIfLong("0")).Broken; b == nil || b.Kind != judge.Interactive {
		t.Errorf("%+v", b)
	}
}

func TestAnOutputThatTheUserCallsRightIsNotAskedAboutAgain(t *testing.T) {
	const sample = "5\n5 4 3 2 1\n"
	p := ownProblem(t, arrayFormat, saysIfLong("1 2"))
	p.SeveralAnswers = sheet.Yes
	p.Tests = []problem.Test{{Name: "sample", Input: []byte(sample)}}
	first := judgedOwn(t, p, saysIfLong("2 1")).Undecided
	next := judgedOwn(t, p, saysIfLong("2 1"), func(o *Options) { o.Rejected = [][]byte{first.Input} }).Undecided
	if first.Values != 4 || string(next.Input) != sample {
		t.Errorf("%q, then %q", first.Input, next.Input)
	}
}

func TestTinyNumbersGetPastAReferenceThatRefusesNearlyAll(t *testing.T) {
	isForbidden := func(n []int) bool { return n[0]+n[1]+n[2] != 2*n[3] || max(n[0], n[1], n[2]) >= n[3] }
	p := ownProblem(t, "a b c d\n2 <= a, b, c, d <= 10^9", program(largest).unless(isForbidden, refusal))
	wrong := program(largest).unless(func(n []int) bool { return n[0] < n[1] }, printed(0))
	for seed := range uint32(5) {
		report := judgedOwn(t, p, wrong, func(o *Options) { o.Seed = seed })
		if report.Verdict() != judge.WrongAnswer {
			t.Errorf("seed %d: %s", seed, report.Verdict())
		}
	}
}
