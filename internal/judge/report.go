package judge

import (
	"time"

	"upsolve/solver"
)

// Verdict is what became of one test.
type Verdict string

// The verdicts.
const (
	Passed      = Verdict(solver.Accepted)
	WrongAnswer = Verdict(solver.WrongAnswer)
	WrongFormat = Verdict(solver.WrongFormat)

	// A runner gives these. web/judge/names.js and harness.py have the same.
	CompileError Verdict = "compile-error"
	Crash        Verdict = "crash"
	TimeOut      Verdict = "time-out"
	OutputLimit  Verdict = "output-limit"
	MemoryLimit  Verdict = "memory-limit"
	RuntimeLimit Verdict = "runtime-limit" // the runner can't do what the program asks, which is not the program's fault

	Skipped Verdict = "skipped"
)

// IsFailure reports whether the verdict counts against the program.
func (v Verdict) IsFailure() bool {
	return v != Passed && v != Skipped && v != RuntimeLimit
}

// Limit is something that a runner can't do. web/judge/names.js and harness.py have the same.
type Limit string

// The limits.
const (
	Exceptions  Limit = "exceptions"
	PolicyBased Limit = "pb_ds"
	Threads     Limit = "threads"
	Recursion   Limit = "recursion"
	WordSize    Limit = "word-size"
	Library     Limit = "library"
)

// What a runner keeps of a program's output. No answer within the judges' limits passes 1.4 MB.
const (
	MaxOutputBytes = 8 << 20
	MaxErrorBytes  = 2 << 10 // the end of it
)

// Result is one run of the program.
type Result struct {
	Verdict        Verdict // empty if the program ended well, and its output is to be checked
	Limit          Limit   // which one, for RuntimeLimit
	Detail         string  // of a crash: an exit status, a signal
	Output, Errors []byte
	Time           time.Duration
}

// TestResult is a row of the fixed set.
type TestResult struct {
	Name    string
	Verdict Verdict
	Time    time.Duration
}

// Failure is an input, and what the program did on it.
type Failure struct {
	Result
	Check         solver.Verdict
	Input, Answer []byte
	Values        int // in Input

	Test       string         // the fixed test that it came from; empty for a random one
	Recipe     *solver.Recipe // of that test, if it was generated
	TestValues int
	IsShrunk   bool
	OutOfTime  bool // shrinking was cut short
	IsFlaky    bool // the failure didn't repeat
}

// Report is the outcome of judging.
type Report struct {
	Tests       []TestResult
	Subtasks    []SubtaskResult
	RandomTests int      // how many were run
	Failure     *Failure // the one to look at first, or nil
	TooSlow     *Failure // a time-out besides it, or one that didn't repeat, or nil
	Limit       *Failure // the first test that met a limit of the runner, or nil
}

// Stage is a part of the judging.
type Stage int

// The stages, in order.
const (
	FixedTests Stage = iota
	RandomTests
	Shrinking
)

// Progress says how far the judging has come.
type Progress struct {
	Stage       Stage
	Done, Total int
	Test        TestResult // FixedTests: the one just done
	Values      int        // Shrinking: in the smallest failing input so far
}
