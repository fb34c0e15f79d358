// Package cpp makes the small edits of a program in C++ or C. They are built into one program, which picks one as it
// starts: a mutant schema.
package cpp

import (
	"context"
	"slices"
	"strconv"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/pattern"
	"upsolve/internal/why/mutant"
)

type set struct {
	mutant.Program
	layout  *layout
	edits   []edit
	leftOut int
	run     judge.Runner

	mutex sync.Mutex
	own   map[string]func() (ownRun, error) // by input
}

// ownRun is what the unedited program does on an input.
type ownRun struct {
	mutant.Outcome
	reached      []bool // by mark; nil if it hasn't told
	steps, depth int64  // up to twice the true ones
}

// New compiles the edits.
func New(ctx context.Context, given mutant.Program) (mutant.Set, error) {
	p, err := readProgram(given.Parser, given.Code, given.Language == language.C)
	if err != nil {
		return nil, err
	}
	s := &set{Program: given, layout: layOut(p), own: map[string]func() (ownRun, error){}}
	if given.IsForCover {
		s.layout.watchConditions()
		return s, s.build(ctx, nil)
	}
	edits, leftOut := editsOf(s.layout, given)
	switchable := slices.DeleteFunc(slices.Clone(edits), edit.needsBuild)
	err = s.build(ctx, switchable)
	if err != nil {
		return nil, err
	}
	s.leftOut = leftOut + len(switchable) - len(s.edits)
	return s, s.addUnswitchable(ctx, edits)
}

func (s *set) Edits() []mutant.Edit {
	edits := make([]mutant.Edit, len(s.edits))
	for i, e := range s.edits {
		edits[i] = e.Edit
	}
	return edits
}

func (s *set) LeftOut() int { return s.leftOut }

func (s *set) Cover(ctx context.Context, inputs [][]byte) ([][]int, error) {
	runs, err := s.ownRuns(ctx, inputs)
	covers := make([][]int, len(inputs))
	for i, own := range runs {
		for site, n := range s.layout.sites {
			if own.reached != nil && own.reached[site] {
				covers[i] = append(covers[i], s.layout.linesOf(n)...)
			}
		}
		covers[i] = slices.Compact(slices.Sorted(slices.Values(covers[i])))
	}
	return covers, err
}

func (s *set) ownRuns(ctx context.Context, inputs [][]byte) ([]ownRun, error) {
	runs := make([]ownRun, len(inputs))
	return runs, s.each(ctx, len(inputs), func(ctx context.Context, i int) (err error) {
		runs[i], err = s.ownRun(ctx, inputs[i], 0)
		return err
	})
}

func (s *set) Run(ctx context.Context, trials []mutant.Trial) ([]mutant.Outcome, error) {
	outcomes := make([]mutant.Outcome, len(trials))
	err := s.each(ctx, len(trials), func(ctx context.Context, i int) (err error) {
		outcomes[i], err = s.try(ctx, trials[i])
		return err
	})
	if err != nil {
		return nil, err
	}
	for i, t := range trials {
		if t.Edit != mutant.Unedited && !outcomes[i].HasFailed {
			s.edits[t.Edit].endings++
		}
	}
	return outcomes, nil
}

func (s *set) each(ctx context.Context, count int, do func(context.Context, int) error) error {
	group, inner := errgroup.WithContext(ctx)
	group.SetLimit(max(s.Workers, 1))
	for i := 0; i < count && inner.Err() == nil; i++ {
		group.Go(func() error { return do(inner, i) })
	}
	err := group.Wait()
	if err != nil {
		return err
	}
	return ctx.Err()
}

// What an edit may do beyond some times the program's own work. A fix can need far more, if the mistake skips a loop.
// So an edit gets more with each run that it has ended by itself, which an endless one seldom does.
const (
	moreWork     = 4
	spareSteps   = 30_000
	stepsForByte = 100
	spareDepth   = 500
	mostTrust    = 100
)

