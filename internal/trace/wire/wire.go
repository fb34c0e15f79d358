// Package wire is what package trace asks of a language's tracer, and the format in which a traced program reports.
//
// The records go into the program's output, between the things that it prints, so their order tells which step printed
// what. Each is the byte [Mark], a JSON object and a newline. The program's buffers are flushed before a record, and a
// step's own record is written out before its line runs, so a crash loses nothing.
//
//	{"step":7,"line":12,"depth":1}     Step 7 begins, in the call at depth 1. Deeper calls have ended. The output and
//	                                   the changes up to the next "step" or "skip" are its doing.
//	{"call":"dfs","depth":2,"line":3}  A new call takes that depth, and has no variables yet. The step that enters it
//	                                   comes first, on the function's first line; then this; then the parameters.
//	{"var":"a","depth":0,"value":V}    A variable is new, or differs from when it was last written. Depth 0 has the
//	                                   globals. With "seen":true the step hasn't changed it, but made it visible.
//	                                   "wrote":[[1,20]] has the indices of an array's cells that have changed, if the
//	                                   tracer knows them: any others that come into sight are as they were.
//	{"gone":"i","depth":1}             It has left its scope.
//	{"returns":V}                      The step ends its call with a value. The next is the rest of the caller's line.
//	{"raises":"IndexError"}            The step has raised an exception.
//	{"fatal":7}                        Nothing has caught that of step 7. Without this, a crash is in the last step.
//	{"skip":true}                      The steps from here are counted, but left out. Before the next "step", the
//	                                   tracer brings the calls and the variables up to date.
//	{"within":8,"depth":1}             The call at that depth has got to line 8, and deeper ones have ended.
//	{"at":9000}                        The steps that are left out have run up to this one, and their output is before
//	                                   this record. It follows a step that prints, and every few hundred steps if a
//	                                   crash could prevent the "end".
//	{"end":9100}                       The program has ended, after so many steps. With "cut":true, it was made to.
//
// A [Value] V is one of these:
//
//	null                                              no value yet
//	"12", "2.5", "true", "'c'", "None"                shown as it is
//	{"kind":"text","text":"abc"}                      a string
//	{"kind":"list","items":[V,V]}                     also "tuple" and "set"; a table is a list of lists
//	{"kind":"map","keys":[V,V],"items":[V,V]}
//	{"kind":"struct","type":"Edge","keys":["to","w"],"items":[V,V]}
//
// Any of them may have a "type", such as "deque". One that is cut has its whole "len", and shows its start, or, if it
// is a list, the items whose rising indices are in "at".
package wire

import (
	"encoding/json"
	"errors"
	"strconv"
	"time"

	"upsolve/internal/grammar"
	"upsolve/internal/judge"
	"upsolve/internal/language"
)

// Program is the one to be traced.
type Program struct {
	Code     string
	Language language.ID
	Parser   grammar.Parser
	Build    judge.Builder
	// OutputFile is the one that the judge asks for in place of the standard output, if any. A run then keeps only
	// that file, so the records belong in it.
	OutputFile string
	// Time is how long a run may take before the tracer ends it, since the page loses the output of one that times out.
	// If it is 0, trace.Record chooses, and a tracer takes MaxTime.
	Time time.Duration
}

// Tracer builds the program that writes records. Its runs have a [Window] for arguments.
type Tracer func(Program) (judge.Runner, error)

// ErrUntraceable is what a tracer's error wraps if this code is beyond it.
var ErrUntraceable = errors.New("the program can't be traced")

// Mark starts a record.
const Mark = 0x1e

// A tracer records a step if it is in the window, or if fewer than MaxSteps are recorded, fewer than MaxPerLine of
// them on its line, and fewer than MaxBytes written. A value has about MaxCells simple values at most, MaxItems in one
// list, and MaxText bytes in a string.
const (
	MaxSteps   = 2000
	MaxPerLine = 100
	MaxBytes   = 1 << 20
	MaxTime    = 8 * time.Second
	MaxCells   = 400
	MaxItems   = 40
	MaxText    = 200
)

// Window is the steps, counted from 1, that are recorded in any case. The zero value has none.
type Window struct{ From, To int }

// Args returns the traced program's arguments.
func (w Window) Args() []string { return []string{strconv.Itoa(w.From), strconv.Itoa(w.To)} }

// Record is one of the objects above.
type Record struct {
	Step, Line, Depth       int
	Call, Var, Gone, Raises string
	Value                   Value
	Wrote                   [][]int
	Returns                 *Value
	Skip, Cut, Seen         bool
	At, Fatal               int
	Within                  *int
	End                     *int
}

// Value is that of a variable, or a part of one. The zero value is no value yet.
type Value struct {
	Kind  Kind    `json:"kind,omitempty"`
	Type  string  `json:"type,omitempty"`
	Text  string  `json:"text,omitempty"`
	Keys  []Value `json:"keys,omitempty"`
	Items []Value `json:"items,omitempty"`
	At    []int   `json:"at,omitempty"`
	Len   int     `json:"len,omitempty"`
	// IsChanged is set by package trace, on the smallest parts that a step has changed.
	IsChanged bool `json:"isChanged,omitempty"`
}

// Kind is the shape of a value.
type Kind string

// The kinds.
const (
	Unset  Kind = ""
	Plain  Kind = "plain"
	Text   Kind = "text"
	List   Kind = "list"
	Tuple  Kind = "tuple"
	Set    Kind = "set"
	Map    Kind = "map"
	Struct Kind = "struct"
)

// UnmarshalJSON also takes a bare string, for a plain value.
func (v *Value) UnmarshalJSON(data []byte) error {
	if data[0] == '"' {
		v.Kind = Plain
		return json.Unmarshal(data, &v.Text)
	}
	type fields Value
	return json.Unmarshal(data, (*fields)(v))
}

// MarshalJSON writes a plain value that isn't marked as a bare string, since there are very many.
func (v Value) MarshalJSON() ([]byte, error) {
	if v.Kind == Plain && !v.IsChanged {
		return json.Marshal(v.Text)
	}
	type fields Value
	return json.Marshal(fields(v))
}

// Index returns the index, in the whole list, of one of the items that are shown.
func (v *Value) Index(item int) int {
	if item < len(v.At) {
		return v.At[item]
	}
	return item
}
