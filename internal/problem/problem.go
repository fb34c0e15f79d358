// Package problem is the one model of a problem: its limits, format, tests, subtasks and programs.
// It knows the programs only as functions, so it doesn't care where they run.
package problem

import (
	"bytes"
	"slices"
	"time"

	"upsolve/internal/format/model"
	"upsolve/internal/format/read"
	"upsolve/internal/judge"
	"upsolve/internal/language"
	"upsolve/internal/sheet"
	"upsolve/solver"
)

// Problem is made by [New] from a folder, a zip or a link, or by [BuiltIn].
// Its methods give a *judge.Breakage as the error when one of its parts is at fault.
type Problem struct {
	Parts
	Inputs
	Subtasks []Subtask

	// Solver answers and explains a built-in problem. It is nil for any other.
	Solver *solver.Problem
	// HasFullTestSet says that Tests are a judge's whole set, and not just samples: they go from the
	// smallest to the largest, and have the extreme and the slow cases.
	HasFullTestSet bool
	// OddSamples has those first that the format doesn't follow.
	OddSamples []OddSample
	// Untrimmed is a sample with blank lines at its ends, which programs don't get; nil if there is none.
	Untrimmed *OddSample

	written      *model.Format                         // without the samples' blank lines
	askReference func() (wantsPlain bool, doubt error) // about the OddSamples' layout
}

// Test is a fixed test.
type Test struct {
	Name          string
	Input, Answer []byte         // Answer is nil if none is given
	Recipe        *solver.Recipe // in place of Input
}

// Subtask is a part of the score. An input counts for every subtask that covers it.
type Subtask struct {
	Points int
	Needs  []int // the subtasks that must pass too, by their index
	Covers func(*Input) bool
}

// HelperTimeLimit is how long the reference, the checker or the generator gets when its result is needed.
func (p *Problem) HelperTimeLimit() time.Duration {
	const times, least = 5, 10 * time.Second
	if l := p.Reference.Language; l != nil && l.ID == language.Python && p.Python != sheet.CPython {
		return max(2*times*p.Time, least) // it may have been accepted on PyPy
	}
	return max(times*p.Time, least)
}

// HasAnswers reports whether something can tell a right output on an input that isn't a fixed test.
func (p *Problem) HasAnswers() bool {
	return p.MakesAnswers() || p.IsJudgedByChecker() || p.Interactor.Run != nil
}

// MakesAnswers reports whether something can also print a right output.
func (p *Problem) MakesAnswers() bool { return p.Solver != nil || p.Reference.Run != nil }

// Load returns a fixed test's input.
func (p *Problem) Load(test Test) (*Input, error) {
	in, err := p.load(test)
	if err != nil {
		return nil, err
	}
	in.Source, in.Test, in.Answer = judge.Fixed, test.Name, test.Answer
	return in, nil
}

// IsFixedTest reports whether a fixed test has the input's very text.
func (p *Problem) IsFixedTest(in *Input) bool {
	return slices.ContainsFunc(p.Tests, func(test Test) bool {
		fixed, err := p.Load(test)
		return err == nil && bytes.Equal(fixed.Text, in.Text)
	})
}

// Parse returns the input as the format reads it, or nil if there is no format.
func (p *Problem) Parse(in *Input) *read.Input {
	if p.Format == nil {
		return nil
	}
	if in.Parsed == nil {
		in.Parsed, _ = read.Read(p.Format, in.Text) // an Input is valid
	}
	return in.Parsed
}
