// Package python makes a Python program's mutants, and runs them all in one interpreter.
package python

import (
	"context"
	"errors"
	"slices"
	"time"

	"upsolve/internal/grammar"
	"upsolve/internal/why/mutant"
)

const (
	mostEdits      = 4000
	surveyedInputs = 6
	observedSteps  = 4_000_000
)

type set struct {
	*driver
	edits   []mutant.Edit
	leftOut int
	steps   int // that the program takes on its first input
}

// New runs the program on its failing inputs, to see which code they reach and what types its values have.
func New(ctx context.Context, program mutant.Program) (mutant.Set, error) {
	root, err := program.Parser.Parse(program.Language, program.Code)
	if err != nil {
		return nil, err
	}
	s := &set{}
	s.driver, err = newDriver(program, importsOf(program.Code, root))
	if err != nil {
		return nil, err
	}
	if reachesOutside(program.Code, root) {
		return s, nil
	}
	seen, err := s.observe(ctx, program.Inputs)
	if err != nil {
		return nil, err
	}
	s.steps = seen.steps
	if !program.IsForCover {
		s.edits, s.leftOut = mutant.Likeliest(program.Code, editsOf(program, root, seen), mostEdits)
	}
	return s, nil
}

// observed is what runs of the program itself have shown.
type observed struct {
	lines map[int]bool // that ran; nil if that isn't known
	types map[span]valueType
	steps int // on the first input
}

type span struct{ start, end int }

func spanOf(n *grammar.Node) span { return span{n.Start, n.End} }

func (s *set) observe(ctx context.Context, inputs [][]byte) (observed, error) {
	seen := observed{types: map[span]valueType{}}
	inputs = inputs[:min(len(inputs), surveyedInputs)]
	covers, coverErr := s.ask(ctx, coverJob, uneditedOn(inputs, observedSteps), nil)
	surveys, surveyErr := s.ask(ctx, surveyJob, uneditedOn(inputs, observedSteps), nil)
	if err := errors.Join(coverErr, surveyErr); err != nil || len(inputs) == 0 {
		return seen, err
	}
	if slices.ContainsFunc(covers, func(r reply) bool { return len(r.Lines) > 0 }) {
		seen.lines = map[int]bool{}
	}
	for _, cover := range covers {
		for _, line := range cover.Lines {
			seen.lines[line] = true
		}
	}
	if covers[0].HasStopped {
		seen.lines = nil // it would have gone on
	} else {
		seen.steps = covers[0].Steps
	}
	for _, survey := range surveys {
		for _, value := range survey.Types {
			if at := (span{value.Start, value.End}); len(value.Type) > len(seen.types[at]) {
				seen.types[at] = value.Type
			}
		}
	}
	return seen, nil
}

// uneditedOn returns trials that may take so many steps.
func uneditedOn(inputs [][]byte, steps int) []mutant.Trial {
	trials := make([]mutant.Trial, len(inputs))
	for i, input := range inputs {
		trials[i] = mutant.Trial{Edit: mutant.Unedited, Input: input, Time: time.Duration(steps) * quickestStep}
	}
	return trials
}

func (s *set) Edits() []mutant.Edit { return s.edits }

func (s *set) LeftOut() int { return s.leftOut }

// cover leaves out the later inputs of a slow program.
func (s *set) cover(ctx context.Context, inputs [][]byte) ([]reply, error) {
	affordable := inputs[:min(len(inputs), 1+observedSteps/(s.steps+1))]
	return s.ask(ctx, coverJob, uneditedOn(affordable, 4*s.steps), nil)
}

func (s *set) Cover(ctx context.Context, inputs [][]byte) ([][]int, error) {
	replies, err := s.cover(ctx, inputs)
	lines := make([][]int, len(inputs))
	for i, r := range replies {
		lines[i] = r.Lines
	}
	return lines, err
}

// OneSided names none for a slow program, as its few runs would find many.
func (s *set) OneSided(ctx context.Context, inputs [][]byte) (lines []int, _ error) {
	replies, err := s.cover(ctx, inputs)
	if len(replies) < len(inputs) {
		return nil, err
	}
	seen := map[choiceMade]bool{}
	for _, r := range replies {
		for _, made := range r.Choices {
			seen[made] = true
		}
	}
	for made := range seen {
		if !seen[choiceMade{made.Condition, made.Line, !made.Value}] {
			lines = append(lines, made.Line)
		}
	}
	slices.Sort(lines)
	return lines, nil
}

func (s *set) Run(ctx context.Context, trials []mutant.Trial) ([]mutant.Outcome, error) {
	replies, err := s.ask(ctx, trialJob, trials, s.edits)
	outcomes := make([]mutant.Outcome, len(replies))
	for i, r := range replies {
		outcomes[i] = mutant.Outcome{Output: r.Output, HasFailed: r.HasFailed, WasStopped: r.HasStopped}
	}
	return outcomes, err
}
