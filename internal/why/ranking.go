package why

import (
	"cmp"
	"context"
	"math"
	"slices"
	"time"

	"upsolve/internal/judge"
)

const mostSuspects = 3

// The weights of the evidence, in a score that is the logarithm of a line's odds.
const (
	mendingWeight  = 4.0
	breakingWeight = 6.0
	spotlessWeight = 2.0
	oddnessWeight  = 9.0
	coverageWeight = 2.0
	stoppingWeight = 1.0
	noEditScore    = -7.0
)

func rate(s judge.Share) float64 { return float64(s.Count) / float64(max(s.Of, 1)) }

// score is higher the more an edit looks like the student's own fix, or like a part of it.
func (c *candidate) score() float64 {
	// A few broken tests say nearly as much as many.
	score := mendingWeight*rate(c.mended) - breakingWeight*math.Sqrt(rate(c.broken))
	score -= oddnessWeight * float64(c.Oddness) / 100
	if c.isSpotless() {
		score += spotlessWeight
	}
	return score
}

// line is the evidence against one.
type line struct {
	number           int
	failing, passing judge.Share  // the tests that run it
	edits            []*candidate // that have mended a test and got through some rounds; the best first
	isStop           bool
	score            float64
}

// ochiai is the usual measure of coverage, with failing and passing tests weighed as if they were equally many.
func (l *line) ochiai() float64 {
	if l.failing.Count == 0 {
		return 0
	}
	return rate(l.failing) / math.Sqrt(rate(l.failing)+rate(l.passing))
}

// rankLines makes sure that the edits which it cites have had every test.
func (q *Inquiry) rankLines(ctx context.Context) (suspects []judge.Suspect, err error) {
	defer q.time("lines")()
	const mostRankings, spareTime = 4, 2 * time.Second
	s, hasTime := q.sieve, q.within(spareTime)
	err = s.cover(ctx)
	if err != nil {
		return nil, err
	}
	for range mostRankings {
		var cited []*candidate
		for _, l := range q.namedLines() {
			cited = append(cited, l.edits[:min(len(l.edits), 1)]...)
		}
		err := s.advance(ctx, cited, allTests, hasTime)
		if err != nil {
			return nil, err
		}
	}
	for _, l := range q.namedLines() {
		suspect := l.suspect()
		suspect.Evidence = cmp.Or(suspect.Evidence, judge.MendsSome)
		suspects = append(suspects, suspect)
	}
	return suspects, nil
}

// cover counts the tests that run each line. Those that crash or never end may tell nothing.
func (s *sieve) cover(ctx context.Context) error {
	const most, longest = 160, time.Second
	tests := s.tests[:min(len(s.tests), most, max(s.trialsIn(longest), rounds[0].tests))]
	covers, err := s.set.Cover(ctx, textsOf(tests))
	if err != nil {
		return err
	}
	s.covers = covers
	return nil
}

func (q *Inquiry) lines() []*line {
	s, byNumber := q.sieve, map[int]*line{}
	var lines []*line
	at := func(number int) *line {
		if byNumber[number] == nil {
			byNumber[number] = &line{number: number, isStop: number == q.stopLine()}
			lines = append(lines, byNumber[number])
		}
		return byNumber[number]
	}
	counts := map[bool]int{} // by whether the test fails
	for i, numbers := range s.covers {
		counts[s.fails[i]] += min(len(numbers), 1)
		for _, number := range numbers {
			if s.fails[i] {
				at(number).failing.Count++
			} else {
				at(number).passing.Count++
			}
		}
	}
	enough := min(rounds[1].tests, slices.MaxFunc(append(s.where(hasMended), &candidate{}), byTests).tried())
	for _, c := range byPromise(s.where(func(c *candidate) bool { return hasMended(c) && c.tried() >= enough })) {
		at(c.Line).edits = append(at(c.Line).edits, c)
	}
	if q.stopLine() > 0 {
		at(q.stopLine())
	}
	for _, l := range lines {
		l.failing.Of, l.passing.Of = counts[true], counts[false]
		l.weigh()
	}
	slices.SortFunc(lines, func(a, b *line) int { return cmp.Or(cmp.Compare(b.score, a.score), a.number-b.number) })
	return lines
}

func hasMended(c *candidate) bool { return c.mended.Count > 0 || c.mendsLater }

func byTests(a, b *candidate) int { return a.tried() - b.tried() }

func (l *line) weigh() {
	odds := math.Exp(noEditScore)
	for i, c := range l.edits {
		odds += math.Exp(c.score()) / float64(i+1) // many edits are one change in other words
	}
	l.score = math.Log(odds) + coverageWeight*l.ochiai()
	if l.isStop {
		l.score += stoppingWeight
	}
}

func (q *Inquiry) namedLines() []*line {
	lines := q.lines()
	named := slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return l.suspect().Evidence == "" })
	// Beside an edit that mends all, one that mends some is chance.
	if slices.ContainsFunc(named, func(l *line) bool { return l.suspect().Evidence == judge.MendsAll }) {
		named = slices.DeleteFunc(named, func(l *line) bool { return l.suspect().Evidence == judge.MendsSome })
	}
	// Beside an edit that leaves some failures, one that mends a few and breaks nothing may be at a second mistake.
	if len(named) > 0 && named[0].suspect().Evidence == judge.MendsSome {
		for _, l := range lines {
			s := l.suspect()
			if s.Evidence == "" && s.Failing.Count > 0 && s.Passing.Count == 0 && s.Passing.Of >= leastOfASort {
				named = append(named, l)
			}
		}
	}
	return named[:min(len(named), mostSuspects)]
}

// suspect has the strongest evidence against a line, or none if all of it is weak.
func (l *line) suspect() judge.Suspect {
	const leastTests, leastGain = 5, 0.2
	var best candidate
	if len(l.edits) > 0 {
		best = *l.edits[0]
	}
	if i := slices.IndexFunc(l.edits, (*candidate).isSpotless); i >= 0 && l.edits[i].tried() >= best.tried() {
		best = *l.edits[i]
	}
	byEdit := judge.Suspect{Line: l.number, Failing: best.mended, Passing: best.broken}
	byCoverage := judge.Suspect{Line: l.number, Evidence: judge.RunsInFails, Failing: l.failing, Passing: l.passing}
	editsGain, coverageGain := rate(best.mended)-2*rate(best.broken), rate(l.failing)-2*rate(l.passing)
	if best.tried() < leastTests || best.broken.Count >= best.mended.Count {
		editsGain = 0
	}
	if l.passing.Of < leastTests || l.failing.Count < l.failing.Of {
		coverageGain = 0
	}
	switch {
	case editsGain > 0 && best.isSpotless():
		byEdit.Evidence = judge.MendsAll
	case coverageGain >= max(editsGain, leastGain):
		return byCoverage
	case editsGain >= leastGain:
		byEdit.Evidence = judge.MendsSome
	case l.isStop:
		return judge.Suspect{Line: l.number, Evidence: judge.StopsHere}
	}
	return byEdit
}
