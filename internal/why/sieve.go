package why

import (
	"context"
	"errors"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/why/mutant"
)

// sieve tries a program's edits on its tests. Every edit goes through them in the same order, as far as it is worth it.
type sieve struct {
	code      string
	set       mutant.Set
	referee   *referee
	stopwatch func() func() time.Duration

	tests      []*test
	fails      []bool  // the unedited code, on each
	covers     [][]int // the lines that it runs on the first ones
	candidates []*candidate

	usual    time.Duration // for a run of the program
	spent    time.Duration // on trials
	trials   int
	stopped  int // edits that were stopped on the first test
	progress func(judge.WhyProgress)
}

// candidate is an edit, and how it has done on the first tests.
type candidate struct {
	mutant.Edit
	index          int
	mended, broken judge.Share
	mendsLater     bool // a test that is not among those
	isProbed       bool
	rejection      rejection // of one that has passed them all
}

func (c *candidate) tried() int { return c.mended.Of + c.broken.Of }

func (c *candidate) isSpotless() bool { return c.mended.Count == c.mended.Of && c.broken.Count == 0 }

// So many failing tests come first. An edit of code that none of them runs is of no interest.
const leadingFailures = 3

// newSieve makes the edits of some code, which fails some of the tests.
func (q *Inquiry) newSieve(ctx context.Context, code string, tests, failing []*test, r *referee) (*sieve, error) {
	q.Progress(judge.WhyProgress{Stage: judge.MakingEdits})
	program := q.programOf(code, q.Language, failing)
	program.Numbers, program.Words = problemsNumbers(q.Problem, failing), problemsWords(tests)
	set, err := q.mutatorOf(q.Language)(ctx, program)
	if err != nil {
		return nil, err
	}
	if len(set.Edits()) == 0 {
		return nil, errors.New("the code has none")
	}
	s := &sieve{code: code, set: set, referee: r, usual: usualTime(tests)}
	s.stopwatch, s.progress = q.Search.Stopwatch, q.Progress
	for i, edit := range set.Edits() {
		s.candidates = append(s.candidates, &candidate{Edit: edit, index: i})
	}
	return s, nil
}

func (q *Inquiry) programOf(code string, id language.ID, failing []*test) mutant.Program {
	workers := q.Search.Workers
	if q.RunsInTurn && id == language.Python { // whose set makes its own batches
		workers = 1
	}
	return mutant.Program{
		Code: code, Language: id, Parser: q.Parser, Build: q.Build, Workers: workers,
		InputFile: q.Problem.InputFile, OutputFile: q.Problem.OutputFile,
		Inputs: textsOf(failing[:min(len(failing), leadingFailures)]),
	}
}

// start takes the first tests: some failing ones, and then both sorts in turn.
func (s *sieve) start(failing, passing []*test) {
	for len(failing)+len(passing) > 0 {
		isFailings := len(s.tests) < leadingFailures || len(s.tests)%2 == 0 && len(s.tests) > 2*leadingFailures
		if len(failing) > 0 && (isFailings || len(passing) == 0) {
			s.tests, s.fails, failing = append(s.tests, failing[0]), append(s.fails, true), failing[1:]
		} else {
			s.tests, s.fails, passing = append(s.tests, passing[0]), append(s.fails, false), passing[1:]
		}
	}
}

// add takes more tests, which come last.
func (s *sieve) add(ctx context.Context, tests []*test) error {
	passes, err := s.passes(ctx, mutant.Unedited, tests)
	for i, isPassed := range passes {
		s.tests, s.fails = append(s.tests, tests[i]), append(s.fails, !isPassed)
	}
	return err
}

func (s *sieve) trial(edit int, t *test) mutant.Trial {
	if t.Verdict == judge.TimeOut || t.Time == 0 {
		return mutant.Trial{Edit: edit, Input: t.In.Text, Time: s.usual}
	}
	return mutant.Trial{Edit: edit, Input: t.In.Text, Time: t.Time}
}

// passes runs one edit on some tests.
func (s *sieve) passes(ctx context.Context, edit int, tests []*test) ([]bool, error) {
	var trials []mutant.Trial
	for _, t := range tests {
		trials = append(trials, s.trial(edit, t))
	}
	return s.judge(ctx, trials, tests)
}

func (s *sieve) judge(ctx context.Context, trials []mutant.Trial, tests []*test) ([]bool, error) {
	spent := s.stopwatch()
	defer func() { s.spent, s.trials = s.spent+spent(), s.trials+len(trials) }()
	outcomes, err := s.run(ctx, trials)
	if err != nil {
		return nil, err
	}
	for i, outcome := range outcomes {
		// Where the program itself doesn't end, so will most edits.
		if outcome.WasStopped && len(s.tests) > 0 && tests[i] == s.tests[0] && tests[i].Verdict.IsOfOutput() {
			s.stopped++
		}
	}
	return s.referee.rule(ctx, tests, outcomes)
}

func (s *sieve) run(ctx context.Context, trials []mutant.Trial) ([]mutant.Outcome, error) {
	if len(trials) == 0 || ctx.Err() != nil {
		return nil, ctx.Err()
	}
	return s.set.Run(ctx, trials)
}

// trialsIn returns about how many take a time.
func (s *sieve) trialsIn(limit time.Duration) int {
	return int(limit / max((s.spent+s.usual)/time.Duration(s.trials+1), time.Microsecond))
}

// batchSize is how many trials take a moment, so that the time can be watched and progress shown.
func (s *sieve) batchSize() int {
	const moment, least, most = 400 * time.Millisecond, 4, 8000
	return min(max(s.trialsIn(moment), least), most)
}

// advance tries candidates on the first so many tests, in their order, while there is time.
func (s *sieve) advance(ctx context.Context, candidates []*candidate, upTo int, hasTime func() bool) error {
	upTo = min(upTo, len(s.tests))
	for {
		var trials []mutant.Trial
		var tests []*test
		var owners []*candidate
		most := s.batchSize()
		for _, c := range candidates {
			for i := c.tried(); i < upTo && len(trials) < most; i++ {
				trials = append(trials, s.trial(c.index, s.tests[i]))
				tests, owners = append(tests, s.tests[i]), append(owners, c)
			}
		}
		if len(trials) == 0 || !hasTime() {
			return nil
		}
		passes, err := s.judge(ctx, trials, tests)
		if err != nil {
			return err
		}
		for i, c := range owners {
			c.note(s.fails[c.tried()], passes[i])
		}
		s.progress(judge.WhyProgress{Stage: judge.TryingEdits, Done: s.triedEdits(), Total: len(s.candidates)})
	}
}

func (c *candidate) note(wasFailed, isPassed bool) {
	share := &c.broken
	if wasFailed {
		share = &c.mended
	}
	share.Of++
	if wasFailed == isPassed {
		share.Count++
	}
}

func (s *sieve) triedEdits() int {
	return len(s.where(func(c *candidate) bool { return c.tried() > 0 }))
}

func (s *sieve) where(isWanted func(*candidate) bool) (found []*candidate) {
	for _, c := range s.candidates {
		if isWanted(c) {
			found = append(found, c)
		}
	}
	return found
}

// isPerfect reports whether a candidate has passed every test.
func (s *sieve) isPerfect(c *candidate) bool { return c.isSpotless() && c.tried() == len(s.tests) }

func (s *sieve) failing() (failing []*test) {
	for i, t := range s.tests {
		if s.fails[i] {
			failing = append(failing, t)
		}
	}
	return failing
}
