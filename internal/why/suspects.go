package why

import (
	"context"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
)

const (
	largestFailure = 5000 // in values and letters: every edit has to read it
	// For all edits on the first failing input, and for the whole of the trials.
	firstRoundTime, siftingTime = 5 * time.Second, 10 * time.Second
)

func (q *Inquiry) findSuspects(ctx context.Context) (judge.Why, error) {
	q.sieve, q.untried = nil, q.obstacle()
	if q.untried != "" {
		return q.withoutEdits(), nil
	}
	tests, err := q.prepareTests(ctx)
	if err != nil || q.untried != "" {
		return q.withoutEdits(), err
	}
	tests, oddity := withoutOddAnswers(q.Problem, tests)
	if oddity != "" {
		q.untried = judge.OddReference
		return judge.Why{NoLine: judge.OddReference, Oddity: oddity}, nil
	}
	err = q.prepareSieve(ctx, tests)
	if err != nil || q.untried != "" {
		return q.withoutEdits(), err
	}
	err = q.tryEdits(ctx)
	if err != nil {
		return judge.Why{}, err
	}
	suspects, err := q.rankLines(ctx)
	if err != nil || len(suspects) > 0 {
		return judge.Why{Suspects: suspects}, err
	}
	oddity, err = q.examineReference(ctx, tests)
	if oddity != "" {
		q.sieve, q.untried = nil, judge.OddReference
		return judge.Why{NoLine: judge.OddReference, Oddity: oddity}, err
	}
	return judge.Why{NoLine: judge.WeakEvidence}, err
}

// obstacle returns what is known at once to keep edits from being tried, or "".
func (q *Inquiry) obstacle() judge.NoLine {
	f := q.Failure
	isEndless := f.Verdict == judge.TimeOut && f.Hang != ""
	isMendable := []judge.Verdict{judge.WrongAnswer, judge.WrongFormat, judge.Crash, judge.Faulty, judge.OutputLimit}
	switch {
	case f.IsAnswerInDoubt:
		return judge.OddReference
	case q.Build == nil || q.mutatorOf(q.Language) == nil:
		return judge.OtherLanguage
	case q.Problem.IsInteractive():
		return judge.OfDialogue
	case !isEndless && !slices.Contains(isMendable, f.Verdict):
		return judge.OtherFailure
	case !q.Problem.HasAnswers():
		return judge.NoAnswers
	case f.IsFlaky:
		return judge.Unsteady
	case f.Values > largestFailure:
		return judge.LargeOnly
	default:
		return ""
	}
}

// withoutEdits can still name the line at which the program has stopped.
func (q *Inquiry) withoutEdits() judge.Why {
	if line := q.stopLine(); line > 0 {
		return judge.Why{Suspects: []judge.Suspect{{Line: line, Evidence: judge.StopsHere}}}
	}
	if q.untried == judge.OddReference {
		return judge.Why{NoLine: q.untried, Oddity: judge.AnswerInDoubt}
	}
	return judge.Why{NoLine: q.untried}
}

func (q *Inquiry) stopLine() int {
	if f := q.Failure; f.Verdict == judge.Crash || f.Verdict == judge.Faulty {
		return f.Line
	}
	return 0
}

func (q *Inquiry) prepareTests(ctx context.Context) ([]*test, error) {
	defer q.time("tests")()
	q.Progress(judge.WhyProgress{Stage: judge.GatheringTests})
	if q.Program.Run == nil {
		built, err := q.Build(judge.Variant{Code: q.Code, IsForJudging: true})
		if err != nil || built.Refusal != nil {
			q.untried = judge.Uneditable
			return nil, err
		}
		q.Program = built
	}
	options := q.Search
	options.Seed = q.seed(0)
	q.sampler = search.NewSampler(q.Problem, q.Program.Run, options)
	first, err := q.sampler.Start(ctx, q.Failure)
	if first == nil || first.In.Size > largestFailure {
		q.untried = judge.LargeOnly
		return nil, err
	}
	return q.gather(ctx, newTest(first))
}

// seed gives each use its own tests, far from those of the seeds that people type.
func (q *Inquiry) seed(use int) uint32 {
	const odd = 0x9E3779B1
	return q.Search.Seed + odd*uint32(use+1)
}

// prepareSieve keeps only the tests on which the set runs the unedited code as the real build does.
func (q *Inquiry) prepareSieve(ctx context.Context, tests []*test) error {
	defer q.time("edits")()
	failing, passing := split(slices.DeleteFunc(slices.Clone(tests), (*test).isUnclear))
	failing, passing = varied(failing), varied(passing)
	if len(failing) == 0 {
		q.untried = q.whyNoneFails(tests[0])
		return nil
	}
	tests = slices.Concat(failing, passing)
	s, err := q.newSieve(ctx, q.Code, tests, failing, q.newReferee(tests))
	if err != nil {
		q.untried = judge.Uneditable
		q.note("no edits: " + err.Error())
		return ctx.Err()
	}
	passes, err := s.passes(ctx, mutant.Unedited, tests)
	if err != nil {
		return err
	}
	var alike []*test
	for i, t := range tests {
		if passes[i] != t.isFailed() {
			alike = append(alike, t)
		}
	}
	failing, stillPassing := split(alike)
	if len(failing) == 0 || 2*len(stillPassing) < len(passing) {
		q.untried = judge.Uneditable
		q.note("no edits: the set doesn't run the code as the real build does")
		return nil
	}
	s.start(failing, stillPassing)
	q.sieve = s
	return nil
}

func (q *Inquiry) whyNoneFails(first *test) judge.NoLine {
	switch {
	case first.Verdict.IsInDoubt():
		return judge.FailureInDoubt
	case q.Failure.Verdict == judge.Faulty:
		return judge.OnlyChecksFail
	default:
		return judge.Unsteady
	}
}

func (q *Inquiry) tryEdits(ctx context.Context) error {
	defer q.time("trials")()
	s, hasTime, isEarly := q.sieve, q.within(siftingTime), q.within(firstRoundTime)
	err := s.advance(ctx, s.candidates, 1, isEarly)
	if err != nil {
		return err
	}
	err = s.sift(ctx, hasTime)
	if err != nil || slices.ContainsFunc(s.candidates, s.isPerfect) {
		return err
	}
	err = s.widen(ctx, isEarly)
	if err != nil {
		return err
	}
	return s.sift(ctx, hasTime)
}
