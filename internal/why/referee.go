package why

import (
	"bytes"
	"context"
	"errors"
	"hash/fnv"
	"slices"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/why/mutant"
)

// referee asks the oracle about edits' outputs, and about each only once: a checker is a program.
type referee struct {
	oracle  oracle.Oracle
	workers int
	source  []byte
	// doubts are those that the user's own program raises, as by printing YES for Yes. No edit has to mend them.
	doubts []judge.DoubtKind
}

func (q *Inquiry) newReferee(tests []*test) *referee {
	r := &referee{oracle: q.Search.Oracle, workers: q.Search.Workers, source: q.Search.Source}
	for _, t := range tests {
		if t.Verdict == judge.Depends && !slices.Contains(r.doubts, t.Doubt.Kind) {
			r.doubts = append(r.doubts, t.Doubt.Kind)
		}
	}
	return r
}

// scatter is a hash that is the same in every process.
func scatter(text []byte) uint64 {
	hash := fnv.New64a()
	hash.Write(text)
	return hash.Sum64()
}

// rule says of each outcome whether it passes the test in the same place.
func (r *referee) rule(ctx context.Context, tests []*test, outcomes []mutant.Outcome) ([]bool, error) {
	keys, isRight := make([]uint64, len(tests)), make([]bool, len(tests))
	var asked []int
	var group errgroup.Group
	group.SetLimit(r.workers)
	for i, t := range tests {
		keys[i] = scatter(outcomes[i].Output)
		if _, isKnown := t.rulings[keys[i]]; isKnown || outcomes[i].HasFailed {
			continue
		}
		t.rulings[keys[i]], asked = false, append(asked, i)
		group.Go(func() (err error) {
			isRight[i], err = r.accepts(judge.WithTestNumber(ctx, i+1), t, outcomes[i].Output)
			return err
		})
	}
	err := group.Wait()
	for _, i := range asked {
		tests[i].rulings[keys[i]] = isRight[i]
		if err != nil {
			delete(tests[i].rulings, keys[i])
		}
	}
	for i, t := range tests {
		isRight[i] = !outcomes[i].HasFailed && t.rulings[keys[i]]
	}
	return isRight, err
}

func (r *referee) accepts(ctx context.Context, t *test, output []byte) (bool, error) {
	if err := ctx.Err(); err != nil {
		return false, err
	}
	if t.Expected.Answer != nil && bytes.Equal(output, t.Expected.Answer) {
		return true, nil
	}
	effort := oracle.Effort{Context: ctx, MayBeWarm: true, Source: r.source}
	ruling, err := r.oracle.Check(t.In, t.Expected, output, effort)
	if _, isBroken := errors.AsType[*judge.Breakage](err); isBroken { // few checkers are ready for every rubbish
		return false, nil
	}
	isSure := ruling.Doubt.Kind == "" || slices.Contains(r.doubts, ruling.Doubt.Kind)
	return err == nil && ruling.Verdict == judge.Passed && isSure, err
}
