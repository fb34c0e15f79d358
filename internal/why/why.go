// Package why goes from a failing input to the lines that may be at fault, and to a repair: docs/why.md.
package why

import (
	"context"

	"upsolve/internal/grammar"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
)

// Options say what has failed, and how other code is built.
type Options struct {
	Problem *problem.Problem
	Failure *judge.Failure // of the judging's report
	// IsTooSlow says that the judging has also met a time-out that repeats.
	IsTooSlow bool

	Code     string // with LF line ends
	Language language.ID
	Program  judge.Built // the code, as it was judged; it is built again if Run is nil
	Build    judge.Builder
	Parser   grammar.Parser
	// Mutate, if not nil, stands in for the language's own.
	Mutate func(context.Context, mutant.Program) (mutant.Set, error)

	// Search is the judging's. Its oracle, seed, workers, limits, slowdown, rejected inputs and clocks are used.
	Search search.Options
	// Progress, if not nil, may be called often, but never twice at once.
	Progress func(judge.WhyProgress)
}

// Inquiry keeps what has been learned between the steps. Only one of them may run at a time.
type Inquiry struct {
	Options
}

// New does no work yet.
func New(options Options) *Inquiry { return &Inquiry{Options: options} }

// Suspects names lines. After an error, as from the context, it may be called again.
func (q *Inquiry) Suspects(context.Context) (judge.Why, error) {
	return judge.Why{NoLine: judge.WeakEvidence}, nil
}

// Repair looks for a small edit that passes a fresh judging. It does the work of Suspects first, unless that is done.
func (q *Inquiry) Repair(context.Context) (judge.Fix, error) {
	return judge.Fix{NoRepair: judge.NotTried}, nil
}
