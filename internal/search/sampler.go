package search

import (
	"context"
	"errors"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
)

// Sampler makes small tests as the search does, and runs them. But it goes on past failures, and confirms none, so
// no verdict may rest on it.
type Sampler struct {
	problem   *problem.Problem
	options   Options
	scheduler *scheduler
	executor  *executor

	quick    plan
	misses   atomic.Int32    // runs that took all their time
	tooHard  []read.Extremes // for the oracle
	isOnHang bool            // the failure is an endless loop
}

// Sample is a test that has an answer, and the program's run on it.
type Sample struct {
	judge.Result
	In       *problem.Input
	Expected oracle.Expectation
}

// Each miss takes long, and in the page it costs a sandbox.
const mostSamplerMisses = 6

// NewSampler runs nothing yet. Start comes first.
func NewSampler(p *problem.Problem, program judge.Runner, options Options) *Sampler {
	options.HasChecks, options.OnWindows, options.PhaseEnded = false, nil, nil
	s := &Sampler{problem: p, options: options, executor: newExecutor(p, program, &options)}
	s.executor.itself = nil
	s.scheduler = newScheduler(p, options.Seed, generate.HintsIn(options.Source, p.Reference.Content))
	return s
}

// Start runs a failure's input, and learns from it how long the others may take. It returns nil if there is no answer.
func (s *Sampler) Start(ctx context.Context, f *judge.Failure) (*Sample, error) {
	in := s.Read(f.Input)
	if in == nil {
		return nil, nil
	}
	how := plan{ctx: ctx, oracleLimit: s.executor.timeLimit, mayBeWarm: true}
	s.isOnHang = f.Hang != ""
	if s.isOnHang {
		how.programLimit = 2 * spareTime
	}
	t := s.executor.try(in, how)
	s.quick = plan{mayBeWarm: true, oracleLimit: shortLimit(t.expected.Run.Time), programLimit: shortLimit(t.Time)}
	if t.isStopped() {
		s.quick.programLimit = how.programLimit
	}
	s.scheduler.markSeen(in.Text)
	return s.take(t)
}

// Read returns nil unless the text is an input that the judge could have.
func (s *Sampler) Read(text []byte) *problem.Input {
	for _, test := range s.problem.Tests {
		if test.Recipe == nil && slices.Equal(test.Input, text) {
			in, _ := s.problem.Load(test) // the search has reported what is wrong with it
			return in
		}
	}
	in, err := s.problem.Read(text)
	if err != nil || in.IsTooBig {
		return nil
	}
	s.problem.Parse(in)
	in.Source = judge.Given
	oracle.UseStoredAnswer(s.problem, in)
	return in
}

// Fixed returns the fixed tests of up to a size.
func (s *Sampler) Fixed(largest int) (inputs []*problem.Input) {
	for _, test := range s.problem.Tests {
		in, err := s.problem.Load(test)
		if err == nil && in.Size > largest && s.problem.HasFullTestSet {
			break // the rest are larger still
		}
		if err == nil && in.Size <= largest {
			s.scheduler.noteSample(in)
			inputs = s.withNew(inputs, in)
		}
	}
	return inputs
}

func (s *Sampler) withNew(inputs []*problem.Input, in *problem.Input) []*problem.Input {
	isNew := s.scheduler.markSeen(in.Text)
	if !isNew || s.options.isRejected(in) {
		return inputs
	}
	return append(inputs, in)
}

// Random returns up to count new inputs.
func (s *Sampler) Random(ctx context.Context, count int) (inputs []*problem.Input, err error) {
	for range count {
		test, _ := s.scheduler.next() // its error says that there are no more
		if test == nil {
			break
		}
		in, err := test.input(ctx, s.problem)
		switch {
		case err != nil:
			return inputs, unlessBreakage(err)
		case test.in == nil:
			inputs = s.withNew(inputs, in)
		case !s.options.isRejected(in):
			inputs = append(inputs, in)
		}
	}
	return inputs, nil
}

// Near returns up to count new inputs, each a few small changes away from one of the given.
func (s *Sampler) Near(given []*problem.Input, count int) (inputs []*problem.Input) {
	const triesForEach = 4
	if !s.scheduler.canUseFormat() || len(given) == 0 {
		return nil
	}
	for try := 0; try < triesForEach*count && len(inputs) < count; try++ {
		parsed := s.problem.Parse(given[s.scheduler.random.IntN(len(given))])
		if parsed != nil {
			parsed = s.scheduler.generator.Mutate(parsed, s.scheduler.limits.inForce())
		}
		if parsed != nil {
			in := s.problem.InputOf(parsed)
			in.Source = judge.Random
			inputs = s.withNew(inputs, in)
		}
	}
	return inputs
}

