// Package protocol is what the page and the solver's worker say to each other: one request, one
// reply. A text travels beside either as a byte array, so that the page never has to look into it.
package protocol

import "upsolve/solver"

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
)

// Request goes from the page to the worker.
type Request struct {
	Op      Op
	Problem string
	Phase   int // Time: read, solve or write
}

// Reply comes back for each request.
type Reply struct {
	Error *solver.Diagnostic // Solve
	Notes []solver.Diagnostic

	Summary solver.Fact // Solve
	Numbers int         // Solve: how many the answer has

	Timing solver.Timing // Time
}
