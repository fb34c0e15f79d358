package main

import (
	"upsolve/app/internal/searcher"
	"upsolve/internal/judge"
)

func (s sandboxes) Rebuild(request searcher.RebuildRequest) (bool, error) {
	twin := map[string]any{
		"code": request.Code, "wide": request.WithWideLong,
		"isWide": request.Kind == judge.WideTwin, "isZeroed": request.Kind == judge.ZeroedTwin,
	}
	asked := map[string]any{"handle": request.Handle, "as": request.TwinAs, "twin": twin}
	isBuilt, err := await(s.runs.Call("rebuild", asked))
	return err == nil && isBuilt.Truthy(), err
}
