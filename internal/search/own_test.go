package search

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/testset"
)

const arrayFormat = "n\na[n]\n1 <= n <= 3000\n1 <= a <= 10^9"

var (
	crashed  = judge.Result{Verdict: judge.Crash, ExitStatus: 1, HasTrace: true}
	refusal  = judge.Result{Verdict: judge.Crash, FailedAssertion: true}
	timedOut = judge.Result{Verdict: judge.TimeOut}
)

// program gets an input's numbers.
type program func(n []int) judge.Result

func printed(answer any) judge.Result {
	return judge.Result{Output: fmt.Appendln(nil, answer), Time: time.Millisecond}
}

func largest(n []int) judge.Result { return printed(slices.Max(n[1:])) }

// unless gives a result in place of the program's own.
func (p program) unless(holds func(n []int) bool, result judge.Result) program {
	return func(n []int) judge.Result {
		if holds(n) {
			return result
		}
		return p(n)
	}
}

func longerThan(length int) func([]int) bool { return func(n []int) bool { return n[0] > length } }

// runner fails the test if the program is ever given an input that the format refuses.
func (p program) runner(t *testing.T, f *model.Format) judge.Runner {
	return func(call judge.Call) (judge.Result, error) {
		if f != nil && read.Validate(f, call.Input) != nil {
			t.Errorf("a program was run on %.100q", call.Input)
		}
		var numbers []int
		for word := range strings.FieldsSeq(string(call.Input)) {
			number, _ := strconv.Atoi(word)
			numbers = append(numbers, number)
		}
		return p(numbers), nil
	}
}

func ownProblem(t *testing.T, text string, reference program) *problem.Problem {
	t.Helper()
	var parts problem.Parts
	parts.FormatFile.Content, parts.Time, parts.Memory = []byte(text), time.Second, 256<<20
	p, err := problem.New(parts, nil)
	if err != nil {
		t.Fatal(err)
	}
	p.Reference.Run = reference.runner(t, p.Format)
	return p
}

func judgedOwn(t *testing.T, p *problem.Problem, solution program, adjust ...func(*Options)) judge.Report {
	t.Helper()
	options := Defaults()
	options.Runs, options.Workers = 600, 3
	for _, change := range adjust {
		change(&options)
	}
	report, err := Run(p, solution.runner(t, p.Format), options)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestARightSolutionOfAnOwnProblem(t *testing.T) {
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), largest)
	if report.Verdict() != judge.Passed || report.RandomTests != 600 || report.LargeTests != 48 || report.Uncompared > 0 || report.ComparedValues != 3001 || report.IsExhaustive {
		t.Errorf("%+v", report)
	}
}

func TestASeedGivesTheSameTestsOnAnyNumberOfCores(t *testing.T) {
	inputs := func(seed uint32, workers int) (seen []string) {
		var mutex sync.Mutex
		judgedOwn(t, ownProblem(t, arrayFormat, largest), func(n []int) judge.Result {
			mutex.Lock()
			defer mutex.Unlock()
			seen = append(seen, fmt.Sprint(n))
			return largest(n)
		}, func(o *Options) { o.Seed, o.Workers = seed, workers })
		return slices.Sorted(slices.Values(seen))
	}
	if first := inputs(5, 1); !slices.Equal(first, inputs(5, 8)) || slices.Equal(first, inputs(6, 1)) {
		t.Error("the seed doesn't decide")
	}
}

func TestASmallSpaceIsExhausted(t *testing.T) {
	p := ownProblem(t, "a b\n1 <= a < b <= 30", largest)
	if report := judgedOwn(t, p, largest, func(o *Options) { o.Runs = Unlimited }); !report.IsExhaustive || report.RandomTests != 30*29/2 || report.LargeTests != 0 {
		t.Errorf("%+v", report)
	}
	if report := judgedOwn(t, p, largest, func(o *Options) { o.Runs = 100 }); report.IsExhaustive {
		t.Errorf("%+v", report)
	}
}

