package trace

import (
	"bytes"
	"context"
	"fmt"
	"slices"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/trace/wire"
)

// Program is the one to be traced.
type Program = wire.Program

// ErrUntraceable is what an error wraps if the code, or its language, is beyond the tracers.
var ErrUntraceable = wire.ErrUntraceable

var tracers = map[language.ID]wire.Tracer{}

// Supports reports whether there is a tracer for the language.
func Supports(id language.ID) bool { return tracers[id] != nil }

// If the step that matters most was left out, a second run records so many steps around it.
const (
	stepsBefore = 300
	stepsAfter  = 20
)

// Record runs the program on a failure's input. For an input on which it hasn't failed, the failure needs only
// its Input, and the Result of a real run.
func Record(ctx context.Context, p Program, failure *judge.Failure) (*Trace, error) {
	if !Supports(p.Language) {
		return nil, fmt.Errorf("%w: it is in %s", ErrUntraceable, p.Language)
	}
	run, err := tracers[p.Language](p)
	if err != nil {
		return nil, err
	}
	return RecordWith(ctx, run, failure)
}

// RecordWith is Record, given what a tracer has built.
func RecordWith(ctx context.Context, run judge.Runner, failure *judge.Failure) (*Trace, error) {
	t, wanted, err := recordOnce(ctx, run, failure, wire.Window{})
	if err != nil || wanted == (wire.Window{}) {
		return t, err
	}
	again, _, err := recordOnce(ctx, run, failure, wanted)
	if ctx.Err() != nil {
		return nil, ctx.Err()
	}
	if err != nil || again.Total < wanted.From || again.Differs && !t.Differs {
		return t, nil //nolint:nilerr // the first one is good, if less so
	}
	return again, nil
}

// recordOnce also returns the window that would show the steps that matter most, if those were left out.
func recordOnce(
	ctx context.Context, run judge.Runner, failure *judge.Failure, window wire.Window,
) (*Trace, wire.Window, error) {
	result, err := run(judge.Call{
		Input: failure.Input, Mode: judge.Timed, Time: 4 * wire.MaxTime, Context: ctx, Args: window.Args(),
	})
	if err != nil {
		return nil, wire.Window{}, err
	}
	r := read(result.Output)
	if len(r.steps) == 0 {
		return nil, wire.Window{}, fmt.Errorf("%w: no step was recorded (%s)", ErrUntraceable, result.Verdict)
	}
	t := &Trace{Start: r.start.Changes, Steps: r.steps, Total: r.total, Wrong: -1, Ending: endingOf(r, &result)}
	t.Differs = differs(r.output, t.Ending, failure)

	matters := r.total
	if word, isThere := wrongWord(r.output, failure); isThere {
		matters = r.stepThatPrinted(word.Start)
		t.Wrong, t.WrongWord = r.indexOf(matters), word
	} else if t.Ending == Cut {
		return t, wire.Window{}, nil
	}
	if i := r.indexOf(matters); i < 0 || r.steps[i].Skipped == 0 {
		return t, wire.Window{}, nil
	}
	window = wire.Window{From: max(1, matters-stepsBefore), To: matters + stepsAfter}
	if !r.hasEnded {
		window.To += 1000 // it has crashed some steps after the last that it told of
	}
	return t, window, nil
}

func endingOf(r *recording, result *judge.Result) Ending {
	switch {
	case r.isCut:
		return Cut
	case result.Verdict == judge.Crash || result.Verdict == judge.Faulty:
		return Crashed
	case slices.Contains([]judge.Verdict{"", judge.UsesFiles, judge.UsesStreams}, result.Verdict):
		return Finished
	default:
		return Cut
	}
}

// differs reports whether the traced run has done anything that the real one didn't.
func differs(output []byte, ending Ending, real *judge.Failure) bool {
	isLess, isMore := bytes.HasPrefix(real.Output, output), bytes.HasPrefix(output, real.Output)
	switch real.Verdict {
	case judge.Crash:
		return ending == Finished || !isLess && !isMore // a crash loses what is still in a buffer
	case judge.Faulty, judge.TimeOut, judge.MemoryLimit, judge.OutputLimit:
		return !isLess && !isMore
	default:
		return ending == Crashed || !isLess || ending == Finished && !isMore
	}
}

// wrongWord returns the first wrong word, if this run has printed it, and the same before it.
func wrongWord(output []byte, real *judge.Failure) (judge.Span, bool) {
	if real.Difference == nil {
		return judge.Span{}, false
	}
	word := real.Difference.Output
	isThere := word.Start < word.End && word.End <= len(real.Output) && bytes.HasPrefix(output, real.Output[:word.End])
	return word, isThere
}
