package main

import (
	"errors"
	"fmt"
	"strings"

	"upsolve/internal/oracle"
	"upsolve/internal/problem"
	"upsolve/solver"
)

func unknown[T any](what, given string, choices []T, name func(T) string) error {
	var names []string
	for _, choice := range choices {
		names = append(names, name(choice))
	}
	return fmt.Errorf("unknown %s %q; choose from %s", what, given, strings.Join(names, ", "))
}

// readInput reads a text that the user has given, and prints the notes on it.
func (s *subject) readInput(text []byte) (*problem.Input, error) {
	if len(text) == readLimit { // it is cut, and a problem without a format wouldn't notice
		tooLong := &solver.Diagnostic{Kind: solver.TextTooLong, Bound: solver.MaxTextBytes}
		return nil, exit{status: exitBadInput, message: lang.Diagnostic(s.Solver, tooLong)}
	}
	in, err := s.Read(text)
	if err != nil {
		return nil, badInput(err)
	}
	printNotes(in)
	return in, nil
}

func printNotes(in *problem.Input) {
	for _, remark := range in.Notes {
		note(remark.In(lang))
	}
}

// badInput gives a remark on an input its exit status. Any other error stays as it is.
func badInput(err error) error {
	if remark, isRemark := errors.AsType[problem.Remark](err); isRemark {
		return exit{status: exitBadInput, message: remark.In(lang)}
	}
	return err
}

// answerTo asks the oracle about an input that the user has given.
func (s *subject) answerTo(o oracle.Oracle, in *problem.Input) (oracle.Expectation, error) {
	expected, err := oracle.AnswerGiven(o, s.Problem, in)
	switch {
	case err != nil && expected.Outcome == oracle.Known:
		say("%s", lang.Say("warning: {0}", worded(err).Error()))
		err = nil
	case err != nil || expected.Outcome == oracle.Known:
	case expected.Outcome == oracle.Refused:
		errorOutput := strings.TrimSpace(printable(errorExcerpt(&expected.Run)))
		err = exit{status: exitBadInput, message: lang.Say("the reference refuses this input:\n{0}", errorOutput)}
	case expected.Outcome == oracle.TooHard:
		err = errors.New(lang.Say("the input is too large for the reference ({0}); it gets {1}",
			lang.Verdict(expected.Run.Verdict), lang.Duration(s.HelperTimeLimit())))
	default:
		err = s.needAnswers()
	}
	return expected, err
}

// warnOfRounding is for the reference's answers that are about to be saved, and would then be believed.
func (s *subject) warnOfRounding(tests ...problem.Test) {
	for _, test := range tests {
		line := oracle.RoundingLine(s.Problem, test.Input, test.Answer)
		if line > 0 {
			doubt := lang.Say("the reference computes with floating-point numbers, so on numbers this large " +
				"its answer may be wrong.")
			say("%s", lang.Say("warning: {0}", doubt+" "+lang.MendReference(line)))
			return
		}
	}
}