func TestTheBudgetEndsTheSearch(t *testing.T) {
	var runs atomic.Int64
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), func(n []int) judge.Result { runs.Add(1); return largest(n) }, func(o *Options) {
		o.Runs, o.Budget, o.Workers = Unlimited, 20*time.Second, 1
		o.Now = func() time.Time { return time.Time{}.Add(time.Duration(runs.Load()) * 100 * time.Millisecond) }
	})
	if runs.Load() != 200 || report.LargeTests != 24 || report.RandomTests != 176 {
		t.Errorf("%d runs, %+v", runs.Load(), report)
	}
}

func TestASlowReferenceLowersTheSize(t *testing.T) {
	var timeOuts atomic.Int64
	brute := func(n []int) judge.Result {
		if n[0] > 8 {
			timeOuts.Add(1)
			return timedOut
		}
		return largest(n)
	}
	// With more workers, the count would depend on how many tests are under way at each time-out.
	report := judgedOwn(t, ownProblem(t, arrayFormat, brute), largest, func(o *Options) { o.Workers = 1 })
	if report.Verdict() != judge.Passed || report.Compared != "n ≤ 8, a ≤ 1000000000" || report.LargeTests != 48 || report.Uncompared < 48 || timeOuts.Load() > 15 {
		t.Errorf("%d time-outs, %+v", timeOuts.Load(), report)
	}
	for _, result := range []judge.Result{crashed, timedOut} {
		wrong := program(largest).unless(longerThan(2500), result)
		f := judgedOwn(t, ownProblem(t, arrayFormat, brute), wrong, oneWorker).Failure
		if f == nil || f.Verdict != result.Verdict || !f.HasNoAnswer || f.Source != judge.LargeRandom || result.Verdict == judge.Crash && f.Values != 2502 {
			t.Errorf("%+.40v", f)
		}
	}
}

func TestANameThatWasBlamedByMistakeGetsItsRangeBack(t *testing.T) {
	second := program(func(n []int) judge.Result { return printed(n[1]) })
	p := ownProblem(t, "n x\n1 <= n, x <= 10^18", second.unless(longerThan(1e7), timedOut))
	f := judgedOwn(t, p, second.unless(func(n []int) bool { return n[0] > 50 && n[0]%7 == 3 && n[1] > 1<<53 }, printed(0))).Failure
	if f == nil || f.Verdict != judge.WrongAnswer {
		t.Errorf("%+v", f)
	}
}

func TestARefusedInputIsSkipped(t *testing.T) {
	isOdd := func(n []int) bool { return n[0] == 1 || n[0] == 3 }
	p := ownProblem(t, arrayFormat, program(largest).unless(isOdd, refusal))
	if report := judgedOwn(t, p, program(largest).unless(isOdd, crashed)); report.Verdict() != judge.Passed || report.Refused == 0 || report.RandomTests != 600 {
		t.Errorf("%+v", report)
	}
	if f := judgedOwn(t, p, program(largest).unless(longerThan(2), crashed)).Failure; string(f.Input) != "4\n1 1 1 1\n" {
		t.Errorf("%+v", f)
	}
}

func TestAFailureThatTheReferenceMightRefuseIsNoVerdict(t *testing.T) {
	reference := program(largest).unless(func(n []int) bool { return n[0] == 3 }, refusal).unless(longerThan(20), timedOut)
	report := judgedOwn(t, ownProblem(t, arrayFormat, reference), program(largest).unless(longerThan(2500), timedOut))
	if report.Verdict() != judge.Unconfirmed || report.Failure != nil {
		t.Errorf("%+.40v", report)
	}
}

