package why

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/search"
)

// The size of a repair's judging.
const (
	largeRuns       = 10
	leastSmallRuns  = 400 // with the probes
	judgingBudget   = 3 * time.Second
	shrinkingBudget = time.Second
)

var smallRuns = 1500 // tests lower it

// judging is how that of some code has ended.
type judging struct {
	repair    *judge.Repair
	rejection rejection // if there is none
	inputs    [][]byte  // that it has failed, or the one that it was too slow for
}

// judgeEdit returns the repair, or else gives the candidate its rejection.
func (q *Inquiry) judgeEdit(ctx context.Context, s *sieve, c *candidate) (*judge.Repair, error) {
	q.Progress(judge.WhyProgress{Stage: judge.JudgingRepair})
	code := c.Apply(s.code)
	isDead, err := q.deadensBranch(ctx, s, c)
	if err != nil {
		return nil, err
	}
	if isDead || losesAnswers(code, s.tests) {
		c.rejection = isSuspicious
		return nil, nil
	}
	j, err := q.judgeCode(ctx, code, oneOfEachKind(s.tests))
	if err != nil {
		return nil, err
	}
	if j.rejection == isTooSlow {
		return nil, q.noteSlowEdit(ctx, s, c, j.inputs[0])
	}
	c.rejection = j.rejection
	for _, input := range j.inputs {
		err := q.learn(ctx, s, input)
		if err != nil {
			return nil, err
		}
	}
	return j.repair, nil
}

// judgeCode builds edited code as a solution is built, and judges it afresh, on some given tests too.
func (q *Inquiry) judgeCode(ctx context.Context, code string, tests []*test) (judging, error) {
	defer q.time("judging")()
	q.Progress(judge.WhyProgress{Stage: judge.JudgingRepair})
	built, err := q.Build(judge.Variant{Code: code, IsForJudging: true})
	if err != nil || built.Refusal != nil {
		return judging{rejection: failsJudging}, err
	}
	options, run, watch := q.judgingOf(ctx, code, built)
	var failed [][]byte // also before shrinking, which ends right at the edit's own boundary
	options.Found = func(f *judge.Failure, _ bool) { failed = append(failed, f.Input) }
	report, err := q.search(tests, run, options)
	switch {
	case errors.Is(err, errTooSlow):
		return judging{rejection: isTooSlow, inputs: [][]byte{watch.input}}, nil
	case err != nil:
		return judging{}, err
	case report.Verdict() == judge.Passed && report.TooSlow == nil:
		repair := difference(q.Code, code)
		repair.LargeTests, repair.Uncompared = report.LargeTests, report.Uncompared
		repair.Tests = len(report.Tests) + report.RandomTests + report.LargeTests + report.AimedTests
		return judging{repair: &repair}, nil
	case report.Failure != nil:
		return judging{rejection: failsJudging, inputs: append(failed, report.Failure.Input)}, nil
	case report.Undecided != nil && report.Undecided.Doubt.Verdict == judge.TimeOut:
		return judging{rejection: isTooSlow, inputs: [][]byte{report.Undecided.Input}}, nil
	default:
		q.note("no repair: " + string(report.Verdict()))
		return judging{rejection: isUnsure}, nil
	}
}

// judgingOf gives each judging a seed of its own.
func (q *Inquiry) judgingOf(
	ctx context.Context, code string, built judge.Built,
) (search.Options, judge.Runner, *timeWatch) {
	q.judgings++
	options, done := q.Search, 0
	options.Seed, options.Source = q.seed(q.judgings), []byte(code)
	options.Runs, options.LargeRuns = smallRuns, largeRuns
	options.Budget, options.ShrinkBudget = judgingBudget, shrinkingBudget
	options.HasChecks, options.OnWindows = built.HasChecks, stoppable(ctx, built.OnWindows)
	options.Progress = func(p judge.Progress) {
		if p.Stage != judge.Shrinking && p.Stage != judge.MoreTime {
			done++
			q.Progress(judge.WhyProgress{Stage: judge.JudgingRepair, Done: done})
		}
	}
	options.PhaseEnded = func(phase search.Statistics) {
		if phase.Program.Calls > 0 {
			name := fmt.Sprintf("  %s: %d runs", phase.Phase, phase.Program.Calls)
			q.stages = append(q.stages, Stage{name, phase.Time})
		}
	}
	watch := &timeWatch{allowed: options.TimeLimit * time.Duration(max(options.Slowdown, 1))}
	return options, watch.over(stoppable(ctx, built.Run)), watch
}

