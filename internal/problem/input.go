package problem

import (
	"context"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// Input is a valid input, and where it came from.
type Input struct {
	Text   []byte      // as programs get it
	Parsed *read.Input // nil until Problem.Parse, unless the format has made or read it
	Answer []byte      // if it comes with one

	Values int  // as users are told
	Size   int  // as Values, but a word counts for its letters
	IsTiny bool // no recursion over it goes deep, unless it never ends

	Source judge.Source
	Test   string // the fixed test's name, or the generator's seed
	Recipe *solver.Recipe

	Notes    []Remark // on what was forgiven in the text
	IsTooBig bool     // for the judge, though it can be answered

	numbers *solver.Input // of a built-in problem
}

// Remark is something to say of a text. As an error, it is why the text is no input.
type Remark interface {
	error
	In(wording.Lang) string
}

// Inputs reads and makes a problem's inputs. Goroutines may call it at once.
type Inputs interface {
	// Read forgives an untidy layout, and mends it if it knows the judge's. Its error is a Remark.
	Read(text []byte) (*Input, error)
	// Validate forgives nothing, and needs a format. Its error is a Remark.
	Validate(text []byte) error
	// InputOf takes what the format has made.
	InputOf(parsed *read.Input) *Input

	// HasGenerator reports whether the problem has a way to make tests, besides its format.
	HasGenerator() bool
	// Generate makes such a test. The length is a wish.
	Generate(ctx context.Context, seed uint32, length int) (*Input, error)
	// Shapes lists the kinds of test that a user may ask for, the default first.
	Shapes() []Shape

	load(Test) (*Input, error)
}

// Shape is a kind of generated test.
type Shape struct {
	Name  string
	About solver.Phrase
	Make  func(n int, seed uint32) (*Input, error)
}
