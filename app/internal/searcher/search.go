package searcher

import (
	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/search"
	"upsolve/solver/catalog"
)

// runSearch carries out a request, and writes its news into the reply that goes out next.
// The page's runs give no errors, so neither does the search.
func runSearch(request searching.JudgeRequest, first []byte, reply *searching.JudgeReply, run judge.Runner) {
	task, options := search.BuiltIn(catalog.Find(request.Problem)), search.Defaults()
	options.HasChecks, options.First = request.HasChecks, first
	options.Progress = func(progress judge.Progress) { reply.Progress = append(reply.Progress, progress) }
	options.Found = func(f *judge.Failure, isFinal bool) { reply.Found, reply.IsFinal = f, isFinal }
	if request.IsSingle {
		single, isJudged, _ := search.RunOnce(task, run, options, first)
		single.Input = nil
		reply.Single, reply.IsJudged = &single, isJudged
		return
	}
	report, _ := search.Run(task, run, options)
	reply.Report = &report
}
