// Package protocol is what the page and the solver's worker say to each other: one request, one
// reply. A text travels beside either as a byte array, so that the page never has to look into it.
package protocol

import (
	"upsolve/internal/judge"
	"upsolve/solver"
)

// Op is what a request asks for.
type Op int

// The operations.
const (
	// Decode turns the bytes of a file into text.
	Decode Op = iota
	// Solve answers the text, which becomes the worker's current input.
	Solve
	// Time measures one phase on the current input.
	Time
	// Check judges the text as an output for the current input.
	Check
	// Generate returns the text of a recipe.
	Generate
	// Load makes a recipe the current input, for timing its solving.
	Load
	// Explain returns a step of the explanation of the current input.
	Explain
	// Judge starts judging a program, and Judged gives it the result of a run, with the output as
	// the text. Both reply with the next input to run, or with the report.
	Judge
	Judged
)

// Request goes from the page to the worker.
type Request struct {
	Op      Op
	Problem string
	Phase   int           // Time: read, solve or write
	Recipe  solver.Recipe // Generate, Load
	Method  int           // Time
	Step    int           // Explain; one past the last means the last
	Focus   int           // Explain
	Result  judge.Result  // Judged
}

// Reply comes back for each request.
type Reply struct {
	Error *solver.Diagnostic // Solve
	Notes []solver.Diagnostic

	Summary solver.Fact // Solve
	Numbers int         // Solve: how many the answer has

	Timing  solver.Timing  // Time
	Verdict solver.Verdict // Check
	Step    Step           // Explain

	Progress []judge.Progress // Judge, Judged: since the last reply
	Report   *judge.Report
}

// Step is a step of an explanation.
type Step struct {
	Number, Last int
	Narration    solver.Fact
	Scene        string // marshalled, for the problem's picture to read
}
