package main

import (
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"upsolve/internal/ints"
	"upsolve/internal/judge"
	"upsolve/internal/oracle"
)

// Exit statuses of check, which are testlib's.
const (
	testlibWrongAnswer = 1
	testlibWrongFormat = 2
	testlibFailure     = 3
)

func checkCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "check PROBLEM INPUT OUTPUT [ANSWER [REPORT]]",
		Short: "Say whether an output is a right answer to an input",
		Long: `Say whether an output is a right answer to an input. ANSWER is not needed: a folder uses it
in place of its reference's, and a built-in problem ignores it.
The message is also written to the file REPORT.
The exit status is testlib's: 0 accepted, 1 wrong answer, 2 wrong format, 3 anything else,
such as an output that only some judges accept.`,
		Example: `  upsolve check cutting-out input.txt output.txt
  ./solution <input.txt | upsolve check sport input.txt -
  oj test --judge-command 'upsolve check cutting-out'`,
		Args: argsBetween(3, 5),
		RunE: withProblem(check),
	}
}

func check(cmd *cobra.Command, p *subject, args []string) error {
	if args[0] == "-" && args[1] == "-" {
		return wrongCall(cmd, errors.New("INPUT and OUTPUT can't both be standard input"))
	}
	if len(args) == 4 && !isStream(args[3]) && (isSameFile(args[3], args[0]) || isSameFile(args[3], args[1])) {
		return wrongCall(cmd, errors.New("REPORT would write over INPUT or OUTPUT"))
	}
	outcome := exit{status: testlibFailure}
	checked, err := checkFiles(cmd, p, args)
	if err != nil {
		outcome.message = err.Error()
	} else {
		outcome = outcomeOf(p, checked)
	}
	if len(args) == 4 {
		if err := replaceFile(args[3], []byte(outcome.message+"\n")); err != nil {
			return err
		}
	}
	if outcome.status == testlibFailure {
		return outcome
	}
	if _, err := fmt.Println(outcome.message); err != nil {
		return err
	}
	if remark := remarkOn(checked); remark != "" {
		say("%s", printable(remark))
	}
	return exit{status: outcome.status}
}

func checkFiles(cmd *cobra.Command, p *subject, paths []string) (*judge.Failure, error) {
	if p.IsInteractive() {
		return nil, errNoOutput(p)
	}
	input, inputErr := readText(paths[0])
	output, outputErr := readText(paths[1])
	if err := errors.Join(inputErr, outputErr); err != nil {
		return nil, err
	}
	if p.dir != nil {
		err := p.dir.ReadTests(&p.Parts)
		if err != nil {
			return nil, err
		}
		p.FollowSamples()
	}
	in, err := p.readInput(input)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", paths[0], err)
	}
	isAnswerGiven := len(paths) > 2 && p.dir != nil
	var answer []byte
	if isAnswerGiven {
		answer, err = readText(paths[2])
	}
	if err != nil {
		return nil, err
	}
	var checked *judge.Failure
	err = p.computeWithPrograms(cmd, func() (err error) {
		o := oracle.Of(p.Problem)
		var expected oracle.Expectation
		if isAnswerGiven {
			in.Answer = append([]byte{}, ints.Decode(answer)...)
			expected.Answer = in.Answer
		} else {
			expected, err = p.answerTo(o, in)
		}
		if err == nil {
			checked, err = oracle.CheckOutput(o, in, expected, output)
		}
		return err
	})
	if err != nil {
		return nil, err
	}
	return checked, nil
}

// remarkOn is what check says besides its verdict.
func remarkOn(checked *judge.Failure) string {
	if checked.Verdict == judge.Passed {
		return lang.CheckerComment(checked.Comment)
	}
	return lang.ComparisonHint(checked)
}

func outcomeOf(p *subject, checked *judge.Failure) exit {
	name := lang.Verdict(checked.Verdict)
	if checked.Verdict == judge.Passed {
		return exit{message: name}
	}
	if checked.Verdict.IsInDoubt() {
		said := lang.Doubt(p.Solver, checked) + "\n" + howToSettle(p, checked.Doubt)
		return exit{status: testlibFailure, message: printable(said)}
	}
	outcome := exit{status: testlibWrongAnswer, message: name + ": " + printable(lang.FailureReason(p.Solver, checked))}
	if checked.Verdict == judge.WrongFormat {
		outcome.status = testlibWrongFormat
	}
	return outcome
}
