package format

import (
	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/shrink"
	"upsolve/internal/format/syntax"
)

// SHIM: the names from before the split. Delete this file when it has no callers.

type (
	Mistake   = syntax.Mistake
	Input     = read.Input
	Extremes  = read.Extremes
	Size      = generate.Size
	Reach     = generate.Reach
	Corner    = generate.Corner
	Hints     = generate.Hints
	Generator = generate.Generator
	Shrinker  = shrink.Shrinker
	Format    struct{ *model.Format }
)

const (
	MaxFormatBytes, MaxValues, MaxTestBytes = syntax.MaxBytes, model.MaxValues, model.MaxTestBytes
	Anywhere, Near, Fully                   = generate.Anywhere, generate.Near, generate.Fully
	NoCorner, AllHigh, ListsLow             = generate.NoCorner, generate.AllHigh, generate.ListsLow
)

var FullSize, HintsIn, Compare = generate.FullSize, generate.HintsIn, read.Compare

func Parse(text []byte) (*Format, error) {
	f, err := Compile(text)
	if err != nil {
		return nil, err
	}
	return &Format{f}, nil
}

func (f *Format) Read(data []byte) (*Input, error) { return read.Read(f.Format, data) }
func (f *Format) Validate(data []byte) error       { return read.Validate(f.Format, data) }
func (f *Format) Describe(e Extremes) string       { return read.Describe(f.Format, e) }
func (f *Format) Every(most int) ([]*Input, bool)  { return generate.Every(f.Format, most) }
func (f *Format) NewGenerator(seed uint64, h Hints) *Generator {
	return generate.New(f.Format, seed, h)
}
