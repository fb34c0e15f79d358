// Package searcher answers the page's requests for a judging. app/searcher runs it in a Web Worker.
package searcher

import (
	"iter"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
)

// New returns a searcher that has no judging yet.
func New() protocol.Handlers {
	handlers, j := protocol.Handlers{}, &judging{}
	protocol.Handle(handlers, searching.Judge, j.start)
	protocol.Handle(handlers, searching.Resume, j.resume)
	return handlers
}

// judging turns the search inside out: it is suspended at each run, which the page carries out.
// A judging that is given up ends with its worker.
type judging struct {
	nextInput func() ([]byte, bool)
	result    judge.Result
	reply     searching.JudgeReply
}

func (j *judging) start(request searching.JudgeRequest, first []byte) (searching.JudgeReply, []byte) {
	j.nextInput, _ = iter.Pull(func(yield func([]byte) bool) {
		runSearch(request, first, &j.reply, func(call judge.Call) (judge.Result, error) {
			j.reply.Mode = call.Mode
			yield(call.Input)
			return j.result, nil
		})
	})
	return j.advance()
}

func (j *judging) resume(request searching.ResumeRequest, output []byte) (searching.ResumeReply, []byte) {
	if request.Result.Verdict == judge.OutputLimit {
		output = output[:min(len(output), 4000)] // the page has no use for megabytes of it
	}
	j.result = request.Result
	j.result.Output = output
	reply, input := j.advance()
	return searching.ResumeReply(reply), input
}

func (j *judging) advance() (searching.JudgeReply, []byte) {
	j.reply = searching.JudgeReply{}
	input, _ := j.nextInput()
	return j.reply, input
}
