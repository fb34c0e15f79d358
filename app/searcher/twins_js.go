package main

import (
	"upsolve/app/internal/searcher"
	"upsolve/internal/judge"
)

func (s sandboxes) Rebuild(request searcher.RebuildRequest) (searcher.Rebuilt, error) {
	twin := map[string]any{
		"code": request.Code, "wide": request.WithWideLong,
		"isWide": request.Kind == judge.WideTwin, "isZeroed": request.Kind == judge.ZeroedTwin,
		"isVariant": request.Kind == 0, "wantsChecks": request.WantsChecks, "isUnoptimised": request.IsUnoptimised,
	}
	reply, err := await(s.runs.Call("rebuild", request.Handle, twin))
	if err != nil {
		return searcher.Rebuilt{}, err
	}
	if verdict := judge.Verdict(reply.text("verdict")); verdict != "" {
		refusal := judge.Result{Verdict: verdict, Errors: reply.bytes("errors")}
		readEnding(reply, &refusal)
		return searcher.Rebuilt{Refusal: &refusal}, nil
	}
	return searcher.Rebuilt{Handle: int(reply.number("handle")), HasChecks: reply.Get("hasChecks").Truthy()}, nil
}