// search is a whole judging, after the inputs that are known to matter.
func (q *Inquiry) search(tests []*test, run judge.Runner, options search.Options) (judge.Report, error) {
	for _, input := range slices.Concat([][]byte{q.Failure.Input}, q.hard, textsOf(tests)) {
		f, _, err := search.RunOnce(q.Problem, run, options, input)
		broken, isBroken := errors.AsType[*judge.Breakage](err)
		switch {
		case isBroken:
			return judge.Report{Broken: broken}, nil
		case err != nil:
			return judge.Report{}, err
		case f.Verdict.IsFailure():
			return judge.Report{Failure: &f}, nil
		case f.Verdict.IsUndecided():
			return judge.Report{Undecided: &f}, nil
		}
	}
	report, err := search.Run(q.Problem, run, options)
	isThin := report.RandomTests+len(q.probes.all) < leastSmallRuns && !report.IsExhaustive
	if err != nil || report.Verdict() != judge.Passed || report.TooSlow != nil || !isThin {
		return report, err
	}
	// Slow runs are no reason to offer a repair on little evidence.
	q.judgings++
	options.Seed, options.Runs, options.Budget = q.seed(q.judgings), leastSmallRuns, 3*judgingBudget
	options.LargeRuns = 1
	more, err := search.Run(q.Problem, run, options)
	more.RandomTests, more.LargeTests = more.RandomTests+report.RandomTests, more.LargeTests+report.LargeTests
	more.AimedTests, more.Uncompared = more.AimedTests+report.AimedTests, more.Uncompared+report.Uncompared
	return more, err
}

// oneOfEachKind has every kind of answer, the rarest first, as a fresh judging may meet none of those.
func oneOfEachKind(tests []*test) (chosen []*test) {
	const most = 6
	counts := map[string]int{}
	for _, t := range tests {
		counts[t.kind()]++
		if counts[t.kind()] == 1 {
			chosen = append(chosen, t)
		}
	}
	slices.SortStableFunc(chosen, func(a, b *test) int { return counts[a.kind()] - counts[b.kind()] })
	return chosen[:min(len(chosen), most)]
}

// learn has an input that one edit has failed sort out the others, with its neighbours.
func (q *Inquiry) learn(ctx context.Context, s *sieve, input []byte) error {
	const neighbours, largestLesson = 32, 50_000
	if slices.ContainsFunc(q.hard, func(hard []byte) bool { return bytes.Equal(hard, input) }) {
		return nil
	}
	q.hard = append(q.hard, input)
	in := q.sampler.Read(input)
	if in == nil || in.Size > largestLesson {
		return nil
	}
	inputs := []*problem.Input{in}
	if in.Size <= largestTest {
		inputs = append(inputs, q.sampler.Near(inputs, neighbours)...)
	}
	return q.addTests(ctx, s, inputs)
}

func (q *Inquiry) addTests(ctx context.Context, s *sieve, inputs []*problem.Input) error {
	q.sampler.Forgive()
	samples, err := q.sampler.Try(ctx, inputs, q.within(time.Second))
	if err != nil {
		return err
	}
	var tests []*test
	for _, sample := range samples {
		tests = append(tests, newTest(sample))
	}
	return s.add(ctx, tests)
}

// noteSlowEdit finds out whether other edits are worth their judging.
func (q *Inquiry) noteSlowEdit(ctx context.Context, s *sieve, c *candidate, input []byte) error {
	const tinyBytes = 60
	if len(input) <= tinyBytes && q.Failure.Hang != "" { // the loop that was to be mended
		c.rejection = failsJudging
		return q.learn(ctx, s, input)
	}
	own, err := stoppable(ctx, q.Program.Run)(judge.Call{Input: input, Mode: judge.Timed})
	if err != nil {
		return err
	}
	c.rejection, q.isSlowAnyway = isTooSlow, isOverTime(&own) || own.Time > q.Search.TimeLimit/2
	if !q.isSlowAnyway && len(input) <= tinyBytes { // a loop of the edit's making
		c.rejection = failsJudging
	}
	return q.learn(ctx, s, input)
}
