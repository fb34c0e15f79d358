// Package protocol is what the page and a Go worker say to each other: one request, one
// reply. A text travels beside either, so that the page never has to look into it.
package protocol

import "upsolve/solver"

// Op is an operation, with the types of its request and its reply.
type Op[Request, Reply any] byte

// The solver's operations. The searcher's are in package searching.
const (
	// Decode turns the bytes of a file into text.
	Decode Op[None, DecodeReply] = 1
	// Solve replies with the answer to the text, which becomes the worker's current input.
	Solve Op[SolveRequest, SolveReply] = 2
	// Time measures one phase on the current input.
	Time Op[TimeRequest, solver.Timing] = 3
	// Check judges the text as an output for the current input.
	Check Op[None, solver.Verdict] = 4
	// Generate replies with the text of a recipe.
	Generate Op[GenerateRequest, None] = 5
	// Load makes a recipe the current input, for timing its solving.
	Load Op[GenerateRequest, None] = 6
	// Explain gives a step of the explanation of the current input.
	Explain Op[ExplainRequest, ExplainReply] = 7
)

type (
	// None is a request or a reply that has nothing, or only its text.
	None struct{}

	// DecodeReply gives the first line that wasn't UTF-8, or 0.
	DecodeReply struct{ UnreadableLine int }

	// SolveRequest names the problem.
	SolveRequest struct{ Problem string }
	// SolveReply has either a refusal or the rest.
	SolveReply struct {
		Refusal *solver.Diagnostic
		Notes   []solver.Diagnostic
		Summary solver.Fact
		Numbers int // how many the answer has
	}

	// TimeRequest names a phase, and a method by its place in the problem's list.
	TimeRequest struct {
		Phase  Phase
		Method int
	}

	// GenerateRequest names a test.
	GenerateRequest struct {
		Problem string
		Recipe  solver.Recipe
	}

	// ExplainRequest names a step.
	ExplainRequest struct {
		Step  int // one past the last means the last
		Focus int // the page, type or value that it must show, or 0
	}
	// ExplainReply is that step.
	ExplainReply struct {
		Number, Last int
		Narration    solver.Fact
		Scene        string // marshalled, for the problem's picture to read
	}
)

// Phase is a part of answering, in the order of [solver.Run.Phases].
type Phase int

// The phases.
const (
	Reading Phase = iota
	Solving
	Writing
	PhaseCount
)

// Handlers is the worker's side: a function for each operation.
type Handlers map[byte]func(request, body []byte) (reply, replyBody []byte)

// Handle sets the function for an operation.
func Handle[Request, Reply any](h Handlers, op Op[Request, Reply], handle func(Request, []byte) (Reply, []byte)) {
	h[byte(op)] = func(request, body []byte) ([]byte, []byte) {
		reply, replyBody := handle(Unmarshal[Request](request), body)
		return Marshal(reply), replyBody
	}
}

// Answer handles a message. Its head is the operation's byte, and then the request.
func (h Handlers) Answer(head, body []byte) (reply, replyBody []byte) {
	return h[head[0]](head[1:], body)
}

// Is reports whether a message's head asks for this operation.
func (op Op[Request, Reply]) Is(head []byte) bool { return head[0] == byte(op) }
