package why

import (
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/why/mutant"
)

// Statistics are for those who tune the edits and the ranking.
type Statistics struct {
	Stages           []Stage
	Failing, Passing int // tests
	Edits, Tried     int
	Trials           int
	Best             []EditStatistics // of those that got past the first tests
	Lines            []LineStatistics // the likeliest first
}

// Stage is a part of the work. One that took no time is a remark.
type Stage struct {
	Name string
	Time time.Duration
}

// EditStatistics say how an edit has done.
type EditStatistics struct {
	Line           int
	Kind           mutant.Kind
	Oddness        int
	After          string
	Mended, Broken judge.Share
	Score          float64
	Rejection      string
}

// LineStatistics are the evidence against a line.
type LineStatistics struct {
	Line             int
	Failing, Passing judge.Share // the tests that run it
	Edits, Mending   int         // how many were tried, and how many of those mend a test
	Score            float64
}

// time returns the function that ends a stage.
func (q *Inquiry) time(name string) func() {
	started := q.Search.Now()
	return func() { q.stages = append(q.stages, Stage{name, q.Search.Now().Sub(started)}) }
}

func (q *Inquiry) note(remark string) { q.stages = append(q.stages, Stage{Name: remark}) }

// Statistics returns those of the steps so far.
func (q *Inquiry) Statistics() Statistics {
	const most = 150
	all, s := Statistics{Stages: slices.Clone(q.stages)}, q.sieve
	if s == nil {
		return all
	}
	all.Edits, all.Tried, all.Trials = len(s.candidates), s.triedEdits(), s.trials
	all.Failing, all.Passing = len(s.failing()), len(s.tests)-len(s.failing())
	enough := min(rounds[1].tests, len(s.tests))
	best := byPromise(s.where(func(c *candidate) bool { return hasMended(c) && c.tried() >= enough }))
	for _, c := range best[:min(len(best), most)] {
		all.Best = append(all.Best, EditStatistics{
			Line: c.Line, Kind: c.Kind, Oddness: c.Oddness, After: difference(s.code, c.Apply(s.code)).After,
			Mended: c.mended, Broken: c.broken, Score: c.score(), Rejection: string(c.rejection),
		})
	}
	for _, l := range q.lines() {
		tried := s.where(func(c *candidate) bool { return c.Line == l.number && c.tried() > 0 })
		all.Lines = append(all.Lines, LineStatistics{
			Line: l.number, Failing: l.failing, Passing: l.passing, Score: l.score, Edits: len(tried),
			Mending: len(slices.DeleteFunc(tried, func(c *candidate) bool { return !hasMended(c) })),
		})
	}
	return all
}
