// Package why goes from a failing input to the lines that may be at fault, and to a repair: docs/why.md.
//
// It gathers small tests, and a sieve tries the program's edits on more and more of them. That is the evidence against
// lines. An edit that passes them all is a repair only once a search of its own has found no failure.
package why

import (
	"cmp"
	"context"
	"slices"
	"time"

	"upsolve/internal/grammar"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/search"
)

// Options say what has failed, and how other code is built.
type Options struct {
	Problem *problem.Problem
	Failure *judge.Failure // of the judging's report

	Code     string // with LF line ends
	Language language.ID
	Program  judge.Built // the code, as it was judged; it is built again if Run is nil
	Build    judge.Builder
	Parser   grammar.Parser
	// BuildReference, if not nil, builds other code as the reference is built. It makes a repair surer.
	BuildReference judge.Builder
	// Mutate, if not nil, stands in for the language's own.
	Mutate mutator

	// Search is the judging's. Its oracle, seed, workers, limits, slowdown, rejected inputs and clocks are used.
	Search search.Options
	// RunsInTurn says that the runtime makes one run at a time, and has many workers only to gather runs into batches.
	RunsInTurn bool
	// Progress, if not nil, may be called often, but never twice at once.
	Progress func(judge.WhyProgress)
}

// Inquiry keeps what has been learned between the steps. Only one of them may run at a time.
type Inquiry struct {
	Options
	sampler *search.Sampler
	sieve   *sieve       // nil if no edit could be tried
	untried judge.NoLine // why not
	why     *judge.Why
	fix     *judge.Fix

	probes       probes
	judgings     int
	hard         [][]byte // inputs that an edit has failed in its judging
	isSlowAnyway bool     // the unedited program is too slow for one of those
	stages       []Stage
}

// New does no work yet.
func New(options Options) *Inquiry {
	q := &Inquiry{Options: options}
	if q.Progress == nil {
		q.Progress = func(judge.WhyProgress) {}
	}
	given, s := options.Search, search.Defaults()
	s.Seed, s.Workers, s.Rejected, s.Work = given.Seed, max(given.Workers, 1), given.Rejected, given.Work
	s.TimeLimit, s.MemoryLimit, s.Slowdown = cmp.Or(given.TimeLimit, q.Problem.Time), given.MemoryLimit, given.Slowdown
	s.Oracle, s.Source, s.IsPython = given.Oracle, []byte(q.Code), q.Language == language.Python
	if given.Now != nil {
		s.Now = given.Now
	}
	if s.Oracle == nil {
		s.Oracle = oracle.Of(q.Problem)
	}
	s.Oracle = &sparingOracle{Oracle: s.Oracle, problem: q.Problem}
	q.Search = s
	return q
}

// Suspects names lines. After an error, as from the context, it may be called again.
func (q *Inquiry) Suspects(ctx context.Context) (judge.Why, error) {
	if q.why == nil {
		why, err := q.findSuspects(ctx)
		err = cmp.Or(ctx.Err(), err)
		if err != nil {
			return judge.Why{}, err
		}
		q.why = &why
	}
	return *q.why, nil
}

// Repair looks for a small edit that passes a fresh judging. It does the work of Suspects first, unless that is done.
func (q *Inquiry) Repair(ctx context.Context) (judge.Fix, error) {
	_, err := q.Suspects(ctx)
	if err != nil {
		return judge.Fix{}, err
	}
	if q.fix == nil {
		fix, err := q.findRepair(ctx)
		err = cmp.Or(ctx.Err(), err)
		if err != nil {
			return judge.Fix{}, err
		}
		fix.SomeLookedRight = slices.ContainsFunc(q.why.Suspects, func(s judge.Suspect) bool {
			return s.Evidence == judge.MendsAll
		})
		q.fix = &fix
	}
	return *q.fix, nil
}

// within returns a function that reports whether less than a time has gone by. Counts decide how much is done, and
// times only cut that short, so a seed gives the same result wherever programs are quick.
func (q *Inquiry) within(limit time.Duration) func() bool {
	spent := q.Search.Stopwatch()
	return func() bool { return spent() < limit }
}

// stoppable returns a runner that starts nothing once the context has ended.
func stoppable(ctx context.Context, run judge.Runner) judge.Runner {
	if run == nil {
		return nil
	}
	return func(call judge.Call) (judge.Result, error) {
		if err := ctx.Err(); err != nil {
			return judge.Result{}, err
		}
		call.Context = cmp.Or(call.Context, ctx)
		return run(call)
	}
}
