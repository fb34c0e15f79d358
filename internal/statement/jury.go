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
const maxTrialBytes = 16 * maxTextBytes

// jury tries formats on the samples.
type jury struct {
	given   [][]byte
	joined  []string       // samples whose input runs on into the answer
	samples [][]byte       // the given ones, and the joined ones as the present layout parts them
	foreign []syntax.Range // their letters beyond ASCII
	spent   int
}

func newJury(samples []document.Sample, joined []string) *jury {
	j, texts := &jury{joined: joined}, slices.Clone(joined)
	for _, sample := range samples {
		if strings.TrimSpace(sample.Input) != "" {
			j.given, texts = append(j.given, []byte(sample.Input)), append(texts, sample.Input)
		}
	}
	isSeen := map[rune]bool{}
	for _, r := range strings.Join(texts, "") {
		if r > '~' && !ints.IsBlank(r) && !isSeen[r] {
			j.foreign, isSeen[r] = append(j.foreign, syntax.Range{First: r, Last: r}), true
		}
	}
	return j
}

// part cuts each joined sample after the lines that a format reads. It leaves out one with no such place, or several.
func (j *jury) part(lines ...[]syntax.Line) (parted []document.Sample) {
	j.samples = slices.Clip(j.given)
	if len(j.joined) == 0 {
		return nil
	}
	f := j.build(lines...)
	for _, text := range j.joined {
		var cuts []int
		end := 0
		for line := range strings.Lines(text) {
			if f != nil && end > 0 && strings.TrimSpace(line) != "" && j.readOne(f, []byte(text[:end])) != nil {
				cuts = append(cuts, end)
			}
			end += len(line)
		}
		if len(cuts) == 1 {
			parted = append(parted, document.Sample{Input: text[:cuts[0]], Answer: text[cuts[0]:]})
			j.samples = append(j.samples, []byte(text[:cuts[0]]))
		}
	}
	return parted
}

func (j *jury) readOne(f *model.Format, sample []byte) *read.Input {
	j.spent += len(sample)
	if j.spent > maxTrialBytes {
		return nil
	}
	in, _ := read.Read(f, sample)
	return in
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
		in := j.readOne(f, sample)
		if in == nil {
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
