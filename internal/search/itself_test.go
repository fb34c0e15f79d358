package search

import (
	"fmt"
	"slices"
	"strings"
	"sync/atomic"
	"testing"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

const casesFormat = "t\nrepeat t\n  n\n  a[n]\n1 <= t <= 20\n1 <= n <= 10\n1 <= a <= 1000"

func withOnlyAFormat(t *testing.T, format string) *problem.Problem {
	t.Helper()
	p := ownProblem(t, format, largest)
	p.Reference.Run = nil
	return p
}

// eachCase prints a line for each case. That may depend on the case's number, and on all the values so far.
func eachCase(line func(number int, own, soFar []int) any) program {
	return func(n []int) (result judge.Result) {
		var soFar []int
		for number, rest := 1, n[1:]; len(rest) > 0; number, rest = number+1, rest[1+rest[0]:] {
			soFar = append(soFar, rest[1:1+rest[0]]...)
			result.Output = fmt.Appendln(result.Output, line(number, rest[1:1+rest[0]], soFar))
		}
		return result
	}
}

var (
	ownLargest   = eachCase(func(_ int, own, _ []int) any { return slices.Max(own) })
	staleLargest = eachCase(func(_ int, _, soFar []int) any { return slices.Max(soFar) })
	// Any value is right, and which it takes depends on the cases before.
	anyValue = eachCase(func(_ int, own, soFar []int) any { return own[len(soFar)%len(own)] })
)

func withSource(code string) func(*Options) {
	return func(o *Options) { o.Source, o.Runs = []byte(code), 100 }
}

func TestCasesTogetherMustGiveWhatEachGivesAlone(t *testing.T) {
	labelled := eachCase(func(k int, _, soFar []int) any { return fmt.Sprintf("Case #%d: %d", k, slices.Max(soFar)) })
	for _, c := range []struct {
		p        *problem.Problem
		solution program
		alone    string
	}{
		{withOnlyAFormat(t, casesFormat), staleLargest, "2\n1\n"},
		{withOnlyAFormat(t, casesFormat), labelled, "Case #1: 2\nCase #2: 1\n"},
		{ownProblem(t, casesFormat, ownLargest), staleLargest, "2\n1\n"},
	} {
		f := judgedOwn(t, c.p, c.solution, withSource("code")).Failure
		if f == nil || f.Verdict != judge.WrongAnswer || string(f.Input) != "2\n1\n2\n1\n1\n" || f.Disagreement == nil {
			t.Fatalf("%+v", f)
		}
		if d := f.Disagreement; d.Case != 2 || string(d.Output) != c.alone || d.IsRight != c.p.HasAnswers() {
			t.Errorf("%+v", d)
		}
	}
}

func TestCasesThatMayDifferAreNotBlamed(t *testing.T) {
	var runs atomic.Int64
	several, tied := withOnlyAFormat(t, casesFormat), withOnlyAFormat(t, casesFormat)
	queries := withOnlyAFormat(t, strings.NewReplacer("t\n", "q\n", " t ", " q ").Replace(casesFormat))
	byLines := withOnlyAFormat(t, casesFormat)
	several.SeveralAnswers, byLines.Compare = sheet.Yes, sheet.Lines
	tied.Tests = []problem.Test{{Name: "1", Input: []byte("2\n1\n5\n1\n3\n"), Answer: []byte("5\n5\n")}}
	for name, c := range map[string]struct {
		p        *problem.Problem
		code     string
		solution program
	}{
		"numbered": {solution: eachCase(func(k int, own, _ []int) any { return fmt.Sprint("Test ", k, "\n", own[0]) })},
		"glued":    {solution: eachCase(func(k int, own, _ []int) any { return fmt.Sprintf("#%d:%d", k, own[0]) })},
		"seeded":   {code: "random.seed(1)", solution: anyValue},
		"unsteady": {solution: eachCase(func(_ int, own, _ []int) any { return own[int(runs.Add(1)/2)%len(own)] })},
		"several":  {p: several, solution: anyValue},
		"tied":     {p: tied, solution: staleLargest},
		"queries":  {p: queries, solution: staleLargest},
		"blank lines": {p: byLines, solution: eachCase(func(k int, own, _ []int) any {
			return fmt.Sprint(strings.Repeat("\n", min(k-1, 1)), own[0])
		})},
		"a total": {solution: func(n []int) judge.Result { return printed(len(n)) }},
		"reals": {solution: eachCase(func(_ int, own, soFar []int) any {
			return fmt.Sprintf("%.12f", float64(own[0])+float64(len(soFar))*1e-10)
		})},
		"in any order": {solution: eachCase(func(k int, own, _ []int) any {
			return fmt.Sprint(own[0]*(k%2), own[0]*(1-k%2))
		})},
	} {
		if c.p == nil {
			c.p = withOnlyAFormat(t, casesFormat)
		}
		report := judgedOwn(t, c.p, c.solution, withSource(c.code+" "))
		if report.Verdict() != judge.Unchecked {
			t.Errorf("%s: %+v %+v", name, report.Failure, report.Undecided)
		}
		if name == "seeded" && report.Agreed.CasesAlone > 0 {
			t.Error("an excused difference was told as agreement")
		}
	}
}

func TestRowsThatMayNotBeCasesAreNotBlamed(t *testing.T) {
	soFar := program(func(n []int) (result judge.Result) {
		for end := 2; end <= len(n); end++ {
			result.Output = fmt.Appendln(result.Output, total(n[:end]))
		}
		return result
	})
	for name, want := range map[string]judge.Verdict{
		"contestants": judge.Unchecked, "T": judge.Unconfirmed,
		"tests": judge.WrongAnswer, "numCases": judge.WrongAnswer,
	} {
		p := withOnlyAFormat(t, fmt.Sprintf("%s\nrepeat %[1]s\n  x\n1 <= %[1]s <= 20\n1 <= x <= 100", name))
		if report := judgedOwn(t, p, soFar, withSource("code")); report.Verdict() != want {
			t.Errorf("%s: %s", name, report.Verdict())
		}
	}
}

func TestASampleOfOneCaseDoesNotShowThatAnswersAreUnique(t *testing.T) {
	p := withOnlyAFormat(t, casesFormat)
	p.Tests = []problem.Test{{Name: "1", Input: []byte("1\n1\n5\n"), Answer: []byte("1 2\n")}}
	anyTwo := eachCase(func(k int, _, _ []int) any { return fmt.Sprint(10*k-9, 10*k-8) })
	if report := judgedOwn(t, p, anyTwo, withSource("code")); report.Verdict() != judge.Unconfirmed {
		t.Error(report.Verdict())
	}
}

func TestAProgramThatAgreesWithItselfIsUnchecked(t *testing.T) {
	report := judgedOwn(t, withOnlyAFormat(t, casesFormat), ownLargest, withSource("code"))
	s := report.Undecided.Shortage
	if report.Verdict() != judge.Unchecked || s.Tests != 108 || s.Agreed.CasesAlone < 20 {
		t.Errorf("%+v", s)
	}
}

// withTwins has functions stand in for the other builds, and counts those that are made.
func withTwins(t *testing.T, code string, twins map[judge.TwinKind]program, built *atomic.Int64) func(*Options) {
	return func(o *Options) {
		withSource(code)(o)
		o.HasChecks = true
		o.Rebuild = func(twin judge.Twin) (judge.Runner, error) {
			built.Add(1)
			if twins[twin.Kind] == nil {
				return nil, nil
			}
			return twins[twin.Kind].runner(t, nil), nil
		}
	}
}

func total(n []int) (sum int) {
	for _, value := range n[1:] {
		sum += value
	}
	return sum
}

func TestWiderIntegersMustGiveTheSame(t *testing.T) {
	wide := program(func(n []int) judge.Result { return printed(total(n)) })
	narrow := program(func(n []int) judge.Result { return printed(int32(total(n))) })
	slow, wrapping := wide.unless(longerThan(2), timedOut), narrow.unless(longerThan(50), timedOut)
	unsigned := wide.unless(longerThan(2000), printed(5<<60))
	watched := narrow.unless(func(n []int) bool { return total(n) >= 1<<31 },
		judge.Result{Errors: []byte("upsolve: line 2 narrows 2147483648\n")})
	for name, c := range map[string]struct {
		line      string
		wide      program
		reference program
		want      judge.Verdict
	}{
		"a count":           {line: "s += x;", wide: wide, want: judge.WrongAnswer},
		"a slow reference":  {line: "s += x;", wide: wide, reference: slow, want: judge.WrongAnswer},
		"a hash by name":    {line: "hash += x;", wide: wide, want: judge.Unchecked},
		"a hash by growth":  {line: "s += x;", wide: wide.unless(longerThan(2000), crashed), want: judge.Unchecked},
		"an unsigned hash":  {line: "s += x;", wide: unsigned, want: judge.Unchecked},
		"a short hash":      {line: "s = s * 31LL + x;", wide: wide, want: judge.Unconfirmed},
		"a meant remainder": {line: "s += x;", wide: wide, reference: wrapping, want: judge.Passed},
	} {
		p := withOnlyAFormat(t, arrayFormat)
		if c.reference != nil {
			p = ownProblem(t, arrayFormat, c.reference)
		}
		twins := map[judge.TwinKind]program{judge.WideTwin: c.wide, judge.WatchedTwin: watched}
		report := judgedOwn(t, p, narrow, withTwins(t, "int s = 0;\n"+c.line, twins, new(atomic.Int64)))
		if report.Verdict() != c.want {
			t.Errorf("%s: %s", name, report.Verdict())
		}
		if f := report.Failure; f != nil && (f.Line != 2 || f.Values != 4 || f.Disagreement.Value != "2147483648") {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestAWiderInfinityIsNotBlamed(t *testing.T) {
	isLarge := func(n []int) bool { return n[1] > 1_000_000 }
	twins := map[judge.TwinKind]program{judge.WideTwin: program(largest).unless(isLarge, printed(0x3f3f3f3f3f3f3f3f))}
	for code, want := range map[string]judge.Verdict{
		"int d[9]; memset(d, 0x3f, sizeof d);": judge.Unchecked,
		"int d[9]; memset(d, 0, sizeof d);":    judge.Unconfirmed,
	} {
		report := judgedOwn(t, withOnlyAFormat(t, arrayFormat), largest, withTwins(t, code, twins, new(atomic.Int64)))
		if report.Verdict() != want {
			t.Errorf("%s: %s", code, report.Verdict())
		}
	}
}

func TestAWithdrawnDisputeHidesNoLargeTest(t *testing.T) {
	var hugeRuns atomic.Int64
	isHuge := longerThan(20_000)
	narrow := program(largest).unless(func(n []int) bool { return isHuge(n) && slices.Max(n[1:]) == 1 }, crashed)
	// As a hash does, it overflows 64 bits too; but only after the two runs that make a dispute.
	wide := program(largest).unless(isHuge, printed(1<<32+1_000_000_000)).
		unless(func(n []int) bool { return isHuge(n) && hugeRuns.Add(1) > 2 }, crashed)
	options := withTwins(t, "int s;", map[judge.TwinKind]program{judge.WideTwin: wide}, new(atomic.Int64))
	report := judgedOwn(t, withOnlyAFormat(t, keysFormat), narrow, options)
	if report.Verdict() != judge.Crash {
		t.Error(report.Verdict())
	}
}

func TestNoTwinIsBuiltWhereAllTestsHaveAnswers(t *testing.T) {
	var built atomic.Int64
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), largest, withTwins(t, "int main() {}", nil, &built))
	if report.Verdict() != judge.Passed || built.Load() > 0 {
		t.Error(report.Verdict(), built.Load())
	}
}

func TestTheCheckedBuildMustGiveTheSame(t *testing.T) {
	other := program(func(n []int) judge.Result { return printed(-slices.Max(n[1:])) })
	for name, c := range map[string]struct {
		p      *problem.Problem
		zeroed program
		want   judge.Verdict
	}{
		"memory":                  {withOnlyAFormat(t, arrayFormat), largest, judge.Faulty},
		"memory, with answers":    {ownProblem(t, arrayFormat, largest), largest, judge.Faulty},
		"optimisation":            {withOnlyAFormat(t, arrayFormat), other, judge.Unconfirmed},
		"optimisation, and right": {ownProblem(t, arrayFormat, largest), other, judge.Passed},
	} {
		options := Defaults()
		withTwins(t, "code", map[judge.TwinKind]program{judge.ZeroedTwin: c.zeroed}, new(atomic.Int64))(&options)
		report, err := Run(c.p, func(call judge.Call) (judge.Result, error) {
			if call.Mode == judge.Checked {
				return other.runner(t, nil)(call)
			}
			return program(largest).runner(t, nil)(call)
		}, options)
		if err != nil || report.Verdict() != c.want {
			t.Errorf("%s: %s, %v", name, report.Verdict(), err)
		}
		if f := report.Failure; f != nil && (string(f.Input) != "1\n1\n" || string(f.Disagreement.Output) != "-1\n") {
			t.Errorf("%s: %+v", name, f)
		}
	}
}

func TestADisputeIsWithdrawnWhenTheProgramProvesRandom(t *testing.T) {
	var isShrinking atomic.Bool
	var runs atomic.Int64
	late := program(func(n []int) judge.Result {
		result := staleLargest(n)
		if isShrinking.Load() {
			result.Output = fmt.Append(result.Output, strings.Repeat(" ", int(runs.Add(1)%7)))
		}
		return result
	})
	report := judgedOwn(t, withOnlyAFormat(t, casesFormat), late, withSource("code"), func(o *Options) {
		o.Progress = func(p judge.Progress) { isShrinking.CompareAndSwap(false, p.Stage == judge.Shrinking) }
		o.Found = func(*judge.Failure, bool) { t.Error("it was told of as a failure") }
	})
	if !isShrinking.Load() || report.Verdict() != judge.Unchecked {
		t.Error(isShrinking.Load(), report.Verdict())
	}
}
