package search

import (
	"slices"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/standin"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

var cuttingOut = catalog.Find("cutting-out")

func TestTwoRunsMakeOneVerdict(t *testing.T) {
	const tiny, large = "1 1\n5", "1 1\n5000"
	right := func(input string) judge.Result { return judge.Result{Output: []byte(input[4:])} }
	wrong := judge.Result{Output: []byte("6")}
	index := judge.Result{Verdict: judge.Faulty, Fault: &judge.Fault{Kind: judge.Index}, Line: 7}
	deep := judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.Recursion, Line: 7}
	full := judge.Result{Verdict: judge.Crash, Fault: &judge.Fault{Kind: judge.StackOverflow}, Line: 7}
	narrow := judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.WordSize, Line: 7}
	caught := judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.Exceptions}
	caughtAt := judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.Exceptions, Line: 7}
	for name, c := range map[string]struct {
		input          string
		timed, checked judge.Result
		want           judge.Verdict
		line           int
	}{
		"a fault beside a right output":        {tiny, right(tiny), index, judge.Faulty, 7},
		"a fault behind a hang":                {tiny, judge.Result{Verdict: judge.TimeOut}, index, judge.Faulty, 7},
		"only the checked build is slow":       {tiny, right(tiny), judge.Result{Verdict: judge.TimeOut}, judge.Passed, 0},
		"only it runs out of stack":            {tiny, right(tiny), deep, judge.Passed, 0},
		"and the output is wrong besides":      {tiny, wrong, deep, judge.WrongAnswer, 0},
		"recursion on a tiny input":            {tiny, deep, deep, judge.RuntimeLimit, 7},
		"recursion that became a loop":         {tiny, judge.Result{Verdict: judge.TimeOut}, full, judge.Crash, 7},
		"a hang, and a browser's stack":        {tiny, judge.Result{Verdict: judge.TimeOut}, deep, judge.TimeOut, 0},
		"only its checks fill a judge's stack": {tiny, deep, full, judge.RuntimeLimit, 7},
		"recursion on a large number":          {large, deep, deep, judge.RuntimeLimit, 7},
		"a long overflows, to no harm":         {large, right(large), narrow, judge.Passed, 0},
		"a long overflows, and the sum is off": {large, wrong, narrow, judge.RuntimeLimit, 7},
		"an exception that may be caught":      {tiny, caught, caughtAt, judge.RuntimeLimit, 7},
		"an assert":                            {tiny, judge.Result{Verdict: judge.Crash}, judge.Result{Verdict: judge.Crash, Line: 7}, judge.Crash, 7},
		"exactly the memory limit":             {tiny, judge.Result{Output: []byte("5"), Memory: 256 << 20}, judge.Result{}, judge.Passed, 0},
		"a byte more":                          {tiny, judge.Result{Output: []byte("5"), Memory: 256<<20 + 1}, judge.Result{}, judge.MemoryLimit, 0},
		"a full stack":                         {large, judge.Result{Verdict: judge.Crash, Fault: &judge.Fault{Kind: judge.StackOverflow}, Memory: 257 << 20}, judge.Result{}, judge.Crash, 0},
		"a file, and then a fault":             {tiny, judge.Result{TriedFiles: true}, index, judge.UsesFiles, 0},
		"a file, and a right output":           {tiny, judge.Result{Output: []byte("5"), TriedFiles: true}, judge.Result{}, judge.Passed, 0},
		"an input that the judge can't have":   {"1 1\n200001", wrong, index, "", 0},
	} {
		options := Defaults()
		options.HasChecks = true
		f, _, _ := RunOnce(problem.BuiltIn(cuttingOut), func(call judge.Call) (judge.Result, error) {
			return map[judge.Mode]judge.Result{judge.Timed: c.timed, judge.Checked: c.checked}[call.Mode], nil
		}, options, []byte(c.input))
		if f.Verdict != c.want || f.Line != c.line || f.IsOutputRight != (name == "a fault beside a right output") {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

// withChecks is a right solution of Cutting Out whose checked build gives what check does.
func withChecks(check func(in solver.Input) judge.Result) judge.Runner {
	right := standin.Runner(cuttingOut, rightCutter)
	return func(call judge.Call) (judge.Result, error) {
		input := call.Input
		if call.Mode == judge.Checked {
			return check(cuttingOut.TestInput(solver.Test{Text: string(input)})), nil
		}
		return right(call)
	}
}

func quick(hasChecks bool) Options {
	options := Defaults()
	options.Runs, options.HasChecks = 10, hasChecks
	return options
}

func TestAFaultIsShrunkOnItsOwnLine(t *testing.T) {
	runner := withChecks(func(in solver.Input) judge.Result {
		switch largest := slices.Max(in.Values); {
		case largest == 77:
			return judge.Result{Verdict: judge.Faulty, Fault: &judge.Fault{Kind: judge.Index}, Line: 3}
		case largest > 77:
			return judge.Result{Verdict: judge.Faulty, Fault: &judge.Fault{Kind: judge.Index}, Line: 9}
		}
		return judge.Result{}
	})
	report, _ := Run(problem.BuiltIn(cuttingOut), runner, quick(true))
	if f := report.Failure; string(f.Input) != "1 1\n78\n" || f.Line != 9 || !f.IsOutputRight || string(f.Output) != "78" {
		t.Errorf("%+v", f)
	}
	if report, _ := Run(problem.BuiltIn(cuttingOut), runner, quick(false)); report.Verdict() != judge.Passed {
		t.Errorf("without checks: %+v", report.Failure)
	}
}

func TestChecksThatAreTooSlowAreGivenUpAndCounted(t *testing.T) {
	timeOuts := 0
	report, _ := Run(problem.BuiltIn(cuttingOut), withChecks(func(in solver.Input) judge.Result {
		if len(in.Values) < solver.JudgeLimit {
			return judge.Result{}
		}
		timeOuts++
		return judge.Result{Verdict: judge.TimeOut}
	}), quick(true))
	if report.Verdict() != judge.Passed || timeOuts != maxCheckedTimeOuts || report.Unchecked != 10 {
		t.Errorf("%s, after %d time-outs, with %d unchecked", report.Verdict(), timeOuts, report.Unchecked)
	}
}

func TestAFindingIsFinalBeforeAnyLargeTestRuns(t *testing.T) {
	wrong, options := standin.Runner(cuttingOut, firstValues), quick(false)
	var inputs, found []string
	options.First = []byte("4 1\n7 9 9 9")
	options.Found = func(f *judge.Failure, _ bool) {
		found = append(found, string(f.Input))
		if slices.ContainsFunc(inputs, func(input string) bool { return len(input) > 100_000 }) {
			t.Error("a large test came first")
		}
	}
	report, _ := Run(problem.BuiltIn(cuttingOut), func(call judge.Call) (judge.Result, error) {
		input := call.Input
		inputs = append(inputs, string(input))
		return wrong(call)
	}, options)
	if inputs[0] != "4 1\n7 9 9 9\n" || len(found) != 2 || found[1] != "3 1\n2 1 1\n" || len(report.Tests) != len(cuttingOut.FixedTests()) {
		t.Errorf("ran %q first, and found %q", inputs[0], found)
	}
}

func TestABusyMachineDecidesNothing(t *testing.T) {
	p, busyRuns := catalog.Find("sport"), 0
	right := standin.Runner(p, standin.Right(catalog.Find("sport")))
	report, _ := Run(problem.BuiltIn(p), func(call judge.Call) (judge.Result, error) {
		input := call.Input
		if len(input) < 100_000 {
			return right(call)
		}
		busyRuns++
		return judge.Result{Verdict: judge.TooBusy}, nil
	}, quick(false))
	if earned, _ := report.Score(); report.Verdict() != judge.TooBusy || busyRuns != maxBusyRuns || earned != 30 || report.UndecidedPoints() != 70 {
		t.Errorf("%s after %d runs: %+v", report.Verdict(), busyRuns, report.Subtasks)
	}
}

func TestAHangShowsWhatWasPrinted(t *testing.T) {
	report, _ := Run(problem.BuiltIn(cuttingOut), func(call judge.Call) (judge.Result, error) {
		return judge.Result{Verdict: judge.TimeOut, Output: map[judge.Mode][]byte{judge.Unbuffered: []byte("so far")}[call.Mode]}, nil
	}, quick(false))
	if string(report.Failure.Output) != "so far" {
		t.Errorf("%+v", report.Failure)
	}
}

func TestShrinkingDoesNotEndOnWhatOnlyANarrowLongBreaks(t *testing.T) {
	right := standin.Runner(cuttingOut, rightCutter)
	report, _ := Run(problem.BuiltIn(cuttingOut), func(call judge.Call) (judge.Result, error) {
		input := call.Input
		isNarrow, isWrong := string(input) == "1 1\n3\n", string(input) == cuttingOut.Samples[0].Input
		switch {
		case call.Mode == judge.Checked && isNarrow:
			return judge.Result{Verdict: judge.RuntimeLimit, Limit: judge.WordSize}, nil
		case call.Mode == judge.Checked || isNarrow || isWrong:
			return judge.Result{}, nil
		}
		return right(call)
	}, quick(true))
	if f := report.Failure; string(f.Input) != cuttingOut.Samples[0].Input || f.IsShrunk {
		t.Errorf("%+v", f)
	}
}
