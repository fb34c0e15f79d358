package problem

import (
	"bytes"
	"cmp"
	"errors"
	"slices"
	"sync"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/format/syntax"
	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/wording"
	"upsolve/solver"
)

// A sample's extra spaces and blank lines may be the judge's, or come from a paste. Only a program's runs on both
// layouts tell whether that matters: docs/format.md.

// OddSample is a fixed test that isn't laid out as the written format says.
type OddSample struct {
	*Input
	Given, Plain []byte // in its own layout, and in the format's
	IsFollowed   bool   // the format's tests are laid out as it is

	difference solver.Phrase
}

// Breakage says how the sample differs from the format.
func (s OddSample) Breakage(kind judge.BreakageKind) error {
	return &judge.Breakage{Kind: kind, Test: s.Test, Input: s.Given, Reason: s.difference}
}

// FollowSamples gives the format the blank lines of the fixed tests, and finds the OddSamples. New calls it;
// whoever adds the tests later calls it then, once.
func (p *Problem) FollowSamples() {
	const mostOdd = 4 // each costs every program two runs
	if p.Format == nil {
		return
	}
	samples := p.smallestTests()
	var texts [][]byte
	for _, test := range samples {
		texts = append(texts, test.Input)
	}
	p.written, p.Format = p.Format, read.WithBlankLines(p.Format, texts...)
	var followed []OddSample
	for _, test := range samples {
		in, err := p.Load(test)
		if err != nil {
			continue // the search will say so
		}
		whole := ints.Decode(test.Input)
		if p.Untrimmed == nil && bytes.Count(whole, []byte("\n")) > bytes.Count(in.Text, []byte("\n")) {
			p.Untrimmed = &OddSample{Input: in, Given: whole, Plain: in.Text, difference: differenceOf(p.Format, whole)}
		}
		switch odd, isOdd := p.oddSample(in); {
		case isOdd && odd.IsFollowed:
			followed = append(followed, odd)
		case isOdd:
			p.OddSamples = append(p.OddSamples, odd)
		}
	}
	p.OddSamples = append(p.OddSamples, followed...)
	p.OddSamples = p.OddSamples[:min(len(p.OddSamples), mostOdd)]
	if len(p.OddSamples) > 0 && p.Reference.Run != nil {
		p.adaptReference()
	}
}

// smallestTests returns as many as are quick to read, and at least one.
func (p *Problem) smallestTests() []Test {
	const mostBytes = 1 << 20
	bySize := func(a, b Test) int { return cmp.Compare(len(a.Input), len(b.Input)) }
	tests, size := slices.SortedStableFunc(slices.Values(p.Tests), bySize), 0
	for i, test := range tests {
		size += len(test.Input)
		if size > mostBytes && i > 0 {
			return tests[:i]
		}
	}
	return tests
}

func (p *Problem) oddSample(in *Input) (odd OddSample, isOdd bool) {
	isFollowed := bytes.Equal(in.Text, in.Parsed.Text)
	if isFollowed && p.Format == p.written {
		return odd, false
	}
	odd = OddSample{
		Input: in, Given: in.Text, Plain: p.InWrittenLayout(in.Text), IsFollowed: isFollowed,
		difference: differenceOf(p.written, in.Text),
	}
	return odd, !bytes.Equal(odd.Given, odd.Plain)
}

// differenceOf says where a text's layout first departs from the format's.
func differenceOf(f *model.Format, text []byte) solver.Phrase {
	if mistake, isMistake := errors.AsType[*syntax.Mistake](read.Validate(f, text)); isMistake {
		return mistake.Phrase()
	}
	return wording.Both{}.Say("an empty line is left out") // the only departure that is valid
}

// InWrittenLayout lays an input out as the format's own text says, whatever the samples have.
func (p *Problem) InWrittenLayout(text []byte) []byte {
	in, err := read.Read(p.written, text)
	if err != nil {
		return text
	}
	return in.Text
}

// lacksLayout reports whether the format can't lay a test out as the samples are.
func (p *Problem) lacksLayout() bool { return len(p.OddSamples) > 0 && !p.OddSamples[0].IsFollowed }

// CheckReferenceLayout returns a breakage if the reference may misread the format's tests.
func (p *Problem) CheckReferenceLayout() error {
	if p.askReference == nil {
		return nil
	}
	_, err := p.askReference()
	return err
}

// adaptReference gives the written format's layout to a reference that does better on it.
func (p *Problem) adaptReference() {
	run := p.Reference.Run
	p.askReference = sync.OnceValues(func() (bool, error) { return p.wantsPlainLayout(run) })
	p.Reference.Run = func(call judge.Call) (judge.Result, error) {
		if wantsPlain, _ := p.askReference(); wantsPlain {
			call.Input = p.InWrittenLayout(call.Input)
		}
		return run(call)
	}
}

func (p *Problem) wantsPlainLayout(run judge.Runner) (wantsPlain bool, doubt error) {
	for _, s := range p.OddSamples {
		given, givenErr := run(judge.Call{Input: s.Given, Time: p.Time})
		plain, plainErr := run(judge.Call{Input: s.Plain, Time: p.Time})
		switch lead := s.merit(given) - s.merit(plain); {
		case givenErr != nil || plainErr != nil: // its next run will say so
		case lead < 0:
			return true, nil
		case lead > 0 && !s.IsFollowed, lead == 0 && given.Verdict == "" && !hasSameWords(given.Output, plain.Output):
			doubt = s.Breakage(judge.LayoutMatters)
		}
	}
	return false, doubt
}

// merit is highest for a run that gives the sample's answer, and lowest for one that doesn't end well.
func (s OddSample) merit(run judge.Result) int {
	switch {
	case run.Verdict != "":
		return 0
	case s.Answer != nil && hasSameWords(run.Output, s.Answer):
		return 2
	default:
		return 1
	}
}

func hasSameWords(a, b []byte) bool {
	return slices.EqualFunc(bytes.Fields(a), bytes.Fields(b), bytes.Equal)
}
