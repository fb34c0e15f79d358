package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// The problem of these tests: given n, print n ones, or -1 if n is 2.

type checkerFunc func(n int, output, answer []string) judge.Result

func acceptsIf(isRight bool) judge.Result {
	if isRight {
		return judge.Result{}
	}
	return judge.Result{Verdict: judge.Crash, ExitStatus: 1}
}

func onesFor(n int) []string {
	if n == 2 {
		return []string{"-1"}
	}
	return slices.Repeat([]string{"1"}, n)
}

func soundChecker(n int, output, _ []string) judge.Result {
	return acceptsIf(slices.Equal(output, onesFor(n)))
}

func printsOnes(n []int) judge.Result { return printed(strings.Join(onesFor(n[0]), " ")) }

var (
	rightOnes   = program(printsOnes)
	wrongFrom7  = rightOnes.unless(longerThan(6), printed("1 1"))
	deniesFrom7 = rightOnes.unless(longerThan(6), printed(-1))
)

func withCheckerAlone(t *testing.T, format string, checker checkerFunc) *problem.Problem {
	t.Helper()
	p := ownProblem(t, format, rightOnes)
	p.Reference.Run = nil
	p.Checker.Run = func(call judge.Call) (judge.Result, error) {
		words := func(i int) []string { return strings.Fields(string(call.Files[call.Args[i]])) }
		n, _ := strconv.Atoi(words(0)[0])
		return checker(n, words(1), words(2)), nil
	}
	return p
}

// outcomeOf gives the verdict, and what it rests on.
func outcomeOf(report judge.Report) string {
	switch f := report.Undecided; {
	case report.Broken != nil:
		return string(report.Broken.Kind)
	case report.Failure != nil:
		return fmt.Sprint(report.Failure.Verdict, " on ", strings.Fields(string(report.Failure.Input)))
	case f != nil:
		return fmt.Sprint(f.Verdict, " ", f.Shortage.Cause, f.Doubt.Kind)
	default:
		return string(report.Verdict())
	}
}

const (
	onesFormat     = "n\n1 <= n <= 5000"
	lacksAnswer    = "unchecked checker-needs-answer"
	takesItsWord   = "unconfirmed unverified-denial"
	acceptsRubbish = string(judge.CheckerAcceptsRubbish)
)

func TestACheckerAlone(t *testing.T) {
	saying := func(yes, no string) checkerFunc {
		return func(n int, output, _ []string) judge.Result {
			return printed(map[bool]string{true: yes, false: no}[slices.Equal(output, onesFor(n))])
		}
	}
	const found = "wrong-answer on [7]"
	for name, c := range map[string]struct {
		checker              checkerFunc
		right, wrong, denies string
	}{
		"is sound":         {soundChecker, "ok", found, found},
		"prints a verdict": {saying("OK", "NO"), "ok", found, found},
		"prints a score":   {saying("1.0", "0.0"), "ok", found, found},
		"prints points":    {saying("37", "0"), lacksAnswer, lacksAnswer, lacksAnswer},
		"prints for debugging": {func(n int, output, _ []string) judge.Result {
			result := soundChecker(n, output, nil)
			result.Output = []byte("0\n")
			return result
		}, "ok", found, found},
		"compares with the answer": {func(_ int, output, answer []string) judge.Result {
			return acceptsIf(slices.Equal(output, answer))
		}, lacksAnswer, lacksAnswer, lacksAnswer},
		"gives up without an answer": {func(n int, output, answer []string) judge.Result {
			if len(answer) == 0 {
				return judge.Result{Verdict: judge.Crash, ExitStatus: judge.CheckerFails}
			}
			return soundChecker(n, output, nil)
		}, lacksAnswer, lacksAnswer, lacksAnswer},
		"wants no less than the answer, and reads none as 0": {func(_ int, output, answer []string) judge.Result {
			best, _ := strconv.Atoi(append(answer, "")[0])
			ours, err := strconv.Atoi(append(output, "")[0])
			return acceptsIf(err == nil && ours >= best)
		}, lacksAnswer, lacksAnswer, lacksAnswer},
		"takes -1 on trust": {func(n int, output, _ []string) judge.Result {
			return acceptsIf(slices.Equal(output, onesFor(n)) || slices.Equal(output, onesFor(2)))
		}, takesItsWord, found, takesItsWord},
		"accepts all": {func(int, []string, []string) judge.Result { return acceptsIf(true) },
			acceptsRubbish, acceptsRubbish, acceptsRubbish},
		"checks only what is there": {func(n int, output, _ []string) judge.Result {
			return acceptsIf(len(output) <= len(onesFor(n)) && slices.Equal(output, onesFor(n)[:len(output)]))
		}, acceptsRubbish, acceptsRubbish, acceptsRubbish},
	} {
		for i, solution := range []program{rightOnes, wrongFrom7, deniesFrom7} {
			got := outcomeOf(judgedOwn(t, withCheckerAlone(t, onesFormat, c.checker), solution))
			if want := []string{c.right, c.wrong, c.denies}[i]; got != want {
				t.Errorf("a checker that %s, solution %d: %s, want %s", name, i, got, want)
			}
		}
	}
}

