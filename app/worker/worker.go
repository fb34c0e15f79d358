// The solver's Web Worker. It must stay small: see TestWorkerStaysSmall.
package main

import (
	"upsolve/app/internal/protocol"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/solver"
	"upsolve/solver/catalog"
)

// worker answers requests. It keeps the current input, so that the page sends a text only once.
type worker struct {
	problem     *solver.Problem
	text        []byte
	run         solver.Run
	explanation *solver.Explanation // made when first asked for
	judging     *judging
}

// textBuffer returns the place for a request's text. Inputs share one, which keeps memory flat.
func (w *worker) textBuffer(op protocol.Op, size int) []byte {
	if op == protocol.Solve && size <= cap(w.text) {
		return w.text[:size]
	}
	return make([]byte, size)
}

func (w *worker) handle(request protocol.Request, text []byte) (protocol.Reply, []byte) {
	switch request.Op {
	case protocol.Decode:
		return protocol.Reply{}, ints.Decode(text)
	case protocol.Solve:
		return w.solve(catalog.Find(request.Problem), text)
	case protocol.Time:
		work := w.run.Phases(w.problem, w.text, w.problem.Methods[request.Method])[request.Phase]
		return protocol.Reply{Timing: solver.Measure(work)}, nil
	case protocol.Check:
		return protocol.Reply{Verdict: w.run.Check(w.problem, text)}, nil
	case protocol.Generate:
		p := catalog.Find(request.Problem)
		in := p.Generate(request.Recipe)
		return protocol.Reply{}, p.Format.Append(nil, &in)
	case protocol.Load:
		w.problem, w.explanation = catalog.Find(request.Problem), nil
		w.run.Input = w.problem.Generate(request.Recipe)
		return protocol.Reply{}, nil
	case protocol.Explain:
		return protocol.Reply{Step: w.explain(request.Step, request.Focus)}, nil
	case protocol.Judge:
		w.judging = startJudging(catalog.Find(request.Problem))
		return w.judging.next(judge.Result{})
	case protocol.Judged:
		request.Result.Output = text
		return w.judging.next(request.Result)
	}
	panic("unknown request")
}

func (w *worker) solve(p *solver.Problem, text []byte) (protocol.Reply, []byte) {
	w.problem, w.text, w.explanation = p, text, nil
	if err := w.run.Read(p, text); err != nil {
		return protocol.Reply{Error: err}, nil
	}
	w.run.Solve(p.Methods[0])
	w.run.Write()
	return protocol.Reply{Notes: w.run.Notes, Summary: w.run.Summary(p), Numbers: len(w.run.Answer)}, w.run.Output
}

func (w *worker) explain(number, focus int) protocol.Step {
	if w.explanation == nil {
		explanation := w.problem.Explain(&w.run.Input)
		w.explanation = &explanation
	}
	number = min(number, w.explanation.Last)
	step := w.explanation.Step(number, focus)
	return protocol.Step{Number: number, Last: w.explanation.Last, Narration: step.Narration, Scene: string(protocol.Marshal(step.Scene))}
}
