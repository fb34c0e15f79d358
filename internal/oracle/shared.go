package oracle

import (
	"crypto/sha256"
	"sync"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
)

// Shared is Of for judging many solutions. The reference runs once on an input, so the solutions
// also agree on which inputs it is too slow for.
func Shared(p *problem.Problem) Oracle {
	type key struct {
		input [sha256.Size]byte
		limit time.Duration
	}
	var runs sync.Map
	shared, run := *p, p.Reference.Run
	if run == nil || p.IsInteractive() { // a dialogue may go another way each time
		return Of(p)
	}
	shared.Reference.Run = func(call judge.Call) (judge.Result, error) {
		if call.Time == p.HelperTimeLimit() && !call.MayBeWarm { // it is being confirmed
			return run(call)
		}
		call.Context = nil // others may be waiting for this run
		first := sync.OnceValues(func() (judge.Result, error) { return run(call) })
		once, _ := runs.LoadOrStore(key{sha256.Sum256(call.Input), call.Time}, first)
		return once.(func() (judge.Result, error))()
	}
	return Of(&shared)
}
