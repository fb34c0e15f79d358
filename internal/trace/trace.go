// Package trace records a run of the user's program, step by step, for them to watch.
package trace

import (
	"upsolve/internal/judge"
	"upsolve/internal/trace/wire"
)

// Trace is one run.
type Trace struct {
	Input []byte
	Start []Change // the variables that are there before the first step
	Steps []Step
	Total int // steps that ran, with those that are left out
	// Wrong is the index of the step that printed the first wrong word, or -1.
	Wrong     int
	WrongWord judge.Span // in the output
	Ending    Ending
	Crash     int // the index of the step that crashed, or -1
	// Differs says that this run didn't print, or didn't end, as the real one did.
	Differs bool
}

// Ending is how the recording has ended.
type Ending string

// The endings.
const (
	Finished Ending = "finished"
	Crashed  Ending = "crashed"
	Cut      Ending = "cut" // the program was still running
)

// Step is a line that has run, with what it has done: it shows the state after the line.
// A line that calls a function has one step up to the call, and another after it.
type Step struct {
	Number  int // from 1, among all that ran
	Line    int
	Depth   int // of its call; deeper ones have ended
	Skipped int // if not 0, it stands for so many that are left out, and has no line of its own

	Calls   []Call
	Changes []Change
	Output  string
	Returns *wire.Value
	Raises  string
}

// Call is a function that has begun, in place of those at its depth and deeper.
// Without a name, it is the one that was at that depth, which has got to another line.
type Call struct {
	Name  string `json:"name,omitempty"`
	Depth int    `json:"depth"`
	Line  int    `json:"line"`
}

// Change is a variable's new value, in which the parts that differ from the old one are marked.
type Change struct {
	Name   string     `json:"name"`
	Depth  int        `json:"depth"` // 0 for a global
	Value  wire.Value `json:"value"`
	IsNew  bool       `json:"-"`
	IsGone bool       `json:"isGone,omitempty"`
}
