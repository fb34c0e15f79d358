// Package search looks for the smallest input on which a program fails. It knows the program only
// as a function, so the command line and the browser share it.
package search

import (
	"errors"
	"math"
	"slices"
	"sync"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
)

// Options adjust the judging.
type Options struct {
	Runs         int           // the most small random tests; there are two large ones for every 25
	Budget       time.Duration // for the random tests; no limit if 0
	ShrinkBudget time.Duration
	Workers      int  // how many small tests may run at once
	SharesFolder bool // runs side by side may then spoil each other's files
	Seed         uint32
	HasChecks    bool          // the runner has the mode Checked
	TimeLimit    time.Duration // that the runner keeps to; the problem's if 0
	MemoryLimit  int64         // in bytes; the problem's if 0
	Source       []byte        // the program's, for its constants
	First        []byte        // an input to try before all others, such as the last that failed
	Progress     func(judge.Progress)
	// Found is told of the first failure at once, and again when it is shrunk and won't change.
	Found func(f *judge.Failure, isFinal bool)
	// HasRun reports whether the runner keeps a run of the program on one of a call's next inputs.
	HasRun func(input []byte) bool
	Now    func() time.Time
}

// Defaults returns the options that users get.
func Defaults() Options {
	return Options{
		Runs: 300, Workers: 1, Seed: 1, ShrinkBudget: 20 * time.Second,
		Progress: func(judge.Progress) {}, Found: func(*judge.Failure, bool) {}, HasRun: func([]byte) bool { return false }, Now: time.Now,
	}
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
	err    error // the runner's, or a *judge.Breakage; nothing runs after one
	report judge.Report
	score  score
	hints  format.Hints
	tally

	wrong    []*trial // the failures that can be shrunk, and haven't been looked at
	slow     *trial   // the smallest time-out
	costly   *trial   // the same, counting those put down to memory
	timeOuts int      // with those too
	busyRuns int

	// Of the random tests.
	stream                                 *stream
	spent                                  time.Duration
	postponed                              []*order
	unanswered                             []*input // if the format has few inputs
	dropped, repeats                       int
	isOutOfInputs                          bool
	hasFailedAtRandom, hasTimedOutAtRandom bool

	// shared guards what workers read: the trier, the stream's ceilings, and these.
	shared                       sync.Mutex
	referenceHaste, programHaste time.Duration
}

// Run judges a program: the small tests, fixed and random, and then the large ones. What fails is shrunk.
func Run(task *Task, runner judge.Runner, options Options) (judge.Report, error) {
	j := &judging{Options: options, trier: newTrier(task, runner, &options), score: newScore(task.subtasks), hints: format.HintsIn(options.Source, task.source)}
	j.stream = newStream(task, j.Seed, j.hints)
	if in := j.read(j.First); in != nil {
		in.source = judge.Given
		j.admit(j.try(in, j.careful()))
	}
	large := j.runFixedTests(task.tests)
	if size(j.slow) > smallInput && !slices.ContainsFunc(j.wrong, func(t *trial) bool { return t.in.size <= smallInput }) {
		j.runSmallTests(45)
	}
	j.settle()
	for _, test := range large {
		j.runFixedTest(test)
	}
	if !j.hasFailed() && j.report.Undecided == nil {
		j.runLargeTests(j.shareOfLargeTests())
	}
	if !j.hasFailed() && (j.report.Undecided == nil || j.isUnconfirmed()) {
		j.runSmallTests(100)
		j.compareTheRest()
	}
	j.settle()
	j.reportTimeOut()
	return j.finish()
}

func (j *judging) shareOfLargeTests() int {
	if j.wantsSmallTests() {
		return 70
	}
	return 100
}

// RunOnce runs a program on one text. If that is a valid input within the judge's bounds, the
// program gets it in the judge's layout, and isJudged is true. Otherwise it only says how the run ended.
func RunOnce(task *Task, runner judge.Runner, options Options, text []byte) (f judge.Failure, isJudged bool, err error) {
	r := newTrier(task, runner, &options)
	in := task.read(text)
	var t *trial
	if in != nil {
		if t = r.try(in, r.careful()); r.restsOnNonsense(t) {
			t = r.try(in, r.careful())
		}
	}
	if in != nil && t.Verdict.IsOfOutput() {
		t.err = r.vouch(t)
	}
	if isJudged = in != nil && !t.isRefused(); !isJudged {
		t = newTrial(&input{text: text}, pace{})
		t.Result = r.run(t, judge.Timed)
		r.holdToMemoryLimit(&t.Failure)
	}
	r.recoverOutput(t)
	t.Source = judge.Given
	return t.Failure, isJudged, t.err
}

func size(t *trial) int {
	if t == nil {
		return math.MaxInt
	}
	return t.in.size
}

func (j *judging) hasFailed() bool {
	return j.report.Failure != nil || len(j.wrong) > 0 || j.slow != nil
}