// Follow has later inputs follow one, as often as its kind of answer deserves.
func (s *Sampler) Follow(in *problem.Input, answer []byte) { s.scheduler.noteAnswer(in, answer) }

// IsSpent reports whether so many runs were slow that Try makes no more.
func (s *Sampler) IsSpent() bool { return s.misses.Load() >= mostSamplerMisses }

// Forgive lets Try go on.
func (s *Sampler) Forgive() { s.misses.Store(0) }

// Try runs tests side by side while there is time. It leaves out those that get no answer, or are slow.
func (s *Sampler) Try(ctx context.Context, inputs []*problem.Input, hasTime func() bool) ([]*Sample, error) {
	return s.tryAll(ctx, inputs, hasTime, true)
}

// Ask is Try without the program's runs.
func (s *Sampler) Ask(ctx context.Context, inputs []*problem.Input, hasTime func() bool) ([]*Sample, error) {
	return s.tryAll(ctx, inputs, hasTime, false)
}

func (s *Sampler) tryAll(
	ctx context.Context, inputs []*problem.Input, hasTime func() bool, runsProgram bool,
) (samples []*Sample, _ error) {
	trials := make([]*trial, len(inputs))
	var group errgroup.Group
	group.SetLimit(max(s.options.Workers, 1))
	for i, in := range inputs {
		if s.IsSpent() || !hasTime() || ctx.Err() != nil {
			break
		}
		if s.mayBeTooHard(in) {
			continue
		}
		how := s.quick
		how.ctx = judge.WithTestNumber(ctx, i+1)
		group.Go(func() error {
			trials[i] = s.try(in, how, runsProgram)
			return unlessBreakage(trials[i].err)
		})
	}
	err := errors.Join(group.Wait(), ctx.Err())
	if err != nil {
		return nil, err
	}
	for _, t := range slices.DeleteFunc(trials, func(t *trial) bool { return t == nil }) {
		sample, _ := s.take(t) // the group has had its error
		if sample != nil {
			samples = append(samples, sample)
		}
	}
	return slices.DeleteFunc(samples, func(sample *Sample) bool { return s.mayBeTooHard(sample.In) }), nil
}

func (s *Sampler) try(in *problem.Input, how plan, runsProgram bool) *trial {
	t := s.executor.newTrial(in, how)
	s.executor.askOracle(t)
	if t.expected.Outcome == oracle.Known && runsProgram {
		s.executor.runTimed(t)
	}
	s.executor.decide(t)
	if t.isStopped() || t.expected.IsSlow() {
		s.misses.Add(1)
	}
	return t
}

// mayBeTooHard also keeps out the inputs on which a brute force is quick again, and wrong.
func (s *Sampler) mayBeTooHard(in *problem.Input) bool {
	return in.Parsed != nil && in.Answer == nil && len(s.tooHard) > 0 &&
		slices.ContainsFunc(s.tooHard, in.Parsed.Extremes().Covers)
}

func (s *Sampler) take(t *trial) (*Sample, error) {
	isHang := t.isStopped() && s.isOnHang && isTrivial(&t.Failure)
	isSlow := t.isStopped() && !isHang || t.expected.IsSlow()
	if t.in.Parsed != nil && t.err == nil && !s.problem.HasFullTestSet {
		s.scheduler.noteTime(t.in, isSlow)
	}
	if t.in.Parsed != nil && t.expected.IsSlow() {
		s.tooHard = append(s.tooHard, t.in.Parsed.Extremes())
	}
	if t.err != nil || isSlow || t.expected.Outcome != oracle.Known || t.Verdict.IsUndecided() && !t.isInDoubt() {
		return nil, unlessBreakage(t.err)
	}
	s.scheduler.noteAnswer(t.in, t.Answer)
	return &Sample{Result: t.Result, In: t.in, Expected: t.expected}, nil
}

func unlessBreakage(err error) error {
	if _, isBroken := errors.AsType[*judge.Breakage](err); isBroken {
		return nil
	}
	return err
}

// Stopwatch starts one that counts time as the budgets do.
func (o *Options) Stopwatch() func() time.Duration {
	b := newBudget(0, o)
	b.start()
	return func() time.Duration { return b.used().counted() }
}
