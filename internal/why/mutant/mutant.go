// Package mutant has what package why asks of a language: a program's small edits, and quick runs of them.
// Those runs only sort out the edits. No verdict rests on them.
package mutant

import (
	"context"
	"strings"
	"time"

	"upsolve/internal/grammar"
	"upsolve/internal/judge"
	"upsolve/internal/language"
)

// Program is the one to be edited.
type Program struct {
	Code     string
	Language language.ID
	Parser   grammar.Parser
	Build    judge.Builder
	Workers  int // how many calls of a runner may be under way at once

	InputFile, OutputFile string // that the judge has in place of the standard streams, if any

	// Inputs are small ones on which it fails, the smallest first. An edit of code that none of them reaches is no use.
	// It may crash on them, or never end.
	Inputs [][]byte
	// Numbers and Words are the problem's: its bounds, its modulus, and what its answers say.
	Numbers []int64
	Words   []string

	IsForCover bool // only the unedited program will run, so no edit is needed
}

// Set is a program's mutants.
type Set interface {
	// Edits returns the likeliest first.
	Edits() []Edit
	// LeftOut returns about how many more there are, for which there was no room, or that the compiler has refused.
	LeftOut() int
	// Cover returns the lines that the program itself runs on each input, in rising order.
	Cover(ctx context.Context, inputs [][]byte) ([][]int, error)
	// OneSided returns the line of each condition that the inputs find always true, or always false. Those of loops
	// don't count. The program must be for cover.
	OneSided(ctx context.Context, inputs [][]byte) ([]int, error)
	// Run returns an outcome for each trial. It stops those that do far more work than the program itself.
	Run(ctx context.Context, trials []Trial) ([]Outcome, error)
}

// Unedited stands for the program itself in a Trial.
const Unedited = -1

// Trial is a run of one mutant on one input.
type Trial struct {
	Edit  int // its index
	Input []byte
	Time  time.Duration // that the program itself took on the input; on others like it, if it never ends
}

// Outcome is how a trial has ended.
type Outcome struct {
	Output     []byte
	HasFailed  bool // it crashed, was stopped, or can't be compiled
	WasStopped bool
}

// Edit is a small change of a program, as a person would type it.
type Edit struct {
	Kind    Kind
	Line    int      // that it says is at fault
	Changes []Change // in the order of their places, and apart
	// Oddness is 0 for what students often have to mend, and rises to 100 for what nobody would write.
	Oddness int
}

// Change puts a text in place of some bytes.
type Change struct {
	Start, End int
	Text       string
}

// Kind is what an edit does.
type Kind string

// The kinds.
const (
	Comparison Kind = "comparison"
	Operator   Kind = "operator"
	OffByOne   Kind = "off-by-one"
	Constant   Kind = "constant"
	Text       Kind = "text" // in quotes
	Variable   Kind = "variable"
	Function   Kind = "function"
	Condition  Kind = "condition" // a part is added or dropped
	WiderType  Kind = "wider-type"
	Guard      Kind = "guard" // a missing abs, max or remainder
	Reset      Kind = "reset"
	Move       Kind = "move"
	Insertion  Kind = "insertion"
	Removal    Kind = "removal"
)

// Apply returns the edited code.
func (e Edit) Apply(code string) string {
	var edited strings.Builder
	at := 0
	for _, change := range e.Changes {
		edited.WriteString(code[at:change.Start] + change.Text)
		at = change.End
	}
	return edited.String() + code[at:]
}
