// Package searching has the operations between the page and the searcher, the worker of Find my bug.
// They stand apart from the solver's, so that the solver links nothing of a judging.
package searching

import (
	"upsolve/app/internal/protocol"
	"upsolve/internal/judge"
)

// The operations.
const (
	// Judge starts judging a program, first or only on the text, and replies with the first input to run.
	Judge protocol.Op[JudgeRequest, JudgeReply] = 1
	// Resume gives the judge a run, with its output as the text, and replies with the next input.
	Resume protocol.Op[ResumeRequest, ResumeReply] = 2
)

type (
	// JudgeRequest names the problem.
	JudgeRequest struct {
		Problem   string
		HasChecks bool
		IsSingle  bool // one run on the text, and no search
	}
	// JudgeReply has the report, or the single run, once there is no input left to run.
	JudgeReply struct {
		Mode     judge.Mode       // of the next run
		Progress []judge.Progress // since the last reply
		Found    *judge.Failure   // since the last reply
		IsFinal  bool             // what was found won't change
		Report   *judge.Report
		Single   *judge.Failure // without its input
		IsJudged bool           // the single run's input was valid
	}

	// ResumeRequest is how the program did on the last input.
	ResumeRequest struct{ Result judge.Result }
	// ResumeReply is as the judge's first.
	ResumeReply JudgeReply
)