func TestABrokenProblemIsNeverTheSolutionsFailure(t *testing.T) {
	always := func(result judge.Result) judge.Runner {
		return func(judge.Call) (judge.Result, error) { return result, nil }
	}
	sample := func(input, answer string) []problem.Test {
		return []problem.Test{{Name: "sample", Input: []byte(input), Answer: []byte(answer)}}
	}
	var calls atomic.Int64
	for kind, spoil := range map[judge.BreakageKind]func(p *problem.Problem){
		judge.InvalidTest:        func(p *problem.Problem) { p.Tests = sample("1\n0\n", "0") },
		judge.ReferenceFailsTest: func(p *problem.Problem) { p.Tests = sample("1\n5\n", "6") },
		judge.ReferenceRefusesTest: func(p *problem.Problem) {
			p.Tests, p.Reference.Run = sample("1\n5\n", "5"), always(refusal)
		},
		judge.ReferenceBroke: func(p *problem.Problem) {
			p.Reference.Run = program(largest).unless(longerThan(2), crashed).runner(t, nil)
		},
		judge.ReferenceRefusesMost: func(p *problem.Problem) {
			p.Reference.Run = program(largest).unless(longerThan(1), refusal).runner(t, nil)
		},
		judge.ReferenceSilent:  func(p *problem.Problem) { p.Reference.Run = always(printed("")) },
		judge.ReferenceTooSlow: func(p *problem.Problem) { p.Reference.Run = always(timedOut) },
		judge.ReferenceUnsteady: func(p *problem.Problem) {
			p.Reference.Run = func(judge.Call) (judge.Result, error) { return printed(-calls.Add(1)), nil }
		},
		judge.CheckerBroke: func(p *problem.Problem) { p.Checker.Run = always(crashed) },
		judge.CheckerRefusesAnswer: func(p *problem.Problem) {
			p.Checker.Run = always(judge.Result{Verdict: judge.Crash, ExitStatus: 1})
		},
		judge.GeneratorBroke:   func(p *problem.Problem) { p.Generator.Run = always(crashed) },
		judge.GeneratorInvalid: func(p *problem.Problem) { p.Generator.Run = always(printed("2\n1")) },
		judge.NoInput: func(p *problem.Problem) {
			p.Format = ownProblem(t, "a b\n2 <= a, b <= 10^9\na*b = 1000000007", largest).Format
		},
	} {
		p := ownProblem(t, arrayFormat, largest)
		spoil(p)
		if report := judgedOwn(t, p, largest); report.Broken == nil || report.Broken.Kind != kind || report.Failure != nil || !report.Verdict().IsUndecided() {
			t.Errorf("%s: %+v, %+v", kind, report.Broken, report.Failure)
		}
	}
}

func TestAReferenceThatOverflowsIsNotBelieved(t *testing.T) {
	isHuge := func(n []int) bool { return n[1] > 1000 }
	p := ownProblem(t, arrayFormat, program(largest).unless(isHuge, printed(-1)))
	fault := judge.Result{Verdict: judge.Faulty, Line: 4}
	builds := map[judge.Mode]judge.Runner{
		judge.Timed:   p.Reference.Run,
		judge.Checked: program(largest).unless(isHuge, fault).runner(t, p.Format),
	}
	p.Reference.Language = language.OfFile("reference.cpp")
	p.Reference.Run = func(call judge.Call) (judge.Result, error) { return builds[call.Mode](call) }
	if b := judgedOwn(t, p, largest).Broken; b == nil || b.Run.Line != 4 || string(b.Input) != "1\n1001\n" {
		t.Errorf("%+v", b)
	}
}

func TestAFixedOrAGeneratedTestIsShrunk(t *testing.T) {
	const special = "4\n5 123456789 7 8"
	wrong := program(largest).unless(func(n []int) bool { return slices.Contains(n, 123456789) }, printed(0))
	withSample, withGenerator := ownProblem(t, arrayFormat, largest), ownProblem(t, arrayFormat, largest)
	withSample.Tests = []problem.Test{{Name: "sample", Input: []byte(special + " \r\n")}}
	withGenerator.Generator.Run = func(judge.Call) (judge.Result, error) { return printed(special), nil }
	for source, p := range map[judge.Source]*problem.Problem{judge.Fixed: withSample, judge.Generated: withGenerator} {
		if f := judgedOwn(t, p, wrong).Failure; f == nil || f.Source != source || string(f.Input) != "1\n123456789\n" || f.TestValues != 5 {
			t.Errorf("%+v", f)
		}
	}
	withGenerator.Format = nil
	if f := judgedOwn(t, withGenerator, wrong).Failure; f == nil || f.IsShrunk || string(f.Input) != special+"\n" {
		t.Errorf("%+v", f)
	}
	if report := judgedOwn(t, withGenerator, largest); report.RandomTests != 1 {
		t.Errorf("a generator of one test gave %d", report.RandomTests)
	}
}

