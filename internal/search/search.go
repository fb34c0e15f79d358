// Package search looks for the smallest input on which a program fails: docs/search.md. It knows the
// program only as a function, so the command line and the browser share it.
//
// The phases decide what to do next. The scheduler chooses the small tests, the executor runs one
// and gives its verdict, and the shrinker simplifies a failure. Those three share no state.
package search

import (
	"errors"
	"math"
	"time"

	"upsolve/internal/aim"
	"upsolve/internal/format/generate"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// Options adjust the search.
type Options struct {
	Runs         int           // the most small random tests; there are two large ones for every 25
	LargeRuns    int           // in place of those, if not 0; the checked build is then spared as for Unlimited
	Budget       time.Duration // for the random tests; no limit if 0
	ShrinkBudget time.Duration
	Workers      int  // how many small tests may run at once
	SharesFolder bool // runs side by side may then spoil each other's files
	Seed         uint32
	HasChecks    bool          // the runner has the mode Checked
	TimeLimit    time.Duration // that the runner keeps to; the problem's if 0
	Slowdown     int           // how many times that the runner gives the program, if it is slower than a judge
	IsPython     bool          // so that PyPy might run it
	MemoryLimit  int64         // in bytes; the problem's if 0
	GarbledLine  int           // of the program: the first whose letters weren't UTF-8, outside a comment; or 0
	Source       []byte        // the program's, for its constants
	First        []byte        // an input to try before all others, such as the last that failed
	Rejected     [][]byte      // inputs not to ask about again: not allowed, or answered rightly
	Oracle       oracle.Oracle // the problem's if nil

	// OnWindows, if not nil, runs the program with a 32-bit long, for a problem whose system isn't known.
	OnWindows judge.Runner
	// InDefaultMode, if not nil, runs Pascal that names no mode in Free Pascal's default one.
	InDefaultMode judge.Runner
	// Rebuild, if not nil, builds Source in other ways, to compare the program with itself. It needs HasChecks.
	Rebuild judge.Rebuilder

	Progress func(judge.Progress)
	// Found is told of the first failure at once, and again when it is shrunk and won't change.
	Found func(f *judge.Failure, isFinal bool)
	// PhaseEnded, if not nil, is told what each phase ran and spent.
	PhaseEnded func(Statistics)
	Now        func() time.Time
	// Work, if not nil, is the processor time that the judging has had so far. The budgets wait for it.
	Work func() time.Duration
}

// For Options.
const (
	Unlimited     = math.MaxInt // leaves it to the budget to end the tests
	DefaultBudget = 20 * time.Second
)

// Defaults returns options for a set number of tests.
func Defaults() Options {
	return Options{
		Runs: 300, Workers: 1, Seed: 1, ShrinkBudget: 20 * time.Second,
		Progress: func(judge.Progress) {}, Found: func(*judge.Failure, bool) {}, Now: time.Now,
	}
}

// The sizes of inputs, as problem.Input counts them.
const (
	smallInput = 50   // up to here a failure is shrunk, without looking for a smaller one at random
	largeInput = 2000 // beyond this a fixed test waits until the small tests are done
)

// search is one program's judging.
type search struct {
	Options
	problem *problem.Problem
	hints   generate.Hints
	code    *aim.Code

	formatDoubt judge.DoubtKind // why its inputs may be invalid, or ""

	scheduler *scheduler
	executor  *executor
	pool      *pool
	budget    budget

	findings findings
	tally    tally
	score    score
	report   judge.Report
	err      error // the runner's, or a *judge.Breakage; nothing runs after one

	layoutDoubt error // a breakage, unless something is found

	largeFixed []problem.Test // that wait for their phase
	small      smallTests
}

// Run judges a program.
func Run(p *problem.Problem, program judge.Runner, options Options) (judge.Report, error) {
	s := &search{Options: options, problem: p, hints: generate.HintsIn(options.Source, p.Reference.Content)}
	s.formatDoubt, s.code = p.FormatDoubt(), aim.Read(options.Source, options.IsPython)
	s.Seed += uint32(len(s.Rejected)) // the same tests would lead to the rejected inputs' neighbours
	s.scheduler = newScheduler(p, s.Seed, s.hints)
	s.executor = newExecutor(p, program, &options)
	s.pool = newPool(s.Workers, s.startSmallTest)
	s.budget = newBudget(s.Budget, &s.Options)
	s.tally.failedGenerated = map[string][]byte{}
	s.score = newScore(p.Subtasks)
	if p.LacksInteractor() {
		s.err = p.NoInteractor()
	}
	for _, phase := range s.choosePhases() {
		if s.err == nil {
			s.runPhase(phase)
		}
	}
	if needsAnswer(s.err) {
		return s.runAgainWithSamplesOnly(program, options)
	}
	return s.finish()
}

// RunOnce runs a program on one text. If that is a valid input within the judge's bounds, the
// program gets it in the judge's layout, and isJudged is true. Otherwise it only says how the run ended.
func RunOnce(
	p *problem.Problem, program judge.Runner, options Options, text []byte,
) (f judge.Failure, isJudged bool, err error) {
	e := newExecutor(p, program, &options)
	var t *trial
	if in := readGiven(p, text); in != nil {
		t = e.withoutRetracted(e.try(in, e.careful()))
		if t.isSlow() && e.slow.mayPyPyHelp(t.timed) {
			options.Progress(judge.Progress{Stage: judge.MoreTime, Wait: e.slow.forPyPy})
			t = e.withoutRetracted(e.withMoreTime(t))
		}
		if t.Verdict.IsFailure() {
			t = e.confirmLayout(p, t)
		}
		if t.restsOnAnswer() && t.err == nil {
			t.err = e.oracle.Confirm(in, t.expected)
			e.explainWrongAnswer(t)
		}
		isJudged = !t.isRefused()
	}
	if isJudged && needsAnswer(t.err) {
		limited, options := withSamplesOnly(p, options)
		return RunOnce(limited, program, options, text)
	}
	if !isJudged && p.Interactor.Run != nil { // it would be blamed for breaking on the text
		return judge.Failure{Result: judge.Result{Verdict: judge.Skipped}}, false, nil
	}
	if !isJudged {
		t = e.runUnjudged(text)
	}
	e.recoverOutput(t)
	t.Source, t.Hang = judge.Given, new(tally).hangOf(&t.Failure, e.timeLimit)
	return t.Failure, isJudged, t.err
}

// readGiven returns nil unless the text is known to be an input that the judge could have.
func readGiven(p *problem.Problem, text []byte) *problem.Input {
	if p.Format == nil && !p.IsInteractive() || len(text) == 0 || p.LacksInteractor() {
		return nil
	}
	in, err := p.Read(text)
	if err != nil || in.IsTooBig {
		return nil
	}
	in.Source = judge.Given
	oracle.UseStoredAnswer(p, in)
	return in
}

// stopAt keeps the first error.
func (s *search) stopAt(err error) {
	if s.err == nil {
		s.err = err
	}
}

func (s *search) mayGoOn() bool { return s.err == nil && s.findings.busyRuns < maxBusyRuns }

func (s *search) finish() (judge.Report, error) {
	report := &s.report
	report.Failure, report.TooSlow, report.Undecided = s.findings.failure, s.findings.tooSlow, s.findings.noVerdict()
	if report.Failure == nil && report.Undecided == nil {
		s.stopAt(s.layoutDoubt)
	}
	if s.err == nil && report.Failure == nil && s.problem.HasAnswers() {
		s.err = s.tally.whyNoVerdict(report.IsExhaustive, report.Undecided != nil)
	}
	if s.err == nil && report.Verdict() == judge.Passed {
		s.requireEnoughTests()
	}
	for _, f := range []*judge.Failure{report.Failure, report.TooSlow, report.Undecided} {
		if f != nil && s.err == nil {
			f.Hang = s.tally.hangOf(f, s.executor.timeLimit)
			s.checkSeed(f)
		}
	}
	if generated := &s.scheduler.generated; generated.areMostlyRepeats() && !report.IsExhaustive {
		report.GeneratorGave = len(generated.distinct)
	}
	s.tally.fill(report, s.problem.Format)
	report.Agreed = s.executor.itself.checks()
	s.nameChecker()
	report.Subtasks, report.HasChecks = s.score.results(), s.HasChecks
	if broken, isBroken := errors.AsType[*judge.Breakage](s.err); isBroken {
		report.Broken, report.Failure, report.TooSlow, report.Undecided = broken, nil, nil, nil
		return *report, nil
	}
	return *report, s.err
}