func (s *set) try(ctx context.Context, t mutant.Trial) (mutant.Outcome, error) {
	own, err := s.ownRun(ctx, t.Input, t.Time)
	if err != nil || t.Edit == mutant.Unedited || !s.edits[t.Edit].isReachedBy(own) {
		return own.Outcome, err
	}
	e, run := s.edits[t.Edit], s.run
	if e.needsBuild() {
		built, err := e.build()
		if err != nil || built.Refusal != nil {
			return mutant.Outcome{HasFailed: true}, err
		}
		run = built.Run
	}
	if own.WasStopped {
		own.steps, own.depth = stepsIn(t.Time)/moreWork/moreWork, spareDepth
	}
	trust, size := int64(min(1+e.endings, mostTrust)), int64(len(t.Input))
	steps := moreWork*own.steps + trust*(spareSteps+stepsForByte*size)
	depth := moreWork*own.depth + spareDepth + size
	result, err := run(call(ctx, t.Input, t.Time, e.number, steps, depth))
	return outcomeOf(result), err
}

func (e edit) isReachedBy(own ownRun) bool {
	return own.reached == nil || e.needsBuild() ||
		slices.ContainsFunc(e.choices, func(c choice) bool { return own.reached[c.slot.site] })
}

// stepsIn is about the most that an optimised program takes in a time.
func stepsIn(d time.Duration) int64 { return d.Nanoseconds() }

func call(ctx context.Context, input []byte, usual time.Duration, edit int, steps, depth int64) judge.Call {
	// Only for what counts no steps, such as a loop within a macro. The build isn't optimised.
	const leastTime, slowdown = 2 * time.Second, 40
	return judge.Call{Input: input, Mode: judge.Timed, Time: leastTime + slowdown*usual, Context: ctx, MayBeWarm: true,
		Args: []string{strconv.Itoa(edit + 1), strconv.FormatInt(steps, 10), strconv.FormatInt(depth, 10)}}
}

func outcomeOf(result judge.Result) mutant.Outcome {
	const stopped = 3 // by runtime.h
	wasStopped := result.ExitStatus == stopped || result.Verdict == judge.TimeOut
	return mutant.Outcome{Output: result.Output, HasFailed: result.Verdict != "", WasStopped: wasStopped}
}

// ownRun runs the program once on each input.
func (s *set) ownRun(ctx context.Context, input []byte, usual time.Duration) (ownRun, error) {
	s.mutex.Lock()
	run := s.own[string(input)]
	if run == nil {
		run = sync.OnceValues(func() (ownRun, error) { return s.runUnedited(ctx, input, usual) })
		s.own[string(input)] = run
	}
	s.mutex.Unlock()
	own, err := run()
	if err != nil { // a later call has a context of its own
		s.mutex.Lock()
		delete(s.own, string(input))
		s.mutex.Unlock()
	}
	return own, err
}

func (s *set) runUnedited(ctx context.Context, input []byte, usual time.Duration) (ownRun, error) {
	const leastSteps, mostDepth = 1 << 24, 1 << 17
	result, err := s.run(call(ctx, input, usual, mutant.Unedited, leastSteps+moreWork*stepsIn(usual), mostDepth))
	own := ownRun{Outcome: outcomeOf(result)}
	for _, news := range pattern.Compiled("\x1e([asd])(\\d+);").FindAllSubmatch(result.Errors, -1) {
		number, _ := strconv.Atoi(string(news[2]))
		switch what := news[1][0]; {
		case what == 's':
			own.steps = 1 << number
		case what == 'd':
			own.depth = 1 << number
		case number < s.layout.marks():
			if own.reached == nil {
				own.reached = make([]bool, s.layout.marks())
			}
			own.reached[number] = true
		}
	}
	if result.ErrorsCut > 0 {
		own.reached, own.steps = nil, max(own.steps, stepsIn(usual))
	}
	return own, err
}
