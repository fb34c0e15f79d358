// Package worker answers the page's requests to the solver. app/worker runs it in a Web Worker.
package worker

import (
	"upsolve/app/internal/protocol"
	"upsolve/internal/ints"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// Worker keeps the current input, so that the page sends a text only once.
type Worker struct {
	protocol.Handlers

	problem     *solver.Problem
	input       []byte
	run         solver.Run
	explanation *solver.Explanation // made when first asked for
}

// New returns a worker without an input.
func New() *Worker {
	w := &Worker{Handlers: protocol.Handlers{}}
	protocol.Handle(w.Handlers, protocol.Decode, decode)
	protocol.Handle(w.Handlers, protocol.Solve, w.solve)
	protocol.Handle(w.Handlers, protocol.Time, w.time)
	protocol.Handle(w.Handlers, protocol.Check, w.check)
	protocol.Handle(w.Handlers, protocol.Generate, generate)
	protocol.Handle(w.Handlers, protocol.Load, w.load)
	protocol.Handle(w.Handlers, protocol.Explain, w.explain)
	return w
}

// Buffer returns the place for the body of a message. Inputs share one, which keeps memory flat.
func (w *Worker) Buffer(head []byte, size int) []byte {
	if protocol.Solve.Is(head) && size <= cap(w.input) {
		return w.input[:size]
	}
	return make([]byte, size)
}

func decode(_ protocol.None, file []byte) (protocol.DecodeReply, []byte) {
	return protocol.DecodeReply{UnreadableLine: ints.UnreadableLine(file)}, ints.Decode(file)
}

func (w *Worker) solve(request protocol.SolveRequest, input []byte) (protocol.SolveReply, []byte) {
	p := catalog.Find(request.Problem)
	w.problem, w.input, w.explanation = p, input, nil
	refusal := w.run.Read(p, input)
	if refusal != nil {
		return protocol.SolveReply{Refusal: refusal}, nil
	}
	w.run.Solve(p.Methods[0])
	w.run.Write()
	return protocol.SolveReply{Notes: w.run.Notes, Summary: w.run.Summary(p), Numbers: len(w.run.Answer)}, w.run.Output
}

func (w *Worker) time(request protocol.TimeRequest, _ []byte) (solver.Timing, []byte) {
	work := w.run.Phases(w.problem, w.input, w.problem.Methods[request.Method])[request.Phase]
	return solver.Measure(work), nil
}

func (w *Worker) check(_ protocol.None, output []byte) (solver.Verdict, []byte) {
	return w.run.Check(w.problem, output), nil
}

func generate(request protocol.GenerateRequest, _ []byte) (protocol.None, []byte) {
	p := catalog.Find(request.Problem)
	in := p.Generate(request.Recipe)
	return protocol.None{}, p.Format.Append(nil, &in)
}

func (w *Worker) load(request protocol.GenerateRequest, _ []byte) (protocol.None, []byte) {
	w.problem, w.explanation = catalog.Find(request.Problem), nil
	w.run.Input = w.problem.Generate(request.Recipe)
	return protocol.None{}, nil
}

func (w *Worker) explain(request protocol.ExplainRequest, _ []byte) (protocol.ExplainReply, []byte) {
	if w.explanation == nil {
		explanation := w.problem.Explain(&w.run.Input)
		w.explanation = &explanation
	}
	number := min(request.Step, w.explanation.Last)
	step := w.explanation.Step(number, request.Focus)
	return protocol.ExplainReply{Number: number, Last: w.explanation.Last, Narration: step.Narration, Scene: string(protocol.Marshal(step.Scene))}, nil
}