func (j *judging) mayGoOn() bool { return j.err == nil && j.busyRuns < maxBusyRuns }

// stopAt keeps the first error.
func (j *judging) stopAt(err error) {
	if j.err == nil {
		j.err = err
	}
}

// tryLike is the trier's, but only a runner's own error ends the search: while shrinking, an input
// that breaks the problem's programs is just one that doesn't do.
func (j *judging) tryLike(model *trial, in *input, pace pace) *trial {
	if j.err != nil {
		return nil
	}
	t, isSame := j.trier.tryLike(model, in, pace)
	if in == model.in && t.err != nil && j.restsOnNonsense(t) {
		t, isSame = j.trier.tryLike(model, in, pace)
	}
	j.refusedWhileShrinking = j.refusedWhileShrinking || t.isRefused()
	if _, isBroken := errors.AsType[*judge.Breakage](t.err); !isBroken || in == model.in {
		j.stopAt(t.err)
	}
	if !isSame || t.err != nil {
		return nil
	}
	return t
}

// runFixedTests runs the small ones, and returns the rest.
func (j *judging) runFixedTests(tests []fixedTest) (large []fixedTest) {
	for i, test := range tests {
		in, err := test.load()
		if j.stopAt(err); j.err != nil {
			return nil
		}
		switch loaded := (fixedTest{name: test.name, load: func() (*input, error) { return in, nil }}); {
		case in.size <= largeInput:
			j.runFixedTest(loaded)
		case j.patience == 0: // a built-in problem's tests only grow, and take time to make
			return tests[i:]
		default:
			large = append(large, test)
		}
	}
	return large
}

func (j *judging) runFixedTest(test fixedTest) {
	if j.err != nil {
		return
	}
	in, err := test.load()
	if j.stopAt(err); err != nil {
		return
	}
	in.source, in.test = judge.Fixed, test.name
	row := judge.TestResult{Name: test.name, Verdict: judge.Skipped}
	switch {
	case !j.mayGoOn():
		j.score.record(in, judge.TooBusy)
	case j.timeOuts < maxTimeOuts || in.size < size(j.costly) || j.score.dependsOn(in):
		t := j.admit(j.try(in, j.paceOfFixed(in)))
		row.Verdict, row.Time, row.Memory = t.Verdict, t.Time, t.Memory
		if j.patience > 0 && in.parsed != nil {
			j.stream.corpus.add(test.name, in.parsed, j.stream.random)
		}
	}
	if j.err == nil {
		j.report.Tests = append(j.report.Tests, row)
		j.Progress(judge.Progress{Stage: judge.FixedTests, Done: len(j.report.Tests), Total: len(j.tests), Test: row})
	}
}

// paceOfFixed doesn't wait long for a reference that is only being held to a known answer.
func (j *judging) paceOfFixed(in *input) pace {
	if in.answer == nil {
		return j.careful()
	}
	if j.slowOnFixed > 0 && in.size > smallInput {
		return pace{reference: haste}
	}
	return pace{reference: j.timeLimit}
}

// settle makes a finding of the failures so far, unless there is one already that repeats.
func (j *judging) settle() {
	earlier := j.report.Failure
	if len(j.wrong) > 0 && j.err == nil && (earlier == nil || earlier.IsFlaky) {
		t := j.pinDown()
		if j.err == nil && t.Verdict.IsOfOutput() {
			j.err = j.vouch(t)
		}
		if j.err == nil && j.stands(t) && (earlier == nil || !t.IsFlaky) {
			if j.report.Failure = &t.Failure; j.isUnconfirmed() {
				j.report.Undecided = nil
			}
			j.Found(&t.Failure, !t.IsFlaky)
		}
	}
	j.wrong = nil
}

func (j *judging) reportTimeOut() {
	switch {
	case j.slow == nil || j.err != nil:
	case j.report.Failure != nil:
		if !j.mayBeRefused(j.slow) {
			j.report.TooSlow = &j.slow.Failure
		}
	default:
		if t := j.shrinkHang(j.slow); j.stands(t) {
			j.recoverOutput(t)
			j.stopAt(t.err)
			j.report.Failure, j.report.TooSlow = &t.Failure, nil
		}
	}
}

func (j *judging) finish() (judge.Report, error) {
	if j.err == nil && j.report.Failure == nil {
		j.err = j.shortfall()
	}
	if j.report.Uncompared > 0 && j.compared != nil {
		j.report.Compared = j.format.Describe(j.compared)
	}
	j.report.Subtasks, j.report.HasChecks = j.score.results(), j.HasChecks
	if broken, isBroken := errors.AsType[*judge.Breakage](j.err); isBroken {
		j.report.Broken, j.report.Failure, j.report.TooSlow, j.report.Undecided = broken, nil, nil, nil
		return j.report, nil
	}
	return j.report, j.err
}
