package main

import (
	"iter"

	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
	"upsolve/solver"
)

// judging turns the engine inside out: it is suspended at each run, which the page carries out.
// A judging that is given up ends with its worker.
type judging struct {
	resume func() ([]byte, bool)
	result judge.Result
	reply  protocol.Reply
}

func startJudging(p *solver.Problem) *judging {
	j, options := new(judging), judge.Defaults()
	options.Progress = func(progress judge.Progress) { j.reply.Progress = append(j.reply.Progress, progress) }
	j.resume, _ = iter.Pull(func(yield func([]byte) bool) {
		report, _ := judge.Run(p, func(input []byte) (judge.Result, error) { // no run gives an error
			yield(input)
			return j.result, nil
		}, options)
		j.reply.Report = &report
	})
	return j
}

func (j *judging) next(result judge.Result) (protocol.Reply, []byte) {
	if result.Verdict == judge.OutputLimit {
		result.Output = result.Output[:min(len(result.Output), 4000)] // the page has no use for megabytes of it
	}
	j.result, j.reply = result, protocol.Reply{}
	input, _ := j.resume()
	return j.reply, input
}
