package problem

import (
	"crypto/sha256"
	"sync"
	"time"

	"upsolve/internal/judge"
)

// RememberReference has the reference run once on an input, however many solutions are judged.
// They then also agree on which inputs it is too slow for.
func (o *Own) RememberReference() {
	type key struct {
		input [sha256.Size]byte
		limit time.Duration
	}
	var runs sync.Map
	reference := o.Reference
	o.Reference = func(call judge.Call) (judge.Result, error) {
		if call.Time == o.Patience() && !call.MayBeWarm { // it is being made sure of
			return reference(call)
		}
		run, _ := runs.LoadOrStore(key{sha256.Sum256(call.Input), call.Time}, sync.OnceValues(func() (judge.Result, error) { return reference(call) }))
		return run.(func() (judge.Result, error))()
	}
}
