package trace

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/trace/cpp"
	"upsolve/internal/trace/python"
	"upsolve/internal/trace/wire"
)

// Program is the one to be traced.
type Program = wire.Program

// ErrUntraceable is what an error wraps if the code, or its language, is beyond the tracers.
var ErrUntraceable = wire.ErrUntraceable

var tracers = map[language.ID]wire.Tracer{language.Python: python.Build, language.Cpp: cpp.Build, language.C: cpp.Build}

// Supports reports whether there is a tracer for the language.
func Supports(id language.ID) bool { return tracers[id] != nil }

// A second run records so many steps around the one that matters most.
const (
	stepsBefore = 300
	stepsAfter  = 20
	stepsUntold = 1000 // that may have run between a tracer's last word and a crash
)

// mostToRepeat is how many steps a run may have, and still be repeated for those that only lead up to that one.
const mostToRepeat = 1_000_000

// hangTime is for a program that isn't going to end.
const hangTime = time.Second

// Record runs the program on a failure's input. For an input on which it hasn't failed, the failure needs only
// its Input, and the Result of a real run.
func Record(ctx context.Context, p Program, failure *judge.Failure) (*Trace, error) {
	if !Supports(p.Language) {
		return nil, fmt.Errorf("%w: it is in %s", ErrUntraceable, p.Language)
	}
	if failure.Verdict.IsInDoubt() {
		failure = failure.Suspected()
	}
	if p.Time == 0 && failure.Verdict == judge.TimeOut {
		p.Time = hangTime
	}
	run, err := tracers[p.Language](p)
	if err != nil {
		return nil, err
	}
	return RecordWith(ctx, run, failure)
}

// RecordWith is Record, given what a tracer has built.
func RecordWith(ctx context.Context, run judge.Runner, failure *judge.Failure) (*Trace, error) {
	first, result, err := runOnce(ctx, run, failure, wire.Window{})
	if err != nil {
		return nil, err
	}
	if len(first.steps) == 0 {
		return nil, fmt.Errorf("%w: no step was recorded (%s)", ErrUntraceable, cmp.Or(result.Verdict, "it has ended"))
	}
	t := traceOf(first, &result, failure)
	window := missing(first, t)
	if window == (wire.Window{}) {
		return t, nil
	}
	second, result, err := runOnce(ctx, run, failure, window)
	if err != nil {
		return nil, err
	}
	// More steps take more time and room, so it may not have got as far.
	again := traceOf(second, &result, failure)
	isAsFar := again.Ending == t.Ending || t.Wrong >= 0
	if len(again.Steps) > 0 && isAsFar && again.WrongWord == t.WrongWord && again.Differs == t.Differs {
		return again, nil
	}
	return t, nil
}

func runOnce(
	ctx context.Context, run judge.Runner, failure *judge.Failure, window wire.Window,
) (*recording, judge.Result, error) {
	call := judge.Call{
		Input: failure.Input, Mode: judge.Timed, Time: 2 * wire.MaxTime, Context: ctx, Args: window.Args(),
	}
	if failure.Verdict == judge.TimeOut {
		call.Time = 4 * hangTime
	}
	result, err := run(call)
	if err == nil && result.Verdict == judge.TimeOut && len(result.Output) == 0 {
		// It has hung within one step. Only in this mode does the page keep what came before.
		call.Mode = judge.Unbuffered
		result, err = run(call)
	}
	return read(result.Output), result, cmp.Or(ctx.Err(), err)
}

func traceOf(r *recording, result *judge.Result, failure *judge.Failure) *Trace {
	t := &Trace{Input: failure.Input, Start: r.start.Changes, Steps: r.steps, Total: r.total, Wrong: -1, Crash: -1}
	t.Ending = endingOf(r, result, failure)
	if t.Ending == Crashed {
		t.Crash = len(r.steps) - 1
	}
	if t.Ending == Crashed && r.indexOf(r.fatal) >= 0 {
		t.Crash = r.indexOf(r.fatal)
	}
	t.Differs = differs(r.output, t.Ending, failure)
	if word, isThere := wrongWord(r.output, failure); isThere {
		t.Wrong, t.WrongWord = r.indexOf(r.stepThatPrinted(word.Start)), word
	}
	return t
}

// missing returns the steps that matter most, if some of them were left out: all of a short run, or else those
// around the first wrong word, or else the last.
func missing(r *recording, t *Trace) wire.Window {
	step := cmp.Or(r.fatal, r.total)
	if t.Wrong >= 0 {
		step = r.stepThatPrinted(t.WrongWord.Start)
	} else if t.Ending == Cut {
		return wire.Window{}
	}
	window := wire.Window{From: max(1, step-stepsBefore), To: step + stepsAfter}
	if t.Wrong < 0 && !r.hasEnded {
		window.To += stepsUntold
	}
	if t.Ending != Cut && r.total <= wire.MaxSteps {
		window = wire.Window{From: 1, To: max(window.To, wire.MaxSteps)}
	}
	needed := window
	if r.total > mostToRepeat {
		needed = wire.Window{From: step, To: step}
	}
	isLeftOut := func(s Step) bool { return s.Skipped > 0 && s.Number <= needed.To && s.Number+s.Skipped > needed.From }
	if !slices.ContainsFunc(r.steps, isLeftOut) {
		return wire.Window{}
	}
	return window
}

func endingOf(r *recording, result *judge.Result, judged *judge.Failure) Ending {
	switch {
	case r.isCut:
		return Cut
	case result.Verdict == judge.Crash || result.Verdict == judge.Faulty:
		return Crashed
	case r.fatal > 0 && (result.Verdict != "" || judged.Verdict == judge.Crash): // a thread's leaves the exit status 0
		return Crashed
	case slices.Contains([]judge.Verdict{"", judge.UsesFiles, judge.UsesStreams}, result.Verdict):
		return Finished
	default:
		return Cut
	}
}

// differs reports whether the traced run has done anything that the judged one didn't.
func differs(output []byte, ending Ending, judged *judge.Failure) bool {
	isLess, isMore := bytes.HasPrefix(judged.Output, output), bytes.HasPrefix(output, judged.Output)
	switch judged.Verdict {
	case judge.Crash:
		return ending == Finished || !isLess && !isMore // a crash loses what is still in a buffer
	case "", judge.Passed, judge.WrongAnswer, judge.WrongFormat:
		return ending == Crashed || !isLess || ending == Finished && !isMore
	default: // it may have been stopped anywhere
		return !isLess && !isMore
	}
}

// wrongWord returns the first wrong word, if this run has printed it, and the same before it.
func wrongWord(output []byte, judged *judge.Failure) (judge.Span, bool) {
	var word judge.Span
	if judged.Difference != nil {
		word = judged.Difference.Output
	} else if flaw := judged.Check.Flaw; flaw != nil && judged.Verdict == judge.WrongFormat {
		word = judge.Span{Start: flaw.Start, End: flaw.End}
	}
	isPrinted := word.Start < word.End && word.End <= len(judged.Output)
	return word, isPrinted && bytes.HasPrefix(output, judged.Output[:word.End])
}
