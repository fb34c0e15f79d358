package judging

import (
	"cmp"
	"time"

	"upsolve/app/internal/protocol/searching"
	"upsolve/app/internal/state/running"
	"upsolve/app/internal/text"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
)

// Findings is what the latest press of a button has brought.
type Findings struct {
	Status      Status
	Preparation running.Preparation
	Progress    *judge.Progress
	Reason      string // why it failed, in the browser's words

	Goal        searching.Goal
	Program     running.Program
	Sheet       sheet.Sheet // of an own problem, as it was judged
	TimeAllowed time.Duration
	IsOld       bool              // the code, the problem, the library or how to build has changed since
	Prepared    *running.Prepared // nil until the code is compiled or refused
	FileLines   []int

	Failure  *judge.Failure // the first one, and then the shrunk one
	IsFinal  bool           // the failure won't change, though tests may go on
	Tests    []Test
	OpenTest string // the name of the one whose texts are shown
	Report   *judge.Report
	Single   *Single
}

// Test is a row of the fixed set, with what went in and came out.
type Test struct {
	searching.Row
	Input, Printed text.Text
}

// Single is a run on the page's input.
type Single struct {
	*judge.Failure
	Given    text.Text
	IsJudged bool // the input is one that the judge could have
}

// Refusal returns why the code didn't get to run, or nil.
func (f *Findings) Refusal() *judge.Result {
	if f.Prepared == nil || f.Prepared.Verdict == "" {
		return nil
	}
	return &f.Prepared.Result
}

// result returns the compilation or the run that the findings are about, or nil.
func (f *Findings) result() *judge.Result {
	switch {
	case f.Refusal() != nil:
		return f.Refusal()
	case f.Report != nil && f.Report.Broken != nil:
		return &judge.Result{Verdict: judge.BrokenProblem}
	case f.Single != nil && f.Single.IsJudged && f.Single.HasNoAnswer && f.Single.Verdict == judge.Passed:
		return nil
	case f.Single != nil && f.Single.IsJudged:
		return &f.Single.Result
	case f.Failure != nil && f.IsFinal:
		return &f.Failure.Result
	case f.Report != nil && f.Report.Undecided != nil:
		return &f.Report.Undecided.Result
	case f.Report != nil:
		return &judge.Result{Verdict: judge.Passed}
	default:
		return nil
	}
}

// LacksLibrary reports whether a program has stopped for want of a header or a module.
func (f *Findings) LacksLibrary() bool {
	if f.Report != nil && f.Report.Broken != nil {
		return f.Report.Broken.Run.LacksLibrary()
	}
	if f.Single != nil {
		return f.Single.LacksLibrary()
	}
	return f.result() != nil && f.result().LacksLibrary()
}

// Outcome returns the verdict on the code that is on screen, and the line that it blames. Each is
// zero if there is none.
func (f *Findings) Outcome() (verdict judge.Verdict, line int) {
	result := f.result()
	switch {
	case result == nil || f.IsOld:
		return "", 0
	case result.Verdict.IsFailure():
		return result.Verdict, f.BlamedLine(result)
	default:
		return result.Verdict, 0
	}
}

// BlamedLine returns the first line that a finding names, or 0.
func (f *Findings) BlamedLine(result *judge.Result) int {
	return cmp.Or(wording.BlamedLines(result, f.FileLines)...)
}

// Doubtful returns the failure that the user is asked about, or nil.
func (f *Findings) Doubtful() *judge.Failure {
	switch {
	case f.Single != nil && f.Single.Verdict.IsInDoubt():
		return f.Single.Failure
	case f.Report != nil && f.Report.Verdict().IsInDoubt():
		return f.Report.Undecided
	default:
		return nil
	}
}

// FailingInput returns the input on which the solution, or the problem, was found to fail; or nil.
func (f *Findings) FailingInput() []byte {
	switch {
	case f.Report != nil && f.Report.Broken != nil:
		return f.Report.Broken.Input
	case f.Failure != nil && f.IsFinal:
		return f.Failure.Input
	default:
		return nil
	}
}

// TimeOut returns the one that was found, or nil.
func (f *Findings) TimeOut() *judge.Failure {
	switch {
	case f.Failure != nil && f.Failure.Verdict == judge.TimeOut:
		return f.Failure
	case f.Report != nil:
		return f.Report.TooSlow
	default:
		return nil
	}
}
