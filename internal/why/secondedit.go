package why

import (
	"context"
	"slices"
	"time"

	"upsolve/internal/judge"
)

// A program may have two mistakes, or the same one twice. So where no edit is enough, one that is a step forward is
// made, and the search goes on from there. Two odd edits would fit the tests by chance, and teach nothing.
const (
	secondEditTime = 8 * time.Second
	oddestPair     = 70 // the two edits' oddness together
)

// partialRepairs returns a few natural edits that mend far more than they break, each in its own way.
func (s *sieve) partialRepairs() (chosen []*candidate) {
	const most, leastGain, costOfBreaking, oddestFirst = 2, 0.1, 10, 45
	isStep := func(c *candidate) bool {
		isTried := c.tried() >= min(rounds[2].tests, len(s.tests))
		isGain := rate(c.mended)-costOfBreaking*rate(c.broken) >= leastGain
		return isTried && isGain && !c.isSpotless() && c.Oddness <= oddestFirst
	}
	for _, c := range byPromise(s.where(isStep)) {
		isAlike := func(other *candidate) bool { return other.mended == c.mended && other.broken == c.broken }
		if len(chosen) < most && !slices.ContainsFunc(chosen, isAlike) {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

// repairAfter looks for a second edit.
func (q *Inquiry) repairAfter(ctx context.Context, first *candidate, hasTime func() bool) (*judge.Repair, error) {
	s, err := q.sieveAfter(ctx, first)
	if s == nil {
		return nil, err
	}
	fix, err := q.repairBy(ctx, s, hasTime)
	return fix.Repair, err
}

// sieveAfter returns nil if the edited code can't be edited again.
func (q *Inquiry) sieveAfter(ctx context.Context, first *candidate) (*sieve, error) {
	defer q.time("second edits")()
	old := q.sieve
	passes, err := old.passes(ctx, first.index, old.tests)
	if err != nil {
		return nil, err
	}
	var failing, passing []*test
	for i, t := range old.tests {
		if passes[i] {
			passing = append(passing, t)
		} else {
			failing = append(failing, t)
		}
	}
	if len(failing) == 0 { // it fails by chance
		return nil, nil
	}
	s, err := q.newSieve(ctx, first.Apply(old.code), old.tests, failing, old.referee)
	if err != nil {
		return nil, ctx.Err()
	}
	s.candidates = s.where(func(c *candidate) bool { return first.Oddness+c.Oddness <= oddestPair })
	s.start(failing, passing)
	return s, nil
}
