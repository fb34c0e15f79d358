package why

import (
	"cmp"
	"context"
	"slices"
	"time"

	"upsolve/internal/why/mutant"
)

// round says on how many tests the best edits so far are tried, and how many edits, in all and of one line.
type round struct{ tests, edits, ofALine int }

var rounds = []round{
	{10, 600, 200}, {32, 120, 24}, {100, 40, 8}, {allTests, 16, 4},
}

const allTests = 1 << 30

// sift takes the most promising edits through the rounds. It does so again, since those that fail late make room.
func (s *sieve) sift(ctx context.Context, hasTime func() bool) error {
	const passes = 3
	for range passes {
		reached := 1
		for _, round := range rounds {
			ready := s.where(func(c *candidate) bool { return hasMended(c) && c.tried() >= reached })
			err := s.advance(ctx, s.best(ready, round), round.tests, hasTime)
			if err != nil {
				return err
			}
			reached = min(round.tests, len(s.tests))
		}
	}
	return nil
}

// widen is for when no edit is perfect. The first input may fail by another mistake than the rest do, so the edits
// that don't mend it get a chance on some tests that the best one doesn't mend.
func (s *sieve) widen(ctx context.Context, hasTime func() bool) error {
	const lookedAt, chances = 24, 2
	failing := s.failing()[1:]
	failing = failing[:min(len(failing), lookedAt)]
	isMended := make([]bool, len(failing))
	if best := byPromise(s.where(func(c *candidate) bool { return c.tried() >= rounds[1].tests })); len(best) > 0 {
		var err error
		isMended, err = s.passes(ctx, best[0].index, failing)
		if err != nil {
			return err
		}
	}
	for i, given := 0, 0; i < len(failing) && given < chances; i++ {
		if isMended[i] {
			continue
		}
		given++
		err := s.screen(ctx, failing[i], hasTime)
		if err != nil {
			return err
		}
	}
	return nil
}

// screen marks the edits that mend a test, among those that have mended no other.
func (s *sieve) screen(ctx context.Context, t *test, hasTime func() bool) error {
	left := s.where(func(c *candidate) bool { return c.tried() > 0 && !hasMended(c) })
	for len(left) > 0 && hasTime() {
		batch := left[:min(len(left), s.batchSize())]
		var trials []mutant.Trial
		for _, c := range batch {
			trials = append(trials, s.trial(c.index, t))
		}
		passes, err := s.judge(ctx, trials, slices.Repeat([]*test{t}, len(trials)))
		if err != nil {
			return err
		}
		for i, c := range batch {
			c.mendsLater = passes[i]
		}
		left = left[len(batch):]
	}
	return nil
}

// best chooses the edits for a round. There are fewer where trials are slow.
func (s *sieve) best(candidates []*candidate, r round) (chosen []*candidate) {
	const roundTime, least = time.Second, 4
	affordable := s.trialsIn(roundTime) / min(r.tests, len(s.tests))
	most := min(r.edits, max(affordable, least))
	counts := map[int]int{}
	for _, c := range byPromise(candidates) {
		counts[c.Line]++
		if counts[c.Line] <= r.ofALine && len(chosen) < most {
			chosen = append(chosen, c)
		}
	}
	return chosen
}

func byPromise(candidates []*candidate) []*candidate {
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(b.score(), a.score()) })
	return candidates
}
