// Package judge has the terms of a judging: a run of a program, its verdict, and the report. The
// search, the runners and the views share them.
package judge

import (
	"context"
	"time"

	"upsolve/solver"
)

// Runner runs a program once. An error ends the judging.
type Runner func(Call) (Result, error)

// Call is one run that the judge asks for.
type Call struct {
	Input []byte
	Mode  Mode
	Time  time.Duration // in place of the program's own limit, if not 0

	// Interactor, if not nil, gets the Input, and talks to the program. The result then has a Dialogue.
	Interactor *Interactor
	// Wire is the runtime's own, by which it joins the runs of a dialogue's two sides.
	Wire any
	// Context, if not nil, ends when the run is no longer wanted. A runner that queues its calls
	// then returns the context's error; others may finish the run.
	Context context.Context

	// MayBeWarm allows a shortcut past the program's start. A failure is confirmed without one.
	MayBeWarm bool

	// For a checker or a generator: its arguments, and the files to put in its folder, by name.
	Args  []string
	Files map[string][]byte
}

type testNumberKey struct{}

// WithTestNumber returns the context for the calls of one test, among others that run at once.
func WithTestNumber(ctx context.Context, number int) context.Context {
	return context.WithValue(ctx, testNumberKey{}, number)
}

// TestNumber is lower for a test whose result is awaited sooner, and 0 for one that runs by itself.
func (c *Call) TestNumber() int {
	if c.Context == nil {
		return 0
	}
	number, _ := c.Context.Value(testNumberKey{}).(int)
	return number
}

// Mode is a way to run the program.
type Mode string

// The modes.
const (
	Timed      Mode = "timed"      // as a judge would
	Checked    Mode = "checked"    // the build that stops at a fault; it gets CheckedSlowdown times as long
	Unbuffered Mode = "unbuffered" // briefly, to see what a program printed before it hung
	Profiled   Mode = "profiled"   // in the page, to see on which lines Python spends its time
)

// What the modes that aren't timed get.
const (
	CheckedSlowdown = 3
	ProfiledTime    = 6 * time.Second // it stops itself after half of that
	UnbufferedTime  = 500 * time.Millisecond
)

// TimeLimit returns what a run gets in this mode, given what a timed one does.
func (m Mode) TimeLimit(timed time.Duration) time.Duration {
	switch m {
	case Checked:
		return CheckedSlowdown * timed
	case Unbuffered:
		return UnbufferedTime
	default:
		return timed
	}
}

// Verdict is what became of one test.
type Verdict string

// The verdicts.
const (
	Passed              = Verdict(solver.Accepted)
	WrongAnswer         = Verdict(solver.WrongAnswer)
	WrongFormat         = Verdict(solver.WrongFormat)
	UsesFiles   Verdict = "uses-files"   // in place of the standard streams
	UsesStreams Verdict = "uses-streams" // in place of the judge's files
	Skipped     Verdict = "skipped"

	// Of a user's own problem.
	BrokenProblem Verdict = "broken-problem" // its format, reference, checker or generator is at fault
	Unconfirmed   Verdict = "unconfirmed"    // the program failed, but the input or the answer is in doubt
	Depends       Verdict = "depends"        // it fails on some judges only, and a setting would say which is meant
	Unchecked     Verdict = "unchecked"      // nothing failed, and beyond the fixed tests no answer could be judged

	// A runner gives these.
	CompileError Verdict = "compile-error"
	Crash        Verdict = "crash"
	Faulty       Verdict = "fault" // a check caught what the language leaves undefined
	TimeOut      Verdict = "time-out"
	OutputLimit  Verdict = "output-limit"
	MemoryLimit  Verdict = "memory-limit"
	RuntimeLimit Verdict = "runtime-limit" // the runner can't do what the program asks, which is not the program's fault
	TooBusy      Verdict = "too-busy"      // a run got too little of the processor, or too few were judged
)

// IsFailure reports whether the verdict counts against the program.
func (v Verdict) IsFailure() bool { return v != Passed && v != Skipped && !v.IsUndecided() }

// IsOfOutput reports whether it is a failure that rests on the answer.
func (v Verdict) IsOfOutput() bool { return v == WrongAnswer || v == WrongFormat }

