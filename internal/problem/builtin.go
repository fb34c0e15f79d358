package problem

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strconv"

	"upsolve/internal/format"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/judge"
	"upsolve/internal/sheet"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// BuiltIn returns a problem of the catalog.
func BuiltIn(s *solver.Problem) *Problem {
	p := &Problem{Inputs: solverInputs{s}, Solver: s, HasFullTestSet: true}
	p.Format = formatOf(s)
	p.Time, p.Memory, p.System = s.TimeLimit, s.MemoryLimit, sheet.Windows // all are judged at Codeforces
	for _, test := range s.FixedTests() {
		p.Tests = append(p.Tests, Test{Name: test.Name, Input: []byte(test.Text), Recipe: test.Recipe})
	}
	for _, subtask := range s.Subtasks {
		covers := func(in *Input) bool { return subtask.Covers(in.numbers) }
		p.Subtasks = append(p.Subtasks, Subtask{Points: subtask.Points, Needs: subtask.Needs, Covers: covers})
	}
	return p
}

// formatOf says in the format language what a solver's format does. The names are numbered, since
// a problem's own may be ones that the language keeps for itself.
func formatOf(s *solver.Problem) *model.Format {
	f := &s.Format
	name := func(param string) string { return "p" + strconv.Itoa(f.Index(param)) }
	bound := func(of, by string) syntax.Line {
		if by == "" {
			return syntax.Between(syntax.Int(1), syntax.Int(solver.JudgeLimit), syntax.Ident(of))
		}
		return syntax.Between(syntax.Int(1), syntax.Ident(name(by)), syntax.Ident(of))
	}
	var layout, bounds []syntax.Line
	row := &syntax.Row{}
	for _, param := range f.Params {
		row.Items = append(row.Items, &syntax.Value{Name: name(param.Name)})
		bounds = append(bounds, bound(name(param.Name), param.Max))
		if param.EndsLine {
			layout, row = append(layout, row), &syntax.Row{}
		}
	}
	row.Items = append(row.Items, &syntax.Value{Name: "a", Count: syntax.Ident(name(f.Count))})
	layout, bounds = append(layout, row), append(bounds, bound("a", f.ValueMax))
	parsed, err := format.CompileTree(&syntax.File{Lines: append(layout, bounds...)})
	if err != nil {
		panic(fmt.Sprintf("the format of %s: %v", s.ID, err))
	}
	return parsed
}

// solverInputs are read by a solver, which is faster than a format and forgives more.
type solverInputs struct{ s *solver.Problem }

// diagnostic is a solver's Remark.
type diagnostic struct {
	*solver.Diagnostic
	s *solver.Problem
}

func (d diagnostic) In(lang wording.Lang) string { return lang.Diagnostic(d.s, d.Diagnostic) }

func (b solverInputs) newInput(numbers *solver.Input, text []byte) *Input {
	const tinyNumber = 100
	largest := max(slices.Max(numbers.Params), int(slices.Max(numbers.Values)))
	return &Input{
		Text: text, Values: len(numbers.Values), Size: len(numbers.Values),
		IsTiny: largest <= tinyNumber, IsTooBig: largest > solver.JudgeLimit, numbers: numbers,
	}
}

func (b solverInputs) Read(text []byte) (*Input, error) {
	var run solver.Run
	refusal := run.Read(b.s, text)
	if refusal != nil {
		return nil, diagnostic{refusal, b.s}
	}
	in := b.newInput(&run.Input, b.s.Format.Append(nil, &run.Input))
	for _, note := range run.Notes {
		in.Notes = append(in.Notes, diagnostic{&note, b.s})
	}
	return in, nil
}

func (b solverInputs) Validate(text []byte) error {
	if flaw := b.s.Validate(text); flaw != nil {
		return diagnostic{flaw, b.s}
	}
	return nil
}

func (b solverInputs) InputOf(parsed *read.Input) *Input {
	var run solver.Run
	_ = run.Read(b.s, parsed.Text) // the two formats say the same
	in := b.newInput(&run.Input, parsed.Text)
	in.Parsed = parsed
	return in
}

func (b solverInputs) load(test Test) (*Input, error) {
	if test.Recipe == nil {
		return b.Read(test.Input)
	}
	return b.follow(*test.Recipe)
}

// follow makes a recipe's test.
func (b solverInputs) follow(recipe solver.Recipe) (*Input, error) {
	if shape, _ := b.s.Shape(recipe.Shape); !b.s.Admits(recipe) {
		return nil, fmt.Errorf("the shape %s takes -n from 1 to %d", shape.Name, shape.Largest())
	}
	numbers := b.s.Generate(recipe)
	in := b.newInput(&numbers, b.s.Format.Append(nil, &numbers))
	in.Recipe, in.Source = &recipe, judge.Random
	if recipe.N > solver.JudgeLimit {
		note := solver.Diagnostic{Kind: solver.BeyondJudge, Variable: b.s.Format.Count, Bound: solver.JudgeLimit}
		note.Text = strconv.Itoa(recipe.N)
		in.Notes = []Remark{diagnostic{&note, b.s}}
	} else if b.s.Validate(in.Text) != nil { // or a shape's bug would be blamed on the user's program
		return nil, fmt.Errorf("%s has a test that isn't valid: %s", b.s.ID, recipe)
	}
	return in, nil
}

func (b solverInputs) HasGenerator() bool { return len(b.s.Shapes) > 0 }

func (b solverInputs) Generate(_ context.Context, seed uint32, length int) (*Input, error) {
	random := solver.NewRandom(seed)
	shape := b.s.Shapes[random.Between(0, len(b.s.Shapes)-1)]
	n := random.Between(1, min(length, shape.Largest()))
	return b.follow(solver.Recipe{Shape: shape.Name, N: n, Seed: uint32(random.Between(0, math.MaxInt32))})
}

func (b solverInputs) Shapes() (shapes []Shape) {
	for _, shape := range b.s.Shapes {
		makeTest := func(n int, seed uint32) (*Input, error) {
			return b.follow(solver.Recipe{Shape: shape.Name, N: n, Seed: seed})
		}
		shapes = append(shapes, Shape{Name: shape.Name, About: b.s.Manual.Shapes[shape.Name], Make: makeTest})
	}
	return shapes
}
