// Package search looks for the smallest input on which a program fails. It knows the program only
// as a function, so the command line and the browser share it.
package search

import (
	"math"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/solver"
)

// Options adjust the judging.
type Options struct {
	Runs         int // how many small random tests; there are two large ones for every 25
	Seed         uint32
	HasChecks    bool   // the runner has the mode Checked
	MemoryLimit  int64  // in bytes; the problem's if 0
	First        []byte // an input to try before all others, such as the last that failed
	ShrinkBudget time.Duration
	Progress     func(judge.Progress)
	// Found is told of the first failure at once, and again when it is shrunk and won't change.
	Found func(f *judge.Failure, isFinal bool)
	Now   func() time.Time
}

// Defaults returns the options that users get.
func Defaults() Options {
	return Options{Runs: 300, Seed: 1, ShrinkBudget: 20 * time.Second, Progress: func(judge.Progress) {}, Found: func(*judge.Failure, bool) {}, Now: time.Now}
}

const (
	// After this many time-outs, a test as large as one of them runs only if points depend on it.
	maxTimeOuts = 3
	// After this many runs that couldn't be timed, the rest would only take long to say the same.
	maxBusyRuns = 2
	// Up to here a failure is near enough to shrink, without looking for a smaller one at random.
	smallInput = 50
	// A test with more values waits until the small ones are done.
	largeInput = 2000
)

type judging struct {
	Options
	trier
	report judge.Report
	score  score

	wrong    []*trial // the failures that can be shrunk, and haven't been looked at
	slow     *trial   // the smallest time-out
	timeOuts int
	busyRuns int
}

// Run judges a program: the small tests, fixed and random, and then the large ones. What fails is shrunk.
func Run(p *solver.Problem, runner judge.Runner, options Options) (judge.Report, error) {
	j := judging{Options: options, trier: newTrier(p, runner, &options), score: newScore(p.Subtasks)}
	if in, isValid := readValid(p, j.First); isValid {
		j.runTest(in, judge.Given, solver.Test{})
	}
	large := j.runFixedTests(p.FixedTests(), largeInput)
	if size(j.slow) > smallInput && !slices.ContainsFunc(j.wrong, func(t *trial) bool { return t.Values <= smallInput }) {
		j.runRandomTests()
	}
	j.settle()
	j.runFixedTests(large, math.MaxInt)
	if !j.hasFailed() && j.report.Undecided == nil {
		j.runLargeTests()
	}
	j.settle()
	j.reportTimeOut()
	j.report.Subtasks, j.report.HasChecks, j.report.Unchecked = j.score.results(), j.HasChecks, j.unchecked
	return j.report, j.err
}

// RunOnce runs a program on one text. If that is a valid input within the judge's bounds, the
// program gets it in the judge's layout, and isJudged is true. Otherwise it only says how the run ended.
func RunOnce(p *solver.Problem, runner judge.Runner, options Options, text []byte) (f judge.Failure, isJudged bool, err error) {
	t := newTrier(p, runner, &options)
	in, isValid := readValid(p, text)
	if isValid {
		f = t.try(in).Failure
	} else {
		f = judge.Failure{Input: text, Result: t.run(text, judge.Timed)}
		t.holdToMemoryLimit(&f)
	}
	t.recoverOutput(&f)
	f.Source = judge.Given
	return f, isValid, t.err
}

func readValid(p *solver.Problem, text []byte) (solver.Input, bool) {
	var run solver.Run
	isValid := run.Read(p, text) == nil && p.Validate(p.Format.Append(nil, &run.Input)) == nil
	return run.Input, isValid
}

func size(t *trial) int {
	if t == nil {
		return math.MaxInt
	}
	return t.Values
}

func (j *judging) hasFailed() bool {
	return j.report.Failure != nil || len(j.wrong) > 0 || j.slow != nil
}

func (j *judging) mayGoOn() bool { return j.err == nil && j.busyRuns < maxBusyRuns }

// runFixedTests stops at the first test with more values than most, and returns the tests from there on.
func (j *judging) runFixedTests(tests []solver.Test, most int) (rest []solver.Test) {
	total := len(j.report.Tests) + len(tests)
	for i, test := range tests {
		in := j.problem.TestInput(test)
		if len(in.Values) > most {
			return tests[i:]
		}
		row := judge.TestResult{Name: test.Name, Verdict: judge.Skipped}
		switch {
		case !j.mayGoOn():
			j.score.record(&in, judge.TooBusy)
		case j.timeOuts < maxTimeOuts || len(in.Values) < size(j.slow) || j.score.dependsOn(&in):
			t := j.runTest(in, judge.Fixed, test)
			row.Verdict, row.Time, row.Memory = t.Verdict, t.Time, t.Memory
		}
		if j.err != nil {
			return nil
		}
		j.report.Tests = append(j.report.Tests, row)
		j.Progress(judge.Progress{Stage: judge.FixedTests, Done: len(j.report.Tests), Total: total, Test: row})
	}
	return nil
}