func TestACheckerThatNeedsAnswersStillJudgesTheSamplesAndCrashesAreFound(t *testing.T) {
	p := withCheckerAlone(t, onesFormat, func(_ int, output, answer []string) judge.Result {
		return acceptsIf(slices.Equal(output, answer))
	})
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("3\n"), Answer: []byte("1 1 1\n")}}
	if got := outcomeOf(judgedOwn(t, p, rightOnes.unless(longerThan(6), crashed))); got != "crash on [7]" {
		t.Error(got)
	}
	if got := outcomeOf(judgedOwn(t, p, rightOnes.unless(longerThan(2), printed(0)))); got != "wrong-answer on [3]" {
		t.Error(got)
	}
	f, isJudged, err := RunOnce(p, rightOnes.runner(t, p.Format), Defaults(), []byte("5\n"))
	if err != nil || !isJudged || !f.HasNoAnswer {
		t.Errorf("%+v, %v", f, err)
	}
}

func TestACheckerAloneIsHeldToTheSamples(t *testing.T) {
	p := withCheckerAlone(t, onesFormat, func(int, []string, []string) judge.Result { return acceptsIf(false) })
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("3\n"), Answer: []byte("1 1 1\n")}}
	if got := outcomeOf(judgedOwn(t, p, rightOnes)); got != string(judge.CheckerRefusesAnswer) {
		t.Error(got)
	}
}

func TestADenialIsTriedForEachCase(t *testing.T) {
	const cases = "t\nrepeat t\n  x\n2 <= t <= 9\n1 <= x <= 9"
	p := withCheckerAlone(t, cases, func(t int, output, _ []string) judge.Result {
		return acceptsIf(slices.Equal(output, slices.Repeat([]string{"Poor", "Alex"}, t)))
	})
	report := judgedOwn(t, p, func(n []int) judge.Result { return printed(strings.Repeat("Poor Alex\n", n[0])) })
	if got := outcomeOf(report); got != takesItsWord || report.Undecided.Doubt.Denial != "Poor Alex" {
		t.Error(got)
	}
}

func TestASlowCheckerAloneLeavesLargeTestsUnjudged(t *testing.T) {
	p := withCheckerAlone(t, arrayFormat, func(n int, output, _ []string) judge.Result {
		if n > 100 {
			return timedOut
		}
		return soundChecker(n, output, nil)
	})
	report := judgedOwn(t, p, rightOnes)
	if outcomeOf(report) != "ok" || report.Uncompared == 0 || !report.IsByChecker {
		t.Errorf("%s, %d unjudged", outcomeOf(report), report.Uncompared)
	}
}

func TestAnOutputThatHangsACheckerAloneDoesNotPass(t *testing.T) {
	p := withCheckerAlone(t, arrayFormat, func(n int, output, _ []string) judge.Result {
		if slices.Contains(output, "0") {
			return timedOut
		}
		return soundChecker(n, output, nil)
	})
	solution := rightOnes.unless(func(n []int) bool { return n[0] == 4 }, printed(0))
	if got := outcomeOf(judgedOwn(t, p, solution)); got != string(judge.CheckerBroke) {
		t.Error(got)
	}
}

func TestAReferenceHidesNothingThatTheCheckerFinds(t *testing.T) {
	trusting := func(n int, output, _ []string) judge.Result {
		return acceptsIf(slices.Equal(output, onesFor(n)) || slices.Equal(output, []string{"-1"}))
	}
	comparing := func(_ int, output, answer []string) judge.Result { return acceptsIf(slices.Equal(output, answer)) }
	wrongFrom256 := rightOnes.unless(longerThan(255), printed("1 1"))
	for name, c := range map[string]struct {
		checker  checkerFunc
		solution program
		want     string
	}{
		"beyond the reference":            {soundChecker, wrongFrom256, "wrong-answer on [256]"},
		"a right solution":                {soundChecker, rightOnes, "ok"},
		"a checker that needs the answer": {comparing, rightOnes, "ok"},
		"a denial that is taken on trust": {trusting, deniesFrom7, takesItsWord},
		"a denial that the answer has":    {trusting, rightOnes, "ok"},
	} {
		p := withCheckerAlone(t, onesFormat, c.checker)
		p.Reference.Run = rightOnes.unless(longerThan(30), timedOut).runner(t, p.Format)
		if got := outcomeOf(judgedOwn(t, p, c.solution)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
