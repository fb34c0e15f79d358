package search

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

type builtIn struct{ *solver.Problem }

// BuiltIn returns the task of a built-in problem.
func BuiltIn(p *solver.Problem) *Task {
	parsed, err := format.Parse([]byte(formatText(&p.Format)))
	if err != nil {
		panic(fmt.Sprintf("the format of %s: %v", p.ID, err))
	}
	b := builtIn{p}
	task := &Task{parts: b, format: parsed, subtasks: p.Subtasks, timeLimit: p.TimeLimit, memoryLimit: p.MemoryLimit, hasGenerator: len(p.Shapes) > 0}
	for _, test := range p.FixedTests() {
		task.tests = append(task.tests, fixedTest{name: test.Name, load: func() (*input, error) {
			return b.validated(p.TestInput(test), test.Recipe)
		}})
	}
	return task
}

// formatText says in the format language what a built-in problem's format does. The names are
// numbered, since a problem's own may be ones that the language keeps for itself.
func formatText(f *solver.Format) string {
	name := func(param string) string { return "p" + strconv.Itoa(f.Index(param)) }
	bound := func(of, by string) string {
		if by == "" {
			return fmt.Sprintf("1 <= %s <= %d\n", of, solver.JudgeLimit)
		}
		return fmt.Sprintf("1 <= %s <= %s\n", of, name(by))
	}
	var layout, bounds strings.Builder
	for _, param := range f.Params {
		layout.WriteString(name(param.Name) + map[bool]string{true: "\n", false: " "}[param.EndsLine])
		bounds.WriteString(bound(name(param.Name), param.Max))
	}
	return layout.String() + "a[" + name(f.Count) + "]\n" + bounds.String() + bound("a", f.ValueMax)
}

func (b builtIn) newInput(in solver.Input, text []byte) *input {
	isTiny := slices.Max(in.Params) <= tinyNumber && slices.Max(in.Values) <= tinyNumber
	return &input{text: text, values: len(in.Values), size: len(in.Values), isTiny: isTiny, builtIn: &in}
}

// validated guards against a shape that makes what its own problem refuses.
func (b builtIn) validated(in solver.Input, recipe *solver.Recipe) (*input, error) {
	made := b.newInput(in, b.Format.Append(nil, &in))
	if b.Validate(made.text) != nil {
		return nil, fmt.Errorf("%s has a test that isn't valid: %+v", b.ID, cmp.Or(recipe, &solver.Recipe{}))
	}
	made.recipe = recipe
	return made, nil
}

// read takes an input in any layout that the page does.
func (b builtIn) read(text []byte) *input {
	var run solver.Run
	if run.Read(b.Problem, text) != nil {
		return nil
	}
	in, _ := b.validated(run.Input, nil)
	return in
}

func (b builtIn) inputOf(parsed *format.Input) *input {
	var run solver.Run
	_ = run.Read(b.Problem, parsed.Text) // the two formats say the same
	in := b.newInput(run.Input, parsed.Text)
	in.parsed = parsed
	return in
}

func (b builtIn) generate(seed uint32, length int) (*input, error) {
	random := solver.NewRandom(seed)
	shape := b.Shapes[random.Between(0, len(b.Shapes)-1)]
	recipe := solver.Recipe{Shape: shape.Name, N: random.Between(1, min(length, shape.Largest())), Seed: uint32(random.Between(0, math.MaxInt32))}
	in, err := b.validated(b.Generate(recipe), &recipe)
	if err == nil {
		in.source = judge.Random
	}
	return in, err
}

func (b builtIn) solve(in *input, _ judge.Call) (*referenceRun, error) {
	run := &solver.Run{Input: *in.builtIn}
	run.Solve(b.Methods[0])
	run.Write()
	return &referenceRun{Result: judge.Result{Output: run.Output}, builtIn: run}, nil
}

func (b builtIn) check(t *trial) error {
	t.Check = t.solution.builtIn.Check(b.Problem, t.Output)
	t.Verdict = judge.Verdict(t.Check.Outcome)
	if t.Verdict == judge.WrongAnswer && !b.HasManyAnswers {
		t.Difference = problem.Comparison{}.FirstDifference(t.Output, t.Answer)
	}
	return nil
}

// vouch has nothing to do: the built-in answers have tests of their own.
func (builtIn) vouch(*trial) error { return nil }

func (builtIn) findCliff(*input, time.Duration) bool { return false }
