package searcher

import (
	"strconv"

	"upsolve/app/internal/protocol/searching"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// Rebuilder is Sandboxes that can have the solution compiled again while a job runs.
type Rebuilder interface {
	Rebuild(request RebuildRequest) (Rebuilt, error)
}

// RebuildRequest is for other code in place of the program with a handle. It is a Twin of web/judge/messages.d.ts.
type RebuildRequest struct {
	Handle                     int
	judge.Twin                        // a variant has no kind
	WithWideLong               string // the code, as a Target has it
	WantsChecks, IsUnoptimised bool   // of a variant
}

// Rebuilt is a program that lasts as long as the searcher, unless it has a Refusal.
type Rebuilt struct {
	Handle    int
	HasChecks bool
	Refusal   *judge.Result
}

func (p *programs) rebuild(role sheet.Role, request RebuildRequest) (Rebuilt, error) {
	request.Handle = p.job.HandleOf(role)
	if !p.isPython(role) {
		request.WithWideLong = source.WithWideLong(request.Code)
	}
	return p.queue.sandboxes.(Rebuilder).Rebuild(request)
}

// rebuilder returns nil unless the solution is C++ with its checks on.
func (p *programs) rebuilder() judge.Rebuilder {
	if _, canRebuild := p.queue.sandboxes.(Rebuilder); !canRebuild || !p.job.HasChecks {
		return nil
	}
	return func(twin judge.Twin) (judge.Runner, error) {
		built, err := p.rebuild(sheet.Solution, RebuildRequest{Twin: twin})
		if err != nil || built.Refusal != nil {
			return nil, err
		}
		plan := p.planOf(sheet.Solution)
		return func(call judge.Call) (judge.Result, error) {
			whole := p.complete(sheet.Role("twin"+strconv.Itoa(built.Handle)), call)
			whole.Program, whole.Plan = built.Handle, plan
			return p.queue.run(whole)
		}, nil
	}
}

// withVariant returns the programs of a job that has the variant for its solution, or else the compiler's refusal.
func (p *programs) withVariant(variant judge.Variant) (*programs, *judge.Result, error) {
	request := RebuildRequest{
		Twin:        judge.Twin{Code: variant.Code},
		WantsChecks: variant.IsForJudging && p.job.HasChecks, IsUnoptimised: !variant.IsForJudging,
	}
	built, err := p.rebuild(sheet.Solution, request)
	if err != nil || built.Refusal != nil {
		return nil, built.Refusal, err
	}
	job := p.job
	job.Source, job.HasChecks = []byte(variant.Code), built.HasChecks
	job.Programs = []searching.Program{
		{Role: sheet.Solution, Handle: built.Handle},
		{Role: sheet.Interactor, Handle: p.job.HandleOf(sheet.Interactor)},
	}
	if variant.IsForJudging && p.job.HandleOf(searching.OnWindows) != 0 {
		narrow, err := p.rebuild(searching.OnWindows, request)
		if err != nil {
			return nil, nil, err
		}
		job.Programs = append(job.Programs, searching.Program{Role: searching.OnWindows, Handle: narrow.Handle})
	}
	return &programs{job: job, queue: p.queue, pace: p.pace}, nil, nil
}

// buildReference is a judge.Builder of code that is run as the reference is, in the problem's sandbox.
func (p *programs) buildReference(variant judge.Variant) (judge.Built, error) {
	request := RebuildRequest{Twin: judge.Twin{Code: variant.Code}, IsUnoptimised: true}
	built, err := p.rebuild(sheet.Reference, request)
	if err != nil || built.Refusal != nil {
		return judge.Built{Refusal: built.Refusal}, err
	}
	job := p.job
	job.Programs = []searching.Program{{Role: sheet.Reference, Handle: built.Handle}}
	return judge.Built{Run: (&programs{job: job, queue: p.queue, pace: p.pace}).runner(sheet.Reference)}, nil
}
