package why

import (
	"bytes"
	"context"
	"fmt"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/problem"
	"upsolve/internal/search"
	"upsolve/internal/why/mutant"
)

// An edit may pass hundreds of tests and still be wrong on a rare input. A trial is far cheaper than a real run, so an
// edit first gets thousands of inputs without answers, and the oracle is asked about the few that look promising.
const (
	probesAtOnce = 400
	largestProbe = 2000
	probingTime  = 2500 * time.Millisecond
)

var mostProbes = 8000 // tests lower it

// probes are those inputs.
type probes struct {
	inputs []*problem.Input
	// reference runs in trials, if it can. What it prints there is a hint, and no answer.
	reference mutant.Set
	hints     []mutant.Outcome
	isBegun   bool
}

// probe adds the tests on which an edit is likeliest to fail.
func (q *Inquiry) probe(ctx context.Context, s *sieve, c *candidate) error {
	defer q.time("probes")()
	hasTime, p := q.within(probingTime), &q.probes
	q.Progress(judge.WhyProgress{Stage: judge.JudgingRepair})
	if err := q.beginProbes(ctx, s); err != nil {
		return err
	}
	edits := []int{c.index}
	if p.reference == nil {
		edits = s.withRivals(c)
	}
	batch := min(probesAtOnce, s.trialsIn(probingTime/4)/len(edits))
	var patterns []string
	for batch > 0 && len(patterns) < mostProbes && hasTime() {
		from := len(patterns)
		if from == len(p.inputs) {
			if err := q.drawProbes(ctx, s, batch); err != nil {
				return err
			}
		}
		to := min(from+batch, len(p.inputs))
		if from == to {
			break
		}
		outcomes, err := s.run(ctx, s.trialsOn(p.inputs[from:to], edits...))
		if err != nil {
			return err
		}
		for i := from; i < to; i++ {
			patterns = append(patterns, p.patternOf(i, outcomes[i-from:], to-from))
		}
	}
	q.note(fmt.Sprintf("  %d probes", len(patterns)))
	return q.addTests(ctx, s, rarest(p.inputs, patterns))
}

// beginProbes prepares a reference in Python. A compiled one is no quicker in trials than it is for the oracle.
func (q *Inquiry) beginProbes(ctx context.Context, s *sieve) error {
	reference := q.Problem.Reference
	if q.probes.isBegun || q.BuildReference == nil || reference.Language == nil || reference.Language.ID != language.Python {
		return nil
	}
	program := q.programOf(reference.Text(), language.Python, s.failing())
	program.Build, program.IsForCover = q.BuildReference, true
	set, err := q.mutatorOf(language.Python)(ctx, program)
	if err != nil { // rival edits will have to do
		return ctx.Err()
	}
	known := s.tests[:min(len(s.tests), rounds[0].tests)]
	outcomes, err := set.Run(ctx, s.trialsOn(inputsOf(known), mutant.Unedited))
	if err != nil {
		return err
	}
	passes, err := s.referee.rule(ctx, known, outcomes)
	if err == nil && 2*len(slices.DeleteFunc(passes, func(isPassed bool) bool { return !isPassed })) > len(known) {
		q.probes.reference = set
	}
	q.probes.isBegun = err == nil
	return err
}

// drawProbes takes some near the failing tests, since a mistake that is half mended shows there.
func (q *Inquiry) drawProbes(ctx context.Context, s *sieve, count int) error {
	p := &q.probes
	inputs := q.sampler.Near(inputsOf(s.failing()), count/4)
	if !q.Problem.HasGenerator() || q.Problem.Solver != nil { // a generator program costs a real run
		random, err := q.sampler.Random(ctx, count-len(inputs))
		if err != nil {
			return err
		}
		inputs = append(inputs, random...)
	}
	inputs = slices.DeleteFunc(inputs, func(in *problem.Input) bool { return in.Size > largestProbe })
	if p.reference != nil && len(inputs) > 0 {
		hints, err := p.reference.Run(ctx, s.trialsOn(inputs, mutant.Unedited))
		if err != nil {
			return err
		}
		for i, hint := range hints {
			if !hint.HasFailed {
				q.sampler.Follow(inputs[i], hint.Output)
			}
		}
		p.hints = append(p.hints, hints...)
	}
	p.inputs = append(p.inputs, inputs...)
	return nil
}

func (s *sieve) trialsOn(inputs []*problem.Input, edits ...int) (trials []mutant.Trial) {
	for _, edit := range edits {
		for _, in := range inputs {
			trials = append(trials, mutant.Trial{Edit: edit, Input: in.Text, Time: s.usual})
		}
	}
	return trials
}

// withRivals returns an edit, the program itself, and some edits that are nearly as good, from several lines.
func (s *sieve) withRivals(best *candidate) []int {
	const most, ofALine = 6, 2
	edits, counts := []int{best.index, mutant.Unedited}, map[int]int{}
	for _, c := range byPromise(s.where(func(c *candidate) bool { return c != best && c.tried() >= rounds[1].tests })) {
		counts[c.Line]++
		if counts[c.Line] <= ofALine && len(edits) < most {
			edits = append(edits, c.index)
		}
	}
	return edits
}

// patternOf says what kind of output an edit has on a probe, and which of its rivals agree; their outcomes are a stride
// apart. It is "" if the reference agrees, or has nothing to say.
func (p *probes) patternOf(probe int, outcomes []mutant.Outcome, stride int) string {
	agree := func(a, b mutant.Outcome) bool {
		return a.HasFailed == b.HasFailed && slices.EqualFunc(bytes.Fields(a.Output), bytes.Fields(b.Output), bytes.Equal)
	}
	own := outcomes[0]
	pattern := fmt.Sprint(own.HasFailed, search.KindOf(own.Output))
	if p.reference != nil {
		if hint := p.hints[probe]; !hint.HasFailed && !agree(own, hint) {
			return pattern + "/" + search.KindOf(hint.Output)
		}
		return ""
	}
	for i := stride; i < len(outcomes); i += stride {
		pattern += fmt.Sprint(agree(own, outcomes[i]))
	}
	return pattern
}

// rarest takes a few inputs of each pattern in turn, the rarest patterns first.
func rarest(inputs []*problem.Input, patterns []string) (chosen []*problem.Input) {
	const most, ofAPattern = 100, 12
	var groups [][]*problem.Input
	places := map[string]int{}
	for i, pattern := range patterns {
		if _, isKnown := places[pattern]; !isKnown && pattern != "" {
			places[pattern], groups = len(groups), append(groups, nil)
		}
		if pattern != "" {
			groups[places[pattern]] = append(groups[places[pattern]], inputs[i])
		}
	}
	slices.SortStableFunc(groups, func(a, b []*problem.Input) int { return len(a) - len(b) })
	for turn := range ofAPattern {
		for _, group := range groups {
			if turn < len(group) && len(chosen) < most {
				chosen = append(chosen, group[turn])
			}
		}
	}
	return chosen
}