func TestAWrongAnswerIsSoughtAfterATimeOut(t *testing.T) {
	hangs := program(largest).unless(func(n []int) bool { return n[1] > 1e6 }, timedOut)
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), hangs.unless(func(n []int) bool { return n[0] == 7 && n[1] <= 1e6 }, printed(0)))
	if report.Verdict() != judge.WrongAnswer || report.TooSlow == nil {
		t.Errorf("%+v", report)
	}
	if f := judgedOwn(t, ownProblem(t, arrayFormat, largest), hangs).Failure; f.Verdict != judge.TimeOut || string(f.Input) != "1\n1000001\n" {
		t.Errorf("%+v", f)
	}
}

func TestWhatOnlyAWarmRunFailsIsNoFailure(t *testing.T) {
	p := ownProblem(t, arrayFormat, largest)
	right := program(largest).runner(t, p.Format)
	options := Defaults()
	options.Runs = 30
	warmRuns := 0
	report, _ := Run(p, func(call judge.Call) (judge.Result, error) {
		if call.MayBeWarm {
			warmRuns++
			return judge.Result{Verdict: judge.Crash, WasWarm: true}, nil
		}
		return right(call)
	}, options)
	if report.Verdict() != judge.Passed || warmRuns != 2 {
		t.Errorf("%+v, after %d warm runs", report.Failure, warmRuns)
	}
}

func TestAWarmFailureThatIsNotRepeatedWarmBlamesNoOne(t *testing.T) {
	p, isFirst := ownProblem(t, arrayFormat, largest), true
	right := program(largest).runner(t, p.Format)
	report, err := Run(p, func(call judge.Call) (judge.Result, error) {
		if call.MayBeWarm && isFirst { // and then the runner falls back on cold runs
			isFirst = false
			return judge.Result{Verdict: judge.Crash, WasWarm: true}, nil
		}
		return right(call)
	}, Defaults())
	if err != nil || report.Verdict() != judge.Passed {
		t.Errorf("%s, %v", report.Verdict(), err)
	}
}

func TestAWarmRunThatFailsByChanceIsReported(t *testing.T) {
	p, runs := ownProblem(t, arrayFormat, largest), 0
	right := program(largest).runner(t, p.Format)
	report, err := Run(p, func(call judge.Call) (judge.Result, error) {
		result, err := right(call)
		runs++
		if runs == 20 {
			result = printed(0)
		}
		result.WasWarm = call.MayBeWarm
		return result, err
	}, Defaults())
	if err != nil || report.Verdict() != judge.WrongAnswer || !report.Failure.IsFlaky {
		t.Errorf("%s, %v", report.Verdict(), err)
	}
}

func TestInputsNearARareAnswerAreTried(t *testing.T) {
	// Only the sample is a "Yes", and the mistake is one step away from it.
	key := []int{4, 31415, 92653, 58979, 32384}
	distance := func(n []int) (sum int) {
		for i := range key {
			sum += max(n[i%len(n)]-key[i], key[i]-n[i%len(n)])
		}
		return sum
	}
	p := ownProblem(t, arrayFormat, func(n []int) judge.Result { return printed(distance(n) == 0) })
	p.Tests = []problem.Test{{Name: "sample", Input: []byte("4\n31415 92653 58979 32384\n")}}
	if report := judgedOwn(t, p, func(n []int) judge.Result { return printed(distance(n) <= 1) }); report.Verdict() != judge.WrongAnswer {
		t.Errorf("%+v", report)
	}
}

