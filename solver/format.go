package solver

import (
	"slices"
	"strconv"

	"upsolve/internal/ints"
)

// The limits on every input.
const (
	JudgeLimit   = 200_000   // the judges' bound; a larger number gets a note
	HardLimit    = 2_000_000 // a larger number is refused
	MaxTextBytes = 64 << 20  // a longer text is refused
)

// Format describes an input: a few named numbers, then one line of values. Every number is at least 1.
type Format struct {
	Params   []Param
	Count    string // the parameter that says how many values there are
	ValueMax string // the parameter that bounds the values; empty if only the limits do
}

// Param is a named number at the start of an input.
type Param struct {
	Name     string
	Max      string // the earlier parameter that bounds it; empty if only the limits do
	EndsLine bool   // in the judge's layout
}

// Input is a parsed input.
type Input struct {
	Params []int // in the order of Format.Params
	Values []int32
}

// Index gives the position of the named parameter, or -1.
func (f *Format) Index(name string) int {
	return slices.IndexFunc(f.Params, func(param Param) bool { return param.Name == name })
}

// Bound gives the value of the named parameter of in, or limit for the empty name.
func (f *Format) Bound(in *Input, name string, limit int) int {
	if name == "" {
		return limit
	}
	return in.Params[f.Index(name)]
}

// Append appends in to text, laid out as the judge does.
func (f *Format) Append(text []byte, in *Input) []byte {
	for i, param := range f.Params {
		text = strconv.AppendInt(text, int64(in.Params[i]), 10)
		text = append(text, param.separator())
	}
	return ints.AppendLine(text, in.Values)
}

func (p Param) separator() byte {
	if p.EndsLine {
		return '\n'
	}
	return ' '
}
