package worker

import (
	"iter"

	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
	"upsolve/internal/search"
	"upsolve/solver/catalog"
)

// judging turns the judge inside out: it is suspended at each run, which the page carries out.
// A judging that is given up ends with its worker.
type judging struct {
	nextInput func() ([]byte, bool)
	result    judge.Result
	reply     protocol.JudgeReply
}

func (j *judging) start(request protocol.JudgeRequest, first []byte) (protocol.JudgeReply, []byte) {
	p, options := catalog.Find(request.Problem), search.Defaults()
	options.HasChecks, options.First = request.HasChecks, first
	options.Progress = func(progress judge.Progress) { j.reply.Progress = append(j.reply.Progress, progress) }
	options.Found = func(f *judge.Failure, isFinal bool) { j.reply.Found, j.reply.IsFinal = f, isFinal }
	j.nextInput, _ = iter.Pull(func(yield func([]byte) bool) {
		// No run gives an error.
		run := func(call judge.Call) (judge.Result, error) {
			j.reply.Mode = call.Mode
			yield(call.Input)
			return j.result, nil
		}
		if request.IsSingle {
			single, isJudged, _ := search.RunOnce(p, run, options, first)
			single.Input = nil
			j.reply.Single, j.reply.IsJudged = &single, isJudged
			return
		}
		report, _ := search.Run(p, run, options)
		j.reply.Report = &report
	})
	return j.advance()
}

func (j *judging) resume(request protocol.ResumeRequest, output []byte) (protocol.ResumeReply, []byte) {
	if request.Result.Verdict == judge.OutputLimit {
		output = output[:min(len(output), 4000)] // the page has no use for megabytes of it
	}
	j.result = request.Result
	j.result.Output = output
	reply, input := j.advance()
	return protocol.ResumeReply(reply), input
}

func (j *judging) advance() (protocol.JudgeReply, []byte) {
	j.reply = protocol.JudgeReply{}
	input, _ := j.nextInput()
	return j.reply, input
}
