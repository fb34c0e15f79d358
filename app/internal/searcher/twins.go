package searcher

import (
	"strconv"

	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/source"
)

// Rebuilder is Sandboxes that can have the solution compiled again while a job runs.
type Rebuilder interface {
	// Rebuild reports whether the twin has compiled. It then has the handle that the request names.
	Rebuild(request RebuildRequest) (bool, error)
}

// RebuildRequest is for a twin of the program with a handle.
type RebuildRequest struct {
	judge.Twin
	WithWideLong   string // the twin's code, as a Target of web/judge/messages.d.ts has it
	Handle, TwinAs int
}

// rebuilder returns nil unless the solution is C++ with its checks on.
func (p *programs) rebuilder() judge.Rebuilder {
	sandboxes, canRebuild := p.queue.sandboxes.(Rebuilder)
	if !canRebuild || !p.job.HasChecks {
		return nil
	}
	return func(twin judge.Twin) (judge.Runner, error) {
		handle := -int(twin.Kind) // the page's own are positive
		isBuilt, err := sandboxes.Rebuild(RebuildRequest{
			Twin: twin, WithWideLong: source.WithWideLong(twin.Code),
			Handle: p.job.HandleOf(sheet.Solution), TwinAs: handle,
		})
		if !isBuilt {
			return nil, err
		}
		plan := p.planOf(sheet.Solution)
		return func(call judge.Call) (judge.Result, error) {
			whole := p.complete(sheet.Role("twin"+strconv.Itoa(handle)), call)
			whole.Program, whole.Plan = handle, plan
			return p.queue.run(whole)
		}, nil
	}
}
