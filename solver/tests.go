package solver

import "strconv"

// Test is one of a problem's fixed tests: a text, or else a recipe.
type Test struct {
	Name   string
	Text   string
	Recipe *Recipe
}

// Generated returns the test that a shape makes at a size, with seed 1.
func Generated(shape string, n int) Test {
	return Test{Name: shape + "-" + strconv.Itoa(n), Recipe: &Recipe{Shape: shape, N: n, Seed: 1}}
}

// FixedTests returns the samples and then p.Tests, with a number before each name.
func (p *Problem) FixedTests() []Test {
	var tests []Test
	for i, sample := range p.Samples {
		tests = append(tests, Test{Name: "sample-" + strconv.Itoa(i+1), Text: sample.Input})
	}
	tests = append(tests, p.Tests...)
	for i := range tests {
		tests[i].Name = strconv.Itoa(101 + i)[1:] + "-" + tests[i].Name
	}
	return tests
}

// TestInput returns the input of one of the problem's tests.
func (p *Problem) TestInput(test Test) Input {
	if test.Recipe != nil {
		return p.Generate(*test.Recipe)
	}
	var run Run
	if err := run.Read(p, []byte(test.Text)); err != nil {
		panic("test " + test.Name + " is invalid: " + err.Error())
	}
	return run.Input
}

// Subtask is a part of a problem's score. Its number is its position in Problem.Subtasks.
type Subtask struct {
	Points int
	Needs  []int // the subtasks that must pass too
	// Covers reports whether an input is within the subtask's constraint.
	Covers func(in *Input) bool
}
