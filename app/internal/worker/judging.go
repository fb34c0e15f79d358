package worker

import (
	"iter"

	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
	"upsolve/solver/catalog"
)

// judging turns the judge inside out: it is suspended at each run, which the page carries out.
// A judging that is given up ends with its worker.
type judging struct {
	nextInput func() ([]byte, bool)
	result    judge.Result
	reply     protocol.JudgeReply
}

func (j *judging) start(request protocol.JudgeRequest, _ []byte) (protocol.JudgeReply, []byte) {
	options := judge.Defaults()
	options.Progress = func(progress judge.Progress) { j.reply.Progress = append(j.reply.Progress, progress) }
	j.nextInput, _ = iter.Pull(func(yield func([]byte) bool) {
		report, _ := judge.Run(catalog.Find(request.Problem), func(input []byte, _ judge.Mode) (judge.Result, error) { // no run gives an error
			yield(input)
			return j.result, nil
		}, options)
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
