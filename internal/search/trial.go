package search

import (
	"cmp"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

// After this many time-outs of the checked build, it is left out on inputs as large.
const maxCheckedTimeOuts = 3

// trial is the runs of the programs on one input.
type trial struct {
	judge.Failure
	in             *input
	pace           pace
	solution       *referenceRun
	timed, checked *judge.Result // nil if that run wasn't made
	err            error         // nothing runs after one
}

// pace is the shortcuts that a trial takes.
type pace struct {
	reference      time.Duration // its limit
	program        time.Duration // in place of its own limit, if not 0
	mayBeWarm      bool
	isCrowded      bool // other trials run beside it
	skipsChecks    bool
	skipsReference bool
	next           [][]byte // for judge.Call
}

// trier runs the program's builds on an input, and makes one verdict of them. Only learn changes it.
type trier struct {
	*Task
	runner      judge.Runner
	hasChecks   bool
	timeLimit   time.Duration
	memoryLimit int64

	hasFaulted  bool
	hasTimedOut bool
	slowToCheck []int // the sizes of the inputs on which the checked build timed out
}

func newTrier(task *Task, runner judge.Runner, options *Options) trier {
	return trier{Task: task, runner: runner, hasChecks: options.HasChecks, timeLimit: cmp.Or(options.TimeLimit, task.timeLimit), memoryLimit: cmp.Or(options.MemoryLimit, task.memoryLimit)}
}

func (r *trier) careful() pace { return pace{reference: r.patience} }

func newTrial(in *input, pace pace) *trial {
	return &trial{in: in, pace: pace, Failure: judge.Failure{
		Input: in.text, Values: in.values, TestValues: in.values, IsTiny: in.isTiny, Source: in.source, Test: in.test, Recipe: in.recipe,
	}}
}

func (r *trier) run(t *trial, mode judge.Mode) (result judge.Result) {
	if t.err == nil {
		result, t.err = r.runner(judge.Call{Input: t.Input, Mode: mode, Time: t.pace.program, MayBeWarm: t.pace.mayBeWarm, Next: t.pace.next})
	}
	if t.err != nil {
		return judge.Result{Verdict: judge.Skipped}
	}
	return result
}

func (r *trier) runTimed(t *trial) { t.timed = new(r.run(t, judge.Timed)) }

func (r *trier) runChecked(t *trial) { t.checked = new(r.run(t, judge.Checked)) }

func (r *trier) runReference(t *trial) {
	s := &referenceRun{outcome: problem.TooHard}
	if t.err == nil && (!t.pace.skipsReference || t.in.answer != nil) {
		s, t.err = r.solve(t.in, judge.Call{Mode: judge.Timed, Time: t.pace.reference, MayBeWarm: t.pace.mayBeWarm, Next: t.pace.next})
	}
	t.setSolution(s)
}

func (t *trial) setSolution(s *referenceRun) {
	t.solution, t.Answer, t.HasNoAnswer = s, nil, s.outcome == problem.TooHard
	if s.outcome == problem.Answered {
		t.Answer = s.Output
	}
}

// try runs a test. A program that has had a fault may hang without the checks, so they then go first.
func (r *trier) try(in *input, pace pace) *trial {
	t := newTrial(in, pace)
	if r.runReference(t); !t.isRefused() {
		if r.hasFaulted && r.isWorthChecking(t) {
			r.runChecked(t)
		}
		if !t.showsFault() {
			r.runTimed(t)
		}
		if t.checked == nil && r.isWorthChecking(t) {
			r.runChecked(t)
		}
	}
	r.decide(t)
	return t
}

func (r *trier) learn(t *trial) {
	r.hasFaulted = r.hasFaulted || t.isFoundByChecks()
	r.hasTimedOut = r.hasTimedOut || t.tookAllItsTime()
	if t.checked != nil && t.checked.Verdict == judge.TimeOut {
		r.slowToCheck = append(slices.Clip(r.slowToCheck), t.in.size)
	}
}

// tookAllItsTime is also true of a time-out that the report puts down to memory.
func (t *trial) tookAllItsTime() bool {
	return t.Verdict == judge.TimeOut || t.Verdict == judge.MemoryLimit && t.timed != nil && t.timed.Verdict == judge.TimeOut
}

func (r *trier) isWorthChecking(t *trial) bool {
	if t.timed != nil && (t.timed.Verdict == judge.TooBusy || t.timed.Verdict == judge.TimeOut && r.hasTimedOut) {
		return false
	}
	return r.hasChecks && !t.pace.skipsChecks && (len(r.slowToCheck) < maxCheckedTimeOuts || t.in.size < slices.Min(r.slowToCheck))
}

// tryLike says whether an input fails as the model does. It runs only the build that shows the
// model's failure, and the reference only if the run may be such a one.
func (r *trier) tryLike(model *trial, in *input, pace pace) (t *trial, isSame bool) {
	t = newTrial(in, pace)
	if model.isFoundByChecks() {
		r.runChecked(t)
	} else {
		r.runTimed(t)
	}
	t.setSolution(&referenceRun{outcome: problem.TooHard})
	r.decide(t)
	isOfOutput := model.Verdict.IsOfOutput() || model.timed != nil && model.timed.Verdict == "" && !model.isFoundByChecks()
	if t.failsLike(model) || t.Limit == judge.LongOutput || isOfOutput && t.Verdict == judge.Passed {
		r.runReference(t)
		r.decide(t)
	}
	// What the reference has accepted as an input isn't given up for one that it may refuse.
	return t, t.failsLike(model) && (!t.HasNoAnswer || model.HasNoAnswer)
}

func (t *trial) failsLike(model *trial) bool {
	return t.Verdict == model.Verdict && (t.Verdict != judge.Faulty || t.Fault.Kind == model.Fault.Kind && t.Line == model.Line)
}

// completed adds the run that a failing trial lacks: the output beside a fault, or the fault behind a
// wrong output. It returns nil if that run puts the failure down to the runner.
func (r *trier) completed(t *trial) *trial {
	whole := *t
	whole.pace = r.careful()
	switch {
	case t.timed == nil:
		r.runTimed(&whole)
	case t.checked == nil && r.hasChecks:
		r.runChecked(&whole)
	}
	r.decide(&whole)
	if whole.Limit == judge.WordSize {
		return nil
	}
	if !whole.Verdict.IsFailure() {
		return t
	}
	return &whole
}

// decide sets the trial's result from its runs.
func (r *trier) decide(t *trial) {
	t.Result, t.Check, t.Comment, t.Difference = judge.Result{Verdict: judge.Skipped}, solver.Verdict{}, "", nil
	if t.err != nil || t.isRefused() {
		return
	}
	if t.timed != nil {
		t.Result = *t.timed
		r.checkOutput(t)
	}
	if t.checked != nil && t.Verdict != judge.UsesFiles && t.Verdict != judge.UsesStreams {
		t.explainBy(t.checked)
	}
	if t.Limit == judge.Recursion && t.IsTiny {
		t.Verdict, t.Limit, t.Fault = judge.Crash, "", &judge.Fault{Kind: judge.StackOverflow}
	}
}

func (r *trier) checkOutput(t *trial) {
	r.holdToMemoryLimit(&t.Failure)
	switch {
	case t.Verdict == judge.OutputLimit && t.mayNeedLongOutput():
		t.Verdict, t.Limit = judge.RuntimeLimit, judge.LongOutput
	case t.Verdict != "":
	case t.HasNoAnswer:
		t.Verdict = judge.Passed
	default:
		if t.err = r.check(t); t.err != nil {
			t.Verdict = judge.Skipped
		}
	}
	switch {
	case !t.Verdict.IsFailure():
	case t.TriedStreams:
		t.Verdict = judge.UsesStreams
	case t.TriedFiles:
		t.Verdict = judge.UsesFiles
	}
}

// mayNeedLongOutput reports whether a right answer might be more than a runner keeps.
func (t *trial) mayNeedLongOutput() bool {
	return t.HasNoAnswer || len(t.Answer) > judge.MaxOutputBytes/2
}

func (r *trier) holdToMemoryLimit(f *judge.Failure) {
	f.MemoryAllowed, f.IsStopped = r.memoryLimit, f.Verdict == judge.MemoryLimit
	// A program that is short of memory may well crash or be slow, but a full stack is a cause of its own.
	isBlamable := f.Verdict == "" || f.Verdict == judge.TimeOut || f.Verdict == judge.Crash && !isStackOverflow(&f.Result)
	if f.Memory > r.memoryLimit && isBlamable {
		f.Verdict, f.IsStopped, f.Fault = judge.MemoryLimit, f.Verdict != "", nil
	}
}

// explainBy lets the checked run say more of the timed one. It needs more time, memory and stack, so
// running out of those counts only where the timed run broke down too.
func (t *trial) explainBy(checked *judge.Result) {
	brokeDown := t.timed == nil || t.Verdict == judge.TimeOut || t.Verdict == judge.Crash || t.Verdict == judge.MemoryLimit
	switch {
	case checked.Verdict == judge.Faulty:
		t.IsOutputRight = t.Verdict == judge.Passed && !t.HasNoAnswer
		t.Verdict, t.Limit, t.Detail, t.Fault, t.Line = judge.Faulty, "", "", checked.Fault, checked.Line
	case checked.Limit == judge.WordSize && t.Verdict.IsFailure():
		t.Verdict, t.Limit, t.Fault, t.Line = judge.RuntimeLimit, judge.WordSize, nil, checked.Line
	case isStackOverflow(checked) && isStackOverflow(&t.Result):
		t.Line = checked.Line
	case isStackOverflow(checked) && brokeDown && t.IsTiny:
		// The optimiser has made a loop of the recursion.
		t.Verdict, t.Fault, t.Line = judge.Crash, &judge.Fault{Kind: judge.StackOverflow}, checked.Line
	case checked.Verdict == judge.Crash && t.Verdict == judge.Crash && !isStackOverflow(checked):
		t.Fault, t.Line = cmp.Or(checked.Fault, t.Fault), checked.Line
	}
}

// showsFault reports whether the checked run was stopped by a fault, or by a recursion that can't need so much stack.
func (t *trial) showsFault() bool {
	return t.checked != nil && (t.checked.Verdict == judge.Faulty || isStackOverflow(t.checked) && t.IsTiny)
}

// isFoundByChecks reports whether that is also the trial's verdict.
func (t *trial) isFoundByChecks() bool {
	return t.showsFault() && (t.Verdict == judge.Faulty || isStackOverflow(&t.Result))
}

func isStackOverflow(r *judge.Result) bool {
	return r.Limit == judge.Recursion || r.Fault != nil && r.Fault.Kind == judge.StackOverflow
}

// recoverOutput finds out what a program that hangs had printed, which died in its buffer.
func (r *trier) recoverOutput(t *trial) {
	f := &t.Failure
	const longestInput = 10_000 // on a longer one it is slow rather than stuck
	if f.Verdict == judge.TimeOut && len(f.Input) <= longestInput {
		seen := r.run(t, judge.Unbuffered)
		if len(seen.Output) > len(f.Output) {
			f.Output = seen.Output
		}
		if len(f.Errors) == 0 {
			f.Errors, f.ErrorsCut = seen.Errors, seen.ErrorsCut
		}
	}
}
