package why

import (
	"cmp"
	"context"
	"slices"
	"time"

	"upsolve/internal/judge"
)

// No work starts after this, but a judging that has started may finish.
const repairTime = 25 * time.Second

// rejection is why an edit that passes the small tests is no repair.
type rejection string

const (
	failsJudging rejection = "fails"
	isTooSlow    rejection = "too slow"
	isUnsure     rejection = "no verdict"
	isSuspicious rejection = "loses an answer or a branch"
)

func (q *Inquiry) findRepair(ctx context.Context) (judge.Fix, error) {
	if q.mayBeOverflow() {
		return q.repairOverflow(ctx)
	}
	if q.sieve == nil {
		return judge.Fix{NoRepair: judge.NotTried, NoLine: q.untried}, nil
	}
	hasTime := q.within(repairTime)
	fix, err := q.repairBy(ctx, q.sieve, hasTime)
	if err != nil || fix.Repair != nil || fix.NoRepair == judge.OutOfTime || fix.NoRepair == judge.StillTooSlow {
		return fix, err
	}
	hasSpareTime := q.within(secondEditTime)
	for _, first := range q.sieve.partialRepairs() {
		if !hasTime() || !hasSpareTime() {
			break
		}
		repair, err := q.repairAfter(ctx, first, func() bool { return hasTime() && hasSpareTime() })
		if err != nil || repair != nil {
			return judge.Fix{Repair: repair, Edits: fix.Edits}, err
		}
	}
	return fix, nil
}

// repairBy judges a sieve's perfect edits, the most natural first.
func (q *Inquiry) repairBy(ctx context.Context, s *sieve, hasTime func() bool) (judge.Fix, error) {
	for {
		c, err := q.nextCandidate(ctx, s, hasTime)
		fix := judge.Fix{Edits: s.triedEdits()}
		switch {
		case err != nil || c == nil || !hasTime():
			fix.NoRepair = s.whyNoRepair()
			return fix, err
		case !c.isProbed:
			err = q.probe(ctx, s, c)
			c.isProbed = err == nil
		default:
			fix.Repair, err = q.judgeEdit(ctx, s, c)
		}
		if err != nil || fix.Repair != nil {
			return fix, err
		}
		// The cause is then the program's or the problem's, and other edits would meet it too.
		unsure := s.where(func(c *candidate) bool { return c.rejection == isUnsure })
		if c.rejection == isTooSlow && q.isSlowAnyway || len(unsure) > 1 {
			fix.NoRepair = s.whyNoRepair()
			return fix, nil
		}
	}
}

func (c *candidate) isOpen() bool { return c.isSpotless() && c.rejection == "" }

// nextCandidate returns the best edit that passes every test, or nil.
func (q *Inquiry) nextCandidate(ctx context.Context, s *sieve, hasTime func() bool) (*candidate, error) {
	for hasTime() {
		open := s.where(func(c *candidate) bool { return c.isOpen() && c.tried() > 0 })
		if len(open) == 0 && s.triedEdits() == len(s.candidates) {
			break
		}
		if len(open) == 0 {
			err := s.advance(ctx, s.candidates, 1, q.within(firstRoundTime))
			if err != nil {
				return nil, err
			}
			continue
		}
		q.sortByNaturalness(open)
		if s.isPerfect(open[0]) {
			return open[0], nil
		}
		round := rounds[slices.IndexFunc(rounds, func(r round) bool { return r.tests > open[0].tried() })]
		err := s.advance(ctx, open[:min(len(open), round.ofALine)], round.tests, hasTime)
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// sortByNaturalness leans to the lines that were named, and to short edits.
func (q *Inquiry) sortByNaturalness(candidates []*candidate) {
	const oddnessOfARank = 3
	oddness := func(c *candidate) int {
		rank := slices.IndexFunc(q.why.Suspects, func(s judge.Suspect) bool { return s.Line == c.Line })
		if rank < 0 {
			rank = mostSuspects
		}
		return c.Oddness + oddnessOfARank*rank
	}
	slices.SortStableFunc(candidates, func(a, b *candidate) int { return cmp.Compare(oddness(a), oddness(b)) })
}

func (s *sieve) whyNoRepair() judge.NoRepair {
	has := func(r rejection) bool {
		return slices.ContainsFunc(s.candidates, func(c *candidate) bool { return c.rejection == r && c.isSpotless() })
	}
	switch {
	case has(isTooSlow):
		return judge.StillTooSlow
	case has(isUnsure), has(isSuspicious):
		return judge.NotConfirmed
	case slices.ContainsFunc(s.candidates, (*candidate).isOpen):
		return judge.OutOfTime
	case s.set.LeftOut()+s.stopped > len(s.candidates)/3:
		return judge.NotAllTried
	default:
		return judge.NoSmallChange
	}
}
