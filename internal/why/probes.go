package why

import (
	"context"
	"fmt"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
)

// An edit may pass hundreds of tests and still be wrong on a rare input. A trial is far cheaper than a real run, so an
// edit is first tried on thousands of probes. Those that it seems to fail become tests.
const (
	firstProbes, probesAtOnce = 8, 400
	largestProbe              = 2000
	probingTime               = 2 * time.Second
)

var mostProbes = 8000 // tests lower it

// probes are kept for the next edit. The program itself hasn't run on them.
type probes struct {
	all       []*test
	reference mutant.Set // runs it in trials, if that can be done
	isBegun   bool
}

// probe adds the tests on which an edit is likeliest to fail.
func (q *Inquiry) probe(ctx context.Context, s *sieve, c *candidate) error {
	const mostTests = 30
	defer q.time("probes")()
	q.Progress(judge.WhyProgress{Stage: judge.JudgingRepair})
	hasTime, p := q.within(probingTime), &q.probes
	if q.isCompiled() { // its trials are dearer, and so would a wasted build be
		hasTime = q.within(2 * probingTime)
	}
	err := q.beginProbes(ctx, s)
	if err != nil {
		return err
	}
	batch, done := firstProbes, 0
	var unexpected []*problem.Input
	for done < mostProbes && len(unexpected) < mostTests && hasTime() {
		isQuick := q.within(probingTime / 8)
		if done == len(p.all) {
			err := q.drawProbes(ctx, s, batch, hasTime)
			if err != nil {
				return err
			}
		}
		next := p.all[done:min(done+batch, len(p.all))]
		if len(next) == 0 {
			break
		}
		passes, err := s.passes(ctx, c.index, next)
		if err != nil {
			return err
		}
		for i, t := range next {
			if !passes[i] {
				unexpected = append(unexpected, t.In)
			}
		}
		done += len(next)
		if isQuick() { // random inputs may take far longer than the gathered ones did
			batch = min(4*batch, probesAtOnce)
		}
	}
	q.note(fmt.Sprintf("  %d probes, %d unexpected", done, len(unexpected)))
	return q.addTests(ctx, s, unexpected[:min(len(unexpected), mostTests)])
}

// beginProbes prepares a reference in Python. A compiled one is no quicker in trials than it is for the oracle.
func (q *Inquiry) beginProbes(ctx context.Context, s *sieve) error {
	reference := q.Problem.Reference
	isPython := reference.Language != nil && reference.Language.ID == language.Python
	if q.probes.isBegun || q.BuildReference == nil || !isPython {
		return nil
	}
	program := q.programOf(reference.Text(), language.Python, s.failing())
	program.Build, program.IsForCover = q.BuildReference, true
	set, err := q.mutatorOf(language.Python)(ctx, program)
	if err != nil { // the oracle will have to do
		return ctx.Err()
	}
	known := s.tests[:min(len(s.tests), rounds[0].tests)]
	outcomes, err := set.Run(ctx, s.trialsOn(mutant.Unedited, inputsOf(known)))
	if err != nil {
		return ctx.Err()
	}
	passes, err := s.referee.rule(ctx, known, outcomes)
	if err == nil && !slices.Contains(passes, false) {
		q.probes.reference = set
	}
	q.probes.isBegun = err == nil
	return err
}

// drawProbes takes some near the failing tests, since a mistake that is half mended shows there.
func (q *Inquiry) drawProbes(ctx context.Context, s *sieve, count int, hasTime func() bool) error {
	inputs := q.sampler.Near(inputsOf(s.failing()), count/4)
	if !q.Problem.HasGenerator() || q.Problem.Solver != nil { // a generator program costs a real run
		random, err := q.sampler.Random(ctx, count-len(inputs))
		if err != nil {
			return err
		}
		inputs = append(inputs, random...)
	}
	inputs = slices.DeleteFunc(inputs, func(in *problem.Input) bool { return in.Size > largestProbe })
	p := &q.probes
	if p.reference == nil || len(inputs) == 0 {
		samples, err := q.sampler.Ask(ctx, inputs, hasTime)
		for _, sample := range samples {
			p.all = append(p.all, newTest(sample))
		}
		return err
	}
	hints, err := p.reference.Run(ctx, s.trialsOn(mutant.Unedited, inputs))
	for i, hint := range hints {
		if !hint.HasFailed {
			q.sampler.Follow(inputs[i], hint.Output)
			expected := oracle.Expectation{Outcome: oracle.Known, Answer: append([]byte{}, hint.Output...)}
			p.all = append(p.all, newTest(&search.Sample{In: inputs[i], Expected: expected}))
		}
	}
	return err
}

func (s *sieve) trialsOn(edit int, inputs []*problem.Input) (trials []mutant.Trial) {
	for _, in := range inputs {
		trials = append(trials, mutant.Trial{Edit: edit, Input: in.Text, Time: s.usual})
	}
	return trials
}
