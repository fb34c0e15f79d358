package oracle_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/wording"
)

func exits(status int, errors string) judge.Result {
	if status == 0 {
		return judge.Result{Errors: []byte(errors)}
	}
	return judge.Result{Verdict: judge.Crash, ExitStatus: status, Errors: []byte(errors)}
}

func prints(text string) judge.Result { return judge.Result{Output: []byte(text + "\n")} }

var traceback = judge.Result{Verdict: judge.Crash, ExitStatus: 1, HasTrace: true}

// withChecker asks for the sum, and then any two numbers that have it.
func withChecker(t *testing.T, checker func(input, output, answer string) judge.Result) *problem.Problem {
	t.Helper()
	p := pairProblem(t, "100", func(a, b int64) string { return fmt.Sprint(a+b, a, b) })
	p.Checker.Run = func(call judge.Call) (judge.Result, error) {
		file := func(i int) string { return string(call.Files[call.Args[i]]) }
		return checker(file(0), file(1), file(2)), nil
	}
	return p
}

func isRight(output, answer string) bool {
	var claimed, x, y, best int
	_, outputErr := fmt.Sscan(output, &claimed, &x, &y)
	_, answerErr := fmt.Sscan(answer, &best)
	return outputErr == nil && answerErr == nil && claimed == best && x+y == best
}

const input, right, mistaken = "2 3", "5 4 1", "5 4 2"

func TestACheckersWaysToSayNo(t *testing.T) {
	const broke = string(judge.CheckerBroke)
	for _, c := range []struct {
		yes, no judge.Result
		want    string
	}{
		{exits(0, "ok"), exits(1, "wrong answer"), wrong},
		{exits(0, "ok"), exits(2, ""), "wrong-format"},
		{exits(0, "ok"), exits(4, ""), "wrong-format"},
		{exits(0, "ok"), exits(8, "unexpected eof"), "wrong-format"},
		{exits(0, "ok"), exits(0, "partially correct (0) no"), wrong},
		{exits(0, "ok"), exits(3, "partially correct (3)"), wrong},
		{exits(0, "ok"), exits(130, "partially correct (80)"), wrong},
		{exits(0, "ok"), exits(7, "points 40.5 nearly"), wrong},
		{exits(7, "points 100.0"), exits(7, "points 1.0"), wrong},
		{prints("1.0"), prints("0.0"), wrong},
		{prints("1"), prints("0.5"), wrong},
		{prints("100"), prints("1"), wrong},
		{prints("OK"), prints("WA"), wrong},
		{prints("Correct"), prints("Incorrect: the sum"), wrong},
		{prints("YES"), prints("NO"), wrong},
		{prints("0"), exits(1, ""), wrong},
		{prints("NO"), exits(1, ""), wrong},
		{exits(0, "ok"), exits(3, "FAIL"), broke},
		{exits(0, "ok"), exits(9, ""), broke},
		{exits(0, "ok"), exits(-1, ""), broke},
		{exits(0, "ok"), traceback, broke},
		{exits(0, "ok"), judge.Result{Verdict: judge.TimeOut}, broke},
	} {
		p := withChecker(t, func(_, output, answer string) judge.Result {
			if isRight(output, answer) {
				return c.yes
			}
			return c.no
		})
		if yes, no := outcome(t, p, input, right), outcome(t, p, input, mistaken); yes != ok || no != c.want {
			t.Errorf("%s%s / %s%s: %s and %s", c.yes.Output, c.yes.Errors, c.no.Output, c.no.Errors, yes, no)
		}
	}
}

func statusIf(isAccepted bool) judge.Result {
	if isAccepted {
		return exits(0, "")
	}
	return exits(1, "")
}

func TestACheckerIsTriedBeforeItIsTrusted(t *testing.T) {
	const rubbish, swaps = string(judge.CheckerAcceptsRubbish), string(judge.CheckerSwapsFiles)
	for name, c := range map[string]struct {
		checker func(input, output, answer string) judge.Result
		want    string
	}{
		"accepts all":       {func(_, _, _ string) judge.Result { return prints("fine") }, rubbish},
		"wants some output": {func(_, o, _ string) judge.Result { return statusIf(o != "") }, rubbish},
		"reads the answer":  {func(_, _, a string) judge.Result { return statusIf(isRight(a, a)) }, swaps},
		"swaps the two":     {func(_, o, a string) judge.Result { return statusIf(isRight(a, o)) }, swaps},
		"lax, but refuses":  {func(_, o, _ string) judge.Result { return statusIf(o != mistaken) }, wrong},
		"refuses all":       {func(_, _, _ string) judge.Result { return exits(1, "") }, "checker-refuses-answer"},
		"gives half":        {func(_, _, _ string) judge.Result { return prints("0.5") }, "checker-refuses-answer"},
		"exits only on junk": {func(_, o, a string) judge.Result {
			if !strings.HasPrefix(o, "5 4") && o != a {
				return exits(2, "")
			}
			return prints(map[bool]string{true: "1.0", false: "0.0"}[isRight(o, a)])
		}, wrong},
		"takes any other": {func(i, o, _ string) judge.Result { return statusIf(o != "" && o != i) }, ok},
	} {
		if got := outcome(t, withChecker(t, c.checker), input, mistaken); got != c.want {
			t.Errorf("%s: %s", name, got)
		}
	}
}

