// Package judge looks for the smallest input on which a program fails. It knows the program only
// as a function, so the command line and the browser share it.
package judge

import (
	"math"
	"slices"
	"time"

	"upsolve/solver"
)

// Runner runs the program on one input. An error ends the judging.
type Runner func(input []byte) (Result, error)

// Options adjust the judging.
type Options struct {
	Runs         int // how many random tests
	Seed         uint32
	ShrinkBudget time.Duration
	Progress     func(Progress)
	Now          func() time.Time
}

// Defaults returns the options that users get.
func Defaults() Options {
	return Options{Runs: 300, Seed: 1, ShrinkBudget: 20 * time.Second, Progress: func(Progress) {}, Now: time.Now}
}

const (
	// After this many time-outs, a test as large as one of them runs only if points depend on it.
	maxTimeOuts = 3
	// Up to here a failure is near enough to shrink, without looking for a smaller one at random.
	smallInput = 50
)

type judging struct {
	Options
	problem   *solver.Problem
	runner    Runner
	reference solver.Run
	report    Report
	score     score
	err       error // the runner's; nothing runs after one

	wrong    []*trial // the failures that can be shrunk
	slow     *trial   // the smallest time-out
	timeOuts int
}

// trial is a run of the program, and the input it was run on.
type trial struct {
	Failure
	in solver.Input
}

// Run judges a program: the fixed tests, then random ones, then the shrinking of what failed.
func Run(p *solver.Problem, runner Runner, options Options) (Report, error) {
	j := judging{Options: options, problem: p, runner: runner, score: newScore(p.Subtasks)}
	j.runFixedTests()
	if size(j.slow) > smallInput && !slices.ContainsFunc(j.wrong, func(t *trial) bool { return t.Values <= smallInput }) {
		j.runRandomTests()
	}
	switch {
	case len(j.wrong) > 0:
		if j.report.Failure = j.pinDown(); j.slow != nil {
			j.report.TooSlow = &j.slow.Failure
		}
	case j.slow != nil:
		j.report.Failure, j.report.TooSlow = &j.slow.Failure, nil
	}
	j.report.Subtasks = j.score.results()
	return j.report, j.err
}

func size(t *trial) int {
	if t == nil {
		return math.MaxInt
	}
	return t.Values
}

func (j *judging) runFixedTests() {
	tests := j.problem.FixedTests()
	for i, test := range tests {
		in := j.problem.TestInput(test)
		row := TestResult{Name: test.Name, Verdict: Skipped}
		if j.timeOuts < maxTimeOuts || len(in.Values) < size(j.slow) || j.score.dependsOn(&in) {
			t := j.runTest(in, test)
			row.Verdict, row.Time = t.Verdict, t.Time
		}
		if j.err != nil {
			return
		}
		j.report.Tests = append(j.report.Tests, row)
		j.Progress(Progress{Stage: FixedTests, Done: i + 1, Total: len(tests), Test: row})
	}
}

func (j *judging) runRandomTests() {
	random := solver.NewRandom(j.Seed)
	for i := 0; i < j.Runs && j.err == nil; i++ {
		in, recipe := randomTest(j.problem, random, i, j.Runs)
		t := j.runTest(in, solver.Test{Recipe: recipe})
		j.report.RandomTests++
		j.Progress(Progress{Stage: RandomTests, Done: i + 1, Total: j.Runs})
		if t.Verdict.IsFailure() {
			return
		}
	}
}

// runTest gives the first time-out a second chance, since a cold start or a busy machine can cause one.
func (j *judging) runTest(in solver.Input, test solver.Test) *trial {
	t := j.try(in)
	t.Test, t.Recipe = test.Name, test.Recipe
	if first := t; first.Verdict == TimeOut && j.timeOuts == 0 {
		j.timeOuts++
		t = j.try(in)
		t.Test, t.Recipe = test.Name, test.Recipe
		if first.IsFlaky = t.Verdict != TimeOut; first.IsFlaky {
			j.report.TooSlow = &first.Failure
		}
	}
	j.record(t)
	return t
}

func (j *judging) record(t *trial) {
	j.score.record(&t.in, t.Verdict)
	switch {
	case t.Verdict == RuntimeLimit && j.report.Limit == nil:
		j.report.Limit = &t.Failure
	case t.Verdict == TimeOut:
		if j.timeOuts++; t.Values < size(j.slow) {
			j.slow = t
		}
	case t.Verdict.IsFailure():
		j.wrong = append(j.wrong, t)
	}
}

func (j *judging) try(in solver.Input) *trial {
	t := &trial{in: in}
	t.Input, t.Values, t.TestValues = j.problem.Format.Append(nil, &in), len(in.Values), len(in.Values)
	if j.err == nil {
		t.Result, j.err = j.runner(t.Input)
	}
	if j.err != nil {
		t.Verdict = Skipped
		return t
	}
	j.reference.Input = in
	j.reference.Solve(j.problem.Methods[0])
	if t.Verdict == "" {
		t.Check = j.reference.Check(j.problem, t.Output)
		t.Verdict = Verdict(t.Check.Outcome)
	}
	if t.Verdict != Passed {
		j.reference.Write()
		t.Answer = slices.Clone(j.reference.Output)
	}
	return t
}

// pinDown shrinks the simplest failure that repeats: shrinking one that doesn't would only follow chance.
func (j *judging) pinDown() *Failure {
	slices.SortFunc(j.wrong, func(a, b *trial) int { return compare(&a.in, &b.in) })
	i := slices.IndexFunc(j.wrong, j.repeats)
	if i < 0 {
		j.wrong[0].IsFlaky = true
		return &j.wrong[0].Failure
	}
	found := j.wrong[i]
	smallest, outOfTime := j.shrink(found)
	failure := smallest.Failure
	failure.Test, failure.Recipe, failure.TestValues = found.Test, found.Recipe, found.Values
	failure.IsShrunk, failure.OutOfTime = smallest != found, outOfTime
	failure.IsFlaky = failure.IsShrunk && !j.repeats(smallest)
	j.score.record(&smallest.in, smallest.Verdict)
	return &failure
}

func (j *judging) repeats(t *trial) bool {
	for range 3 {
		if j.try(t.in).Verdict != t.Verdict {
			return false
		}
	}
	return true
}
