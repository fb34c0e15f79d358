package main

import (
	"errors"
	"fmt"

	"upsolve/internal/judge"
	"upsolve/internal/search"
)

// readGivenInput is for judge --input.
func (c *judgeCall) readGivenInput() error {
	if c.inputPath == "" {
		return nil
	}
	if c.problem.Format == nil && !c.problem.IsInteractive() {
		return errors.New(lang.Say("--input needs the problem to have a format"))
	}
	if c.problem.LacksInteractor() {
		return worded(c.problem.NoInteractor())
	}
	text, err := readText(c.inputPath)
	if err != nil {
		return err
	}
	in, err := c.problem.readInput(text)
	if err != nil {
		return fmt.Errorf("%s: %w", c.inputPath, err)
	}
	c.options.First = in.Text
	return nil
}

// runOnce takes the place of the search.
func (s *solution) runOnce(p *subject, run judge.Runner, options search.Options) (report judge.Report, err error) {
	f, isJudged, err := search.RunOnce(p.Problem, run, options, options.First)
	broken, isBroken := errors.AsType[*judge.Breakage](err)
	report.PeakTime, report.PeakMemory, report.HasChecks = f.Time, f.Memory, options.HasChecks
	switch {
	case isBroken:
		return judge.Report{Broken: broken}, nil
	case err != nil:
	case !isJudged:
		err = errors.New(lang.Say("There is no verdict, since the judge would never give this input."))
	case f.Verdict.IsFailure():
		report.Failure = &f
	case f.Verdict.IsUndecided():
		report.Undecided = &f
	case f.HasNoAnswer:
		err = errors.New(lang.Say(
			"There is no verdict: the program ends well, but this input has no answer to compare with."))
	default:
		s.passed = &f
	}
	return report, err
}