// A checker that uses its exit status may print anything beside it.
func TestWhatACheckerPrintsForDebuggingIsNoVerdict(t *testing.T) {
	for _, c := range [][2]string{ // what it prints for the reference's answer, and for any other output
		{"partial sums agree", "partial sums agree"},
		{"points 2 3", "points 1 4"},
		{"wrong answer count: 0", "wrong answer count: 0"},
		{"WA", "WA"},
		{"0", "0"},
		{"2", "4"},
	} {
		p := withChecker(t, func(_, output, answer string) judge.Result {
			run := statusIf(isRight(output, answer))
			run.Output = []byte(c[1])
			if output == answer {
				run.Output = []byte(c[0])
			}
			return run
		})
		if yes, no := outcome(t, p, input, right), outcome(t, p, input, mistaken); yes != ok || no != wrong {
			t.Errorf("%q: %s and %s", c, yes, no)
		}
	}
}

// As one does that looks its numbers up in a list.
func TestACheckerThatCrashesOnAllRubbish(t *testing.T) {
	for _, c := range [][3]string{ // what it prints for the reference's answer and for the output, and the outcome
		{"", "", ok},
		{"7", "7", ok},
		{"1", "0", wrong},
		{"7", "3", string(judge.CheckerBroke)},
		{"7", "0", string(judge.CheckerBroke)},
	} {
		p := withChecker(t, func(_, output, answer string) judge.Result {
			switch output {
			case answer:
				return prints(c[0])
			case right:
				return prints(c[1])
			default:
				return traceback
			}
		})
		if got := outcome(t, p, input, right); got != c[2] {
			t.Errorf("%q: %s", c, got)
		}
	}
}

func TestACheckerThatAcceptsAnEmptyOutput(t *testing.T) {
	const rubbish = string(judge.CheckerAcceptsRubbish)
	zips := func(_, output, answer string) judge.Result {
		found, expected := strings.Fields(output), strings.Fields(answer)
		shared := min(len(found), len(expected))
		return statusIf(slices.Equal(found[:shared], expected[:shared]))
	}
	wantsDigits := func(_, output, _ string) judge.Result { return statusIf(strings.Trim(output, "12345 \n") == "") }
	readsNothing := func(_, _, _ string) judge.Result { return exits(0, "") }
	for _, c := range []struct {
		checker              func(input, output, answer string) judge.Result
		answer, output, want string
	}{
		{zips, "5 2 3", "5  2 3", ok},
		{zips, "5 2 3", "5 2 4", wrong},
		{zips, "5 2 3", "5 2", rubbish},
		{zips, "5 2 3", "5 2 3 4", rubbish},
		{wantsDigits, "5 2 3", "4", ok},
		{wantsDigits, "5 2 3", "9", wrong},
		{wantsDigits, "5 2 3", "", rubbish},
		{wantsDigits, "", "", ok},
		{readsNothing, "", "", ok},
		{readsNothing, "", "4", rubbish},
	} {
		p := withChecker(t, c.checker)
		p.Reference.Run = runnerOf(always(c.answer))
		if got := outcome(t, p, input, c.output); got != c.want {
			t.Errorf("%q for %q: %s, want %s", c.output, c.answer, got, c.want)
		}
	}
}

func TestAKattisCheckerGetsTheOutputOnItsInput(t *testing.T) {
	p := withChecker(t, nil)
	p.Checker.Run = func(call judge.Call) (judge.Result, error) {
		if isRight(string(call.Input), string(call.Files[call.Args[1]])) {
			return exits(42, ""), nil
		}
		return exits(43, ""), nil
	}
	if yes, no := outcome(t, p, input, right), outcome(t, p, input, mistaken); yes != ok || no != wrong {
		t.Error(yes, no)
	}
}

func TestABrokenCheckersMessageIsShown(t *testing.T) {
	crashed := traceback
	crashed.Output = []byte("its words")
	runs := []judge.Result{exits(3, "FAIL its words"), exits(9, "its words"), prints("its words"), crashed}
	for _, run := range runs {
		_, broken := checked(t, withChecker(t, func(_, _, _ string) judge.Result { return run }), input, right)
		if said := wording.English.Breakage(broken); !strings.Contains(said, "its words") {
			t.Error(said)
		}
	}
}