func (j *judging) runRandomTests() {
	random := solver.NewRandom(j.Seed)
	for i := 0; i < j.Runs && j.mayGoOn(); i++ {
		in, recipe := randomTest(j.problem, random, i, j.Runs)
		t := j.runTest(in, judge.Random, solver.Test{Recipe: recipe})
		j.report.RandomTests++
		j.Progress(judge.Progress{Stage: judge.RandomTests, Done: i + 1, Total: j.Runs})
		if t.Verdict.IsFailure() {
			return
		}
	}
}

func (j *judging) runLargeTests() {
	total := j.Runs * 2 / 25
	for in := range largeInputs(&j.problem.Format, j.Seed, total) {
		if j.hasFailed() || !j.mayGoOn() {
			return
		}
		j.runTest(in, judge.LargeRandom, solver.Test{})
		j.report.LargeTests++
		j.Progress(judge.Progress{Stage: judge.LargeTests, Done: j.report.LargeTests, Total: total})
	}
}

// runTest gives the first time-out a second chance, since a cold start or a busy machine can cause one.
func (j *judging) runTest(in solver.Input, source judge.Source, test solver.Test) *trial {
	try := func() *trial {
		t := j.try(in)
		t.Source, t.Test, t.Recipe = source, test.Name, test.Recipe
		return t
	}
	t := try()
	if t.Verdict == judge.TimeOut && j.timeOuts == 0 {
		j.timeOuts++
		first := t
		t = try()
		first.IsFlaky = t.Verdict != judge.TimeOut
		if first.IsFlaky {
			j.report.TooSlow = &first.Failure
		}
	}
	if t.Verdict.IsFailure() && !j.hasFailed() {
		j.Found(&t.Failure, false)
	}
	j.record(t)
	return t
}

func (j *judging) record(t *trial) {
	j.score.record(&t.in, t.Verdict)
	j.report.PeakMemory = max(j.report.PeakMemory, t.Memory)
	if t.Verdict == judge.TooBusy {
		j.busyRuns++
	}
	switch {
	case t.Verdict.IsUndecided() && j.report.Undecided == nil:
		j.report.Undecided = &t.Failure
	case t.Verdict == judge.TimeOut:
		j.timeOuts++
		if t.Values < size(j.slow) {
			j.slow = t
		}
	case t.Verdict.IsFailure():
		j.wrong = append(j.wrong, t)
	}
}

// settle makes a finding of the failures so far, unless there is one already that repeats.
func (j *judging) settle() {
	earlier := j.report.Failure
	if len(j.wrong) > 0 && (earlier == nil || earlier.IsFlaky) {
		failure := j.pinDown()
		if earlier == nil || !failure.IsFlaky {
			j.report.Failure = failure
			j.Found(failure, !failure.IsFlaky)
		}
	}
	j.wrong = nil
}

func (j *judging) reportTimeOut() {
	switch {
	case j.slow == nil:
	case j.report.Failure != nil:
		j.report.TooSlow = &j.slow.Failure
	default:
		j.recoverOutput(&j.slow.Failure)
		j.report.Failure, j.report.TooSlow = &j.slow.Failure, nil
	}
}

// pinDown shrinks the simplest failure that repeats: shrinking one that doesn't would only follow chance.
func (j *judging) pinDown() *judge.Failure {
	slices.SortFunc(j.wrong, func(a, b *trial) int { return compare(&a.in, &b.in) })
	i := slices.IndexFunc(j.wrong, j.repeats)
	if i < 0 {
		j.wrong[0].IsFlaky = true
		return &j.wrong[0].Failure
	}
	found := j.wrong[i]
	smallest, outOfTime := j.shrink(found)
	isShrunk := smallest != found
	isFlaky := isShrunk && !j.repeats(smallest)
	smallest = j.completed(smallest)
	if smallest == nil {
		smallest, isShrunk, isFlaky = found, false, false
	}
	failure := smallest.Failure
	failure.Source, failure.Test, failure.Recipe, failure.TestValues = found.Source, found.Test, found.Recipe, found.Values
	failure.IsShrunk, failure.OutOfTime, failure.IsFlaky = isShrunk, outOfTime, isFlaky
	j.score.record(&smallest.in, smallest.Verdict)
	return &failure
}

func (j *judging) repeats(t *trial) bool {
	for range 3 {
		if j.tryLike(t, t.in) == nil {
			return false
		}
	}
	return true
}
