package search

import (
	"cmp"
	"time"

	"upsolve/internal/format"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/solver"
)

// Task is a problem as the search sees it. BuiltIn and Own make one.
type Task struct {
	parts
	format      *format.Format // nil if inputs can only be generated, and not read or shrunk
	tests       []fixedTest
	subtasks    []solver.Subtask
	source      []byte // of the reference
	timeLimit   time.Duration
	memoryLimit int64

	// patience is how long a reference program may take. It is 0 for a built-in problem, whose answers come at once.
	patience     time.Duration
	hasGenerator bool
}

// parts are what the two kinds of task do differently. Goroutines may call them at once.
// An error may be a *judge.Breakage.
type parts interface {
	inputOf(parsed *format.Input) *input
	generate(seed uint32, length int) (*input, error)
	solve(in *input, call judge.Call) (*referenceRun, error)
	// check sets the verdict of a run that ended well.
	check(t *trial) error
	// vouch makes sure of the answer, before a program is called wrong for missing it.
	vouch(t *trial) error
	// findCliff is problem.Own's.
	findCliff(in *input, took time.Duration) bool
}

type fixedTest struct {
	name string
	load func() (*input, error)
}

// input is a test's input, and where it came from.
type input struct {
	text   []byte
	values int // as users are told
	size   int // as values, but a word counts for its letters
	isTiny bool

	parsed  *format.Input // made on demand for a built-in problem's own tests
	builtIn *solver.Input
	answer  []byte // if the test comes with one

	source judge.Source
	test   string
	recipe *solver.Recipe
}

// No recursion over an input with no number above this goes deep, unless it never ends.
const tinyNumber = 100

// referenceRun is what the reference made of an input.
type referenceRun struct {
	judge.Result
	outcome problem.Outcome
	builtIn *solver.Run
}

// parse returns nil if there is no format.
func (t *Task) parse(in *input) *format.Input {
	if in.parsed == nil && t.format != nil {
		in.parsed, _ = t.format.Read(in.text) // it is valid, or no program would have run on it
	}
	return in.parsed
}

// compare puts the simpler input first.
func (t *Task) compare(a, b *input) int {
	if a.size != b.size || a.size > largeInput || t.format == nil {
		return cmp.Or(cmp.Compare(a.size, b.size), cmp.Compare(len(a.text), len(b.text)))
	}
	return format.Compare(t.parse(a), t.parse(b))
}

// read returns nil if the text isn't a valid input.
func (t *Task) read(text []byte) *input {
	if reader, isLenient := t.parts.(interface{ read([]byte) *input }); isLenient {
		return reader.read(text)
	}
	if t.format == nil || len(text) == 0 {
		return nil
	}
	parsed, err := t.format.Read(text)
	if err != nil {
		return nil
	}
	return t.inputOf(parsed)
}