// IsUndecided reports whether the run says nothing of the program.
func (v Verdict) IsUndecided() bool {
	return v == RuntimeLimit || v == TooBusy || v == BrokenProblem || v == Unchecked || v.IsInDoubt()
}

// IsInDoubt reports whether it comes with a Doubt.
func (v Verdict) IsInDoubt() bool { return v == Unconfirmed || v == Depends }

// Limit is something that a runner can't do.
type Limit string

// The limits.
const (
	Exceptions  Limit = "exceptions"
	PolicyBased Limit = "pb_ds"
	Threads     Limit = "threads"
	Recursion   Limit = "recursion"
	WordSize    Limit = "word-size"
	Library     Limit = "library"

	LongDialogue   Limit = "long-dialogue"   // for a browser, which can't always suspend a program, or tell who hangs
	UnusedTemplate Limit = "unused-template" // with a mistake that GCC may overlook

	// These have a name in Detail.
	MissingLibrary Limit = "missing-library"
	MissingFile    Limit = "missing-file"
	HiddenHelper   Limit = "hidden-helper" // by an installed module of the same name
	Encoding       Limit = "encoding"      // of a file that isn't UTF-8; the name is "" if it isn't known which
	Dialect        Limit = "dialect"       // of the language, which the compiler doesn't know
	OldCompiler    Limit = "old-compiler"  // of the language that is named
)

// Limits that only the problem can tell from failures.
const (
	LongOutput  Limit = "long-output"  // MaxOutputBytes, on a test whose answer may be that long
	LargeMemory Limit = "large-memory" // the runner can't give it, and the judge may
	PyPy        Limit = "pypy"         // the judge has it, and it might be in time where CPython was slow
)

// What a runner keeps of a program's outputs. No answer within the judges' limits passes 1.4 MB.
const (
	MaxOutputBytes = 8 << 20
	MaxErrorBytes  = 64 << 10 // half from the start, and half from the end
)

// Result is one run of the program.
type Result struct {
	Verdict Verdict // empty if the program ended well, and its output is to be checked
	Limit   Limit   // which one, for RuntimeLimit
	Detail  string  // of a crash: an exit status, a signal, an exception
	Fault   *Fault  // for Faulty, and for a crash whose cause is known
	Line    int     // of the source, where it stopped; 0 if that isn't known
	Within  string  // the helper file that it had called from that line, as in "helper.py:3"
	Meant   string  // the standard module or header whose name it has misspelt
	Doubt   Doubt   // what a stricter judge would make of the run

	ExitStatus      int  // the process's own; -1 if a signal ended it
	HasTrace        bool // it died of an uncaught exception or a panic, and didn't choose that status
	FailedAssertion bool // it died of an assertion of its own, and not of one in a library

	Output, Errors []byte
	ErrorsCut      int // how many bytes are missing after the first half of MaxErrorBytes

	Dialogue *Dialogue // of a call with an interactor, unless the program couldn't start
	// HidesBuffer says that in a deadlock the runtime can't tell whether this side has output that it hasn't flushed.
	HidesBuffer bool

	Time   time.Duration
	Memory int64 // the peak in bytes, less the runtime's own. With MemoryLimit, it was stopped there; 0 if unknown

	// WithGlobals is what Windows would count, which has global variables in full, used or not; 0 if unknown.
	WithGlobals int64
	// WordSizeLine may count on 64 bits in a type that had 32 in this run; 0 if no line does.
	WordSizeLine int

	WasWarm   bool
	IsOfPyPy  bool       // PyPy ran it, or was as slow
	SlowLines []SlowLine // of a profiled run, the slowest first

	// TriedFiles says that it looked for its input in a file, or put its output in one.
	TriedFiles bool
	// TriedStreams says that it used a standard stream where the judge asks for a file.
	TriedStreams bool
}

// LacksLibrary reports whether the program needs a library or a file that isn't there.
func (r *Result) LacksLibrary() bool { return r.Limit == MissingLibrary || r.Limit == MissingFile }

// IsStackOverflow reports whether the run ran out of stack: the program's own, or a browser's.
func (r *Result) IsStackOverflow() bool {
	return r.Limit == Recursion || r.Fault != nil && r.Fault.Kind == StackOverflow
}

// SlowLine is a line of the source, and its share of a run's time.
type SlowLine struct{ Line, Percent int }
