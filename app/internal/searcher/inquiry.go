package searcher

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"strings"
	"sync/atomic"
	"time"

	"upsolve/app/internal/protocol"
	"upsolve/app/internal/state/running"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/oracle"
	"upsolve/internal/sheet"
	"upsolve/internal/trace"
	"upsolve/internal/why"
	"upsolve/internal/why/telling"
	"upsolve/internal/wording"
)

// The JSON of web/why/messages.d.ts.
type (
	stepRequest struct {
		Step        string `json:"step"`
		HidesAnswer bool   `json:"hidesAnswer"`
	}
	stepNews struct {
		Progress *stepProgress `json:"progress,omitempty"`
		Result   *stepResult   `json:"result,omitempty"`
		Failure  telling.Said  `json:"failure,omitempty"`
	}
	stepProgress struct {
		Said  telling.Said `json:"said"`
		Done  int          `json:"done"`
		Total int          `json:"total"`
	}
	stepResult struct {
		Said     telling.Said       `json:"said,omitempty"`
		Suspects []suspect          `json:"suspects,omitempty"`
		Repair   *repair            `json:"repair,omitempty"`
		Trace    *telling.TraceView `json:"trace,omitempty"`
	}
	suspect struct {
		Line int          `json:"line"`
		Said telling.Said `json:"said"`
	}
	repair struct {
		Code string   `json:"code"`
		Line int      `json:"line"`
		Rows []string `json:"rows"`
	}
)

// inquiry takes the steps that follow a finding, one at a time.
type inquiry struct {
	*session
	packedFinding
	why      *why.Inquiry // made at the first step
	progress atomic.Pointer[judge.WhyProgress]
	ended    chan stepNews
}

func (s *searcher) resume(_ protocol.None, packed []byte) (protocol.None, []byte) {
	finding := protocol.Unmarshal[packedFinding](packed)
	s.inquiry = &inquiry{session: s.newSession(finding.Job), packedFinding: finding, ended: make(chan stepNews, 1)}
	s.inquiry.queue.runsBeforeBatches = 3 // it runs each program hundreds of times, and needn't find anything early
	return protocol.None{}, nil
}

func (s *searcher) inquire(_ protocol.None, text []byte) (protocol.None, []byte) {
	var request stepRequest
	_ = json.Unmarshal(text, &request) // the panel has written it
	q := s.inquiry
	if request.Step != "" {
		q.progress.Store(nil)
		go func() {
			result, err := q.take(request)
			q.queue.sandboxes.Close() // other jobs may need them before the next step
			q.ended <- lastNews(result, err)
		}()
	}
	select {
	case news := <-q.ended:
		return protocol.None{}, mustMarshal(news)
	case <-time.After(progressEvery):
		return protocol.None{}, mustMarshal(stepNews{Progress: toldProgress(q.progress.Load())})
	}
}

func toldProgress(p *judge.WhyProgress) *stepProgress {
	if p == nil {
		return nil
	}
	said := telling.InBoth(func(l wording.Lang) string { return telling.Progress(l, *p) })
	return &stepProgress{Said: said, Done: p.Done, Total: p.Total}
}

func lastNews(result stepResult, err error) stepNews {
	var say func(wording.Lang) string
	switch _, isBroken := errors.AsType[*judge.Breakage](err); {
	case err == nil:
		return stepNews{Result: &result}
	case isBroken: // its reasons quote the reference, which homework hides
		say = telling.BrokenProblem
	case err.Error() == running.NoMemory:
		say = telling.NoMemory
	case strings.HasPrefix(err.Error(), running.NoDownload):
		say = telling.NotLoaded
	default:
		say = func(l wording.Lang) string { return telling.RuntimeFailure(l, err.Error()) }
	}
	return stepNews{Failure: telling.InBoth(say)}
}

func (q *inquiry) take(request stepRequest) (stepResult, error) {
	if q.why == nil {
		options, err := q.whyOptions()
		if err != nil {
			return stepResult{}, err
		}
		q.why = why.New(options)
	}
	// The panel stops a step by ending the worker.
	switch ctx := context.Background(); request.Step {
	case "suspects":
		return q.suspects(ctx)
	case "repair":
		return q.repair(ctx)
	default:
		return q.trace(ctx, request.HidesAnswer)
	}
}

func (q *inquiry) whyOptions() (why.Options, error) {
	p, err := q.problemOf(q.Job)
	if err != nil {
		return why.Options{}, err
	}
	options := why.Options{
		Problem: p, Failure: q.Failure,
		Code: codeOf(q.Job), Language: language.Cpp, Program: q.solution(p),
		BuildReference: q.buildReference, RunsInTurn: true,
		Parser: q.queue.sandboxes.(Page).Parse, Search: q.options(p, oracle.Of(p)),
		Progress: func(progress judge.WhyProgress) { q.progress.Store(&progress) },
	}
	if q.Job.IsPython {
		options.Language = language.Python
	}
	options.Build = func(variant judge.Variant) (judge.Built, error) {
		programs, refusal, err := q.withVariant(variant)
		if programs == nil {
			return judge.Built{Refusal: refusal}, err
		}
		return programs.solution(p), nil
	}
	return options, nil
}

func (q *inquiry) suspects(ctx context.Context) (result stepResult, err error) {
	found, err := q.why.Suspects(ctx)
	for _, each := range found.Suspects {
		said := telling.InBoth(func(l wording.Lang) string { return telling.Suspect(l, each) })
		result.Suspects = append(result.Suspects, suspect{each.Line, said})
	}
	if err == nil && len(found.Suspects) == 0 {
		result.Said = telling.InBoth(func(l wording.Lang) string { return telling.NoLine(l, found) })
	}
	return result, err
}

func (q *inquiry) repair(ctx context.Context) (stepResult, error) {
	fix, err := q.why.Repair(ctx)
	if err != nil {
		return stepResult{}, err
	}
	result := stepResult{Said: telling.InBoth(func(l wording.Lang) string { return telling.Fix(l, fix) })}
	if fix.Repair != nil {
		result.Repair = &repair{Code: fix.Repair.Code, Line: fix.Repair.Line}
		for _, each := range why.Rows(fix.Repair) {
			result.Repair.Rows = append(result.Repair.Rows, string(cmp.Or(each.Sign, ' '))+each.Text)
		}
	}
	return result, nil
}

func (q *inquiry) trace(ctx context.Context, hidesAnswer bool) (stepResult, error) {
	if q.Job.Sheet.Has(sheet.Interactor) {
		return stepResult{Said: telling.InBoth(telling.NoTraceOfDialogue)}, nil
	}
	failure := *q.Failure
	if hidesAnswer {
		failure.Answer, failure.Difference, failure.Check.Flaw = nil, nil, nil
	}
	limits, _ := q.Job.Sheet.Limits()
	recorded, err := trace.Record(ctx, trace.Program{
		Code: q.why.Code, Language: q.why.Language, Parser: q.why.Parser, Build: q.why.Build,
		OutputFile: limits.OutputFile,
	}, &failure)
	switch {
	case errors.Is(err, trace.ErrUntraceable):
		return stepResult{Said: telling.InBoth(telling.Untraceable)}, nil
	case err != nil:
		return stepResult{}, err
	default:
		return stepResult{Trace: telling.NewTraceView(recorded)}, nil
	}
}

// mustMarshal is for the types above, all of which JSON can hold.
func mustMarshal(value any) []byte {
	data, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return data
}
