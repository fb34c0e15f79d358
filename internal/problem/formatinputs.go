package problem

import (
	"bytes"
	"context"
	"errors"
	"slices"
	"strconv"

	"upsolve/internal/format/generate"
	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
)

// The shapes of a problem that isn't built in.
const (
	FromFormat    = "random"
	FromGenerator = "generator"
)

// formatInputs are those of a format's text, a generator, or both.
type formatInputs struct{ p *Problem }

func (f formatInputs) Read(text []byte) (*Input, error) { return f.read(text, f.p.lacksLayout()) }

func (f formatInputs) read(text []byte, keepsLayout bool) (*Input, error) {
	if f.p.Format == nil {
		const bytesPerValue = 10 // so that one long word doesn't pass for a small input
		text = ints.Decode(text)
		values := len(bytes.Fields(text))
		return &Input{Text: text, Values: values, Size: max(values, len(text)/bytesPerValue)}, nil
	}
	parsed, err := read.Read(f.p.Format, text)
	if err != nil {
		return nil, err
	}
	in := f.InputOf(parsed)
	if keepsLayout {
		in.Text = parsed.AsGiven(text)
	}
	return in, nil
}

func (f formatInputs) Validate(text []byte) error { return read.Validate(f.p.Format, text) }

// InputOf never calls an input tiny: here a recursion may rightly go deep on small numbers, as over all subsets.
func (formatInputs) InputOf(parsed *read.Input) *Input {
	return &Input{Text: parsed.Text, Values: parsed.Values, Size: parsed.Size, Parsed: parsed}
}

func (f formatInputs) load(test Test) (*Input, error) {
	in, err := f.read(test.Input, true)
	return in, Broken(err, judge.Breakage{Kind: judge.InvalidTest, Test: test.Name, Input: test.Input})
}

func (f formatInputs) HasGenerator() bool { return f.p.Generator.Run != nil }

func (f formatInputs) Generate(ctx context.Context, seed uint32, _ int) (*Input, error) {
	argument := strconv.FormatUint(uint64(seed), 10)
	run, err := f.p.Generator.Run(judge.Call{
		Context: ctx, Time: f.p.HelperTimeLimit(), MayBeWarm: true, Args: []string{argument},
		Input: []byte(argument + "\n"), // some read their seed
	})
	if err != nil {
		return nil, err
	}
	if run.Verdict != "" || len(run.Output) == 0 {
		return nil, &judge.Breakage{Kind: judge.GeneratorBroke, Test: argument, Run: run}
	}
	in, err := f.read(run.Output, false)
	if err != nil {
		return nil, Broken(err, judge.Breakage{Kind: judge.GeneratorInvalid, Test: argument, Input: run.Output})
	}
	in.Source, in.Test = judge.Generated, argument
	return in, nil
}

func (f formatInputs) Shapes() (shapes []Shape) {
	add := func(name string, file File, makeTest func(int, uint32) (*Input, error)) {
		about := wording.Both{}.Say("made by {0}", file.Path)
		shapes = append(shapes, Shape{Name: name, About: about, Make: makeTest})
	}
	if f.p.Format != nil {
		add(FromFormat, f.p.FormatFile, f.p.Random)
	}
	if f.HasGenerator() {
		add(FromGenerator, f.p.Generator.File, func(n int, seed uint32) (*Input, error) {
			return f.Generate(context.Background(), seed, n)
		})
	}
	return shapes
}

// Random returns an input of the format in which no list or word is longer than length, if the bounds allow that.
func (p *Problem) Random(length int, seed uint32) (*Input, error) {
	const short = 100 // up to here a test is for its variety, and beyond for its size
	size := generate.FullSize
	size.Length, size.Reach = length, generate.Fully
	if length <= short {
		size.Reach = generate.Anywhere
	}
	parsed, err := generate.New(p.Format, uint64(seed), generate.Hints{}).Random(size)
	if err != nil {
		return nil, Broken(err, judge.Breakage{Kind: judge.NoInput})
	}
	in := p.InputOf(parsed)
	mayBeLonger := func(c *model.Cell) bool {
		isLength := c.IsWord() || c.Kind == model.SizeCell
		return isLength && p.Format.Domains[c.ID].High.Clamped() > int64(parsed.Longest)
	}
	if in.Size > size.Values/2 && parsed.Longest < length-1 && slices.ContainsFunc(p.Format.Cells, mayBeLonger) {
		in.Notes = []Remark{syntax.MistakeAt(0, wording.Both{}.Say(
			"the format allows more than fits in a test, {0} values; the longest list or word here has {1}",
			model.MaxValues, parsed.Longest))}
	}
	return in, nil
}

// Broken makes a mistake that the format has found the reason for a breakage. Any other error stays as it is.
func Broken(err error, breakage judge.Breakage) error {
	mistake, isMistake := errors.AsType[*syntax.Mistake](err)
	if !isMistake {
		return err
	}
	if breakage.Input != nil {
		breakage.Input = ints.Decode(breakage.Input)
	}
	breakage.Reason = mistake.Phrase()
	return &breakage
}
