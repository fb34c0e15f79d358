package search

import (
	"cmp"
	"slices"

	"upsolve/internal/judge"
	"upsolve/solver"
)

const (
	// No recursion over an input this small goes deep, unless it never ends.
	tinyNumber = 100
	// After this many time-outs of the checked build, it is left out on inputs as large.
	maxCheckedTimeOuts = 3
)

// trial is the runs of the program on one input.
type trial struct {
	judge.Failure
	in             solver.Input
	timed, checked *judge.Result // nil if that run wasn't made
}

// trier runs the program's builds on an input, and makes one verdict of them.
type trier struct {
	problem     *solver.Problem
	runner      judge.Runner
	hasChecks   bool
	memoryLimit int64
	reference   solver.Run
	err         error // the runner's; nothing runs after one

	hasFaulted  bool
	hasTimedOut bool
	slowToCheck []int // the sizes of the inputs on which the checked build timed out
	unchecked   int
}

func newTrier(p *solver.Problem, runner judge.Runner, options *Options) trier {
	return trier{problem: p, runner: runner, hasChecks: options.HasChecks, memoryLimit: cmp.Or(options.MemoryLimit, p.MemoryLimit)}
}

func (r *trier) run(input []byte, mode judge.Mode) (result judge.Result) {
	if r.err == nil {
		result, r.err = r.runner(judge.Call{Input: input, Mode: mode})
	}
	if r.err != nil {
		return judge.Result{Verdict: judge.Skipped}
	}
	return result
}

func (r *trier) newTrial(in solver.Input) *trial {
	isTiny := slices.Max(in.Params) <= tinyNumber && slices.Max(in.Values) <= tinyNumber
	return &trial{in: in, Failure: judge.Failure{Input: r.problem.Format.Append(nil, &in), Values: len(in.Values), TestValues: len(in.Values), IsTiny: isTiny}}
}

func (r *trier) runTimed(t *trial) { t.timed = new(r.run(t.Input, judge.Timed)) }

func (r *trier) runChecked(t *trial) { t.checked = new(r.run(t.Input, judge.Checked)) }

// try runs a test. A program that has had a fault may hang without the checks, so they then go first.
func (r *trier) try(in solver.Input) *trial {
	t := r.newTrial(in)
	if r.hasFaulted && r.isWorthChecking(t) {
		r.runChecked(t)
	}
	if !t.showsFault() {
		r.runTimed(t)
	}
	if t.checked == nil && r.isWorthChecking(t) {
		r.runChecked(t)
	}
	r.decide(t)

	r.hasFaulted = r.hasFaulted || t.isFoundByChecks()
	r.hasTimedOut = r.hasTimedOut || t.Verdict == judge.TimeOut
	if t.checked != nil && t.checked.Verdict == judge.TimeOut {
		r.slowToCheck = append(r.slowToCheck, t.Values)
	}
	if r.hasChecks && t.Verdict == judge.Passed && (t.checked == nil || t.checked.Verdict != "") {
		r.unchecked++
	}
	return t
}

func (r *trier) isWorthChecking(t *trial) bool {
	if t.timed != nil && (t.timed.Verdict == judge.TooBusy || t.timed.Verdict == judge.TimeOut && r.hasTimedOut) {
		return false
	}
	return r.hasChecks && (len(r.slowToCheck) < maxCheckedTimeOuts || t.Values < slices.Min(r.slowToCheck))
}

// tryLike returns a trial of the input if it fails as the model does, or else nil. It runs only the
// build that shows the model's failure.
func (r *trier) tryLike(model *trial, in solver.Input) *trial {
	t := r.newTrial(in)
	if model.isFoundByChecks() {
		r.runChecked(t)
	} else {
		r.runTimed(t)
	}
	r.decide(t)
	isSame := t.Verdict == model.Verdict
	if isSame && t.Verdict == judge.Faulty {
		isSame = t.Fault.Kind == model.Fault.Kind && t.Line == model.Line
	}
	if !isSame {
		return nil
	}
	return t
}

// completed adds the run that a failing trial lacks: the output beside a fault, or the fault behind a
// wrong output. It returns nil if that run puts the failure down to the runner.
func (r *trier) completed(t *trial) *trial {
	whole := *t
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
	t.Result, t.Check, t.Difference = judge.Result{Verdict: judge.Skipped}, solver.Verdict{}, nil
	if t.timed != nil {
		t.Result = *t.timed
		r.checkOutput(t)
	}
	if t.checked != nil && t.Verdict != judge.UsesFiles {
		t.explainBy(t.checked)
	}
	if t.Limit == judge.Recursion && t.IsTiny {
		t.Verdict, t.Limit, t.Fault = judge.Crash, "", &judge.Fault{Kind: judge.StackOverflow}
	}
}

func (r *trier) checkOutput(t *trial) {
	r.holdToMemoryLimit(&t.Failure)
	r.reference.Input = t.in
	r.reference.Solve(r.problem.Methods[0])
	r.reference.Write()
	t.Answer = slices.Clone(r.reference.Output)
	if t.Verdict == "" {
		t.Check = r.reference.Check(r.problem, t.Output)
		t.Verdict = judge.Verdict(t.Check.Outcome)
	}
	if t.Verdict == judge.WrongAnswer && !r.problem.HasManyAnswers {
		t.Difference = firstDifference(t.Output, t.Answer)
	}
	if t.TriedFiles && t.Verdict.IsFailure() {
		t.Verdict = judge.UsesFiles
	}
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
		t.IsOutputRight = t.Verdict == judge.Passed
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
func (r *trier) recoverOutput(f *judge.Failure) {
	const longestInput = 10_000 // on a longer one it is slow rather than stuck
	if f.Verdict == judge.TimeOut && len(f.Input) <= longestInput {
		seen := r.run(f.Input, judge.Unbuffered)
		if len(seen.Output) > len(f.Output) {
			f.Output = seen.Output
		}
		if len(f.Errors) == 0 {
			f.Errors, f.ErrorsCut = seen.Errors, seen.ErrorsCut
		}
	}
}