func TestABruteForceWhoseCountWrapsRoundIsNotBelieved(t *testing.T) {
	slow := program(largest).unless(func(n []int) bool { return n[0] > 29 && slices.Min(n[1:]) < slices.Max(n[1:]) }, timedOut)
	for name, wrapped := range map[string]judge.Result{"answers": printed(0), "crashes": crashed} {
		p := ownProblem(t, arrayFormat, slow.unless(longerThan(30), wrapped))
		p.Tests = []problem.Test{{Name: "long", Input: []byte("40\n" + strings.Repeat("7 ", 40)), Answer: []byte("7")}}
		if report := judgedOwn(t, p, largest); report.Verdict() != judge.Passed || report.LargeTests != 48 {
			t.Errorf("%s: %+.40v", name, report)
		}
		p = ownProblem(t, arrayFormat, slow.unless(longerThan(29), timedOut).unless(longerThan(30), wrapped))
		if f := judgedOwn(t, p, program(largest).unless(longerThan(2500), crashed)).Failure; f == nil || !f.HasNoAnswer || f.Values != 2502 {
			t.Errorf("%s: %+.40v", name, f)
		}
		tests, isCutShort, err := testset.Of(ownProblem(t, arrayFormat, slow.unless(longerThan(30), wrapped)))
		if err != nil || !isCutShort || slices.ContainsFunc(tests, func(test problem.Test) bool { return string(test.Answer) == "0\n" }) {
			t.Errorf("%s: %d tests, %v", name, len(tests), err)
		}
	}
}

func TestCopiesThatSpoilEachOthersFilesRunOneAtATime(t *testing.T) {
	var running atomic.Int64
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), func(n []int) judge.Result {
		defer running.Add(-1)
		isAlone := running.Add(1) == 1
		if time.Sleep(200 * time.Microsecond); !isAlone {
			return printed(0)
		}
		return largest(n)
	}, func(o *Options) { o.SharesFolder, o.Runs = true, 100 })
	if report.Verdict() != judge.Passed || report.RandomTests != 100 {
		t.Errorf("%+.40v", report)
	}
}

func TestAnAnswerTooLongToKeepIsNoVerdict(t *testing.T) {
	floods := program(largest).unless(longerThan(2500), judge.Result{Verdict: judge.OutputLimit})
	if report := judgedOwn(t, ownProblem(t, arrayFormat, floods), floods); report.Verdict() != judge.RuntimeLimit {
		t.Errorf("%+.40v", report)
	}
	if f := judgedOwn(t, ownProblem(t, arrayFormat, largest), floods).Failure; f == nil || f.Verdict != judge.OutputLimit || f.Values != 2502 {
		t.Errorf("%+.40v", f)
	}
}

func TestTheSearchGoesOnPastAFailureThatMightBeRefused(t *testing.T) {
	isHuge := func(n []int) bool { return n[1] > 1000 }
	reference := program(largest).unless(func(n []int) bool { return n[1] == 1000 }, refusal).unless(isHuge, timedOut)
	crashes := program(largest).unless(func(n []int) bool { return n[1] >= 1000 }, crashed)
	if report := judgedOwn(t, ownProblem(t, arrayFormat, reference), crashes); report.Verdict() != judge.Unconfirmed || report.RandomTests != 600 {
		t.Errorf("%+.40v", report)
	}
	wrong := crashes.unless(func(n []int) bool { return n[0] == 11 && n[1] < 1000 }, printed(0))
	// With more workers, the size limits would depend on which tests are under way at each time-out.
	report := judgedOwn(t, ownProblem(t, arrayFormat, reference), wrong, func(o *Options) { o.Workers = 1 })
	if report.Verdict() != judge.WrongAnswer {
		t.Errorf("%+.40v", report)
	}
}

func TestNoTestIsNoVerdict(t *testing.T) {
	if report := judgedOwn(t, ownProblem(t, arrayFormat, largest), largest, func(o *Options) { o.Runs = 0 }); report.Broken == nil || report.Broken.Kind != judge.NoTests {
		t.Errorf("%+v", report)
	}
	report := judgedOwn(t, ownProblem(t, arrayFormat, largest), largest, func(o *Options) { o.Budget = 1 })
	if report.RandomTests != leastCompared {
		t.Errorf("%+v", report)
	}
	if _, _, err := testset.Of(ownProblem(t, arrayFormat, func([]int) judge.Result { return refusal })); err == nil {
		t.Error("an empty set of tests")
	}
}

