package oracle

import (
	"bytes"
	"errors"
	"slices"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/problem"
	"upsolve/internal/sheet"
)

// samplesOf returns the first few short tests that have answers.
func samplesOf(p *problem.Problem) []problem.Test {
	const mostTests, mostBytes = 10, 10_000
	samples := slices.DeleteFunc(slices.Clone(p.Tests), func(test problem.Test) bool {
		return test.Answer == nil || len(test.Input) > mostBytes
	})
	return samples[:min(len(samples), mostTests)]
}

// TrySamples holds an oracle to the samples, before it judges a single input.
func TrySamples(o Oracle, p *problem.Problem) error {
	for _, test := range samplesOf(p) {
		in, err := p.Load(test)
		if err == nil {
			_, err = Answer(o, in, p.Time)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// UseStoredAnswer gives an input the answer of the fixed test that it is, if there is one.
func UseStoredAnswer(p *problem.Problem, in *problem.Input) {
	var same comparison
	if p.Format == nil { // only a format says that the layout means nothing
		same.compare = sheet.Lines
	}
	for _, test := range p.Tests {
		if test.Answer != nil && same.firstDifference(ints.Decode(test.Input), in.Text) == nil &&
			hasSameSpaces(p, test, in) {
			in.Test, in.Answer = test.Name, test.Answer
			return
		}
	}
}

// hasSameSpaces minds only those that are a part of a value, as in a line of text.
func hasSameSpaces(p *problem.Problem, test problem.Test, in *problem.Input) bool {
	if p.Format == nil || !p.Format.HasSpaces() {
		return true
	}
	fixed, err := p.Load(test)
	return err == nil && bytes.Equal(p.Parse(fixed).Text, p.Parse(in).Text)
}

// AnswerGiven is Answer for an input that the user has given. The reference is first held to the samples. A fixed
// test's own answer stands whatever the reference does, so then the outcome is Known even beside a breakage.
func AnswerGiven(o Oracle, p *problem.Problem, in *problem.Input) (Expectation, error) {
	UseStoredAnswer(p, in)
	if in.Answer == nil {
		if err := TrySamples(o, p); err != nil {
			return Expectation{}, err
		}
		return Answer(o, in, p.HelperTimeLimit())
	}
	expected, err := Answer(o, in, p.Time)
	if _, isBroken := errors.AsType[*judge.Breakage](err); err != nil && !isBroken {
		return Expectation{}, err
	}
	expected.Outcome, expected.Answer = Known, in.Answer
	return expected, err
}
