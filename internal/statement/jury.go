package statement

import (
	"slices"
	"strconv"
	"strings"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/statement/document"
)

// A trial costs the bytes of its format and of the samples. Past this many in all, no format is accepted.
const maxTrialBytes = 4 * MaxBytes

// jury tries formats on the samples.
type jury struct {
	samples [][]byte
	foreign []syntax.Range // their letters beyond ASCII
	spent   int
}

func newJury(samples []document.Sample) *jury {
	j, isSeen := &jury{}, map[rune]bool{}
	for _, sample := range samples {
		for _, r := range sample.Input {
			if r > '~' && !ints.IsBlank(r) && !isSeen[r] {
				j.foreign, isSeen[r] = append(j.foreign, syntax.Range{First: r, Last: r}), true
			}
		}
		if strings.TrimSpace(sample.Input) != "" {
			j.samples = append(j.samples, []byte(sample.Input))
		}
	}
	return j
}

// build returns nil if the lines make no format. Unlike format.Compile, it doesn't look for an input.
func (j *jury) build(lines ...[]syntax.Line) *model.Format {
	const weight = 10 // of a format's byte, against a sample's
	text := (&syntax.File{Lines: slices.Concat(lines...)}).String()
	j.spent += weight * len(text)
	if j.spent > maxTrialBytes {
		return nil
	}
	file, err := syntax.Parse([]byte(text))
	if err != nil {
		return nil
	}
	f, err := model.Build(file)
	if err != nil || len(f.Warnings) > 0 {
		return nil
	}
	return f
}

// read returns the samples as the lines read them, unless those make no format or a sample breaks it.
func (j *jury) read(lines ...[]syntax.Line) (inputs []*read.Input, isAccepted bool) {
	f := j.build(lines...)
	if f == nil {
		return nil, false
	}
	for _, sample := range j.samples {
		j.spent += len(sample)
		in, err := read.Read(f, sample)
		if err != nil {
			return nil, false
		}
		inputs = append(inputs, in)
	}
	return inputs, true
}

func (j *jury) accepts(lines ...[]syntax.Line) bool {
	_, isAccepted := j.read(lines...)
	return isAccepted
}

// valuesOf returns what each name is in the inputs.
func valuesOf(inputs []*read.Input) map[string][]string {
	values := map[string][]string{}
	for _, in := range inputs {
		for _, spot := range in.Root.Spots((*model.Cell).IsValue) {
			text := strconv.FormatInt(*spot.Number(), 10)
			if spot.Cell.IsWord() {
				text = *spot.Word()
			}
			values[spot.Cell.Name] = append(values[spot.Cell.Name], text)
		}
	}
	return values
}

// letters returns a class with all that the samples' words may have.
func (j *jury) letters() *syntax.Class {
	return &syntax.Class{Ranges: append([]syntax.Range{{First: '!', Last: '~'}}, j.foreign...)}
}