func TestFewInputsAreAllTriedThoughTheReferenceIsSlow(t *testing.T) {
	first := program(func(n []int) judge.Result { return printed(n[0]) })
	is := func(value int) func([]int) bool { return func(n []int) bool { return n[0] == value } }
	for verdict, solution := range map[judge.Verdict]program{judge.Passed: first, judge.Crash: first.unless(is(83), crashed), judge.WrongAnswer: first.unless(is(23), printed(0))} {
		p := ownProblem(t, "n\n1 <= n <= 100", first)
		p.Reference.Run = func(call judge.Call) (judge.Result, error) {
			return first.unless(longerThan(20+int(4*call.Time/p.Time)), timedOut).runner(t, p.Format)(call)
		}
		if report := judgedOwn(t, p, solution); report.Verdict() != verdict || verdict == judge.Passed && (!report.IsExhaustive || report.Uncompared != 72) {
			t.Errorf("%+.40v", report)
		}
	}
}

func TestAGeneratorMakesUpForAFormatThatAllowsTooMuch(t *testing.T) {
	p := ownProblem(t, arrayFormat, program(largest).unless(func(n []int) bool { return n[0] != 2 || n[1] != 777_777 }, refusal))
	p.Generator.Run = func(call judge.Call) (judge.Result, error) {
		seed, _ := strconv.Atoi(call.Args[0])
		return printed(fmt.Sprint("2\n777777 ", 1+seed%1e9)), nil
	}
	if report := judgedOwn(t, p, largest); report.Verdict() != judge.Passed || report.Refused > 400 {
		t.Errorf("%+v", report)
	}
}

func TestOneCaseOfFullSizeIsTriedHoweverShortTheBudget(t *testing.T) {
	first := program(func(n []int) judge.Result { return printed(n[0]) })
	p := ownProblem(t, "t\nrepeat t\n n\n a[n]\n1 <= t <= 100\n1 <= n\nsum(n) <= 3000\n1 <= a <= 10^9", first)
	quadratic := first.unless(func(n []int) bool { return n[1] == 3000 && len(slices.Compact(slices.Sorted(slices.Values(n)))) > 2900 }, timedOut)
	if report := judgedOwn(t, p, quadratic, func(o *Options) { o.Runs, o.Budget = Unlimited, 1 }); report.Verdict() != judge.TimeOut {
		t.Errorf("%+v", report)
	}
}

func TestRowsThatLookLikeEdgesMakeALongPath(t *testing.T) {
	distance := func(n []int) (farthest int) {
		reached := map[int]int{1: 0}
		for range min(n[1], 50) {
			for edge := range slices.Chunk(n[2:], 3) {
				if _, isKnown := reached[edge[1]]; !isKnown && (edge[0] == 1 || reached[edge[0]] > 0) {
					reached[edge[1]] = reached[edge[0]] + edge[2]
					farthest = max(farthest, reached[edge[1]])
				}
			}
		}
		return farthest
	}
	p := ownProblem(t, "n m\nrepeat m\n a b c\n2 <= n, m <= 10^5\n1 <= a, b <= n\n1 <= c <= 10^9", func(n []int) judge.Result { return printed(distance(n)) })
	report := judgedOwn(t, p, func(n []int) judge.Result { return printed(min(distance(n), 1e10)) }, func(o *Options) { o.Runs = 200 })
	if report.Failure == nil || report.Failure.Source != judge.Random || report.Failure.Values != 2+3*11 {
		t.Errorf("%+.20v", report)
	}
}

func TestAnEmptyAnswerMayBeRight(t *testing.T) {
	p := ownProblem(t, arrayFormat, program(largest).unless(func(n []int) bool { return n[0] == 1 }, printed("")))
	if report := judgedOwn(t, p, largest); report.Verdict() != judge.WrongAnswer {
		t.Errorf("%+v", report)
	}
}
