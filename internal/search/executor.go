package search

import (
	"cmp"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// After this many time-outs of the checked build, it is left out on inputs as large.
const maxCheckedTimeOuts = 3

// executor runs one test: it asks the oracle, and runs the program's builds. Only learn changes it,
// so a copy may run a test on another goroutine.
type executor struct {
	oracle      oracle.Oracle
	program     judge.Runner
	onWindows   judge.Runner // nil unless long may matter, and the system isn't known
	system      string
	source      []byte // the program's, or nil
	garbledLine int
	hasChecks   bool
	timeLimit   time.Duration
	oracleLimit time.Duration // when its word is needed
	memoryLimit int64
	slow        slowLimits
	meter       *meter
	layOut      func([]byte) []byte // nil if the program gets inputs as they are

	inDefaultMode judge.Runner // nil unless Pascal's mode may matter

	itself      *itself // nil if the program can't be compared with itself
	isComparing bool    // in the ways that cost runs or builds, too

	hasFaulted  bool
	hasTimedOut bool
	lateLimit   time.Duration // once it has been late, it gets this from the start
	slowToCheck []int         // the sizes of the inputs on which the checked build timed out
	meantLines  []int         // where a check has stopped a run whose output was right
}

func newExecutor(p *problem.Problem, program judge.Runner, options *Options) *executor {
	e := &executor{
		oracle: options.Oracle, program: program, hasChecks: options.HasChecks, oracleLimit: p.HelperTimeLimit(),
		timeLimit: cmp.Or(options.TimeLimit, p.Time), memoryLimit: cmp.Or(options.MemoryLimit, p.Memory),
		source: options.Source, garbledLine: options.GarbledLine, system: p.System, onWindows: options.OnWindows,
		inDefaultMode: options.InDefaultMode,
	}
	e.slow, e.itself = newSlowLimits(p, e.timeLimit, options), newItself(p, options)
	if e.oracle == nil {
		e.oracle = oracle.Of(p)
	}
	if options.PhaseEnded != nil {
		e.meter = &meter{Oracle: e.oracle}
		e.oracle = e.meter
	}
	return e
}

// careful is the plan without shortcuts.
func (e *executor) careful() plan { return plan{oracleLimit: e.oracleLimit} }

// carefulFor is that plan for a trial's input, with the time that the trial had if that was more.
func (e *executor) carefulFor(t *trial) plan {
	how := e.careful()
	if t.hasMoreTime(e.slow) {
		how.programLimit = max(t.plan.programLimit, e.slow.toEnd)
	}
	return how
}

// try runs a test.
func (e *executor) try(in *problem.Input, how plan) *trial {
	t := e.newTrial(in, how)
	e.askOracle(t)
	if !t.isRefused() {
		e.runBuilds(t)
	}
	e.decide(t)
	e.tryOnWindows(t)
	e.compareWithItself(t)
	return t
}

// runBuilds starts with the checks if the program has had a fault, since it may hang without them.
func (e *executor) runBuilds(t *trial) {
	if e.hasFaulted && e.isWorthChecking(t) {
		e.runChecked(t)
	}
	if !t.showsFault() {
		e.runTimed(t)
	}
	if t.checked == nil && e.isWorthChecking(t) {
		e.runChecked(t)
	}
}

// tryLike runs only the build that shows the model's failure, and asks the oracle only if the run may be such a one.
func (e *executor) tryLike(model *trial, in *problem.Input, how plan) *trial {
	if model.Disagreement != nil {
		return e.tryDisputed(model, in, how)
	}
	if model.onWindows != nil && model.Doubt.Kind == judge.System {
		return e.try(in, how) // any of the builds may show it
	}
	t := e.newTrial(in, how)
	if model.isFoundByChecks() {
		e.runChecked(t)
	} else {
		e.runTimed(t)
	}
	e.decide(t)
	hadEndedWell := model.timed != nil && model.timed.Verdict == "" && !model.isFoundByChecks()
	mayBeWrong := t.hasEndedWell() && (model.Verdict.IsOfOutput() || hadEndedWell)
	if t.failsLike(model) || t.Limit == judge.LongOutput || mayBeWrong {
		e.askOracle(t)
		e.decide(t)
	}
	if t.failsLike(model) {
		e.tryOnWindows(t)
	}
	return t
}

// isRetracted reports whether the trial went badly by a result that the oracle now takes back.
func (e *executor) isRetracted(t *trial) bool {
	return (t.err != nil || t.restsOnAnswer()) && e.oracle.Retract(t.in, t.expected, t.err)
}

// withoutRetracted runs such a trial again.
func (e *executor) withoutRetracted(t *trial) *trial {
	isRetracted := e.isRetracted(t)
	if isRetracted {
		return e.try(t.in, t.plan)
	}
	return t
}

// withOracle gives the oracle the chance to refuse an input that it wasn't asked about, or was too slow for.
func (e *executor) withOracle(t *trial) *trial {
	asked := *t
	asked.plan.skipsOracle, asked.plan.oracleLimit = false, e.timeLimit
	e.askOracle(&asked)
	e.decide(&asked)
	isRetracted := e.isRetracted(&asked)
	if isRetracted {
		return t
	}
	return &asked
}

// withBothRuns adds the run that a failing trial lacks: the output beside a fault, or the fault behind
// a wrong output. It returns nil if that run puts the failure down to the runner.
func (e *executor) withBothRuns(t *trial) *trial {
	whole := *t
	whole.plan = e.carefulFor(t)
	switch {
	case t.timed == nil:
		e.runTimed(&whole)
	case t.checked == nil && e.hasChecks:
		e.runChecked(&whole)
	}
	e.decide(&whole)
	switch {
	case whole.Limit == judge.WordSize:
		return nil
	case whole.Verdict.IsFailure():
		return &whole
	default:
		return t
	}
}

// runUnjudged only says how the program ends on a text.
func (e *executor) runUnjudged(text []byte) *trial {
	t := e.newTrial(&problem.Input{Text: text}, plan{})
	t.Result, t.HasNoAnswer = e.run(t, judge.Timed), false
	t.holdToMemoryLimit(e.memoryLimit)
	e.countGlobals(t)
	return t
}

// recoverOutput finds out what a program that hangs had printed, which died in its buffer.
func (e *executor) recoverOutput(t *trial) {
	const mostBytes = 10_000 // on a longer input it is slow rather than stuck
	if !t.isStopped() || t.Dialogue != nil || len(t.Input) > mostBytes {
		return
	}
	seen := e.run(t, judge.Unbuffered)
	if len(seen.Output) > len(t.Output) {
		t.Output = seen.Output
	}
	if len(t.Errors) == 0 {
		t.Errors, t.ErrorsCut = seen.Errors, seen.ErrorsCut
	}
}

func (e *executor) learn(t *trial) {
	if t.Doubt.Kind == judge.System && t.Doubt.Verdict == judge.TimeOut {
		e.onWindows = nil // it would take as long on many tests, to raise the same doubt
	}
	if t.Doubt.Kind == judge.PascalMode && t.Doubt.Verdict == judge.TimeOut {
		e.inDefaultMode = nil // likewise
	}
	e.hasFaulted = e.hasFaulted || t.isFoundByChecks()
	e.meantLines = t.withMeantLine(e.meantLines)
	e.hasTimedOut = e.hasTimedOut || t.tookAllItsTime()
	if t.isLate {
		e.lateLimit = e.slow.longestAfter(t.timed)
	}
	if t.checked != nil && t.checked.Verdict == judge.TimeOut {
		e.slowToCheck = append(slices.Clip(e.slowToCheck), t.in.Size) // copies share the old array
	}
}

func (e *executor) isWorthChecking(t *trial) bool {
	if t.timed != nil && (t.timed.Verdict == judge.TooBusy || t.timed.Verdict == judge.TimeOut && e.hasTimedOut) {
		return false
	}
	isQuickEnough := len(e.slowToCheck) < maxCheckedTimeOuts || t.in.Size < slices.Min(e.slowToCheck)
	return e.hasChecks && !t.plan.skipsChecks && isQuickEnough
}

func (e *executor) askOracle(t *trial) {
	if t.err != nil || t.plan.skipsOracle && t.in.Answer == nil {
		return
	}
	t.expected, t.err = e.oracle.Expect(t.in, t.plan.effort())
	t.Answer, t.HasNoAnswer = t.expected.Answer, t.expected.Outcome != oracle.Known && !t.isRefused()
}

func (e *executor) runTimed(t *trial) {
	t.plan.programLimit = cmp.Or(t.plan.programLimit, e.lateLimit)
	t.timed = new(e.run(t, judge.Timed))
	if t.timed.Verdict == judge.TimeOut || t.timed.Doubt.Verdict == judge.TimeOut {
		t.plan.ctx = nil // it has cost too much to be called off and run anew
	}
	e.runInDefaultMode(t)
}

func (e *executor) runChecked(t *trial) { t.checked = new(e.run(t, judge.Checked)) }

func (e *executor) run(t *trial, mode judge.Mode) (result judge.Result) {
	if t.err == nil && t.plan.ctx != nil {
		t.err = t.plan.ctx.Err()
	}
	if t.err == nil {
		result, t.err = e.oracle.Run(e.program, judge.Call{
			Input: t.Input, Mode: mode, Context: t.plan.ctx, Time: t.plan.programLimit, MayBeWarm: t.plan.mayBeWarm,
		})
	}
	if t.err != nil {
		return judge.Result{Verdict: judge.Skipped}
	}
	return result
}
